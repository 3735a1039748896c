//! Prints the C header of the crate in the folder given as the argument.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Error, Result};
use cbindgen::{Builder, Config};

/// Under `-nostdinc` there is no `<stdint.h>`, and the kernel may define its names in its own way.
const INTEGERS: [(&str, &str); 3] = [
    ("uint32_t", "barepmu_u32"),
    ("uint64_t", "barepmu_u64"),
    ("uintptr_t", "barepmu_usize"),
];

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name the crate's folder")?);
    let config = Config::from_file(folder.join("cbindgen.toml")).map_err(Error::msg)?;
    let mut header = Vec::new();
    Builder::new()
        .with_config(config)
        .with_src(folder.join("src/lib.rs"))
        .generate()?
        .write(&mut header);
    let rename = |text: String, &(standard, ours)| text.replace::<&str>(standard, ours);
    print!(
        "{}",
        INTEGERS.iter().fold(String::from_utf8(header)?, rename)
    );
    Ok(())
}
