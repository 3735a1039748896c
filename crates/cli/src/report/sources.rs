//! Quotes the source lines that debug information points to.

use std::path::Path;

use foldhash::HashMap;

use super::files::without_folders;
use super::spelling::printable;

/// A source file that is longer than this is not quoted.
const LONGEST_SOURCE: u64 = 16 << 20;

/// The two parts of `FILE:LINE`.
pub fn file_and_line(source: &str) -> Option<(&str, usize)> {
    let (file, line) = source.rsplit_once(':')?;
    Some((file, line.parse().ok()?))
}

/// The lines of each source file that is on this machine.
#[derive(Default)]
pub struct Sources(HashMap<String, Vec<String>>);

impl Sources {
    pub fn text(&mut self, source: &str) -> Option<&str> {
        let (file, line) = file_and_line(source)?;
        let read = || {
            let path = Path::new(file);
            (path.metadata().ok()).filter(|it| it.is_file() && it.len() <= LONGEST_SOURCE)?;
            let bytes = std::fs::read(path).ok()?;
            let shown = |line: &str| printable(line.replace('\t', " ").trim());
            Some(String::from_utf8_lossy(&bytes).lines().map(shown).collect())
        };
        let lines = self.0.entry(file.to_owned());
        let lines = lines.or_insert_with(|| read().unwrap_or_default());
        lines.get(line.checked_sub(1)?).map(String::as_str)
    }

    /// The place and its text. Where the text is at hand, the file's folders would only crowd it.
    pub fn quoted(&mut self, source: &str) -> String {
        match self.text(source) {
            Some(text) => format!("{}  {text}", without_folders(source)),
            None => source.to_owned(),
        }
    }
}
