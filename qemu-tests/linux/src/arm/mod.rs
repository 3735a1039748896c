//! Linux at EL1, on a virtual PMU over QEMU's counters.

/// Reads a system register, or writes it.
macro_rules! system {
    ($name:expr, $value:expr) => {{
        let value: u64 = $value;
        // SAFETY: the registers written here steer only the guest and its interrupts.
        unsafe { core::arch::asm!(concat!("msr ", $name, ", {}"), "isb", in(reg) value) }
    }};
    ($name:expr) => {{
        let value: u64;
        // SAFETY: it changes no memory.
        unsafe { core::arch::asm!(concat!("mrs {}, ", $name), out(reg) value) };
        value
    }};
}

mod gic;

use core::arch::asm;

use barepmu::guest::{Answer, Mode, Policy, VirtualPmu};
use barepmu::{Options, PerCpu, Pmu, Register};
use rig::println;
use vm::arm::{Exit, Vcpu, trap_pmu};

/// Where QEMU puts it for a kernel that is an ELF file.
const DEVICE_TREE: u64 = 0x4000_0000;
/// HCR_EL2's TSC and TID3: calls of the firmware trap, and so do reads of the id registers.
const TRAPS: u64 = 1 << 19 | 1 << 18;

const FIRMWARE_CALL_CLASS: u64 = 0x17;
const SYSTEM_REGISTER_CLASS: u64 = 0x18;
const PSCI_SYSTEM_OFF: u64 = 0x8400_0008;
const ICC_SGI1R_EL1: u16 = 0xc65d;
const FIRST_ID_REGISTER: u16 = 0xc008;
const LAST_ID_REGISTER: u16 = 0xc03f;

static CPU: PerCpu = PerCpu::new();

pub fn main() {
    gic::init();
    // SAFETY: the host is privileged, and there is one CPU.
    let pmu = unsafe { Pmu::claim_with(&CPU, Options::new().overflow_interrupt()) }.unwrap();
    // It takes the first event counter, so the guest's own first must move to another.
    let plan = pmu.model().plan("instructions:u").unwrap();
    let mut guest = VirtualPmu::new(pmu.model());
    guest.hide_counters(1).unwrap();
    trap_pmu(true);
    let ((), counts) = pmu.measure(&plan, || run(&mut guest)).unwrap();
    println!("\n@ host.instructions {}", counts.get(0).unwrap().raw);
}

/// Runs Linux until it switches the machine off.
fn run(pmu: &mut VirtualPmu) {
    // SAFETY: the command line keeps Linux from the host's memory.
    let mut vcpu = unsafe { Vcpu::booting(crate::number("linux") as u64, DEVICE_TREE) };
    let policy = Policy::new();
    loop {
        gic::set_counter_line(pmu.interrupt_asserted());
        system!("pmuserenr_el0", pmu.user_enable());
        // SAFETY: the state is the host's on this CPU, whose interrupts stay masked.
        let exit = unsafe {
            pmu.enter(&CPU, &policy).unwrap();
            let exit = vcpu.run(TRAPS);
            pmu.exit(&CPU).unwrap();
            exit
        };
        match exit {
            // SAFETY: as above. The exit has withdrawn a lent counter's interrupt, so it is the host's.
            Exit::Interrupt => gic::take(|| _ = unsafe { CPU.overflow() }),
            Exit::Trap(syndrome) => {
                match syndrome >> 26 {
                    FIRMWARE_CALL_CLASS if vcpu.registers[0] == PSCI_SYSTEM_OFF => return,
                    FIRMWARE_CALL_CLASS => call_firmware(&mut vcpu),
                    SYSTEM_REGISTER_CLASS => serve_register(syndrome, &mut vcpu, pmu),
                    _ => panic!("trap {syndrome:#x} at {:#x}", vcpu.pc),
                }
                vcpu.pc += 4;
            }
            Exit::Finished => panic!("a hypercall at {:#x}", vcpu.pc),
        }
    }
}

fn call_firmware(vcpu: &mut Vcpu) {
    let [x0, x1, x2, x3, ..] = &mut vcpu.registers;
    // SAFETY: QEMU serves the call, and changes only these registers.
    unsafe {
        asm!(
            "smc #0",
            inout("x0") * x0,
            inout("x1") * x1,
            inout("x2") * x2,
            inout("x3") * x3
        )
    };
}

fn serve_register(syndrome: u64, vcpu: &mut Vcpu, pmu: &mut VirtualPmu) {
    let mode = match vcpu.is_in_user_mode() {
        true => Mode::USER,
        false => Mode::KERNEL,
    };
    match pmu.serve_trap(syndrome, &mut vcpu.registers, mode) {
        Answer::NotPmu => {}
        Answer::Fault(exception) => panic!("{exception:?} for {syndrome:#x} at {:#x}", vcpu.pc),
        _ => return,
    }
    let field = |shift: u32, bits: u32| (syndrome >> shift) as u16 % (1 << bits);
    let (op0, op1, op2) = (field(20, 2), field(14, 3), field(17, 3));
    let code = op0 << 14 | op1 << 11 | field(10, 4) << 7 | field(1, 4) << 3 | op2;
    let general = &mut vcpu.registers[usize::from(field(5, 5))];
    match code {
        ICC_SGI1R_EL1 => gic::send_to_self(*general),
        FIRST_ID_REGISTER..=LAST_ID_REGISTER => {
            *general = pmu.id_register(Register::System(code), id_register(code));
        }
        _ => panic!("register {code:#x} at {:#x}", vcpu.pc),
    }
}

/// The host's value. An instruction names its register, so this jumps into a table of them.
fn id_register(code: u16) -> u64 {
    assert!((FIRST_ID_REGISTER..=LAST_ID_REGISTER).contains(&code));
    let value;
    // SAFETY: the jump stays in the table, and none of those reads faults.
    unsafe {
        asm!(
            "adr {value}, 2f",
            "add {value}, {value}, {index}, lsl 3",
            "br {value}",
            "2:",
            ".irp crm, 1, 2, 3, 4, 5, 6, 7",
            ".irp op2, 0, 1, 2, 3, 4, 5, 6, 7",
            "mrs {value}, s3_0_c0_c\\crm\\()_\\op2",
            "b 3f",
            ".endr",
            ".endr",
            "3:",
            value = out(reg) value,
            index = in(reg) u64::from(code - FIRST_ID_REGISTER),
        );
    }
    value
}
