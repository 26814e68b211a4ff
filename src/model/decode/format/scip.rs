//! SCIP: a status, an objective value, then `name value (obj:cost)`.

use super::lines::Lines;
use super::reader::{Format, Reading};
use crate::model::decode::report::{Point, Report, Status};

const STATUS: &str = "solution status:";
const OBJECTIVE: &str = "objective value:";
const NO_SOLUTION: &str = "no solution available";

/// PySCIPOpt leaves the status out.
pub const TEXT: Format = Format {
    opens: |line| [STATUS, OBJECTIVE, NO_SOLUTION].iter().any(|start| line.starts_with(start)),
    read: |lines, _| read(lines),
};

fn read(mut lines: Lines) -> Reading {
    let mut status = Status::Unstated;
    if lines.peek().is_some_and(|line| line.starts_with(STATUS)) {
        status = match lines.after(STATUS)? {
            "optimal solution found" => Status::Optimal,
            "infeasible" | "infeasible or unbounded" => Status::Infeasible,
            other => Status::Stopped(other.into()),
        };
    }
    let objective = lines.line()?;
    if objective == NO_SOLUTION {
        return Ok(Report::bare(status));
    }
    let mut point = Point::new();
    while let Some(line) = lines.next() {
        let [name, value] = lines.split(line)?;
        point.push(lines.value(name, value)?);
    }
    Ok(Report::open(status, point).valued(objective).maybe_numbered())
}
