//! The coprocessor 0 registers that identify a CPU and control its counters.

use bitfield_struct::bitfield;

use crate::hal::Register;
use crate::plan::modifiers::Letters;

const fn cp0(number: u8, select: u8) -> Register {
    Register::Cp0 { number, select }
}

pub const MVP_CONF0: Register = cp0(0, 2);
pub const TC_BIND: Register = cp0(2, 2);
pub const INT_CTL: Register = cp0(12, 1);
pub const PRID: Register = cp0(15, 0);
pub const CONFIG: Register = cp0(16, 0);
pub const CONFIG1: Register = cp0(16, 1);
pub const CONFIG3: Register = cp0(16, 3);
pub const CONFIG7: Register = cp0(16, 7);

pub const RM_CONTROL: Register = cp0(22, 0);
pub const RM7000_COUNT: Register = cp0(25, 0);
pub const RM9000_COUNTS: Register = Register::Cp0Wide {
    number: 25,
    select: 0,
};
pub const RM_INT_CONTROL: Register = Register::Cp0Control(20);

/// The selects of register 25 have room for this many pairs of a control and a count.
pub const MAX_PAIRS: usize = 4;

/// The number that the core has for a VPE's `counter`.
#[inline(always)]
pub const fn pair(counter: usize, upper_pairs: bool) -> usize {
    counter | if upper_pairs { 2 } else { 0 }
}

#[inline(always)]
const fn control_select(counter: usize) -> u8 {
    (counter % MAX_PAIRS * 2) as u8
}

/// A counter's control, on every layout but `Rm`.
#[inline(always)]
pub const fn control(counter: usize) -> Register {
    cp0(25, control_select(counter))
}

/// Its count.
#[inline(always)]
pub const fn count(counter: usize) -> Register {
    cp0(25, control_select(counter) | 1)
}

/// Its count, where the control has W set.
#[inline(always)]
pub const fn wide_count(counter: usize) -> Register {
    Register::Cp0Wide {
        number: 25,
        select: control_select(counter) | 1,
    }
}

/// The format of the control registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// MIPS32 and MIPS64: [`PerfCtl`].
    Mips,
    /// The R10000 and R12000: [`R10kControl`].
    R10k,
    /// The VR5432 and VR5500: [`VrControl`].
    Vr,
    /// The RM7000 and RM9000: [`RmControl`].
    Rm,
}

impl Layout {
    pub const fn into_bits(self) -> u8 {
        self as u8
    }

    pub const fn from_bits(bits: u8) -> Self {
        match bits {
            0 => Self::Mips,
            1 => Self::R10k,
            2 => Self::Vr,
            _ => Self::Rm,
        }
    }

    /// The control value with only an event and its modes, if the code fits.
    pub fn selector(self, counter: usize, code: u8, modes: Modes) -> Option<u32> {
        Some(match self {
            Self::Mips => {
                let control = PerfCtl::new().with_modes(modes);
                control.with_event(code.into()).into()
            }
            Self::R10k => {
                let control = R10kControl::new().with_modes(modes);
                control.with_event_checked(code).ok()?.into()
            }
            Self::Vr => {
                let control = VrControl::new().with_modes(modes);
                control.with_event_checked(code).ok()?.into()
            }
            Self::Rm => {
                let half = RmHalf::new()
                    .with_supervisor(modes.supervisor())
                    .with_kernel(modes.kernel())
                    .with_user(modes.user());
                RmControl::only(counter, half.with_event_checked(code).ok()?).into()
            }
        })
    }

    /// The event and modes that a control value gives `counter`.
    pub fn selected(self, counter: usize, control: u32) -> (u16, Modes) {
        match self {
            Self::Mips => (PerfCtl(control).event(), PerfCtl(control).modes()),
            Self::R10k => (
                R10kControl(control).event().into(),
                R10kControl(control).modes(),
            ),
            Self::Vr => (
                VrControl(control).event().into(),
                VrControl(control).modes(),
            ),
            Self::Rm => {
                let half = RmControl(control).half(counter);
                let modes = Modes::new()
                    .with_supervisor(half.supervisor())
                    .with_kernel(half.kernel())
                    .with_user(half.user());
                (half.event().into(), modes)
            }
        }
    }

    /// Whether a control value lets `counter` run. Only `Vr` and `Rm` have a bit for that.
    pub fn is_enabled(self, counter: usize, control: u32) -> bool {
        match self {
            Self::Mips | Self::R10k => true,
            Self::Vr => VrControl(control).count_enable(),
            Self::Rm => RmControl(control).half(counter).count_enable(),
        }
    }
}

/// The processor modes in which a counter counts. With none, it stands still.
#[bitfield(u8, conversion = false)]
#[derive(PartialEq, Eq)]
pub struct Modes {
    /// Status.EXL is set. The other three hold only while it is clear.
    pub exception: bool,
    pub kernel: bool,
    pub supervisor: bool,
    pub user: bool,
    #[bits(4)]
    __: u8,
}

impl From<Letters> for Modes {
    fn from(levels: Letters) -> Self {
        Self::new()
            .with_user(levels.contains(Letters::U))
            .with_kernel(levels.contains(Letters::K))
            .with_supervisor(levels.contains(Letters::S))
            .with_exception(levels.contains(Letters::E))
    }
}

impl Modes {
    pub const NONE: Self = Self::new();
    pub const ALL: Self = Self::new()
        .with_exception(true)
        .with_kernel(true)
        .with_supervisor(true)
        .with_user(true);

    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// Masked, so that the setters of the controls cannot fail.
    pub const fn into_bits(self) -> u8 {
        self.0 & Self::ALL.0
    }
}

/// The control of the MIPS32 and MIPS64 architectures.
#[bitfield(u32)]
pub struct PerfCtl {
    #[bits(4)]
    pub modes: Modes,
    pub interrupt_enable: bool,
    #[bits(10)]
    pub event: u16,
    __: bool,
    /// 34K: the VPE that is counted under `one_vpe`.
    #[bits(4)]
    pub vpe: u8,
    pub one_vpe: bool,
    pub one_tc: bool,
    pub tc: u8,
    /// W: the count has 64 bits.
    #[bits(1, access = RO)]
    pub wide: bool,
    /// M: another pair of registers follows.
    pub more: bool,
}

/// The control of the R12000. The R10000 lacks the event's top bit.
#[bitfield(u32)]
pub struct R10kControl {
    #[bits(4)]
    pub modes: Modes,
    pub interrupt_enable: bool,
    #[bits(5)]
    pub event: u8,
    #[bits(22)]
    __: u32,
}

/// The control of the VR5432 and VR5500.
#[bitfield(u32)]
pub struct VrControl {
    #[bits(4)]
    pub modes: Modes,
    pub interrupt_enable: bool,
    /// The count has wrapped to 0.
    pub pending: bool,
    #[bits(4)]
    pub event: u8,
    pub count_enable: bool,
    #[bits(21)]
    __: u32,
}

/// One counter's part of [`RmControl`]. The RM7000 lacks `supervisor` and `overflow`.
#[bitfield(u16)]
pub struct RmHalf {
    #[bits(5)]
    pub event: u8,
    #[bits(2)]
    __: u8,
    pub supervisor: bool,
    pub kernel: bool,
    pub user: bool,
    pub count_enable: bool,
    #[bits(4)]
    __: u8,
    pub overflow: bool,
}

/// The one control of the RM9000, and of the RM7000, which has no counter 1.
#[bitfield(u32)]
pub struct RmControl {
    #[bits(16)]
    pub counter0: RmHalf,
    #[bits(16)]
    pub counter1: RmHalf,
}

impl RmControl {
    #[inline(always)]
    pub const fn only(counter: usize, half: RmHalf) -> Self {
        match counter {
            0 => Self::new().with_counter0(half),
            _ => Self::new().with_counter1(half),
        }
    }

    #[inline(always)]
    pub const fn half(self, counter: usize) -> RmHalf {
        match counter {
            0 => self.counter0(),
            _ => self.counter1(),
        }
    }
}

/// The one count register of the RM9000.
#[bitfield(u64)]
pub struct Rm9000Counts {
    pub counter0: u32,
    pub counter1: u32,
}

/// The extended interrupt control of the RM7000 and RM9000.
#[bitfield(u32)]
pub struct RmIntControl {
    #[bits(13)]
    __: u16,
    /// IM13 lets the counters' interrupt through.
    pub counters: bool,
    #[bits(18)]
    __: u32,
}

#[bitfield(u32)]
pub struct Prid {
    pub revision: u8,
    /// The company, and below it the processor.
    pub implementation: u16,
    __: u8,
}

/// Config, as cores before MIPS32 lay it out. A cache has 4 KiB shifted left by its field.
#[bitfield(u32)]
pub struct LegacyConfig {
    #[bits(6)]
    __: u8,
    #[bits(3)]
    pub data_cache: u8,
    #[bits(3)]
    pub instruction_cache: u8,
    #[bits(20)]
    __: u32,
}

#[bitfield(u32)]
pub struct Config1 {
    #[bits(4)]
    __: u8,
    /// PC: there is at least one counter.
    pub counters: bool,
    #[bits(27)]
    __: u32,
}

/// Config3, which every core of Release 2 here has.
#[bitfield(u32)]
pub struct Config3 {
    #[bits(6)]
    __: u8,
    /// VEIC: an external controller takes every interrupt, the core's own included.
    pub external_controller: bool,
    #[bits(25)]
    __: u32,
}

/// The 34K's Config7.
#[bitfield(u32)]
pub struct Config7 {
    #[bits(19)]
    __: u32,
    /// PTC: each thread context has counters of its own.
    pub per_tc_counters: bool,
    #[bits(12)]
    __: u16,
}

#[bitfield(u32)]
pub struct MvpConf0 {
    #[bits(10)]
    __: u16,
    /// PVPE: the number of the core's last VPE.
    #[bits(4)]
    pub last_vpe: u8,
    #[bits(18)]
    __: u32,
}

#[bitfield(u32)]
pub struct TcBind {
    /// CurVPE: the VPE that runs this thread context.
    #[bits(4)]
    pub vpe: u8,
    #[bits(28)]
    __: u32,
}

#[bitfield(u32)]
pub struct IntCtl {
    #[bits(26)]
    __: u32,
    /// IPPCI.
    #[bits(3)]
    pub counter_line: u8,
    /// IPTI.
    #[bits(3)]
    pub timer_line: u8,
}
