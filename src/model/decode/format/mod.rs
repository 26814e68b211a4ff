//! The solution formats of solvers, told apart by the line that opens them.

mod cbc;
mod cplex;
mod glpk;
mod gurobi;
mod highs;
mod lines;
mod list;
mod lp_solve;
mod reader;
mod scip;
mod xpress;

use lines::Lines;
use reader::{Format, Reading};

use super::report::Report;
use super::{Columns, DecodeError};

const FORMATS: &[Format] = &[
    cbc::TEXT,
    highs::RAW,
    highs::PRETTY,
    highs::OLD_RAW,
    glpk::REPORT,
    glpk::RAW,
    scip::TEXT,
    gurobi::JSON,
    cplex::XML,
    xpress::SLX,
    xpress::ASC,
    xpress::PRT,
    lp_solve::TEXT,
    list::TEXT,
];

/// How many lines of titles, comments and chatter may come first.
const PREAMBLE: usize = 100;

pub fn read<'a>(text: &'a str, columns: Option<&'a Columns>) -> Reading<'a> {
    let mut lines = Lines::new(text);
    if lines.peek().is_none() {
        return Err(DecodeError::Empty);
    }
    for _ in 0..PREAMBLE {
        let Some(line) = lines.peek() else { break };
        if let Some(format) = FORMATS.iter().find(|format| (format.opens)(line)) {
            return alone((format.read)(lines.clone(), columns)?, lines);
        }
        lines.next();
    }
    Err(DecodeError::Unrecognised)
}

/// Refuses files that were joined, since a reader that stops at the end of the first would drop the
/// others. The line that opens the first then comes again; a bare `{` does so in any JSON.
fn alone<'a>(report: Report<'a>, mut lines: Lines<'a>) -> Reading<'a> {
    let (opening, is_pool) = (lines.line()?, report.points.len() > 1);
    if report.whole && !is_pool && opening != "{" && lines.any(|line| line == opening) {
        return Err(DecodeError::Malformed("it is several files joined into one".into()));
    }
    Ok(report)
}
