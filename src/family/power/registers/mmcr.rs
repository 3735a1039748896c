//! The monitor mode control registers.
//!
//! Accessors that take a `counter` number PMC1 as 0. They cut a value to its field, and ignore
//! a counter that has no such field.

use bitfield_struct::bitfield;

use crate::hal::low;

/// Defines a setter that picks one of several like fields by counter.
macro_rules! per_counter {
    ($(#[$doc:meta])* $name:ident($value:ty): $($counter:literal => $with:ident),+) => {
        $(#[$doc])*
        #[inline]
        #[must_use]
        pub const fn $name(self, counter: usize, value: $value) -> Self {
            match counter {
                $($counter => self.$with(value),)+
                _ => self,
            }
        }
    };
}

/// Defines the getter of the selector fields.
macro_rules! selectors {
    ($($counter:literal => $field:ident),+) => {
        pub const fn selector(self, counter: usize) -> Option<u8> {
            match counter {
                $($counter => Some(self.$field()),)+
                _ => None,
            }
        }
    };
}

/// Defines the getter of another such field, which is 0 where a counter has none.
macro_rules! of_counter {
    ($name:ident -> $value:ty: $($counter:literal => $field:ident),+) => {
        pub fn $name(self, counter: usize) -> $value {
            match counter {
                $($counter => self.$field(),)+
                _ => Default::default(),
            }
        }
    };
}

/// Monitor mode control register 0, as the six-counter models have it.
///
/// Bits 12:8 and 5:1 are selectors on the others: see [`Mmcr0Selectors`].
#[bitfield(u64)]
#[derive(PartialEq, Eq)]
pub struct Mmcr0 {
    /// Freeze in hypervisor state.
    pub fch: bool,
    /// Freeze while the run latch is clear.
    pub fcwait: bool,
    #[bits(2)]
    __: u8,
    /// Freeze PMC5 and PMC6.
    pub fc56: bool,
    /// Freeze PMC1 to PMC4.
    pub fc14: bool,
    __: bool,
    /// An alert has occurred: the interrupt is pending.
    #[inline]
    pub pmao: bool,
    /// From POWER8: PMC5 and PMC6 count whatever the run latch says.
    pub c56run: bool,
    /// Power10: while `pmcc` is 0, user mode cannot even read the registers.
    #[inline]
    pub pmccext: bool,
    #[bits(4)]
    __: u8,
    /// An overflow of any PMC but the first is an alert.
    #[inline]
    pub pmcjce: bool,
    /// An overflow of PMC1 is an alert.
    #[inline]
    pub pmc1ce: bool,
    #[bits(2)]
    __: u8,
    /// From POWER8: user mode's access. 0 lets it read, and 1 makes every access trap.
    #[bits(2, into = low::u8::<2>)]
    #[inline]
    pub pmcc: u8,
    #[bits(5)]
    __: u8,
    /// An alert freezes the counters.
    pub fcece: bool,
    /// Alerts are enabled. An alert clears this.
    #[inline]
    pub pmae: bool,
    /// Freeze while MSR\[PMM\] is clear.
    pub fcm0: bool,
    /// Freeze while it is set.
    pub fcm1: bool,
    /// Freeze in user state.
    pub fcp: bool,
    /// Freeze in supervisor state.
    pub fcs: bool,
    /// Freeze.
    #[inline]
    pub fc: bool,
    __: u32,
}

/// MMCR0 of the eight-counter models.
#[bitfield(u64)]
pub struct Mmcr0Selectors {
    __: bool,
    #[bits(5, into = low::u8::<5>)]
    pub pmc2: u8,
    #[bits(2)]
    __: u8,
    #[bits(5, into = low::u8::<5>)]
    pub pmc1: u8,
    #[bits(51)]
    __: u64,
}

impl Mmcr0Selectors {
    selectors!(0 => pmc1, 1 => pmc2);
    per_counter!(with_selector(u8): 0 => with_pmc1, 1 => with_pmc2);
}

/// MMCR1 of the eight-counter models. The other bits steer the event buses.
#[bitfield(u64)]
pub struct Mmcr1Selectors {
    #[bits(2)]
    __: u8,
    #[bits(5, into = low::u8::<5>)]
    pub pmc8: u8,
    #[bits(5, into = low::u8::<5>)]
    pub pmc7: u8,
    #[bits(5, into = low::u8::<5>)]
    #[inline]
    pub pmc6: u8,
    #[bits(5, into = low::u8::<5>)]
    pub pmc5: u8,
    #[bits(5, into = low::u8::<5>)]
    pub pmc4: u8,
    #[bits(5, into = low::u8::<5>)]
    pub pmc3: u8,
    __: u32,
}

impl Mmcr1Selectors {
    selectors!(2 => pmc3, 3 => pmc4, 4 => pmc5, 5 => pmc6, 6 => pmc7, 7 => pmc8);
    per_counter!(with_selector(u8):
        2 => with_pmc3, 3 => with_pmc4, 4 => with_pmc5,
        5 => with_pmc6, 6 => with_pmc7, 7 => with_pmc8);
}

/// Monitor mode control register 1, as POWER9 and Power10 have it.
///
/// The selectors are the same on all six-counter models; the units and `cache` on POWER8.
#[bitfield(u64)]
pub struct Mmcr1 {
    pub pmc4: u8,
    pub pmc3: u8,
    pub pmc2: u8,
    pub pmc1: u8,
    #[bits(2, into = low::u8::<2>)]
    pub combine4: u8,
    #[bits(2, into = low::u8::<2>)]
    pub combine3: u8,
    #[bits(2, into = low::u8::<2>)]
    pub combine2: u8,
    #[bits(2, into = low::u8::<2>)]
    pub combine1: u8,
    #[bits(5)]
    __: u8,
    /// Power10: the scope of the radix translation events.
    pub radix: bool,
    /// The qualifier of the L1 reload events.
    #[bits(2, into = low::u8::<2>)]
    pub cache: u8,
    #[bits(4, into = low::u8::<4>)]
    pub unit4: u8,
    #[bits(4, into = low::u8::<4>)]
    pub unit3: u8,
    #[bits(4, into = low::u8::<4>)]
    pub unit2: u8,
    #[bits(4, into = low::u8::<4>)]
    pub unit1: u8,
}

impl Mmcr1 {
    selectors!(0 => pmc1, 1 => pmc2, 2 => pmc3, 3 => pmc4);
    of_counter!(combine -> u8: 0 => combine1, 1 => combine2, 2 => combine3, 3 => combine4);
    of_counter!(unit -> u8: 0 => unit1, 1 => unit2, 2 => unit3, 3 => unit4);
    per_counter!(with_selector(u8):
        0 => with_pmc1, 1 => with_pmc2, 2 => with_pmc3, 3 => with_pmc4);
    per_counter!(with_combine(u8):
        0 => with_combine1, 1 => with_combine2, 2 => with_combine3, 3 => with_combine4);
    per_counter!(with_unit(u8):
        0 => with_unit1, 1 => with_unit2, 2 => with_unit3, 3 => with_unit4);
}

/// The fields in which POWER8's MMCR1 differs from [`Mmcr1`].
#[bitfield(u64)]
pub struct Mmcr1Power8 {
    __: u32,
    pub combine4: bool,
    pub combine3: bool,
    pub combine2: bool,
    pub combine1: bool,
    /// What the fabric events match.
    pub fabric: u8,
    #[bits(20)]
    __: u32,
}

impl Mmcr1Power8 {
    of_counter!(combine -> bool: 0 => combine1, 1 => combine2, 2 => combine3, 3 => combine4);
    per_counter!(with_combine(bool):
        0 => with_combine1, 1 => with_combine2, 2 => with_combine3, 3 => with_combine4);
}

/// The states in which [`Mmcr2`] freezes one PMC.
#[bitfield(u16)]
#[derive(PartialEq, Eq)]
pub struct Freeze {
    #[bits(2)]
    __: u8,
    pub hypervisor: bool,
    /// While the run latch is clear.
    pub waiting: bool,
    /// While MSR\[PMM\] is clear.
    pub unmarked: bool,
    /// While it is set.
    pub marked: bool,
    /// FCnP1: user state with MSR\[HV\] set, as under a kernel that is the hypervisor.
    pub host_user: bool,
    /// FCnP0: user state with MSR\[HV\] clear.
    pub user: bool,
    pub supervisor: bool,
    #[bits(7)]
    __: u8,
}

impl Freeze {
    const fn field(self) -> u16 {
        self.into_bits() & 0x1ff
    }
}

/// Monitor mode control register 2, from POWER8.
#[bitfield(u64)]
pub struct Mmcr2 {
    #[bits(3)]
    __: u8,
    /// Power10: which L2 and L3 events unit 6 offers.
    #[bits(5, into = low::u8::<5>)]
    pub l2l3: u8,
    #[bits(2)]
    __: u8,
    #[bits(9, into = Freeze::field)]
    pub freeze6: Freeze,
    #[bits(9, into = Freeze::field)]
    pub freeze5: Freeze,
    #[bits(9, into = Freeze::field)]
    pub freeze4: Freeze,
    #[bits(9, into = Freeze::field)]
    pub freeze3: Freeze,
    #[bits(9, into = Freeze::field)]
    pub freeze2: Freeze,
    #[bits(9, into = Freeze::field)]
    pub freeze1: Freeze,
}

impl Mmcr2 {
    /// Each PMC's [`Freeze::user`].
    pub const USER_FREEZES: u64 = 0x4020_1008_0402_0000;

    /// Freezes the hypervisor's own user mode wherever a guest's is frozen.
    #[inline(always)]
    #[must_use]
    pub const fn with_host_user_freezes(self) -> Self {
        Self(self.0 | (self.0 & Self::USER_FREEZES) >> 1)
    }

    of_counter!(freeze -> Freeze:
        0 => freeze1, 1 => freeze2, 2 => freeze3, 3 => freeze4, 4 => freeze5, 5 => freeze6);
    per_counter!(with_freeze(Freeze):
        0 => with_freeze1, 1 => with_freeze2, 2 => with_freeze3,
        3 => with_freeze4, 4 => with_freeze5, 5 => with_freeze6);
}

/// Monitor mode control register 3 of Power10: which data sources each PMC counts.
#[bitfield(u64)]
pub struct Mmcr3 {
    #[bits(4)]
    __: u8,
    #[bits(15, into = low::u16::<15>)]
    pub pmc4: u16,
    #[bits(15, into = low::u16::<15>)]
    pub pmc3: u16,
    #[bits(15, into = low::u16::<15>)]
    pub pmc2: u16,
    #[bits(15, into = low::u16::<15>)]
    pub pmc1: u16,
}

impl Mmcr3 {
    of_counter!(source -> u16: 0 => pmc1, 1 => pmc2, 2 => pmc3, 3 => pmc4);
    per_counter!(with_source(u16):
        0 => with_pmc1, 1 => with_pmc2, 2 => with_pmc3, 3 => with_pmc4);
}

/// Monitor mode control register A, as POWER9 and Power10 have it. `marking` is on all models.
#[bitfield(u64)]
pub struct Mmcra {
    /// Instructions are marked, for the `PM_MRK_*` events and for SIAR.
    #[inline]
    pub marking: bool,
    #[bits(2, into = low::u8::<2>)]
    pub sample_mode: u8,
    /// POWER9: setting and then clearing it restarts a monitor that lost its state in `stop`.
    #[inline]
    pub restart: bool,
    #[bits(3, into = low::u8::<3>)]
    pub sample_eligibility: u8,
    __: bool,
    pub threshold_control: u8,
    #[bits(3, into = low::u8::<3>)]
    pub threshold_select: u8,
    #[bits(18)]
    __: u32,
    /// Power10: branch history is off.
    #[inline]
    pub bhrb_disable: bool,
    #[bits(4)]
    __: u8,
    /// What updates SDAR while marking is off.
    #[bits(2, into = low::u8::<2>)]
    pub sdar_mode: u8,
    __: bool,
    /// POWER9 only.
    #[bits(10, into = low::u16::<10>)]
    pub threshold_compare: u16,
    #[bits(9)]
    __: u16,
}

/// The field in which POWER8's MMCRA differs from [`Mmcra`].
#[bitfield(u64)]
pub struct MmcraPower8 {
    __: u32,
    #[bits(10, into = low::u16::<10>)]
    pub threshold_compare: u16,
    #[bits(22)]
    __: u32,
}

/// MMCRA of POWER4.
#[bitfield(u64)]
pub struct MmcraPower4 {
    #[bits(17)]
    __: u32,
    /// A copy of the lowest bit of PMC8's selector.
    pub pmc8_selector: bool,
    #[bits(46)]
    __: u64,
}
