//! Columns and rows with integer coefficients, ready to be written.

use std::ops::Range;

use crate::constraint::Var;

/// A column's index.
pub type Col = u32;

/// A column and its coefficient.
pub type Term = (Col, i64);

#[derive(Debug, Default)]
pub struct Program {
    /// Comment lines: on the puzzle, on the names of the columns, and on the objective.
    pub header: Vec<String>,
    pub legend: Vec<&'static str>,
    pub remark: Option<&'static str>,
    /// Each variable that has binaries, with the set of values that have one, and the first column.
    pub binaries: Vec<(Var, u64, Col)>,
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    pub objective: Vec<Term>,
    /// The terms of all rows, each sorted by column. No row has none.
    pub terms: Vec<Term>,
    /// The names of all columns and rows.
    pub names: String,
}

#[derive(Debug)]
pub struct Column {
    pub name: Range<u32>,
    pub is_integer: bool,
    pub low: i64,
    pub high: i64,
}

#[derive(Debug)]
pub struct Row {
    pub name: Range<u32>,
    pub terms: Range<u32>,
    pub sense: Sense,
    pub bound: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sense {
    AtMost,
    Equal,
    AtLeast,
}

impl Column {
    pub fn is_binary(&self) -> bool {
        self.is_integer && (self.low, self.high) == (0, 1)
    }
}

impl Program {
    /// The comment lines of a file that names its columns.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.header.iter().map(String::as_str).chain(self.legend.iter().copied()).chain(self.remark)
    }

    pub fn name(&self, name: &Range<u32>) -> &[u8] {
        &self.names.as_bytes()[name.start as usize..name.end as usize]
    }

    pub fn terms(&self, row: &Row) -> &[Term] {
        &self.terms[row.terms.start as usize..row.terms.end as usize]
    }

    /// Stores the name `stem_1_2_3`.
    pub fn add_name(&mut self, stem: &str, numbers: &[i64]) -> Range<u32> {
        let start = self.names.len() as u32;
        self.names.push_str(stem);
        for &number in numbers {
            self.names.push('_');
            self.names.push_str(itoa::Buffer::new().format(number));
        }
        start..self.names.len() as u32
    }
}

/// Writes some pieces of text, one after another.
pub fn put(out: &mut impl std::io::Write, pieces: &[&[u8]]) -> std::io::Result<()> {
    pieces.iter().try_for_each(|piece| out.write_all(piece))
}
