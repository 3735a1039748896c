//! `barepmu report`, `annotate` and `diff`: from a console log to a profile.
//!
//! ```text
//! log ─► scan ─► record, damage ─► replay ─► unwind ─► names ─┬► profile ─┬► rows ─► table, json, diff
//!         roster, filter, weights ──┘          │         │    │           ├► folded ─► flame_graph
//!                  files ─► images ─► spaces ──┘         │    │           └► annotate ◄─ objdump
//! elf, nm ─► symbols ─► binary ─► prologue, placement ───┘    ├► timeline ─► script, firefox
//!                                                             └► branches
//! ```

/// `eprintln!`, for a standard error that may be a closed pipe.
macro_rules! remark {
    ($($text:tt)*) => {
        crate::report::subject::Subject::remark(format_args!($($text)*))
    };
}

mod advice;
pub mod annotate;
mod binary;
mod branches;
mod command;
mod damage;
pub mod diff;
mod discarded;
mod distances;
mod elf;
mod files;
mod filter;
mod firefox;
mod flame_graph;
mod folded;
mod grid;
mod groups;
mod images;
mod json;
mod names;
mod nm;
mod objdump;
mod placement;
mod profile;
mod prologue;
#[cfg(test)]
mod properties;
mod record;
mod relocatable;
mod replay;
mod roster;
mod rows;
mod scan;
mod script;
mod session;
mod sink;
mod sources;
mod spaces;
mod spelling;
mod streams;
mod subject;
mod summary;
mod symbols;
mod table;
mod timeline;
mod unwind;
mod weights;

pub use command::{Args, run};
