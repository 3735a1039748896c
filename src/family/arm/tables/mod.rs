//! The event tables. `cargo xtask tables` writes every file here but this one.

pub mod a64fx;
pub mod armv8;
pub mod cortex_a34;
pub mod cortex_a55;
pub mod cortex_a65;
pub mod glossary;
pub mod lexicon;
pub mod presets;
