//! Fields of setters' JSON, in which a number may be a string and anything may be left out.

use serde_json::Value;

use crate::diagnostic::{Error, shorten};
use crate::limits;

/// "`what` was expected, and this was found".
pub fn unexpected(what: &str, found: &Value) -> Error {
    let found = if found.is_null() { "nothing".into() } else { shorten(&found.to_string()) };
    Error::new(format!("expected {what}, found {found}"))
}

/// Whether a field says nothing: it is missing, null, false or empty.
pub fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        Value::Bool(true) | Value::Number(_) => false,
    }
}

pub fn flag(value: &Value) -> Result<bool, Error> {
    value
        .as_bool()
        .or(value.is_null().then_some(false))
        .ok_or_else(|| unexpected("true or false", value))
}

pub fn list(value: &Value) -> Result<&[Value], Error> {
    match value {
        Value::Array(items) => Ok(items),
        Value::Null => Ok(&[]),
        _ => Err(unexpected("a list", value)),
    }
}

/// The items of a list, or anything else as the only item.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// Reads each item of a list.
pub fn each<T>(
    value: &Value,
    read: impl FnMut(&Value) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    list(value)?.iter().map(read).collect()
}

pub fn number(value: &Value) -> Result<i64, Error> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let whole = number.filter(|n| n.fract() == 0.0 && n.abs() <= limits::NUMBER as f64);
    whole.map(|number| number as i64).ok_or_else(|| unexpected("a whole number", value))
}

pub fn optional_number(value: &Value) -> Result<Option<i64>, Error> {
    if is_empty(value) { Ok(None) } else { number(value).map(Some) }
}

/// A number from 0 to below `count`.
pub fn index(value: &Value, count: usize) -> Result<usize, Error> {
    let index = usize::try_from(number(value)?).ok().filter(|&index| index < count);
    index.ok_or_else(|| {
        unexpected(&format!("a number from 0 to {}", count.saturating_sub(1)), value)
    })
}

/// A string or a number as it would be shown, and a list of them one a line.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => itertools::join(items.iter().map(text), "\n"),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// Says in which part of a document an error is.
pub fn within(part: &str, mut error: Error) -> Error {
    error.message = format!("in {part}: {}", error.message);
    error
}

/// A field without which its rule would be lost.
pub fn present<'a>(value: &'a Value, what: &str) -> Result<&'a Value, Error> {
    if value.is_null() { Err(unexpected(what, value)) } else { Ok(value) }
}
