//! `sudokuc manual`

use clap::CommandFactory;
use clap_mangen::Man;
use sudokuc::Error;

use super::Cli;
use crate::failure::{Failure, Status};
use crate::output::Output;

/// Print the man page of the program or of one command
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudokuc manual > ~/.local/share/man/man1/sudokuc.1
  sudokuc manual check | man -l -")]
pub struct Args {
    /// The command to describe
    command: Option<String>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let page = match &args.command {
        None => &program,
        Some(name) => program.find_subcommand(name).ok_or_else(|| {
            let error = Error::new(format!("there is no command `{name}`"));
            Failure::bad_input(error.help("`sudokuc --help` lists them all"))
        })?,
    };
    Output::Stdout.write(|out| Man::new(page.clone()).render(out))?;
    Ok(Status::Done)
}
