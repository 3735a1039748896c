//! Intel's tables.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

#[rustfmt::skip]
pub mod constants;

#[rustfmt::skip]
pub mod glossary;

#[rustfmt::skip]
pub mod lexicon;

#[rustfmt::skip]
pub mod models;

#[rustfmt::skip]
pub mod rules;

#[rustfmt::skip]
pub mod typed;

#[rustfmt::skip]
pub mod generic;

#[rustfmt::skip]
pub mod core2;

#[rustfmt::skip]
pub mod nehalem;

#[rustfmt::skip]
pub mod westmere;

#[rustfmt::skip]
pub mod sandybridge;

#[rustfmt::skip]
pub mod ivybridge;

#[rustfmt::skip]
pub mod haswell;

#[rustfmt::skip]
pub mod broadwell;

#[rustfmt::skip]
pub mod skylake;

#[rustfmt::skip]
pub mod icelake;

#[rustfmt::skip]
pub mod goldencove;

#[rustfmt::skip]
pub mod redwoodcove;

#[rustfmt::skip]
pub mod lioncove;

#[rustfmt::skip]
pub mod coyotecove;

#[rustfmt::skip]
pub mod silvermont;

#[rustfmt::skip]
pub mod goldmont;

#[rustfmt::skip]
pub mod tremont;

#[rustfmt::skip]
pub mod gracemont;

#[rustfmt::skip]
pub mod crestmont;

#[rustfmt::skip]
pub mod skymont;

#[rustfmt::skip]
pub mod darkmont;

#[rustfmt::skip]
pub mod arcticwolf;
