//! The counters and control registers, as queries describe them. Control registers are numbered:
//! the selects as their counters are, then the fixed counters' control, then the extra MSRs.

use super::rules::Rules;
use crate::family::x86::intel::driver::registers as reg;
use crate::family::x86::intel::features::{FIRST_FIXED, FIXED, Features};
use crate::family::x86::intel::select::Select;
use crate::hal::{Identity, Program, Register};
use crate::plan::{ControlRegister, Counter, text};

pub const FIXED_CONTROL: usize = FIRST_FIXED;
const FIRST_EXTRA: usize = FIXED_CONTROL + 1;

/// The extra MSRs that events can use.
const EXTRA_MSRS: [u16; 7] = [0x1a6, 0x1a7, 0x3e0, 0x3e1, 0x3e2, 0x3e3, 0x3f7];

const COUNTER_NAMES: &str =
    " 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 fixed0 fixed1 fixed2 fixed3 fixed4 fixed5 fixed6";
const CONTROL_NAMES: &str = " PERFEVTSEL0 PERFEVTSEL1 PERFEVTSEL2 PERFEVTSEL3 PERFEVTSEL4 \
    PERFEVTSEL5 PERFEVTSEL6 PERFEVTSEL7 PERFEVTSEL8 PERFEVTSEL9 PERFEVTSEL10 PERFEVTSEL11 \
    PERFEVTSEL12 PERFEVTSEL13 PERFEVTSEL14 PERFEVTSEL15 FIXED_CTR_CTRL OFFCORE_RSP_0 \
    OFFCORE_RSP_1 OMR_0 OMR_1 OMR_2 OMR_3 PEBS_FRONTEND";

pub fn counter(model: Identity, number: usize) -> Option<Counter> {
    // A query gives the address that every part has, and not the one for writes of the full width.
    let features = Features::of(model).with_full_width_writes(false);
    let (control, missing_bits) = match FIXED.contains(number) {
        true => (reg::FIXED_CONTROL, features.fixed_missing_bits()),
        false => (
            reg::select(features, number),
            features.general_missing_bits(),
        ),
    };
    Some(Counter {
        number,
        name: text::nth_name(COUNTER_NAMES, number)?,
        width: 64u8.wrapping_sub(missing_bits),
        control: Some(control),
        count: Some(reg::count(features, number)),
        rdpmc: Some(reg::rdpmc_index(number)),
        interrupts: true,
    })
}

pub fn select_on(program: &Program, counter: usize) -> Option<Select> {
    Some(Select::from_bits(
        *program.words.get(program.slot_on(counter)?)?,
    ))
}

/// A general counter's select, or a fixed one's control field.
pub fn selector(program: &Program, counter: usize) -> Option<u64> {
    let it = select_on(program, counter)?;
    Some(match FIXED.contains(counter) {
        true => {
            u64::from(it.kernel()) | u64::from(it.user()) << 1 | u64::from(it.any_thread()) << 2
        }
        false => it.register().into_bits(),
    })
}

/// Where a fixed counter's field starts in their control register.
pub const fn field_shift(counter: usize) -> u32 {
    4 * (counter as u32 & 0xf)
}

/// The number of the extra MSR at this address.
pub fn extra_number(msr: u16) -> Option<usize> {
    let place = EXTRA_MSRS.iter().position(|&it| it == msr)?;
    Some(FIRST_EXTRA.wrapping_add(place))
}

pub fn register(model: Identity, program: &Program, number: usize) -> Option<ControlRegister> {
    let (address, value) = match number.checked_sub(FIRST_EXTRA) {
        Some(place) => {
            let msr = *EXTRA_MSRS.get(place)?;
            (Register::Msr(msr.into()), extra_value(model, program, msr)?)
        }
        None if number == FIXED_CONTROL => {
            let fields = (program.occupied & FIXED).iter();
            let fields = fields.map(|it| selector(program, it).unwrap_or(0) << field_shift(it));
            (reg::FIXED_CONTROL, fields.reduce(|all, field| all | field)?)
        }
        None if program.occupied.contains(number) => (
            reg::select(Features::of(model), number),
            selector(program, number).unwrap_or(0),
        ),
        None => return None,
    };
    let name = text::nth_name(CONTROL_NAMES, number)?;
    Some(ControlRegister {
        name,
        address,
        width: 64,
        value,
    })
}

/// The program that stands for all of a model's registers has no slots.
fn extra_value(model: Identity, program: &Program, msr: u16) -> Option<u64> {
    if program.slots().is_empty() {
        let is_listed = Rules::of(model).extras().iter().any(|it| it.msr() == msr);
        return (is_listed && Features::of(model).extra_msrs()).then_some(0);
    }
    let words = program.words.iter().take(program.slots().len());
    let user = words
        .map(|&it| Select::from_bits(it))
        .find(|it| it.extra_msr() == msr)?;
    program
        .words
        .iter()
        .nth_back(user.extra_place().into())
        .copied()
}
