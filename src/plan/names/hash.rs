//! The hash of a name. The table generator compiles this file too.

/// The slot at which the search for `name`, in any case, starts among `slots`, a power of two.
pub fn first_slot(name: &str, slots: usize) -> usize {
    // The bit that tells the cases apart is set in every byte.
    let mix = |hash: u64, word: [u8; 8]| {
        let word = u64::from_le_bytes(word) | 0x2020_2020_2020_2020;
        (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    let (words, tail) = name.as_bytes().as_chunks();
    // The last eight bytes stand for the tail, where there are that many.
    let last = name.as_bytes().last_chunk().copied().unwrap_or_else(|| {
        let word = tail
            .iter()
            .fold(0, |word, &byte| word << 8 | u64::from(byte));
        word.to_le_bytes()
    });
    (mix(words.iter().copied().fold(0, mix), last) >> 48) as usize & slots.wrapping_sub(1)
}
