//! Compiles and links C with GCC and a bare `ld`, as a kernel's own build would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::archive;
use super::kernels::{Recipe, sources};
use crate::project;

const FREESTANDING: &str = "-c -O2 -g -Wall -Wextra -Werror -nostdinc -fno-builtin \
    -fno-strict-aliasing -fno-stack-protector -fno-pic -fno-pie";
const SHARED_SOURCES: &str = "abi.c guest.c kernel.c misuse.c";

pub struct Build<'a> {
    pub recipe: &'a Recipe,
    pub library: &'a Path,
    /// Where the objects go.
    pub folder: PathBuf,
}

impl Build<'_> {
    /// Writes each example of the manual to a file.
    pub fn examples(&self) -> Result<Vec<PathBuf>> {
        let manual = fs::read_to_string(project::root().join("docs/c.md"))?;
        let blocks = manual.split("```").filter_map(|it| it.strip_prefix("c\n"));
        let write = |(number, code)| {
            let path = self.folder.join(format!("example{number}.c"));
            fs::write(&path, code)?;
            Ok(path)
        };
        blocks.enumerate().map(write).collect()
    }

    pub fn kernel(&self, example: &Path) -> Result<PathBuf> {
        let names = [self.recipe.sources, SHARED_SOURCES]
            .into_iter()
            .flat_map(str::split_whitespace);
        let files = names
            .map(|name| sources().join(name))
            .chain([example.into()]);
        let mut inputs: Vec<_> = files
            .map(|it| self.compile("gcc", &it, ""))
            .collect::<Result<_>>()?;
        inputs.push(archive(self.library));
        self.link("kernel.elf", &inputs, "")
    }

    /// `flags` come after the recipe's own, and so win.
    pub fn link(&self, name: &str, inputs: &[PathBuf], flags: &str) -> Result<PathBuf> {
        let elf = self.folder.join(name);
        project::run(
            self.tool("ld")
                .current_dir(sources())
                .args(self.recipe.linker_flags.split_whitespace())
                .args(flags.split_whitespace())
                .args(["--fatal-warnings", "-z", "noexecstack", "-o"])
                .arg(&elf)
                .args(inputs),
        )?;
        Ok(elf)
    }

    /// One of the GNU tools, to be run in the folder.
    pub fn tool(&self, name: &str) -> Command {
        let mut tool = Command::new(format!("{}-{name}", self.recipe.tools));
        tool.current_dir(&self.folder);
        tool
    }

    pub fn compile(&self, compiler: &str, source: &Path, flags: &str) -> Result<PathBuf> {
        self.recipe.install(compiler)?;
        let name = source.file_name().context("a source with no name")?;
        let object = self.folder.join(name).with_extension("o");
        let flags = [FREESTANDING, self.recipe.compiler_flags, flags];
        project::run(
            self.tool(compiler)
                .args(flags.into_iter().flat_map(str::split_whitespace))
                .arg("-I")
                .arg(self.library)
                .arg("-o")
                .args([&object, source]),
        )?;
        Ok(object)
    }
}
