//! The virtual interface of a GICv3. Linux programs the real distributor, and the host passes each
//! interrupt on through a list register. Only the counters' line is not the real one.

const COUNTER: u64 = 23;
const SPURIOUS: u64 = 1023;

// The fields of a list register.
const ACTIVE: u64 = 1 << 63;
const PENDING: u64 = 1 << 62;
/// The guest's end of interrupt also deactivates the real one, whose number is at bit 32.
const HARDWARE: u64 = 1 << 61;
/// Group 1, at the priority that Linux gives every interrupt.
const ORDINARY: u64 = 1 << 60 | 0xa0 << 48;

pub fn init() {
    /// ICC_CTLR_EL1.EOImode: the host's end of interrupt leaves it active.
    const SPLIT_END: u64 = 1 << 1;
    /// ICC_SRE_EL2.Enable, which lets EL1 use the system registers.
    const FOR_EL1: u64 = 1 << 3;

    system!("icc_sre_el2", system!("icc_sre_el2") | FOR_EL1);
    system!("icc_ctlr_el1", SPLIT_END);
    system!("ich_hcr_el2", 1);
}

/// The line is a level, so it is pending exactly while it is up, even during its own handler.
pub fn set_counter_line(is_up: bool) {
    let state = system!("ich_lr0_el2") & ACTIVE | (u64::from(is_up) * PENDING);
    system!("ich_lr0_el2", state | ORDINARY | COUNTER);
}

/// Serves a write to ICC_SGI1R_EL1. With one CPU, Linux sends only the one that runs deferred work.
pub fn send_to_self(value: u64) {
    let state = system!("ich_lr1_el2") & ACTIVE | PENDING;
    system!("ich_lr1_el2", state | ORDINARY | value >> 24 & 0xf);
}

/// Acknowledges a real interrupt. The counters' goes to `on_counter`, and any other to the guest.
pub fn take(on_counter: impl FnOnce()) {
    let intid = system!("icc_iar1_el1");
    if intid == SPURIOUS {
        return;
    }
    system!("icc_eoir1_el1", intid);
    if intid == COUNTER {
        on_counter();
        return system!("icc_dir_el1", intid);
    }
    // The timer and the console are the only devices, and each waits until the guest has served it.
    let entry = PENDING | HARDWARE | ORDINARY | intid << 32 | intid;
    match system!("ich_elrsr_el2") >> 2 & 0b11 {
        0 => panic!("no list register is free for interrupt {intid}"),
        0b10 => system!("ich_lr3_el2", entry),
        _ => system!("ich_lr2_el2", entry),
    }
}
