//! Random statements. Many are invalid or say nothing, and the caller draws again.

use fastrand::Rng;
use itertools::Itertools;
use sudokuc::{Board, Cell};

pub struct Writer<'a> {
    rng: &'a mut Rng,
    board: &'a Board,
    /// The usual length of a list, so that groups and tuples tend to match.
    length: usize,
}

impl<'a> Writer<'a> {
    pub fn new(rng: &'a mut Rng, board: &'a Board) -> Self {
        let length = rng.usize(1..=board.size().min(7));
        Self { rng, board, length }
    }

    /// A statement of the form that a rule's `usage` gives.
    pub fn statement(&mut self, usage: &str) -> String {
        let spaced =
            "[]():…".chars().fold(usage.to_owned(), |s, c| s.replace(c, &format!(" {c} ")));
        let tokens = spaced.split_whitespace().collect_vec();
        let (keyword, rest) = tokens.split_first().unwrap();
        let (arguments, cells) = match rest.iter().position(|&token| token == ":") {
            Some(colon) => (&rest[..colon], &rest[colon + 1..]),
            None if usage.contains("CELL") => (&[][..], rest),
            None => (rest, &[][..]),
        };
        let arguments = self.choice(arguments, None);
        let colon = if arguments.trim().is_empty() || cells.is_empty() { "" } else { ":" };
        let cells = match cells {
            ["CELLS", "|", ..] => (0..self.rng.usize(2..=3)).map(|_| self.cells()).join(" | "),
            _ => self.sequence(cells, None),
        };
        format!("{keyword} {arguments}{colon} {cells}")
    }

    /// One of the sequences that `|` separates.
    fn choice(&mut self, tokens: &[&str], repeats: Option<usize>) -> String {
        let mut depth = 0;
        let choices = tokens.split(|&token| {
            depth += nesting(token);
            depth == 0 && token == "|"
        });
        let chosen = self.rng.choice(choices.collect_vec()).unwrap();
        self.sequence(chosen, repeats)
    }

    fn sequence(&mut self, mut tokens: &[&str], repeats: Option<usize>) -> String {
        let mut words = Vec::new();
        while !tokens.is_empty() {
            let mut depth = 0;
            let last = tokens.iter().position(|token| {
                depth += nesting(token);
                depth == 0
            });
            let (item, rest) = tokens.split_at(last.expect("brackets match") + 1);
            let times = match rest.first() {
                Some(&"…") => repeats.unwrap_or_else(|| self.rng.usize(1..=4)),
                _ => 1,
            };
            words.extend((0..times).map(|_| self.item(item)));
            tokens = rest.strip_prefix(&["…"]).unwrap_or(rest);
        }
        words.join(" ")
    }

    fn item(&mut self, item: &[&str]) -> String {
        match item {
            ["[", ..] if self.rng.bool() => String::new(),
            ["[", inner @ .., _] => self.choice(inner, None),
            ["(", inner @ .., _] if inner.contains(&"|") => self.choice(inner, None),
            ["(", inner @ .., _] => format!("({})", self.choice(inner, Some(self.length))),
            ["CELLS"] => self.cells(),
            ["CELL" | "CIRCLE"] => self.cell().to_string(),
            ["\"PATTERN\""] => {
                format!("\"{}\"", (0..self.length).map(|_| self.pattern()).join(" "))
            }
            ["DIGIT"] => self.rng.i64(self.board.digits.iter()).to_string(),
            [word] if word.chars().all(|c| c.is_ascii_uppercase()) => self.number().to_string(),
            _ => item.concat(),
        }
    }

    /// A piece of a regular expression over digits.
    fn pattern(&mut self) -> String {
        let [a, b] = [(); 2].map(|()| self.rng.i64(self.board.digits.iter()));
        let atom = self.pick(&[".", ".", "<a>", "[<a><b>]", "[^<a>]", "(<a>|<b>.)"]);
        let repeat = self.pick(&["", "", "?", "*", "+", "{0,2}"]);
        atom.replace('a', &a.to_string()).replace('b', &b.to_string()) + repeat
    }

    fn number(&mut self) -> i64 {
        let scale = if self.rng.bool() { 1 } else { self.length as i64 };
        self.rng.i64(0..=scale * self.board.digits.high)
    }

    fn cell(&mut self) -> Cell {
        self.board.cell(self.rng.usize(..self.board.size()))
    }

    /// A house from either end, a king's walk, or scattered cells with or without repeats.
    pub fn cells(&mut self) -> String {
        let length = if self.rng.u8(..4) > 0 { self.length } else { self.rng.usize(1..=4) };
        let cells = match self.rng.u8(..5) {
            0 | 1 => {
                let mut cells =
                    self.rng.choice(self.board.houses().collect_vec()).unwrap().1.to_vec();
                if self.rng.bool() {
                    cells.reverse();
                }
                cells.into_iter().take(if self.rng.bool() { usize::MAX } else { length }).collect()
            }
            2 => {
                let start = self.cell();
                let step = |&from: &Cell| {
                    self.rng.choice(self.board.cells().filter(|c| c.touches(from)).collect_vec())
                };
                std::iter::successors(Some(start), step).take(length).collect()
            }
            3 => (0..length).map(|_| self.cell()).collect(),
            _ => (0..length).map(|_| self.cell()).unique().collect_vec(),
        };
        cells.iter().join(" ")
    }

    fn pick(&mut self, words: &[&'static str]) -> &'static str {
        self.rng.choice(words).unwrap()
    }

    /// An integer expression of at most this depth.
    pub fn expression(&mut self, depth: u32) -> String {
        match depth {
            0 if self.rng.u8(..4) == 0 => self.rng.i64(0..=self.board.digits.high + 1).to_string(),
            0 => self.cell().to_string(),
            _ => self.compound(EXPRESSIONS, depth),
        }
    }

    /// A condition of at most this depth.
    pub fn condition(&mut self, depth: u32) -> String {
        let forms = if depth <= 1 || self.rng.bool() { COMPARISONS } else { CONNECTIVES };
        self.compound(forms, depth)
    }

    /// One of some forms, in which E is an expression, C a condition and L a list of cells.
    fn compound(&mut self, forms: &[&'static str], depth: u32) -> String {
        let below = depth.saturating_sub(1);
        let form = self.pick(forms);
        let part = |c| match c {
            'E' => {
                let depth = self.rng.u32(..=below);
                self.expression(depth)
            }
            'C' => self.condition(below),
            'L' => self.cells().replace(' ', ", "),
            _ => c.to_string(),
        };
        format!("({})", form.chars().map(part).join(""))
    }
}

#[rustfmt::skip]
const EXPRESSIONS: &[&str] = &[
    "E + E", "E + E", "E - E", "E * E", "E / E", "E % E", "-E", "3 * E - 70", "abs(E - E)",
    "min(E, E)", "max(E, L)", "sum(L)", "product(L)", "count_distinct(L)", "count(C, C)",
    "sum(c for c in (L) if c > E)", "if C then E else E", "row1[E]", "cell(E, E)",
];

#[rustfmt::skip]
const COMPARISONS: &[&str] = &[
    "E = E", "E = E", "E != E", "E < E", "E <= E", "E > E", "E >= E", "E < E <= E",
    "E in (L, 2)", "E not in (E, E)", "distinct(E, E, E)",
];

const CONNECTIVES: &[&str] = &["C and C", "C or C", "C => C", "C <=> C", "not C", "any(C, C, C)"];

fn nesting(token: &str) -> i32 {
    i32::from(matches!(token, "[" | "(")) - i32::from(matches!(token, "]" | ")"))
}
