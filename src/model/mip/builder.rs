//! The vocabulary in which formulations state their rows.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::program::{Col, Column, Program, Row, Sense, Term};
use crate::board::{Grid, House};
use crate::constraint::{Constraint, Origin, Role, System, Var, merge_terms};
use crate::diagnostic::Error;
use crate::engine::{Budget, Presolved};
use crate::model::prepare::Prepared;
use crate::{bits, limits};

/// Rows between two looks at the budget.
const CLOCK_ROWS: usize = 256;

/// Columns of which exactly one is 1, each with the value that it stands for, as a set of one.
pub type Choice = Vec<(u64, Col)>;

/// The total of the columns of a choice whose value is in a set, times a coefficient.
pub fn chosen(choice: &[(u64, Col)], set: u64, coefficient: i64) -> impl Iterator<Item = Term> {
    choice
        .iter()
        .filter(move |option| option.0 & set != 0)
        .map(move |option| (option.1, coefficient))
}

/// Numbers the rows, or the columns, that are named after each stem.
#[derive(Default)]
struct Names {
    stem: String,
    count: i64,
    counts_by_stem: FxHashMap<String, i64>,
}

impl Names {
    fn switch_to(&mut self, stem: &str) {
        if stem != self.stem {
            self.counts_by_stem.insert(std::mem::replace(&mut self.stem, stem.into()), self.count);
            self.count = self.counts_by_stem.get(stem).copied().unwrap_or_default();
        }
    }
}

pub struct Builder<'a> {
    pub system: &'a System,
    /// What presolve found, if it ran. Values outside its domains get no column.
    pub known: &'a Presolved,
    pub prepared: &'a Prepared,
    budget: &'a Budget,
    program: Program,
    /// For each variable, its first binary and its integer column, if it has them.
    binaries: Vec<Option<Col>>,
    integers: Vec<Option<Col>>,
    row_names: Names,
    column_names: Names,
    /// In a house of the board, what the next rows are named after if they are not about a digit.
    row_stem: Option<String>,
    origin: Option<Origin>,
    /// Where the model outgrew its limit, or the budget ran out.
    overflow: Option<Option<Origin>>,
    scratch: Vec<Term>,
}

impl<'a> Builder<'a> {
    pub fn new(prepared: &'a Prepared, budget: &'a Budget) -> Self {
        let (system, known) = (&*prepared.system, &prepared.known);
        let none = vec![None; system.variables.len()];
        Self {
            system,
            known,
            prepared,
            budget,
            program: Program::default(),
            binaries: none.clone(),
            integers: none,
            row_names: Names::default(),
            column_names: Names::default(),
            row_stem: None,
            origin: None,
            overflow: None,
            scratch: vec![],
        }
    }

    /// Names the rows and columns that follow after the rule and the source line that they come from.
    pub fn begin(&mut self, origin: &Origin) {
        if self.origin.as_ref() == Some(origin) {
            return;
        }
        let puzzle = &self.prepared.puzzle;
        let stem = match *origin {
            Origin::House(House::Row(i)) => format!("row_{}", i + 1),
            Origin::House(House::Column(i)) => format!("column_{}", i + 1),
            Origin::House(House::Box(i)) => format!("box_{}", i + 1),
            Origin::House(House::Region(i)) => format!("region_{}", i + 1),
            Origin::Clue(clue) => puzzle.clue_name(clue),
            Origin::Objective => "objective".into(),
            Origin::Question => "question".into(),
            Origin::Derived(_) => "innies".into(),
        };
        // Only rows tell apart the clues of one line.
        let of_line =
            if let Origin::Clue(clue) = *origin { Some(puzzle.line_name(clue)) } else { None };
        self.row_names.switch_to(&stem);
        self.column_names.switch_to(&of_line.unwrap_or(stem));
        self.row_stem = None;
        self.origin = Some(origin.clone());
    }

    /// Names the rows that follow after a word.
    fn begin_named(&mut self, stem: &str) {
        (self.origin, self.row_stem) = (None, None);
        self.row_names.switch_to(stem);
    }

    /// In a house of the board, names the next rows after the house and a word, as in `row_1_total_1`.
    /// Without one, their numbers would read as digits.
    pub fn name_house_rows(&mut self, word: &str) {
        if matches!(self.origin, Some(Origin::House(_))) {
            (self.row_stem, self.row_names.count) =
                (Some(format!("{}_{word}", self.row_names.stem)), 0);
        }
    }

    /// Whether the model has outgrown its limit or its budget, so that there is no use in going on.
    pub fn overflowed(&self) -> bool {
        self.overflow.is_some()
    }

    pub fn domain(&self, var: Var) -> u64 {
        self.known.domains[var]
    }

    /// Whether a constraint needs no rows, or there is no room for them.
    pub fn can_skip(&self, constraint: &Constraint) -> bool {
        self.overflowed() || self.prepared.is_decided(constraint)
    }

    fn column(
        &mut self,
        stem: &str,
        numbers: &[i64],
        is_integer: bool,
        low: i64,
        high: i64,
    ) -> Col {
        let name = self.program.add_name(stem, numbers);
        self.program.columns.push(Column { name, is_integer, low, high });
        self.program.columns.len() as Col - 1
    }

    /// A new column from 0 to 1: `y_…` if it is binary, and `f_…` if it is continuous.
    pub fn auxiliary(&mut self, is_integer: bool) -> Col {
        self.column_names.count += 1;
        let start = self.program.add_name(if is_integer { "y_" } else { "f_" }, &[]).start;
        let name =
            start..self.program.add_name(&self.column_names.stem, &[self.column_names.count]).end;
        self.program.columns.push(Column { name, is_integer, low: 0, high: 1 });
        self.program.columns.len() as Col - 1
    }

    /// The row and column of a cell, or the number of a helper.
    fn numbers(&self, var: Var) -> Vec<i64> {
        match self.system.roles[var] {
            Role::Cell(cell) => vec![cell.row as i64 + 1, cell.column as i64 + 1],
            _ => vec![(var - self.system.board.size()) as i64 + 1],
        }
    }

    /// Gives a variable an integer column, on which its binaries will depend.
    pub fn add_integer(&mut self, var: Var) {
        let (low, domain) = (self.system.variables[var].low, self.domain(var));
        let (least, most) = (low + bits::lowest(domain) as i64, low + bits::highest(domain) as i64);
        let stem = if self.system.is_cell(var) { "v" } else { "w" };
        let column = self.column(stem, &self.numbers(var), true, least, most);
        self.integers[var] = Some(column);
        if least == most {
            // No other row will name it, and some solvers refuse a column that is in none.
            self.define(var, "value", [(column, 1)], least);
        }
    }

    /// Makes the binaries of every variable, so that they come first and in order.
    pub fn add_all_binaries(&mut self) {
        (0..self.binaries.len()).for_each(|var| _ = self.first_binary(var));
    }

    /// The first of a variable's binaries, one per value, which are made when first asked for.
    pub fn first_binary(&mut self, var: Var) -> Col {
        if let Some(first) = self.binaries[var] {
            return first;
        }
        let (range, domain, is_cell) =
            (self.system.variables[var], self.domain(var), self.system.is_cell(var));
        let (first, mut numbers) = (self.program.columns.len() as Col, self.numbers(var));
        for value in range.of(domain) {
            // A helper's value may be negative, so its columns count from 0.
            numbers.push(if is_cell { value } else { value - range.low });
            self.column(
                if is_cell { "x" } else { "h" },
                &numbers,
                true,
                bits::settled(domain).into(),
                1,
            );
            numbers.pop();
        }
        self.binaries[var] = Some(first);
        self.program.binaries.push((var, domain, first));
        let columns = first..self.program.columns.len() as Col;
        self.define(
            var,
            if is_cell { "cell" } else { "helper" },
            columns.clone().map(|column| (column, 1)),
            1,
        );
        if let Some(integer) = self.integers[var] {
            let weighted = columns.zip(range.of(domain)).filter(|term| term.1 != 0);
            self.define(var, "link", [(integer, -1)].into_iter().chain(weighted), 0);
        }
        first
    }

    /// An equation named after a variable, written just as it is given.
    fn define(&mut self, var: Var, stem: &str, terms: impl IntoIterator<Item = Term>, bound: i64) {
        let (name, start) =
            (self.program.add_name(stem, &self.numbers(var)), self.program.terms.len() as u32);
        self.program.terms.extend(terms);
        let terms = start..self.program.terms.len() as u32;
        self.program.rows.push(Row { name, terms, sense: Sense::Equal, bound });
    }

    /// The binaries of a variable.
    pub fn choice(&mut self, var: Var) -> Choice {
        bits::ones(self.domain(var)).map(|bit| 1 << bit).zip(self.first_binary(var)..).collect()
    }

    /// `coefficient · [var is in the set]`.
    pub fn holds(
        &mut self,
        var: Var,
        set: u64,
        coefficient: i64,
    ) -> impl Iterator<Item = Term> + use<> {
        let (first, domain) = (self.first_binary(var), self.domain(var));
        let column = move |bit| first + bits::size(domain & bits::below(bit)) as Col;
        bits::ones(domain & set).map(move |bit| (column(bit), coefficient))
    }

    /// The sum of `coefficient · [var is in the set]` over some variables.
    pub fn count(&mut self, vars: &[Var], set: u64, coefficient: i64) -> Vec<Term> {
        let mut terms = Vec::with_capacity(vars.len());
        vars.iter().for_each(|&var| terms.extend(self.holds(var, set, coefficient)));
        terms
    }

    /// `Σ coefficient · value`, over integer columns where there are any.
    pub fn values(&mut self, sum: &[(Var, i64)]) -> Vec<Term> {
        let mut terms = Vec::new();
        for &(var, coefficient) in sum {
            let values =
                self.system.variables[var].of(self.domain(var)).map(|value| coefficient * value);
            match self.integers[var] {
                Some(column) => terms.push((column, coefficient)),
                None => terms.extend((self.first_binary(var)..).zip(values)),
            }
        }
        terms
    }

    pub fn equal(&mut self, terms: impl IntoIterator<Item = Term>, total: i64) {
        self.row(terms, total..=total);
    }

    pub fn at_most(&mut self, terms: impl IntoIterator<Item = Term>, most: i64) {
        self.row(terms, i64::MIN / 2..=most);
    }

    /// Keeps a total in a range. Fixed columns move to the right, and a side that cannot bind is left out.
    pub fn row(&mut self, terms: impl IntoIterator<Item = Term>, range: RangeInclusive<i64>) {
        let mut row = std::mem::take(&mut self.scratch);
        row.clear();
        row.extend(terms);
        merge_terms(&mut row);
        let (mut constant, mut least, mut most) = (0, 0, 0);
        row.retain(|&(column, coefficient)| {
            let Column { low, high, .. } = self.program.columns[column as usize];
            let (a, b) = (coefficient * low, coefficient * high);
            if low == high {
                constant += a;
            } else {
                (least, most) = (least + a.min(b), most + a.max(b));
            }
            low != high
        });
        let (low, high) = (range.start() - constant, range.end() - constant);
        if low == high && (least, most) != (low, high) {
            self.push(&row, Sense::Equal, low);
        } else {
            for (binds, sense, bound) in
                [(low > least, Sense::AtLeast, low), (high < most, Sense::AtMost, high)]
            {
                if binds {
                    self.push(&row, sense, bound);
                }
            }
        }
        self.scratch = row;
    }

    fn push(&mut self, terms: &[Term], sense: Sense, bound: i64) {
        if self.program.terms.len() + terms.len() > limits::MODEL_TERMS
            || self.program.columns.len() + self.program.rows.len() >= limits::MODEL_LINES
            || (self.program.rows.len().is_multiple_of(CLOCK_ROWS) && self.budget.expired())
        {
            self.overflow.get_or_insert(self.origin.clone());
            return;
        }
        self.row_names.count += 1;
        let stem = self.row_stem.as_ref().unwrap_or(&self.row_names.stem);
        let (name, start) =
            (self.program.add_name(stem, &[self.row_names.count]), self.program.terms.len() as u32);
        // Readers refuse or misread a row with no terms.
        self.program.terms.extend_from_slice(if terms.is_empty() { &[(0, 0)] } else { terms });
        self.program.rows.push(Row {
            name,
            terms: start..self.program.terms.len() as u32,
            sense,
            bound,
        });
    }

    /// In a house of the board, gives the next row the number of its digit.
    pub fn number_by_digit(&mut self, digit: i64) {
        if matches!(self.origin, Some(Origin::House(_))) {
            self.row_names.count = digit - 1;
        }
    }

    /// Adds the row `0 = 1`, for a puzzle that presolve has found to have no solution.
    pub fn refute(&mut self) {
        self.begin_named("refuted");
        self.equal([], 1);
    }

    /// Forbids a grid: its binaries are not all 1.
    pub fn exclude(&mut self, grid: &Grid) {
        let system = self.system;
        let terms: Vec<Term> =
            system.assignment(grid).flat_map(|(var, value)| self.holds(var, value, 1)).collect();
        self.begin_named("exclude");
        self.at_most(terms, system.solution_variables().count() as i64 - 1);
    }

    pub fn finish(mut self) -> Result<Program, Error> {
        if let Some(origin) = self.overflow.as_ref().filter(|_| !self.budget.expired()) {
            let (terms, lines) = (limits::MODEL_TERMS, limits::MODEL_LINES);
            let limit = format!("{terms} non-zeros, or {lines} variables and rows");
            return Err(self.prepared.too_large(limit, origin.as_ref()));
        }
        if let Some(objective) = &self.system.objective {
            self.program.objective = self.values(&objective.terms);
            merge_terms(&mut self.program.objective);
        }
        Ok(self.program)
    }
}
