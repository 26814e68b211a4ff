//! Other formats, in and out.

mod detect;
mod draft;
mod entry;
pub mod export;
mod expressing;
mod fpuzzles;
pub mod import;
mod iss;
mod json;
mod link;
mod list;
mod lz;
mod plain;
mod prose;
mod reader;
mod sketch;
mod sudokumaker;
mod sudokupad;
mod table;
mod text;
mod translate;
mod translation;

pub use reader::read;
