//! QEMU's own MIPS counters, which are dead, and every model through trapped instructions.

use barepmu::mips::{self, InterruptLine};
use barepmu::{Error, Hardware, Model, Options, Pmu, Register};
use barepmu_sim::{MipsChip, Simulator};
use rig::{known_loop, println, privileged, scenarios};

use crate::support::{CYCLES_PER_INSTRUCTION, exact, on_chip, plan, this_cpu};

scenarios![
    model_is_detected: "model",
    dead_counters_are_reported: "dead",
    dead_counters_are_reported_for_a_named_model: "dead model",
    interrupt_line_is_found: "model",
    trapped_every_model_wraps_on_every_counter: "trap",
    trapped_registers_ignore_the_byte_order: "trap",
];

/// Whether this CPU has the instructions that `chip` needs.
fn can_trap(chip: MipsChip) -> bool {
    cfg!(target_arch = "mips64") || chip != MipsChip::RM9000
}

fn model_is_detected() {
    // SAFETY: the kernel is privileged, and the state is this CPU's own.
    let pmu = unsafe { Pmu::ticks(this_cpu()) }.unwrap();
    assert_eq!(Some(pmu.model().id()), rig::argument("model"));
    pmu.release().unwrap();
}

/// A fault would end the scenario in the exception handler.
fn assert_dead(options: Options) {
    // SAFETY: the kernel is privileged, and the state is this CPU's own.
    let error = unsafe { Pmu::claim_with(this_cpu(), options) }.unwrap_err();
    println!("{error}");
    assert!(matches!(error, Error::DeadCounters { advice, .. } if advice.contains("QEMU")));
}

fn dead_counters_are_reported() {
    assert_dead(Options::new());
}

fn dead_counters_are_reported_for_a_named_model() {
    let model = rig::argument("model").and_then(Model::from_id);
    assert_dead(Options::new().model(model.unwrap()));
}

fn interrupt_line_is_found() {
    let expected = match rig::argument("model") {
        // QEMU's IntCtl names the timer's line, and none for the counters.
        Some("24k" | "34k" | "74k") => InterruptLine::External,
        _ => InterruptLine::Ip {
            number: 7,
            shared_with_timer: true,
        },
    };
    // SAFETY: the kernel is privileged.
    let hardware = unsafe { Hardware::new() };
    assert_eq!(InterruptLine::read(&hardware), Ok(expected));
}

fn trapped_every_model_wraps_on_every_counter() {
    const STRIDE: u64 = 1 << 29;
    assert_eq!(MipsChip::ALL.len(), Model::<mips::Mips>::all().count());
    for &chip in MipsChip::ALL.iter().filter(|&&chip| can_trap(chip)) {
        on_chip(chip, Options::new(), |cpu| {
            let counters = cpu.pmu.model().counters().count();
            let request = &"cycles,cycles,cycles,cycles,"[..counters * "cycles,".len()];
            cpu.pmu.start(&plan(cpu.pmu, request)).unwrap();
            let assert_all = |counts: barepmu::Counts, instructions: u64| {
                let expected = Some(CYCLES_PER_INSTRUCTION * instructions);
                assert_eq!(counts.len(), counters);
                assert!(counts.iter().all(|it| it.value() == expected), "{counts}");
            };
            for strides in 1..=9 {
                cpu.retire(STRIDE);
                // SAFETY: the state is this CPU's own, and interrupts are masked.
                unsafe { this_cpu().tick() };
                assert_all(cpu.pmu.read().unwrap(), strides * STRIDE);
            }
            known_loop::<5>(100);
            assert_all(cpu.pmu.stop().unwrap(), 9 * STRIDE + 500);
        });
    }
}

/// The values are literals, and machines of both byte orders run this.
fn trapped_registers_ignore_the_byte_order() {
    const fn cp0(number: u8, select: u8) -> Register {
        Register::Cp0 { number, select }
    }
    const PACKED: Register = Register::Cp0Wide {
        number: 25,
        select: 0,
    };
    #[rustfmt::skip]
    let cases: [(MipsChip, &[(Register, u64)]); 5] = [
        (MipsChip::MIPS_74K, &[(cp0(25, 0), 0x8000_001a), (cp0(25, 2), 0x8000_003a), (cp0(25, 3), 0x7fff_ee30)]),
        (MipsChip::MIPS_34K.with_two_vpes(), &[(cp0(25, 2), 0x8010_003a)]),
        (MipsChip::R12000, &[(cp0(25, 2), 0x1fa), (cp0(25, 3), 0x7fff_ee30)]),
        (MipsChip::VR5500, &[(cp0(25, 2), 0x45a), (cp0(25, 3), 0xffff_ee30)]),
        (MipsChip::RM9000, &[(cp0(22, 0), 0x0701_0700), (PACKED, 0x7fff_ee30_0000_00c9)]),
    ];
    for (chip, registers) in cases.into_iter().filter(|&(chip, _)| can_trap(chip)) {
        on_chip(chip, Options::new(), |cpu| {
            let plan = plan(cpu.pmu, "cycles,instructions").with_period(1, 0x1234);
            cpu.pmu.start(&plan.unwrap()).unwrap();
            known_loop::<4>(25);
            for &(register, expected) in registers {
                let value = privileged(|| cpu.sim.inspect(register)).unwrap();
                assert!(value == expected, "{register} holds {value:#x}");
            }
            assert_eq!(exact(&cpu.pmu.stop().unwrap()), [200, 100]);
        });
    }
}
