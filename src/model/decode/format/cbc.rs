//! CBC: a status line, then `index name value cost`. Its CSV is a plain list.

use super::lines::Lines;
use super::reader::{Format, Reading};
use crate::model::decode::report::{Point, Report, Status};
use crate::model::decode::{Columns, DecodeError};

const OBJECTIVE: &str = " - objective value";

/// How its other statuses start.
const STOPS: [&str; 4] = ["Optimal (", "Stopped", "Unbounded", "Status unknown"];

pub const TEXT: Format = Format { opens: |line| line.contains(OBJECTIVE), read };

fn read<'a>(mut lines: Lines<'a>, columns: Option<&'a Columns>) -> Reading<'a> {
    let (words, objective) = lines.line()?.split_once(OBJECTIVE).unwrap_or_default();
    let status = status(words).ok_or_else(|| lines.fault())?;
    // CBC prints values under every status, and those of a relaxation can spell a valid grid.
    if !status.has_values() {
        return Ok(Report::bare(status));
    }
    if lines.peek().is_some_and(|line| line.starts_with("int ")) {
        return Ok(Report::whole(status, arrays(lines, columns)?).valued(objective));
    }
    let (mut point, mut previous) = (Point::new(), None);
    while let Some(line) = lines.next() {
        // Stars mark a value outside its bounds.
        let [index, name, value, _cost] = lines.split(line.trim_start_matches('*'))?;
        // Rows may come first. Only the index, which starts again, tells where they end.
        let index = Some(lines.number::<usize>(index)?);
        if index <= previous {
            point.clear();
        }
        previous = index;
        point.push(lines.value(name, value)?);
    }
    Ok(Report::open(status, point).valued(objective))
}

fn status(words: &str) -> Option<Status> {
    Some(match words {
        "Optimal" => Status::Optimal,
        "Infeasible" | "Integer infeasible" => Status::Infeasible,
        _ if words.contains("no integer solution") => {
            Status::Failed(words.split(" (").next().unwrap_or(words).to_lowercase())
        }
        // "Optimal (within gap tolerance)" is one of these.
        _ if STOPS.iter().any(|start| words.starts_with(start)) => {
            Status::Stopped(words.to_lowercase())
        }
        _ => return None,
    })
}

/// `printingOptions special`: a C array of column numbers, and one of their values.
fn arrays<'a>(lines: Lines<'a>, columns: Option<&'a Columns>) -> Result<Point<'a>, DecodeError> {
    let columns = columns.ok_or(DecodeError::NeedsModel)?;
    let mut bodies = lines.rest().split('{').skip(1).map(|array| array.split_once('}'));
    let mut array = || {
        let (body, _) = bodies.next().flatten().ok_or(DecodeError::Truncated)?;
        Ok::<_, DecodeError>(body.split(',').map(str::trim).filter(|item| !item.is_empty()))
    };
    let entry = |(index, value): (&str, &str)| match (index.parse(), value.parse()) {
        (Ok(index), Ok(value)) => Ok((columns.name(index)?.into(), value)),
        _ => Err(DecodeError::Malformed("an array has an item that is no number".into())),
    };
    array()?.zip(array()?).map(entry).collect()
}
