//! Reads a kernel from what `nm` prints, with or without `-n`, `-S` and `-C`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use object::{Architecture, Endianness};

use super::kernel::{self, ANCHOR, Kernel, Symbol};
use super::record::hex;

/// What a PE image's base is a multiple of. Its code starts a page or so later.
const IMAGE_ALIGNMENT: u64 = 1 << 16;

/// How far the last symbol reaches when the listing gives no sizes.
const LAST_SIZE: u64 = 1 << 16;

struct Entry<'a> {
    address: u64,
    digits: usize,
    size: Option<u64>,
    kind: char,
    name: &'a str,
}

pub fn load(path: &Path) -> Result<Kernel> {
    let name = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| super::decoded(file).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}"))?;
    let text = String::from_utf8_lossy(&bytes);

    let mut entries = Vec::new();
    let mut unread = Vec::new();
    for line in text.split(['\r', '\n']).map(str::trim) {
        match entry(line) {
            Some(entry) => entries.push(entry),
            None if has_no_address(line) => {}
            None => unread.push(line),
        }
    }

    let placed = entries
        .iter()
        .filter(|it| !matches!(it.kind, 'a' | 'A' | 'N'));
    let mut boundaries: Vec<_> = placed.map(|it| it.address).collect();
    boundaries.sort_unstable();
    let code = entries
        .iter()
        .filter(|it| matches!(it.kind, 't' | 'T' | 'w' | 'W'));
    let symbols = code.map(|it| {
        let next = boundaries.get(boundaries.partition_point(|&at| at <= it.address));
        Symbol {
            address: it.address,
            size: it.size,
            limit: next
                .copied()
                .unwrap_or(it.address.saturating_add(LAST_SIZE)),
            name: it.name.to_owned(),
        }
    });
    let functions = kernel::functions(symbols.collect());
    let first = functions.first().map(|it| it.range.start);
    ensure!(
        first.is_some(),
        "{name} lists no functions: it should hold lines like `0000000140001000 T efi_main`, as \
         `nm KERNEL` prints them for a kernel that is not stripped"
    );
    if let Some(line) = unread.first() {
        let (count, line) = (unread.len(), kernel::printable(line));
        remark!(
            "warning: lines of {name} that are not `ADDRESS TYPE NAME`: {count}, such as `{line:.80}`"
        );
    }

    let find = |wanted: fn(&str) -> bool| entries.iter().find(|it| wanted(it.name));
    let narrow = entries.iter().all(|it| it.digits == 8);
    Ok(Kernel {
        name: name.to_string(),
        architecture: Architecture::Unknown,
        endianness: Endianness::Little,
        address_mask: if narrow { u32::MAX.into() } else { u64::MAX },
        anchor: find(|name| name.contains(ANCHOR)).map(|it| it.address),
        base: find(|name| matches!(name, "__ImageBase" | "__image_base__")).map_or(
            first.unwrap_or(0) / IMAGE_ALIGNMENT * IMAGE_ALIGNMENT,
            |it| it.address,
        ),
        functions,
        segments: Vec::new(),
        debug_info: None,
    })
}

/// `ADDRESS [SIZE] TYPE NAME`. A demangled name has spaces, and a tab sets off what follows it.
fn entry(line: &str) -> Option<Entry<'_>> {
    let (address, rest) = word(line)?;
    let (second, rest) = word(rest)?;
    let (size, (kind, name)) = match second.len() {
        1 => (None, (second, rest)),
        _ => (Some(hex(second.as_bytes())?), word(rest)?),
    };
    let digits = address.trim_start_matches("0x");
    Some(Entry {
        address: hex(digits.as_bytes())?,
        digits: digits.len(),
        size: size.filter(|&size| size != 0),
        kind: kind.parse().ok()?,
        name: name.split('\t').next()?.trim_end(),
    })
}

/// A blank line, a file's heading or an undefined symbol.
fn has_no_address(line: &str) -> bool {
    line.is_empty() || line.ends_with(':') || matches!(word(line), Some(("U" | "w" | "v", _)))
}

fn word(text: &str) -> Option<(&str, &str)> {
    let (word, rest) = text.split_once(char::is_whitespace)?;
    Some((word, rest.trim_start()))
}
