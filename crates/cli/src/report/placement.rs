//! Works out where a boot's kernel ran, and whether the file at hand is that kernel.

use foldhash::HashMap;

use super::kernel::Kernel;
use super::record::Header;

/// Loaders move a kernel by whole pages. A new build rarely moves one function by exactly that.
const PAGE: u64 = 4096;

/// How run-time addresses relate to the file's.
#[derive(Debug, Default)]
pub struct Placement {
    /// Run-time address minus link address.
    pub offset: u64,
    /// Nobody stated the offset, and no check value confirms it.
    pub inferred: bool,
    /// Why the file cannot be the kernel that ran.
    pub mismatch: Option<String>,
}

/// The check values of stretches of the file, by address and length. Every boot asks for the same.
pub type Checks = HashMap<(u64, u64), Option<u32>>;

/// `given` is the offset from the command line, which wins over the log's.
pub fn place(
    kernel: &Kernel,
    header: &Header,
    given: Option<u64>,
    checks: &mut Checks,
) -> Placement {
    let mask = kernel.address_mask;
    let anchors = header.anchor.zip(kernel.anchor);
    let moved = anchors.map(|(ran, linked)| ran.wrapping_sub(linked) & mask);
    let stated = given.or(header.offset);
    let by_pages = moved.filter(|moved| moved.is_multiple_of(PAGE));
    let offset = stated.or(by_pages).unwrap_or(0) & mask;

    let code = header.code.filter(|_| !kernel.segments.is_empty());
    let code_differs = code.is_some_and(|code| {
        let start = code.start.wrapping_sub(offset) & mask;
        let check = || kernel.bytes(start, code.bytes).map(crc32fast::hash);
        *checks.entry((start, code.bytes)).or_insert_with(check) != Some(code.check)
    });
    let mismatch = match anchors {
        Some((ran, linked)) if moved != Some(offset) => Some(format!(
            "a function that ran at {ran:#x} would be at {:#x}",
            linked.wrapping_add(offset) & mask
        )),
        _ => code_differs.then(|| "its code differs from the code that ran".to_owned()),
    };
    Placement {
        offset,
        inferred: stated.is_none() && offset != 0 && code.is_none(),
        mismatch,
    }
}
