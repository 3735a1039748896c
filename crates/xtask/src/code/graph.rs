//! Which function can call which, from the relocations of a kernel linked with `--unique`.
//!
//! A function is taken to call every function that it names. Calls through a pointer that the
//! kernel passes in, such as a closure or the console, are the kernel's own and are left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use object::{Object, ObjectSection, ObjectSymbol, RelocationTarget, SectionIndex, SymbolKind};

use super::listing::{self, Code};
use crate::architectures::Driver;
use crate::capi;
use crate::target::Target;

/// The kernel prints through this, and each instance counts as a call of its own.
const SHOW: &str = "link_check::show";

/// The library's own calls through a pointer: a part of each caller's name, and of its callees'.
const INDIRECT: [(&str, &str); 2] = [
    ("Texts>::print_metrics", "metrics::table::print"),
    ("metrics::results::read_through", "Readings>::reading"),
];

/// A function, a constant, or one entry of POWER's table of contents.
#[derive(Default)]
pub struct Node {
    address: u64,
    /// Empty for what is no function.
    pub name: String,
    pub code: Code,
    is_toc_entry: bool,
    refers_to: BTreeSet<u64>,
}

/// Nodes by their addresses.
pub struct Graph {
    nodes: BTreeMap<u64, Node>,
    /// What the kernel's `keep!` names, or the C library exports.
    calls: Vec<u64>,
}

/// Functions that call one another, outermost first, and the stack that they take together.
#[derive(Clone, Default)]
pub struct Chain<'a> {
    pub bytes: u64,
    functions: Vec<&'a Node>,
}

impl Graph {
    pub fn of(kernel: &Path, target: Target) -> Result<Self> {
        let file = fs::read(kernel)?;
        let elf = object::File::parse(&*file)?;
        let mut graph = Self {
            nodes: BTreeMap::new(),
            calls: Vec::new(),
        };
        let toc = |index: SectionIndex| {
            elf.section_by_index(index)
                .is_ok_and(|it| it.name() == Ok(".toc"))
        };
        for section in elf.sections().filter(|it| it.address() != 0) {
            for (place, relocation) in section.relocations() {
                let RelocationTarget::Symbol(symbol) = relocation.target() else {
                    continue;
                };
                let symbol = elf.symbol_by_index(symbol)?;
                let Some(home) = symbol.section_index() else {
                    continue;
                };
                if symbol.name() == Ok(".TOC.") || elf.section_by_index(home)?.size() == 0 {
                    continue;
                }
                // The table of contents is one section for many functions.
                let from = if toc(section.index()) {
                    place
                } else {
                    section.address()
                };
                let to = match toc(home) {
                    true => symbol.address().wrapping_add_signed(relocation.addend()),
                    false => elf.section_by_index(home)?.address(),
                };
                graph.node(from).refers_to.insert(to);
                graph.node(to).is_toc_entry = toc(home);
            }
        }

        let word = if elf.is_64() { 8 } else { 4 };
        let mut listing = listing::read(kernel, &Driver::of(target)?.dialect, word)?;
        for symbol in elf.symbols() {
            let name = format!("{:#}", rustc_demangle::demangle(symbol.name()?));
            if name.ends_with("::KEPT") {
                let kept = graph.node(symbol.address()).refers_to.clone();
                graph.calls.extend(kept);
            } else if symbol.kind() == SymbolKind::Text
                && let Some(code) = listing.remove(&symbol.address())
            {
                if name.starts_with(SHOW) || symbol.is_global() && name.starts_with(capi::PREFIX) {
                    graph.calls.push(symbol.address());
                }
                let node = graph.node(symbol.address());
                (node.name, node.code) = (name, code);
            }
        }
        for (caller, callee) in INDIRECT {
            let named = |part| (graph.nodes.values()).filter(move |it| it.name.contains(part));
            let callees: Vec<_> = named(callee).map(|it| it.address).collect();
            for caller in Vec::from_iter(named(caller).map(|it| it.address)) {
                graph.node(caller).refers_to.extend(&callees);
            }
        }
        ensure!(
            !graph.calls.is_empty() && graph.calls().all(|it| !it.name.is_empty()),
            "cannot find the functions that {} keeps",
            kernel.display()
        );
        Ok(graph)
    }

    fn node(&mut self, address: u64) -> &mut Node {
        self.nodes.entry(address).or_insert_with(|| Node {
            address,
            ..Node::default()
        })
    }

    /// The kernel's own functions, each of which makes a few public calls.
    pub fn calls(&self) -> impl Iterator<Item = &Node> {
        self.calls.iter().map(|address| &self.nodes[address])
    }

    /// What `start` leads to, itself included, passing on only through what is `open`.
    fn search<'a>(&'a self, start: &'a Node, open: fn(&Node) -> bool) -> Vec<&'a Node> {
        let mut seen = BTreeSet::from([start.address]);
        let mut found = vec![start];
        let mut next = 0;
        while let Some(&node) = found.get(next) {
            if next == 0 || open(node) {
                let new = node.refers_to.iter().filter(|&&it| seen.insert(it));
                found.extend(new.map(|address| &self.nodes[address]));
            }
            next += 1;
        }
        found
    }

    pub fn reached_from<'a>(&'a self, function: &'a Node) -> Vec<&'a Node> {
        self.search(function, |node| {
            !node.name.starts_with(SHOW) && node.is_callable()
        })
    }

    /// The chain of calls from `function` that takes the most stack.
    pub fn deepest<'a>(&'a self, function: &'a Node) -> Result<Chain<'a>> {
        self.descend(function, &mut BTreeMap::new())
    }

    /// `known` has `None` for the functions on the way here.
    fn descend<'a>(
        &'a self,
        function: &'a Node,
        known: &mut BTreeMap<u64, Option<Chain<'a>>>,
    ) -> Result<Chain<'a>> {
        if let Some(chain) = known.get(&function.address) {
            let recursion = || format!("{} is recursive, so its stack has no bound", function.name);
            return chain.clone().with_context(recursion);
        }
        known.insert(function.address, None);
        let mut deepest = Chain::default();
        let near = self.search(function, |node| node.is_toc_entry);
        // `write!` passes each argument's `fmt` to this, which calls it.
        let formatter = near.iter().find(|it| it.name == "core::fmt::write");
        let callees = near.iter().skip(1);
        for callee in callees.filter(|it| !it.name.is_empty() && !it.name.starts_with(SHOW)) {
            let mut chain = self.descend(callee, known)?;
            if let Some(formatter) = formatter.filter(|_| callee.name.ends_with("::fmt")) {
                chain.called_by(formatter);
            }
            if chain.bytes > deepest.bytes {
                deepest = chain;
            }
        }
        deepest.called_by(function);
        known.insert(function.address, Some(deepest.clone()));
        Ok(deepest)
    }
}

impl Node {
    /// Other constants are pooled on POWER, so what they name says nothing about their users.
    fn is_callable(&self) -> bool {
        self.is_toc_entry || !self.name.is_empty()
    }
}

impl<'a> Chain<'a> {
    fn called_by(&mut self, caller: &'a Node) {
        self.bytes += caller.code.frame;
        self.functions.insert(0, caller);
    }
}

impl fmt::Display for Chain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes:", self.bytes)?;
        (self.functions.iter()).try_for_each(|it| write!(f, "\n{:>8} {}", it.code.frame, it.name))
    }
}
