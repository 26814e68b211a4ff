//! What every importer fills in, and the steps that several of them share.

pub mod derived;
mod metadata;
mod unread;

use itertools::Itertools;
use serde_json::Value;

pub use unread::Unread;

use super::json;
use crate::board::{Board, Cell, Digits};
use crate::diagnostic::{Code, Error, shorten};
use crate::limits;
use crate::puzzle::spec::Spec;
use crate::rules::{self, Descriptor, Family, Order, Repeats};

/// The puzzles of a text, each read when it is asked for.
pub type Drafts<'a> = Box<dyn Iterator<Item = Result<Draft, Error>> + 'a>;

/// A puzzle as far as it could be read, and a record of the rest.
#[derive(Debug)]
pub struct Draft {
    pub spec: Spec,
    /// The rules in the setter's words.
    pub prose: String,
    /// Words that stand beside a link or a string in its file, and that may be rules too.
    pub aside: String,
    /// The setter's answer, with `None` for a cell that it leaves out. Empty if there is none.
    pub solution: Vec<Option<i64>>,
    /// Things that are certainly rules, and that were not read.
    pub unknown: Unread,
    /// Things that were not read, and that may be rules or decoration.
    pub drawings: Unread,
    /// The number of digits that someone entered, and that are not givens.
    pub entered: usize,
    /// What else is lost, although it is no rule.
    pub remarks: Vec<String>,
    /// Steps of work that left no cells in the spec.
    spent: usize,
}

impl Draft {
    /// A board without boxes. Its digits are 1 to the longer side, unless others are given.
    pub fn new(rows: i64, columns: i64, digits: Option<Digits>) -> Result<Self, Error> {
        let most = limits::SIDE as i64;
        if ![rows, columns].iter().all(|side| (1..=most).contains(side)) {
            let message = format!("a grid has from 1 to {most} cells a side, not {rows}x{columns}");
            return Err(Error::new(message).with_code(Code::Limit));
        }
        let digits = digits.unwrap_or(Digits { low: 1, high: rows.max(columns) });
        let count = digits.high.saturating_sub(digits.low);
        if digits.low < 0 || digits.high > limits::DIGIT || !(0..most).contains(&count) {
            return Err(Error::new(format!("a puzzle cannot have the digits {digits}"))
                .with_code(Code::Limit));
        }
        let board = Board::new((rows as usize, columns as usize), digits, None, vec![]);
        Ok(Self {
            spec: Spec::new(board),
            prose: String::new(),
            aside: String::new(),
            solution: vec![],
            unknown: Unread::default(),
            drawings: Unread::default(),
            entered: 0,
            remarks: vec![],
            spent: 0,
        })
    }

    /// A square board with its default boxes.
    pub fn classic(side: usize) -> Result<Self, Error> {
        let mut draft = Self::new(side as i64, side as i64, None)?;
        draft.set_houses(Board::default_box(side), vec![]);
        Ok(draft)
    }

    pub fn board(&self) -> &Board {
        &self.spec.board
    }

    /// A few bytes can stand for many cells, so importers call this after each item.
    pub fn check_size(&self) -> Result<(), Error> {
        let most = limits::IMPORTED_CELLS;
        if self.spec.size > most {
            Err(Error::new(format!("the rules list more than {most} cells")).with_code(Code::Limit))
        } else {
            Ok(())
        }
    }

    /// Counts work that is out of proportion to the length of its item.
    pub fn spend(&mut self, steps: usize) -> Result<(), Error> {
        self.spent = self.spent.saturating_add(steps);
        if self.spent > limits::RULE_STEPS {
            return Err(
                Error::new("the rules are too many or too large to handle").with_code(Code::Limit)
            );
        }
        self.check_size()
    }

    /// Sets the boxes, which must tile the board, and the regions.
    pub fn set_houses(&mut self, box_shape: Option<(usize, usize)>, regions: Vec<Vec<Cell>>) {
        let Board { rows, columns, digits, .. } = *self.board();
        self.spec.board = Board::new((rows, columns), digits, box_shape, regions);
    }

    /// Makes these the boxes or regions. If the board has some, or they overlap, they are a rule.
    pub fn add_regions(&mut self, mut regions: Vec<Vec<Cell>>) {
        regions.retain(|region| !region.is_empty());
        regions.iter_mut().for_each(|region| region.sort());
        regions.sort();
        let board = self.board();
        if !board.blocks().is_empty() || !regions.iter().flatten().all_unique() {
            return regions.iter().for_each(|region| self.add(&rules::DISTINCT, &[], region));
        }
        let Some(last) = regions.first().and_then(|region| region.last()) else { return };
        let shape = (last.row + 1, last.column + 1);
        if regions.concat().len() != board.size() || regions != board.rectangles(shape, 0, shape) {
            self.set_houses(None, regions);
        } else if shape != (1, board.columns) {
            self.set_houses(Some(shape), vec![]);
        }
    }

    /// The cells that share each label, from one label or none for each cell in reading order.
    pub fn grouped<T: Ord>(&self, labels: impl IntoIterator<Item = Option<T>>) -> Vec<Vec<Cell>> {
        let mut groups = std::collections::BTreeMap::<T, Vec<Cell>>::new();
        for (cell, label) in self.board().cells().zip(labels) {
            label.into_iter().for_each(|label| groups.entry(label).or_default().push(cell));
        }
        groups.into_values().sorted().collect()
    }

    /// Adds `rule numbers: cells`, unless it says nothing. A number that is the default is left out.
    pub fn add(&mut self, rule: &Descriptor, numbers: &[i64], cells: &[Cell]) {
        let signature = rule.signature;
        let is_set = (signature.order(), signature.repeats()) == (Order::Free, Repeats::Distinct);
        let cells = if is_set { &cells.iter().copied().unique().collect_vec() } else { cells };
        // The sites ignore a line that is too short. Any other clue that is, is an error.
        let least = if rule.family == Family::Line { signature.least_cells() } else { 1 };
        let allows_all = (rule == &rules::WHISPER && matches!(numbers, [..=0]))
            || (rule == &rules::MODULAR && numbers == [1]);
        if cells.len() >= least && !allows_all {
            let is_default = signature.default_number(self.board().digits).as_slice() == numbers;
            self.spec.add(rule.keyword, if is_default { &[] } else { numbers }, cells);
        }
    }

    /// Adds a statement that has no cells, such as `diagonal main`.
    pub fn state(&mut self, rule: &Descriptor, arguments: &str) {
        self.spec.add_groups(rule.keyword, arguments.into(), vec![]);
    }

    pub fn add_index(&mut self, kind: &'static str, cells: Vec<Cell>) {
        if !cells.is_empty() {
            self.spec.add_groups(rules::INDEX.keyword, kind.into(), vec![cells]);
        }
    }

    /// Adds a rule that compares groups, if there is anything to compare.
    pub fn add_compared(&mut self, rule: &Descriptor, groups: Vec<Vec<Cell>>) {
        if groups.len() > 1 {
            self.spec.add_groups(rule.keyword, String::new(), groups);
        }
    }

    /// Adds an arrow whose pill has its highest digit first.
    pub fn add_arrow(&mut self, pill: &[Cell], shaft: &[Cell]) {
        // This many are enough for the error that a pill is too long, in each of its arrows.
        let pill = &pill[..pill.len().min(10)];
        if !shaft.is_empty() {
            self.spec.add_groups(rules::ARROW.keyword, Cell::spell(pill), vec![shaft.to_vec()]);
        }
    }

    /// Adds digits that must appear in the cells, if there are any.
    pub fn add_quadruple(&mut self, digits: &[i64], cells: &[Cell]) {
        if !digits.is_empty() {
            self.add(&rules::CONTAINS, digits, cells);
        }
    }

    /// Limits a cell to some digits: a given if there is one, and nothing if there are all.
    pub fn restrict(&mut self, cell: Cell, digits: &[i64]) {
        match digits.iter().copied().sorted().dedup().collect_vec()[..] {
            [digit] => self.spec.give(cell, digit),
            ref digits if self.board().digits.iter().eq(digits.iter().copied()) => {}
            ref digits => self.add(&rules::CANDIDATES, digits, &[cell]),
        }
    }

    /// The number of a clue on some cells. Any other label, such as `<10` or `A`, is a drawing.
    pub fn clue_number(&mut self, label: &Value, cells: &[Cell]) -> Option<i64> {
        json::optional_number(label).unwrap_or_else(|_| {
            let name = format!("the label `{}`", shorten(&json::text(label)));
            self.drawings.add(name, Cell::spell(cells));
            None
        })
    }

    /// The cell at a row and a column that count from 1.
    pub fn cell(&self, row: i64, column: i64) -> Option<Cell> {
        self.board().step(Cell::new(0, 0), (row as isize - 1, column as isize - 1))
    }

    /// The cells that run away from a clue outside the board, by the step that enters it.
    pub fn seen_from(
        &self,
        (row, column): (i64, i64),
        steps: &[(isize, isize)],
    ) -> Option<Vec<Cell>> {
        let enter = |&(down, right): &(isize, isize)| {
            Some(
                self.board()
                    .ray(self.cell(row + down as i64, column + right as i64)?, (down, right)),
            )
        };
        steps.iter().find_map(enter).filter(|_| self.cell(row, column).is_none())
    }
}

/// The steps along a row or a column.
pub const STRAIGHT: &[(isize, isize)] = &[(0, 1), (0, -1), (1, 0), (-1, 0)];
