//! What to type about an error. The library knows no flags, so they are added here by its code.

use sudokuc::{Code, Error};

pub fn remedy(error: &Error) -> Option<&'static str> {
    Some(match error.code {
        Code::UnknownKeyword if error.help.is_none() => "`sudokuc rules` lists them all",
        Code::UnknownAlphabet => {
            "say which character is the lowest digit: `--first-digit 0`, `1` or `A`"
        }
        Code::UnknownTripleOrder => {
            "give `--triples rcv` for row, column, value, or `--triples vrc` for value, row, column"
        }
        Code::SolverStopped => "give it more time, or compile with `--presolve`",
        Code::MipOutOfTime => {
            "solvers that learn clauses are often far sooner: give `--solver auto`, which \
             looks for CaDiCaL, Kissat and `ortools`"
        }
        Code::NeedsTimeLimit => "add `--time-limit SECONDS`",
        Code::ObjectiveInCnf => {
            "write OPB, LP or MPS, or let `solve --solver cadical` tighten a bound until it is the best"
        }
        Code::NeedsModel => "give `decode` the very file that was solved, with `--model FILE`",
        Code::UnreadRules => {
            "`--ignore-unknown` goes on without them, and with it `sudokuc convert` writes a file \
             to which the missing rules can be added"
        }
        _ => return None,
    })
}
