//! Putting a guest's counters on the hardware at an entry, and taking them off at the exit.

#![allow(unsafe_code)]

use heapless::Vec;

use super::{NUMBERS, VirtualPmu};
use crate::cpu::{Host, PerCpu};
use crate::error::Error;
use crate::family::Family;
use crate::guest::emulation::{Emulation, Need, Seat};
use crate::guest::loan::{Lent, Loan};
use crate::guest::{Mode, Obstacle, Policy};
use crate::hal::{CounterSet, Driver, ROLLBACK, Registers};

const NO_GUESTS: Error = Error::UnsupportedCpu {
    id: 0,
    reason: "the library has no counters for this family's guests",
};

/// A running counter that the policy admits. It is small, since there can be 32 on the stack.
struct Candidate {
    guest: u8,
    pair: bool,
    free_running: bool,
    homes: CounterSet,
    span: u64,
}

impl<F: Family> VirtualPmu<F> {
    /// Starts the guest's counters on those of `cpu`, for a guest that runs in the hardware's
    /// guest mode, or in the modes below RISC-V firmware. Call it last before the entry.
    ///
    /// If `cpu` has no working counters, the guest's counters stand still, and the calls work as
    /// usual.
    ///
    /// # Errors
    ///
    /// A guest is running already, the counters are suspended, the host has no guest mode, or the
    /// library serves no guests of this family. If its accesses trap, the guest can run all the
    /// same. It is then not counted, and needs no call of `exit`.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns `cpu`, not from an NMI. The hypervisor must keep its own
    /// interrupts off from now until it has called [`exit`](Self::exit) with the same `cpu`.
    pub unsafe fn enter<R: Registers<Family = F>>(
        &mut self,
        cpu: &PerCpu<R>,
        policy: &Policy<F>,
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise, passed on.
        unsafe { self.take_seat(cpu, policy, Seat::GuestMode, Self::start) }
    }

    /// [`enter`](Self::enter), for a guest whose kernel too runs in the hardware's user mode, as on
    /// MIPS. The guest must exit whenever its `mode` changes.
    ///
    /// # Safety
    ///
    /// As for `enter`.
    pub unsafe fn enter_in_user_mode<R: Registers<Family = F>>(
        &mut self,
        cpu: &PerCpu<R>,
        policy: &Policy<F>,
        mode: Mode,
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise, passed on.
        unsafe { self.take_seat(cpu, policy, Seat::UserMode(mode), Self::start) }
    }

    /// Stops the guest's counters, adds up what they counted and gives the host its own back.
    /// Call it first after the exit.
    ///
    /// # Errors
    ///
    /// The guest was not entered, or a register access faulted. The guest is out all the same.
    ///
    /// # Safety
    ///
    /// `cpu` is the one that was entered, and this runs on it, with interrupts still off.
    pub unsafe fn exit<R: Registers<Family = F>>(&mut self, cpu: &PerCpu<R>) -> Result<(), Error> {
        if !core::mem::take(&mut self.running) {
            return Err(Error::GuestNotRunning);
        }
        if !self.holds_host {
            return Ok(());
        }
        let mut ended = Ok(());
        if let Some(loan) = &self.loan {
            let stopped = cpu.driver().stop_lent(cpu.port(), loan.host, loan.taken());
            let collected = (0..loan.counters.len()).try_for_each(|index| self.collect(cpu, index));
            ended = stopped.map_err(Error::from).and(collected);
        }
        self.loan = None;
        // SAFETY: the caller's promise, and `holds_host` shows that the counters were lent.
        ended.and(unsafe { cpu.take_back() })
    }

    /// Lends the guest its counters, and has `start` put them on the hardware.
    pub(crate) unsafe fn take_seat<R: Registers<Family = F>>(
        &mut self,
        cpu: &PerCpu<R>,
        policy: &Policy<F>,
        seat: Seat,
        start: impl FnOnce(&F::Guest, &PerCpu<R>, &mut Loan) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if !F::Guest::HAS_GUESTS {
            return Err(NO_GUESTS);
        }
        if self.running {
            return Err(Error::GuestRunning);
        }
        let needs_all = |host| match seat {
            Seat::GuestMode if !F::Guest::has_guest_mode(host) => Err(Error::NoGuestMode),
            _ => Ok(F::Guest::is_indivisible(host)),
        };
        let host = match F::Guest::can_borrow_from(self.model.identity, cpu.identity()) {
            // SAFETY: the caller's promise, passed on.
            true => unsafe { cpu.lend(policy.kept, needs_all) }?,
            false => None,
        };
        self.holds_host = host.is_some();
        self.obstacles = [None; NUMBERS];
        // Most guests count nothing most of the time. A monitor that is lent whole must still be wiped.
        let whole = (host.as_ref()).is_some_and(|host| F::Guest::is_indivisible(host.model));
        if !whole && self.is_idle(seat) {
            self.running = true;
            return Ok(());
        }
        self.place(host.as_ref(), policy, seat);
        if let Some(loan) = &mut self.loan
            && let Err(error) = start(&self.registers, cpu, loan)
        {
            // The first error is the one that explains the others.
            let _ = cpu.driver().stop_lent(cpu.port(), loan.host, loan.taken());
            // SAFETY: as above.
            let _ = unsafe { cpu.take_back() };
            self.loan = None;
            return Err(error);
        }
        if let Some(loan) = &self.loan
            && let declined = F::Guest::declined(cpu.driver(), loan)
            && !declined.is_empty()
        {
            self.drop_declined(declined);
        }
        self.running = true;
        Ok(())
    }
}

impl<F: Family> VirtualPmu<F> {
    /// Takes the counters that the driver could not set up out of the loan.
    #[inline(never)]
    fn drop_declined(&mut self, declined: CounterSet) {
        let Some(loan) = &mut self.loan else {
            return;
        };
        let mut kept = Vec::new();
        for &lent in &loan.counters {
            match self.obstacles.get_mut(lent.guest()) {
                Some(obstacle) if declined.contains(lent.host()) => {
                    *obstacle = Some(Obstacle::NoCounter)
                }
                _ => _ = kept.push(lent),
            }
        }
        loan.counters = kept;
    }

    fn is_idle(&self, seat: Seat) -> bool {
        let model = self.model.identity;
        F::Guest::counters(model)
            .iter()
            .all(|counter| self.registers.demand(model, counter, seat).is_none())
    }

    /// Finds a host counter for each running counter, or notes why there is none. The loan is
    /// built where it stays, as a copy would cost time and stack.
    // Its frame is large, and must not lie under those that suspend and resume the host.
    #[inline(never)]
    fn place(&mut self, host: Option<&Host>, policy: &Policy<F>, seat: Seat) {
        let model = self.model.identity;
        let interrupts =
            host.is_some_and(|host| host.interrupts) && F::Guest::interrupts_reach_host(seat);
        let mut candidates = Vec::<Candidate, NUMBERS>::new();
        for counter in F::Guest::counters(model).iter() {
            let Some(demand) = self.registers.demand(model, counter, seat) else {
                continue;
            };
            let admits = |counter| policy.filter.admits(model, counter, demand.selection);
            // A counter with no place in `quiet` could interrupt the host without limit.
            let limited = counter < self.quiet.as_ref().len();
            let homes = match host {
                _ if !admits(counter) => Err(Obstacle::Filtered),
                Some(host) if limited => self.registers.homes(model, counter, host.model),
                _ => Err(Obstacle::NoCounter),
            };
            if let Ok(homes) = homes {
                // A code that means nothing on the guest's counter can be a denied event on another.
                let barred = homes.iter().filter(|&home| !admits(home));
                // There is room for every counter.
                let _ = candidates.push(Candidate {
                    guest: counter as u8,
                    pair: demand.pair,
                    free_running: demand.free_running,
                    homes: barred.fold(homes, |homes, home| homes - CounterSet::only(home)),
                    span: self.span(counter, &demand, interrupts),
                });
            }
            if let Some(obstacle) = self.obstacles.get_mut(counter) {
                *obstacle = Some(homes.err().unwrap_or(Obstacle::NoCounter));
            }
        }
        let Some(host) = host else { return };
        let loan = self.loan.insert(Loan {
            host: host.model,
            seat,
            interrupts,
            min_period: policy.min_period,
            counters: Vec::new(),
        });
        // Counters first take their own numbers, so that all fit if the host uses none.
        for own_number in [true, false] {
            for candidate in &candidates {
                let counter = usize::from(candidate.guest);
                let homes = match own_number {
                    true => candidate.homes & CounterSet::only(counter),
                    false => candidate.homes,
                };
                if let Some(obstacle @ Some(_)) = self.obstacles.get_mut(counter)
                    && let Some(home) = loan.room(candidate.pair, homes, host.spare)
                {
                    let lent = Lent {
                        guest: candidate.guest,
                        host: home,
                        pair: candidate.pair,
                        free_running: candidate.free_running,
                        span: candidate.span,
                        start: 0,
                    };
                    // A counter that finds the loan full keeps its obstacle.
                    if loan.counters.push(lent).is_ok() {
                        *obstacle = None;
                    }
                }
            }
        }
    }

    /// The events after which a host counter is to overflow.
    fn span(&self, counter: usize, demand: &Need, interrupts: bool) -> u64 {
        let quiet = self.quiet.as_ref().get(counter).filter(|_| interrupts);
        demand.left.max(quiet.copied().unwrap_or(0))
    }

    fn start<R: Registers<Family = F>>(
        registers: &F::Guest,
        cpu: &PerCpu<R>,
        loan: &mut Loan,
    ) -> Result<(), Error> {
        Self::prepare(registers, cpu, loan)?;
        Ok(registers.start(cpu.driver(), cpu.port(), loan)?)
    }

    /// Preloads the lent counters, and leaves them stopped.
    pub(crate) fn prepare<R: Registers<Family = F>>(
        registers: &F::Guest,
        cpu: &PerCpu<R>,
        loan: &mut Loan,
    ) -> Result<(), Error> {
        let (driver, port) = (cpu.driver(), cpu.port());
        for lent in &mut loan.counters {
            let range = driver.range(lent.host());
            lent.span = lent.span.max(range.min_period).min(range.max_period);
            lent.start = match lent.free_running {
                true => driver.read(port, lent.host())?,
                false => range.value_with(lent.span),
            };
            if range.coarse != 0 {
                lent.span = range.left_at(lent.start);
            }
        }
        registers.prepare(driver, port, loan)?;
        cpu.mark_lent(loan.taken(), loan.armed());
        Ok(())
    }

    /// Adds what the loan's counter at `index`, now stopped, has counted to the guest's.
    fn collect<R: Registers<Family = F>>(
        &mut self,
        cpu: &PerCpu<R>,
        index: usize,
    ) -> Result<(), Error> {
        let Some(loan) = &self.loan else {
            return Ok(());
        };
        let Some(&lent) = loan.counters.get(index) else {
            return Ok(());
        };
        let now = cpu.driver().read(cpu.port(), lent.host())?;
        let mask = cpu.driver().range(lent.host()).mask;
        let mut events = now.wrapping_sub(lent.start) & mask;
        if cpu.driver().rolls_back() && events > mask.wrapping_sub(ROLLBACK.into()) {
            events = 0;
        }
        let overflowed = events >= lent.span;
        if overflowed {
            cpu.lent_overflowed(lent.host());
        }
        if let Some(quiet) = self.quiet.as_mut().get_mut(lent.guest()) {
            *quiet = match overflowed {
                true => loan.min_period,
                false => quiet.saturating_sub(events),
            };
        }
        let model = self.model.identity;
        if self.watching(|registers| registers.advance(model, lent.guest(), events)) {
            self.pending = true;
        }
        Ok(())
    }
}
