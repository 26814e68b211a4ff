//! The `sudokuc` program: files, processes and printing around the library.

mod answer;
mod batch;
mod commands;
mod failure;
mod input;
mod interrupt;
mod options;
mod output;
mod overwrite;
mod parallel;
mod picture;
mod reading;
mod report;
mod solver;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Cli;

fn main() -> ExitCode {
    let status = Cli::parse().command.run().unwrap_or_else(|failure| {
        output::note(&report::render(&failure));
        failure.status
    });
    interrupt::wind_down();
    ExitCode::from(status as u8)
}
