//! The fixed numbers of a solution's variables, in the formats that number theirs.
//!
//! They depend on the puzzle alone, so a solver's answer can be decoded without its model.

use itertools::Itertools;

use crate::board::{Board, Cell};
use crate::constraint::{Role, System};

/// With C columns and N digits from D0, "row r, column c holds d" is `((r−1)·C + c−1)·N + d−D0 + 1`.
pub fn of_lowest_digit(board: &Board, cell: Cell) -> usize {
    (cell.row * board.columns + cell.column) * board.digits.count() + 1
}

/// The cell and the digit that a number stands for, unless it is past the board's.
pub fn meaning(board: &Board, number: usize) -> Option<(Cell, i64)> {
    let index = number.checked_sub(1).filter(|&index| index < of_board(board))?;
    let (place, digit) = (index / board.digits.count(), index % board.digits.count());
    Some((Cell::new(place / board.columns, place % board.columns), board.digits.low + digit as i64))
}

/// The number of variables that the formula gives to a board.
pub fn of_board(board: &Board) -> usize {
    board.rows * board.columns * board.digits.count()
}

/// Comment lines that name the variables to count by, as in the model counting competition. They
/// are short, since SCIP and Gurobi misread a long one.
pub fn show(last: usize) -> impl Iterator<Item = String> {
    let line =
        move |first: usize| format!("p show {} 0", (first..=last.min(first + 99)).format(" "));
    (1..=last).step_by(100).map(line)
}

pub struct Numbering {
    /// For each variable of a solution, the number that says that it has its lowest value. Its
    /// other values follow.
    pub first: Vec<Option<usize>>,
    /// The last of all those numbers.
    pub last: usize,
}

impl Numbering {
    /// The cells come first, and then the unknowns in their order.
    pub fn new(system: &System) -> Self {
        let mut last = of_board(&system.board);
        let first = system.roles.iter().zip(&system.variables).map(|(role, range)| match role {
            Role::Cell(cell) => Some(of_lowest_digit(&system.board, *cell)),
            Role::Unknown => {
                last += range.count();
                Some(last + 1 - range.count())
            }
            Role::Helper(_) | Role::Hidden => None,
        });
        Self { first: first.collect(), last }
    }

    /// How to read the variables, for a file whose variables start with `prefix`.
    pub fn legend(&self, board: &Board, prefix: &str) -> [String; 2] {
        let (columns, count, low) = (board.columns, board.digits.count(), board.digits.low);
        let offset = 1 - low - (count * (columns + 1)) as i64;
        let offset =
            if offset < 0 { format!("minus {}", -offset) } else { format!("plus {offset}") };
        [
            format!(
                "Variable {prefix}({}*R + {count}*C + D {offset}) is true when row R, column C holds the digit D.",
                columns * count
            ),
            format!(
                "Variables {prefix}1 to {prefix}{} make a solution. The others only help to state the rules.",
                self.last
            ),
        ]
    }
}
