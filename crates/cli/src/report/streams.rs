//! The files that the user names, where `-` stands for standard input or output.

use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};

pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// Has `write` fill the file at `path`, or `out` if that is `-`.
pub fn save(
    path: &Path,
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    if is_dash(path) {
        return write(out);
    }
    let save = || {
        let mut file = BufWriter::new(File::create(path)?);
        write(&mut file)?;
        anyhow::Ok(file.flush()?)
    };
    save().with_context(|| format!("cannot write {}", path.display()))
}

/// Takes a byte-order mark into account, as Windows shells write them. Other bytes pass as they are.
pub fn decoded(input: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input)
}
