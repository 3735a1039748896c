//! The hash of a name. The table generator compiles this file too.

/// The slot at which the search for `name`, in any case, starts among `slots`, a power of two.
#[inline]
pub fn first_slot(name: &str, slots: usize) -> usize {
    // The bit that tells the cases apart is set in every byte.
    let mix = |hash: u32, word: u32| {
        (hash.rotate_left(13) ^ (word | 0x2020_2020)).wrapping_mul(0x9e37_79b1)
    };
    let (words, tail) = name.as_bytes().as_chunks();
    let tail = tail
        .iter()
        .fold(0, |word, &byte| word << 8 | u32::from(byte));
    let words = words.iter().map(|&word| u32::from_le_bytes(word));
    (mix(words.fold(0, mix), tail) >> 16) as usize & slots.wrapping_sub(1)
}
