//! `cargo xtask link-check`: no path from the public API reaches the panic handler.
//!
//! The linker drops what nothing refers to, so the handler is in the kernel only if some path to
//! it has survived optimisation. [`code`] then checks the hooks' registers.

use std::fs;

use anyhow::{Result, bail, ensure};
use object::Object;

use crate::code;
use crate::kernel::{self, Kernel};
use crate::project::announce;
use crate::target::Target;

const MARKER: &str = "panic_is_reachable";

const API: Kernel = Kernel {
    // rustc passes the linker's explanation on as a warning.
    link_flags: &["-Clink-arg=--why-live=*panic*", "-Wlinker-messages"],
    ..Kernel::new("link-check", "link-check")
};
const CANARY: Kernel = Kernel {
    bin: "canary",
    ..API
};

pub fn run(targets: &[Target]) -> Result<()> {
    for &target in targets {
        announce("Linking", format_args!("the API for {}", target.0));
        ensure!(
            paths_to_panic(&CANARY, target)?.is_some_and(|paths| paths.contains("canary::culprit")),
            "the check is blind on {}: it did not name the canary's panic",
            target.0
        );
        if let Some(paths) = paths_to_panic(&API, target)? {
            bail!("the public API can panic on {}:\n{paths}", target.0);
        }
        code::register_check(target)?;
    }
    Ok(())
}

/// If the kernel can panic, the chains of functions that lead there.
fn paths_to_panic(kernel: &Kernel, target: Target) -> Result<Option<String>> {
    let output = kernel.command(target)?.output()?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{messages}");
    let image = fs::read(kernel::executable(str::from_utf8(&output.stdout)?)?)?;
    let can_panic = object::File::parse(&*image)?
        .symbol_by_name(MARKER)
        .is_some();
    Ok(can_panic.then(|| messages.lines().filter_map(chain_link).collect()))
}

/// A line of the linker's `--why-live`, with the function's name in place of its object file.
fn chain_link(line: &str) -> Option<String> {
    let lead = if line.contains("live symbol:") && !line.contains("no section") {
        "\n"
    } else if line.contains(">>>") && !line.contains("KEPT") {
        "    from "
    } else {
        return None;
    };
    let (_, symbol) = line.split_once(":(")?;
    let symbol = symbol.trim_end().strip_suffix(')').unwrap_or(symbol);
    let name = symbol.strip_prefix(".text.").unwrap_or(symbol);
    Some(format!("{lead}{:#}\n", rustc_demangle::demangle(name)))
}
