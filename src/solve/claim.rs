//! What is proved, and by whom.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::diagnostic::{Code, Error, Errors};
use crate::engine::End;

/// How well it is known that a search has left nothing to find: no solution, no second one, or no
/// better one.
///
/// A grid can be checked, whoever found it. Its absence cannot, so that counts as proved only from
/// the built-in engine, or from a solver that was run here with settings known to be exact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It is proved.
    Proved {
        /// `engine`, or the name of a solver.
        by: &'static str,
    },
    /// A solver says so, but its model or its settings are unknown, and the engine cannot tell.
    Reported,
    /// A solver says so, and the engine has found a grid that shows otherwise.
    Refuted,
    /// Nobody says so: the search stopped with what it had.
    Open,
    /// The budget ran out.
    OutOfBudget,
    /// The solver is missing or failed, or what it wrote is no solution.
    Failed(Errors),
    /// The question cannot be put to the solver, as with an option that it does not take.
    Refused(Errors),
}

impl Claim {
    pub(crate) const BY_ENGINE: Self = Self::Proved { by: "engine" };

    /// Whether it is proved, by anyone.
    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Proved { .. })
    }

    /// Why a search that was meant to go on has no answer.
    pub fn doubt(&self) -> Option<Errors> {
        let reported = |but: &str| {
            Error::new(format!("the solver reports that no solution is left, {but}")).help(
                "a solver's word is a proof only if it is run by name, with no option that could \
                 make it pass over a solution",
            )
        };
        match self {
            Self::Proved { .. } | Self::Open => None,
            Self::Reported => Some(reported("which the built-in engine could not confirm").into()),
            Self::Refuted => Some(reported("but the built-in engine finds one").into()),
            Self::OutOfBudget => {
                Some(Error::new("the budget ran out").with_code(Code::OutOfBudget).into())
            }
            Self::Failed(errors) | Self::Refused(errors) => Some(errors.clone()),
        }
    }

    /// Writes a JSON key that only says whether it is proved.
    pub(super) fn as_flag<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bool(self.is_proved())
    }
}

impl From<End> for Claim {
    fn from(end: End) -> Self {
        match end {
            End::Exhausted => Self::BY_ENGINE,
            End::Stopped => Self::Open,
            End::OutOfBudget => Self::OutOfBudget,
        }
    }
}

/// The keys that it adds to an answer.
impl Serialize for Claim {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut keys = serializer.serialize_map(None)?;
        match self {
            Self::Proved { by } => keys.serialize_entry("proved_by", by)?,
            Self::Reported => keys.serialize_entry("reported", "unconfirmed")?,
            Self::Refuted => keys.serialize_entry("reported", "refuted")?,
            Self::Open | Self::OutOfBudget | Self::Failed(_) | Self::Refused(_) => {}
        }
        keys.end()
    }
}
