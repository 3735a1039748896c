use barepmu::{Plan, power::Power};
use barepmu_macros::plan;

const MISSPELT_MODEL: Plan<Power> = plan!(powre9, "cycles");
const NO_SUCH_MODEL: Plan<Power> = plan!("itanium", "cycles");
const NO_MODEL: Plan<Power> = plan!("cycles");
const NO_LITERAL: Plan<Power> = plan!(power9, EVENTS);
const TWO_LITERALS: Plan<Power> = plan!(power9, "cycles", "instructions");

fn main() {}
