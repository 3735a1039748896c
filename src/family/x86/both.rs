//! Both vendors in one kernel, which is what [`Native`] is on x86. A model's id tells whose it is.

use super::amd::Amd;
use super::both_driver::BothDrivers;
use super::both_guest::BothGuests;
use super::both_planner::{BothPlanners, Either};
use super::intel::Intel;
use super::is_intel;
use crate::error::Error;
use crate::family::{Native, Sealed};
use crate::plan::{Catalog, Model, Plan};

pub enum Both {}

impl Sealed for Both {
    type Planner = BothPlanners;
    type Driver = BothDrivers;
    type Guest = BothGuests;
}

/// Values of one vendor, named as such, serve where [`Native`] ones are wanted.
macro_rules! conversions {
    ($vendor:ident, is_intel: $is_intel:literal) => {
        impl From<Model<$vendor>> for Model<Native> {
            fn from(model: Model<$vendor>) -> Self {
                Self::from_identity(model.identity)
            }
        }

        /// It fails for the other vendor's models.
        impl TryFrom<Model<Native>> for Model<$vendor> {
            type Error = Error;

            fn try_from(model: Model<Native>) -> Result<Self, Error> {
                match is_intel(model.identity) == $is_intel {
                    true => Ok(Self::from_identity(model.identity)),
                    false => Err(Error::WrongModel),
                }
            }
        }

        impl From<Plan<$vendor>> for Plan<Native> {
            fn from(plan: Plan<$vendor>) -> Self {
                Self {
                    program: plan.program,
                    model: plan.model.into(),
                    labels: plan.labels,
                }
            }
        }

        impl From<Catalog<$vendor>> for Catalog<Native> {
            fn from(Catalog { names, tables }: Catalog<$vendor>) -> Self {
                Self {
                    names,
                    tables: Either::$vendor(tables),
                }
            }
        }
    };
}

conversions!(Amd, is_intel: false);
conversions!(Intel, is_intel: true);
