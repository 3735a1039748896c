//! Decides which of a file's symbols are functions, and how far each reaches.

use std::ops::Range;

use foldhash::HashSet;

use super::spelling::source_name;

/// How the names begin that assemblers make up: local labels, those of NASM's macros, and the
/// marks between code and data.
const MARKERS: [&str; 3] = [".L", "..@", "$"];

/// A function, or a part that the compiler split off one.
#[derive(Debug)]
pub struct Function {
    pub range: Range<u64>,
    pub symbol: String,
}

/// A symbol as a file gives it. Labels in assembly, and most listings, have no size.
pub struct Symbol {
    pub address: u64,
    pub size: Option<u64>,
    /// Where the code that it is in ends.
    pub limit: u64,
    pub binding: Binding,
    /// The file says that it is a function. A listing never does.
    pub typed: bool,
    pub name: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    Local,
    Global,
    Weak,
}

/// Gives each address at most one name. A label inside a function, and an alias, give way.
pub fn functions(mut symbols: Vec<Symbol>) -> Vec<Function> {
    symbols.retain(|it| !it.name.is_empty() && !is_marker(&it.name));
    symbols.sort_by_key(|it| it.address);

    let mut starts = Vec::<&Symbol>::new();
    let mut enclosing = HashSet::default();
    for aliases in symbols.chunk_by(|a, b| a.address == b.address) {
        let in_reach = starts.last().is_some_and(|last| {
            let end = last.size.map(|size| last.address.saturating_add(size));
            aliases[0].address < end.unwrap_or(last.limit)
        });
        if in_reach && aliases.iter().all(|it| it.is_label_in(&enclosing)) {
            continue;
        }
        let names = aliases.iter().map(|it| it.name.as_str()).collect();
        let previous = std::mem::replace(&mut enclosing, names);
        // The label that ends one function has the address of the next.
        let is_label = |it: &Symbol| {
            let ended = it
                .name
                .strip_suffix("_end")
                .or(it.name.strip_suffix(".end"));
            it.is_label_in(&enclosing)
                || it.is_label_in(&previous)
                || !it.typed && ended.is_some_and(|it| previous.contains(it))
        };
        starts.extend(match aliases {
            [only] => Some(only),
            _ => (aliases.iter()).min_by_key(|it| (is_label(it), it.rank())),
        });
    }

    let mut functions = Vec::<Function>::new();
    for (index, symbol) in starts.iter().enumerate() {
        let start = symbol.address;
        let next = starts.get(index + 1).map_or(u64::MAX, |next| next.address);
        let end = (symbol.size).map_or(next.min(symbol.limit), |size| start.saturating_add(size));
        if start < end && functions.last().is_none_or(|last| last.range.end <= start) {
            functions.push(Function {
                range: start..end,
                symbol: symbol.name.clone(),
            });
        }
    }
    functions
}

pub fn is_marker(name: &str) -> bool {
    is_section(name) || MARKERS.iter().any(|it| name.starts_with(it))
}

pub fn is_section(name: &str) -> bool {
    (name.strip_prefix(".text")).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '$']))
}

/// The function that holds `address`, among those that [`functions`] gave.
pub fn find(functions: &[Function], address: u64) -> Option<&Function> {
    let after = functions.partition_point(|it| it.range.end <= address);
    (functions.get(after)).filter(|it| it.range.contains(&address))
}

impl Symbol {
    /// NASM calls the `.loop` that follows `copy` `copy.loop`, and GNU's assembler just `.loop`.
    fn is_label_in(&self, functions: &HashSet<&str>) -> bool {
        let owners = [self.name.split_once('.'), self.name.rsplit_once('.')];
        let is_owner = |(owner, _): (&str, _)| owner.is_empty() || functions.contains(owner);
        self.size.is_none()
            && !self.typed
            && self.binding == Binding::Local
            && owners.into_iter().flatten().any(is_owner)
    }

    /// Of several names for one place, the least is the one under which the code was written.
    /// Those from linker scripts have no size or type, and mostly begin with underscores.
    fn rank(&self) -> impl Ord {
        let name = source_name(&self.name);
        let underscores = name.bytes().take_while(|&byte| byte == b'_').count();
        let is_weak = self.binding == Binding::Weak;
        (self.size.is_none(), !self.typed, underscores, is_weak, name)
    }
}
