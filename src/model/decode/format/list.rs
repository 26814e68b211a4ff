//! A name and a value on each line: MIPLIB, Gurobi's `.sol`, CBC's CSV, and what scripts print.

use itertools::Itertools;

use super::lines::Lines;
use super::reader::{Format, Reading};
use crate::model::decode::report::{Point, Report, Status, number};

const INFEASIBLE: &str = "=infeas=";

pub const TEXT: Format = Format { opens, read: |lines, _| read(lines) };

/// Whether a line starts with a name like those in a model, and unlike the words of a title. Its
/// value is not looked at, so that a bad one is reported and not skipped.
fn opens(line: &str) -> bool {
    let is_variable = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.ends_with(|c: char| c.is_ascii_digit())
            && (name.contains('_') || number(name).is_some())
    };
    line == INFEASIBLE || fields(line).next().is_some_and(is_variable) && fields(line).count() <= 2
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
    Ok(Report::open(Status::Unstated, point).maybe_numbered())
}
