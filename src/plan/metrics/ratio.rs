//! A metric's value, without floating point.

use core::fmt::{self, Write};

/// A number that is not negative, to six decimal places.
///
/// It prints with two, or with as many as the format asks for: `{:.4}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Ratio(pub(crate) u64);

const PLACES: usize = 6;

impl Ratio {
    /// One, or 100%.
    pub const ONE: Self = Self(1_000_000);

    /// The number times a million.
    pub const fn millionths(self) -> u64 {
        self.0
    }

    /// The number times a hundred.
    #[must_use]
    pub const fn percent(self) -> Self {
        Self(self.0.saturating_mul(100))
    }

    /// Writes it with `places` decimals, at the right of `width`. A `write!` would take more stack.
    pub(crate) fn write(self, places: usize, width: usize, out: &mut impl Write) -> fmt::Result {
        let places = places.min(PLACES);
        let cut = |value: u64, digits: usize| (0..digits).fold(value, |rest, _| rest / 10);
        let value = cut(self.0.saturating_add(cut(500_000, places)), PLACES - places);
        let highest = places.max(value.checked_ilog10().unwrap_or(0) as usize);
        (highest + 1 + usize::from(places != 0)..width).try_for_each(|_| out.write_char(' '))?;
        for place in (0..=highest).rev() {
            out.write_char(char::from(b'0' + (cut(value, place) % 10) as u8))?;
            if place == places && place != 0 {
                out.write_char('.')?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f.precision().unwrap_or(2), f.width().unwrap_or(0), f)
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::Ratio;

    #[test]
    fn it_is_rounded_to_the_places_asked_for() {
        let (small, large) = (Ratio(4_999), Ratio(12_995_000));
        let text = std::format!("{small} {small:.3} {small:.9} {large:6} {large:.0}");
        assert_eq!(text, "0.00 0.005 0.004999  13.00 13");
    }
}
