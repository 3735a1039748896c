//! Gives each sample a time in nanoseconds, for viewers.

use foldhash::HashMap;

use super::sink::Hit;

const GIGAHERTZ: u64 = 1_000_000_000;

/// Viewers weigh a sample by the time since the last, and show each task apart. So a task's
/// samples without stamps are this many nanoseconds apart.
const SPACING: u64 = 1_000_000;

#[derive(Default)]
pub struct Timeline {
    /// The clock's rate from the command line, which wins over the log's.
    hz: Option<u64>,
    tasks: HashMap<u32, u64>,
    /// The present boot's number, and the time at which it begins: when the last one ended.
    boot: (usize, u64),
    latest: u64,
    pub has_stamps: bool,
    /// Some stamps were taken to be nanoseconds.
    pub lacks_rate: bool,
}

impl Timeline {
    pub fn new(hz: Option<u64>) -> Self {
        Self {
            hz,
            ..Self::default()
        }
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.hz);
    }

    pub fn nanoseconds(&mut self, hit: &Hit<'_>) -> u64 {
        if self.boot.0 != hit.boot {
            self.boot = (hit.boot, self.latest);
        }
        let clock = self.tasks.entry(hit.sample.task).or_default();
        *clock = match hit.sample.time {
            Some(ticks) => {
                let hz = self.hz.or(hit.hz);
                self.has_stamps = true;
                self.lacks_rate |= hz.is_none();
                let time =
                    u128::from(ticks) * u128::from(GIGAHERTZ) / u128::from(hz.unwrap_or(GIGAHERTZ));
                (self.boot.1).saturating_add(time.try_into().unwrap_or(u64::MAX))
            }
            None => clock.saturating_add(SPACING),
        };
        self.latest = self.latest.max(*clock);
        *clock
    }
}
