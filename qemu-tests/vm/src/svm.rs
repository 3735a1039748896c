//! A virtual CPU under SVM, and how its exits reach a virtual PMU.

use core::arch::{asm, global_asm};
use core::marker::PhantomData;

use barepmu::amd::X86;
use barepmu::guest::{Answer, Mode, Untrusted, VirtualPmu};
use barepmu::{Hardware, Register, Registers};

use crate::Stack;

pub const EFER: Register = Register::Msr(0xc000_0080);
const VM_HSAVE_PA: Register = Register::Msr(0xc001_0117);
const EFER_SVME: u64 = 1 << 12;
const CR4_PCE: u64 = 1 << 8;

// Exit codes. Each is also the number of the VMCB's bit that intercepts it.
const INTR: usize = 0x60;
const RDPMC: usize = 0x6f;
const CPUID: usize = 0x72;
const IRET: usize = 0x74;
const MSR: usize = 0x7c;
const SHUTDOWN: usize = 0x7f;
const VMRUN: usize = 0x80;
const VMMCALL: usize = 0x81;

// Offsets in the VMCB.
const MSRPM_BASE: usize = 0x48;
const ASID: usize = 0x58;
const INTERRUPT_CONTROL: usize = 0x60;
const EXIT_CODE: usize = 0x70;
const EXIT_INFO_1: usize = 0x78;
const EVENT_INJECTION: usize = 0xa8;
const CS: usize = 0x410;
const SS: usize = 0x420;
const GDTR: usize = 0x460;
const IDTR: usize = 0x480;
const CPL: usize = 0x4cb;
const GUEST_EFER: usize = 0x4d0;
const CR4: usize = 0x548;
const CR3: usize = 0x550;
const CR0: usize = 0x558;
const RFLAGS: usize = 0x570;
const RIP: usize = 0x578;
const RSP: usize = 0x5d8;
const RAX: usize = 0x5f8;

// Registers, numbered as instructions encode them.
const CX: usize = 1;
const DX: usize = 2;
const BX: usize = 3;
const SI: usize = 6;
const DI: usize = 7;

global_asm!(include_str!("svm.s"), options(att_syntax));

unsafe extern "C" {
    fn world_switch(registers: &mut [u64; 16], vmcb: &mut Vmcb);
}

/// Why a guest stopped.
#[derive(Clone, Copy, Debug)]
pub enum Exit {
    /// It holds the leaf and the subleaf.
    Cpuid(u32, u32),
    Rdmsr(u32),
    Wrmsr(u32, u64),
    Rdpmc(u32),
    /// An interrupt of the host's is pending.
    Interrupt,
    /// The guest is about to leave its NMI handler.
    Iret,
    /// It ran `vmmcall` with this value in rax, and is now past it.
    Hypercall(u64),
    /// The value was 0, as it is at the end of a closure.
    Finished,
}

#[repr(C, align(4096))]
struct Vmcb([u8; 4096]);

impl Vmcb {
    fn get(&self, offset: usize) -> u64 {
        u64::from_le_bytes(*self.0[offset..].first_chunk().unwrap())
    }

    fn set(&mut self, offset: usize, value: u64) {
        *self.0[offset..].first_chunk_mut().unwrap() = value.to_le_bytes();
    }

    fn set_segment(&mut self, offset: usize, selector: u64, attributes: u64) {
        self.set(offset, selector | attributes << 16 | 0xffff_ffff << 32);
    }

    /// Takes a limit and a base, as `sgdt` and `sidt` store them.
    fn set_table(&mut self, offset: usize, pointer: [u8; 10]) {
        self.0[offset + 4..][..2].copy_from_slice(&pointer[..2]);
        self.0[offset + 8..][..8].copy_from_slice(&pointer[2..]);
    }

    fn intercept(&mut self, code: usize, on: bool) {
        let (byte, bit) = (&mut self.0[code / 8], 1 << (code % 8));
        *byte = if on { *byte | bit } else { *byte & !bit };
    }
}

/// It starts in ring 0, with the host's page tables and descriptors.
#[repr(C)]
pub struct Vcpu<'a> {
    vmcb: Vmcb,
    /// Follows the VMCB, and so starts a page. It starts out intercepting nothing.
    pub msr_permission_map: [u8; 8192],
    registers: [u64; 16],
    in_nmi: bool,
    borrows: PhantomData<&'a mut Stack>,
}

/// Reads a register of the CPU on which the caller believes it runs.
pub fn read(register: Register) -> u64 {
    // SAFETY: hosts and guests run in ring 0.
    unsafe { Hardware::new() }.read(register).unwrap()
}

/// # Safety
///
/// As for [`Registers::write`].
pub unsafe fn write(register: Register, value: u64) {
    // SAFETY: the caller's promise, in ring 0.
    unsafe { Hardware::new().write(register, value) }.unwrap();
}

/// EAX, EBX, ECX and EDX of a leaf.
pub fn cpuid(leaf: u32) -> [u32; 4] {
    cpuid_subleaf(leaf, 0)
}

fn cpuid_subleaf(leaf: u32, subleaf: u32) -> [u32; 4] {
    let words = core::arch::x86_64::__cpuid_count(leaf, subleaf);
    [words.eax, words.ebx, words.ecx, words.edx]
}

pub fn enable_svm() {
    static mut HOST_SAVE_AREA: Vmcb = Vmcb([0; 4096]);
    // SAFETY: the page is the CPU's alone, and nothing else in EFER changes.
    unsafe {
        write(VM_HSAVE_PA, &raw mut HOST_SAVE_AREA as u64);
        write(EFER, read(EFER) | EFER_SVME);
    }
}

/// Holds every interrupt back from the host for good. A guest that takes them itself still does.
pub fn hold_interrupts() {
    // SAFETY: it only delays interrupts.
    unsafe { asm!("clgi") };
}

/// Runs `body` with every interrupt of the host's held back. One that comes makes a guest exit,
/// and is taken afterwards.
pub fn with_gif_clear<T>(body: impl FnOnce() -> T) -> T {
    // SAFETY: the rig has a handler for each interrupt, and they end up masked, as they were.
    unsafe { asm!("clgi", "sti") };
    let result = body();
    // SAFETY: as above.
    unsafe { asm!("stgi", "nop", "cli") };
    result
}

/// Lets a guest hand control to the scenario, until it is run again.
pub fn pause() {
    hypercall(1);
}

fn hypercall(value: u64) {
    // SAFETY: the hypervisor changes at most rax.
    unsafe { asm!("vmmcall", inout("rax") value => _) };
}

extern "C" fn start<F: Fn()>(program: &F) -> ! {
    program();
    hypercall(0);
    unreachable!("a finished guest was run");
}

impl<'a> Vcpu<'a> {
    /// One that runs `program`, and exits for each interrupt of the host's.
    pub fn new<F: Fn()>(stack: &'a mut Stack, program: &'a F) -> Self {
        const V_INTR_MASKING: u64 = 1 << 24;
        // SAFETY: the guest runs only safe code and a stack that it borrows.
        let mut vcpu = unsafe { Self::booting(start::<F> as *const () as u64, 0) };
        vcpu.registers[DI] = core::ptr::from_ref(program) as u64;
        // As if a call had pushed its return address.
        vcpu.vmcb.set(RSP, stack.top() - 8);
        vcpu.vmcb.set(INTERRUPT_CONTROL, V_INTR_MASKING);
        vcpu.vmcb.intercept(INTR, true);
        vcpu
    }

    /// One that starts at `entry` with `argument` in rsi, and takes the machine's interrupts itself.
    ///
    /// # Safety
    ///
    /// The code there must leave the host's memory alone.
    pub unsafe fn booting(entry: u64, argument: u64) -> Self {
        let (mut gdtr, mut idtr) = ([0; 10], [0; 10]);
        let (cr0, cr3, cr4);
        // SAFETY: it writes only its operands.
        unsafe {
            asm!(
                "sgdt [{}]", "sidt [{}]", "mov {}, cr0", "mov {}, cr3", "mov {}, cr4",
                in(reg) &raw mut gdtr, in(reg) &raw mut idtr,
                out(reg) cr0, out(reg) cr3, out(reg) cr4,
            );
        }
        let mut vmcb = Vmcb([0; 4096]);
        for code in [RDPMC, CPUID, MSR, SHUTDOWN, VMRUN, VMMCALL] {
            vmcb.intercept(code, true);
        }
        vmcb.set_segment(CS, 0x08, 0xa9b);
        vmcb.set_segment(SS, 0x10, 0xc93);
        vmcb.set_table(GDTR, gdtr);
        vmcb.set_table(IDTR, idtr);
        for (offset, value) in [
            (ASID, 1),
            (GUEST_EFER, read(EFER)),
            (CR0, cr0),
            (CR3, cr3),
            (CR4, cr4),
            (RFLAGS, 2),
            (RIP, entry),
        ] {
            vmcb.set(offset, value);
        }
        let mut registers = [0; 16];
        registers[SI] = argument;
        Self {
            vmcb,
            msr_permission_map: [0; 8192],
            registers,
            in_nmi: false,
            borrows: PhantomData,
        }
    }

    /// Runs the guest to its next exit. The host's interrupts must be held back.
    pub fn vmrun(&mut self) {
        let map = self.msr_permission_map.as_ptr();
        self.vmcb.set(MSRPM_BASE, map as u64);
        // SAFETY: memory maps onto itself, and the guest leaves the host's alone.
        unsafe { world_switch(&mut self.registers, &mut self.vmcb) };
    }

    /// Says why `vmrun` returned, and does what that needs whatever the hypervisor decides.
    pub fn take_exit(&mut self) -> Exit {
        self.vmcb.set(EVENT_INJECTION, 0);
        let (eax, ecx) = (self.vmcb.get(RAX) as u32, self.registers[CX] as u32);
        match self.vmcb.get(EXIT_CODE) as usize {
            INTR => Exit::Interrupt,
            RDPMC => Exit::Rdpmc(ecx),
            CPUID => Exit::Cpuid(eax, ecx),
            MSR if self.vmcb.get(EXIT_INFO_1) == 0 => Exit::Rdmsr(ecx),
            MSR => Exit::Wrmsr(ecx, self.registers[DX] << 32 | u64::from(eax)),
            IRET => {
                self.set_in_nmi(false);
                Exit::Iret
            }
            VMMCALL => {
                self.step(3);
                match self.vmcb.get(RAX) {
                    0 => Exit::Finished,
                    value => Exit::Hypercall(value),
                }
            }
            code => panic!("exit {code:#x} at {:#x}", self.vmcb.get(RIP)),
        }
    }

    /// Sets what the guest finds in rax after its hypercall.
    pub fn answer(&mut self, value: u64) {
        self.vmcb.set(RAX, value);
    }

    /// Lets `pmu` answer the instruction behind `exit`, if that is one which a PMU can concern.
    pub fn serve<F: X86>(&mut self, exit: Exit, pmu: &mut VirtualPmu<F>) {
        let mode = match self.vmcb.0[CPL] {
            0 => Mode::KERNEL,
            _ => Mode::USER.with_user_access(self.vmcb.get(CR4) & CR4_PCE != 0),
        };
        let answer = match exit {
            Exit::Cpuid(leaf, subleaf) => {
                return self.finish_cpuid(pmu.cpuid(leaf, cpuid_subleaf(leaf, subleaf)));
            }
            Exit::Rdmsr(msr) => pmu.read(Register::Msr(msr), mode),
            Exit::Wrmsr(msr, value) => pmu.write(Register::Msr(msr), Untrusted::new(value), mode),
            Exit::Rdpmc(index) => pmu.read(Register::Pmc(index), mode),
            _ => return,
        };
        match answer {
            Answer::Value(value) => self.finish(Some(value)),
            Answer::Done => self.finish(None),
            Answer::Fault(_) => self.inject_gp(),
            Answer::NotPmu => panic!("{exit:x?} is intercepted, yet no part of the PMU"),
        }
    }

    /// QEMU does not give the next instruction's address.
    fn step(&mut self, length: u64) {
        self.vmcb.set(RIP, self.vmcb.get(RIP) + length);
    }

    /// Completes `rdmsr` or `rdpmc` with a value, or `wrmsr` with none.
    fn finish(&mut self, edx_eax: Option<u64>) {
        if let Some(value) = edx_eax {
            self.vmcb.set(RAX, value & 0xffff_ffff);
            self.registers[DX] = value >> 32;
        }
        self.step(2);
    }

    fn finish_cpuid(&mut self, words: [u32; 4]) {
        let [eax, ebx, ecx, edx] = words.map(u64::from);
        (self.registers[BX], self.registers[CX]) = (ebx, ecx);
        self.finish(Some(edx << 32 | eax));
    }

    fn inject_gp(&mut self) {
        const GP_WITH_ERROR_CODE_0: u64 = 0x8000_0b0d;
        self.vmcb.set(EVENT_INJECTION, GP_WITH_ERROR_CODE_0);
    }

    /// An entry injects one event, and an NMI blocks the next until its handler returns.
    pub fn can_take_nmi(&self) -> bool {
        !self.in_nmi && self.vmcb.get(EVENT_INJECTION) == 0
    }

    pub fn inject_nmi(&mut self) {
        const NMI: u64 = 0x8000_0202;
        self.vmcb.set(EVENT_INJECTION, NMI);
        self.set_in_nmi(true);
    }

    fn set_in_nmi(&mut self, in_nmi: bool) {
        self.in_nmi = in_nmi;
        self.vmcb.intercept(IRET, in_nmi);
    }
}
