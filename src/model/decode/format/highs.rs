//! HiGHS, by `write_solution_style`. Styles 2 and 3 are GLPK's.

use super::lines::Lines;
use super::reader::{Format, Reading};
use crate::model::decode::report::{Point, Report, Status};
use crate::model::decode::{Columns, DecodeError};

/// Style 0, the default, and its sparse form, style 4.
pub const RAW: Format = Format { opens: |line| line == "Model status", read: |l, _| raw(l) };

/// Style 1: a table, with the status at the end.
pub const PRETTY: Format = Format { opens: |line| line == "Columns", read: |l, _| pretty(l) };

/// Style -1: values alone.
pub const OLD_RAW: Format =
    Format { opens: |line| line.contains(": Number of columns and rows"), read: old_raw };

fn status(words: &str) -> Status {
    match words {
        "Optimal" => Status::Optimal,
        // Every variable of a model is bounded.
        "Infeasible" | "Primal infeasible or unbounded" => Status::Infeasible,
        _ => Status::Stopped(words.to_lowercase()),
    }
}

fn raw(mut lines: Lines) -> Reading {
    lines.line()?;
    let words = lines.line()?;
    lines.after("# Primal solution values")?;
    match lines.line()? {
        "Feasible" => {}
        "None" | "Infeasible" => return Ok(Report::bare(status(words))),
        _ => return Err(lines.fault()),
    }
    let objective = lines.after("Objective")?;
    let count = lines.after("# Columns")?;
    let [count] = lines.split(count)?;
    let (sparse, count) = (count.starts_with('-'), lines.number::<isize>(count)?.unsigned_abs());
    let mut point = Point::new();
    for _ in 0..count {
        let [name, value] = lines.words()?;
        point.push(lines.value(name, value)?);
    }
    if !sparse {
        lines.after("# Dual solution values")?;
    }
    Ok(Report::whole(status(words), point).valued(objective))
}

fn pretty(mut lines: Lines) -> Reading {
    lines.after("Index")?;
    let mut point = Point::new();
    while let Some(line) = lines.next().filter(|&line| line != "Rows") {
        // After the index come the bounds, then the value unless there is no solution.
        let mut numbers = line.split_ascii_whitespace().filter_map(|word| word.parse().ok());
        let name = line.split_ascii_whitespace().next_back();
        point.extend(name.zip(numbers.nth(3)).map(|(name, value)| (name.into(), value)));
    }
    let status = status(lines.after("Model status:")?);
    let report = if point.is_empty() { Report::bare(status) } else { Report::whole(status, point) };
    Ok(report.valued(lines.after("Objective value:")?))
}

fn old_raw<'a>(mut lines: Lines<'a>, columns: Option<&'a Columns>) -> Reading<'a> {
    let [count] = lines.words()?;
    let count = lines.number(count)?;
    if lines.line()?.starts_with('F') {
        return Err(DecodeError::Empty);
    }
    let columns = Columns::counting(columns, count)?;
    lines.after("Columns")?;
    let mut point = Point::new();
    for index in 0..count {
        let [value] = lines.words()?;
        point.push(lines.value(columns.name(index)?, value)?);
    }
    lines.after("Rows")?;
    Ok(Report::whole(Status::Unstated, point))
}
