//! When SIAR and SDAR are believed.

use barepmu::Register;
use barepmu::sample::{Interrupted, Privilege, Ring, Sampler};
use barepmu_sim::{Level, PowerChip, Simulator};

use crate::{Cpu, MMCRA, counter_of, plan};

const SIAR: Register = Register::Spr(796);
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
        sim.set_address(SAMPLED, self.data);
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
        let interrupted = Interrupted::at(INTERRUPTED).privilege(Privilege::Kernel);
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
