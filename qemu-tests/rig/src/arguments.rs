//! The words that the host gives a kernel, such as `model=power9 icount`.

use core::hint::black_box;

/// `cargo xtask` overwrites this in the image before each boot.
#[used]
#[unsafe(no_mangle)]
static RIG_ARGUMENTS: [u8; 1024] = [b' '; 1024];

fn words() -> impl Iterator<Item = &'static str> {
    let text = str::from_utf8(black_box(&RIG_ARGUMENTS)).expect("arguments are text");
    text.split_ascii_whitespace()
}

/// The value of the word `key=value`.
pub fn argument(key: &str) -> Option<&'static str> {
    words().find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
}

/// Whether the run offers `word`.
pub fn offers(word: &str) -> bool {
    words().any(|offer| offer == word)
}
