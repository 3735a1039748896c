//! A branch that the hardware has recorded.

/// One taken branch, from Intel's last branch records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Branch {
    /// The address of the branch.
    pub from: u64,
    /// The address that the branch went to.
    pub to: u64,
    /// Whether the branch was mispredicted, or `None` if the CPU does not record that.
    pub mispredicted: Option<bool>,
    /// The cycles since the branch before it, or `None` if the CPU does not record them. Longer
    /// times read as 65,535.
    pub cycles: Option<u16>,
}

impl Branch {
    /// The words that it takes in a ring.
    pub(crate) const WORDS: usize = 3;

    #[inline(always)]
    pub(crate) fn pack(self) -> [u64; Self::WORDS] {
        let outcome = self.mispredicted.map_or(0, |wrong| 2 | u64::from(wrong));
        let cycles = self.cycles.map_or(0, |cycles| u64::from(cycles) << 3 | 4);
        [self.from, self.to, cycles | outcome]
    }

    pub(crate) fn unpack([from, to, rest]: [u64; Self::WORDS]) -> Self {
        Self {
            from,
            to,
            mispredicted: (rest & 2 != 0).then_some(rest & 1 != 0),
            cycles: (rest & 4 != 0).then_some((rest >> 3) as u16),
        }
    }
}
