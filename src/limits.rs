//! The sizes past which input is refused. Each is far above any published puzzle.

/// Rows or columns of a grid, and the number of its digits: a set of digits is one `u64`.
pub const SIDE: usize = 64;

/// The highest digit.
pub const DIGIT: i64 = 999;

/// Any number written in a puzzle.
pub const NUMBER: i64 = 1_000_000_000_000;

/// Bytes of one puzzle's text.
pub const SOURCE_BYTES: usize = 4 << 20;

/// Cells named by all statements together, with runs and rectangles written out.
pub const LISTED_CELLS: usize = 2_000_000;

/// Terms, table rows and diagram arcs of all constraints together.
pub const CONSTRAINT_SIZE: usize = 20_000_000;

/// Non-zero coefficients of a model.
pub const MODEL_TERMS: usize = 30_000_000;

/// Bytes of a solution file, or of a model file that is read back.
pub const SOLVER_FILE_BYTES: usize = 1 << 30;

/// Errors reported in one run.
pub const ERRORS: usize = 50;
