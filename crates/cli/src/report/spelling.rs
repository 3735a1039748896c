//! From a symbol to the name that its author wrote.

use std::fmt::{self, Write};

use addr2line::gimli::DW_LANG_Rust;

/// A few hundred bytes of C++ substitutions can stand for gigabytes. Those stay mangled.
const LONGEST_DEMANGLED: usize = 1 << 16;

/// What GCC and LLVM append, each after a dot and with numbers, to a part or a copy of a function.
const CLONES: [&str; 11] = [
    "__part",
    "__uniq",
    "cfi",
    "cold",
    "constprop",
    "isra",
    "llvm",
    "localalias",
    "lto_priv",
    "part",
    "specialized",
];

/// Demangled, and without what the compiler added.
pub fn source_name(symbol: &str) -> String {
    let symbol = without_clone_suffixes(symbol);
    // Without this test, a C function called `i` would be taken for the C++ type `int`.
    let demangled = symbol.starts_with('_').then(|| demangle(symbol)).flatten();
    printable(demangled.as_deref().unwrap_or(without_hash(symbol)))
}

/// A function as the user gave it, with the image that tables put after it, if any.
pub fn typed_name(text: &str) -> String {
    let text = text.trim();
    match text.rsplit_once(" [") {
        // The end of `libc.so.6` is not a compiler's suffix.
        Some((name, image)) if image.ends_with(']') && !image.starts_with("clone .") => {
            format!("{} [{}", source_name(name.trim_end()), printable(image))
        }
        _ => source_name(text),
    }
}

/// Whether this is the unlikely part of a function, which the rest jumps to and never calls.
pub fn is_cold_part(symbol: &str) -> bool {
    symbol[without_clone_suffixes(symbol).len()..].contains(".cold")
}

fn demangle(symbol: &str) -> Option<String> {
    addr2line::demangle(symbol, DW_LANG_Rust).or_else(|| {
        let mut name = Bounded(String::new());
        let parsed = cpp_demangle::Symbol::new(symbol).ok()?;
        (parsed.structured_demangle(&mut name, &Default::default())).ok()?;
        Some(name.0)
    })
}

struct Bounded(String);

impl Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        (self.0.len() <= LONGEST_DEMANGLED)
            .then_some(())
            .ok_or(fmt::Error)
    }
}

/// Also as `nm -C` prints them: `f() [clone .cold]` in GNU's, and `f() (.cold)` in LLVM's.
fn without_clone_suffixes(mut symbol: &str) -> &str {
    while let Some((rest, last)) = symbol.rsplit_once('.') {
        let last = last.strip_suffix([']', ')']).unwrap_or(last);
        let is_number = !last.is_empty() && last.bytes().all(|it| it.is_ascii_digit());
        if rest.is_empty() || !(is_number || CLONES.contains(&last)) {
            break;
        }
        let unbracketed = rest.strip_suffix(" [clone ").or(rest.strip_suffix(" ("));
        symbol = unbracketed.unwrap_or(rest);
    }
    symbol
}

/// An `nm -C` that takes Rust for C++ leaves the hash on.
fn without_hash(name: &str) -> &str {
    let is_hash = |it: &str| it.len() == 16 && it.bytes().all(|it| it.is_ascii_hexdigit());
    match name.rsplit_once("::h") {
        Some((path, hash)) if is_hash(hash) => path,
        _ => name,
    }
}

/// Whether `text` is the function's path or the end of it. Parameters and generic arguments may
/// be left out.
pub fn is_called(name: &str, text: &str) -> bool {
    let ends_with_text = |name: &str| {
        let rest = name.strip_suffix(text);
        // A C++ template's name begins with the type that it returns.
        let is_type = |rest: &str| rest.ends_with(' ') && !rest.contains('(');
        rest.is_some_and(|rest| rest.is_empty() || rest.ends_with("::") || is_type(rest))
    };
    let path = without_parameters(name);
    ends_with_text(name)
        || ends_with_text(path)
        || (name.contains(['<', '[']) && ends_with_text(&without_generics(path)))
        || (name.contains('<') && ends_with_text(&without_generics(name)))
}

/// [`is_called`], where `text` may end with the image, as in `main [sh]`.
pub fn is_called_in(name: &str, image: &str, text: &str) -> bool {
    let without_image = || {
        text.strip_suffix(']')?
            .strip_suffix(image)?
            .strip_suffix(" [")
    };
    is_called(name, without_image().unwrap_or(text))
}

/// C++ only: up to the parenthesis that matches the last one, after which come `const` and its kin.
fn without_parameters(name: &str) -> &str {
    let closed = name.trim_end_matches(|c: char| c.is_ascii_lowercase() || c == ' ' || c == '&');
    if !closed.ends_with(')') {
        return name;
    }
    let mut depth = 0;
    let opening = closed.bytes().rposition(|byte| {
        depth += i32::from(byte == b')') - i32::from(byte == b'(');
        depth == 0
    });
    &name[..opening.unwrap_or(name.len())]
}

/// Drops `<T>`, `::<T>` and `[abi:cxx11]` after a name, but keeps Rust's `<Type as Trait>::`.
pub fn without_generics(name: &str) -> String {
    let (mut kept, mut depth, mut previous) = (String::new(), 0, ' ');
    for c in name.chars() {
        let follows_name = previous.is_alphanumeric() || matches!(previous, '_' | ':' | ']');
        let is_operator = || kept.ends_with("operator");
        match c {
            '<' | '[' if depth > 0 || (follows_name && !is_operator()) => {
                kept.truncate(kept.strip_suffix("::").unwrap_or(&kept).len());
                depth += 1;
            }
            '>' | ']' if depth > 0 && previous != '-' => depth -= 1,
            _ if depth == 0 => kept.push(c),
            _ => {}
        }
        previous = c;
    }
    if depth == 0 { kept } else { name.to_owned() }
}

/// `name` without the characters that would start a new line, drive a terminal or break XML.
pub fn printable(name: &str) -> String {
    let unsafe_to_print =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    name.replace(unsafe_to_print, "\u{fffd}")
}
