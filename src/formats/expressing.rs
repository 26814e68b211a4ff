//! What every writer shares: a rule that its format cannot express is an error, at that rule.

use crate::diagnostic::{Code, Error, Errors};
use crate::limits;
use crate::puzzle::{Clue, Puzzle};

/// Nothing, or why the format has no such clue.
pub type Written = Result<(), &'static str>;

/// Writes each clue, and gathers an error for each that cannot be written.
pub fn each_clue(
    puzzle: &Puzzle,
    target: &str,
    mut write: impl FnMut(&Clue) -> Written,
) -> Result<(), Errors> {
    let refusals = puzzle.clues().iter().filter_map(|clue| {
        let (clause, reason) = (&clue.clause, write(clue).err()?);
        let message = format!("{target} cannot express this `{}`", clause.keyword);
        Some(Error::at(clause.span, message).with_code(Code::Inexpressible).help(reason))
    });
    let objective = puzzle.has_objective().then(|| {
        Error::new(format!("{target} cannot express an objective")).with_code(Code::Inexpressible)
    });
    let errors: Vec<Error> = refusals.chain(objective).take(limits::ERRORS).collect();
    if errors.is_empty() { Ok(()) } else { Err(Errors(errors)) }
}
