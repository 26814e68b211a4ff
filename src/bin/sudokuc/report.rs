//! Failures as text for a terminal.

use miette::{GraphicalReportHandler, NamedSource, Report};
use sudokuc::Error;

use crate::failure::Failure;

/// Each error with its places in the source, in colour if standard error takes it.
pub fn render(failure: &Failure) -> String {
    let mut text = String::new();
    for error in &failure.errors {
        let mut error = Error {
            message: printable(&error.message),
            labels: error.labels.iter().map(|(span, remark)| (*span, printable(remark))).collect(),
            help: error.help.as_deref().map(printable),
        };
        let report = match &failure.source {
            Some((name, source)) if !error.labels.is_empty() => Report::new(error)
                .with_source_code(NamedSource::new(printable(name), printable(source))),
            Some((name, _)) => {
                error.message = format!("{}: {}", printable(name), error.message);
                Report::new(error)
            }
            None => Report::new(error),
        };
        let _ = GraphicalReportHandler::new().render_report(&mut text, report.as_ref());
    }
    text.trim_end().into()
}

/// Replaces the characters that a terminal would obey, each by one of as many bytes, so that
/// spans stay true. Tabs and line breaks are kept.
pub fn printable(text: &str) -> String {
    let shown = |(at, c): (usize, char)| match c {
        '\r' if text[at..].starts_with("\r\n") => ' ',
        '\r' | '\n' => '\n',
        '\t' => '\t',
        _ if c.is_ascii_control() => '?',
        _ if c.is_control() => '¿',
        // These reorder the text that follows them.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.char_indices().map(shown).collect()
}
