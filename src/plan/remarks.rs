//! What to print beside a count that is not what its label suggests.

use core::fmt::{self, Write};

use crate::family::Family;
use crate::plan::label::Subject;
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::planner::Planner;
use crate::plan::text::Spell;
use crate::plan::{Label, Levels, Model, PlannerOf, Preset};

pub const FP_INSTRUCTIONS: &str = "counts instructions, not operations";

/// The few facts from which remarks are worked out as they are printed, so that counting does not
/// pay for them: the letters that are levels on this family, and three flags below those.
#[derive(Clone, Copy)]
pub struct Remarks(u8);

/// The kernel runs at the family's top level: `h`, or `m`.
const HYPERVISOR: u8 = 1;
/// `fp-ops` counts instructions.
const WHOLE_INSTRUCTIONS: u8 = 2;
/// `m` is a level. Its own bit is beyond the byte.
const HAS_MACHINE: u8 = 4;
const FLAG_BITS: u32 = 3;

impl Remarks {
    /// For counts of a plan for `model`. Only the CPU that counted knows whether its kernel runs
    /// at the top level, as a `hypervisor` or in machine mode, since a plan can be made anywhere.
    #[inline(always)]
    pub fn new<F: Family>(model: &Model<F>, hypervisor: bool) -> Self {
        let levels = const {
            let levels = PlannerOf::<F>::LEVELS;
            let lower = levels.without(Letters::M).0 as u8;
            assert!(lower.leading_zeros() >= FLAG_BITS);
            (lower << FLAG_BITS) | (levels.contains(Letters::M) as u8 * HAS_MACHINE)
        };
        let instructions = PlannerOf::<F>::counts_fp_instructions(model.identity);
        let flags =
            (u8::from(hypervisor) * HYPERVISOR) | (u8::from(instructions) * WHOLE_INSTRUCTIONS);
        Self(levels | flags)
    }

    /// Takes in what holds for other counts of the same events.
    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    /// Those on the count of one event.
    pub fn on(self, label: &Label) -> Remark {
        let (subject, modifiers) = label.parts();
        Remark {
            missing: self.missing_level(modifiers),
            instructions: self.0 & WHOLE_INSTRUCTIONS != 0
                && subject == Subject::Preset(Preset::FpOps),
        }
    }

    /// The level that the written ones lack, if they look meant for the kernel and miss it, or
    /// reach neither it nor user mode.
    fn missing_level(self, modifiers: Modifiers) -> Letters {
        let machine = Letters::M.when(self.0 & HAS_MACHINE != 0);
        let kernel = match (self.0 & HYPERVISOR, machine) {
            (0, _) => Letters::K,
            (_, Letters::NONE) => Letters::H,
            _ => machine,
        };
        let levels = Letters((self.0 >> FLAG_BITS).into()) | machine;
        let (written, on) = (modifiers.named & levels, modifiers.on & levels);
        let meant_for_kernel = !(on & (Letters::K | Letters::H | machine)).is_empty();
        if written.is_empty() || on.contains(kernel) || on.contains(Letters::U) && !meant_for_kernel
        {
            return Letters::NONE;
        }
        // `:k=0` leaves the kernel out on purpose, but does not turn user mode on.
        match written.contains(kernel) && !written.contains(Letters::U) {
            true => Letters::U,
            false => kernel,
        }
    }
}

/// Prints each remark on one count in brackets, after two spaces.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Remark {
    missing: Letters,
    instructions: bool,
}

impl Spell for Remark {
    fn spell(&self, out: &mut impl Write) -> fmt::Result {
        if !self.missing.is_empty() {
            out.write_str(match self.missing {
                Letters::U => "  (misses user mode: add ",
                _ => "  (misses the kernel: add ",
            })?;
            Modifiers::from(Levels(self.missing)).spell(out)?;
            out.write_char(')')?;
        }
        if self.instructions {
            ["  (", FP_INSTRUCTIONS, ")"].spell(out)?;
        }
        Ok(())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Remark {
    fn format(&self, f: defmt::Formatter<'_>) {
        if !self.missing.is_empty() {
            defmt::write!(f, " (add {})", defmt::Display2Format(&Levels(self.missing)));
        }
        if self.instructions {
            defmt::write!(f, " ({=str})", FP_INSTRUCTIONS);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Letters, Remarks};

    #[test]
    fn on_risc_v_the_top_level_is_machine_mode() {
        let model = crate::family::riscv::AX45;
        for (text, in_machine_mode, missing) in [
            ("cycles:k", true, Letters::M),
            ("cycles:uk", true, Letters::M),
            ("cycles:m", true, Letters::NONE),
            ("cycles:u", true, Letters::NONE),
            ("cycles:m=0", true, Letters::U),
            ("cycles:um", false, Letters::K),
            ("cycles:k", false, Letters::NONE),
        ] {
            let label = model.plan(text).unwrap().events().next().unwrap();
            let remark = Remarks::new(&model, in_machine_mode).on(&label);
            assert_eq!(remark.missing, missing, "{text}");
        }
    }
}
