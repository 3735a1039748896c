//! Scheduling from POWER8: codes fit if they agree on the fields that the counters share.
//!
//! This is the deepest point of planning. The steps are not inlined, so that only one of their
//! frames is on the stack at a time.

use heapless::Vec;

use super::{Code, Resolved, is_blocked};
use crate::family::power::model::{Chip, PMC56};
use crate::family::power::registers::{
    Freeze, Mmcr0, Mmcr1, Mmcr1Power8, Mmcr2, Mmcr3, Mmcra, MmcraPower8, word,
};
use crate::family::power::tables::Codes;
use crate::hal::{CounterSet, Identity, Program};
use crate::plan::modifiers::Letters;
use crate::plan::plan_error::{PlanErrorKind, Refusal};
use crate::plan::planner::Unplaced;

const PMCS: usize = 6;

/// One choice between the events' codes and their alternatives.
#[derive(Default)]
struct Attempt {
    codes: Vec<Code, PMCS>,
    /// Each code's counter.
    counters: [u8; PMCS],
}

#[inline(never)]
pub fn place(
    codes: &Codes,
    chip: Chip,
    model: Identity,
    unplaced: &[Unplaced<Resolved>],
    program: &mut Program,
) -> Result<(), Refusal> {
    let (mut attempt, mut cause) = (Attempt::default(), None);
    let alternative = |code| {
        let alternative = codes.alternative(code).map(Code::from_bits);
        alternative.filter(|&code| !is_blocked(code, chip, model))
    };
    for choice in 0..1 << unplaced.len().min(PMCS) {
        if attempt.choose(unplaced, choice, alternative).is_none() {
            continue;
        }
        match attempt
            .assign(model.free())
            .and_then(|()| agree(&attempt.codes, chip))
        {
            Ok(()) => {
                encode(&attempt, chip, unplaced, program);
                return Ok(());
            }
            Err(reason) => cause = cause.or(Some(reason)),
        }
    }
    Err(cause.map_or(Refusal::CONFLICT, |reason| {
        Refusal::new(PlanErrorKind::Conflict, reason)
    }))
}

impl Attempt {
    /// Bit n of `choice` gives the nth event from the end its alternative, if it has one.
    #[inline(never)]
    fn choose(
        &mut self,
        unplaced: &[Unplaced<Resolved>],
        choice: u32,
        alternative: impl Fn(u64) -> Option<Code>,
    ) -> Option<()> {
        self.codes.clear();
        for (term, from_end) in unplaced.iter().zip((0..unplaced.len() as u32).rev()) {
            let code = match choice.unbounded_shr(from_end) & 1 {
                0 => Code::from_bits(term.event.key),
                _ => alternative(term.event.key)?,
            };
            self.codes.push(code).ok()?;
        }
        Some(())
    }

    /// Codes that name a PMC take it, and then the others take the lowest that is left.
    #[inline(never)]
    fn assign(&mut self, mut free: CounterSet) -> Result<(), &'static str> {
        for named in [true, false] {
            let events = self.codes.iter().zip(&mut self.counters);
            for (code, counter) in events.filter(|(code, _)| (code.pmc() != 0) == named) {
                let taken = (code.counters() & free).first().ok_or(match named {
                    true => "they need the same PMC",
                    false => "only PMC1 to PMC4 are programmable",
                })?;
                free = free - CounterSet::only(taken);
                *counter = taken as u8;
            }
        }
        Ok(())
    }
}

#[inline(never)]
fn agree(codes: &[Code], chip: Chip) -> Result<(), &'static str> {
    let codes = codes.iter().copied().filter(|code| !code.is_fixed());
    let mut rest = codes.clone();
    while let Some(code) = rest.next() {
        if let Some(reason) = rest.clone().find_map(|other| clash([code, other], chip)) {
            return Err(reason);
        }
    }
    let mut l2 = codes.filter(|code| code.is_l2());
    if chip == Chip::Power9 && l2.clone().next().is_some() && !l2.any(|code| code.pmc() == 4) {
        return Err("L2 and L3 events need one of their kind on PMC4");
    }
    Ok(())
}

/// The shared field, if any, to which two codes give different values.
pub fn clash(codes @ [first, second]: [Code; 2], chip: Chip) -> Option<&'static str> {
    fn differ<T: PartialEq>([first, second]: [Code; 2], field: impl Fn(Code) -> Option<T>) -> bool {
        matches!((field(first), field(second)), (Some(first), Some(second)) if first != second)
    }
    let (power8, power9, power10) = (
        chip == Chip::Power8,
        chip == Chip::Power9,
        chip == Chip::Power10,
    );
    let cache =
        |code: Code| (!code.is_l2() && (!power8 || code.cache_valid())).then_some(code.cache());
    let threshold = |code: Code| {
        let compare = if power10 { 0 } else { code.threshold_compare() };
        code.uses_threshold(chip).then_some((
            code.threshold_select(),
            code.threshold_control(),
            compare,
        ))
    };
    let l2_set = |code: Code| match chip {
        Chip::Power10 => (code.unit() == 6).then_some(code.power10().l2l3()),
        _ => (power9 && code.is_l2()).then_some(code.selector()),
    };
    if differ(codes, |code| code.marked().then_some(code.sample())) {
        Some("they mark different instructions")
    } else if differ(codes, cache) {
        Some("they need different L1 reload qualifiers")
    } else if differ(codes, |code| {
        code.is_fabric(chip).then_some(code.threshold_control())
    }) {
        Some("they match different fabric responses")
    } else if differ(codes, threshold) {
        Some("they need different thresholds")
    } else if differ(codes, l2_set) {
        Some("they are in different sets of L2 and L3 events")
    } else if first.radix() != second.radix() {
        Some("they need different radix scopes")
    } else {
        None
    }
}

#[inline(never)]
fn encode(attempt: &Attempt, chip: Chip, unplaced: &[Unplaced<Resolved>], program: &mut Program) {
    let (mut sdar_mode, mut marked) = (0, false);
    for ((&code, counter), term) in attempt.codes.iter().zip(attempt.counters).zip(unplaced) {
        let (counter, event) = (usize::from(counter), term.event);
        term.count_on(counter, program);
        let words = &mut program.words;
        if !code.is_fixed() {
            words[word::MMCR1] |= mmcr1(code, counter, chip);
            words[word::MMCRA] |= mmcra(code, chip);
        }
        let mut own_sdar_mode = code.sdar_mode();
        if chip == Chip::Power10 {
            let fields = code.power10();
            let l2l3 = if code.unit() == 6 { fields.l2l3() } else { 0 };
            words[word::MMCR2] |= Mmcr2::new().with_l2l3(l2l3).into_bits();
            words[word::MMCR3] |= Mmcr3::new()
                .with_source(counter, fields.source())
                .into_bits();
            own_sdar_mode = fields.sdar_mode();
        }
        sdar_mode |= if own_sdar_mode == 0 { 2 } else { own_sdar_mode };
        marked |= code.marked();

        let freeze = |states| Mmcr2::new().with_freeze(counter, states).into_bits();
        let states = Freeze::new()
            .with_user(event.lacks(Letters::U))
            .with_supervisor(event.lacks(Letters::K))
            .with_hypervisor(event.lacks(Letters::H));
        words[word::MMCR2] |= freeze(states);
        words[word::MMCR2_HYPERVISOR] |=
            freeze(Freeze::new().with_hypervisor(event.follows_kernel));
        words[word::BLOCKED_ON] |= u64::from(code.blocked_on(chip).into_bits());
    }
    let sdar_mode = match chip {
        Chip::Power8 => 1,
        _ if marked => 0,
        _ => sdar_mode,
    };
    let power10 = chip == Chip::Power10;
    let common = Mmcra::new()
        .with_sdar_mode(sdar_mode)
        .with_bhrb_disable(power10);
    program.words[word::MMCRA] |= common.into_bits();
    let mmcr0 = Mmcr0::new().with_fc56((program.counting & PMC56).is_empty());
    program.words[word::MMCR0] = mmcr0.with_c56run(power10).into_bits();
}

fn mmcr1(code: Code, counter: usize, chip: Chip) -> u64 {
    let common = Mmcr1::new()
        .with_selector(counter, code.selector())
        .with_unit(counter, code.unit());
    if chip != Chip::Power8 {
        let later = common
            .with_combine(counter, code.combine())
            .with_cache(code.cache());
        return later.with_radix(code.radix()).into_bits();
    }
    let common = common.with_cache(if code.cache_valid() { code.cache() } else { 0 });
    Mmcr1Power8::from_bits(common.into_bits())
        .with_combine(counter, code.combine() != 0)
        .with_fabric(if code.is_fabric(chip) {
            code.threshold_control()
        } else {
            0
        })
        .into_bits()
}

pub fn mmcra(code: Code, chip: Chip) -> u64 {
    let mut mmcra = Mmcra::new();
    if code.marked() {
        mmcra = mmcra
            .with_marking(true)
            .with_sample_mode(code.sample_mode())
            .with_sample_eligibility(code.sample_eligibility());
    }
    if code.is_fabric(chip) {
        return mmcra.into_bits();
    }
    let mmcra = mmcra
        .with_threshold_select(code.threshold_select())
        .with_threshold_control(code.threshold_control());
    let compare = code.threshold_compare();
    match chip {
        Chip::Power8 => MmcraPower8::from_bits(mmcra.into_bits())
            .with_threshold_compare(compare)
            .into_bits(),
        Chip::Power9 => mmcra.with_threshold_compare(compare).into_bits(),
        _ => mmcra.into_bits(),
    }
}
