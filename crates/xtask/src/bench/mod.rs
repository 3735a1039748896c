//! `cargo xtask bench`: what the library costs, beside its peers. See `docs/performance.md`.

mod footprint;
mod recorded;
mod table;

use std::fs;

use anyhow::{Context, Result};
use serde_json::{Map, json};

use crate::kernel::Kernel;
use crate::machines::Machine;
use crate::project::{self, announce, cargo};
use crate::qemu::TIME_LIMIT;
use crate::target::Target;
use crate::{architectures, code, install};

/// Figures that were taken once: Linux 6.1's perf_event on the same emulated CPU, and the size
/// of libpfm3's objects.
const RECORDED_PEERS: [(&str, u64); 7] = [
    ("measure", 9538),
    ("read_all", 2620),
    ("region", 1858),
    ("read", 1689),
    ("sample", 1966),
    ("switch", 7230),
    ("tables_bytes", 518_491),
];

const OVERHEAD: Kernel = Kernel::new("bench", "overhead");
/// How the keys of RISC-V's costs begin. The name of a run of `riscv64` follows.
const RV64: &str = "rv64_";
const ROUTES: [&str; 3] = ["machine", "delegated", "sbi"];

/// How the keys of the Cortex-A53's costs begin, before an underscore. It also names the machine.
const AARCH64: &str = "aarch64";

const HOOK_STACK: &str = "hook_stack_bytes";

#[derive(clap::Args)]
pub struct Options {
    /// Measure only these parts
    parts: Vec<Part>,
    /// Print one JSON object: {"KEY": {"ours": N, "peer": N or null}, …}
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Part {
    /// Instructions spent in counting, sampling and switching, and the sizes of types
    Overhead,
    /// The planner's speed on this host, beside libpfm4
    Planner,
    /// Bytes added to a POWER9 kernel by `plan!`, and by the older models' tables
    Size,
    /// Bytes added on each architecture by each way to plan
    Ways,
    /// The deepest stack of the hooks, and of any call
    Stack,
    /// Overhead and stack without optimisation
    Debug,
}

struct Figure {
    key: String,
    ours: u64,
    peer: Option<u64>,
}

impl Figure {
    fn new(key: impl Into<String>, ours: u64) -> Self {
        let key = key.into();
        let peer = RECORDED_PEERS.iter().find(|peer| peer.0 == key);
        Self {
            key,
            ours,
            peer: peer.map(|peer| peer.1),
        }
    }

    /// Reads `key ours` or `key ours peer`.
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let mut figure = Self::new(words.next()?, words.next()?.parse().ok()?);
        if let Some(peer) = words.next() {
            figure.peer = Some(peer.parse().ok()?);
        }
        Some(figure)
    }
}

pub fn run(options: &Options) -> Result<()> {
    let parts = match options.parts.as_slice() {
        [] => clap::ValueEnum::value_variants(),
        parts => parts,
    };
    let mut figures = Vec::new();
    for part in parts {
        announce("Measuring", format!("{part:?}").to_lowercase());
        let measured = part.measure()?;
        if !options.json {
            table::print(part.heading(), &measured);
        }
        figures.extend(measured);
    }
    if options.json {
        let entry = |it: Figure| (it.key, json!({"ours": it.ours, "peer": it.peer}));
        println!("{}", json!(Map::from_iter(figures.into_iter().map(entry))));
    }
    Ok(())
}

/// The step of `cargo xtask check`: no instruction count or size has outgrown its record.
pub fn check() -> Result<()> {
    let mut figures = Part::Overhead.measure()?;
    // The C header pins the sizes of the types that callers store.
    figures.retain(|figure| !figure.key.starts_with("size_of_"));
    figures.extend(footprint::checked()?);
    let hook = code::overflow_hook_stack(Target::POWERPC64)?;
    figures.push(Figure::new(HOOK_STACK, hook));
    table::print(("Instructions and bytes", "peer"), &figures);
    let page = fs::read_to_string(project::root().join(recorded::PAGE))?;
    recorded::compare(&page, &figures)
}

impl Part {
    /// What its figures are, and whose stand beside them.
    fn heading(self) -> (&'static str, &'static str) {
        match self {
            Self::Overhead => ("Instructions on POWER9", "Linux"),
            Self::Planner => ("Time to plan, in ns", "libpfm4"),
            Self::Size | Self::Ways => ("Bytes added to a kernel", "libpfm3"),
            Self::Stack => ("Stack on POWER, in bytes", ""),
            Self::Debug => ("Without optimisation", ""),
        }
    }

    fn measure(self) -> Result<Vec<Figure>> {
        match self {
            Self::Overhead => {
                let mut figures = on_power9(&OVERHEAD)?;
                figures.extend(on_rv64()?);
                figures.extend(on_aarch64()?);
                Ok(figures)
            }
            Self::Planner => on_host(),
            Self::Size => footprint::headlines(),
            Self::Ways => footprint::ways(),
            Self::Stack => stack(),
            Self::Debug => on_power9(&Kernel {
                profile: "dev",
                ..Kernel::new("bench", "unoptimised")
            }),
        }
    }
}

fn on_power9(kernel: &Kernel) -> Result<Vec<Figure>> {
    parse(str::from_utf8(&Machine::named("ppc64")?.execute(kernel)?)?)
}

/// The same calls by each route, under the keys `rv64_ROUTE_CALL`.
fn on_rv64() -> Result<Vec<Figure>> {
    let machine = Machine::named("riscv64")?;
    machine.install()?;
    let elf = OVERHEAD.build(machine.target)?;
    let mut figures = Vec::new();
    for run in machine.runs.iter().filter(|it| ROUTES.contains(&it.name)) {
        let measured = parse(&run.boot(&elf, "", TIME_LIMIT)?.success()?.text())?;
        let calls = measured.iter().filter(|it| !it.key.starts_with("size_of_"));
        figures
            .extend(calls.map(|it| Figure::new(format!("{RV64}{}_{}", run.name, it.key), it.ours)));
    }
    Ok(figures)
}

/// The same calls, under the keys `aarch64_CALL`.
fn on_aarch64() -> Result<Vec<Figure>> {
    let measured = parse(str::from_utf8(
        &Machine::named(AARCH64)?.execute(&OVERHEAD)?,
    )?)?;
    let calls = measured.iter().filter(|it| !it.key.starts_with("size_of_"));
    let renamed = calls.map(|it| Figure::new(format!("{AARCH64}_{}", it.key), it.ours));
    Ok(renamed.collect())
}

fn on_host() -> Result<Vec<Figure>> {
    install::file("/usr/include/perfmon/pfmlib.h", "libpfm4-dev")?;
    let run = ["run", "--quiet", "--release", "--package=barepmu-bench"];
    parse(&project::read(cargo().args(run))?)
}

fn stack() -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for target in architectures::counting_targets() {
        let needs = code::stack_needs(target)?;
        if target == Target::POWERPC64 {
            figures.push(Figure::new(HOOK_STACK, needs.overflow_hook));
        }
        let calls = [
            ("overflow", needs.overflow_hook),
            ("sample", needs.sample_hook),
            ("plan", needs.plan),
            ("split", needs.split),
            ("other", needs.other),
        ];
        let key = |call| format!("stack_{call}_{}", target.architecture());
        figures.extend(calls.map(|(call, bytes)| Figure::new(key(call), bytes)));
    }
    Ok(figures)
}

fn parse(lines: &str) -> Result<Vec<Figure>> {
    let figure = |line| Figure::parse(line).with_context(|| format!("{line:?} is no figure"));
    lines.trim().lines().map(figure).collect()
}
