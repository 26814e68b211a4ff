//! From prepared constraints to an integer program.

use super::builder::Builder;
use super::program::Program;
use super::{integer, strong, textbook};
use crate::constraint::{Constraint, Origin, Var};
use crate::diagnostic::{Code, Error};
use crate::engine::Budget;
use crate::limits;
use crate::model::options::Formulation;
use crate::model::prepare::Prepared;

/// If the budget runs out, the program is incomplete, and the caller must discard it.
pub fn encode(prepared: &Prepared, budget: &Budget) -> Result<Program, Error> {
    check_coefficients(prepared)?;
    let mut builder = Builder::new(prepared, budget);
    match prepared.options.formulation {
        Formulation::Strong => strong::encode(&mut builder),
        Formulation::Textbook => textbook::encode(&mut builder),
        Formulation::Integer => integer::encode(&mut builder),
    }
    if prepared.is_refuted {
        builder.refute();
    }
    prepared.options.exclude.iter().for_each(|grid| builder.exclude(grid));
    let mut program = builder.finish()?;
    program.header = prepared.header();
    program.legend = legend(&program, prepared.options.formulation);
    if prepared.puzzle.has_objective() {
        program.remark =
            Some("The objective has no constant, and that of a `maximize` is negated.");
    }
    Ok(program)
}

/// Refuses a coefficient so large that a solver's tolerances could pass a wrong grid.
fn check_coefficients(Prepared { puzzle, system, .. }: &Prepared) -> Result<(), Error> {
    let is_large = |coefficient: i64| coefficient.abs() > limits::COEFFICIENT;
    let has_large = |terms: &[(Var, i64)]| terms.iter().any(|term| is_large(term.1));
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
    let help =
        "use smaller numbers or fewer cells in one product, or a SAT solver or the built-in engine";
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

fn legend(program: &Program, formulation: Formulation) -> Vec<&'static str> {
    let is_used = |legend: &&str| {
        let family = &legend.as_bytes()[..2];
        program.columns.iter().any(|column| program.name(&column.name).starts_with(family))
    };
    match formulation {
        Formulation::Integer => COLUMNS.into_iter().filter(is_used).collect(),
        _ => vec![CELL_BINARIES],
    }
}
