//! The parts whose IBS records depart from the usual layout.

use barepmu::Options;
use barepmu::amd::{self, DataSource, FetchSample, Ibs, IbsSample, OpSample, PageSize};
use barepmu_sim::{AmdChip, Simulator};

use crate::ibs::next_sample;
use crate::{Cpu, claim, cpu, try_claim};

/// Family 19h, model 0x21.
const LATER_ZEN3: AmdChip = AmdChip::from_signature(0x00a2_0f10);

const LOAD: u64 = 1;
const STORE: u64 = 2;
const PHYSICAL_VALID: u64 = 1 << 18;

fn next_fetch(cpu: &Cpu, control: u64) -> FetchSample {
    cpu.registers().set_address(0x1000, None);
    cpu.registers().sim().set_ibs_result(0xc001_1030, control);
    match next_sample(cpu).1 {
        IbsSample::Fetch(fetch) => fetch,
        other => panic!("{other:?}"),
    }
}

fn next_op(cpu: &Cpu, data2: u64, data3: u64) -> OpSample {
    cpu.registers().sim().set_ibs_result(0xc001_1036, data2);
    cpu.registers().sim().set_ibs_result(0xc001_1037, data3);
    match next_sample(cpu).1 {
        IbsSample::Op(op) => op,
        other => panic!("{other:?}"),
    }
}

fn op(chip: AmdChip, data2: u64, data3: u64) -> OpSample {
    let cpu = cpu(chip);
    claim(&cpu).start_ibs(Ibs::ops(160)).unwrap();
    next_op(&cpu, data2, data3)
}

#[test]
fn early_zen_3_has_four_page_sizes_and_no_fetch_misses_whatever_it_is_named() {
    use PageSize::*;
    let early = [Some(Small), Some(Coalesced), Some(Large), Some(Huge)];
    let later = [Some(Small), Some(Large), Some(Huge), None];
    for (chip, sizes, misses) in [(AmdChip::ZEN3, early, false), (LATER_ZEN3, later, true)] {
        for options in [Options::new(), Options::new().model(amd::ZEN3)] {
            let cpu = cpu(chip);
            let pmu = try_claim(&cpu, options).unwrap();
            pmu.start_ibs(Ibs::fetches(16)).unwrap();
            for (code, size) in (0..).zip(sizes) {
                let fetch = next_fetch(&cpu, code << 53 | 0b11 << 51);
                assert_eq!((fetch.page_size, fetch.data.cache_miss()), (size, misses));
            }
        }
    }
}

#[test]
fn early_zen_3_says_nothing_of_the_l2_for_a_prefetch_or_without_a_miss_buffer() {
    let seen = |chip, cause: u64| {
        let op = op(chip, 0x13, LOAD | 1 << 20 | 5 << 26 | cause);
        let memory = op.memory;
        (
            memory.l2_miss(),
            memory.open_requests(),
            op.source,
            op.remote_node,
        )
    };
    let valid = (true, 5, Some(DataSource::Dram), true);
    assert_eq!(seen(AmdChip::ZEN3, 0), valid);
    for cause in [1 << 21, 1 << 16] {
        assert_eq!(seen(AmdChip::ZEN3, cause), (false, 0, None, false));
        assert_eq!(seen(LATER_ZEN3, cause), valid);
    }
}

#[test]
fn zen_5_gives_a_page_size_in_place_of_tlb_hits() {
    let seen = |chip, data3| {
        let op = op(chip, 0, LOAD | 1 << 6 | 1 << 19 | data3);
        let memory = op.memory;
        let flags = [
            memory.l1_tlb_miss(),
            memory.l2_tlb_miss(),
            memory.l1_tlb_hit_2m(),
            memory.l1_tlb_hit_1g(),
            memory.l2_tlb_hit_2m(),
            memory.l2_tlb_hit_1g(),
        ];
        (op.page_size, flags.map(u8::from))
    };
    for (data3, expected) in [
        (PHYSICAL_VALID, (Some(PageSize::Small), [0; 6])),
        (
            PHYSICAL_VALID | 0x10,
            (Some(PageSize::Large), [0, 0, 1, 0, 0, 0]),
        ),
        (
            PHYSICAL_VALID | 0x2c,
            (Some(PageSize::Huge), [1, 1, 0, 0, 0, 0]),
        ),
        (PHYSICAL_VALID | 0x30, (None, [0; 6])),
        (0x1c, (None, [0; 6])),
    ] {
        assert_eq!(seen(AmdChip::ZEN5, data3), expected, "{data3:#x}");
    }
    assert_eq!(seen(AmdChip::ZEN4, 0x3c), (None, [1; 6]));
}

#[test]
fn only_loads_have_a_source_and_zen_3_no_hit_state() {
    let seen = |chip, kind| {
        let op = op(chip, 0x32, kind);
        (op.source, op.remote_node, op.hit_owned)
    };
    let cache = Some(DataSource::LocalCache);
    assert_eq!(seen(AmdChip::ZEN2, LOAD), (cache, true, true));
    assert_eq!(seen(LATER_ZEN3, LOAD), (cache, true, false));
    for kind in [STORE, 0] {
        assert_eq!(seen(AmdChip::ZEN2, kind), (None, false, false));
    }
}

#[test]
fn early_family_15h_does_not_carry_tlb_bits_into_the_next_sample() {
    let cpu = cpu(AmdChip::FAM15H);
    claim(&cpu).start_ibs(Ibs::ops(160)).unwrap();
    for data3 in [LOAD | 1 << 3 | 1 << 6 | 1 << 19, LOAD] {
        assert_eq!(next_op(&cpu, 0, data3).memory.into_bits(), data3);
    }
}
