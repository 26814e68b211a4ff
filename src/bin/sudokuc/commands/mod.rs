//! The commands. Each has a file with its `Args` and its `run`.

mod candidates;
mod check;
mod compile;
mod completions;
mod convert;
mod count;
mod decode;
mod generate;
mod manual;
mod rate;
mod render;
mod rules;
mod solve;

use clap::{Parser, Subcommand};

use crate::failure::{Failure, Status};

/// Compiles Sudoku and its variants to integer programs, and solves and checks them
#[derive(Parser)]
#[command(version, max_term_width = 100)]
#[command(after_help = "Examples:
  sudokuc solve killer.sudoku
  sudokuc check killer.sudoku
  sudokuc compile killer.sudoku -o killer.lp
  cbc killer.lp -solve -solution killer.sol
  sudokuc decode killer.sudoku killer.sol

Exit status:
  0  written, solved or unique
  1  the answer is no: no solution, several, or a grid that breaks a rule
  2  bad input or usage
  3  no answer: a time limit was reached, or a solver is missing or failed")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Compile(compile::Args),
    Decode(decode::Args),
    Solve(solve::Args),
    Check(check::Args),
    Count(count::Args),
    Candidates(candidates::Args),
    Generate(generate::Args),
    Rate(rate::Args),
    Render(render::Args),
    Convert(convert::Args),
    Rules(rules::Args),
    Completions(completions::Args),
    Manual(manual::Args),
}

impl Command {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Compile(args) => compile::run(&args),
            Self::Decode(args) => decode::run(&args),
            Self::Solve(args) => solve::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Count(args) => count::run(&args),
            Self::Candidates(args) => candidates::run(&args),
            Self::Generate(args) => generate::run(&args),
            Self::Rate(args) => rate::run(&args),
            Self::Render(args) => render::run(&args),
            Self::Convert(args) => convert::run(&args),
            Self::Rules(args) => rules::run(&args),
            Self::Completions(args) => completions::run(&args),
            Self::Manual(args) => manual::run(&args),
        }
    }
}
