//! The built-in rules. Each keeps its arguments, meaning, lowering, drawing and help in one place.

mod args;
mod arrow;
mod between;
mod cage;
mod candidates;
mod classes;
mod clause;
mod counting;
mod descriptor;
mod dots;
mod equal_sum;
mod fit;
mod houses;
mod index;
mod list;
mod names;
mod neighbours;
mod reference;
mod regex;
mod renban;
mod same;
mod sandwich;
pub(crate) mod shape;
mod signature;
mod skyscraper;
mod table;
mod thermo;
mod xsum;

pub(crate) use args::Context;
pub(crate) use clause::Own;
pub use clause::{Clause, Group, Value};
pub(crate) use descriptor::Rule;
pub use descriptor::{Descriptor, Example, Family};
pub use list::{RULES, find};
pub(crate) use names::meant_by;
pub use names::unknown;
pub use reference::{forms, markdown};
pub use signature::{Absent, Cells, Order, Parameter, Repeats, Signature};
// The descriptors, as `rules::CAGE`, for the formats and generators that mean one rule.
#[allow(unused_imports)]
pub(crate) use self::{
    arrow::*, between::*, cage::*, candidates::*, classes::*, counting::*, dots::*, equal_sum::*,
    houses::*, index::*, neighbours::*, regex::*, renban::*, same::*, sandwich::*, skyscraper::*,
    table::*, thermo::*, xsum::*,
};
