//! A generated Rust file.

use std::fmt::Display;

/// A file's text. Tables have a row per line, so that diffs show what changed.
pub struct Source {
    path: String,
    text: String,
}

impl Source {
    /// A file at `path` below the project's root, whose module is described by `about`.
    /// Each of `imports` is what follows a `use`; give them in rustfmt's order.
    pub fn new(path: impl Into<String>, about: &str, imports: &[&str]) -> Self {
        let mut text = format!(
            "//! {about}\n//!\n//! Written by `cargo xtask tables` from `data/`. Do not edit.\n"
        );
        if !imports.is_empty() {
            // As rustfmt orders them.
            let mut imports = imports.to_vec();
            imports.sort_by_key(|import| (import.starts_with("crate"), *import));
            text.push('\n');
            text.extend(imports.iter().map(|import| format!("use {import};\n")));
        }
        let path = path.into();
        Self { path, text }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Adds an item, which rustfmt will leave as it is.
    pub fn item(&mut self, item: impl Display) {
        self.text += &format!("\n#[rustfmt::skip]\n{item}\n");
    }

    /// Adds `pub static NAME: [TYPE; N]`, from each row's expression and the comment beside it.
    pub fn rows(&mut self, name: &str, row_type: &str, rows: &[(String, String)]) {
        let lines = rows.iter().map(|(row, comment)| match comment.as_str() {
            "" => format!("    {row},\n"),
            _ => format!("    {row}, // {comment}\n"),
        });
        self.array(name, row_type, rows.len(), lines.collect());
    }

    /// Adds `pub static NAME: [TYPE; N]` with many numbers on each line.
    pub fn numbers(&mut self, name: &str, number_type: &str, numbers: &[impl Display]) {
        let line = |chunk: &[_]| {
            let cells: String = chunk.iter().map(|number| format!(" {number},")).collect();
            format!("   {cells}\n")
        };
        self.array(
            name,
            number_type,
            numbers.len(),
            numbers.chunks(16).map(line).collect(),
        );
    }

    /// Adds `pub fn NAME() -> &'static str`.
    ///
    /// The bytes are a static of their own, which the function exports by being inline. For POWER,
    /// LLVM pools private constants, and a kernel that used one table would link its neighbours.
    pub fn text_function(&mut self, name: &str, text: &str) {
        let (bytes, len) = (name.to_uppercase(), text.len());
        self.item(format!(
            "#[inline]\npub const fn {name}() -> &'static str {{ const {{ crate::plan::text::of(&{bytes}) }} }}"
        ));
        self.item(format!("static {bytes}: [u8; {len}] = *b\"\\\n{text}\";"));
    }

    /// Adds `pub static NAME: [u8; N]` as one byte string, which compiles far faster than as many
    /// numbers, with each of `lines` on a line.
    pub fn bytes(&mut self, name: &str, lines: &[Vec<u8>]) {
        let escape = |byte: &u8| format!("\\x{byte:02x}");
        let line = |bytes: &Vec<u8>| bytes.iter().map(escape).collect::<String>() + "\\\n";
        let (len, text) = (
            lines.concat().len(),
            lines.iter().map(line).collect::<String>(),
        );
        self.item(format!(
            "pub static {name}: [u8; {len}] = *b\"\\\n{text}\";"
        ));
    }

    fn array(&mut self, name: &str, element: &str, len: usize, lines: String) {
        self.item(format!(
            "pub static {name}: [{element}; {len}] = [\n{lines}];"
        ));
    }
}

/// `BranchMisses` for `branch-misses`.
pub fn camel_case(name: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    name.split('-').map(capitalised).collect()
}

/// `CORTEX_A53` for `cortex-a53`.
pub fn constant(name: &str) -> String {
    name.to_uppercase().replace('-', "_")
}
