//! A name and a value on each line: MIPLIB, Gurobi's `.sol`, CBC's CSV, and what scripts print.

use itertools::Itertools;

use super::{Format, Lines, Reading};
use crate::solution::report::{Point, Report, Status};

const INFEASIBLE: &str = "=infeas=";

pub const TEXT: Format = Format {
    opens: |line| line == INFEASIBLE || entry(line).is_some_and(|(name, _)| is_variable(name)),
    read: |lines, _| read(lines),
};

/// Whether a word is like the names in a model, and unlike those in a title.
fn is_variable(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.contains('_')
        && name.bytes().all(|byte| byte == b'_' || byte.is_ascii_alphanumeric())
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '=', ':', '"']).filter(|field| !field.is_empty())
}

fn entry(line: &str) -> Option<(&str, f64)> {
    let [name, value] = fields(line).collect_array()?;
    Some((name, value.parse().ok()?))
}

fn read(mut lines: Lines) -> Reading {
    if lines.peek() == Some(INFEASIBLE) {
        return Ok(Report::bare(Status::Infeasible));
    }
    let mut point = Point::new();
    while let Some(line) =
        lines.find(|line| !line.starts_with('#') && fields(line).next().is_some())
    {
        let (name, value) = entry(line).ok_or_else(|| lines.fault())?;
        point.push((name.into(), value));
    }
    Ok(Report::open(Status::UNSTATED, point))
}
