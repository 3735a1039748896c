//! Every instruction that the library issues: one file for each architecture, and no logic.
//!
//! Each file has `read`, `write`, `barrier` and `in_order`. One whose lock needs particular
//! instructions has `try_lock` and `unlock` too.

#![allow(unsafe_code)]

mod register;

cfg_select! {
    target_arch = "powerpc64" => {
        mod power;
        pub use power::*;
    }
    any(target_arch = "x86", target_arch = "x86_64") => {
        mod x86;
        pub use x86::*;
    }
    any(target_arch = "mips", target_arch = "mips64") => {
        mod mips;
        pub use mips::*;
    }
    _ => {
        mod none;
        pub use none::*;
    }
}

pub use register::{Barrier, Register};
