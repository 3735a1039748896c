//! What differs between the two boards: hypercalls on `pseries`, the LPC bus on `powernv`.

use core::arch::asm;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{MSR_HV, msr};

const H_ENTER: u64 = 0x08;
const H_PUT_TERM_CHAR: u64 = 0x58;
const H_SET_MODE: u64 = 0x31c;
const H_RTAS: u64 = 0xf000;

// QEMU's own numbers, which real firmware would publish in the device tree.
const RTAS_POWER_OFF: u32 = 0x2003;
const RTAS_START_CPU: u32 = 0x2006;
const RTAS_OS_TERM: u32 = 0x201f;

const LPC_IO: u64 = 0x0006_0300_d001_0000;
const UART: u64 = 0x3f8;
const IPMI_CONTROL: u64 = 0xe4;
const IPMI_DATA: u64 = 0xe5;

fn is_powernv() -> bool {
    msr() & MSR_HV != 0
}

pub(super) fn init() {
    if cfg!(target_endian = "little") {
        const INTERRUPT_BYTE_ORDER: u64 = 4;
        let status = hypercall(H_SET_MODE, [1, INTERRUPT_BYTE_ORDER, 0, 0]);
        assert_eq!(status, 0, "little-endian interrupts are refused");
    }
}

pub(crate) fn write(bytes: &[u8]) {
    for &byte in bytes {
        if is_powernv() {
            write_port(UART, byte);
        } else {
            hypercall(H_PUT_TERM_CHAR, [0, 1, u64::from(byte) << 56, 0]);
        }
    }
}

pub(crate) fn exit(success: bool) -> ! {
    if is_powernv() {
        // The IPMI power-off has no status: the host misses the scenario's verdict instead.
        write_port(IPMI_CONTROL, 1);
        for byte in [4, 0, 0, 2, 0] {
            write_port(IPMI_DATA, byte);
        }
        write_port(IPMI_CONTROL, 4);
    } else if success {
        rtas(RTAS_POWER_OFF, &[0, 0]);
    } else {
        rtas(RTAS_OS_TERM, &[c"failed".as_ptr() as u32]);
    }
    loop {
        core::hint::spin_loop();
    }
}

pub(crate) fn start_second_cpu(stack_top: usize) {
    unsafe extern "C" {
        fn second_cpu_entry();
    }
    let entry = second_cpu_entry as *const () as u32;
    let status = rtas(RTAS_START_CPU, &[1, entry, stack_top as u32]);
    assert_eq!(status, 0, "no second CPU: the scenario needs \"smp\"");
}

/// Maps the image onto itself, since problem state always translates addresses.
pub(crate) fn prepare_user_mode() {
    unsafe extern "C" {
        static _start: u8;
        static __image_end: u8;
    }
    static MAPPED: AtomicBool = AtomicBool::new(false);
    const VSID: u64 = 1;
    const VALID: u64 = 1;
    /// Referenced, changed, coherent, and writable by all.
    const ACCESS: u64 = 0x192;

    assert!(!is_powernv(), "trapping needs a pseries run");
    if MAPPED.swap(true, Relaxed) {
        return;
    }
    // SAFETY: real mode, in which the rest of the kernel runs, uses no segments.
    unsafe { asm!("slbmte {}, {}", in(reg) VSID << 12 | 0x400, in(reg) 0x0800_0000_u64) };
    let (start, end) = (&raw const _start as u64, &raw const __image_end as u64);
    for page in start >> 12..end.div_ceil(4096) {
        let group = (page ^ VSID) * 8;
        let tag = VSID << 12 | page >> 11 << 7 | VALID;
        let status = hypercall(H_ENTER, [0, group, tag, page << 12 | ACCESS]);
        assert_eq!(status, 0, "cannot map page {page:#x}");
    }
}

/// Makes a call that has one result, its status.
fn rtas(token: u32, inputs: &[u32]) -> u32 {
    let mut block = [token, inputs.len() as u32, 1, 0, 0, 0, 0];
    block[3..][..inputs.len()].copy_from_slice(inputs);
    let mut block = block.map(u32::to_be);
    hypercall(H_RTAS, [block.as_mut_ptr() as u64, 0, 0, 0]);
    u32::from_be(block[3 + inputs.len()])
}

fn hypercall(number: u64, arguments: [u64; 4]) -> u64 {
    let status;
    // SAFETY: this module's calls touch only the memory that they are given, and QEMU returns
    // results in no more registers than these.
    unsafe {
        asm!(
            "sc 1",
            inout("r3") number => status,
            inout("r4") arguments[0] => _,
            inout("r5") arguments[1] => _,
            inout("r6") arguments[2] => _,
            inout("r7") arguments[3] => _,
            options(nostack),
        );
    }
    status
}

fn write_port(port: u64, byte: u8) {
    // SAFETY: the address is a device's. Real mode reaches it only with this instruction,
    // `stbcix 3, 0, 4`, which the assembler knows only for later CPUs.
    unsafe { asm!(".long 0x7c6027aa", in("r3") byte, in("r4") LPC_IO + port, options(nostack)) };
}
