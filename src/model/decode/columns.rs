//! The names of a model's variables, for solution files that only number them.

use super::DecodeError;

/// A model's variables as solvers number them: in the order in which the file first names them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns(Vec<String>);

impl Columns {
    /// Reads the text of an LP or MPS file.
    #[cfg(feature = "read-models")]
    pub fn parse(model: &str) -> Result<Self, crate::Error> {
        use itertools::Itertools;
        use lp_parser_rs::problem::LpProblem;

        let model = model.trim_start_matches('\u{feff}');
        let mut section = model.lines().skip_while(|line| line.trim_end() != "COLUMNS");
        let is_mps = section.next().is_some();
        let problem = if is_mps { LpProblem::parse_mps(model) } else { LpProblem::parse(model) }
            .map_err(|error| {
                crate::Error::new(format!("this is not an LP or MPS model: {error}"))
            })?;
        let mut ids = problem.variables.keys().copied().collect_vec();
        if is_mps {
            // The parser lists variables as it meets them row by row, and solvers as `COLUMNS` does.
            let named = section.filter_map(|line| problem.name_id(line.split_whitespace().next()?));
            ids = named.filter(|id| problem.variables.contains_key(id)).unique().collect();
        }
        Ok(Self(ids.into_iter().map(|id| problem.resolve(id).into()).collect()))
    }

    /// The name of a column, counted from 0.
    pub(super) fn name(&self, index: usize) -> Result<&str, DecodeError> {
        self.0.get(index).map(String::as_str).ok_or_else(|| self.mismatch("more"))
    }

    /// The columns for a solution that says how many it has.
    pub(super) fn counting(columns: Option<&Self>, count: usize) -> Result<&Self, DecodeError> {
        let columns = columns.ok_or(DecodeError::NeedsModel)?;
        if columns.0.len() == count { Ok(columns) } else { Err(columns.mismatch(count)) }
    }

    fn mismatch(&self, count: impl std::fmt::Display) -> DecodeError {
        let own = self.0.len();
        DecodeError::OtherModel(format!("the model has {own} variables, and the solution {count}"))
    }
}
