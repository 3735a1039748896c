//! The counters' line at the interrupt controller.

#![allow(unsafe_code)]

/// Offsets in a GIC's distributor, and in the second frame of a redistributor.
const ISENABLER: usize = 0x100;
const ICENABLER: usize = 0x180;
const ISPENDR: usize = 0x200;
const ITARGETSR: usize = 0x800;
const SGI_FRAME: usize = 0x1_0000;

/// Offsets among the Pi 3's local peripherals.
const PMU_ROUTING_SET: usize = 0x10;
const PMU_ROUTING_CLEAR: usize = 0x14;
const IRQ_SOURCE: usize = 0x60;
const PMU_SOURCE: u32 = 1 << 9;

const PI_CORES: usize = 4;
const PI4_FIRST_INTID: u32 = 48;

/// One CPU's overflow line, at the board's interrupt controller.
///
/// This type only switches the line on and off. The kernel starts the controller, gives the line a
/// group and a priority as it does its other lines, and acknowledges and ends each interrupt. The
/// line is a level, so end the interrupt after [`PerCpu::overflow`](crate::PerCpu::overflow) or
/// [`PerCpu::sample`](crate::PerCpu::sample).
///
/// ```
/// use barepmu::arm::InterruptLine;
///
/// # let mut registers = [0_u32; 1024];
/// # let distributor = registers.as_mut_ptr().cast();
/// // SAFETY: the kernel has mapped the distributor there.
/// let line = unsafe { InterruptLine::gic_v2(distributor, 23) }.expect("a private interrupt");
/// line.enable();
/// assert_eq!(line.intid(), Some(23));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct InterruptLine {
    base: *mut u8,
    wiring: Wiring,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Wiring {
    Private { intid: u32 },
    Pi3 { core: u8 },
    Pi4 { core: u8 },
}

// SAFETY: each call is a few single accesses to a device, which any CPU may make at any time.
unsafe impl Send for InterruptLine {}
// SAFETY: as above.
unsafe impl Sync for InterruptLine {}

#[cfg(feature = "defmt")]
impl defmt::Format for InterruptLine {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(
            f,
            "InterruptLine({} at {=u64:#x})",
            self.wiring,
            self.base.addr() as u64
        );
    }
}

impl InterruptLine {
    /// A private interrupt of a GICv2. Its registers are banked, so each call acts on the line of
    /// the CPU that makes it.
    ///
    /// `intid` is 23 on most boards: 16 more than the PPI in the device tree's `pmu` node. The
    /// result is `None` unless `intid` is from 16 to 31.
    ///
    /// # Safety
    ///
    /// The distributor's 4 KiB must be mapped at `distributor` whenever the line is used.
    #[must_use]
    pub const unsafe fn gic_v2(distributor: *mut u8, intid: u32) -> Option<Self> {
        Self::private(distributor, intid)
    }

    /// A private interrupt of a GICv3 or GICv4, for the CPU that has this redistributor. `intid` is
    /// as for [`gic_v2`](Self::gic_v2).
    ///
    /// # Safety
    ///
    /// The redistributor's first 128 KiB must be mapped at `redistributor` whenever the line is used.
    #[must_use]
    pub const unsafe fn gic_v3(redistributor: *mut u8, intid: u32) -> Option<Self> {
        Self::private(redistributor.wrapping_add(SGI_FRAME), intid)
    }

    /// The line of a Raspberry Pi 3's `core`, as an IRQ. The result is `None` unless `core` is from
    /// 0 to 3. The board has no GIC, so a handler asks [`is_pending`](Self::is_pending).
    ///
    /// # Safety
    ///
    /// The 256 bytes from physical address `0x4000_0000` must be mapped at `local_peripherals`
    /// whenever the line is used.
    #[must_use]
    pub const unsafe fn pi3(local_peripherals: *mut u8, core: usize) -> Option<Self> {
        let wiring = Wiring::Pi3 { core: core as u8 };
        Self::checked(core < PI_CORES, local_peripherals, wiring)
    }

    /// The line of a Raspberry Pi 4's or 5's `core`: INTID 48 + `core`, a shared interrupt, which
    /// [`enable`](Self::enable) also aims at that core. The result is `None` unless `core` is from
    /// 0 to 3.
    ///
    /// QEMU's `raspi4b` is wired otherwise, and takes [`gic_v2`](Self::gic_v2) with 23.
    ///
    /// # Safety
    ///
    /// The distributor's 4 KiB must be mapped at `distributor` whenever the line is used. Its
    /// physical address is `0xff84_1000` on the Pi 4, and `0x10_7fff_9000` on the Pi 5.
    #[must_use]
    pub const unsafe fn pi4_or_5(distributor: *mut u8, core: usize) -> Option<Self> {
        let wiring = Wiring::Pi4 { core: core as u8 };
        Self::checked(core < PI_CORES, distributor, wiring)
    }

    const fn private(base: *mut u8, intid: u32) -> Option<Self> {
        Self::checked(matches!(intid, 16..32), base, Wiring::Private { intid })
    }

    const fn checked(exists: bool, base: *mut u8, wiring: Wiring) -> Option<Self> {
        if exists {
            Some(Self { base, wiring })
        } else {
            None
        }
    }

    /// The number that the GIC gives a handler for this line. The Pi 3 has none.
    #[must_use]
    pub const fn intid(&self) -> Option<u32> {
        match self.wiring {
            Wiring::Private { intid } => Some(intid),
            Wiring::Pi3 { .. } => None,
            Wiring::Pi4 { core } => Some(PI4_FIRST_INTID + core as u32),
        }
    }

    /// Lets the line interrupt its CPU.
    pub fn enable(&self) {
        if let Wiring::Pi4 { core } = self.wiring {
            let target = ITARGETSR + PI4_FIRST_INTID as usize + usize::from(core);
            // SAFETY: the constructor's promise. A GIC takes single bytes in these registers.
            unsafe { self.base.add(target).write_volatile(1 << (core % 8)) };
        }
        self.write_bit(ISENABLER, PMU_ROUTING_SET);
    }

    /// Undoes [`enable`](Self::enable). An interrupt that is already on its way may still arrive.
    pub fn disable(&self) {
        self.write_bit(ICENABLER, PMU_ROUTING_CLEAR);
    }

    /// Whether the controller has an interrupt from this line waiting.
    #[must_use]
    pub fn is_pending(&self) -> bool {
        let (offset, bit) = match self.wiring {
            Wiring::Pi3 { core } => (IRQ_SOURCE + 4 * usize::from(core), PMU_SOURCE),
            _ => self.in_gic(ISPENDR),
        };
        // SAFETY: the constructor's promise.
        unsafe { self.base.add(offset).cast::<u32>().read_volatile() & bit != 0 }
    }

    /// Writes the line's bit to one of two registers, in which zeros change nothing.
    fn write_bit(&self, gic: usize, pi3: usize) {
        let (offset, bit) = match self.wiring {
            Wiring::Pi3 { core } => (pi3, 1 << (core % 8)),
            _ => self.in_gic(gic),
        };
        // SAFETY: the constructor's promise.
        unsafe { self.base.add(offset).cast::<u32>().write_volatile(bit) };
    }

    /// The line's word and bit, in a bank that has one bit for each INTID.
    fn in_gic(&self, bank: usize) -> (usize, u32) {
        let intid = self.intid().unwrap_or(0);
        (bank + 4 * (intid / 32) as usize, 1 << (intid % 32))
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::vec::Vec;

    use super::InterruptLine;

    type Make = unsafe fn(*mut u8) -> Option<InterruptLine>;

    /// Gives `call` a line over plain memory that starts with `words`, and gives the words that
    /// end up set, by their offsets.
    fn after(make: Make, words: &[(usize, u32)], call: fn(&InterruptLine)) -> Vec<(usize, u32)> {
        let mut memory = std::vec![0_u32; 0x8000];
        for &(offset, word) in words {
            memory[offset / 4] = word;
        }
        // SAFETY: the memory is as large as any controller's registers.
        call(&unsafe { make(memory.as_mut_ptr().cast()) }.unwrap());
        let words = (0..).step_by(4).zip(memory);
        words.filter(|&(_, word)| word != 0).collect()
    }

    fn check(make: Make, on: &[(usize, u32)], off: (usize, u32), (source, bit): (usize, u32)) {
        assert_eq!(after(make, &[], InterruptLine::enable), on);
        assert_eq!(after(make, &[], InterruptLine::disable), [off]);
        after(make, &[(source, bit)], |line| assert!(line.is_pending()));
        after(make, &[(source, !bit)], |line| assert!(!line.is_pending()));
    }

    #[test]
    fn each_controller_gets_its_own_writes() {
        const BIT: u32 = 0x80_0000;
        // SAFETY: `after` gives memory.
        let [v2, v3, pi3, pi4]: [Make; 4] = unsafe {
            [
                |base| InterruptLine::gic_v2(base, 23),
                |base| InterruptLine::gic_v3(base, 23),
                |base| InterruptLine::pi3(base, 2),
                |base| InterruptLine::pi4_or_5(base, 3),
            ]
        };
        check(v2, &[(0x100, BIT)], (0x180, BIT), (0x200, BIT));
        check(v3, &[(0x10100, BIT)], (0x10180, BIT), (0x10200, BIT));
        check(pi3, &[(0x10, 4)], (0x14, 4), (0x68, 0x200));
        let on = [(0x104, 0x8_0000), (0x830, u32::from_ne_bytes([0, 0, 0, 8]))];
        check(pi4, &on, (0x184, 0x8_0000), (0x204, 0x8_0000));

        after(v3, &[], |line| assert_eq!(line.intid(), Some(23)));
        after(pi3, &[], |line| assert_eq!(line.intid(), None));
        after(pi4, &[], |line| assert_eq!(line.intid(), Some(51)));
    }

    #[test]
    fn a_line_that_does_not_exist_is_refused() {
        let base = core::ptr::null_mut();
        // SAFETY: none is used.
        let lines = unsafe {
            [
                InterruptLine::gic_v2(base, 7),
                InterruptLine::gic_v3(base, 32),
                InterruptLine::pi3(base, 4),
                InterruptLine::pi4_or_5(base, 256),
            ]
        };
        assert!(lines.iter().all(Option::is_none));
    }
}
