//! Failures as text for a terminal.

mod remedy;

use std::io;

use anstream::{AutoStream, ColorChoice};
use itertools::{Itertools, chain};
use miette::{GraphicalReportHandler, GraphicalTheme};
use sudokuc::{Error, Errors};

use crate::failure::Failure;

/// Each error with its places in the source, in colour if standard error takes it.
pub fn render(failure: &Failure) -> String {
    let theme = match AutoStream::choice(&io::stderr()) {
        ColorChoice::Never => GraphicalTheme::unicode_nocolor(),
        _ => GraphicalTheme::unicode(),
    };
    let handler = GraphicalReportHandler::new_themed(theme).with_wrap_lines(false);
    let errors = Errors(failure.errors.iter().cloned().map(with_remedy).collect());
    let mut text = String::new();
    for report in errors.reports(failure.source.as_ref()) {
        // Writing to a string cannot fail, and every span lies in the report's source.
        let _ = handler.render_report(&mut text, report.as_ref());
        text.push('\n');
    }
    text.trim_end().into()
}

fn with_remedy(error: Error) -> Error {
    let help = chain(remedy::remedy(&error), error.help.as_deref()).join("\n");
    if help.is_empty() { error } else { error.help(help) }
}
