//! Each CPU's set-up, once `boot.s` has turned its MMU on.

use core::arch::{asm, global_asm};

use super::{controller, level, platform, traps};
use crate::offers;
use crate::system::second_cpu;

global_asm!(include_str!("boot.s"), boot = sym boot, second_cpu = sym second_cpu);

unsafe extern "C" {
    fn second_cpu_entry();
    fn park();
    fn vectors_el1();
    fn vectors_el2();
    fn vectors_el3();
}

extern "C" fn boot() -> ! {
    const MMU_AND_CACHE: usize = 1 | 1 << 2;

    controller::choose();
    init();
    let expected = 1 + usize::from(offers("hv")) + 2 * usize::from(offers("el3"));
    assert_eq!(level(), expected, "the run's exception level");
    if offers("raspi3") {
        park_other_cores();
    }
    if offers("mmu_off") {
        own!("sctlr", own!("sctlr") & !MMU_AND_CACHE);
    }
    if offers("signs") {
        sign_return_addresses();
    }
    crate::start()
}

extern "C" fn second_cpu() -> ! {
    init();
    second_cpu::serve()
}

fn init() {
    /// HCR_EL2's RW, TGE and IMO: EL0 has 64 bits, and every exception comes to EL2.
    const HOST: usize = 1 << 31 | 1 << 27 | 1 << 4;
    /// SCR_EL3's IRQ.
    const IRQS_TO_EL3: usize = 1 << 1;
    /// CNTKCTL_EL1's EL0VCTEN.
    const USER_CLOCK: usize = 1 << 1;

    // SAFETY: each table is written for its level.
    unsafe { traps::set_vectors([vectors_el1, vectors_el2, vectors_el3][level() - 1]) };
    match level() {
        1 => system!("cntkctl_el1", USER_CLOCK),
        2 => system!("hcr_el2", HOST),
        _ => system!("scr_el3", system!("scr_el3") | IRQS_TO_EL3),
    }
    platform::arm_timer(0);
    controller::init();
}

/// QEMU's counts include the instructions of other cores, unless those sleep.
fn park_other_cores() {
    let physical = park as *const () as usize - (1 << 30);
    for mailbox in [0xe0, 0xe8, 0xf0].map(|address| address as *mut usize) {
        // SAFETY: each core of the board spins until this word holds an address.
        unsafe {
            mailbox.write_volatile(physical);
            while mailbox.read_volatile() != 0 {
                asm!("sev", "yield", options(nostack));
            }
        }
    }
}

/// The rig's own code signs nothing, so no return is caught halfway.
fn sign_return_addresses() {
    const ENABLE_KEY_A: usize = 1 << 31;

    // APIAKeyLo_EL1.
    system!("s3_0_c2_c1_0", 0x0123_4567_89ab_cdef);
    own!("sctlr", own!("sctlr") | ENABLE_KEY_A);
    let (plain, signed): (usize, usize);
    plain = crate::code().start;
    // SAFETY: `paciaz` changes only x30.
    unsafe { asm!("hint #24", inout("x30") plain => signed, options(nostack)) };
    assert_ne!(plain, signed, "the core does not sign");
}

pub(crate) fn start_second_cpu(stack_top: usize) {
    const PSCI_CPU_ON: usize = 0xc400_0003;

    let error: isize;
    // SAFETY: QEMU serves the call, and changes only these registers.
    unsafe {
        asm!(
            "dsb sy",
            "hvc #0",
            inout("x0") PSCI_CPU_ON => error,
            inout("x1") 1_usize => _,
            inout("x2") second_cpu_entry => _,
            inout("x3") stack_top => _,
            options(nostack),
        );
    }
    assert_eq!(error, 0, "no second CPU: the scenario needs \"smp\"");
}
