//! Links the kernel at a fixed address, with its machine's script.

use std::env;

fn main() {
    let folder = env::var("CARGO_MANIFEST_DIR").unwrap();
    let architecture = env::var("CARGO_CFG_TARGET_ARCH").unwrap();
    let script = format!("{folder}/src/machine/{architecture}.ld");
    println!("cargo::rerun-if-changed={script}");
    println!("cargo::rustc-link-arg=--script={script}");
    println!("cargo::rustc-link-arg=--no-pie");
}
