//! `Registers` that watch or disturb other `Registers`.

mod faulty;
mod hooked;
mod recorded;

use barepmu::{Barrier, Register};

pub use faulty::Faulty;
pub use hooked::{Access, Hooked, Moment};
pub use recorded::Recorded;

use crate::{Sim, Simulator};

/// One call of [`barepmu::Registers`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operation {
    /// A read.
    Read(Register),
    /// A write, with its value.
    Write(Register, u64),
    /// A barrier.
    Barrier(Barrier),
    /// A call of RISC-V's firmware.
    Sbi {
        /// The extension's id.
        extension: u32,
        /// The function's id.
        function: u8,
    },
}

macro_rules! expose_inner {
    ($wrapper:ident $(, $capacity:ident)?) => {
        impl<R $(, const $capacity: usize)?> $wrapper<R $(, $capacity)?> {
            /// The registers that it wraps.
            pub const fn inner(&self) -> &R {
                &self.inner
            }
        }

        impl<S: Simulator $(, const $capacity: usize)?> Simulator for $wrapper<S $(, $capacity)?> {
            type Pmu = S::Pmu;

            fn sim(&self) -> &Sim<S::Pmu> {
                self.inner.sim()
            }
        }
    };
}

expose_inner!(Faulty);
expose_inner!(Hooked);
expose_inner!(Recorded, N);
