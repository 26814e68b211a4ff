//! What the reader of one format provides.

use super::lines::Lines;
use crate::model::decode::report::Report;
use crate::model::decode::{Columns, DecodeError};

pub type Reading<'a> = Result<Report<'a>, DecodeError>;

pub struct Format {
    /// Whether a file can start with this line, which is trimmed.
    pub opens: fn(&str) -> bool,
    /// Reads from that line on.
    pub read: for<'a> fn(Lines<'a>, Option<&'a Columns>) -> Reading<'a>,
}
