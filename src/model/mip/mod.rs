//! Integer programs: constraints as rows over columns, and the files that hold them.

mod builder;
mod flow;
mod integer;
mod lp;
mod mps;
mod program;
#[cfg(all(test, feature = "read-models"))]
mod read_back;
mod strong;
mod textbook;

use std::fmt::{self, Display};
use std::io::{self, Write};

use builder::Builder;
use program::Program;

use crate::board::Grid;
use crate::constraint::{Constraint, Origin, System, Var};
use crate::diagnostic::{Code, Error};
use crate::engine::{self, Budget, Presolved};
use crate::limits;
use crate::puzzle::Puzzle;

/// A way to state a puzzle as rows. Each has exactly the puzzle's solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Formulation {
    /// The rows that solvers finish soonest on.
    #[default]
    Strong,
    /// The classroom model: a binary for each cell and digit, and one row for each sum.
    Textbook,
    /// An integer for each cell, kept distinct by big-M rows.
    Integer,
}

/// How to compile.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The kind of model.
    pub formulation: Formulation,
    /// Whether to deduce first, and leave out what that settles.
    pub presolve: bool,
    /// Grids that the model must not admit.
    pub exclude: Vec<Grid>,
}

/// A file format that every solver reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// CPLEX LP, which a person can read.
    #[default]
    Lp,
    /// Free MPS.
    Mps,
}

/// The size of a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Columns.
    pub variables: usize,
    /// Rows, without the objective.
    pub rows: usize,
    /// Cells whose digit is known: the givens, and with presolve all that it settles.
    pub settled: usize,
}

impl Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { variables, rows, settled } = *self;
        let plural = |count| if count == 1 { "" } else { "s" };
        let (v, r, c) = (plural(variables), plural(rows), plural(settled));
        write!(f, "{variables} variable{v}, {rows} row{r}, {settled} cell{c} settled")
    }
}

/// A mixed-integer program whose solutions are those of a puzzle. It always minimises.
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
    program: Program,
    settled: usize,
}

impl Model {
    /// Builds the model. It fails only if that would be too large, or an excluded grid is for another board.
    pub fn compile(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        Self::compile_within(puzzle, options, Budget::UNLIMITED)
    }

    /// The same within a budget, which can withhold the model, with [`Code::OutOfBudget`], but never
    /// changes it. Each probe of presolve counts as a guess.
    pub fn compile_within(
        puzzle: &Puzzle,
        options: &Options,
        budget: Budget,
    ) -> Result<Self, Error> {
        Self::of_system(puzzle, puzzle.system(), options, &budget)
    }

    /// The same, for a system that has some of the puzzle's constraints, and perhaps others.
    pub(crate) fn of_system(
        puzzle: &Puzzle,
        system: &System,
        options: &Options,
        budget: &Budget,
    ) -> Result<Self, Error> {
        if options.exclude.iter().any(|grid| grid.board() != &**puzzle.board()) {
            return Err(Error::new("an excluded grid is for another board"));
        }
        check_coefficients(puzzle)?;
        let known = if options.presolve {
            engine::presolve(system, budget)
        } else {
            Some(Presolved::nothing(system))
        };
        let is_refuted = known.is_none();
        let known = known.unwrap_or_else(|| Presolved::nothing(system));
        let mut builder = Builder::new(puzzle, system, &known, budget);
        match options.formulation {
            Formulation::Strong => strong::encode(&mut builder),
            Formulation::Textbook => textbook::encode(&mut builder),
            Formulation::Integer => integer::encode(&mut builder),
        }
        if is_refuted {
            builder.refute();
        }
        options.exclude.iter().for_each(|grid| builder.exclude(grid));
        if budget.expired() {
            let error = Error::new("the budget ran out before the model was complete");
            return Err(error.with_code(Code::OutOfBudget));
        }
        let settled = builder.settled_cells();
        let mut program = builder.finish()?;
        program.header = header(puzzle, options, &program);
        Ok(Self { program, settled })
    }

    /// The same model with a zero objective, so that a solver stops at its first solution.
    pub fn without_objective(mut self) -> Self {
        self.program.objective.clear();
        self
    }

    /// Whether its objective is not zero.
    pub fn has_objective(&self) -> bool {
        !self.program.objective.is_empty()
    }

    /// Its size.
    pub fn summary(&self) -> Summary {
        Summary {
            variables: self.program.columns.len(),
            rows: self.program.rows.len(),
            settled: self.settled,
        }
    }

    /// Writes it. The same puzzle and options always give the same bytes.
    pub fn write(&self, format: Format, out: impl Write) -> io::Result<()> {
        let mut out = io::BufWriter::with_capacity(1 << 16, out);
        match format {
            Format::Lp => lp::write(&self.program, &mut out)?,
            Format::Mps => mps::write(&self.program, &mut out)?,
        }
        out.flush()
    }
}

/// Refuses a coefficient so large that a solver's tolerances could pass a wrong grid.
fn check_coefficients(puzzle: &Puzzle) -> Result<(), Error> {
    let is_large = |coefficient: i64| coefficient.abs() > limits::COEFFICIENT;
    let has_large = |terms: &[(Var, i64)]| terms.iter().any(|term| is_large(term.1));
    let system = puzzle.system();
    let culprit = system.constraints.iter().find(|(_, constraint)| match constraint {
        Constraint::Sum(sum) => has_large(&sum.terms),
        Constraint::Count(count) => count.terms.iter().any(|term| is_large(term.2)),
        _ => false,
    });
    let span = match culprit {
        Some((Origin::Clue(clue), _)) => Some(puzzle.clues()[*clue].clause.span),
        None if !system.objective.as_ref().is_some_and(|it| has_large(&it.terms)) => return Ok(()),
        _ => puzzle.objective_span(),
    };
    let most = limits::COEFFICIENT;
    let message = format!("this needs a coefficient above {most}, on which solvers make mistakes");
    let help = "use smaller numbers or fewer cells in one product, or the built-in engine";
    Err(Error::at(span.unwrap_or_default(), message).help(help).with_code(Code::Limit))
}

/// What each family of columns means. A line starts with the prefix of its columns' names.
const COLUMNS: [&str; 6] = [
    "v_R_C is the digit in row R, column C.",
    CELL_BINARIES,
    "y_ is 1 when the first of two cells that differ is the smaller, or a rule takes one set of digits.",
    "w_N is the value of helper variable N.",
    "h_N_K is 1 when helper variable N has its value number K, counted from 0.",
    "f_ is the flow on one arc of a rule's diagram.",
];
const CELL_BINARIES: &str = "x_R_C_D is 1 when row R, column C holds the digit D.";

/// The comment lines at the top of a file.
fn header(puzzle: &Puzzle, options: &Options, program: &Program) -> Vec<String> {
    // Solvers limit a comment's bytes, and take many control characters for the end of its line.
    let tame = |text: &String| -> String {
        text.chars()
            .map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c })
            .take(50)
            .collect()
    };
    let board = puzzle.board();
    let formulation = format!("{:?}", options.formulation).to_lowercase();
    let presolved = if options.presolve { ", presolved" } else { "" };
    let mut lines: Vec<String> =
        puzzle.title.iter().map(|title| format!("Title: {}", tame(title))).collect();
    lines.extend(puzzle.author.iter().map(|author| format!("Author: {}", tame(author))));
    lines.extend(puzzle.unread.iter().map(|part| format!("Not read: {}", tame(part))));
    lines.push(format!(
        "A {}x{} Sudoku by sudokuc: the {formulation} formulation{presolved}.",
        board.rows, board.columns
    ));
    let is_used = |legend: &&str| {
        let family = &legend.as_bytes()[..2];
        program.columns.iter().any(|column| program.name(&column.name).starts_with(family))
    };
    match options.formulation {
        Formulation::Integer => lines.extend(COLUMNS.into_iter().filter(is_used).map(String::from)),
        _ => lines.push(CELL_BINARIES.into()),
    }
    if puzzle.has_objective() {
        lines.push("The objective has no constant, and that of a `maximize` is negated.".into());
    }
    lines
}
