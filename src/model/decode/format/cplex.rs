//! CPLEX: XML, with one solution or a pool.

use std::borrow::Cow;
use std::fmt::Display;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::reader::{Format, Reading};
use crate::model::decode::DecodeError;
use crate::model::decode::report::{Point, Report, Status};

pub const XML: Format =
    Format { opens: |line| line.contains("<CPLEXSolution"), read: |lines, _| read(lines.rest()) };

fn read(text: &str) -> Reading<'_> {
    let root =
        if text.contains("<CPLEXSolutions") { "</CPLEXSolutions>" } else { "</CPLEXSolution>" };
    if !text.trim_end().ends_with(root) {
        return Err(DecodeError::Truncated);
    }
    let mut report = Report::bare(Status::Unstated);
    let mut reader = Reader::from_str(text);
    loop {
        let tag = match reader.read_event().map_err(malformed)? {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return Ok(report),
            _ => continue,
        };
        match (tag.name().as_ref(), report.points.last_mut()) {
            // The incumbent comes first in a pool, and its status is that of the run.
            ("header", None) => {
                let objective = attribute(&tag, "objectiveValue").unwrap_or_default();
                report = Report::bare(status(&tag)?).valued(&objective);
            }
            ("variables", _) => report.points.push(Point::new()),
            ("variable", Some(point)) => {
                let value = attribute(&tag, "value")?.parse().map_err(malformed)?;
                point.push((attribute(&tag, "name")?.into_owned().into(), value));
            }
            _ => {}
        }
    }
}

fn status(header: &BytesStart) -> Result<Status, DecodeError> {
    Ok(match &*attribute(header, "solutionStatusValue").unwrap_or_default() {
        "" => Status::Unstated,
        // 102, optimal within the gap, is not among these.
        "1" | "101" => Status::Optimal,
        "3" | "4" | "103" | "119" => Status::Infeasible,
        _ => Status::Stopped(attribute(header, "solutionStatusString")?.into_owned()),
    })
}

fn attribute<'a>(tag: &'a BytesStart, key: &str) -> Result<Cow<'a, str>, DecodeError> {
    let found = tag.try_get_attribute(key).map_err(malformed)?;
    found.map(|found| found.value).ok_or_else(|| malformed(format!("an element has no `{key}`")))
}

fn malformed(what: impl Display) -> DecodeError {
    DecodeError::Malformed(what.to_string())
}
