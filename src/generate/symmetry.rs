//! The symmetries that a pattern of clues can have.

use crate::board::{Board, Cell};
use crate::constraint::Var;

/// A symmetry of the places of the givens, and of the shapes of the cages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Symmetry {
    /// Any pattern.
    #[default]
    None,
    /// The same after a half turn.
    Rotate,
    /// The same with left and right swapped.
    Mirror,
    /// The same with rows and columns swapped. The grid must be square.
    Diagonal,
}

impl Symmetry {
    /// The cell that a cell is sent to. Each symmetry sends it back again.
    pub(super) fn image(self, board: &Board, cell: Var) -> Var {
        let Cell { row, column } = board.cell(cell);
        board.index(match self {
            Self::None => Cell::new(row, column),
            Self::Rotate => Cell::new(board.rows - 1 - row, board.columns - 1 - column),
            Self::Mirror => Cell::new(row, board.columns - 1 - column),
            Self::Diagonal => Cell::new(column, row),
        })
    }

    /// Every cell of the board, once.
    pub(super) fn orbits(self, board: &Board) -> Vec<Orbit> {
        let orbits = (0..board.size()).map(|cell| Orbit([cell, self.image(board, cell)]));
        orbits.filter(|Orbit([cell, image])| cell <= image).collect()
    }
}

/// A cell and its image, which are given together or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orbit([Var; 2]);

impl Orbit {
    /// Its one or two cells.
    pub fn cells(&self) -> &[Var] {
        &self.0[usize::from(self.0[0] == self.0[1])..]
    }
}
