//! Firmware that serves the SBI's base and PMU extensions, with the habits of each implementation.

use super::chip::{Firmware, Overflow};
use super::{FIXED, INHIBITS, OF, RiscvPmu};

pub const BASE: u32 = 0x10;
const PMU: u32 = 0x50_4d55;

const NOT_SUPPORTED: i64 = -2;
const BAD_PARAMETER: i64 = -3;
const ALREADY_STARTED: i64 = -7;
const ALREADY_STOPPED: i64 = -8;

const SOFT_COUNTERS: usize = 16;

type Outcome = Result<u64, i64>;

/// A counter that the firmware keeps in memory.
#[derive(Clone, Copy)]
struct Soft {
    event: Option<u64>,
    running: bool,
    value: u64,
}

#[derive(Clone)]
pub struct State {
    /// The hardware counters that have been given out.
    taken: u32,
    /// Those that the kernel has asked for. KVM lets it read no others.
    pub asked: u32,
    soft: [Soft; SOFT_COUNTERS],
}

impl State {
    pub const NEW: Self = Self {
        taken: FIXED,
        asked: 0,
        soft: [Soft {
            event: None,
            running: false,
            value: 0,
        }; SOFT_COUNTERS],
    };

    pub fn count(&mut self, code: u64, count: u64) {
        for soft in self
            .soft
            .iter_mut()
            .filter(|it| it.running && it.event == Some(code))
        {
            soft.value = soft.value.wrapping_add(count);
        }
    }
}

#[derive(Clone, Copy)]
enum Target {
    Hard(usize),
    Soft(usize),
}

impl RiscvPmu {
    /// What each index stands for, in order. OpenSBI's have gaps where the counters do.
    fn targets(&self, firmware: Firmware) -> impl Iterator<Item = Option<Target>> + use<> {
        let present = self.present();
        let numbers = 0..(u32::BITS - present.leading_zeros()) as usize;
        let hard = numbers.map(move |it| (present >> it & 1 != 0).then_some(Target::Hard(it)));
        hard.filter(move |it| it.is_some() || firmware != Firmware::RustSbi)
            .chain((0..SOFT_COUNTERS).map(|it| Some(Target::Soft(it))))
    }

    fn members(
        &self,
        firmware: Firmware,
        mask: u64,
    ) -> impl Iterator<Item = (u64, Target)> + use<> {
        let indexed = (0..u64::from(u64::BITS)).zip(self.targets(firmware));
        indexed.filter_map(move |(index, target)| {
            Some((index, target.filter(|_| mask >> index & 1 != 0)?))
        })
    }

    pub(super) fn serve(
        &mut self,
        firmware: Firmware,
        extension: u32,
        function: u8,
        arguments: &[u64],
    ) -> (i64, u64) {
        let has_pmu = firmware != Firmware::WithoutPmu;
        let outcome = match (extension, function, arguments) {
            (BASE, 1, _) => Ok(match firmware {
                Firmware::Kvm => 3,
                Firmware::RustSbi => 4,
                _ => 1,
            }),
            (BASE, 3, &[asked]) => Ok((has_pmu && asked == PMU.into()).into()),
            (BASE, 4..=6, _) => Ok(self.chip.ids[usize::from(function - 4)]),
            (PMU, ..) if has_pmu => self.serve_pmu(firmware, function, arguments),
            _ => Err(NOT_SUPPORTED),
        };
        outcome.map_or_else(|error| (error, 0), |value| (0, value))
    }

    /// A set with any base but 0 is refused, since some firmware mishandles it.
    fn serve_pmu(&mut self, firmware: Firmware, function: u8, arguments: &[u64]) -> Outcome {
        let target = |index| {
            self.targets(firmware)
                .nth(index as usize)
                .flatten()
                .ok_or(BAD_PARAMETER)
        };
        match (function, arguments) {
            (0, _) => Ok(self.targets(firmware).count() as u64),
            (1, &[index]) => Ok(match target(index)? {
                Target::Hard(counter @ (0 | 2)) => 63 << 12 | 0xc00 | counter as u64,
                Target::Hard(counter) => {
                    u64::from(self.chip.width - 1) << 12 | 0xc00 | counter as u64
                }
                Target::Soft(_) => 1 << 63 | 63 << 12,
            }),
            // Without matching, the first of the set is taken as it is.
            (2, &[0, mask, 1, _, _]) => match self.members(firmware, mask).next() {
                Some((index, Target::Hard(it))) if self.firmware.taken >> it & 1 != 0 => Ok(index),
                _ => Err(BAD_PARAMETER),
            },
            (2, &[0, mask, flags, event, data]) => {
                self.configure(firmware, mask, flags, event, data)
            }
            (3, &[0, mask, flags, value]) => self.each(firmware, mask, |pmu, it| {
                pmu.start(it, (flags & 1 != 0).then_some(value))
            }),
            (4, &[0, mask, flags]) => {
                self.each(firmware, mask, |pmu, it| pmu.stop(it, flags & 1 != 0))
            }
            (5, &[index]) => match target(index)? {
                Target::Soft(soft) => Ok(self.firmware.soft[soft].value),
                Target::Hard(_) => Err(BAD_PARAMETER),
            },
            _ => Err(BAD_PARAMETER),
        }
    }

    /// OpenSBI reports only the last counter's error, and RustSBI quits at the first.
    fn each(
        &mut self,
        firmware: Firmware,
        mask: u64,
        step: impl Fn(&mut Self, Target) -> Outcome,
    ) -> Outcome {
        let mut outcome = Err(BAD_PARAMETER);
        for (_, target) in self.members(firmware, mask) {
            outcome = step(self, target);
            if outcome.is_err() && firmware == Firmware::RustSbi {
                break;
            }
        }
        outcome
    }

    fn configure(
        &mut self,
        firmware: Firmware,
        mask: u64,
        flags: u64,
        event: u64,
        data: u64,
    ) -> Outcome {
        if event >> 16 == 15 {
            let (index, soft) = (self.members(firmware, mask))
                .find_map(|(index, target)| match target {
                    Target::Soft(soft) if self.firmware.soft[soft].event.is_none() => {
                        Some((index, soft))
                    }
                    _ => None,
                })
                .ok_or(NOT_SUPPORTED)?;
            self.firmware.soft[soft].event = Some(event);
            return Ok(index);
        }
        // Only QEMU's device tree maps the cache events, and it has no raw codes.
        let (fixed, code) = match event {
            1 => (Some(0), self.chip.codes[0]),
            2 => (Some(2), self.chip.codes[1]),
            0x2_0000 if !self.chip.emulated => (None, data),
            0x1_0019 | 0x1_001b | 0x1_0021 if self.chip.emulated => (None, event),
            _ => return Err(NOT_SUPPORTED),
        };
        let prefers_fixed = firmware == Firmware::Kvm || self.chip.overflow != Overflow::Sscofpmf;
        let hard = |mask| {
            self.members(firmware, mask)
                .filter_map(|(index, target)| match target {
                    Target::Hard(counter) => Some((index, counter)),
                    Target::Soft(_) => None,
                })
        };
        let free =
            hard(mask).find(|&(_, it)| code != 0 && self.firmware.taken >> it & 1 == 0 && it > 2);
        let fixed =
            hard(u64::MAX).find(|&(_, it)| Some(it) == fixed && firmware != Firmware::RustSbi);
        let (index, counter) = if prefers_fixed {
            fixed.or(free)
        } else {
            free.or(fixed)
        }
        .ok_or(NOT_SUPPORTED)?;

        let mut inhibits = if firmware == Firmware::RustSbi {
            0
        } else {
            flags >> 3 << 58
        };
        if self.chip.overflow == Overflow::Andes {
            for (mask, bit) in self.masks.iter_mut().zip(INHIBITS) {
                *mask = *mask & !(1 << counter) | u32::from(inhibits & bit != 0) << counter;
            }
            inhibits = 0;
        }
        if counter > 2 {
            self.set_event(counter, OF | INHIBITS[0] | inhibits | code);
        } else if self.chip.delegation || firmware == Firmware::Kvm {
            self.set_event(counter, inhibits);
        }
        self.firmware.taken |= 1 << counter;
        self.firmware.asked |= 1 << counter;
        Ok(index)
    }

    fn start(&mut self, target: Target, value: Option<u64>) -> Outcome {
        match target {
            Target::Soft(soft) => {
                let soft = &mut self.firmware.soft[soft];
                soft.event.ok_or(BAD_PARAMETER)?;
                if core::mem::replace(&mut soft.running, true) {
                    return Err(ALREADY_STARTED);
                }
                soft.value = value.unwrap_or(soft.value);
            }
            Target::Hard(counter) => {
                let bit = 1 << counter;
                if self.firmware.taken & bit == 0 {
                    return Err(BAD_PARAMETER);
                }
                if self.chip.inhibit && self.inhibited & bit == 0 {
                    return Err(ALREADY_STARTED);
                }
                // The status is cleared only while no interrupt is pending.
                if self.mip() == 0 {
                    self.events[counter] &= !OF;
                    self.vendor_status &= !bit;
                }
                self.vendor_enable |= bit;
                value.inspect(|&value| self.counts[counter].set(value));
                self.inhibited &= !bit;
            }
        }
        Ok(0)
    }

    /// Releasing a stopped counter works, and is an error all the same.
    fn stop(&mut self, target: Target, release: bool) -> Outcome {
        // RustSBI gives up on a stopped counter of its own before it has released it.
        let stuck = self.chip.firmware == Some(Firmware::RustSbi);
        let was_running = match target {
            Target::Soft(soft) => {
                let soft = &mut self.firmware.soft[soft];
                soft.event = soft.event.filter(|_| !release || stuck && !soft.running);
                core::mem::replace(&mut soft.running, false)
            }
            Target::Hard(counter) => {
                let (bit, before) = (1 << counter, self.inhibited);
                self.vendor_enable &= !bit;
                if self.chip.inhibit {
                    self.inhibited |= bit;
                }
                if release {
                    self.firmware.taken &= !bit;
                    self.events[counter] = 0;
                }
                before & bit == 0
            }
        };
        if was_running {
            Ok(0)
        } else {
            Err(ALREADY_STOPPED)
        }
    }
}
