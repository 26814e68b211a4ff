//! The first stage: text to statements. It knows the shapes of statements, and no rule's name.
//!
//! `grammar/sudoku.ebnf` is the same grammar, written down.

pub mod ast;
mod call;
mod expression;
pub mod frame;
mod item;
pub mod map;
mod operator;
mod recover;
mod statement;
#[cfg(test)]
mod tests;
mod token;
pub mod width;

use ast::Statement;
#[cfg(test)]
pub use expression::RESERVED;
pub use expression::names_cells;
use nom::Finish;
pub use recover::one_line;
pub use statement::KEYWORDS;

use crate::limits;

/// Every statement, including those that cannot be read, up to [`limits::ERRORS`] of them.
pub fn parse(source: &str) -> Vec<Statement<'_>> {
    let mut statements = Vec::new();
    let (mut start, mut errors) = (token::after_blank(source), 0);
    while !start.is_empty() && errors < limits::ERRORS {
        let (rest, statement) = statement::statement(start).finish().unwrap_or_else(|mistake| {
            errors += 1;
            recover::skip(start, mistake, source)
        });
        statements.push(statement);
        start = token::after_blank(rest);
    }
    statements
}
