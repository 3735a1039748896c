//! The event tables. `cargo xtask tables` writes every file here but this one.

pub mod glossary;
pub mod lexicon;
pub mod mips_20kc;
pub mod mips_24k;
pub mod mips_25kf;
pub mod mips_34k;
pub mod mips_5kc;
pub mod mips_74k;
pub mod r10000;
pub mod r12000;
pub mod rm7000;
pub mod rm9000;
pub mod sb1;
pub mod vr54xx;
