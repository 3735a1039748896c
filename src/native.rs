//! Picks the target's own family. No other part of the core names one.

use crate::counter_set::CounterSet;
use crate::decode::{Decoder, Dump, Setting, Spellings};
use crate::driver::{Driver, Loaded, Mode};
use crate::family::{Family, Sealed};
use crate::fields::Fields;
use crate::model::Identity;
use crate::modifiers::Letters;
use crate::names::Names;
use crate::options::Settings;
use crate::plan_error::Refusal;
use crate::planner::{Facts, Item, Planner, Slot, Source, Term};
use crate::program::Program;
use crate::registers::Port;
use crate::{Barrier, ControlRegister, Counter, Error, Fault, Register, Registers};

#[cfg(target_arch = "powerpc64")]
type Target = crate::power::Power;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
type Target = crate::amd::Amd;
#[cfg(any(target_arch = "mips", target_arch = "mips64"))]
type Target = crate::mips::Mips;
#[cfg(not(any(
    target_arch = "powerpc64",
    target_arch = "x86",
    target_arch = "x86_64",
    target_arch = "mips",
    target_arch = "mips64"
)))]
type Target = Unsupported;

// Each file has the same items: `read`, `write`, `barrier`, `try_lock` and `unlock`.
#[allow(unsafe_code)]
#[cfg_attr(target_arch = "powerpc64", path = "../asm/power.rs")]
#[cfg_attr(
    any(target_arch = "x86", target_arch = "x86_64"),
    path = "../asm/amd.rs"
)]
#[cfg_attr(
    any(target_arch = "mips", target_arch = "mips64"),
    path = "../asm/mips.rs"
)]
#[cfg_attr(
    not(any(
        target_arch = "powerpc64",
        target_arch = "x86",
        target_arch = "x86_64",
        target_arch = "mips",
        target_arch = "mips64"
    )),
    path = "../asm/none.rs"
)]
pub(crate) mod asm;

/// Keeps the accesses before it ahead of those after it, as this CPU's handlers see them.
#[allow(unsafe_code)]
#[inline(always)]
pub fn in_order() {
    // For these LLVM turns even `compiler_fence` into a `sync`, which stalls for every store.
    #[cfg(any(
        target_arch = "powerpc64",
        target_arch = "mips",
        target_arch = "mips64"
    ))]
    // SAFETY: there is no instruction. The compiler must take it to touch any memory.
    unsafe {
        core::arch::asm!("", options(nostack, preserves_flags));
    }
    #[cfg(not(any(
        target_arch = "powerpc64",
        target_arch = "mips",
        target_arch = "mips64"
    )))]
    core::sync::atomic::compiler_fence(core::sync::atomic::Ordering::SeqCst);
}

/// The family of the CPU that the code is built for.
///
/// It is a type of its own, not an alias, because one architecture can have several vendors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Native {}

impl Family for Native {}

impl Sealed for Native {
    type Planner = <Target as Sealed>::Planner;
    type Driver = <Target as Sealed>::Driver;
    type Guest = <Target as Sealed>::Guest;
}

/// Values of the target's family, named as such, serve where [`Native`] ones are wanted.
#[cfg(any(
    target_arch = "powerpc64",
    target_arch = "x86",
    target_arch = "x86_64",
    target_arch = "mips",
    target_arch = "mips64"
))]
mod conversions {
    use super::{Native, Target};
    use crate::{Catalog, Model, Plan};

    macro_rules! convert {
        ($from:ty => $to:ty) => {
            impl From<Model<$from>> for Model<$to> {
                fn from(model: Model<$from>) -> Self {
                    Self::from_identity(model.identity)
                }
            }

            impl From<Plan<$from>> for Plan<$to> {
                fn from(
                    Plan {
                        program,
                        model,
                        labels,
                    }: Plan<$from>,
                ) -> Self {
                    Self {
                        program,
                        model: model.into(),
                        labels,
                    }
                }
            }

            impl From<Catalog<$from>> for Catalog<$to> {
                fn from(Catalog { names, tables }: Catalog<$from>) -> Self {
                    Self { names, tables }
                }
            }
        };
    }

    convert!(Target => Native);
    convert!(Native => Target);
}

/// The registers of the CPU that runs the code.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Hardware(());

#[allow(unsafe_code)]
impl Hardware {
    /// For accessors that wrap the real ones.
    ///
    /// # Safety
    ///
    /// It may be used only in privileged mode, or where its traps are emulated, and only for
    /// registers that the CPU has.
    pub const unsafe fn new() -> Self {
        Self(())
    }
}

#[allow(unsafe_code)]
impl Registers for Hardware {
    type Family = Native;

    #[inline(always)]
    fn read(&self, register: Register) -> Result<u64, Fault> {
        // SAFETY: promised to `Hardware::new`.
        unsafe { asm::read(register) }.ok_or(Fault(register))
    }

    #[inline(always)]
    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        // SAFETY: promised to `Hardware::new`, and by the caller.
        unsafe { asm::write(register, value) }.ok_or(Fault(register))
    }

    #[inline(always)]
    fn barrier(&self, barrier: Barrier) {
        asm::barrier(barrier);
    }
}

/// Stands in on architectures that have no driver, where the library only plans for others.
pub struct Unsupported;

const NO_DRIVER: Error = Error::UnsupportedCpu {
    id: 0,
    reason: "there is no driver for this architecture",
};

impl Sealed for Unsupported {
    type Planner = Self;
    type Driver = Self;
    type Guest = ();
}

impl Decoder for Unsupported {
    fn fields(_: Identity, _: usize) -> Option<Fields> {
        None
    }

    fn setting(_: Identity, _: &Dump, _: usize) -> Option<Setting> {
        None
    }

    fn spellings(_: &Self::Tables, _: Identity, _: &Dump, _: usize, _: usize) -> Option<Spellings> {
        None
    }
}

impl Planner for Unsupported {
    const NAME: &'static str = "unsupported";
    const ID_REGISTER: &'static str = "id";
    const LEVELS: Letters = Letters::ALL;

    type Tables = ();
    type Event = ();

    fn model(_: u8) -> Option<Identity> {
        None
    }

    fn detect(_: u32) -> Option<Identity> {
        None
    }

    fn id(_: Identity) -> Option<&'static str> {
        None
    }

    fn display_name(_: Identity) -> Option<&'static str> {
        None
    }

    fn counter(_: Identity, _: usize) -> Option<Counter> {
        None
    }

    fn catalog(_: Identity) -> Option<(Names, ())> {
        None
    }

    fn preset_tables(_: Identity) -> Option<()> {
        None
    }

    fn describes(_: &(), _: Identity) -> bool {
        false
    }

    fn presets(_: &(), _: Identity) -> &'static [Term] {
        &[]
    }

    fn exists(_: &(), _: Identity, _: usize) -> Result<(), Refusal> {
        Err(Refusal::UNKNOWN_EVENT)
    }

    fn facts(_: &(), _: Identity, _: usize) -> Facts {
        Facts::default()
    }

    fn modifiers(_: &(), _: Identity, _: Source) -> Letters {
        Letters::NONE
    }

    fn resolve(_: &(), _: Identity, _: &Item) -> Result<(), Refusal> {
        Err(Refusal::UNKNOWN_EVENT)
    }

    fn place(_: &(), _: Identity, _: &[Slot<()>], _: &mut Program) -> Result<(), Refusal> {
        Err(Refusal::CONFLICT)
    }

    fn selector(_: Identity, _: &Program, _: usize) -> Option<u64> {
        None
    }

    fn register(_: Identity, _: &Program, _: usize) -> Option<ControlRegister> {
        None
    }
}

impl Driver for Unsupported {
    const NEW: Self = Self;
    const COUNTERS: usize = 0;
    const COUNT_MASK: u64 = u64::MAX;
    const TICK_MASK: u64 = u64::MAX;
    const MIN_PERIOD: u64 = 1;
    const MAX_PERIOD: u64 = 1;
    const LATE_INTERRUPTS: bool = false;

    fn identify<R: Registers>(_: &Port<R>) -> Result<Identity, Error> {
        Err(NO_DRIVER)
    }

    fn claim<R: Registers>(
        &self,
        _: &Port<R>,
        _: Identity,
        _: &Settings,
    ) -> Result<Identity, Error> {
        Err(NO_DRIVER)
    }

    fn restore<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    fn release<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    fn load<R: Registers>(&self, _: &Port<R>, _: &Program, _: Mode) -> Result<Loaded, Error> {
        Err(NO_DRIVER)
    }

    fn unload<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    fn thaw<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    fn freeze<R: Registers>(&self, _: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    fn read<R: Registers>(&self, _: &Port<R>, _: usize) -> Result<u64, Fault> {
        Ok(0)
    }

    fn write<R: Registers>(&self, _: &Port<R>, _: usize, _: u64) -> Result<(), Fault> {
        Ok(())
    }

    fn alarm(&self) -> u64 {
        0
    }

    fn alerted<R: Registers>(&self, _: &Port<R>, _: CounterSet) -> Result<bool, Fault> {
        Ok(false)
    }

    fn overflowed<R: Registers>(&self, _: &Port<R>, _: CounterSet) -> Result<CounterSet, Fault> {
        Ok(CounterSet::EMPTY)
    }
}
