//! Reads a kernel from what `nm` prints, with or without `-n`, `-S` and `-C`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use foldhash::HashSet;
use object::{Architecture, Endianness};

use super::binary::{self, Binary};
use super::discarded::Contested;
use super::record::hex;
use super::spelling::printable;
use super::streams::decoded;
use super::symbols::{self, Binding, Symbol};

/// The longest listing that is read. Linux's has about 10 MiB.
const LONGEST: u64 = 256 << 20;

/// The size of a function's descriptor in POWER's older ABI.
const DESCRIPTOR: u64 = 24;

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

impl Entry<'_> {
    fn is_code(&self) -> bool {
        matches!(self.kind, 't' | 'T' | 'w' | 'W' | 'i')
    }

    fn is_data(&self) -> bool {
        matches!(self.kind, 'd' | 'D')
    }
}

pub fn load(path: &Path) -> Result<Binary> {
    let name = path.display().to_string();
    let context = || format!("cannot read {name}");
    let mut bytes = Vec::new();
    let mut file = File::open(path).with_context(context)?.take(LONGEST + 1);
    decoded(&mut file)
        .read_to_end(&mut bytes)
        .with_context(context)?;
    ensure!(
        file.limit() != 0,
        "{name} is longer than {} MiB, which is the limit for a listing of symbols",
        LONGEST >> 20
    );
    let text = String::from_utf8_lossy(&bytes);
    let kernel = parse(&name, &text)?;

    let mut unread = lines(&text).filter(|line| entry(line).is_none() && !has_no_address(line));
    if let Some(line) = unread.next().map(printable) {
        let count = 1 + unread.count();
        remark!(
            "warning: lines of {name} that are not `ADDRESS TYPE NAME`: {count}, such as `{line:.80}`"
        );
    }
    Ok(kernel)
}

/// `name` is the listing's, for messages.
pub fn parse(name: &str, text: &str) -> Result<Binary> {
    let mut entries: Vec<_> = lines(text).filter_map(entry).collect();
    entries.sort_by_key(|it| it.address);

    let dotted = has_dotted_entries(&entries);
    ensure!(
        dotted || !has_descriptors(&entries),
        "{name} lists functions as data, as `nm` does for POWER's older ABI (ELFv1), so it lacks \
         the addresses of their code: give the kernel with --elf, or list it with GNU's \
         `nm --synthetic`"
    );
    let functions = symbols::functions(code_symbols(&entries, dotted));
    let first = functions.first().map(|it| it.range.start);
    ensure!(
        first.is_some(),
        "{name} lists no functions: it should hold lines like `0000000140001000 T efi_main`, as \
         `nm KERNEL` prints them for a kernel that is not stripped"
    );

    let find = |wanted: fn(&str) -> bool| entries.iter().find(|it| wanted(it.name));
    let narrow = entries.iter().all(|it| it.digits == 8);
    Ok(Binary {
        name: name.to_string(),
        path: name.into(),
        linkage: Default::default(),
        architecture: Architecture::Unknown,
        endianness: Endianness::Little,
        address_mask: if narrow { u32::MAX.into() } else { u64::MAX },
        anchor: find(binary::is_anchor).map(|it| it.address),
        base: find(|name| matches!(name, "__ImageBase" | "__image_base__")).map_or(
            first.unwrap_or(0) / IMAGE_ALIGNMENT * IMAGE_ALIGNMENT,
            |it| it.address,
        ),
        functions,
        segments: Vec::new(),
        debug_info: None,
        contested: Contested::default(),
    })
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\r', '\n']).map(str::trim)
}

fn code_symbols(entries: &[Entry<'_>], dotted: bool) -> Vec<Symbol> {
    let is_placed = |it: &&Entry| !matches!(it.kind, 'a' | 'A' | 'N');
    let last = entries.iter().rfind(is_placed).map_or(0, |it| it.address);
    let data: Vec<_> = (entries.iter().filter(is_placed))
        .filter(|it| !it.is_code())
        .collect();
    let names: HashSet<_> = entries
        .iter()
        .filter(|_| dotted)
        .map(|it| it.name)
        .collect();
    let symbol = |it: &Entry| {
        let next = data.get(data.partition_point(|next| next.address <= it.address));
        // `.Lookup` looks like a local label, but has a descriptor.
        let is_entry = |name: &&str| names.contains(name) || !symbols::is_marker(it.name);
        let entry = (it.name.strip_prefix('.')).filter(|name| dotted && is_entry(name));
        Symbol {
            address: it.address,
            size: it.size,
            limit: next.map_or(last.saturating_add(LAST_SIZE), |next| next.address),
            binding: match it.kind {
                't' => Binding::Local,
                'w' | 'W' => Binding::Weak,
                _ => Binding::Global,
            },
            typed: false,
            name: entry.unwrap_or(it.name).to_owned(),
        }
    };
    entries
        .iter()
        .filter(|it| it.is_code())
        .map(symbol)
        .collect()
}

/// In POWER's older ABI `f` is a descriptor among the data, and `nm --synthetic` adds `.f` for
/// the code. Older compilers wrote both.
fn has_dotted_entries(entries: &[Entry<'_>]) -> bool {
    let code = entries.iter().filter(|it| it.is_code());
    let undotted: HashSet<_> = code.filter_map(|it| it.name.strip_prefix('.')).collect();
    let pairs = entries
        .iter()
        .filter(|it| it.is_data() && undotted.contains(it.name));
    // One pair may be a label `.count` and a variable `count`.
    let global =
        |it: &Entry| it.kind == 'T' && it.name.starts_with('.') && !symbols::is_section(it.name);
    pairs.count() > usize::from(!entries.iter().any(global))
}

/// A function that every kernel has settles it. Failing that, descriptors lie side by side, and
/// outnumber the labels of the assembly code.
fn has_descriptors(entries: &[Entry<'_>]) -> bool {
    let is_function =
        |name| binary::is_anchor(name) || matches!(name, "main" | "kmain" | "kernel_main");
    let known =
        |wanted: fn(&Entry) -> bool| entries.iter().any(|it| wanted(it) && is_function(it.name));
    let side_by_side = entries.windows(2).filter(|pair| {
        pair.iter().all(|it| it.is_data() && it.digits == 16)
            && pair[1].address - pair[0].address == DESCRIPTOR
    });
    let code = entries.iter().filter(|it| it.is_code());
    !known(|it| it.is_code())
        && (known(|it| it.is_data()) || side_by_side.count() >= code.count().max(1))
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
        kind: kind
            .parse()
            .ok()
            .filter(|&it: &char| it.is_ascii_alphabetic() || matches!(it, '?' | '-'))?,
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
