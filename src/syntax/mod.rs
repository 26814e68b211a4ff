//! The first stage: text to statements. It knows the shapes of statements, and no rule's name.
//!
//! `grammar/sudoku.ebnf` is the same grammar, written down.

pub mod ast;
mod item;
pub mod map;
mod statement;
mod token;

use ast::Statement;
pub use token::shorten;

use crate::error::Error;
use crate::limits;

/// The statements that can be read, and an error for each one that cannot.
pub fn parse(source: &str) -> (Vec<Statement<'_>>, Vec<Error>) {
    let (mut statements, mut errors) = (Vec::new(), Vec::new());
    let mut input = source;
    while let Ok((start, _)) = token::blank(input)
        && !start.is_empty()
        && errors.len() < limits::ERRORS
    {
        input = match statement::statement(start) {
            Ok((rest, statement)) => {
                statements.push(statement);
                rest
            }
            Err(nom::Err::Error(mistake) | nom::Err::Failure(mistake)) => {
                errors.push(mistake.into_error(source));
                skip_statement(start)
            }
            Err(nom::Err::Incomplete(_)) => unreachable!("no parser here is a streaming one"),
        };
    }
    (statements, errors)
}

/// What follows a statement that cannot be read: its lines go on inside braces, and after a
/// trailing `,` or `|`.
fn skip_statement(input: &str) -> &str {
    let (mut depth, mut taken) = (0, 0);
    for line in input.split_inclusive(token::is_newline) {
        taken += line.len();
        let code = line.split('#').next().unwrap_or(line).trim();
        depth += code.matches('{').count() as isize - code.matches('}').count() as isize;
        if depth <= 0 && !code.is_empty() && !code.ends_with([',', '|']) {
            break;
        }
    }
    &input[taken..]
}
