//! Which words around a plain grid may state rules that the grid cannot.

use itertools::Itertools;

use super::words::place;
use crate::rules;

/// How the names of variants and the words of their rules start, where they are no keyword.
const STEMS: &str = "adjacent argyle arrow asterisk cage chess consecut diagonal disjoint fortress \
    futoshiki girandola hyper inequalit irregular jigsaw killer knight kropki miracle neighbo \
    samurai squiggly sudokux thermo toroid touch variant whisper windoku xsudoku";

/// The same, for whole words that are also names or start some, as `king` does `Kingston`.
const NAMES: &str = "anti antiqueen color colour dot king offset parity queen rule xv";

/// Keywords that describe classic puzzles too.
const ORDINARY: &str =
    "between black candidates contains distinct given index same table v white x";

/// Words of titles, which do not count towards a sentence.
const TITLE_WORDS: &str = "a an and at by daily day easy for from hard in level medium my of on \
    puzzle puzzles sudoku the very week";

/// The bare word "Sudoku" in other scripts than Latin.
const SUDOKU: &str = "数独 數獨 ナンプレ 스도쿠 Судоку судоку";

/// Words that open a line about who made a puzzle, and who may be called King.
const CREDITS: &str = "author by copyright setter source";

/// A sentence has this many words that are neither capitalised nor those of titles.
const SENTENCE: usize = 3;

/// Whether a text names a variant, is a sentence, or is in a script in which that cannot be told.
pub fn may_be_rules(text: &str) -> bool {
    let is_latin = |c| matches!(c, '\0'..='\u{2af}' | '\u{1e00}'..='\u{1eff}');
    let is_foreign = |word: &str| {
        word.contains(|c: char| c.is_alphabetic() && !is_latin(c)) && !has(SUDOKU, word)
    };
    let has_foreign = || !text.is_ascii() && text.split_whitespace().any(is_foreign);
    is_sentence(text) || names_a_variant(text) || has_foreign() && !is_credit(text)
}

/// Whether a text has the name of a variant, of a rule or of a cell.
pub fn names_a_variant(text: &str) -> bool {
    let is_x = |a: &str, b: &str| has("x", a) && has("sudoku", b);
    let is_name = |word: &str| has(NAMES, word.to_ascii_lowercase().trim_end_matches('s'));
    words(text).any(is_variant)
        || words(text).any(is_name) && !is_credit(text)
        || words(text).tuple_windows().any(|(a, b)| is_x(a, b) || is_x(b, a))
}

fn is_credit(text: &str) -> bool {
    words(text).next().is_some_and(|first| has(CREDITS, first))
}

fn is_sentence(text: &str) -> bool {
    let is_capitalised =
        |word: &str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    let counts = |word: &&str| {
        word.chars().nth(1).is_some()
            && word.chars().all(char::is_alphabetic)
            && !is_capitalised(word)
            && !has(TITLE_WORDS, word)
    };
    let words = text.split_whitespace().map(|word| word.trim_end_matches(['.', ',', ':', '!']));
    words.filter(counts).count() >= SENTENCE
}

fn is_variant(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let root = word.trim_start_matches("anti").trim_start_matches("non");
    place(&word).is_some()
        || STEMS.split(' ').any(|stem| root.starts_with(stem))
        || rules::find(&word).is_some() && !has(ORDINARY, &word)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.starts_with(char::is_alphabetic))
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}
