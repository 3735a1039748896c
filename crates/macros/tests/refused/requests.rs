use barepmu::{Plan, amd::Amd, mips::Mips, power::Power};
use barepmu_macros::plan;

const MISSPELT: Plan<Power> = plan!(power9, "cycles,PM_BR_MPRED_CMLP");
const MISSPELT_PRESET: Plan<Mips> = plan!(24k, "{cycles, }:u,, instrucions");
const LIKE_NOTHING: Plan<Power> = plan!(power9, "the weather");
const MISSPELT_MASK: Plan<Amd> = plan!(k8-c, "DATA_CACHE_REFILLS_FROM_SYSTEM:OWNED:u:EXCLUSVE");
const NO_MASK: Plan<Amd> = plan!(k8-c, "REQUESTS_TO_L2:NONE");
const TOO_MANY: Plan<Mips> = plan!(20kc, "cycles,instructions");
const CLASH: Plan<Power> = plan!(power9, "PM_4FLOP_CMPL,PM_8FLOP_CMPL");
const EMPTY: Plan<Power> = plan!(power9, "");

fn main() {}
