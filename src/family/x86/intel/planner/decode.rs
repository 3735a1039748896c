//! From the values of control registers back to events, masks and modifiers.

use super::controls::{self, FIXED_CONTROL};
use super::encode::keeps;
use super::forms::{Form, Tables};
use super::rules::{Rules, is_wide};
use super::{IntelPlanner, offcore_bits};
use crate::family::x86::intel::driver::registers as reg;
use crate::family::x86::intel::features::{FIXED, Features, GENERAL};
use crate::family::x86::intel::select::Select;
use crate::family::x86::intel::tables::rules::VALUES;
use crate::hal::{Identity, Register};
use crate::plan::CounterState;
use crate::plan::decode::{Decoder, Dump, Setting, Spellings};
use crate::plan::extra::Extra;
use crate::plan::fields::{Fields, fields};
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::planner::Masks;

impl Decoder for IntelPlanner {
    fn usual_address(model: Identity, register: Register) -> Register {
        // Only eight selects have the old addresses.
        let old = (0..8).find(|&it| reg::select(Features::new(), it) == register);
        old.map_or(register, |it| reg::select(Features::of(model), it))
    }

    fn fields(model: Identity, word: usize) -> Option<Fields> {
        Some(match word {
            FIXED_CONTROL => Fields {
                names: " fixed0 fixed1 fixed2 fixed3 fixed4 fixed5 fixed6",
                masks: [0xf, 0xf0, 0xf00, 0xf000, 0xf_0000, 0xf0_0000, 0xf00_0000].get(
                    ..(model.counters & FIXED)
                        .iter()
                        .last()?
                        .wrapping_sub(FIXED_CONTROL - 1),
                )?,
            },
            _ if !GENERAL.contains(word) => Fields {
                names: " value",
                masks: &[u64::MAX],
            },
            _ if Features::of(model).wide_selects() => fields! {
                Select: event, unit_mask, user, kernel, edge, interrupt, enable, invert, threshold,
                    equal, unit_mask2;
            },
            _ => fields! {
                Select: event, unit_mask, user, kernel, edge, interrupt, any_thread, enable, invert,
                    threshold;
            },
        })
    }

    fn setting(_: Identity, dump: &Dump, counter: usize) -> Option<Setting> {
        let select = select(dump, counter)?;
        let unused = select == Select::new();
        let code = select
            .with_user(false)
            .with_kernel(false)
            .with_enable(false)
            .with_interrupt(false);
        Some(Setting {
            state: CounterState::of(unused, select.enable()),
            modifiers: modifiers(select),
            raw: (!unused).then_some(
                code.with_edge(false)
                    .with_invert(false)
                    .with_threshold(0)
                    .into_bits(),
            ),
        })
    }

    fn spellings(
        tables: &Tables,
        model: Identity,
        dump: &Dump,
        counter: usize,
        row: usize,
    ) -> Option<Spellings> {
        let (rules, select) = (Rules::of(model), select(dump, counter)?);
        // A select cannot count what code 0 stands for, and no modifier spells EQ.
        if select == Select::new()
            || select.event() == 0 && GENERAL.contains(counter)
            || select.equal()
        {
            return None;
        }
        let extra = rules.extra(select);
        let value = extra.and_then(|it| dump.get(controls::extra_number(it.msr())?));
        let (mut named, mut bare) = (0, false);
        for (place, form) in tables.forms(model, row) {
            if counts(&rules, form, select, counter) && value.is_none_or(|it| holds(form, it)) {
                named |= u32::from(!form.bare()).unbounded_shl(place as u32);
                bare |= form.bare();
            }
        }
        if named != 0 {
            return Some(Spellings::AnyOf(named));
        }
        if bare {
            return Some(Spellings::BARE);
        }
        if select.any_thread() || is_wide(select) {
            return None;
        }
        if let Some(extra) = extra {
            let valid = if extra.3 == 0 {
                0
            } else {
                offcore_bits(tables, model, row)
            };
            return Extra::new(value.filter(|it| it & !valid == 0)?).map(Spellings::Valued);
        }
        let takes_number = tables.sole_code(model, row) == Some(select.event())
            && offcore_bits(tables, model, row) == 0;
        takes_number.then_some(Spellings::Only(Masks::Numeric(select.unit_mask())))
    }
}

/// A counter's select. A fixed counter's is made from its control field, with code 0.
fn select(dump: &Dump, counter: usize) -> Option<Select> {
    if GENERAL.contains(counter) {
        return Some(Select::from_bits(dump.get(counter)?).register());
    }
    let field = dump.get(FIXED_CONTROL)? >> controls::field_shift(counter) & 0xf;
    let select = Select::new()
        .with_unit_mask((counter as u8 & 0xf) + 1)
        .with_kernel(field & 1 != 0)
        .with_user(field & 2 != 0)
        .with_any_thread(field & 4 != 0)
        .with_enable(field & 3 != 0);
    Some(if field == 0 { Select::new() } else { select })
}

/// Whether `counter`, set to `select`, counts `form`, whatever its extra MSR holds.
fn counts(rules: &Rules, form: Form, select: Select, counter: usize) -> bool {
    let own = form.select();
    let code = |it: Select| (it.event(), it.unit_mask(), it.unit_mask2());
    let moved = || {
        let row = rules.with_msr(rules.extra(own)?, rules.extra(select)?.msr())?;
        Some(row.apply(own))
    };
    (keeps(own, select) && own.any_thread() == select.any_thread())
        && match form.pooled() {
            _ if FIXED.contains(counter) => rules.legal(own).contains(counter),
            Some(_) => moved().is_some_and(|own| code(own) == code(select)),
            None => code(own) == code(select),
        }
}

fn holds(form: Form, value: u64) -> bool {
    form.pooled()
        .and_then(|place| VALUES.get(usize::from(place)))
        == Some(&value)
}

fn modifiers(select: Select) -> Modifiers {
    let mut modifiers = Modifiers::default();
    // Without a level, a label would mean the default levels.
    let nowhere = !select.user() && !select.kernel();
    for (letter, value, always) in [
        (Letters::U, select.user().into(), nowhere),
        (Letters::K, select.kernel().into(), nowhere),
        (Letters::E, select.edge().into(), false),
        (Letters::I, select.invert().into(), false),
        (Letters::C, select.threshold(), false),
    ] {
        if value != 0 || always {
            modifiers.set(letter, value);
        }
    }
    modifiers
}
