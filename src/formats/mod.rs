//! Other formats, in and out.

mod alphabet;
mod codes;
mod compact;
mod derived;
mod detect;
mod draft;
pub mod export;
mod fpuzzles;
pub mod import;
mod iss;
mod json;
mod line;
mod link;
mod lz;
mod plain;
mod sudokumaker;
mod sudokupad;
mod translation;

use import::{Options, content, significant};
