//! Other formats, in and out.

mod compact;
mod derived;
mod detect;
mod draft;
mod entry;
pub mod export;
mod fpuzzles;
pub mod import;
mod iss;
mod json;
mod link;
mod list;
mod lz;
mod plain;
mod reader;
mod sudokumaker;
mod sudokupad;
mod text;
mod translate;
mod translation;

pub use reader::read;
