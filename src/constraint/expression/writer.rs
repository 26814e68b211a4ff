//! The state that the steps of lowering one clue share.

use rustc_hash::FxHashMap;

use super::ground::{Ground, Operand};
use super::tabulate::Tables;
use super::term::{Failure, Term, Terms, Variable};
use super::translate::{Partial, Rank, Translator};
use crate::constraint::{Constraints, Var};
use crate::diagnostic::{Code, Error};
use crate::limits;

/// Writes the constraints of one clue. Its helpers are its own, so the clue can be set aside.
pub struct Writer<'a> {
    pub terms: &'a mut Terms,
    pub tables: &'a mut Tables,
    pub into: &'a mut Constraints,
    pub ranks: FxHashMap<Var, Rank>,
    /// The separable terms that stand for others.
    pub separated: FxHashMap<Term, Term>,
    /// Conditions that may share one diagram, and its variables.
    pub waiting: Vec<Term>,
    pub waiting_on: Vec<Variable>,
}

impl<'a> Writer<'a> {
    pub fn new(terms: &'a mut Terms, tables: &'a mut Tables, into: &'a mut Constraints) -> Self {
        let (ranks, separated) = Default::default();
        Self { terms, tables, into, ranks, separated, waiting: vec![], waiting_on: vec![] }
    }

    pub fn finish(self) -> Result<(), Error> {
        let error = match self.terms.failure {
            None => return Ok(()),
            Some(Failure::TooMuchWork) => Error::new(format!(
                "the expressions up to here take more than {} steps to turn into constraints",
                limits::LOWERING
            )),
            Some(Failure::TooLarge) => {
                Error::new("this needs numbers that are too large to add up")
                    .help("use smaller numbers, or fewer cells in one product")
            }
        };
        Err(error.with_code(Code::Limit))
    }

    pub fn translate(&mut self, ground: &Ground, operands: &[Operand]) -> Vec<Partial> {
        let board = self.into.board();
        let mut translator = Translator::new(self.terms, ground, &board);
        let translated = operands.iter().map(|&operand| translator.operand(operand)).collect();
        self.ranks.extend(translator.ranks);
        translated
    }

    /// A term's variables, in the order in which a table should read them.
    pub fn ordered(&mut self, term: Term) -> Vec<Variable> {
        let mut variables = self.terms.variables(term);
        variables.sort_by_key(|variable| {
            self.ranks.get(&variable.index).copied().unwrap_or(Rank::Helper)
        });
        variables
    }
}
