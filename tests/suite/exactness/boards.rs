//! Boards small enough to list every way to fill them.

use std::sync::LazyLock;

use sudokuc::{Grid, Puzzle};

const HEADERS: &[&str] = &[
    "grid 4",
    "grid 4\ndigits 0..3",
    "grid 4\ndigits 3..6\nbox none",
    "regions {\n a a a b\n c a b b\n c c d b\n c d d d\n}",
    "grid 4\ndigits 0..4\nregions {\n . a a .\n b a a c\n b b c c\n . . . .\n}\ngiven 0: r1c1\ngiven 3: r4c1\ngiven 4: r1c4",
    "grid 2x3\ndigits 1..5\nbox none",
    "grid 3\ndigits 0..3",
    "grid 4x2\ndigits 1..4\nbox 2x2",
    "grid 2\ndigits 0..8",
    "grid 1x5\ndigits 0..5\nbox none",
    "grid 6x1\ndigits 1..6\nbox 3x1",
    "grid 1x3\ndigits 0..12\nbox none",
    "givens {\n 1 2 3 4 5\n . . . . .\n . . . . .\n . . . . .\n . . . . .\n}",
    "givens {\n 1 2 3 4 5 6\n 4 5 6 1 2 3\n . . . . . .\n . . . . . .\n . . . . . .\n . . . . . .\n}",
];

/// The most digits, at both ends of their range, and a single cell.
const EXTREME_HEADERS: &[&str] = &[
    "grid 1\ndigits 0..63",
    "grid 1x2\ndigits 0..63\nbox none",
    "grid 2x1\ndigits 936..999\nbox none",
    "grid 2\ndigits 995..999",
];

/// A puzzle with no rules but its board and some givens.
pub struct Small {
    pub puzzle: Puzzle,
    /// All its solutions, in ascending order.
    pub grids: Vec<Grid>,
}

pub static BOARDS: LazyLock<Vec<Small>> =
    LazyLock::new(|| HEADERS.iter().map(|header| Small::new(header)).collect());

pub static EXTREME_BOARDS: LazyLock<Vec<Small>> =
    LazyLock::new(|| EXTREME_HEADERS.iter().map(|header| Small::new(header)).collect());

impl Small {
    fn new(header: &str) -> Self {
        let puzzle = Puzzle::parse(header).unwrap();
        let mut grids = Vec::new();
        fill(&puzzle, &mut Vec::new(), &mut grids);
        assert!((50..10_000).contains(&grids.len()), "{} grids for\n{header}", grids.len());
        Self { puzzle, grids }
    }
}

/// Brute force: every digit in the next cell that its givens and earlier housemates leave.
fn fill(puzzle: &Puzzle, digits: &mut Vec<i64>, grids: &mut Vec<Grid>) {
    let board = puzzle.board();
    if let Some(grid) = Grid::new(board.clone(), digits.clone()) {
        return grids.extend(puzzle.verify(&grid).is_ok().then_some(grid));
    }
    let cell = board.cell(digits.len());
    let mates = board.houses().filter(|(_, cells)| cells.contains(&cell)).flat_map(|house| house.1);
    let taken: Vec<i64> =
        mates.filter_map(|&mate| digits.get(board.index(mate)).copied()).collect();
    let givens = puzzle.clues().iter().filter(|clue| clue.clause.groups[0].cells.contains(&cell));
    for digit in board.digits.iter().filter(|digit| !taken.contains(digit)) {
        let everywhere = Grid::new(board.clone(), vec![digit; board.size()]).unwrap();
        if givens.clone().all(|given| given.holds(&everywhere)) {
            digits.push(digit);
            fill(puzzle, digits, grids);
            digits.pop();
        }
    }
}
