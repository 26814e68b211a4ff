//! A text in another format to its puzzles in this language.

use super::detect::{self, Format};
use super::draft::Drafts;
use super::list::List;
use super::plain::Options;
use super::translation::Translation;
use super::{plain, table, text};
use crate::diagnostic::{Code, Error, Span};
use crate::limits;
use crate::syntax::width::Narrowed;

/// Each puzzle of a text that [is not native](crate::import::is_native), or why it cannot be read.
/// Never empty.
///
/// The places in these errors are places in `text`.
pub fn translate(text: &str, options: &Options) -> Vec<Result<Translation, Error>> {
    if text.len() > limits::SOURCE_BYTES {
        return vec![Err(text::too_large("the text", limits::SOURCE_BYTES))];
    }
    let narrowed = Narrowed::all(text);
    let narrow = &*narrowed.text;
    let list = List::find(narrow, plain::shortest_code(narrow), false, *options);
    let drafts = match (&list, detect::format(narrow)) {
        (Some(list), _) => rows(list, narrow),
        // Its strings are the setter's text, which stays as it is.
        (_, Format::Json(start)) => Format::Json(narrowed.original(start)).read(text, *options),
        (_, format) => format.read(narrow, *options),
    };
    translations(drafts, &narrowed, options)
}

fn rows<'a>(list: &'a List, text: &'a str) -> Drafts<'a> {
    let rows = table::rows(text).filter(|row| row.0 >= list.start);
    Box::new(rows.filter_map(|(_, line)| Some((line, list.row(line)?))).flat_map(|(line, row)| {
        let whole = Span::of(line, text);
        row.drafts().map(move |draft| draft.map_err(|error| within(error, whole)))
    }))
}

/// Moves an error about a part of a text to its place in the whole.
fn within(mut error: Error, part: Span) -> Error {
    for (span, _) in &mut error.labels {
        *span = Span { start: part.start + span.start, end: part.start + span.end };
    }
    if error.labels.is_empty() { error.label(part, "") } else { error }
}

/// Writes the drafts of a text in this language, up to the limits. Never empty.
pub fn translations(
    drafts: Drafts,
    text: &Narrowed,
    options: &Options,
) -> Vec<Result<Translation, Error>> {
    let (mut all, mut errors, mut bytes, mut cells) = (Vec::new(), 0, 0, 0);
    for draft in drafts {
        cells += draft.as_ref().map_or(0, |draft| draft.board().size());
        let translation = draft.map(|draft| Translation::new(draft, options.ignore_unknown));
        errors += usize::from(translation.is_err());
        bytes += translation.as_ref().map_or(0, |translation| translation.text().len());
        all.push(translation.map_err(|error| text.restore(error).or_code(Code::Import)));
        if errors > limits::ERRORS
            || bytes > limits::TRANSLATED_BYTES
            || cells > limits::BOARD_CELLS
        {
            let message = "the rest of this file is not read: it has too many errors or puzzles";
            all.push(Err(Error::new(message).with_code(Code::Limit)));
            break;
        }
    }
    if all.is_empty() {
        all.push(Err(
            Error::new("this text has no puzzle in another format").with_code(Code::Import)
        ));
    }
    all
}
