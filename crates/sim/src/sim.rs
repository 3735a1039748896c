//! What the models share: the lock, the clock and the cost of an access.

use barepmu::{Barrier, Family, Fault, Register, Registers};
use spin::mutex::{SpinMutex, SpinMutexGuard};

use crate::counter::Counter;
use crate::work::{Activity, Context};
use crate::{Level, Work};

/// One family's registers and rules.
pub trait Pmu: Clone {
    type Family: Family;
    const TICK_MASK: u64;

    /// `None` is a fault.
    fn read(&self, register: Register, context: &Context) -> Option<u64>;
    /// `None` is a fault.
    fn write(&mut self, register: Register, value: u64, context: &Context) -> Option<()>;
    fn count(&mut self, activity: Activity, context: &Context);
    fn counters(&self) -> usize;
    /// `None` if there is no such counter.
    fn with_counter<T>(&mut self, index: usize, f: impl FnOnce(&mut Counter) -> T) -> Option<T>;
    fn selected(&self, index: usize) -> Option<u64>;
    fn pending(&self) -> bool;
    fn lose_power(&mut self);

    /// A call of RISC-V's firmware. `None` if there is none.
    fn sbi(
        &mut self,
        _extension: u32,
        _function: u8,
        _: &[u64],
        _: &Context,
    ) -> Option<(i64, u64)> {
        None
    }

    /// Told of each access by the CPU before it takes effect, for a hypervisor to count it.
    fn before_access(&mut self, _register: Register, _context: &Context) {}

    /// A level stays asserted until the handler removes its cause.
    fn take_interrupt(&mut self) -> bool {
        self.pending()
    }
}

/// One simulated CPU. Name it by its family's alias, such as [`PowerSim`](crate::PowerSim), and
/// drive it through [`Simulator`](crate::Simulator).
///
/// It is `Sync`, so it can be a `static`. Each call holds a spin lock and runs no code of the
/// caller's: in a kernel, mask the interrupts whose handlers also reach it.
pub struct Sim<P>(SpinMutex<Cpu<P>>);

#[derive(Clone)]
pub(crate) struct Cpu<P> {
    pub pmu: P,
    pub context: Context,
    pub access_cost: Work,
}

impl<P> Sim<P> {
    pub(crate) const fn with(pmu: P, level: Level) -> Self {
        let context = Context {
            level,
            ticks: 0,
            address: 0,
            data_address: None,
        };
        Self(SpinMutex::new(Cpu {
            pmu,
            context,
            access_cost: Work::steps(1),
        }))
    }

    pub(crate) fn cpu(&self) -> SpinMutexGuard<'_, Cpu<P>> {
        self.0.lock()
    }
}

impl<P: Pmu> Cpu<P> {
    pub fn run(&mut self, work: Work) {
        if work != Work::NONE {
            self.context.ticks = self.context.ticks.wrapping_add(work.cycles);
            self.pmu.count(Activity::Work(work), &self.context);
        }
    }

    /// How many of `limit` steps can run before an interrupt is pending.
    pub fn steps_to_interrupt(&self, limit: u64) -> u64 {
        let interrupts = |steps| {
            let mut trial = self.clone();
            trial.run(Work::steps(steps));
            trial.pmu.pending()
        };
        // Doubling cannot leap over a MIPS interrupt, which lasts for half of the count's range.
        let (mut quiet, mut loud) = (0, 0);
        while !interrupts(loud) {
            if loud == limit {
                return limit;
            }
            quiet = loud;
            loud = loud.saturating_mul(2).clamp(1, limit);
        }
        while loud - quiet > 1 {
            let middle = quiet.midpoint(loud);
            if interrupts(middle) {
                loud = middle;
            } else {
                quiet = middle;
            }
        }
        loud
    }

    pub fn read(&self, register: Register, level: Level) -> Result<u64, Fault> {
        let context = Context {
            level,
            ..self.context
        };
        match register {
            Register::Ticks => Ok(context.ticks & P::TICK_MASK),
            _ => self.pmu.read(register, &context).ok_or(Fault(register)),
        }
    }

    pub fn write(&mut self, register: Register, value: u64, level: Level) -> Result<(), Fault> {
        let context = Context {
            level,
            ..self.context
        };
        self.pmu
            .write(register, value, &context)
            .ok_or(Fault(register))
    }

    fn pay_for_access(&mut self, register: Register) {
        self.run(self.access_cost);
        self.pmu.before_access(register, &self.context);
    }
}

impl<P: Pmu> Registers for Sim<P> {
    type Family = P::Family;

    fn read(&self, register: Register) -> Result<u64, Fault> {
        let mut cpu = self.cpu();
        let level = cpu.context.level;
        cpu.pay_for_access(register);
        cpu.read(register, level)
    }

    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        let mut cpu = self.cpu();
        let level = cpu.context.level;
        cpu.pay_for_access(register);
        cpu.write(register, value, level)
    }

    fn barrier(&self, _: Barrier) {}

    unsafe fn sbi(
        &self,
        extension: u32,
        function: u8,
        arguments: &[u64],
    ) -> Result<(i64, u64), Fault> {
        let (cpu, call) = (
            &mut *self.cpu(),
            Register::Sbi {
                extension,
                function,
            },
        );
        cpu.pay_for_access(call);
        (cpu.pmu.sbi(extension, function, arguments, &cpu.context)).ok_or(Fault(call))
    }

    fn cycles_per_tick(&self) -> Option<u32> {
        Some(1)
    }
}
