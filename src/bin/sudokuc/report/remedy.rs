//! What to type about an error. The library knows no flags, so they are added here by its code.

use sudokuc::Code;

pub fn remedy(code: Code) -> Option<&'static str> {
    Some(match code {
        Code::UnknownAlphabet => {
            "say which character is the lowest digit: `--first-digit 0`, `1` or `A`"
        }
        Code::UnknownTripleOrder => {
            "give `--triples rcv` for row, column, value, or `--triples vrc` for value, row, column"
        }
        _ => return None,
    })
}
