//! Gurobi's JSON. Its `.sol` is a plain list.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;

use super::reader::{Format, Reading};
use crate::model::decode::DecodeError;
use crate::model::decode::report::{Point, Report, Status};

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct File<'a> {
    solution_info: Info,
    #[serde(default, borrow)]
    vars: Vec<Variable<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Info {
    status: u32,
    obj_val: Option<Value>,
    sol_count: Option<u64>,
}

#[derive(Deserialize)]
struct Variable<'a> {
    #[serde(rename = "VarName", borrow)]
    name: Cow<'a, str>,
    #[serde(rename = "X")]
    value: Value,
    /// Its value in each solution of the pool.
    #[serde(rename = "PoolNX", alias = "Xn", default)]
    pool: Vec<Value>,
}

pub const JSON: Format =
    Format { opens: |line| line.starts_with('{'), read: |lines, _| read(lines.rest()) };

fn read(text: &str) -> Reading<'_> {
    if !text.contains("\"SolutionInfo\"") {
        return Err(DecodeError::Unrecognised);
    }
    let File { solution_info: info, vars } = serde_json::from_str(text)?;
    let pool = vars.first().map_or(0, |variable| variable.pool.len());
    let mut points = vec![Point::new(); 1 + pool];
    for Variable { name, value, pool } in &vars {
        for (point, value) in points.iter_mut().zip([value].into_iter().chain(pool)) {
            point.push((name.clone(), number(value)));
        }
    }
    if vars.is_empty() && info.sol_count.unwrap_or(0) == 0 {
        points.clear();
    }
    let objective = info.obj_val.as_ref().map(number);
    Ok(Report { points, objective, ..Report::bare(status(info.status)) }.maybe_numbered())
}

/// Older releases write numbers as strings.
fn number(value: &Value) -> f64 {
    value.as_f64().or_else(|| value.as_str()?.parse().ok()).unwrap_or(f64::NAN)
}

fn status(code: u32) -> Status {
    match code {
        2 => Status::Optimal,
        3 | 4 => Status::Infeasible,
        8 => Status::Stopped("node limit".into()),
        9 => Status::Stopped("time limit".into()),
        11 => Status::Stopped("interrupted".into()),
        code => Status::Stopped(format!("status {code}")),
    }
}
