//! perf's generic cache events, `CACHE[-OP][-RESULT]`, each word of which has several spellings.

use heapless::String;

use crate::plan::{text, words};

// In each list the usual spelling comes first.
const CACHES: [&str; 7] = [
    "L1-dcache l1-d l1d L1-data",
    "L1-icache l1-i l1i L1-instruction",
    "LLC L2",
    "dTLB d-tlb Data-TLB",
    "iTLB i-tlb Instruction-TLB",
    "branch branches bpu btb bpc",
    "node",
];
const OPERATIONS: [&str; 3] = [
    "load loads read",
    "store stores write",
    "prefetch prefetches speculative-read speculative-load",
];
const RESULTS: [&str; 2] = ["refs Reference ops access", "misses miss"];

pub type Usual = String<28, u8>;

/// The name that `perf list` shows for `written`, such as `L1-dcache-load-misses` for `l1d-read-miss`.
#[inline(never)]
pub fn usual(written: &str) -> Option<Usual> {
    // One word alone, such as `L2` or `ITLB`, is more likely the start of a native name.
    let mut rest = Some(written).filter(|it| it.bytes().any(|byte| byte == b'-'))?;
    let cache = take(&CACHES, &mut rest)?;
    let (mut operation, mut result) = (None, None);
    while !rest.is_empty() {
        rest = text::after(rest, b'-')?;
        let is_repeat = match take(&OPERATIONS, &mut rest) {
            Some(word) => operation.replace(word).is_some(),
            None => result.replace(take(&RESULTS, &mut rest)?).is_some(),
        };
        if is_repeat {
            return None;
        }
    }
    let operation = operation.unwrap_or("load");
    let ending = match (result, operation) {
        (Some("misses"), _) => "-misses",
        (_, "prefetch") => "es",
        _ => "s",
    };
    let mut name = Usual::new();
    for piece in [cache, "-", operation, ending] {
        name.push_str(piece).ok()?;
    }
    Some(name)
}

/// Steps over a word of `lists`, and gives its usual spelling.
#[inline(never)]
fn take(lists: &[&'static str], rest: &mut &str) -> Option<&'static str> {
    for list in lists {
        let mut usual = None;
        for word in words::split(list, b' ') {
            usual = usual.or(Some(word));
            if let Some(after) = words::after(rest, word)
                && matches!(after.as_bytes(), [] | [b'-', ..])
            {
                *rest = after;
                return usual;
            }
        }
    }
    None
}
