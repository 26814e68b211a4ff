//! CNF and OPB files have exactly the puzzle's solutions, on the variables that make a solution.

use std::ops::ControlFlow::Continue;

use itertools::Itertools;
use sudokuc::{Budget, Engine, Format, Puzzle};

use super::boolean::{assert_exact, assert_optimum};
use super::instances::{self, Instance};

/// An instance with more solutions gets givens.
const MANY: usize = 300;

fn assert_all_exact(instances: Vec<Instance>, format: Format) {
    for Instance { puzzle, solutions, .. } in instances.iter().map(|it| it.narrowed(MANY)) {
        assert_exact(&puzzle, &solutions, format);
    }
}

/// Boards too large for brute force, whose long houses and lists get encodings of their own.
const WIDE: &[&str] = &[
    "grid 1x20\nbox none\ndigits 1..20\nthermo r1c1..r1c18",
    "grid 18x1\nbox none\ndigits 0..18\nthermo r2c1..r18c1\nsum 20: r1c1 r9c1 r10c1",
    "grid 1x17\nbox none\ndigits 1..17\nthermo r1c1..r1c7\nthermo r1c8..r1c17\ncage 33: r1c1..r1c7",
    "grid 2\ndigits 1..40\nrequire r1c1 + 2 * r1c2 + 3 * r2c1 + 5 * r2c2 >= 420",
    include_str!("../../../examples/killer.sudoku"),
];

fn assert_wide_exact(sources: &[&str], format: Format) {
    for source in sources {
        let (puzzle, mut solutions) = (Puzzle::parse(source).unwrap(), Vec::new());
        let claim = Engine::new(&puzzle).solutions(Budget::UNLIMITED, |grid| {
            solutions.push(grid.clone());
            Continue(())
        });
        assert!(claim.is_proved() && !solutions.is_empty(), "{source}");
        assert_exact(&puzzle, &solutions, format);
    }
}

/// A test of each format for each list of instances, with the number of them for CNF and for OPB.
macro_rules! exact {
    ($($name:ident: $instances:path, $cnf:literal, $opb:literal;)*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn as_cnf() {
                assert_all_exact($instances($cnf), Format::Cnf);
            }

            #[test]
            #[ignore = "needs clasp"]
            fn as_opb() {
                assert_all_exact($instances($opb), Format::Opb);
            }
        }
    )*};
}

exact! {
    every_rule: instances::of_every_rule, 14, 3;
    extreme_boards: instances::on_extreme_boards, 1, 1;
    rules_together: instances::mixed, 200, 40;
    killers: instances::killers, 200, 40;
    rules_of_ones_own: instances::custom, 200, 40;
    weighted_sums: instances::weighted, 150, 40;
}

#[test]
fn wide_boards_as_cnf() {
    assert_wide_exact(WIDE, Format::Cnf);
}

#[test]
#[ignore = "needs clasp"]
fn wide_boards_as_opb() {
    // clasp takes too long over the others.
    assert_wide_exact(&WIDE[..1], Format::Opb);
}

#[test]
#[ignore = "needs clasp"]
fn opb_has_every_optimum() {
    for instance in instances::objectives(100) {
        let (puzzle, best) = (&instance.puzzle, Some(instance.best()));
        let grids = instance.solutions.iter().filter(|grid| puzzle.objective(grid) == best);
        assert_optimum(puzzle, &grids.cloned().collect_vec());
    }
}
