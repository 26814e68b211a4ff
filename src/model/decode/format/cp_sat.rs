//! CP-SAT: its response in the text format of protocol buffers, which lists values in the order of
//! the model's variables.

use super::lines::Lines;
use super::reader::{Format, Reading};
use crate::model::decode::report::{Point, Report, Status};
use crate::model::decode::{Columns, DecodeError};

/// The status is left out if it is `UNKNOWN`, and the time is then the first field that is sure to come.
pub const TEXT: Format = Format {
    opens: |line| match line.split_once(": ") {
        Some(("status", word)) => status(word).is_some(),
        field => matches!(field, Some(("wall_time", _))),
    },
    read,
};

fn status(word: &str) -> Option<Status> {
    Some(match word {
        "OPTIMAL" => Status::Optimal,
        "FEASIBLE" => Status::Unstated,
        "INFEASIBLE" => Status::Infeasible,
        "UNKNOWN" | "MODEL_INVALID" => Status::Failed(word.to_lowercase()),
        _ => return None,
    })
}

fn read<'a>(mut lines: Lines<'a>, columns: Option<&'a Columns>) -> Reading<'a> {
    let word = lines.line()?.strip_prefix("status: ").unwrap_or("UNKNOWN");
    let mut report = Report::bare(status(word).ok_or_else(|| lines.fault())?);
    if !report.status.has_values() {
        return Ok(report);
    }
    let mut lists = vec![Vec::<f64>::new()];
    while let Some(line) = lines.next() {
        let (field, value) = line.split_once(':').unwrap_or((line, ""));
        report.whole = !matches!(field, "solution" | "values") && !value.is_empty();
        match (field, lists.last_mut()) {
            ("solution" | "values", Some(list)) => {
                for word in value.split([' ', '[', ',', ']']).filter(|word| !word.is_empty()) {
                    list.push(lines.number(word)?);
                }
            }
            ("additional_solutions {", _) => lists.push(Vec::new()),
            ("objective_value", _) => report.objective = Some(lines.number(value.trim())?),
            ("status", _) => return Err(DecodeError::joined()),
            _ => {}
        }
    }
    if lists[0].is_empty() {
        return Err(DecodeError::no_values());
    }
    // An LP or MPS model has an order of its own. CNF and OPB have the fixed numbers.
    let name = |index: usize| match columns {
        Some(columns) => columns.name(index).map(Into::into),
        None => Ok((index + 1).to_string().into()),
    };
    let point = |list: Vec<f64>| -> Result<Point, DecodeError> {
        list.into_iter().enumerate().map(|(index, value)| Ok((name(index)?, value))).collect()
    };
    report.points = lists.into_iter().map(point).collect::<Result<_, _>>()?;
    Ok(Report { numbered: columns.is_none(), ..report })
}
