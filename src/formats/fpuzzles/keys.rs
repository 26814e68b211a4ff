//! The keys of f-puzzles that stand for one rule each, for reading and for writing.

/// Switches: the key, and the rule's keyword and argument.
pub const FLAGS: [(&str, &str, &str); 5] = [
    ("diagonal+", "diagonal", "anti"),
    ("diagonal-", "diagonal", "main"),
    ("antiknight", "antiknight", ""),
    ("antiking", "antiking", ""),
    ("disjointgroups", "disjoint", ""),
];

/// Marks on one cell: the key and the keyword.
pub const CELLS: [(&str, &str); 4] =
    [("odd", "odd"), ("even", "even"), ("minimum", "local_minimum"), ("maximum", "local_maximum")];

/// The key, and the argument of `index`.
pub const INDEXERS: [(&str, &str); 3] =
    [("columnindexer", "column"), ("rowindexer", "row"), ("boxindexer", "box")];

/// Clues beside a row or column: the key and the keyword.
pub const OUTSIDE: [(&str, &str); 3] =
    [("sandwichsum", "sandwich"), ("xsum", "xsum"), ("skyscraper", "skyscraper")];

/// Lines: the key and the keyword.
pub const LINES: [(&str, &str); 13] = [
    ("thermometer", "thermo"),
    ("palindrome", "palindrome"),
    ("betweenline", "between"),
    ("slowthermometer", "slow_thermo"),
    ("renban", "renban"),
    ("whispers", "whisper"),
    ("regionsumline", "region_sum"),
    ("entropicline", "entropic"),
    ("modularline", "modular"),
    ("zipperline", "zipper"),
    ("nabner", "nabner"),
    ("doublearrow", "double_arrow"),
    ("lockout", "lockout"),
];

/// What a key means, in one of the tables.
pub fn meaning(table: &[(&str, &'static str)], key: &str) -> Option<&'static str> {
    table.iter().find(|row| row.0 == key).map(|row| row.1)
}

/// The key that has a meaning, in one of the tables.
pub fn key(table: &[(&'static str, &str)], meaning: &str) -> Option<&'static str> {
    table.iter().find(|row| row.1 == meaning).map(|row| row.0)
}
