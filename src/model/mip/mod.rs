//! Integer programs: constraints as rows over columns, and the files that hold them.

mod builder;
mod encode;
mod flow;
mod integer;
pub mod lp;
pub mod mps;
pub mod opb;
pub mod program;
mod strong;
mod textbook;

pub use encode::encode;
