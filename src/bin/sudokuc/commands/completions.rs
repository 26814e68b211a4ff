//! `sudokuc completions`

use std::io::Write;

use clap::CommandFactory;

use super::Cli;
use crate::failure::{Failure, Status};
use crate::output::Output;

/// Print a script that completes commands and options in a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudokuc completions bash > ~/.local/share/bash-completion/completions/sudokuc
  sudokuc completions fish > ~/.config/fish/completions/sudokuc.fish")]
pub struct Args {
    /// The shell that will read it
    shell: clap_complete::Shell,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    // Into memory first, since `generate` panics when a write fails.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "sudokuc", &mut script);
    Output::Stdout.write(|out| out.write_all(&script))?;
    Ok(Status::Done)
}
