//! The solution formats of solvers, told apart by the line that opens them.

mod cbc;
mod competition;
mod cp_sat;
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
    cp_sat::TEXT,
    competition::MODEL,
    competition::TEXT,
    list::TEXT,
];

/// How many lines of titles and chatter may come first, besides the comments of a SAT solver.
const PREAMBLE: usize = 100;

pub fn read<'a>(text: &'a str, columns: Option<&'a Columns>) -> Reading<'a> {
    let (mut lines, mut chatter) = (Lines::new(text), 0);
    while let Some(line) = lines.peek().filter(|_| chatter < PREAMBLE) {
        if let Some(format) = FORMATS.iter().find(|format| (format.opens)(line)) {
            return alone((format.read)(lines.clone(), columns)?, lines);
        }
        chatter += usize::from(!competition::is_comment(line));
        lines.next();
    }
    Err(if chatter == 0 { DecodeError::Empty } else { DecodeError::Unrecognised })
}

/// Refuses files that were joined, since a reader that stops at the end of the first would drop the
/// others. The line that opens the first then comes again; a bare `{` does so in any JSON.
fn alone<'a>(report: Report<'a>, mut lines: Lines<'a>) -> Reading<'a> {
    let (opening, is_pool) = (lines.line()?, report.points.len() > 1);
    if report.whole && !is_pool && opening != "{" && lines.any(|line| line == opening) {
        return Err(DecodeError::joined());
    }
    Ok(report)
}
