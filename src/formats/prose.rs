//! Whether a setter's words may hold a rule that the puzzle, as it was read, lacks.

use itertools::Itertools;

use crate::board::Board;

/// Words from which only the standard rules can be put together. None negates, compares or counts.
const STANDARD: &str = "normal standard classic regular default usual ordinary basic sudoku rule \
    rules apply applies place put enter fill complete the a all each every grid with in into so \
    such that and or of from digit digits number numbers empty cell cells row rows column columns \
    must have has to contain contains appear appears exactly once";

/// The same, on a board that has boxes or regions.
const BLOCKS: &str = "box boxes block blocks region regions irregular";

/// Phrases that belong to the standard rules, although one of their words alone may not.
const NO_REPEATS: [&str; 14] = [
    "must not repeat",
    "may not repeat",
    "can not repeat",
    "cannot repeat",
    "can t repeat",
    "do not repeat",
    "no digit repeats in",
    "no digits repeat in",
    "only once",
    "without repeats",
    "without repetition",
    "within the same row",
    "in the same row",
    "within a row",
];

/// Whether some line of `prose` is neither the standard rules nor one of the `known` paragraphs.
pub fn may_have_rules(prose: &str, board: &Board, known: impl FnOnce() -> Vec<String>) -> bool {
    let lines = prose.lines().map(str::trim);
    let mut others = lines.filter(|line| !is_standard(line, board)).peekable();
    others.peek().is_some() && {
        let known: rustc_hash::FxHashSet<String> = known().into_iter().collect();
        others.any(|line| !known.contains(line))
    }
}

/// Whether a line says only that each house of this board holds its digits once.
fn is_standard(line: &str, board: &Board) -> bool {
    let is_gap = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "•·–—’".contains(c);
    let line = line.to_lowercase().replace('×', "x");
    let mut text = format!(" {} ", line.split(is_gap).filter(|word| !word.is_empty()).join(" "));

    let (low, high) = (board.digits.low, board.digits.high);
    let ranges = ["", "to ", "through "].map(|joint| format!("{low} {joint}{high}"));
    let shapes = [(board.rows, board.columns)].into_iter().chain(board.box_shape);
    let shapes = shapes.flat_map(|(a, b)| [format!("{a}x{b}"), format!("{b}x{a}")]);
    for phrase in itertools::chain!(ranges, shapes, NO_REPEATS.map(String::from)) {
        text = text.replace(&format!(" {phrase} "), " ");
    }
    let blocks = if board.blocks().is_empty() { "" } else { BLOCKS };
    let is_known = |word| [STANDARD, blocks].iter().any(|all| all.split(' ').contains(&word));
    text.split_whitespace().all(is_known)
}
