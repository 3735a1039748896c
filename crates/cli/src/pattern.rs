//! Choosing events by words.

/// Words that must all occur, in any case and order.
pub struct Pattern(Vec<String>);

impl Pattern {
    /// A `*` separates words too, so that `PM_L2*MISS` finds what a glob would.
    pub fn new(arguments: &[String]) -> Self {
        let text = arguments.join(" ").replace('*', " ").to_lowercase();
        Self(text.split_whitespace().map(String::from).collect())
    }

    /// `text` is only made if there are words to look for.
    pub fn matches(&self, text: impl FnOnce() -> String) -> bool {
        self.0.is_empty() || {
            let text = text().to_lowercase();
            self.0.iter().all(|word| text.contains(word))
        }
    }
}
