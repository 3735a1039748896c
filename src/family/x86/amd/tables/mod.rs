//! The event tables. `cargo xtask tables` writes every file here but this one.

pub mod fam10h;
pub mod fam11h;
pub mod fam12h;
pub mod fam14h;
pub mod fam15h;
pub mod fam16h;
pub mod glossary;
pub mod k7;
pub mod k8;
pub mod lexicon;
pub mod newer;
pub mod zen1;
pub mod zen2;
pub mod zen3;
pub mod zen4;
pub mod zen5;
pub mod zen6;
