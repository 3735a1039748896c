//! Finds the paths into the crate and the atomic updates in one file.
//!
//! It reads tokens, since a syntax tree would leave out the bodies and arguments of macros.
//! Comments and strings yield no names, so links in doc comments are exempt.

use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::rules::{METAVARIABLE, Path};

/// Only atomics have methods with these names.
const UPDATES: [&str; 18] = [
    "compare_and_swap",
    "compare_exchange",
    "compare_exchange_weak",
    "fetch_add",
    "fetch_and",
    "fetch_byte_add",
    "fetch_byte_sub",
    "fetch_max",
    "fetch_min",
    "fetch_nand",
    "fetch_neg",
    "fetch_not",
    "fetch_or",
    "fetch_ptr_add",
    "fetch_ptr_sub",
    "fetch_sub",
    "fetch_update",
    "fetch_xor",
];
/// Cells and slices have methods with these names too, but theirs take no ordering.
const UPDATES_IF_ORDERED: [&str; 3] = ["swap", "try_update", "update"];
const ORDERINGS: [&str; 7] = [
    "Relaxed", "Acquire", "Release", "AcqRel", "SeqCst", "order", "ordering",
];

/// What a file holds outside its test modules. The numbers are lines.
#[derive(Default)]
pub struct Findings {
    pub imports: Vec<(usize, Path)>,
    pub atomic_updates: Vec<(usize, String)>,
    /// The modules under `#[cfg(test)]`, which may have files of their own.
    pub test_modules: Vec<Path>,
}

pub fn file(text: &str, module: &[String]) -> Result<Findings> {
    let tokens = text.parse().map_err(|error| anyhow!("{error}"))?;
    let mut findings = Findings::default();
    findings.scan(tokens, module);
    Ok(findings)
}

impl Findings {
    fn scan(&mut self, tokens: TokenStream, module: &[String]) {
        use TokenTree::{Group, Ident, Punct};

        let tokens = Vec::from_iter(tokens);
        let mut rest = tokens.as_slice();
        let mut is_for_tests = false;
        loop {
            rest = match rest {
                [] => return,
                [Punct(hash), Group(attribute), rest @ ..] if hash.as_char() == '#' => {
                    is_for_tests |= attribute.stream().to_string().replace(' ', "") == "cfg(test)";
                    self.scan(attribute.stream(), module);
                    rest
                }
                // A visibility imports nothing.
                [Ident(word), Group(scope), rest @ ..] if word == "pub" && is_scope(scope) => rest,
                [Ident(word), rest @ ..] if word == "pub" => rest,
                [Ident(word), Ident(name), body, rest @ ..] if word == "mod" => {
                    let inner = [module, &[name.to_string()]].concat();
                    if std::mem::take(&mut is_for_tests) {
                        self.test_modules.push(inner);
                    } else if let Group(body) = body {
                        self.scan(body.stream(), &inner);
                    }
                    rest
                }
                _ => {
                    is_for_tests = false;
                    self.scan_code(rest, module)
                }
            };
        }
    }

    /// Takes a path or one token from the front of `tokens`, and gives the rest.
    fn scan_code<'a>(&mut self, tokens: &'a [TokenTree], module: &[String]) -> &'a [TokenTree] {
        match tokens {
            [TokenTree::Ident(word), rest @ ..]
                if word == "crate" && !is_extern_crate(rest) || word == "super" =>
            {
                return self.follow(tokens, module.to_vec());
            }
            [TokenTree::Punct(_), TokenTree::Ident(name), rest @ ..] => {
                let call = name.to_string();
                if UPDATES.contains(&&*call)
                    || UPDATES_IF_ORDERED.contains(&&*call) && takes_ordering(rest)
                {
                    self.atomic_updates.push((name.span().start().line, call));
                }
            }
            [TokenTree::Group(group), ..] => self.scan(group.stream(), module),
            _ => {}
        }
        &tokens[1..]
    }

    /// Records where the path or `use` tree at the front of `tokens` leads from `path`.
    fn follow<'a>(&mut self, mut tokens: &'a [TokenTree], mut path: Path) -> &'a [TokenTree] {
        let Some(line) = tokens.first().map(|it| it.span().start().line) else {
            return tokens;
        };
        loop {
            match tokens {
                [TokenTree::Group(group), rest @ ..] if group.delimiter() == Delimiter::Brace => {
                    let branches = Vec::from_iter(group.stream());
                    for branch in branches.split(|it| is_punct(it, ',')) {
                        self.follow(branch, path.clone());
                    }
                    return rest;
                }
                [TokenTree::Ident(segment), rest @ ..] => {
                    match segment.to_string().as_str() {
                        "crate" => path.clear(),
                        "super" => drop(path.pop()),
                        "self" => {}
                        name => path.push(name.to_owned()),
                    }
                    tokens = rest;
                }
                [dollar, ..] if is_punct(dollar, '$') => {
                    path.push(METAVARIABLE.to_owned());
                    break;
                }
                _ => break,
            }
            match tokens {
                [a, b, rest @ ..] if is_punct(a, ':') && is_punct(b, ':') => tokens = rest,
                _ => break,
            }
        }
        self.imports.push((line, path));
        tokens
    }
}

fn is_punct(token: &TokenTree, letter: char) -> bool {
    matches!(token, TokenTree::Punct(it) if it.as_char() == letter)
}

/// Tells `pub(crate)` from a public field whose type is a tuple.
fn is_scope(group: &proc_macro2::Group) -> bool {
    let scope = group.stream().to_string();
    matches!(scope.as_str(), "crate" | "super" | "self") || scope.starts_with("in ")
}

/// Whether the word `crate` before `rest` is that of `extern crate NAME`.
fn is_extern_crate(rest: &[TokenTree]) -> bool {
    matches!(rest, [TokenTree::Ident(name), ..] if name != "as")
}

/// Whether `rest` begins with arguments of which one is a memory ordering.
fn takes_ordering(rest: &[TokenTree]) -> bool {
    let [TokenTree::Group(arguments), ..] = rest else {
        return false;
    };
    let arguments = Vec::from_iter(arguments.stream());
    let mut ends = (arguments.split(|it| is_punct(it, ','))).filter_map(<[_]>::last);
    ends.any(|end| ORDERINGS.contains(&&*end.to_string()))
}
