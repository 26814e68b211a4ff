//! GLPK's two formats, which HiGHS can also write.

use super::lines::Lines;
use super::reader::{Format, Reading};
use crate::model::decode::Columns;
use crate::model::decode::report::{Point, Report, Status};

/// `glpsol -o`: tables for people.
pub const REPORT: Format =
    Format { opens: |line| line.starts_with("Problem:"), read: |lines, _| report(lines) };

/// `glpsol -w`: numbered values.
pub const RAW: Format = Format {
    opens: |line| ["c Problem:", "s mip ", "s bas "].iter().any(|start| line.starts_with(start)),
    read: raw,
};

fn status(words: &str) -> Status {
    match words.trim_start_matches("INTEGER ") {
        "OPTIMAL" => Status::Optimal,
        "EMPTY" | "INFEASIBLE (FINAL)" => Status::Infeasible,
        "NON-OPTIMAL" | "FEASIBLE" => Status::Stopped("not optimal".into()),
        other => Status::Failed(format!("status {}", other.to_lowercase())),
    }
}

fn report(mut lines: Lines) -> Reading {
    let count = lines.after("Columns:")?;
    let [count] = lines.split(count)?;
    let count: usize = lines.number(count)?;
    let words = lines.after("Status:")?;
    let objective = lines.after("Objective:")?;
    let status = status(words);
    if !status.has_values() {
        return Ok(Report::bare(status));
    }
    lines.after("No. Column name")?;
    lines.line()?;
    let mut point = Point::new();
    for _ in 0..count {
        let mut words = lines.line()?.split_ascii_whitespace().skip(1).peekable();
        let name = words.next().ok_or_else(|| lines.fault())?;
        // A long name has its line to itself. A `*` or a basis status may come before the value.
        let value = match words.peek() {
            Some(_) => words.find_map(|word| word.parse().ok()),
            None => lines.line()?.split_ascii_whitespace().find_map(|word| word.parse().ok()),
        };
        point.push((name.into(), value.ok_or_else(|| lines.fault())?));
    }
    lines.after("End of output")?;
    Ok(Report::whole(status, point).valued(objective))
}

fn raw<'a>(mut lines: Lines<'a>, columns: Option<&'a Columns>) -> Reading<'a> {
    let summary = lines.after("s ")?;
    let [kind, _rows, count, state, last] = lines.split(summary)?;
    let words = match (kind, state, last) {
        ("mip", "o", _) | ("bas", "f", "f") => "OPTIMAL",
        (_, "f", _) => "FEASIBLE",
        (_, "n", _) => "EMPTY",
        _ => "UNDEFINED",
    };
    let status = status(words);
    if !status.has_values() {
        return Ok(Report::bare(status));
    }
    let count = lines.number(count)?;
    let columns = Columns::counting(columns, count)?;
    let mut point = Point::new();
    for index in 0..count {
        let entry = lines.after("j ")?;
        // A relaxation has a basis status between the number and the value.
        let value =
            if kind == "bas" { lines.split::<3>(entry)?[2] } else { lines.split::<2>(entry)?[1] };
        point.push(lines.value(columns.name(index)?, value)?);
    }
    lines.after("e o f")?;
    Ok(Report::whole(status, point).valued(summary.rsplit(' ').next().unwrap_or_default()))
}
