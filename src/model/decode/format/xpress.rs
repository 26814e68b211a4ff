//! Xpress. None of its formats has a status to trust: at a time limit, `.prt` says "infeasible".

use itertools::Itertools;

use super::lines::Lines;
use super::reader::{Format, Reading};
use crate::model::decode::DecodeError;
use crate::model::decode::report::{Point, Report, Status};

/// `C name value`, between `NAME` and `ENDATA`.
pub const SLX: Format = Format {
    opens: |line| matches!(line.split(' ').next(), Some("NAME" | "ENDATA")),
    read: |lines, _| slx(lines),
};

/// `number,"name","C","status",value,…`, after the same for rows.
pub const ASC: Format = Format {
    opens: |line| line.starts_with("1,\"") && line.matches('"').count() == 6,
    read: |lines, _| asc(lines),
};

/// Tables for people.
pub const PRT: Format =
    Format { opens: |line| line == "Problem Statistics", read: |lines, _| prt(lines) };

fn slx(mut lines: Lines) -> Reading {
    let mut point = Point::new();
    loop {
        match lines.line()? {
            "ENDATA" if point.is_empty() => return Err(DecodeError::Empty),
            "ENDATA" => return Ok(Report::whole(Status::Unstated, point)),
            // An MPS model starts the same way.
            "ROWS" => return Err(DecodeError::Unrecognised),
            line if line.starts_with("C ") => {
                let [_, name, value] = lines.split(line)?;
                point.push(lines.value(name, value)?);
            }
            _ => {}
        }
    }
}

fn asc(mut lines: Lines) -> Reading {
    let mut point = Point::new();
    while let Some(line) = lines.next() {
        let mut fields = line.split(',').map(|field| field.trim_matches(['"', ' ']));
        let [_, name, kind, _, value] = fields.next_array().ok_or_else(|| lines.fault())?;
        if kind == "C" {
            point.push(lines.value(name, value)?);
        }
    }
    Ok(Report::open(Status::Unstated, point))
}

fn prt(mut lines: Lines) -> Reading {
    lines.after("Columns Section")?;
    let mut point = Point::new();
    while let Some(line) = lines.find(|line| line.starts_with("C ")) {
        let [_, _, name, _, value] = lines.split(line)?;
        point.push(lines.value(name, value)?);
    }
    Ok(Report::open(Status::Unstated, point))
}
