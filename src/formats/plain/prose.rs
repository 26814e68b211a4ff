//! Which words around a plain grid may state rules that the grid cannot.

use itertools::Itertools;

use crate::rules;

/// How the names of variants start, where they are not the keyword of a rule.
#[rustfmt::skip]
const STEMS: &[&str] = &[
    "anti", "argyle", "arrow", "asterisk", "cage", "chess", "consecut", "diagonal",
    "disjoint", "futoshiki", "girandola", "hyper", "inequalit", "irregular", "jigsaw", "killer",
    "king", "knight", "kropki", "miracle", "nonconsec", "rule", "samurai", "squiggly",
    "sudokux", "thermo", "variant", "whisper", "windoku", "xsudoku", "xv",
];

/// Keywords that describe classic puzzles too.
#[rustfmt::skip]
const ORDINARY: &[&str] = &[
    "between", "black", "candidates", "contains", "distinct", "given", "index", "same", "table",
    "v", "white", "x",
];

/// A title has fewer words than this.
const SENTENCE: usize = 5;

/// Whether a text names a variant, is a sentence, or is in a script in which that cannot be told.
pub fn may_be_rules(text: &str) -> bool {
    let is_latin = |c| matches!(c, '\0'..='\u{2af}' | '\u{1e00}'..='\u{1eff}');
    let is_word = |word: &&str| {
        word.trim_end_matches(['.', ',', ':', '!']).chars().all(char::is_alphabetic)
            && word.starts_with(char::is_alphabetic)
    };
    text.contains(|c: char| c.is_alphabetic() && !is_latin(c))
        || text.split_whitespace().filter(is_word).count() >= SENTENCE
        || names_a_variant(text)
}

/// Whether a text has the name of a variant, of a rule or of a cell.
pub fn names_a_variant(text: &str) -> bool {
    let words = || {
        text.split(|c: char| !c.is_alphanumeric())
            .filter(|word| word.starts_with(char::is_alphabetic))
    };
    let is_x = |a: &str, b: &str| a.eq_ignore_ascii_case("x") && b.eq_ignore_ascii_case("sudoku");
    words().any(is_variant) || words().tuple_windows().any(|(a, b)| is_x(a, b) || is_x(b, a))
}

fn is_variant(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let place = word.strip_prefix('r').and_then(|place| place.split_once('c'));
    let is_cell =
        place.is_some_and(|(row, column)| row.parse::<u8>().and(column.parse::<u8>()).is_ok());
    is_cell
        || STEMS.iter().any(|stem| word.starts_with(stem))
        || rules::find(&word).is_some() && !ORDINARY.contains(&word.as_str())
}
