//! What only the machine code can tell: how much stack each call can need, and
//! whether a hook can touch a floating-point or vector register.

mod graph;
pub mod listing;

use std::path::Path;

use anyhow::{Context, Result, ensure};

use self::graph::{Graph, Node};
use crate::kernel::Kernel;
use crate::project::announce;
use crate::target::Target;

/// Every call, from Rust or from C, needs less than this: half of a small kernel stack.
const STACK_LIMIT: u64 = 2048;

/// A function that only `Model::split` reaches.
const SPLITTING: &str = "::split::Split>::check";
/// A function that only the calls that plan a request reach.
const PLANNING: &str = "::blame::Blame>::search";

/// The module of the kernel that calls the hooks and nothing else.
const HOOKS: &str = "::hooks::";

/// Each function and constant in a section of its own, with the references between them.
const API: Kernel = Kernel {
    link_flags: &["-Clink-arg=--unique", "-Clink-arg=--emit-relocs"],
    ..Kernel::new("link-check", "link-check")
};
const CANARY: Kernel = Kernel {
    bin: "canary",
    ..API
};

/// Fails if a public call can need more stack than the limit.
pub fn stack_check(targets: &[Target]) -> Result<()> {
    targets.iter().try_for_each(|&target| {
        announce("Bounding", format_args!("the stack on {}", target.0));
        check(target, check_stack, "canary::glutton")
    })
}

/// Checks the C library, linked with `--unique` and `--emit-relocs`. Gives the deepest
/// stack of the calls that plan, and of the others.
pub fn bound_stack(elf: &Path, target: Target) -> Result<[u64; 2]> {
    let graph = Graph::of(elf, target)?;
    check_stack(&graph)?;
    let deepest = |planning| -> Result<u64> {
        let mut calls = graph
            .calls()
            .filter(|it| reaches(&graph, it, PLANNING) == planning);
        calls.try_fold(0, |most, call| Ok(graph.deepest(call)?.bytes.max(most)))
    };
    Ok([deepest(true)?, deepest(false)?])
}

/// Fails if any call of the C library can touch a floating-point or vector register, as it would
/// fault in a kernel that leaves those units off.
pub fn forbid_floats(elf: &Path, target: Target) -> Result<()> {
    let graph = Graph::of(elf, target)?;
    check_calls_for_floats(&graph, graph.calls().collect())
}

/// Fails if a hook can touch a floating-point or vector register.
pub fn register_check(target: Target) -> Result<()> {
    check(target, check_registers, "canary::float")
}

/// Holds the API to `rule`, once that has shown that it finds the canary's `culprit`.
fn check(target: Target, rule: fn(&Graph) -> Result<()>, culprit: &str) -> Result<()> {
    let verdict = rule(&Graph::of(&CANARY.build(target)?, target)?);
    let fault = verdict.err().map(|it| it.to_string()).unwrap_or_default();
    ensure!(
        fault.contains(culprit),
        "the check is blind on {}: it did not name {culprit}\n{fault}",
        target.0
    );
    rule(&Graph::of(&API.build(target)?, target)?).context(target.0)
}

/// The deepest stacks, in bytes.
pub struct StackNeeds {
    pub overflow_hook: u64,
    /// With a call stack and a data address.
    pub sample_hook: u64,
    /// `Model::plan`.
    pub plan: u64,
    /// `Model::split`.
    pub split: u64,
    pub other: u64,
}

/// The deepest stack of the overflow hook, in bytes.
pub fn overflow_hook_stack(target: Target) -> Result<u64> {
    deepest_of(&Graph::of(&API.build(target)?, target)?, &is_overflow_hook)
}

pub fn stack_needs(target: Target) -> Result<StackNeeds> {
    let api = Graph::of(&API.build(target)?, target)?;
    let deepest = |wanted: &dyn Fn(&Node) -> bool| deepest_of(&api, wanted);
    Ok(StackNeeds {
        overflow_hook: deepest(&is_overflow_hook)?,
        sample_hook: deepest(&|call| call.name.ends_with("::hooks::sample"))?,
        plan: deepest(&|call| call.name.ends_with("::planning::plan_text"))?,
        split: deepest(&|call| reaches(&api, call, SPLITTING))?,
        other: deepest(&|call| !reaches(&api, call, SPLITTING))?,
    })
}

fn is_overflow_hook(call: &Node) -> bool {
    call.name.ends_with("::hooks::overflow")
}

fn deepest_of(graph: &Graph, wanted: &dyn Fn(&Node) -> bool) -> Result<u64> {
    let calls = graph.calls().filter(|call| wanted(call));
    let depths: Result<Vec<_>> = calls.map(|it| Ok(graph.deepest(it)?.bytes)).collect();
    depths?.into_iter().max().context("the kernel lacks a call")
}

fn reaches(graph: &Graph, call: &Node, function: &str) -> bool {
    let reached = graph.reached_from(call);
    reached.iter().any(|node| node.name.contains(function))
}

fn check_stack(graph: &Graph) -> Result<()> {
    let mut faults = String::new();
    for call in graph.calls() {
        let chain = graph.deepest(call)?;
        if chain.bytes >= STACK_LIMIT {
            faults += &format!("\nnot under {STACK_LIMIT} bytes,\n{chain}");
        }
    }
    ensure!(faults.is_empty(), "calls can need too much stack:{faults}");
    Ok(())
}

fn check_registers(graph: &Graph) -> Result<()> {
    let hooks: Vec<&Node> = graph.calls().filter(|it| it.name.contains(HOOKS)).collect();
    ensure!(!hooks.is_empty(), "the kernel calls no hook");
    check_calls_for_floats(graph, hooks)
}

fn check_calls_for_floats(graph: &Graph, calls: Vec<&Node>) -> Result<()> {
    let mut faults = String::new();
    for call in calls {
        for node in graph.reached_from(call) {
            if let Some(instruction) = &node.code.floating {
                faults += &format!("\n{} reaches `{instruction}` in {}", call.name, node.name);
            }
        }
    }
    ensure!(
        faults.is_empty(),
        "calls touch floating-point or vector registers:{faults}"
    );
    Ok(())
}
