//! Wording that many messages share.

/// Text that is safe and short enough to quote in a message.
pub fn shorten(text: &str) -> String {
    let mut shown: String =
        text.chars().take(40).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    shown.extend(text.chars().nth(40).map(|_| '…'));
    shown
}

/// As in "no cells", "1 cell" and "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

/// Users' text as one line that a terminal shows and does not obey.
pub fn printable(text: &str) -> String {
    let visible = |c: char| match c {
        '\n' | '\r' => ' ',
        '\t' => c,
        // These reorder the text that follows them.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(visible).collect()
}
