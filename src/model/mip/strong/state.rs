//! What the encodings of the strong formulation share.

use crate::constraint::derive::Sight;
use crate::model::mip::builder::Builder;

pub struct Strong<'a, 'b> {
    pub builder: &'a mut Builder<'b>,
    pub sight: Sight,
    /// For each cell, the numbers of the sets of distinct cells that it is in and that have rows.
    pub cliques_of: Vec<Vec<usize>>,
}
