//! Errors that point into a puzzle's text.

use std::fmt::{self, Display};

use miette::{Diagnostic, LabeledSpan, Severity};

use super::code::Code;
use super::span::Span;

/// A plain sentence, the places that it is about, and the fix when that is known.
///
/// It is a [`miette::Diagnostic`]: give it the puzzle's text with
/// `miette::Report::with_source_code` to show the places.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// Its kind, for a program to act on.
    pub code: Code,
    /// Whether it stops the work, or is only a warning.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// Places in the text, each with a remark that may be empty.
    pub labels: Vec<(Span, String)>,
    /// What to do about it.
    pub help: Option<String>,
}

impl Error {
    /// An error that has no place yet.
    pub fn new(message: impl Into<String>) -> Self {
        let (code, severity) = (Code::Invalid, Severity::Error);
        Self { code, severity, message: message.into(), labels: Vec::new(), help: None }
    }

    /// An error at one place.
    pub fn at(span: Span, message: impl Into<String>) -> Self {
        Self::new(message).label(span, "")
    }

    /// An error about something that stands in two places, and may stand in only one.
    pub(crate) fn twice(first: Span, again: Span, message: impl Into<String>) -> Self {
        let error = Self::new(message).with_code(Code::Repeated);
        error.label(first, "first here").label(again, "and again here")
    }

    /// Sets the kind.
    pub fn with_code(self, code: Code) -> Self {
        Self { code, ..self }
    }

    /// Sets the kind, unless it has one. A stage gives its own to the errors that say no more.
    pub(crate) fn or_code(self, code: Code) -> Self {
        if self.code == Code::Invalid { self.with_code(code) } else { self }
    }

    /// Makes it a warning.
    pub fn warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// Adds a place and a remark on it.
    pub fn label(mut self, span: Span, remark: impl Into<String>) -> Self {
        self.labels.push((span, remark.into()));
        self
    }

    /// Sets the fix.
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Suggests the known word that is closest to `word`, if any is close.
    pub fn suggest<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let closest = known
            .into_iter()
            .filter(|other| other.len().abs_diff(word.len()) <= 4)
            .map(|other| (strsim::osa_distance(word, other), other))
            .filter(|(distance, other)| *distance <= other.len().div_ceil(3).min(other.len() - 1))
            .min();
        match closest {
            Some((_, other)) => self.help(format!("did you mean `{other}`?")),
            None => self,
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl Diagnostic for Error {
    fn severity(&self) -> Option<Severity> {
        Some(self.severity)
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        self.help.as_ref().map(|help| Box::new(help) as _)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.labels.iter().map(|(span, remark)| {
            let remark = (!remark.is_empty()).then(|| remark.clone());
            LabeledSpan::new_with_span(remark, span.start..span.end)
        })))
    }
}

/// All the independent errors of one text, in the order of their places. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Errors(pub Vec<Error>);

impl From<Error> for Errors {
    fn from(error: Error) -> Self {
        Self(vec![error])
    }
}

impl Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", itertools::Itertools::format(self.0.iter(), "\n"))
    }
}

impl std::error::Error for Errors {}

impl Diagnostic for Errors {
    fn related(&self) -> Option<Box<dyn Iterator<Item = &dyn Diagnostic> + '_>> {
        Some(Box::new(self.0.iter().map(|error| error as _)))
    }
}
