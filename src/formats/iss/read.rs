//! From a string, or a file of them, to a draft.

use super::{board, item, places, rules};
use crate::diagnostic::{Error, shorten};
use crate::formats::draft::{Draft, Unread};
use crate::formats::plain::words::content;
use crate::formats::plain::{self, Options, Record, prose};

/// Whether a line starts a string. A grid may start with `.` too, but has no `~` and no long words.
pub fn starts(line: &str) -> bool {
    let is_name = |name: &str| {
        let is_word =
            name.starts_with(char::is_uppercase) && name.chars().all(|c| c.is_ascii_alphabetic());
        is_word && name.chars().filter(|&c| c.is_lowercase() && c != 'x').count() >= 3
    };
    let first = line.strip_prefix('.').and_then(|rest| rest.split(['.', ' ']).next());
    first.is_some_and(|name| line.contains('~') || is_name(name))
}

pub fn read(string: &str) -> Result<Draft, Error> {
    read_onto(None, string)
}

/// Reads a file: its strings together, and the one-line code that may stand apart from them.
pub fn read_text(text: &str, options: &Options) -> Result<Draft, Error> {
    let (mut string, mut aside) = (String::new(), String::new());
    let (mut base, mut goes_on) = (None, false);
    for line in content(text) {
        goes_on = starts(line) || line.contains('~') || goes_on && !line.is_empty();
        if goes_on {
            string += line;
        } else if !plain::is_heading(line) {
            for code in Record::new(line, text).drafts(options.first_digit) {
                if base.replace(code?).is_some() {
                    let message = "a constraint string may go with one grid, and here are two";
                    return Err(Error::new(message));
                }
            }
        } else if prose::may_be_rules(line) {
            aside.extend([line, "\n"]);
        }
    }
    let mut draft = read_onto(base, &string)?;
    draft.aside = aside;
    Ok(draft)
}

fn read_onto(base: Option<Draft>, string: &str) -> Result<Draft, Error> {
    let string: String = string.split_whitespace().collect();
    let Some(string) = string.strip_prefix('.') else {
        return Err(Error::new(format!(
            "expected `.` and a constraint, found `{}`",
            shorten(&string)
        )));
    };
    let mut unknown = Unread::default();
    let [items, replaced] = item::enforced(string, &mut unknown)?;
    let mut draft = match base {
        Some(_) if items.iter().any(board::owns) => {
            return Err(Error::new(
                "the board is stated twice: by a grid, and by a constraint string",
            ));
        }
        Some(draft) => draft,
        None => board::read(&items)?,
    };
    draft.unknown.append(unknown);
    for item in replaced {
        let item = format!("{} {}", item.name, item.sketch());
        draft.remarks.push(format!("`{item}` is replaced by a later clue at the same place"));
    }
    board::add_box_rules(&mut draft, &items)?;
    for item in items.iter().filter(|item| !board::owns(item)) {
        match rules::add(&mut draft, item) {
            Some(()) => draft.check_size()?,
            None if item.arguments.iter().any(|word| places::is_extra_cell(word)) => draft
                .unknown
                .add(format!("{} on cells beside the grid", item.kind()), item.sketch()),
            None => return Err(item.unreadable()),
        }
    }
    Ok(draft)
}
