//! Errors and warnings, and the places that they point at.

mod code;
mod error;
mod excerpt;
mod report;
mod span;
mod words;

pub use code::Code;
pub use error::{Error, Errors};
pub use excerpt::Quoted;
pub use span::Span;
pub use words::{counted, printable, shorten};
