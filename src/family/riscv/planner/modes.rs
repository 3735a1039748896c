//! From the letters after an event to the modes that its counter leaves out, and back.

use crate::family::riscv::features::Features;
use crate::family::riscv::model::Chip;
use crate::family::riscv::select::{Inhibits, Select};
use crate::hal::CounterSet;
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::plan_error::PlanErrorKind::Privilege;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Item;

pub const LEVELS: Letters = Letters::of("ukm");

const NO_FILTER: Refusal = Refusal::new(
    Privilege,
    "no counter for this event can leave a mode out; name no level",
);
const BELOW_MACHINE: Refusal = Refusal::new(
    Privilege,
    "a kernel in supervisor mode cannot ask for machine mode to be counted; leave `m` out",
);

/// The modifiers of a model's hardware events.
pub const fn modifiers(chip: Chip) -> Letters {
    LEVELS.union(const { Letters::of("gh") }.when(chip.has_guests()))
}

/// The word of `item` without its code, and those of `counters` that can honour it.
pub fn filter(
    chip: Chip,
    features: Features,
    item: &Item,
    counters: CounterSet,
) -> Result<(Select, CounterSet), Refusal> {
    let filtering = counters & features.filtering();
    let mut levels = item.levels(LEVELS);
    if (item.modifiers.named & LEVELS).is_empty() {
        let lower = levels & (Letters::U | Letters::K);
        levels = match item.default_levels {
            None => levels | Letters::M.when(features.machine()),
            // A caller's default loses the levels that the hart lacks.
            Some(_) if features.below_machine() && !lower.is_empty() => lower,
            Some(_) => levels,
        };
    }
    let inhibits = inhibits(chip, levels, item.modifiers.on);
    let is_default = item.modifiers.named.is_empty() && item.default_levels.is_none();
    let select = Select::new().with_default_levels(is_default);
    let select = select.with_inhibits(inhibits);
    if is_default {
        return Ok((select, counters));
    }
    // OpenSBI leaves M-mode out wherever it can, and does not say where that is.
    if features.below_machine() && !inhibits.machine() {
        return Err(BELOW_MACHINE);
    }
    match inhibits.into_bits() {
        0 => Ok((select, counters)),
        _ if filtering.is_empty() => Err(NO_FILTER),
        _ => Ok((select, filtering)),
    }
}

/// `g` alone moves `u` and `k` to guests, and `h` alone to the host. Otherwise both count.
fn inhibits(chip: Chip, levels: Letters, on: Letters) -> Inhibits {
    let (g, h) = (on.contains(Letters::G), on.contains(Letters::H));
    let (host, guests) = (levels.when(h || !g), levels.when(g || !h));
    Inhibits::new()
        .with_machine(!levels.contains(Letters::M))
        .with_supervisor(!host.contains(Letters::K))
        .with_user(!host.contains(Letters::U))
        .with_guest_supervisor(chip.has_guests() && !guests.contains(Letters::K))
        .with_guest_user(chip.has_guests() && !guests.contains(Letters::U))
}

/// The letters that give `inhibits`. No request sets different levels for host and guests, and
/// those come out as the levels of both together.
pub fn spelling(chip: Chip, inhibits: Inhibits) -> Modifiers {
    let counted =
        |user: bool, supervisor: bool| Letters::U.when(!user) | Letters::K.when(!supervisor);
    let host = counted(inhibits.user(), inhibits.supervisor());
    let guests = match chip.has_guests() {
        true => counted(inhibits.guest_user(), inhibits.guest_supervisor()),
        false => host,
    };
    let side = match (host.is_empty(), guests.is_empty()) {
        (true, false) => Letters::G,
        (false, true) => Letters::H,
        _ => Letters::NONE,
    };
    let on = host | guests | side | Letters::M.when(!inhibits.machine());
    Modifiers::of_levels(on, LEVELS)
}
