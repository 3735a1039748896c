//! Serving the SBI's PMU calls, and the instructions that read counters.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::events::Event;
use super::{FIRMWARE, GuestCounters, NO_PAGE, counters};
use crate::family::Family;
use crate::family::riscv::driver::{csr, sbi};
use crate::family::riscv::features::{CYCLE, FIXED, Features, INSTRET};
use crate::family::riscv::select::Inhibits;
use crate::guest::emulation::Emulation;
use crate::guest::{Answer, Mode, Untrusted, VirtualPmu};
use crate::hal::{CounterSet, Identity, Register};

const SNAPSHOT_PAGE: u8 = 7;

const NOT_SUPPORTED: i64 = -2;
const BAD_PARAMETER: i64 = -3;
const BAD_ADDRESS: i64 = -5;
const ALREADY_STARTED: i64 = -7;
const PAGE_NOT_SET: i64 = -9;

// The flags of the three calls that have any.
const SKIP_MATCH: u64 = 1;
const CLEAR: u64 = 2;
const AUTO_START: u64 = 4;
const INHIBITS_SHIFT: u32 = 3;
const WITH_VALUE: u64 = 1;
const RELEASE: u64 = 1;
const WITH_SNAPSHOT: u64 = 2;

/// The numbers of a0, a6 and a7.
const FIRST_ARGUMENT: usize = 10;
const FUNCTION: usize = 16;
const EXTENSION: usize = 17;

/// The opcode of the CSR instructions.
const SYSTEM: u32 = 0x73;

/// The snapshot page: a mask of overflows, and then a value for each counter, both from a call's base.
type Page = [AtomicU8; 4096];

/// A value, or an error's number.
type Reply = Result<u64, i64>;

/// The arguments of a call.
#[derive(Clone, Copy)]
struct Arguments([usize; 6]);

impl Arguments {
    const fn word<const AT: usize>(self) -> u64 {
        self.0[AT] as u64
    }

    /// An argument of 64 bits, which on RV32 takes the next register too.
    const fn wide<const AT: usize>(self) -> u64 {
        self.word::<AT>() | (self.0[AT + 1] as u64).unbounded_shl(usize::BITS)
    }

    /// The counters that a base and a mask name. As in OpenSBI, a mask may take in the gaps.
    fn set(self, model: Identity) -> Result<CounterSet, i64> {
        let base = u32::try_from(self.word::<0>()).map_err(|_| BAD_PARAMETER)?;
        let set = CounterSet(self.word::<1>().unbounded_shl(base) as u32) & counters(model);
        if set.is_empty() {
            Err(BAD_PARAMETER)
        } else {
            Ok(set)
        }
    }

    fn flags(self, known: u64) -> Result<u64, i64> {
        Some(self.word::<2>())
            .filter(|it| it & !known == 0)
            .ok_or(BAD_PARAMETER)
    }

    /// The place of `counter` in the snapshot page.
    fn offset(self, counter: usize) -> usize {
        counter.wrapping_sub(self.0[0]) % 64
    }
}

fn words(page: &Page) -> &[[AtomicU8; 8]] {
    page.as_chunks().0
}

fn load(page: &Page, word: usize) -> u64 {
    let bytes = words(page)
        .get(word)
        .map(|it| it.each_ref().map(|byte| byte.load(Relaxed)));
    bytes.map_or(0, u64::from_le_bytes)
}

fn store(page: &Page, word: usize, value: u64) {
    let places = words(page).get(word).into_iter().flatten();
    places
        .zip(value.to_le_bytes())
        .for_each(|(place, byte)| place.store(byte, Relaxed));
}

impl GuestCounters {
    fn call<'p>(
        &mut self,
        model: Identity,
        function: usize,
        arguments: Arguments,
        page_at: impl FnOnce(u64) -> Option<&'p Page>,
    ) -> Reply {
        let index = Some(arguments.0[0]).filter(|&it| it < 32 && counters(model).contains(it));
        let firmware = index
            .filter(|&it| FIRMWARE.contains(it))
            .ok_or(BAD_PARAMETER);
        let function = u8::try_from(function).map_err(|_| NOT_SUPPORTED)?;
        match function {
            sbi::COUNT => Ok((u32::BITS - FIRMWARE.0.leading_zeros()).into()),
            sbi::DESCRIBE => Ok(describe(model, index.ok_or(BAD_PARAMETER)?)),
            sbi::CONFIGURE => self.configure(model, arguments),
            sbi::START | sbi::STOP => {
                let flags = arguments.flags(3)?;
                let page = match (flags & WITH_SNAPSHOT, self.page) {
                    (0, _) => None,
                    (_, NO_PAGE) => return Err(PAGE_NOT_SET),
                    (_, address) => Some(page_at(address).ok_or(PAGE_NOT_SET)?),
                };
                match function {
                    sbi::START => self.start_set(model, arguments, page),
                    _ => self.stop_set(model, arguments, page),
                }
            }
            sbi::READ => Ok(self.count(firmware?)),
            sbi::READ_HIGH => Ok(self.count(firmware?).unbounded_shr(usize::BITS)),
            SNAPSHOT_PAGE => self.set_page(arguments, page_at),
            _ => Err(NOT_SUPPORTED),
        }
    }

    fn configure(&mut self, model: Identity, arguments: Arguments) -> Reply {
        let (set, flags) = (arguments.set(model)?, arguments.flags(0xff)?);
        let counter = if flags & SKIP_MATCH != 0 {
            // Other firmware has counters 0 and 2 configured from its boot, and Linux relies on that.
            let counter = set.first().ok_or(BAD_PARAMETER)?;
            match (self.event(counter), counter) {
                (Some(_), _) => {}
                (None, CYCLE) => self.assign(counter, Some(Event::Cycles), Inhibits::new()),
                (None, INSTRET) => self.assign(counter, Some(Event::Instructions), Inhibits::new()),
                (None, _) => return Err(BAD_PARAMETER),
            }
            counter
        } else {
            let event = Event::of(model, arguments.word::<3>(), arguments.wide::<4>());
            let event = event.ok_or(NOT_SUPPORTED)?;
            let counter = self.vacancy(model, event, set).ok_or(NOT_SUPPORTED)?;
            self.assign(
                counter,
                Some(event),
                Inhibits::from_bits((flags >> INHIBITS_SHIFT) as u8),
            );
            counter
        };
        if flags & CLEAR != 0 {
            self.set_count(model, counter, 0);
        }
        if flags & AUTO_START != 0 {
            self.started = self.started | CounterSet::only(counter);
        }
        Ok(counter as u64)
    }

    /// A free counter in `set` for `event`. One that can interrupt comes first, since the call does
    /// not say whether the guest will sample. As in OpenSBI, a stopped 0 or 2 can be taken again.
    fn vacancy(&self, model: Identity, event: Event, set: CounterSet) -> Option<usize> {
        let legal = match event {
            Event::Firmware(_) => FIRMWARE,
            _ => event.counters(model),
        };
        let is_free = |&it: &usize| self.event(it).is_none() || (FIXED - self.started).contains(it);
        let free: CounterSet = (legal & set).iter().filter(is_free).collect();
        (free & Features::of(model).interrupting())
            .first()
            .or(free.first())
    }

    /// Like a stop, it does what it can for the whole set, and then tells of any that it could not.
    fn start_set(&mut self, model: Identity, arguments: Arguments, page: Option<&Page>) -> Reply {
        let (set, with_value) = (
            arguments.set(model)?,
            arguments.word::<2>() & WITH_VALUE != 0,
        );
        let configured: CounterSet = set.iter().filter(|&it| self.event(it).is_some()).collect();
        if configured.is_empty() || with_value && page.is_some() {
            return Err(BAD_PARAMETER);
        }
        let stopped = configured - self.started;
        for counter in stopped.iter() {
            let from_page = page.map(|page| load(page, 1 + arguments.offset(counter)));
            if let Some(value) = from_page.or(with_value.then_some(arguments.wide::<3>())) {
                self.set_count(model, counter, value);
            }
        }
        (self.started, self.overflowed) = (self.started | stopped, self.overflowed - stopped);
        if stopped == configured {
            Ok(0)
        } else {
            Err(ALREADY_STARTED)
        }
    }

    fn stop_set(&mut self, model: Identity, arguments: Arguments, page: Option<&Page>) -> Reply {
        let set = arguments.set(model)?;
        let were_running = (set - self.started).is_empty();
        self.started = self.started - set;
        if let Some(page) = page {
            let overflowed = (self.overflowed & set).iter();
            store(
                page,
                0,
                overflowed.fold(0, |all, it| all | 1 << arguments.offset(it)),
            );
            set.iter()
                .for_each(|it| store(page, 1 + arguments.offset(it), self.count(it)));
        }
        if arguments.word::<2>() & RELEASE != 0 {
            set.iter()
                .for_each(|it| self.assign(it, None, Inhibits::new()));
        }
        if were_running {
            Ok(0)
        } else {
            Err(sbi::ALREADY_STOPPED)
        }
    }

    fn set_page<'p>(
        &mut self,
        arguments: Arguments,
        page_at: impl FnOnce(u64) -> Option<&'p Page>,
    ) -> Reply {
        arguments.flags(0)?;
        let address = arguments.wide::<0>();
        match arguments.0 {
            [usize::MAX, usize::MAX, ..] => self.page = NO_PAGE,
            _ if !address.is_multiple_of(size_of::<Page>() as u64) => return Err(BAD_PARAMETER),
            [_, high, ..] if high != 0 && usize::BITS == u64::BITS => return Err(BAD_ADDRESS),
            _ => {
                let page = page_at(address).ok_or(BAD_ADDRESS)?;
                page.iter().for_each(|byte| byte.store(0, Relaxed));
                self.page = address;
            }
        }
        Ok(0)
    }
}

fn describe(model: Identity, counter: usize) -> u64 {
    let last_bit = u64::from(Features::of(model).range(counter).mask.count_ones()).wrapping_sub(1);
    match FIRMWARE.contains(counter) {
        true => 1 << (usize::BITS - 1) | last_bit << 12,
        false => last_bit << 12 | u64::from(csr::shadow(counter)),
    }
}

impl<F: Family<Guest = GuestCounters>> VirtualPmu<F> {
    /// Serves an `ecall` on the guest's x0 to x31, if it is for the PMU extension or asks whether
    /// there is one. After [`Answer::Done`], add 4 to the guest's pc. Any other call gives
    /// [`Answer::NotPmu`].
    ///
    /// `page_at` finds the page at one of the guest's physical addresses, and must refuse any that
    /// the guest may not write. A guest that samples learns there which counters have overflowed,
    /// since the real `scountovf` shows it none. Pass `|_| None` to offer the guest no snapshot
    /// page.
    ///
    /// ```
    /// use barepmu::guest::{Answer, VirtualPmu};
    ///
    /// let (mut pmu, mut x) = (VirtualPmu::new(barepmu::riscv::P650), [0; 32]);
    /// // Describe counter 3.
    /// (x[17], x[16], x[10]) = (0x50_4d55, 1, 3);
    /// assert_eq!(pmu.serve_call(&mut x, |_| None), Answer::Done);
    /// assert_eq!((x[10], x[11] & 0xfff), (0, 0xc03));
    /// ```
    pub fn serve_call<'p>(
        &mut self,
        registers: &mut [usize; 32],
        page_at: impl FnOnce(u64) -> Option<&'p [AtomicU8; 4096]>,
    ) -> Answer {
        let arguments = Arguments(core::array::from_fn(|at| {
            registers[(FIRST_ARGUMENT + at) % 32]
        }));
        let (model, function) = (self.model().identity, registers[FUNCTION]);
        let is_probe = function == sbi::PROBE.into() && arguments.word::<0>() == sbi::PMU.into();
        let reply = match u32::try_from(registers[EXTENSION]) {
            Ok(sbi::PMU) => self.registers.call(model, function, arguments, page_at),
            Ok(sbi::BASE) if is_probe => Ok(1),
            _ => return Answer::NotPmu,
        };
        registers[FIRST_ARGUMENT] = reply.err().unwrap_or(0) as usize;
        registers[FIRST_ARGUMENT + 1] = reply.unwrap_or(0) as usize;
        Answer::Done
    }

    /// Carries out a trapped `instruction` on the guest's x0 to x31, if it reads a counter. After
    /// [`Answer::Done`], add 4 to the guest's pc. Reads of `time` give [`Answer::NotPmu`].
    ///
    /// Reads of a counter trap while its bit is clear in `hcounteren`, or for firmware in
    /// `mcounteren`. `scounteren` is the guest's, and says which of them its user mode may read.
    pub fn serve_read(
        &mut self,
        instruction: u32,
        registers: &mut [usize; 32],
        mode: Mode,
        scounteren: u32,
    ) -> Answer {
        let (csr, operation) = ((instruction >> 20) as u16, instruction >> 12 & 3);
        if instruction & 0x7f != SYSTEM || operation == 0 {
            return Answer::NotPmu;
        }
        let mode = mode.with_user_access(scounteren >> (csr % 32) & 1 != 0);
        // `csrrs` and `csrrc` write nothing if their source is x0, or the number 0.
        if operation == 1 || instruction >> 15 & 31 != 0 {
            return self.write(Register::Csr(csr), Untrusted::new(0), mode);
        }
        match (self.read(Register::Csr(csr), mode), instruction >> 7 & 31) {
            (Answer::Value(_), 0) => {}
            (Answer::Value(value), target) => registers[target as usize % 32] = value as usize,
            (answer, _) => return answer,
        }
        Answer::Done
    }

    /// Counts one occurrence of the SBI's firmware event with this `code`, such as 5 for `set_timer`.
    pub fn count_firmware_event(&mut self, code: u16) {
        let (model, registers) = (self.model().identity, &mut self.registers);
        for counter in (registers.started & FIRMWARE).iter() {
            if registers.event(counter) == Some(Event::Firmware(code)) {
                registers.advance(model, counter, 1);
            }
        }
    }
}
