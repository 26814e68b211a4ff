//! Writing out `require`, `for`, `rule` and objectives: loops are run, names replaced, and all that
//! does not depend on digits is worked out. What remains is conditions, and clauses of built-in rules.

mod calls;
mod check;
mod definitions;
mod expander;
mod expression;
mod functions;
mod value;

pub use definitions::{Callee, Definitions};
pub use expander::{Expander, Expansion, in_use};
#[cfg(test)]
pub use functions::{FUNCTIONS, LISTS};
