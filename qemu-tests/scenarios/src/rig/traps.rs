//! Real instructions, trapped into a recorder.

use core::arch::asm;
use core::cell::Cell;

use barepmu::{Barrier, Fault, Native, Register, Registers};
use rig::{Emulator, interrupts, known_loop, privileged, scenarios, trapped};

use super::Tally;

scenarios![
    reach_the_registers: "trap",
    keep_critical_sections: "trap",
    keep_the_timer: "trap",
    keep_contexts: "trap",
    deliver_the_counter_interrupt: "trap",
    report_known_loops: "trap",
];

/// Remembers the last write, and answers reads of that register with the value plus one.
#[derive(Default)]
struct Recorder(Cell<Option<(Register, u64)>>);

impl Registers for Recorder {
    type Family = Native;

    fn read(&self, register: Register) -> Result<u64, Fault> {
        match self.0.get() {
            Some((written, value)) if written == register => Ok(value + 1),
            _ => Err(Fault(register)),
        }
    }

    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        self.0.set(Some((register, value)));
        Ok(())
    }

    fn barrier(&self, _: Barrier) {}
}

/// Writes `value` to a counter, and reads the counter.
fn round_trip(mut value: usize) -> (Register, usize) {
    // SAFETY: the instructions trap, and reach only a `Recorder`.
    unsafe {
        #[cfg(target_arch = "powerpc64")]
        let register = {
            asm!("mtspr 787, 20", "mfspr 20, 787", inout("r20") value);
            Register::Spr(787)
        };
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let register = {
            asm!("wrmsr", "rdmsr", in("ecx") 0xc001_0004_u32, inout("eax") value, inout("edx") 0 => _);
            Register::Msr(0xc001_0004)
        };
        #[cfg(any(target_arch = "mips", target_arch = "mips64"))]
        let register = {
            asm!("mtc0 $20, $25", "mfc0 $20, $25", inout("$20") value);
            Register::Cp0 {
                number: 25,
                select: 0,
            }
        };
        #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
        let register = {
            asm!("csrw 0x320, {0}", "csrr {0}, 0x320", inout(reg) value);
            Register::Csr(0x320)
        };
        #[cfg(target_arch = "aarch64")]
        let register = {
            asm!("msr pmevcntr0_el0, {0}", "mrs {0}, pmevcntr0_el0", inout(reg) value);
            Register::System(0xdf40)
        };
        (register, value)
    }
}

fn reach_the_registers() {
    let recorder = Recorder::default();
    let (register, read) = trapped(&recorder, || round_trip(0x1234_5678));
    assert_eq!(recorder.0.get(), Some((register, 0x1234_5678)));
    assert_eq!(read, 0x1234_5679);
}

fn keep_critical_sections() {
    trapped(
        &Recorder::default(),
        super::interrupts::critical_sections_nest,
    );
}

fn keep_the_timer() {
    trapped(
        &Recorder::default(),
        super::interrupts::masking_holds_the_timer_back,
    );
}

fn keep_contexts() {
    trapped(&Recorder::default(), super::contexts::take_turns);
}

fn deliver_the_counter_interrupt() {
    const IS_NMI: bool = cfg!(any(target_arch = "x86", target_arch = "x86_64"));
    static CALLS: Tally = Tally::new();

    interrupts::on_counter(|state| {
        assert!(state.is_user());
        assert_eq!(round_trip(7).1, 8, "the handler is trapped too");
        CALLS.raise();
    });
    let (recorder, pending) = (Recorder::default(), Cell::new(false));
    let take = || pending.take();
    Emulator::new(&recorder).interrupting(&take).run(|| {
        privileged(|| pending.set(true));
        assert_eq!(
            CALLS.get(),
            u32::from(IS_NMI),
            "only an NMI passes the mask"
        );
        interrupts::enable();
        assert_eq!(CALLS.get(), 1);
        privileged(|| pending.set(true));
        assert_eq!(CALLS.get(), 2);
    });
}

fn report_known_loops() {
    let (recorder, retired) = (Recorder::default(), Cell::new(0));
    let retire = |instructions| retired.set(retired.get() + instructions);
    let emulator = Emulator::new(&recorder).counting(&retire);
    emulator.run(|| known_loop::<5>(1234));
    assert_eq!(retired.get(), 5 * 1234);
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
scenarios![reach_control_registers: "trap"];

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
fn reach_control_registers() {
    let (recorder, mut value) = (Recorder::default(), 0x120_usize);
    // SAFETY: the instructions trap, and reach only the recorder.
    trapped(&recorder, || unsafe {
        asm!("mov cr4, {0}", "mov {0}, cr4", inout(reg) value);
    });
    assert_eq!(recorder.0.get(), Some((Register::Control(4), 0x120)));
    assert_eq!(value, 0x121);
}

#[cfg(any(target_arch = "mips", target_arch = "mips64"))]
scenarios![follow_delay_slots: "trap"];

#[cfg(any(target_arch = "mips", target_arch = "mips64"))]
fn follow_delay_slots() {
    for (tested, skipped) in [(0_usize, true), (5, false)] {
        let (mut value, mut fell_through) = (tested, 0_usize);
        // SAFETY: the instructions trap, and reach only the recorder.
        trapped(&Recorder::default(), || unsafe {
            asm!(
                ".set push",
                ".set noreorder",
                "j 2f",
                "mtc0 $8, $25",
                "addiu $9, $9, 2",
                "2: beqz $8, 3f",
                "mfc0 $8, $25",
                "addiu $9, $9, 1",
                "3:",
                ".set pop",
                inout("$8") value,
                inout("$9") fell_through,
            );
        });
        assert_eq!((value, fell_through), (tested + 1, usize::from(!skipped)));
    }
}
