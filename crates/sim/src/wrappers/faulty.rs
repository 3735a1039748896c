//! Making accesses fault.

use barepmu::{Barrier, Fault, Register, Registers};
use spin::mutex::SpinMutex;

/// Registers whose reads and writes fault on demand. An access that faults has no effect.
///
/// Each `fail_` call replaces the one before.
pub struct Faulty<R> {
    pub(super) inner: R,
    state: SpinMutex<State>,
}

struct State {
    rule: Rule,
    /// Accesses since the rule was set.
    seen: u64,
    injected: u64,
}

enum Rule {
    Never,
    Nth(u64),
    From(u64),
    Register(Register),
}

impl<R> Faulty<R> {
    /// Wraps `inner`, with nothing failing.
    pub const fn new(inner: R) -> Self {
        let state = SpinMutex::new(State {
            rule: Rule::Never,
            seen: 0,
            injected: 0,
        });
        Self { inner, state }
    }

    /// Lets `n` accesses pass, and fails the next one only.
    pub fn fail_nth(&self, n: u64) {
        self.set(Rule::Nth(n));
    }

    /// Lets `n` accesses pass, and fails all that follow.
    pub fn fail_from(&self, n: u64) {
        self.set(Rule::From(n));
    }

    /// Fails every access to `register`.
    pub fn fail_register(&self, register: Register) {
        self.set(Rule::Register(register));
    }

    /// Stops failing, and returns how many faults it injected since the last `heal`.
    pub fn heal(&self) -> u64 {
        self.set(Rule::Never);
        core::mem::take(&mut self.state.lock().injected)
    }

    fn set(&self, rule: Rule) {
        let mut state = self.state.lock();
        (state.rule, state.seen) = (rule, 0);
    }

    fn admit(&self, register: Register) -> Result<(), Fault> {
        let mut state = self.state.lock();
        let fails = match state.rule {
            Rule::Never => false,
            Rule::Nth(n) => state.seen == n,
            Rule::From(n) => state.seen >= n,
            Rule::Register(failing) => register == failing,
        };
        state.seen += 1;
        state.injected += u64::from(fails);
        if fails { Err(Fault(register)) } else { Ok(()) }
    }
}

impl<R: Registers> Registers for Faulty<R> {
    type Family = R::Family;

    fn read(&self, register: Register) -> Result<u64, Fault> {
        self.admit(register)?;
        self.inner.read(register)
    }

    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        self.admit(register)?;
        // SAFETY: the caller's promise, passed on.
        unsafe { self.inner.write(register, value) }
    }

    fn barrier(&self, barrier: Barrier) {
        self.inner.barrier(barrier);
    }

    unsafe fn sbi(
        &self,
        extension: u32,
        function: u8,
        arguments: &[u64],
    ) -> Result<(i64, u64), Fault> {
        self.admit(Register::Sbi {
            extension,
            function,
        })?;
        // SAFETY: the caller's promise, passed on.
        unsafe { self.inner.sbi(extension, function, arguments) }
    }

    fn between_stores(&self) {
        self.inner.between_stores();
    }

    fn cycles_per_tick(&self) -> Option<u32> {
        self.inner.cycles_per_tick()
    }
}
