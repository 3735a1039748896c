//! Reaching the PMCs by their numbers, and letting them interrupt.

use super::{Monitor, RANGE};
use crate::family::power::model::{Chip, PMC56};
use crate::family::power::registers::{Mmcr0, PMC_OVERFLOW, pmc};
use crate::hal::{CounterSet, Fault, Port, Registers};

/// The one counter whose alerts can be enabled without the others'.
const PMC1: CounterSet = CounterSet::only(0);

/// Calls `$port.$access` on a counter's PMC. Each arm's SPR is a constant, so that no register
/// number is worked out at run time. A `match` would take up to four branches, and this three.
macro_rules! on_pmc {
    ($counter:expr, $port:ident.$access:ident($($value:expr)?)) => {{
        let counter = $counter as u32;
        if counter < 4 {
            if counter < 2 {
                if counter < 1 { $port.$access(pmc(0) $(, $value)?) }
                else { $port.$access(pmc(1) $(, $value)?) }
            } else if counter < 3 { $port.$access(pmc(2) $(, $value)?) }
            else { $port.$access(pmc(3) $(, $value)?) }
        } else if counter < 6 {
            if counter < 5 { $port.$access(pmc(4) $(, $value)?) }
            else { $port.$access(pmc(5) $(, $value)?) }
        } else if counter < 7 { $port.$access(pmc(6) $(, $value)?) }
        else { $port.$access(pmc(7) $(, $value)?) }
    }};
}

/// Repeats `$body` for each PMC listed. A loop would have to find each one's instruction.
macro_rules! each_pmc {
    ($counter:ident in [$($number:literal),+] => $body:expr) => {$({
        let $counter: usize = $number;
        $body
    })+};
}

#[inline(always)]
pub(super) fn read<R: Registers>(port: &Port<R>, counter: usize) -> Result<u64, Fault> {
    on_pmc!(counter, port.read())
}

#[inline(always)]
pub(super) fn write<R: Registers>(port: &Port<R>, counter: usize, value: u64) -> Result<(), Fault> {
    on_pmc!(counter, port.write(value & RANGE.mask))
}

#[inline(always)]
pub(super) fn zero<R: Registers>(port: &Port<R>, counters: CounterSet) -> Result<(), Fault> {
    each_pmc!(counter in [1, 2, 3, 4, 5, 6, 7] => if counters.contains(counter) {
        port.write(pmc(counter), 0)?;
    });
    Ok(())
}

impl Monitor {
    /// Lets the counters `armed` interrupt. Gives the bits that MMCR0 needs for that.
    #[inline(always)]
    pub(super) fn arm<R: Registers>(
        &self,
        port: &Port<R>,
        armed: CounterSet,
        fc56: bool,
    ) -> Result<Mmcr0, Fault> {
        let others = !(armed - PMC1).is_empty();
        if others {
            // One bit enables the alerts of every PMC but the first, used or not.
            let unused = self.obedient.get() - PMC1 - armed;
            zero(port, unused)?;
            if !fc56 && self.since(Chip::Power5) {
                self.strays.set(unused & PMC56);
            }
        }
        let enables = const { Mmcr0::new().with_pmae(true) };
        Ok(enables.with_pmc1ce(armed.contains(0)).with_pmcjce(others))
    }

    /// The PMCs whose top bit is set, or would be after `slack` more events. Like Linux, it reads
    /// them all, which is quicker than finding out which are in use.
    #[inline(always)]
    pub(super) fn negative<R: Registers>(
        &self,
        port: &Port<R>,
        slack: u64,
    ) -> Result<CounterSet, Fault> {
        let mut found = 0;
        each_pmc!(counter in [0, 1, 2, 3, 4, 5, 6, 7] => if counter < 6 || !self.since(Chip::Power5) {
            let value = port.read(pmc(counter))? & RANGE.mask;
            found |= u32::from(value + slack >= PMC_OVERFLOW) << counter;
        });
        Ok(CounterSet(found))
    }
}
