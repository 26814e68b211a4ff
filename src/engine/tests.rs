//! The engine on systems that no statement can make yet, and the origins of its deductions.

use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use super::{Budget, Search, Separate, Strength};
use crate::board::{Board, Cell, Digits, House};
use crate::constraint::derive::Sight;
use crate::constraint::{Constraint, Constraints, Origin, Role, Sum, System};
use crate::puzzle::Puzzle;

const DIGITS: Digits = Digits { low: 1, high: 3 };

fn count(system: &System, strength: Strength) -> usize {
    let mut count = 0;
    Search::new(system, strength).run([], &Budget::UNLIMITED, |_| {
        count += 1;
        Continue(())
    });
    count
}

/// Five cells in one row, as two houses that share the middle one, and a cell below that.
fn overlapping() -> Arc<Board> {
    let mut cells: Vec<Cell> = (0..5).map(|column| Cell::new(0, column)).collect();
    let houses = vec![(House::Row(0), cells[..3].to_vec()), (House::Row(1), cells[2..].to_vec())];
    cells.push(Cell::new(1, 2));
    Arc::new(Board::of_cells(cells, DIGITS, houses))
}

#[test]
fn cells_differ_only_where_they_share_a_house() {
    let board = overlapping();
    let ends = [Cell::new(0, 0), Cell::new(0, 4)];
    assert!(!board.all_see(&ends) && !board.contains(Cell::new(1, 0)));
    assert_eq!(board.pairs_apart(crate::board::ORTHOGONAL), [[Cell::new(0, 2), Cell::new(1, 2)]]);
    let mut into = Constraints::new(&board);
    into.difference(&ends, &[], 2);
    // Both ends are 1, the middle is 2 or 3, and the cell below is free.
    let system = into.finish();
    assert_eq!([Strength::Plain, Strength::Thorough].map(|it| count(&system, it)), [6, 6]);
}

#[test]
fn an_unknown_counts_and_a_hidden_variable_does_not() {
    for (role, solutions) in [(Role::Unknown, 12 * (1 + 2 + 3)), (Role::Hidden, 12 * 3)] {
        // It is at most the digit of the cell below.
        let mut system = Constraints::new(&overlapping()).finish();
        system.variables.push(DIGITS);
        system.roles.push(role);
        let at_most = Sum::new([(5, 1), (6, -1)], 0..=2);
        system.constraints.push((Origin::Clue(0), Constraint::Sum(at_most)));
        assert_eq!(count(&system, Strength::Full), solutions);
    }
}

#[test]
fn a_deduction_follows_from_the_clues_of_its_origin() {
    let source =
        "grid 4\ncage 6: r1c1 r1c2\ncage 8: r2c1 r2c2 r2c3\nwhisper 2: r4c1..r4c3\nodd r4c4";
    let puzzle = Puzzle::parse(source).unwrap();
    let system = puzzle.system();
    let mut rules = Separate::new(system, &Sight::new(system), Strength::Thorough);
    let mut cited = Vec::new();
    for index in 0..rules.count() {
        let clues = rules.origin(index).clues();
        let kept = system.keeping(|clue| clues.contains(&clue) || clue == 3);
        for (var, set) in rules.run(index, &system.full_domains()).unwrap().collect::<Vec<_>>() {
            let mut denied = kept.clone();
            denied.constraints.push((Origin::Question, Constraint::Within(var, !set)));
            assert_eq!(count(&denied, Strength::Plain), 0);
        }
        cited.push(clues);
    }
    // The outie r2c3 rests on both cages.
    assert!(cited.contains(&vec![0, 1]) && cited.contains(&vec![2]), "{cited:?}");
}
