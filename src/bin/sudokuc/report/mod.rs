//! Failures as text for a terminal.

mod excerpt;
mod remedy;

use std::io;
use std::sync::{Arc, LazyLock};

use anstream::{AutoStream, ColorChoice};
use itertools::Itertools;
use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, Report};
use sudokuc::{Error, Span, printable};

use crate::failure::Failure;
use excerpt::Excerpt;

/// The most places shown for one error.
const LABELS: usize = 100;

static HANDLER: LazyLock<GraphicalReportHandler> = LazyLock::new(|| {
    let theme = match AutoStream::choice(&io::stderr()) {
        ColorChoice::Never => GraphicalTheme::unicode_nocolor(),
        _ => GraphicalTheme::unicode(),
    };
    GraphicalReportHandler::new_themed(theme).with_wrap_lines(false)
});

/// Each error with its places in the source, in colour if standard error takes it.
pub fn render(failure: &Failure) -> String {
    let spans = failure.errors.iter().flat_map(labels).map(|(span, _)| *span);
    let excerpt = failure.source.as_ref().map(|source| Arc::new(Excerpt::new(source, spans)));
    let mut text = String::new();
    for error in &failure.errors {
        let mut diagnostic =
            MietteDiagnostic::new(message(error, failure)).with_severity(error.severity);
        let help = remedy::remedy(error).into_iter().chain(error.help.as_deref());
        diagnostic.help = Some(help.flat_map(str::lines).map(printable).join("\n"))
            .filter(|help| !help.is_empty());
        let report = match &excerpt {
            Some(excerpt) => {
                let labels = labels(error).iter().map(|(span, remark)| {
                    let remark = (!remark.is_empty()).then(|| printable(remark));
                    LabeledSpan::new_with_span(remark, excerpt.place(*span))
                });
                Report::new(diagnostic.with_labels(labels)).with_source_code(excerpt.clone())
            }
            None => Report::new(diagnostic),
        };
        // Writing to a string cannot fail, and every span lies in the excerpt.
        let _ = HANDLER.render_report(&mut text, report.as_ref());
        text.push('\n');
    }
    text.trim_end().into()
}

fn labels(error: &Error) -> &[(Span, String)] {
    &error.labels[..error.labels.len().min(LABELS)]
}

fn message(error: &Error, failure: &Failure) -> String {
    let message = printable(&error.message);
    match (&failure.source, error.labels.len()) {
        (Some(source), 0) => format!("{}: {message}", printable(&source.name)),
        (_, all) if all > LABELS => format!("{message} ({LABELS} of {all} places are shown)"),
        _ => message,
    }
}
