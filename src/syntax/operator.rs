//! The operators of expressions, and how other languages spell them.

use nom::Parser;
use nom::combinator::opt;

use super::ast::Comparison::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
use super::ast::Operator::{self, Compare};
use super::token::{Nest, Parsed, fail, keyword, word};
use crate::diagnostic::Error;

/// A symbol comes before the shorter ones that start it.
const SYMBOLS: [(&str, Operator); 14] = [
    ("<=>", Operator::Equivalent),
    ("=>", Operator::Implies),
    ("<=", Compare(AtMost)),
    (">=", Compare(AtLeast)),
    ("!=", Compare(Unequal)),
    ("=", Compare(Equal)),
    ("<", Compare(Less)),
    (">", Compare(Greater)),
    ("..", Operator::To),
    ("+", Operator::Plus),
    ("-", Operator::Minus),
    ("*", Operator::Times),
    ("/", Operator::Divide),
    ("%", Operator::Remainder),
];

const WORDS: [(&str, Operator); 4] =
    [("and", Operator::And), ("or", Operator::Or), ("in", Operator::In), ("not", Operator::NotIn)];

const MISSPELLINGS: [(&str, &str); 16] = [
    ("==", "="),
    ("<>", "!="),
    ("/=", "!="),
    ("≠", "!="),
    ("=<", "<="),
    ("≤", "<="),
    ("≥", ">="),
    ("<->", "<=>"),
    ("->", "=>"),
    ("&&", "and"),
    ("||", "or"),
    ("//", "/"),
    ("÷", "/"),
    ("×", "*"),
    ("−", "-"),
    ("–", "-"),
];

/// The binary operator that comes next, if one does, with the space around it.
pub fn operator(input: &str, nest: Nest) -> Parsed<'_, Option<Operator>> {
    let start = nest.skip(input);
    if let Some((wrong, right)) = MISSPELLINGS.iter().find(|(wrong, _)| start.starts_with(wrong)) {
        let error = Error::new(format!("there is no operator `{wrong}`"));
        return fail(&start[..wrong.len()], error.help(format!("write `{right}`")));
    }
    let symbol = |&(symbol, operator)| Some((start.strip_prefix::<&str>(symbol)?, operator));
    let found = match opt(word).parse(start)? {
        (_, None) => SYMBOLS.iter().find_map(symbol),
        (rest, Some(word)) => match WORDS.iter().find(|known| known.0.eq_ignore_ascii_case(word)) {
            Some((_, Operator::NotIn)) => {
                keyword("in")(nest.skip(rest)).ok().map(|(rest, _)| (rest, Operator::NotIn))
            }
            known => known.map(|&(_, operator)| (rest, operator)),
        },
    };
    Ok(found.map_or((input, None), |(rest, operator)| (nest.skip(rest), Some(operator))))
}
