//! Giving the counters to each plan of a rotation in turn.

use super::state::Owner;
use super::{Account, PerCpu};
use crate::error::Error;
use crate::family::Family;
use crate::hal::Registers;
use crate::sync::Token;

/// The accounts of a rotation. Each has a plan, which it keeps while `in_use` is held.
#[derive(Clone, Copy)]
pub struct Rota<'a, F: Family> {
    pub accounts: &'a [Account<F>],
    pub in_use: &'a Token,
}

impl<F: Family> Rota<'_, F> {
    /// Puts every account back to zero. The caller holds `in_use`.
    pub fn restart(self) {
        for account in self.accounts {
            account.plan.read(|plan| account.restart(&plan.program));
        }
    }
}

impl<R: Registers> PerCpu<R> {
    /// Starts the rotation that `take` gives, with its token held and its accounts at zero.
    pub(crate) fn start_rotation(
        &self,
        take: impl FnOnce() -> Result<Rota<'static, R::Family>, Error>,
    ) -> Result<(), Error> {
        self.control(|| {
            self.state.require_idle()?;
            self.require_counters()?;
            let rota = take()?;
            let fits = |account: &Account<_>| account.plan.read(|plan| self.check(plan));
            (rota.accounts.iter().filter_map(fits))
                .try_for_each(|checked| Ok(checked?))
                .and_then(|()| self.begin_plan(rota.accounts.first()))
                .inspect_err(|_| rota.in_use.give_back())?;
            self.rota.set(Some(rota));
            Ok(())
        })
    }

    pub(crate) fn stop_rotation(&self) -> Result<(), Error> {
        self.control(|| match self.state.owner() {
            Owner::Rotation => {
                self.end_any_session();
                Ok(())
            }
            _ => Err(Error::NotCounting),
        })
    }

    /// Stops the counters, and frees the rotation if they were one's.
    pub(super) fn end_any_session(&self) {
        self.freeze();
        if let Some(account) = self.account() {
            self.end(account);
        }
        self.free_rotation();
    }

    fn free_rotation(&self) {
        if let Some(rota) = self.rota.take() {
            rota.in_use.give_back();
        }
    }

    /// Starts over, with neither counts nor times.
    pub(super) fn reset_rotation(&self) -> Result<(), Error> {
        self.state.require_awake()?;
        let (account, rota) = (self.account().zip(self.rota.get())).ok_or(Error::NotCounting)?;
        self.freeze();
        self.end(account);
        rota.restart();
        (self.begin_plan(rota.accounts.first())).inspect_err(|_| self.free_rotation())
    }

    /// Moves on from `current` to the next plan that can be loaded, which may be the same one.
    pub(super) fn rotate(&self, current: &Account<R::Family>) {
        let accounts = self.rota.get().map_or(&[][..], |rota| rota.accounts);
        self.freeze();
        self.end(current);
        let later = (accounts.iter()).skip_while(|&account| !core::ptr::eq(account, current));
        let mut next = later.skip(1).chain(accounts).take(accounts.len());
        if !next.any(|account| self.begin_plan(Some(account)).is_ok()) {
            (accounts.iter()).for_each(|account| account.totals.mark_partial());
            self.free_rotation();
        }
    }

    #[inline(never)]
    fn begin_plan(&self, account: Option<&'static Account<R::Family>>) -> Result<(), Error> {
        let account = account.filter(|account| account.plan.is_filled());
        // SAFETY: it is static, and the rotation's token keeps its plan from being replaced.
        unsafe { self.begin(account.ok_or(Error::NotCounting)?, Owner::Rotation) }?;
        self.thaw();
        Ok(())
    }
}
