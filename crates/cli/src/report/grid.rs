//! Finds the times at which a periodic timer was due, from the times at which it was served.
//!
//! A sample that waited for interrupts to come back on stands for every due time since the last.
//! The time since the last sample is no substitute, as it also holds the unmasked time before the
//! masking. Samples that did not wait lie on a grid, which gives those due times.

use std::ops::Range;

/// Fewer stamps than this show no grid.
const FEWEST: usize = 24;

/// The part of the promptest stamps, beyond chance, that must be punctual.
const LEAST_FIT: f64 = 0.3;

/// By what factor a looser tolerance must raise that part.
const BETTER: f64 = 1.3;

/// How far from the grid a punctual stamp may lie, in periods. The strictest is tried first.
const TOLERANCES: [f64; 5] = [1.0 / 2048.0, 1.0 / 256.0, 1.0 / 64.0, 1.0 / 16.0, 1.0 / 6.0];

/// How many places apart two punctual stamps are looked for, and how many periods.
const PLACES: usize = 4;
const PERIODS: u32 = 64;

/// How many of the commonest distances between stamps are tried as multiples of the period.
const DISTANCES: usize = 8;

/// A stamp this part of a period before a due time is taken to be for it, unless the next is.
const EARLY: f64 = 1.0 / 6.0;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The time of some punctual sample.
    pub origin: f64,
    pub period: f64,
    tolerance: f64,
}

/// A distance that `count` pairs of stamps have, and the first stamp of some of those pairs.
struct Distance {
    ticks: f64,
    count: usize,
    from: [f64; 2],
}

impl Grid {
    /// The grid that best explains `stamps`, which ascend: a coarse one with many stamps on it.
    pub fn find(stamps: &[f64]) -> Option<Self> {
        if stamps.len() < FEWEST {
            return None;
        }
        let mut gaps: Vec<_> = stamps.windows(2).map(|it| it[1] - it[0]).collect();
        gaps.sort_by(f64::total_cmp);
        // Gaps that are mostly the shortest there are come from a timer that is re-armed, too.
        let is_steady = gaps[gaps.len() * 9 / 20] <= 1.05 * gaps[gaps.len() / 100];
        if let Some(grid) = Self::unmerged(stamps).filter(|_| !is_steady) {
            return Some(grid);
        }
        // Where most samples are late, the punctual ones are those that soon follow another.
        let within = |gap: f64| stamps.windows(2).filter(move |it| it[1] - it[0] <= gap);
        let prompt: Vec<_> = within(gaps[gaps.len() / 5]).map(|it| it[1]).collect();
        let promptest: Vec<_> = within(gaps[(gaps.len() / 20).max(4)]).collect();
        let distances = [distances(stamps), distances(&prompt)];
        // Each sample needs a due time of its own.
        let longest = 1.05 * (stamps[stamps.len() - 1] - stamps[0]) / gaps.len() as f64;
        let floor = floor(&gaps);

        let (mut best, mut best_fit) = (None, 0.0f64);
        for tolerance in TOLERANCES {
            // Jitter can hide the true grid at a tolerance at which a coarser one shows, so one
            // more is tried. It must do clearly better.
            let (least_fit, mut best_score) = (LEAST_FIT.max(BETTER * best_fit), 0.0);
            let is_last = best.is_some();
            let width = tolerance * gaps[gaps.len() / 2] / 4.0;
            let common: Vec<_> = distances
                .iter()
                .flat_map(|it| commonest(it, width))
                .collect();
            let mut guesses: Vec<_> = (common.iter())
                .flat_map(|it| (1..=PERIODS).map(move |n| (it.ticks / f64::from(n), n, it)))
                .filter(|&(period, ..)| period <= longest && period >= 1.0)
                .filter(|&(period, ..)| floor.as_ref().is_none_or(|it| it.contains(&period)))
                .collect();
            guesses.sort_by(|a, b| b.0.total_cmp(&a.0));
            for (period, periods, distance) in guesses {
                if period <= best_score {
                    break;
                }
                let trust = distance.count as f64 * f64::from(periods).powi(2);
                for origin in distance.from {
                    let guess = Self {
                        origin,
                        period,
                        tolerance,
                    };
                    let (earlier, later) =
                        stamps.split_at(stamps.partition_point(|&it| it < origin));
                    let grid = guess.fitted(later.iter().chain(earlier.iter().rev()), trust);
                    let chance = 2.0 * tolerance;
                    let on_grid = promptest
                        .iter()
                        .filter(|it| grid.catches_up(it[0], it[1]))
                        .count() as f64
                        / promptest.len() as f64;
                    let beyond_chance = (on_grid - chance) / (1.0 - chance);
                    let score = grid.period * beyond_chance.powi(3);
                    let fits = |floor: &Range<f64>| {
                        floor.contains(&grid.period) && grid.keeps_step(stamps)
                    };
                    if beyond_chance > least_fit
                        && score > best_score
                        && grid.explains(stamps)
                        && floor.as_ref().is_none_or(fits)
                    {
                        (best, best_fit, best_score) = (Some(grid), beyond_chance, score);
                    }
                }
            }
            if is_last || BETTER * best_fit >= 1.0 {
                break;
            }
        }
        best
    }

    /// The grid on which each due time has its own stamp, less than half a period later.
    fn unmerged(stamps: &[f64]) -> Option<Self> {
        let half = stamps.len() / 2;
        let spans = stamps
            .iter()
            .zip(&stamps[half..])
            .map(|(from, to)| to - from);
        let period = spans.sum::<f64>() / (half * (stamps.len() - half)) as f64;
        let origins = || {
            (0..)
                .zip(stamps)
                .map(|(due, time)| time - f64::from(due) * period)
        };
        let (origin, latest) = (origins().reduce(f64::min)?, origins().reduce(f64::max)?);
        (period >= 1.0 && latest - origin < period / 2.0).then_some(Self {
            origin,
            period,
            tolerance: TOLERANCES[0],
        })
    }

    /// Whether the stamp `next` is punctual, and not merely close to a punctual `previous` one.
    fn catches_up(self, previous: f64, next: f64) -> bool {
        self.is_punctual(next)
            && (next - previous > self.period / 2.0 || !self.is_punctual(previous))
    }

    /// The same grid, if it holds for the next `stamps` too. Clocks drift, so it is fitted again.
    pub fn follow(self, stamps: &[f64]) -> Option<Self> {
        let origin = self.origin + self.place(*stamps.first()?).round() * self.period;
        let grid = Self { origin, ..self }.fitted(stamps.iter(), (stamps.len() as f64).powi(2));
        grid.explains(stamps).then_some(grid)
    }

    /// The number of the last due time at or before `time`.
    pub fn last_due(self, time: f64) -> i64 {
        (self.place(time) + EARLY).floor() as i64
    }

    /// The number of the last due time that each stamp stands for. No two are alike.
    pub fn dues(self, stamps: &[f64]) -> Vec<i64> {
        let (mut dues, mut next) = (vec![0; stamps.len()], i64::MAX);
        for (due, &stamp) in dues.iter_mut().zip(stamps).rev() {
            next = self.last_due(stamp).min(next.saturating_sub(1));
            *due = next;
        }
        dues
    }

    fn place(self, time: f64) -> f64 {
        (time - self.origin) / self.period
    }

    fn punctual(self, stamps: &[f64]) -> f64 {
        stamps.iter().filter(|&&it| self.is_punctual(it)).count() as f64
    }

    fn is_punctual(self, time: f64) -> bool {
        let place = self.place(time);
        (place - place.round()).abs() <= self.tolerance
    }

    /// Least squares over the punctual stamps, each of which helps to tell the next. `trust` is
    /// the weight of the present period against them.
    fn fitted<'a>(self, stamps: impl Iterator<Item = &'a f64>, trust: f64) -> Self {
        let (mut grid, mut count, mut mean) = (self, 1.0, (0.0, self.origin));
        let (mut squares, mut products) = (trust, trust * self.period);
        for &time in stamps {
            if grid.is_punctual(time) {
                let due = grid.place(time).round();
                let step = due - mean.0;
                count += 1.0;
                mean = (mean.0 + step / count, mean.1 + (time - mean.1) / count);
                squares += step * (due - mean.0);
                products += step * (time - mean.1);
                grid.period = products / squares;
                grid.origin = mean.1 - mean.0 * grid.period;
            }
        }
        grid
    }

    /// More stamps are punctual than by chance, and hardly any comes with no tick to cause it. The
    /// second refutes the rhythm of a loop that masks interrupts, on which its late samples lie.
    fn explains(self, stamps: &[f64]) -> bool {
        let count = stamps.len() as f64;
        let chance = 2.0 * self.tolerance;
        let punctual = self.punctual(stamps);
        let is_uncaused = |&(&stamp, due): &(&f64, i64)| {
            self.place(stamp) - due as f64 > 1.0 - self.tolerance / 4.0
                && self.last_due(stamp) != due
        };
        let uncaused = || {
            stamps
                .iter()
                .zip(self.dues(stamps))
                .filter(is_uncaused)
                .count()
        };
        punctual >= count * (0.04 + 1.5 * chance) + 4.0
            && uncaused() as f64 <= count * (0.04 + self.tolerance)
    }

    /// Stamps one period apart are on the grid. A timer that is re-armed from the present keeps
    /// its period, but takes a new phase after each delay.
    fn keeps_step(self, stamps: &[f64]) -> bool {
        let is_single = |it: &&[f64]| ((it[1] - it[0]) / self.period - 1.0).abs() <= self.tolerance;
        let singles = || stamps.windows(2).filter(is_single);
        2 * singles().filter(|it| self.is_punctual(it[1])).count() >= singles().count()
    }
}

/// The shortest of the ascending `gaps`, if many are that long: that is then the period.
fn floor(gaps: &[f64]) -> Option<Range<f64>> {
    let (shortest, common) = (gaps[gaps.len() / 100], gaps[gaps.len() / 5]);
    let slack = 3.0 * (common - shortest) + common / 1000.0;
    (common <= 1.05 * shortest).then_some(common - slack..common + slack)
}

/// The distances between stamps that are a few places apart, in order, each with its first stamp.
fn distances(stamps: &[f64]) -> Vec<(f64, f64)> {
    let pairs = (1..=PLACES).flat_map(|apart| stamps.iter().zip(stamps.iter().skip(apart)));
    let mut distances: Vec<_> = pairs.map(|(from, to)| (to - from, *from)).collect();
    distances.sort_by(|a, b| a.0.total_cmp(&b.0));
    distances
}

/// The clusters of the ascending `distances`, each at most `width` wide, the fullest first.
fn commonest(distances: &[(f64, f64)], width: f64) -> Vec<Distance> {
    let mut clusters: Vec<_> = (0..distances.len())
        .map(|at| at..distances.partition_point(|it| it.0 <= distances[at].0 + width))
        .collect();
    clusters.sort_by_key(|it| std::cmp::Reverse(it.len()));
    let mut chosen = Vec::<Range<usize>>::new();
    for cluster in clusters {
        let is_apart = (chosen.iter()).all(|it| it.end <= cluster.start || cluster.end <= it.start);
        if is_apart && chosen.len() < DISTANCES {
            chosen.push(cluster);
        }
    }
    let summary = |members: &[(f64, f64)]| Distance {
        ticks: members.iter().map(|it| it.0).sum::<f64>() / members.len() as f64,
        count: members.len(),
        from: [1, 2].map(|third| members[members.len() * third / 3].1),
    };
    chosen
        .into_iter()
        .map(|it| summary(&distances[it]))
        .collect()
}
