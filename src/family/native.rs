//! Picks the target's own family.

use crate::family::{Family, Sealed};

cfg_select! {
    target_arch = "powerpc64" => {
        type Target = super::power::Power;
    }
    any(target_arch = "x86", target_arch = "x86_64") => {
        type Target = super::x86::both::Both;
    }
    any(target_arch = "mips", target_arch = "mips64") => {
        type Target = super::mips::Mips;
    }
    any(target_arch = "riscv32", target_arch = "riscv64") => {
        type Target = super::riscv::Riscv;
    }
    target_arch = "aarch64" => {
        type Target = super::arm::Arm;
    }
    _ => {
        type Target = super::unsupported::Unsupported;
    }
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

/// Values of the target's family, named as such, serve where [`Native`] ones are wanted. x86 has
/// its own, for each vendor.
#[cfg(any(
    target_arch = "powerpc64",
    target_arch = "mips",
    target_arch = "mips64",
    target_arch = "riscv32",
    target_arch = "riscv64",
    target_arch = "aarch64"
))]
mod conversions {
    use super::{Native, Target};
    use crate::error::Error;
    use crate::plan::{Catalog, Model, Plan};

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
