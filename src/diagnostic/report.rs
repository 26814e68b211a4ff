//! Errors with their source, ready to be drawn.

use std::sync::Arc;

use itertools::Itertools;
use miette::{LabeledSpan, MietteDiagnostic, Report};

use super::error::{Error, Errors};
use super::excerpt::{Excerpt, Quoted};
use super::span::Span;
use super::words::printable;

/// The most places shown for one error.
const LABELS: usize = 100;

impl Errors {
    /// Each error with its places in the source, for one of miette's handlers to draw. Whatever the
    /// source holds, the reports have no control characters, and no long lines of it.
    pub fn reports(&self, source: Option<&Quoted>) -> Vec<Report> {
        let spans = self.0.iter().flat_map(labels).map(|(span, _)| *span);
        let excerpt = source.map(|source| Arc::new(Excerpt::new(source, spans)));
        let report = |error: &Error| {
            let mut diagnostic =
                MietteDiagnostic::new(message(error, source)).with_severity(error.severity);
            diagnostic.help = error.help.as_ref().map(|it| it.lines().map(printable).join("\n"));
            let Some(excerpt) = &excerpt else { return Report::new(diagnostic) };
            let labels = labels(error).iter().map(|(span, remark)| {
                let remark = (!remark.is_empty()).then(|| printable(remark));
                LabeledSpan::new_with_span(remark, excerpt.place(*span))
            });
            Report::new(diagnostic.with_labels(labels)).with_source_code(excerpt.clone())
        };
        self.0.iter().map(report).collect()
    }
}

fn labels(error: &Error) -> &[(Span, String)] {
    &error.labels[..error.labels.len().min(LABELS)]
}

fn message(error: &Error, source: Option<&Quoted>) -> String {
    let message = printable(&error.message);
    match (source, error.labels.len()) {
        (Some(source), 0) => format!("{}: {message}", printable(&source.name)),
        (_, all) if all > LABELS => format!("{message} ({LABELS} of {all} places are shown)"),
        _ => message,
    }
}
