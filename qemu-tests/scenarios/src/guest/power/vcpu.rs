//! A virtual CPU on `powernv`: the part of a hypervisor that knows nothing of counters.
//!
//! Guests run in real mode with MSR\[HV\] clear, in a partition that maps the first gigabyte onto
//! itself. Their own interrupts go straight to the rig's vectors.

use core::arch::{asm, global_asm};
use core::marker::PhantomData;

use rig::{Console, machine, timer};

use crate::guest::Stack;

const HDEC: u16 = 310;
const LPCR: u16 = 318;
const LPIDR: u16 = 319;
const PTCR: u16 = 464;

const HDEC_VECTOR: usize = 0x980;
const SYSTEM_CALL_VECTOR: usize = 0xc00;

// Hypercalls. The rig makes the first as it does on `pseries`.
const H_PUT_TERM_CHAR: u64 = 0x58;
const H_PAUSE: u64 = 0xf100;
const H_FINISH: u64 = 0xf104;

/// The instructions after which a guest is preempted, under `icount`.
pub const SLICE: u64 = 100_000;

global_asm!(
    include_str!("vcpu.s"),
    hdec = const HDEC_VECTOR,
    system_call = const SYSTEM_CALL_VECTOR,
);

unsafe extern "C" {
    /// Gives the vector of the exit.
    fn world_switch(state: &mut State) -> usize;
    fn hdec_exit();
    fn hypercall_exit();
}

/// Why a guest stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Preempted,
    /// It called [`pause`].
    Paused,
    Finished,
}

#[derive(Default)]
#[repr(C)]
struct State {
    gpr: [u64; 32],
    pc: u64,
    msr: u64,
    /// LR, CTR, XER, CR, SRR0 and SRR1.
    special: [u64; 6],
    host_stack: u64,
}

pub struct Vcpu<'a> {
    state: State,
    borrows: PhantomData<&'a mut Stack>,
}

/// Each table is aligned to its size.
#[repr(C, align(65536))]
struct Tables {
    root: [u64; 8192],
    gigabytes: [u64; 512],
    partitions: [[u64; 2]; 256],
}

/// # Safety
///
/// The write must not break what the kernel relies on.
unsafe fn write<const SPR: u16>(value: u64) {
    // SAFETY: the caller's promise.
    unsafe { asm!("mtspr {}, {}", const SPR, in(reg) value, options(nostack)) };
}

/// Runs `body` with the partition set up. The host's interrupts must stay masked.
pub fn with_partition<T>(body: impl FnOnce() -> T) -> T {
    const LPID: usize = 1;
    const RADIX: u64 = 1 << 63;
    /// An address space of 52 bits, whose size is split over two fields.
    const TREE_SIZE: u64 = 2 << 61 | 5 << 5;
    const VALID: u64 = 1 << 63;
    /// A leaf that is referenced and changed, and open to reading, writing and executing.
    const LEAF: u64 = 1 << 62 | 0x187;
    /// UPRT, HR, LPES0 and HDICE.
    const GUEST_CONTROLS: u64 = 1 << 22 | 1 << 20 | 1 << 3 | 1;
    static mut TABLES: Tables = Tables {
        root: [0; _],
        gigabytes: [0; _],
        partitions: [[0; 2]; _],
    };

    timer::stop();
    let lpcr: u64;
    // SAFETY: there is one CPU. The host runs in hypervisor real mode, which none of this
    // affects, and on `powernv` the rig uses neither vector.
    unsafe {
        let (root, gigabytes) = (&raw const TABLES.root, &raw const TABLES.gigabytes);
        TABLES.gigabytes[0] = (VALID | LEAF).to_be();
        TABLES.root[0] = (VALID | gigabytes as u64 | 9).to_be();
        TABLES.partitions[LPID] = [RADIX | TREE_SIZE | root as u64 | 13, RADIX].map(u64::to_be);
        machine::set_vector(HDEC_VECTOR, hdec_exit);
        machine::set_vector(SYSTEM_CALL_VECTOR, hypercall_exit);
        asm!("mfspr {}, {}", out(reg) lpcr, const LPCR, options(nostack));
        write::<PTCR>(&raw const TABLES.partitions as u64);
        write::<LPIDR>(LPID as u64);
        write::<LPCR>(lpcr | GUEST_CONTROLS);
    }
    let result = body();
    // SAFETY: it is the value that was found.
    unsafe { write::<LPCR>(lpcr) };
    result
}

/// Lets a guest hand control to the scenario, until it is run again.
pub fn pause() {
    hypercall(H_PAUSE);
}

fn hypercall(number: u64) {
    // SAFETY: for these calls the hypervisor changes no register.
    unsafe { asm!("sc 1", in("r3") number, options(nostack)) };
}

extern "C" fn start<F: Fn()>(program: &F) -> ! {
    program();
    hypercall(H_FINISH);
    unreachable!("a finished guest was run");
}

impl<'a> Vcpu<'a> {
    /// In the guest, [`rig::cpu::id`] gives `id`.
    pub fn new<F: Fn()>(id: usize, stack: &'a mut Stack, program: &'a F) -> Self {
        /// SF and ME.
        const GUEST_MSR: u64 = 1 << 63 | 1 << 12;
        let pc = start::<F> as *const () as u64;
        let mut gpr = [0; 32];
        // The callee saves its link register in this frame.
        gpr[1] = stack.top() - 64;
        gpr[3] = core::ptr::from_ref(program) as u64;
        // A function's global entry finds its TOC from its own address.
        gpr[12] = pc;
        gpr[13] = id as u64;
        Self {
            state: State {
                gpr,
                pc,
                msr: GUEST_MSR,
                ..State::default()
            },
            borrows: PhantomData,
        }
    }

    /// Runs the guest for one slice at most. Call it in [`with_partition`].
    pub fn run(&mut self) -> Exit {
        loop {
            // SAFETY: the guest runs only code and a stack that it borrows, and both of its
            // ways out have their vectors.
            let vector = unsafe {
                // The hypervisor decrementer runs at 512 MHz.
                write::<HDEC>(SLICE * 512 / 1000);
                let vector = world_switch(&mut self.state);
                write::<HDEC>(i32::MAX as u64);
                vector
            };
            match (vector, self.state.gpr[3]) {
                (HDEC_VECTOR, _) => return Exit::Preempted,
                (_, H_PAUSE) => return Exit::Paused,
                (_, H_FINISH) => return Exit::Finished,
                (_, H_PUT_TERM_CHAR) => {
                    Console::write_bytes(&self.state.gpr[6].to_be_bytes()[..1]);
                }
                (_, call) => panic!("the guest failed, or made the unknown hypercall {call:#x}"),
            }
        }
    }
}
