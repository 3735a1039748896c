//! Gives a `cfg` name to each set of architectures that several scenarios share.

use std::env;

const SETS: [(&str, &[&str]); 3] = [
    // QEMU's counters count and interrupt.
    (
        "real_counters",
        &["powerpc64", "riscv32", "riscv64", "aarch64"],
    ),
    // They count the instructions of any code exactly, and not only those of a known loop.
    ("exact_counters", &["riscv32", "riscv64", "aarch64"]),
    // The rig can start a second CPU.
    ("two_cpus", &["powerpc64", "riscv32", "riscv64", "aarch64"]),
];

fn main() {
    let arch = env::var("CARGO_CFG_TARGET_ARCH").expect("cargo sets it");
    println!("cargo::rerun-if-changed=build.rs");
    for (name, architectures) in SETS {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if architectures.contains(&arch.as_str()) {
            println!("cargo::rustc-cfg={name}");
        }
    }
}
