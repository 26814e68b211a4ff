//! The kinds of error.

/// What kind of thing went wrong. Messages may change; codes do not.
///
/// The library does not know how it is called, so it names no flag or argument in a message. A
/// front end adds its own remedy by the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Code {
    /// The input is wrong in a way that has no code of its own.
    Invalid,
    /// A statement cannot be parsed.
    Syntax,
    /// A word names no rule or statement.
    UnknownKeyword,
    /// A statement does not have the form that its rule takes.
    Usage,
    /// The puzzle has an objective, which a CNF file cannot state.
    ObjectiveInCnf,
    /// A grid breaks a rule.
    BrokenRule,
    /// A solver stopped before it had a solution.
    SolverStopped,
    /// A solver's command takes a time limit, and the budget has none.
    NeedsTimeLimit,
    /// A solution file can be read only with the model that was solved.
    NeedsModel,
    /// The input passes one of the [limits](crate::limits).
    Limit,
    /// An input is not UTF-8 or UTF-16 text.
    NotText,
    /// The characters of a plain grid fit more than one alphabet.
    UnknownAlphabet,
    /// Givens are listed as triples, whose order is not stated.
    UnknownTripleOrder,
    /// An import has rules, drawings or words that were not read, and may not be the setter's puzzle.
    UnreadRules,
    /// The [`Budget`](crate::Budget) ran out.
    OutOfBudget,
}
