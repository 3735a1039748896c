//! Going through the counts of a plan's events.

use core::ops::Range;

use super::{Count, Counts};

/// Every event's count in some [`Counts`], in the order of the request.
#[derive(Clone, Debug)]
pub struct CountsIter<'a> {
    counts: &'a Counts,
    events: Range<usize>,
}

impl<'a> IntoIterator for &'a Counts {
    type Item = Count;
    type IntoIter = CountsIter<'a>;

    fn into_iter(self) -> CountsIter<'a> {
        CountsIter {
            counts: self,
            events: 0..self.len(),
        }
    }
}

impl Iterator for CountsIter<'_> {
    type Item = Count;

    fn next(&mut self) -> Option<Count> {
        self.counts.get(self.events.next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.events.size_hint()
    }
}

impl ExactSizeIterator for CountsIter<'_> {
    // The provided one asserts, which would link the panic handler.
    fn len(&self) -> usize {
        self.events.end.saturating_sub(self.events.start)
    }
}
