//! The options that give the files of programs, libraries and modules, and the names they answer to.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use foldhash::HashMap;

/// What a build may put after an image's name.
const EXTENSIONS: [&str; 9] = [
    "bin", "dbg", "debug", "elf", "exe", "ko", "mod", "out", "so",
];

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Programs and modules")]
pub struct Files {
    /// The ELF file of a program or shared library. TASK is a task's number or name, or the name
    /// under which the kernel logged the image; may be repeated
    #[arg(long, value_name = "TASK=FILE", value_parser = given)]
    pub user_elf: Vec<Given>,
    /// The ELF file of the kernel module that the log calls NAME; may be repeated
    #[arg(long, value_name = "NAME=FILE", value_parser = given)]
    pub module: Vec<Given>,
    /// A folder of ELF files, each of which is used for the task or image that it is named after;
    /// may be repeated
    #[arg(long, value_name = "DIR")]
    pub images: Vec<PathBuf>,
}

/// A file, and what the user says that it is for.
#[derive(Clone, Debug)]
pub struct Given {
    pub name: String,
    pub path: PathBuf,
}

pub fn given(text: &str) -> Result<Given, &'static str> {
    let parts = text.split_once('=').map(|it| (it.0.trim(), it.1.trim()));
    match parts {
        Some((name, path)) if !name.is_empty() && !path.is_empty() => Ok(Given {
            name: name.to_owned(),
            path: path.into(),
        }),
        _ => Err("expected a name or a task's number, `=` and a file, such as `sh=user/sh.elf`"),
    }
}

/// The files of some folders, by [`stem`].
#[derive(Default)]
pub struct Folders(HashMap<String, Vec<PathBuf>>);

impl Folders {
    pub fn read(folders: &[PathBuf]) -> Result<Self> {
        let mut files = HashMap::<_, Vec<_>>::default();
        for folder in folders {
            let list = || fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect();
            let paths: std::io::Result<Vec<_>> = list();
            let mut paths =
                paths.with_context(|| format!("cannot read the folder {}", folder.display()))?;
            paths.sort();
            for path in paths.into_iter().filter(|it| it.is_file()) {
                files.entry(stem(&file_name(&path))).or_default().push(path);
            }
        }
        Ok(Self(files))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The files that may be the one called `name`, the likeliest first.
    pub fn named(&self, name: &str) -> Vec<PathBuf> {
        let mut paths = self.0.get(&stem(name)).cloned().unwrap_or_default();
        paths.sort_by_key(|path| {
            let file = file_name(path);
            (file != without_folders(name), file.ends_with(".o"))
        });
        paths
    }
}

pub fn file_name(path: &Path) -> String {
    super::spelling::printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

pub fn without_folders(name: &str) -> &str {
    let last = name.rsplit(['/', '\\']).find(|it| !it.is_empty());
    last.unwrap_or(name)
}

/// What `/bin/LS`, `ls.elf` and xv6's `_ls` have in common, as do `libc.so.6` and `libc.so`.
pub fn stem(name: &str) -> String {
    let name = without_folders(name.trim()).to_lowercase();
    let is_version = |it: &str| it.bytes().all(|it| it.is_ascii_digit() || it == b'.');
    let mut stem = match name.split_once(".so.") {
        Some((stem, version)) if is_version(version) => stem,
        _ => name.strip_suffix(".o").unwrap_or(&name),
    };
    while let Some((rest, _)) = stem
        .rsplit_once('.')
        .filter(|it| EXTENSIONS.contains(&it.1))
    {
        stem = rest;
    }
    stem.strip_prefix('_').unwrap_or(stem).to_owned()
}
