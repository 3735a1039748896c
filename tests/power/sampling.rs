//! When SIAR and SDAR are believed.

use barepmu::Register;
use barepmu::sample::{Interrupted, Privilege, Ring, Sampler};
use barepmu_sim::{Level, PowerChip, Simulator};

use crate::{Cpu, MMCRA, SIAR, counter_of, plan};

const SIER: Register = Register::Spr(784);

const SAMPLED: u64 = 0x1000;
const DATA: u64 = 0x2000;
const INTERRUPTED: u64 = 0x3000;

/// An overflow, and the sample that comes of it.
#[derive(Clone, Copy)]
struct Case {
    chip: PowerChip,
    marked: bool,
    level: Level,
    /// The level that the hardware records, if it is not the true one.
    misreported: Option<Level>,
    address: u64,
    interrupted: (u64, Privilege),
    data: Option<u64>,
    /// The bits that are found clear in a register when the interrupt is taken.
    cleared: Option<(Register, u64)>,
}

impl Case {
    fn on(chip: PowerChip, marked: bool) -> Self {
        Self {
            chip,
            marked,
            level: Level::User,
            misreported: None,
            address: SAMPLED,
            interrupted: (INTERRUPTED, Privilege::Kernel),
            data: Some(DATA),
            cleared: None,
        }
    }

    fn clearing(self, register: Register, bits: u64) -> Self {
        let cleared = Some((register, bits));
        Self { cleared, ..self }
    }

    fn sample(self) -> (u64, Option<u64>, Privilege) {
        let cpu = Cpu::new(self.chip);
        let (pmu, sim) = (cpu.claim(), cpu.sim());
        let request = match (self.marked, pmu.model().id()) {
            (false, _) => "cycles:ukh",
            (true, "power8" | "power9" | "power10") => "r0x401e0:ukh",
            (true, _) => "PM_MRK_INST_FIN:ukh",
        };
        let plan = plan(pmu, request).with_period(0, 100).unwrap();
        pmu.start(&plan).unwrap();
        sim.preset(Register::Spr(797), 0xdead).unwrap();
        sim.set_address(self.address, self.data);
        if let Some(level) = self.misreported {
            sim.misreport_level(level);
        }
        sim.set_slot(3);
        let kernel = sim.level();
        sim.set_level(self.level);
        sim.occur(sim.selected(counter_of(&plan, 0)).unwrap(), 100);
        sim.set_level(kernel);
        if let Some((register, bits)) = self.cleared {
            sim.preset(register, cpu.register(register) & !bits)
                .unwrap();
        }

        let ring = Ring::<4>::new();
        let sampler = Sampler::new(ring.view()).data_addresses();
        let interrupted = Interrupted::at(self.interrupted.0).privilege(self.interrupted.1);
        // SAFETY: this thread is the CPU.
        assert!(unsafe { cpu.0.sample(&sampler, &interrupted) }.has_fired(0));
        let mut samples = Vec::new();
        ring.view()
            .drain(|it| samples.push((it.address(), it.data_address(), it.privilege())));
        assert_eq!(samples.len(), 1);
        samples[0]
    }
}

const BELIEVED: (u64, Option<u64>, Privilege) = (SAMPLED, Some(DATA), Privilege::User);
const IGNORED: (u64, Option<u64>, Privilege) = (INTERRUPTED, None, Privilege::Kernel);

/// From POWER5 on.
fn six_counter_chips() -> impl Iterator<Item = PowerChip> {
    let chips = PowerChip::ALL.iter().copied();
    chips.skip_while(|&chip| chip != PowerChip::POWER5)
}

#[test]
fn the_hardware_s_sample_wins_over_the_interrupted_state() {
    for chip in six_counter_chips() {
        for marked in [false, true] {
            assert_eq!(Case::on(chip, marked).sample(), BELIEVED, "{chip:?}");
        }
    }
}

#[test]
fn eight_counter_parts_record_marked_instructions_only() {
    for chip in [PowerChip::POWER4, PowerChip::PPC970] {
        assert_eq!(Case::on(chip, false).sample(), IGNORED);
        let marked = (SAMPLED, Some(DATA), Privilege::Kernel);
        assert_eq!(Case::on(chip, true).sample(), marked);
    }
}

#[test]
fn hypervisor_state_is_the_kernel_s_own_where_it_runs_there() {
    for chip in six_counter_chips() {
        for (chip, level, privilege) in [
            (chip, Level::Kernel, Privilege::Kernel),
            (chip, Level::Hypervisor, Privilege::Hypervisor),
            (chip.bare_metal(), Level::Hypervisor, Privilege::Kernel),
            (chip.bare_metal(), Level::User, Privilege::User),
        ] {
            let case = Case::on(chip, false);
            assert_eq!(Case { level, ..case }.sample().2, privilege, "{chip:?}");
        }
    }
}

#[test]
fn a_stale_data_address_is_left_out() {
    for chip in six_counter_chips() {
        let (case, data) = (Case::on(chip, true), None);
        let sample = Case { data, ..case }.sample();
        assert_eq!(sample, (SAMPLED, None, Privilege::User), "{chip:?}");
    }
}

#[test]
fn an_invalid_or_empty_siar_gives_way_to_the_interrupted_address() {
    let marked = |chip| Case::on(chip, true);
    for case in [
        marked(PowerChip::POWER7_PLUS).clearing(MMCRA, 1 << 28),
        marked(PowerChip::POWER9).clearing(SIER, 1 << 22),
        marked(PowerChip::POWER10).clearing(SIER, 1 << 22),
        Case::on(PowerChip::POWER9, false).clearing(SIAR, u64::MAX),
    ] {
        assert_eq!(case.sample(), IGNORED, "{:?}", case.chip);
    }
}

#[test]
fn the_first_power10_is_believed_without_its_valid_bit() {
    let chip = PowerChip::from_pvr(0x0080_0100).unwrap();
    assert_eq!(Case::on(chip, true).sample(), BELIEVED);
}

const HIGH: u64 = 0xc000_0000_0000_0000;

/// The level of a sample at `address`, for which the hardware has `recorded` one.
fn level(
    chip: PowerChip,
    address: u64,
    recorded: Level,
    interrupted: (u64, Privilege),
) -> Privilege {
    let case = Case {
        misreported: Some(recorded),
        address,
        interrupted,
        ..Case::on(chip, false)
    };
    let (sampled, _, privilege) = case.sample();
    assert_eq!(sampled, address);
    privilege
}

#[test]
fn a_recorded_level_gives_way_to_the_address_and_the_interrupted_state() {
    use Privilege::{Kernel, User};
    for chip in six_counter_chips() {
        for (address, recorded, interrupted, right) in [
            (HIGH + 0x100, Level::User, (0x9000, User), Kernel),
            (HIGH + 0x100, Level::User, (HIGH + 0x9000, Kernel), Kernel),
            (0x1000, Level::User, (0x1040, Kernel), Kernel),
            (0x1000, Level::Kernel, (0x1040, User), User),
            // The record is right, and the interrupt was taken after a change of level.
            (HIGH + 0x100, Level::Kernel, (0x9000, User), Kernel),
            (0x9000, Level::User, (HIGH + 0x100, Kernel), User),
        ] {
            let found = level(chip, address, recorded, interrupted);
            assert_eq!(found, right, "{chip:?} {address:#x} {interrupted:x?}");
        }
    }
}

#[test]
fn only_power10_is_doubted_for_a_kernel_at_a_low_address() {
    for interrupted in [(0x9000, Privilege::User), (HIGH, Privilege::Kernel)] {
        let on = |chip| level(chip, 0x1000, Level::Kernel, interrupted);
        assert_eq!(on(PowerChip::POWER9), Privilege::Kernel);
        assert_eq!(on(PowerChip::POWER10), Privilege::User);
    }
    let low_kernel = (0x9000, Privilege::Kernel);
    let found = level(PowerChip::POWER10, 0x1000, Level::Kernel, low_kernel);
    assert_eq!(found, Privilege::Kernel);
}
