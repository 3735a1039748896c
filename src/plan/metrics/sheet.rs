//! The metrics of one model: those that all have in common, and then its block of top-down.

use bitfield_struct::bitfield;

use super::formula;
use crate::hal::{CounterSet, low};
use crate::plan::words;

/// Each has `NAME=FORMULA=UNIT`. It prints as a percentage if its unit starts with "of".
const COMMON: &str = "\
ipc=instructions / cycles=instructions per cycle
frontend-idle=stalled-cycles-frontend / cycles=of all cycles
backend-idle=stalled-cycles / cycles=of all cycles
frontend-stalls-per-instruction=stalled-cycles-frontend / instructions=cycles per instruction
backend-stalls-per-instruction=stalled-cycles / instructions=cycles per instruction
branch-miss-rate=branch-misses / branches=of all branches
l1d-miss-rate=L1-dcache-load-misses / L1-dcache-loads=of all L1 data loads
llc-miss-rate=LLC-load-misses / LLC-loads=of all last-level loads
cpi=cycles / instructions=cycles per instruction
cache-miss-rate=cache-misses / cache-references=of all cache references
l1i-miss-rate=L1-icache-load-misses / L1-icache-loads=of all L1 instruction loads
dtlb-miss-rate=dTLB-load-misses / dTLB-loads=of all data TLB loads
itlb-miss-rate=iTLB-load-misses / iTLB-loads=of all instruction TLB loads";

/// The ratios of `perf stat -d`.
const STAT: CounterSet = CounterSet::span(0, 8);
/// The number of the first metric of a block.
const FIRST_SHARE: usize = 16;
const SHARES: CounterSet = CounterSet::span(FIRST_SHARE, 8);

/// The formula of a share that is what the others leave.
const REST: &str = "rest";
/// On POWER a block starts with this whole, and its other metrics are cycles per instruction too.
const WHOLE: &str = "run-cpi";

/// What a request has asked for besides its events. It is one word, since a task has no room for more.
#[bitfield(u64)]
#[derive(PartialEq, Eq)]
pub struct Asked {
    /// Bit n stands for metric n of the sheet.
    #[bits(24, into = low::u32::<24>)]
    pub metrics: u32,
    /// Where the model's block starts among the family's.
    #[bits(14, into = low::u16::<14>)]
    pub block: u16,
    /// With top-down, bit n is set if the model has preset n, and so can be advised to count it.
    #[bits(14, into = low::u16::<14>)]
    pub presets: u16,
    pub slots: u8,
    /// The places that titles take after the labels.
    #[bits(4, into = low::u8::<4>)]
    pub title_room: u8,
}

impl Asked {
    pub const NONE: Self = Self::new();

    /// Whether it has a metric of top-down.
    #[inline(always)]
    pub fn has_shares(self) -> bool {
        self.metrics() & SHARES.0 != 0
    }
}

/// What decides a CPU's top-down formulas, besides its model.
#[derive(Clone, Copy, Default)]
pub struct Variant {
    /// It takes the block that is marked `early`, for an erratum.
    pub early: bool,
    /// The value of `SLOTS`, or 0 if the CPU does not tell.
    pub slots: u8,
}

impl Variant {
    /// Whether formulas that were chosen by this are right for a CPU of the same model.
    #[inline(always)]
    pub fn serves(self, cpu: Self) -> bool {
        self.early == cpu.early && (self.slots == 0 || self.slots == cpu.slots)
    }
}

/// What one name in a request stands for.
#[derive(Clone, Copy)]
pub struct Choice {
    pub metrics: CounterSet,
    /// Those that the model lacks are left out.
    pub is_optional: bool,
}

/// One of a model's metrics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct MetricInfo {
    /// Its name in requests.
    pub name: &'static str,
    /// The set that it belongs to: `stat`, `topdown`, `topdown-smt` or none.
    pub set: Option<&'static str>,
    /// Its formula over events. The formula `rest` stands for whatever is left of the whole after
    /// the other metrics of its set.
    pub formula: &'static str,
    /// What it is measured in. For a percentage this starts with "of", as in "of all cycles".
    pub unit: &'static str,
}

impl MetricInfo {
    /// Whether `name` spells this metric or its set, in upper or lower case.
    pub fn is(&self, name: &str) -> bool {
        [Some(self.name), self.set]
            .into_iter()
            .flatten()
            .any(|own| answers_to(own, name.trim_ascii()))
    }

    pub(crate) fn is_percentage(&self) -> bool {
        words::after(self.unit, "of ").is_some()
    }
}

/// The formulas that a plan can use.
#[derive(Clone, Copy)]
pub struct Sheet {
    /// A line for each share.
    pub block: &'static str,
    pub asked: Asked,
}

impl Sheet {
    pub const NONE: Self = Self {
        block: "",
        asked: Asked::NONE,
    };

    #[inline(never)]
    pub fn of(blocks: &'static str, asked: Asked) -> Self {
        let block = words::nth(
            blocks.get(asked.block().into()..).unwrap_or_default(),
            b'[',
            0,
        );
        Self { block, asked }
    }

    /// Where the block starts whose heading lists `model`, or else `*`. With `smt`, only one that is
    /// marked so will do. Past the end of `blocks` if there is none.
    #[inline(never)]
    pub fn find_block(blocks: &str, model: &str, variant: Variant, smt: bool) -> u16 {
        let mut rest = blocks;
        while words::take(&mut rest, b'[').is_some() {
            let heading = words::take(&mut rest, b']').unwrap_or_default();
            let has = |word| words::has(heading, word);
            if (has(model) || has("*") && variant.slots != 0)
                && has("smt") == smt
                && (variant.early || !has("early"))
            {
                return blocks.len().wrapping_sub(rest.len()) as u16;
            }
        }
        blocks.len() as u16
    }

    /// The metrics of the block.
    #[inline(never)]
    pub fn shares(&self) -> CounterSet {
        CounterSet::span(FIRST_SHARE, words::split(self.block, b'\n').count()) & SHARES
    }

    /// The metric of which the shares are parts, if that is not one.
    pub fn whole(&self) -> Option<usize> {
        words::after(self.block, WHOLE).map(|_| FIRST_SHARE)
    }

    /// The line that defines `metric`, which is empty if there is no such metric.
    #[inline(always)]
    fn line(&self, metric: usize) -> &'static str {
        match metric.checked_sub(FIRST_SHARE) {
            Some(index) => words::nth(self.block, b'\n', index),
            None => words::nth(COMMON, b'\n', metric),
        }
    }

    #[inline(never)]
    pub fn get(&self, metric: usize) -> Option<MetricInfo> {
        let mut line = self.line(metric);
        let (name, formula) = (words::take(&mut line, b'=')?, words::take(&mut line, b'=')?);
        let set = match metric >= FIRST_SHARE {
            true => Some("topdown"),
            false => STAT.contains(metric).then_some("stat"),
        };
        let unit = words::take(&mut line, b'=').unwrap_or(match self.whole() {
            Some(_) => "cycles per instruction",
            // A core that does not count slots has only its stalled cycles.
            None if name.ends_with("stalled") => "of all cycles",
            None => "of all slots",
        });
        Some(MetricInfo {
            name,
            set,
            formula,
            unit,
        })
    }

    /// The metrics whose formulas `metric` needs.
    #[inline(never)]
    pub fn parts(&self, metric: usize) -> CounterSet {
        let own = CounterSet::only(metric);
        match self.formula(metric) {
            REST => self.shares() - own,
            _ => own,
        }
    }

    /// The events in the formula of `metric` itself.
    pub fn operands(&self, metric: usize) -> impl Iterator<Item = &'static str> + use<> {
        formula::operands(self.formula(metric))
    }

    #[inline(never)]
    pub fn formula(&self, metric: usize) -> &'static str {
        words::nth(self.line(metric), b'=', 1)
    }

    /// Whether `name` asks for the block that is marked `smt`.
    pub fn wants_smt(name: &str) -> bool {
        answers_to("topdown-smt", name)
    }

    /// What `name` stands for. A set or share of top-down that the model lacks has no metrics.
    #[inline(never)]
    pub fn choose(&self, name: &str) -> Option<Choice> {
        const ANY_SHARE: &str = "frontend-bound bad-speculation backend-bound retiring";

        let named = |lines| {
            words::split(lines, b'\n').position(|it| answers_to(words::nth(it, b'=', 0), name))
        };
        let is_optional = answers_to("stat", name);
        let metrics = if is_optional {
            STAT
        } else if answers_to("topdown", name)
            || Self::wants_smt(name)
            || self.whole().is_some() && words::same("cpi", name)
        {
            self.shares()
        } else if let Some(metric) =
            named(COMMON).or_else(|| Some(FIRST_SHARE + named(self.block)? % 8))
        {
            CounterSet::only(metric)
        } else {
            let is_share = words::split(ANY_SHARE, b' ').any(|own| answers_to(own, name));
            is_share.then_some(CounterSet::EMPTY)?
        };
        Some(Choice {
            metrics,
            is_optional,
        })
    }
}

/// Other names that perf has for metrics and sets.
const SYNONYMS: [(&str, &str); 4] = [
    ("topdown", "top-down TopdownL1 PipelineL1 TmaL1"),
    ("ipc", "insn-per-cycle"),
    ("run-cpi", "cpi"),
    ("branch-miss-rate", "branch-misprediction-ratio"),
];

/// Whether `written` is the metric or set `own`. perf writes `tma_frontend_bound` and `branch_miss_ratio`.
#[inline(never)]
pub fn answers_to(own: &str, written: &str) -> bool {
    let written = words::after(written, "tma_").unwrap_or(written);
    let others = SYNONYMS.iter().find(|it| it.0 == own).map_or("", |it| it.1);
    words::is_spelt(own, written)
        || words::split(others, b' ').any(|other| words::is_spelt(other, written))
}
