//! The sizes past which input is refused. Each is far above any published puzzle.
//!
//! `docs/limits.md` lists them for users, and a test keeps it in step.

/// Rows or columns of a grid, and the number of its digits: a set of digits is one `u64`.
pub const SIDE: usize = 64;

/// The highest digit.
pub const DIGIT: i64 = 999;

/// Any number written in a puzzle.
pub const NUMBER: i64 = 1_000_000_000_000;

/// Bytes of one puzzle's text.
pub const SOURCE_BYTES: usize = 4 << 20;

/// Bytes of `.sudoku` text that the puzzles of one imported file make together.
pub const TRANSLATED_BYTES: usize = 32 << 20;

/// Cells of the boards of one imported file together.
pub const BOARD_CELLS: usize = 4_000_000;

/// Bytes that the links of one file expand to together. One alone may reach [`SOURCE_BYTES`].
pub const LINK_BYTES: usize = 16 << 20;

/// Cells that the rules of one imported puzzle list together.
pub const IMPORTED_CELLS: usize = 200_000;

/// Cells named by all statements together, with runs and rectangles written out.
pub const LISTED_CELLS: usize = 2_000_000;

/// Terms, table rows and diagram arcs of all constraints together, with 8 more for each one.
pub const CONSTRAINT_SIZE: usize = 20_000_000;

/// Non-zero coefficients of a model.
pub const MODEL_TERMS: usize = 16_000_000;

/// Literals of all the clauses of a CNF file.
pub const MODEL_LITERALS: usize = 64_000_000;

/// Variables and rows of a model together.
pub const MODEL_LINES: usize = 4_000_000;

/// Bytes of a solution file, or of a model file that is read back.
pub const SOLVER_FILE_BYTES: usize = 1024 << 20;

/// Errors reported in one run.
pub const ERRORS: usize = 50;

/// Brackets, loops and uses of rules inside one another.
pub const NESTING: usize = 32;

/// Names in scope at one place in a `for` or a `rule`.
pub const NAMES: usize = 100;

/// Characters of one name.
pub const NAME_LENGTH: usize = 64;

/// Steps taken to write out the loops, lists and rules of a puzzle's own.
pub const EXPANSION: usize = 2_000_000;

/// Operations applied one to the result of another, in an expression that is written out.
pub const OPERATION_DEPTH: usize = 150;

/// The size of any value that an expression, or a part of it, could take.
pub const VALUE: i64 = 1_000_000_000_000_000_000;

/// Steps taken to turn the expressions of a puzzle into constraints.
pub const LOWERING: usize = 12_000_000;

/// A coefficient in an integer program. Past it, a solver's tolerances can pass
/// a wrong grid.
pub const COEFFICIENT: i64 = 1_000_000;

/// Bytes of each automaton of one `regex`.
pub const REGEX_BYTES: usize = 1 << 20;

/// Edges of the diagram of one `regex`.
pub const REGEX_EDGES: usize = 500_000;

/// Steps taken by all built-in rules together to read their arguments, as `regex` builds automata.
pub const RULE_STEPS: usize = 200_000_000;
