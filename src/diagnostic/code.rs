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
    /// A name in an expression is not that of a variable, a list or a function.
    UnknownName,
    /// A statement has arguments or cells that its rule does not take.
    Usage,
    /// An expression, a loop or a rule of the puzzle's own cannot be worked out.
    Expression,
    /// The grid, digits, boxes and regions make no board together.
    Board,
    /// A map of givens or cages does not fit the board, or its labels and sums do not match.
    Map,
    /// A row, column, box or cell is not on the board.
    OffBoard,
    /// A number or a mark is not one of the board's digits.
    NotADigit,
    /// A statement, a name or a cell stands twice where it may stand once.
    Repeated,
    /// The format to be written cannot express a part of the puzzle.
    Inexpressible,
    /// The puzzle has an objective, which a CNF file cannot state.
    ObjectiveInCnf,
    /// A grid breaks a rule.
    BrokenRule,
    /// A grid is for another board than the puzzle's.
    OtherBoard,
    /// Some clues contradict one another, so the puzzle has no solution.
    NoSolution,
    /// A solver is not installed.
    SolverMissing,
    /// A solver cannot be started, crashed, or ended without an answer.
    SolverFailed,
    /// A solution file gives no grid.
    NoGrid,
    /// A solver stopped before it had a solution.
    SolverStopped,
    /// A MIP solver reached the time limit, where one that learns clauses might not.
    MipOutOfTime,
    /// A solver's command takes a time limit, and the budget has none.
    NeedsTimeLimit,
    /// A solution file can be read only with the model that was solved.
    NeedsModel,
    /// The input passes one of the [limits](crate::limits).
    Limit,
    /// A file or a stream cannot be read.
    Io,
    /// A link or a grid in another format is damaged, or is in no known format.
    Import,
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
