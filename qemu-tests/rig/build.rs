//! Puts the machine's linker script where `-Tlink.x` finds it.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let arch = env::var("CARGO_CFG_TARGET_ARCH").expect("cargo sets it");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let (script, name) = match arch.as_str() {
        "powerpc64" => ("power/link.x", "link.x"),
        "x86" | "x86_64" => ("x86/link.x", "link.x"),
        "mips" | "mips64" => ("mips/link.x", "link.x"),
        "riscv32" | "riscv64" => ("riscv/link.x", "link.x"),
        "aarch64" => ("aarch64/link.x", "link.x"),
        // cortex-m-rt has the `link.x`, which includes this.
        "arm" => ("cortex_m/memory.x", "memory.x"),
        _ => panic!("the rig has no machine for {arch}"),
    };
    for (from, to) in [(script, name), ("data.x", "data.x")] {
        let from = format!("src/machine/{from}");
        println!("cargo::rerun-if-changed={from}");
        fs::copy(from, out.join(to))?;
    }
    println!("cargo::rustc-link-search={}", out.display());
    Ok(())
}
