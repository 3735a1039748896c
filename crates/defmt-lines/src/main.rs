//! `defmt-lines KERNEL < LOG` prints each message of a defmt log on a line.

use std::io::{self, Read};
use std::{env, fs};

use anyhow::{Context, Result};
use defmt_decoder::{DecodeError, Table};

fn main() -> Result<()> {
    let kernel = env::args_os()
        .nth(1)
        .context("usage: defmt-lines KERNEL < LOG")?;
    let table = Table::parse(&fs::read(kernel)?)?.context("the kernel has no defmt table")?;
    let mut log = Vec::new();
    io::stdin().read_to_end(&mut log)?;

    let mut decoder = table.new_stream_decoder();
    decoder.received(&log);
    loop {
        match decoder.decode() {
            Ok(frame) => println!("{}", frame.display_message()),
            Err(DecodeError::UnexpectedEof) => return Ok(()),
            Err(error) => return Err(error.into()),
        }
    }
}
