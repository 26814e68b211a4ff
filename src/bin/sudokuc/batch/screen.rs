//! Printing the pages of a batch, and its progress.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

use super::page::Page;
use crate::failure::Failure;
use crate::{input, output};

/// Prints pages, under a bar if there is one. The bar goes when this is dropped.
#[derive(Default)]
pub struct Screen {
    bar: Option<ProgressBar>,
    puzzles: u64,
}

impl Screen {
    /// With a bar if standard error is a terminal, and nobody is typing puzzles into it.
    pub fn with_progress(inputs: &[PathBuf]) -> Self {
        let typed = || io::stdin().is_terminal() && inputs.iter().any(|path| input::is_dash(path));
        let bar = (io::stderr().is_terminal() && !typed()).then(|| bar(bytes(inputs)));
        Self { bar, puzzles: 0 }
    }

    /// For puzzles that are made and not read, whose pages count each as one byte.
    pub fn counting(puzzles: u64) -> Self {
        let bar = io::stderr().is_terminal().then(|| bar(Some(puzzles).filter(|&all| all > 1)));
        Self { bar, puzzles: 0 }
    }

    pub fn show(&mut self, page: &Page) -> Result<(), Failure> {
        let print = || output::print_lines(&page.answers).map(|()| output::note(&page.diagnostic));
        let Some(bar) = &self.bar else { return print() };
        self.puzzles += page.puzzles;
        bar.set_message(HumanCount(self.puzzles).to_string());
        bar.inc(page.bytes);
        let shares_terminal = io::stdout().is_terminal() || !page.diagnostic.is_empty();
        if shares_terminal { bar.suspend(print) } else { print() }
    }
}

/// The bytes of all the inputs, unless one is a stream.
fn bytes(inputs: &[PathBuf]) -> Option<u64> {
    let size = |path: &PathBuf| Some(path.metadata().ok().filter(|file| file.is_file())?.len());
    inputs.iter().map(size).sum()
}

/// A bar over some bytes, or a spinner if their number is not known.
fn bar(bytes: Option<u64>) -> ProgressBar {
    let (bar, template) = match bytes {
        Some(bytes) => (ProgressBar::new(bytes), "{bar:30} {msg} done in {elapsed}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {msg} done in {elapsed}"),
    };
    bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar.with_message("0").with_finish(ProgressFinish::AndClear)
}
