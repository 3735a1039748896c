//! Picks the target's own family. No other part of the core names one.

mod hardware;
#[cfg(not(any(
    target_arch = "powerpc64",
    target_arch = "x86",
    target_arch = "x86_64",
    target_arch = "mips",
    target_arch = "mips64"
)))]
mod unsupported;

pub use hardware::Hardware;

use crate::family::{Family, Sealed};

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
type Target = unsupported::Unsupported;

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
    use crate::{Catalog, Error, Model, Plan};

    impl From<Model<Target>> for Model<Native> {
        fn from(model: Model<Target>) -> Self {
            Self::from_identity(model.identity)
        }
    }

    /// It can fail, because an architecture may come to have a second family.
    impl TryFrom<Model<Native>> for Model<Target> {
        type Error = Error;

        fn try_from(model: Model<Native>) -> Result<Self, Error> {
            Ok(Self::from_identity(model.identity))
        }
    }

    impl From<Plan<Target>> for Plan<Native> {
        fn from(plan: Plan<Target>) -> Self {
            Self {
                program: plan.program,
                model: plan.model.into(),
                labels: plan.labels,
            }
        }
    }

    impl From<Catalog<Target>> for Catalog<Native> {
        fn from(Catalog { names, tables }: Catalog<Target>) -> Self {
            Self { names, tables }
        }
    }
}
