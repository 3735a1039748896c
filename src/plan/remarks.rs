//! What to print beside a count that is not what its label suggests.

use core::fmt::{self, Write};

use crate::family::Family;
use crate::plan::label::Subject;
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::planner::Planner;
use crate::plan::text::Spell;
use crate::plan::{Label, Levels, Model, PlannerOf, Preset};

pub const FP_INSTRUCTIONS: &str = "counts instructions, not operations";
const EXTRA_SLOTS: &str = "before r0p3, this holds one extra for each cycle";

/// Only Arm has the remark on slots, and other architectures' kernels have no code for it.
const ARM: bool = cfg!(any(feature = "arm", target_arch = "aarch64"));

/// The few facts from which remarks are worked out as they are printed, so that counting does not
/// pay for them: the letters that are levels on this family, and some flags.
#[derive(Clone, Copy)]
pub struct Remarks(u8);

/// The kernel runs at the family's top level: `h`, or `m`.
const HYPERVISOR: u8 = 1;
/// `fp-ops` counts instructions.
const WHOLE_INSTRUCTIONS: u8 = 2;
/// `m` is a level. Its own bit is beyond the byte.
const HAS_MACHINE: u8 = 4;
const FLAG_BITS: u32 = 3;
/// `u` is a level on every family, so its bit can be spared for the next flag.
const IMPLIED: Letters = Letters::U.when(ARM);
/// Stalled slots are overcounted.
const OVERCOUNTS: u8 = (IMPLIED.0 as u8) << FLAG_BITS;

impl Remarks {
    /// For counts of a plan for `model`. Only the CPU that counted knows whether its kernel runs
    /// at the top level, as a `hypervisor` or in machine mode, since a plan can be made anywhere.
    #[inline(always)]
    pub fn new<F: Family>(model: &Model<F>, hypervisor: bool) -> Self {
        let levels = const {
            let levels = PlannerOf::<F>::LEVELS;
            let lower = levels.without(Letters::M).without(IMPLIED).0 as u8;
            assert!(lower.leading_zeros() >= FLAG_BITS);
            (lower << FLAG_BITS) | (levels.contains(Letters::M) as u8 * HAS_MACHINE)
        };
        let instructions = PlannerOf::<F>::counts_fp_instructions(model.identity);
        let flags =
            (u8::from(hypervisor) * HYPERVISOR) | (u8::from(instructions) * WHOLE_INSTRUCTIONS);
        let overcounts = PlannerOf::<F>::overcounts_slots(model.identity);
        Self(levels | flags | (u8::from(overcounts) * OVERCOUNTS))
    }

    /// Takes in what holds for other counts of the same events.
    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    /// The remarks on the count of one event.
    #[allow(clippy::bad_bit_mask, reason = "without Arm, its flag has no bit")]
    pub fn on(self, label: &Label) -> Remark {
        let (subject, modifiers) = label.parts();
        let overcounts = self.0 & OVERCOUNTS;
        Remark {
            missing: self.missing_level(modifiers),
            instructions: self.0 & WHOLE_INSTRUCTIONS != 0
                && subject == Subject::Preset(Preset::FpOps),
            slots: [overcounts != 0 && is_stalled_slots(label); _],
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
        let levels = Letters((self.0 >> FLAG_BITS).into()) | IMPLIED | machine;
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

fn is_stalled_slots(label: &Label) -> bool {
    matches!(label.parts().0, Subject::Raw(0x3e | 0x3f))
        || matches!(
            label.native_name(),
            Some("STALL_SLOT" | "STALL_SLOT_FRONTEND")
        )
}

/// Prints each remark on one count in brackets, after two spaces.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Remark {
    missing: Letters,
    instructions: bool,
    slots: [bool; ARM as usize],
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
        if self.slots.contains(&true) {
            ["  (", EXTRA_SLOTS, ")"].spell(out)?;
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
        if self.slots.contains(&true) {
            defmt::write!(f, " ({=str})", EXTRA_SLOTS);
        }
    }
}

#[cfg(all(feature = "arm", feature = "riscv"))]
#[cfg(test)]
mod tests {
    use super::{Letters, Remarks};
    use crate::family::arm::{self, Arm};
    use crate::plan::Model;

    #[test]
    fn on_arm_the_top_level_is_el2() {
        for (text, at_el2, missing) in [
            ("cycles", true, Letters::NONE),
            ("cycles:k", true, Letters::H),
            ("cycles:uk", true, Letters::H),
            ("cycles:h", true, Letters::NONE),
            ("cycles:u", true, Letters::NONE),
            ("cycles:h=0", true, Letters::U),
            ("cycles:uh", false, Letters::K),
            ("cycles:u=0", false, Letters::K),
            ("cycles:k", false, Letters::NONE),
        ] {
            for model in [arm::CORTEX_A53, arm::NEOVERSE_N2] {
                let label = model.plan(text).unwrap().events().next().unwrap();
                let remark = Remarks::new(&model, at_el2).on(&label);
                assert_eq!(remark.missing, missing, "{text}");
            }
        }
    }

    #[test]
    fn an_early_neoverse_n2_overcounts_two_events() {
        let text = "stall_slot:u,STALL_SLOT_FRONTEND,r3f,STALL_SLOT_BACKEND,cycles";
        // The N2's r0p2, r0p3 and r1p0, and the V2.
        for (midr, remarked) in [
            (0x410f_d492, 3),
            (0x410f_d493, 0),
            (0x411f_d490, 0),
            (0x410f_d4f0, 0),
        ] {
            let model = Model::<Arm>::from_id_register(midr).unwrap();
            let (plan, remarks) = (model.plan(text).unwrap(), Remarks::new(&model, false));
            let found = plan.events().map(|label| remarks.on(&label).slots);
            assert!(found.eq((0..5).map(|it| [it < remarked])), "{midr:#x}");
        }
    }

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
