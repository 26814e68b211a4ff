//! Rules at full size: each descriptor's example, and boards too large for tables and diagrams.

use itertools::Itertools;
use sudokuc::rules::{Example, RULES};
use sudokuc::{Budget, Cell, Engine, Grid, Puzzle};

use super::boolean;
use super::judge::{Claims, every_model};

fn solve(source: &str) -> Option<Grid> {
    Engine::new(&Puzzle::parse(source).unwrap()).solve(Budget::UNLIMITED).grid().cloned()
}

/// The statements that put these digits in the example's cells.
fn givens(example: &Example, digits: &str) -> String {
    let listed = Puzzle::parse(&format!("odd {}", example.cells)).unwrap();
    let cells = &listed.clues()[0].clause.groups[0].cells;
    cells
        .iter()
        .zip_eq(digits.split(' '))
        .map(|(c, digit)| format!("given {digit}: {c}"))
        .join("\n")
}

/// The example's puzzle, a grid with the digits that it allows, and one with those it forbids.
fn witnesses(example: &Example) -> (Puzzle, Grid, Grid) {
    let Example { statement, allows, forbids, .. } = example;
    let allowed = solve(&format!("{statement}\n{}", givens(example, allows)));
    let forbidden = solve(&givens(example, forbids));
    (
        Puzzle::parse(statement).unwrap(),
        allowed.unwrap_or_else(|| panic!("`{statement}` does not allow {allows}")),
        forbidden.unwrap_or_else(|| panic!("{forbids} is impossible even without `{statement}`")),
    )
}

#[test]
fn examples_allow_and_forbid_what_they_say() {
    for example in RULES.iter().map(|rule| &rule.example) {
        let (puzzle, allowed, forbidden) = witnesses(example);
        let statement = example.statement;
        assert!(
            puzzle.verify(&allowed).is_ok() && puzzle.verify(&forbidden).is_err(),
            "{statement}"
        );
        let source = format!("{statement}\n{}", givens(example, example.forbids));
        assert_eq!(solve(&source), None, "{statement}");
    }
}

#[test]
#[ignore = "needs highspy"]
fn models_of_the_examples_allow_and_forbid_the_same() {
    let mut claims = Claims::new();
    for rule in RULES {
        let (puzzle, allowed, forbidden) = witnesses(&rule.example);
        let (allowed, forbidden) = ([allowed], [forbidden]);
        for options in every_model().filter(|options| !options.presolve) {
            claims.decides(&puzzle, &options, &allowed, &forbidden);
        }
    }
    claims.assert_all();
}

#[test]
fn clauses_of_the_examples_allow_and_forbid_the_same() {
    for rule in RULES {
        let (puzzle, allowed, forbidden) = witnesses(&rule.example);
        for options in boolean::every_model().filter(|options| !options.presolve) {
            let admits = |grid| boolean::admits(&puzzle, &options, grid);
            assert!(admits(&allowed) && !admits(&forbidden), "{}", rule.example.statement);
        }
    }
}

/// A 25x25 grid by pattern. Its first row has 1, 25, and the odd digits in useful places.
fn large_grid() -> Grid {
    const ROW: [i64; 25] =
        [12, 3, 1, 7, 20, 9, 14, 5, 23, 18, 2, 16, 11, 22, 6, 25, 4, 13, 8, 19, 24, 10, 15, 21, 17];
    let board = Puzzle::parse("grid 25").unwrap().board().clone();
    let digit = |Cell { row, column }| ROW[(row % 5 * 5 + row / 5 + column) % 25];
    Grid::new(board.clone(), board.cells().map(digit).collect()).unwrap()
}

/// Statements whose digit sets or diagrams would be huge, each with a near miss, on `large_grid`.
const LARGE: &[(&str, &str)] = &[
    ("cage 238: r1c1..r1c20", "cage 239: r1c1..r1c20"),
    ("cage 112: r1c1..r1c10", "cage 111: r1c1..r1c10"),
    ("sandwich 153: row1", "sandwich 154: row1"),
    ("sandwich 0 between 1 7: row1", "sandwich 1 between 1 7: row1"),
    ("xsum 130: row1", "xsum 141: row1"),
    ("nabner r1c1..r1c9", "nabner r1c1..r1c11"),
    ("skyscraper 4: row1", "skyscraper 5: row1"),
    ("equal_sum r1c1..r1c25 | r2c1..r2c25", "equal_sum r1c1..r1c12 | r2c1..r2c12"),
    ("sum 650: r1-2c1-25", "sum 651: r1-2c1-25"),
];

/// Each large statement with the grid given but for two rows, and whether the grid satisfies it.
fn large_puzzles(grid: &Grid) -> impl Iterator<Item = (Puzzle, bool)> {
    let given = grid.board().cells().filter(|cell| cell.row >= 2);
    let givens = given.map(|cell| format!("given {}: {cell}", grid[cell])).join("\n");
    let statements = LARGE.iter().flat_map(|&(holds, fails)| [(holds, true), (fails, false)]);
    statements.map(move |(statement, holds)| {
        let puzzle = Puzzle::parse(&format!("{statement}\ngrid 25\n{givens}")).unwrap();
        assert_eq!(puzzle.verify(grid).is_ok(), holds, "{statement}");
        (puzzle, holds)
    })
}

#[test]
fn the_engine_is_exact_on_a_large_board() {
    let grid = large_grid();
    let rest = grid.board().cells().take(50).map(|cell| (cell, grid[cell])).collect_vec();
    for (puzzle, holds) in large_puzzles(&grid) {
        let mut engine = Engine::new(&puzzle);
        engine.set_givens(&rest);
        let statement = puzzle.source().lines().next().unwrap();
        assert_eq!(engine.count(None, Budget::UNLIMITED).count, u64::from(holds), "{statement}");
    }
}

#[test]
#[ignore = "needs highspy"]
fn models_are_exact_on_a_large_board() {
    let grid = [large_grid()];
    let mut claims = Claims::new();
    for (puzzle, holds) in large_puzzles(&grid[0]) {
        let (admits, refuses) = grid.split_at(usize::from(holds));
        for options in every_model().filter(|options| !options.presolve) {
            claims.decides(&puzzle, &options, admits, refuses);
        }
    }
    claims.assert_all();
}

#[test]
fn clauses_are_exact_on_a_large_board() {
    let grid = large_grid();
    for (puzzle, holds) in large_puzzles(&grid) {
        let statement = puzzle.source().lines().next().unwrap();
        for options in boolean::every_model().filter(|options| !options.presolve) {
            assert_eq!(boolean::admits(&puzzle, &options, &grid), holds, "{statement}");
        }
    }
}
