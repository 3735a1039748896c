//! Weighs each stamped timer sample by the time that it stands for.

use foldhash::HashMap;

use super::grid::Grid;
use super::record::Sample;
use super::sink::{Sink, Ticket};

/// How many of a CPU's samples are weighed together, give or take a half.
const WINDOW: usize = 1024;

/// The most windows for which a timer that has shown no grid is not searched again.
const LONGEST_REST: u32 = 1024;

#[derive(Clone, Copy)]
struct Stamp {
    time: u64,
    period: u64,
    /// `None` for a sample that was filtered out. Its time still says where the grid is.
    ticket: Option<Ticket>,
}

#[derive(Default)]
struct Timer {
    waiting: Vec<Stamp>,
    /// The last window's grid, whose times count from this one.
    grid: Option<(Grid, u64)>,
    rest: u32,
    next_rest: u32,
}

/// The ticks that stamped timer samples span, and those of them in which a tick was overdue.
#[derive(Clone, Copy, Debug, Default)]
pub struct Delays {
    pub ticks: f64,
    pub overdue: f64,
}

#[derive(Default)]
pub struct Weigher {
    timers: HashMap<u16, Timer>,
    pub delays: Delays,
}

impl Weigher {
    pub fn add(
        &mut self,
        sample: &Sample<'_>,
        time: u64,
        ticket: Option<Ticket>,
        sink: &mut impl Sink,
    ) {
        let timer = self.timers.entry(sample.cpu).or_default();
        let is_restart = |last: &Stamp| sample.period == 0 || time < last.time;
        if timer.waiting.last().is_some_and(is_restart) {
            timer.weigh(timer.waiting.len(), sink, &mut self.delays);
            timer.grid = None;
        }
        timer.waiting.push(Stamp {
            time,
            period: sample.period,
            ticket,
        });
        // Some are kept back, so that the last window is not too short to show the grid.
        if timer.waiting.len() == WINDOW + WINDOW / 2 {
            timer.weigh(WINDOW, sink, &mut self.delays);
        }
    }

    /// Weighs all that wait, since the boot or the log ends.
    pub fn finish(&mut self, sink: &mut impl Sink) {
        for mut timer in std::mem::take(&mut self.timers).into_values() {
            timer.weigh(timer.waiting.len(), sink, &mut self.delays);
        }
    }
}

impl Timer {
    fn weigh(&mut self, count: usize, sink: &mut impl Sink, delays: &mut Delays) {
        let stamps: Vec<_> = self.waiting.drain(..count).collect();
        let Some(start) = stamps.first().map(|it| it.time) else {
            return;
        };
        let is_elapsed = |it: &&[Stamp]| it[1].time - it[0].time == it[1].period;
        // A period can also be a constant of the kernel's choice, which must stay as it is.
        let by_time = 4 * stamps.windows(2).filter(is_elapsed).count() >= stamps.len() - 1;
        let times: Vec<_> = stamps.iter().map(|it| (it.time - start) as f64).collect();
        let mut gaps: Vec<_> = match by_time {
            true => stamps.iter().map(|it| it.period).collect(),
            false => stamps
                .windows(2)
                .map(|it| it[1].time - it[0].time)
                .collect(),
        };
        gaps.retain(|&it| it != 0);
        let quartile = gaps.len() / 4;
        let usual = match gaps.is_empty() {
            true => 1,
            false => *gaps.select_nth_unstable(quartile).1,
        };

        let grid = by_time.then(|| self.grid(&times, start)).flatten();
        let weights: Vec<_> = match grid {
            Some(grid) => by_dues(grid, &stamps, &times),
            None if by_time => (stamps.iter())
                .map(|it| if it.period == 0 { usual } else { it.period })
                .collect(),
            None => stamps.iter().map(|it| it.period.max(1)).collect(),
        };
        let tick = grid.map_or(usual as f64, |it| it.period);
        for &span in if by_time { &weights } else { &gaps } {
            let span = span as f64;
            delays.ticks += span;
            delays.overdue += if span > 1.5 * tick { span - tick } else { 0.0 };
        }
        for (stamp, weight) in stamps.iter().zip(weights) {
            if let Some(ticket) = stamp.ticket {
                sink.weigh(ticket, weight);
            }
        }
    }

    fn grid(&mut self, times: &[f64], start: u64) -> Option<Grid> {
        let mut grid = self.grid.and_then(|(mut grid, from)| {
            grid.origin -= start.wrapping_sub(from) as f64;
            grid.follow(times)
        });
        if grid.is_none() && self.rest != 0 {
            self.rest -= 1;
        } else if grid.is_none() {
            // A search in vain takes far longer than reading the samples did.
            grid = Grid::find(times);
            self.rest = if grid.is_none() { self.next_rest } else { 0 };
            self.next_rest = (8 * self.rest + 1).min(LONGEST_REST) * u32::from(grid.is_none());
        }
        self.grid = grid.map(|it| (it, start));
        grid
    }
}

fn by_dues(grid: Grid, stamps: &[Stamp], times: &[f64]) -> Vec<u64> {
    let dues = grid.dues(times);
    let weight = |(at, stamp): (usize, &Stamp)| {
        let previous = match at.checked_sub(1) {
            Some(before) if stamp.time - stamps[before].time == stamp.period => dues[before],
            // The previous sample was dropped, or is in the last window.
            _ => grid.last_due(times[at] - stamp.period as f64),
        };
        (dues[at].saturating_sub(previous).max(1) as f64 * grid.period).round() as u64
    };
    stamps.iter().enumerate().map(weight).collect()
}
