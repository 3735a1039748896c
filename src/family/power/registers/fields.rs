//! Which fields each model's control registers have.

use super::{
    Mmcr0, Mmcr0Selectors, Mmcr1, Mmcr1Power8, Mmcr1Selectors, Mmcr2, Mmcr3, Mmcra, MmcraPower4,
    MmcraPower8, word,
};
use crate::family::power::model::Chip;
use crate::plan::fields::{Fields, fields};

pub fn fields_of(chip: Chip, word: usize) -> Option<Fields> {
    Some(match (word, chip) {
        (word::MMCR0, _) if chip.has_eight_pmcs() => fields! {
            Mmcr0: fc, fcs, fcp, fch, fcm1, fcm0, pmae, fcece, pmc1ce, pmcjce, pmao;
            Mmcr0Selectors: pmc1, pmc2;
        },
        (word::MMCR0, _) => fields! {
            Mmcr0: fc, fcs, fcp, fch, fcm1, fcm0, pmae, fcece, pmcc, pmc1ce, pmcjce, pmccext,
                c56run, pmao, fc14, fc56, fcwait;
        },
        (word::MMCR1, _) if chip.has_eight_pmcs() => fields! {
            Mmcr1Selectors: pmc3, pmc4, pmc5, pmc6, pmc7, pmc8;
        },
        (word::MMCR1, Chip::Power8) => fields! {
            Mmcr1: pmc1, pmc2, pmc3, pmc4, unit1, unit2, unit3, unit4, cache;
            Mmcr1Power8: combine1, combine2, combine3, combine4, fabric;
        },
        (word::MMCR1, Chip::Power9 | Chip::Power10) => fields! {
            Mmcr1: pmc1, pmc2, pmc3, pmc4, unit1, unit2, unit3, unit4, cache, radix,
                combine1, combine2, combine3, combine4;
        },
        (word::MMCR1, _) => fields!(Mmcr1: pmc1, pmc2, pmc3, pmc4),
        (word::MMCRA, Chip::Power4) => fields!(Mmcra: marking; MmcraPower4: pmc8_selector),
        (word::MMCRA, Chip::Power8) => fields! {
            Mmcra: marking, sample_mode, sample_eligibility, sdar_mode, threshold_select,
                threshold_control;
            MmcraPower8: threshold_compare;
        },
        (word::MMCRA, Chip::Power9 | Chip::Power10) => fields! {
            Mmcra: marking, sample_mode, sample_eligibility, sdar_mode, threshold_select,
                threshold_control, threshold_compare, bhrb_disable;
        },
        (word::MMCRA, _) => fields!(Mmcra: marking),
        (word::MMCR2, _) => fields! {
            Mmcr2: freeze1.user, freeze1.supervisor, freeze1.hypervisor, freeze1.waiting,
                freeze2.user, freeze2.supervisor, freeze2.hypervisor, freeze2.waiting,
                freeze3.user, freeze3.supervisor, freeze3.hypervisor, freeze3.waiting,
                freeze4.user, freeze4.supervisor, freeze4.hypervisor, freeze4.waiting,
                freeze5.user, freeze5.supervisor, freeze5.hypervisor, freeze5.waiting,
                freeze6.user, freeze6.supervisor, freeze6.hypervisor, freeze6.waiting, l2l3,
                freeze1.host_user, freeze2.host_user, freeze3.host_user, freeze4.host_user,
                freeze5.host_user, freeze6.host_user;
        },
        (word::MMCR3, _) => fields!(Mmcr3: pmc1, pmc2, pmc3, pmc4),
        _ => return None,
    })
}
