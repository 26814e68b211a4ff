//! What `lp_solve -S3` prints.

use super::lines::Lines;
use super::reader::{Format, Reading};
use crate::model::decode::report::{Point, Report, Status};

const OBJECTIVE: &str = "Value of objective function:";

pub const TEXT: Format = Format {
    opens: |line| line.starts_with(OBJECTIVE) || verdict(line).is_some(),
    read: |lines, _| read(lines),
};

/// The line that comes first unless the solution is optimal.
fn verdict(line: &str) -> Option<Status> {
    match line {
        "This problem is infeasible" => Some(Status::Infeasible),
        "Timeout" | "User aborted" => Some(Status::Failed(line.to_lowercase())),
        "Suboptimal solution" => Some(Status::Stopped(line.to_lowercase())),
        _ => None,
    }
}

fn read(mut lines: Lines) -> Reading {
    let verdict = match lines.peek().and_then(verdict) {
        Some(status) if !status.has_values() => return Ok(Report::bare(status)),
        verdict => verdict,
    };
    let objective = lines.after(OBJECTIVE)?;
    let status = verdict.unwrap_or(Status::Optimal);
    lines.after("Actual values of the variables")?;
    let mut point = Point::new();
    while let Some(line) = lines.next() {
        if line.ends_with(':') {
            return Ok(Report::whole(status, point).valued(objective));
        }
        let [name, value] = lines.split(line)?;
        point.push(lines.value(name, value)?);
    }
    Ok(Report::open(status, point).valued(objective))
}
