use barepmu::{Plan, power::Power};
use barepmu_macros::plan;

const PLAN: Plan<Power> = plan!(zen3, "cycles");

fn main() {
    println!("{PLAN}");
}
