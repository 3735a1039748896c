//! Works out where a kernel or an image ran, and whether the file at hand is the one.

use foldhash::HashMap;

use super::binary::{Binary, Linkage};
use super::record::{Code, Header};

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
    kernel: &Binary,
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
    let code_differs = code.is_some_and(|code| differs(kernel, code, offset, checks));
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

fn differs(binary: &Binary, code: Code, offset: u64, checks: &mut Checks) -> bool {
    let start = code.start.wrapping_sub(offset) & binary.address_mask;
    let check = || binary.bytes(start, code.bytes).map(crc32fast::hash);
    *checks.entry((start, code.bytes)).or_insert_with(check) != Some(code.check)
}

/// Whether a file is the image that ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Checked,
    /// The log has no check value, or the file no code.
    Unchecked,
    /// The check value covers bytes that the loader has patched.
    Relocated,
    Differs,
}

/// The offset of a program, library or module that lies at `start`, or else where it was linked.
pub fn place_image(
    binary: &Binary,
    start: Option<u64>,
    code: Option<Code>,
    checks: &mut Checks,
) -> (u64, Fit) {
    /// The largest page, within which a fixed program's first segment may begin.
    const LARGE_PAGE: u64 = 1 << 16;

    let mask = binary.address_mask;
    let is_in_place = |start: &u64| {
        let within = binary.base.wrapping_sub(*start) & mask;
        matches!(binary.linkage, Linkage::Fixed)
            && (within == 0 || within < LARGE_PAGE && start.is_multiple_of(LARGE_PAGE))
    };
    let moved = start.filter(|it| !is_in_place(it));
    let offset = moved.map_or(0, |it| it.wrapping_sub(binary.base / PAGE * PAGE) & mask);
    let fit = match code.filter(|_| !binary.segments.is_empty()) {
        None => Fit::Unchecked,
        Some(code) if !differs(binary, code, offset, checks) => Fit::Checked,
        Some(code) if is_patched(binary, code.start.wrapping_sub(offset) & mask, code.bytes) => {
            Fit::Relocated
        }
        Some(_) => Fit::Differs,
    };
    (offset, fit)
}

/// Whether the stretch is within an object file's code, and not as the file has it once loaded.
fn is_patched(binary: &Binary, start: u64, bytes: u64) -> bool {
    /// The most bytes that one relocation changes.
    const WIDEST: u64 = 8;

    let Linkage::Relocatable(sections) = &binary.linkage else {
        return false;
    };
    let end = start.saturating_add(bytes);
    let reach = start.saturating_sub(WIDEST - 1)..end;
    let mut places = sections.iter().flat_map(|it| &it.relocations);
    let spans_sections = binary.bytes(start, bytes).is_none();
    start >= binary.base
        && sections.last().is_some_and(|it| end <= it.range.end)
        && (spans_sections || places.any(|it| reach.contains(it)))
}
