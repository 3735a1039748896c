//! What is printed beside a count that is not what its label suggests.

use barepmu_sim::MipsChip;

use crate::{claim, cpu};

#[test]
fn counts_that_reach_neither_the_kernel_nor_user_mode_say_so() {
    let cpu = cpu(MipsChip::MIPS_24K);
    let pmu = claim(&cpu);
    for (request, remark, lines) in [
        ("{cycles,instructions}:S", "(misses the kernel: add :k)", 2),
        ("cycles:e,instructions", "(misses the kernel: add :k)", 1),
        ("cycles:k=0", "(misses user mode: add :u)", 1),
        ("cycles:us,instructions:ke", "(", 0),
        ("fp-ops", "(counts instructions, not operations)", 1),
    ] {
        let plan = pmu.model().plan(request).unwrap();
        let text = pmu.measure(&plan, || ()).unwrap().1.to_string();
        assert_eq!(text.matches(remark).count(), lines, "{text}");
    }
}
