//! `barepmu completions`: a script that completes commands, options and models.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

/// Print a script with which a shell completes commands, options and models
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(barepmu completions bash)
  barepmu completions fish > ~/.config/fish/completions/barepmu.fish")]
pub struct Args {
    /// The shell that the script is for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args) -> Result<()> {
    // The generator panics if it cannot write, as on a closed pipe.
    let mut script = Vec::new();
    let mut command = crate::Command::command();
    clap_complete::generate(args.shell, &mut command, "barepmu", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
