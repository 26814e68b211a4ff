//! The commands. Each has a file with its `Args` and its `run`.

mod completions;
mod decode;
mod manual;
mod rules;

use clap::{Parser, Subcommand};

use crate::failure::{Failure, Status};

/// Compiles Sudoku and its variants to integer programs, and solves and checks them
#[derive(Parser)]
#[command(version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Decode(decode::Args),
    Rules(rules::Args),
    Completions(completions::Args),
    Manual(manual::Args),
}

impl Command {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Decode(args) => decode::run(&args),
            Self::Rules(args) => rules::run(&args),
            Self::Completions(args) => completions::run(&args),
            Self::Manual(args) => manual::run(&args),
        }
    }
}
