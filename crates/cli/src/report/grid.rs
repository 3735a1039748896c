//! Finds the times at which a periodic timer was due, from the times at which it was served.
//!
//! A sample that waited for interrupts to come back on stands for every due time since the last.
//! The time since the last sample is no substitute, as it also holds the unmasked time before the
//! masking. Samples that did not wait lie on a grid, which gives those due times.

/// Fewer stamps than this show no grid.
const FEWEST: usize = 24;

/// How far from the grid a punctual stamp may lie, in periods. The strictest is tried first.
const TOLERANCES: [f64; 5] = [1.0 / 2048.0, 1.0 / 256.0, 1.0 / 64.0, 1.0 / 16.0, 1.0 / 6.0];

/// How many places apart two punctual stamps are looked for, and how many periods.
const PLACES: usize = 4;
const PERIODS: u32 = 32;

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
        // Where most samples are late, the punctual ones are those that soon follow another.
        let mut prompt: Vec<_> = stamps.windows(2).map(|it| (it[1] - it[0], it[1])).collect();
        prompt.retain(|it| it.0 <= gaps[gaps.len() / 5]);
        let prompt: Vec<_> = prompt.into_iter().map(|it| it.1).collect();
        let distances = [distances(stamps), distances(&prompt)];
        // Each sample needs a due time of its own.
        let longest = 1.05 * (stamps[stamps.len() - 1] - stamps[0]) / gaps.len() as f64;
        let floor = floor(&gaps);

        let (mut best, mut best_score) = (None, 0.0);
        for tolerance in TOLERANCES {
            // Jitter can hide the true grid at a tolerance at which a coarser one shows, so one
            // more is tried.
            let is_last = best.is_some();
            let width = tolerance * gaps[gaps.len() / 2] / 4.0;
            let common: Vec<_> = distances
                .iter()
                .flat_map(|it| commonest(it, width))
                .collect();
            let mut guesses: Vec<_> = (common.iter())
                .flat_map(|it| (1..=PERIODS).map(move |n| (it.ticks / f64::from(n), n, it)))
                .filter(|&(period, ..)| period <= longest && period >= 1.0)
                .filter(|&(period, ..)| floor.is_none_or(|it| (period / it - 1.0).abs() < 0.1))
                .collect();
            guesses.sort_by(|a, b| b.0.total_cmp(&a.0));
            for (period, periods, distance) in guesses {
                if period * (stamps.len() as f64).powi(2) <= best_score {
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
                    let score = grid.period * grid.punctual(stamps).powi(2);
                    let fits = |floor: f64| {
                        (grid.period / floor - 1.0).abs() < 0.05 && grid.keeps_step(stamps)
                    };
                    if score > best_score && grid.explains(stamps) && floor.is_none_or(fits) {
                        (best, best_score) = (Some(grid), score);
                    }
                }
            }
            if is_last {
                break;
            }
        }
        best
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

/// The shortest of the ascending `gaps`, if many are that long: the period can then be no shorter.
fn floor(gaps: &[f64]) -> Option<f64> {
    let (shortest, common) = (gaps[gaps.len() / 100], gaps[gaps.len() / 5]);
    (common <= 1.05 * shortest).then_some(common)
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
    let mut chosen = Vec::<std::ops::Range<usize>>::new();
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
