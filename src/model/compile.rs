//! A compiled model, whatever its format.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::sync::Arc;

use super::cnf::{self, Formula};
use super::mip::program::Program;
use super::mip::{self, lp, mps, opb};
use super::options::{Format, Formulation, Options};
use super::prepare::Prepared;
use crate::constraint::System;
use crate::diagnostic::{Code, Error};
use crate::engine::Budget;
use crate::puzzle::Puzzle;

/// The size of a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Columns.
    pub variables: usize,
    /// Rows, without the objective.
    pub rows: usize,
    /// Clauses, which a CNF file has in place of rows.
    pub clauses: usize,
    /// Cells whose digit is known: the givens, and with presolve all that it settles.
    pub settled: usize,
}

impl Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { variables, rows, clauses, settled } = *self;
        let (rows, row) = if clauses > 0 { (clauses, "clause") } else { (rows, "row") };
        let plural = |count| if count == 1 { "" } else { "s" };
        let (v, r, c) = (plural(variables), plural(rows), plural(settled));
        write!(f, "{variables} variable{v}, {rows} {row}{r}, {settled} cell{c} settled")
    }
}

/// A mixed-integer program, or a set of clauses, whose solutions are those of a puzzle. It always
/// minimises.
///
/// ```
/// use sudokuc::{Format, Model, Options, Puzzle};
///
/// let puzzle = Puzzle::parse("grid 4\ncage 3: r1c1 r1c2")?;
/// let mut lp = Vec::new();
/// Model::compile(&puzzle, &Options::default())?.write(Format::Lp, &mut lp)?;
/// assert!(String::from_utf8(lp)?.contains("cell_1_1: x_1_1_1 + x_1_1_2 + x_1_1_3 + x_1_1_4 = 1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Model {
    pub(super) body: Body,
    prepared: Prepared,
}

#[derive(Debug)]
pub(super) enum Body {
    Rows(Program),
    Clauses(Formula),
}

impl Model {
    /// Builds the integer program. It fails only if that would be too large, or an excluded grid is
    /// for another board.
    pub fn compile(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        Self::compile_for(puzzle, options, Format::Lp, Budget::UNLIMITED)
    }

    /// Builds what a format needs, and fails if that format cannot state the puzzle.
    ///
    /// The budget can withhold the model, with [`Code::OutOfBudget`], but never changes it. Each
    /// probe of presolve counts as a guess.
    pub fn compile_for(
        puzzle: &Puzzle,
        options: &Options,
        format: Format,
        budget: Budget,
    ) -> Result<Self, Error> {
        Self::of_system(puzzle, puzzle.system().clone(), options, format, &budget)
    }

    /// The same, for a system that has some of the puzzle's constraints, and perhaps others.
    pub(crate) fn of_system(
        puzzle: &Puzzle,
        system: Arc<System>,
        options: &Options,
        format: Format,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let prepared = Prepared::new(puzzle, system, options, budget)?;
        let body = encode(&prepared, format, budget)?;
        if budget.expired() {
            let error = Error::new("the budget ran out before the model was complete");
            return Err(error.with_code(Code::OutOfBudget));
        }
        Ok(Self { body, prepared })
    }

    /// The same model with a zero objective, so that a solver stops at its first solution.
    pub fn without_objective(mut self) -> Self {
        if let Body::Rows(program) = &mut self.body
            && self.prepared.system.objective.is_some()
        {
            program.objective.clear();
            Arc::make_mut(&mut self.prepared.system).objective = None;
        }
        self
    }

    /// Whether its objective is not zero.
    pub fn has_objective(&self) -> bool {
        matches!(&self.body, Body::Rows(program) if !program.objective.is_empty())
    }

    /// Its size, in the format that it was compiled for.
    pub fn summary(&self) -> Summary {
        let (variables, rows, clauses) = match &self.body {
            Body::Rows(program) => (program.columns.len(), program.rows.len(), 0),
            Body::Clauses(formula) => (formula.variables(), 0, formula.clauses),
        };
        let domains =
            self.prepared.stated_domains().into_iter().take(self.prepared.system.board.size());
        Summary {
            variables,
            rows,
            clauses,
            settled: domains.filter(|it| it.is_power_of_two()).count(),
        }
    }

    /// Writes it. The same puzzle and options always give the same bytes.
    ///
    /// A model that was compiled for another kind of format is encoded again. If that fails, the
    /// cause is an [`Error`] inside the I/O error.
    pub fn write(&self, format: Format, out: impl Write) -> io::Result<()> {
        check_formulation(&self.prepared, format).map_err(io::Error::other)?;
        let other;
        let body = if matches!(self.body, Body::Clauses(_)) == (format == Format::Cnf) {
            &self.body
        } else {
            other = encode(&self.prepared, format, &Budget::UNLIMITED).map_err(io::Error::other)?;
            &other
        };
        let mut out = io::BufWriter::with_capacity(1 << 16, out);
        match (body, format) {
            (Body::Clauses(formula), _) => formula.write(&mut out)?,
            (Body::Rows(program), Format::Mps) => mps::write(program, &mut out)?,
            (Body::Rows(program), Format::Opb) => {
                opb::write(program, &self.prepared.system, &mut out)?
            }
            (Body::Rows(program), _) => lp::write(program, &mut out)?,
        }
        out.flush()
    }
}

fn encode(prepared: &Prepared, format: Format, budget: &Budget) -> Result<Body, Error> {
    check_formulation(prepared, format)?;
    match format {
        Format::Cnf => cnf::encode(prepared, budget).map(Body::Clauses),
        Format::Lp | Format::Mps | Format::Opb => mip::encode(prepared, budget).map(Body::Rows),
    }
}

fn check_formulation(prepared: &Prepared, format: Format) -> Result<(), Error> {
    let is_boolean = matches!(format, Format::Cnf | Format::Opb);
    if is_boolean && prepared.options.formulation == Formulation::Integer {
        let error = Error::new("CNF and OPB have no integer variables, so no integer formulation");
        return Err(error.help("take the strong or the textbook formulation, or LP or MPS"));
    }
    Ok(())
}
