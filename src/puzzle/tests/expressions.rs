//! Random expressions: the grids that the direct check accepts are the ones that the engine finds.

use std::ops::ControlFlow;

use fastrand::Rng;
use itertools::Itertools;

use super::pick;
use crate::constraint::MOST_EDGES;
use crate::constraint::expression::Lowering;
use crate::puzzle::read;
use crate::{Budget, Engine, Grid, Outcome, Puzzle};

const SEEDS: u64 = 1000;

const BOARDS: [&str; 4] = [
    "grid 2x2\nbox none\ndigits 0..3",
    "grid 2x2\nbox none\ndigits 1..5",
    "grid 2x3\nbox none\ndigits 1..4",
    "grid 2x2\nbox none\ndigits 11..14",
];

/// Writes well-typed expressions.
struct Writer {
    rng: Rng,
    /// Whether the loop variable `c` names a cell here.
    in_loop: bool,
}

impl Writer {
    fn cell(&mut self) -> String {
        match self.rng.u8(..8) {
            0..3 if self.in_loop => "c".into(),
            3 if self.in_loop => pick(&mut self.rng, &["right(c)", "below(c)"]).into(),
            _ => format!("r{}c{}", self.rng.u8(1..=2), self.rng.u8(1..=2)),
        }
    }

    fn number(&mut self, depth: u8) -> String {
        let Some(depth) = depth.checked_sub(1) else {
            return if self.rng.u8(..4) == 0 {
                self.rng.i8(-3..=13).to_string()
            } else {
                self.cell()
            };
        };
        let (a, b) = (self.number(depth), self.number(depth / 2));
        match self.rng.u8(..14) {
            0..6 => format!("({a} {} {b})", pick(&mut self.rng, &["+", "-", "+", "*", "/", "%"])),
            6 => format!("({} * {a} + {b})", self.rng.i8(-9..=40)),
            7 => format!("abs({a} - {b})"),
            8 => format!("(if {} then {a} else {b})", self.condition(depth)),
            9 => format!("({}, {b}, {})[{a} % 4]", self.cell(), self.cell()),
            10 => format!("cell({a} % 3, 1 + {b} % 2)"),
            11 => format!("count({})", self.list(depth, Self::condition)),
            _ => {
                let fold = pick(&mut self.rng, &["sum", "min", "max", "count_distinct"]);
                format!("{fold}({})", self.list(depth, Self::number))
            }
        }
    }

    fn condition(&mut self, depth: u8) -> String {
        let inner = depth.saturating_sub(1);
        match self.rng.u8(..if depth == 0 { 6 } else { 12 }) {
            0..5 => {
                let comparison = pick(&mut self.rng, &["=", "!=", "<", "<=", ">", ">="]);
                format!("({} {comparison} {})", self.number(depth), self.number(inner))
            }
            5 => {
                let (a, test) = (self.number(depth), pick(&mut self.rng, &["in", "not in"]));
                format!("({a} {test} (0, 2..4, 12, {}))", self.number(0))
            }
            6..9 => {
                let joint = pick(&mut self.rng, &["and", "or", "=>", "<=>"]);
                format!("({} {joint} {})", self.condition(inner), self.condition(inner))
            }
            9 => format!("(not {})", self.condition(inner)),
            10 => format!("distinct({})", self.list(inner, Self::number)),
            _ => format!(
                "{}({})",
                pick(&mut self.rng, &["all", "any"]),
                self.list(inner, Self::condition)
            ),
        }
    }

    fn list(&mut self, depth: u8, item: fn(&mut Self, u8) -> String) -> String {
        if self.rng.u8(..3) == 0 {
            return (0..3).map(|_| item(self, depth)).join(", ");
        }
        let outer = std::mem::replace(&mut self.in_loop, true);
        let filter =
            if self.rng.bool() { format!(" if {}", self.condition(0)) } else { String::new() };
        let list = format!(
            "{} for c in {}{filter}",
            item(self, depth),
            pick(&mut self.rng, &["cells", "row1"])
        );
        self.in_loop = outer;
        list
    }

    fn statement(&mut self) -> String {
        let depth = self.rng.u8(0..=3);
        self.in_loop = self.rng.u8(..4) == 0;
        match self.in_loop {
            true => {
                format!("for c in row1 if {}: require {}", self.condition(0), self.condition(depth))
            }
            false => format!("require {}", self.condition(depth)),
        }
    }
}

/// The puzzle with diagrams of the usual size, with small ones, and with none. A few random
/// statements are rightly refused.
fn lowerings(source: &str) -> Vec<Puzzle> {
    let read = |most_edges| match read::puzzle(source, Lowering::with_most_edges(most_edges)) {
        Ok(puzzle) => Some(puzzle),
        Err(errors) => {
            let fair = ["coefficient above", "may have no value", "can never hold"];
            assert!(
                fair.iter().any(|fair| errors.to_string().contains(fair)),
                "{errors}\n{source}"
            );
            None
        }
    };
    [MOST_EDGES, 12, 0].into_iter().filter_map(read).collect()
}

/// Every solution, by trying every grid.
fn brute_force(puzzle: &Puzzle) -> Vec<Grid> {
    let board = puzzle.board();
    let fillings = (0..board.size()).map(|_| board.digits.iter()).multi_cartesian_product();
    let grids = fillings.filter_map(|digits| Grid::new(board.clone(), digits));
    grids
        .filter(|grid| grid.broken_houses().next().is_none() && puzzle.verify(grid).is_ok())
        .collect()
}

/// Every solution that the engine lists. One that helpers fail to determine would come twice.
fn listed(puzzle: &Puzzle) -> Vec<Grid> {
    let mut grids = Vec::new();
    Engine::new(puzzle).solutions(Budget::UNLIMITED, |grid| {
        grids.push(grid);
        ControlFlow::Continue(())
    });
    grids.sort_by(|a, b| a.digits().cmp(b.digits()));
    grids
}

#[test]
fn requirements_have_the_solutions_that_they_mean() {
    let (mut telling, mut with_helpers) = (0, 0);
    for seed in 0..SEEDS {
        let mut writer = Writer { rng: Rng::with_seed(seed), in_loop: false };
        let source = format!("{}\n{}", pick(&mut writer.rng, &BOARDS), writer.statement());
        let puzzles = lowerings(&source);
        let Some(expected) = puzzles.first().map(brute_force) else { continue };
        for puzzle in &puzzles {
            assert!(listed(puzzle) == expected, "{source}");
            with_helpers += usize::from(puzzle.system.variables.len() > puzzle.board().size());
        }
        telling += usize::from(!expected.is_empty());
    }
    assert!(telling > 300 && with_helpers > 200, "{telling} {with_helpers}");
}

#[test]
fn objectives_keep_every_solution_and_reach_the_best_value() {
    let mut tried = 0;
    for seed in 0..SEEDS / 2 {
        let mut writer = Writer { rng: Rng::with_seed(seed), in_loop: false };
        let (sense, sign) = pick(&mut writer.rng, &[("minimize", 1), ("maximize", -1)]);
        let source = format!("{}\n{sense} {}", pick(&mut writer.rng, &BOARDS), writer.number(2));
        for puzzle in lowerings(&source) {
            let all = brute_force(&puzzle);
            assert!(listed(&puzzle) == all, "{source}");
            let cost = |grid: &Grid| sign * puzzle.objective(grid).expect(&source);
            let best = Engine::new(&puzzle).solve(Budget::UNLIMITED);
            assert!(matches!(best, Outcome::Solved { proved_best: true, .. }), "{source}");
            let grid = best.grid().unwrap().clone();
            assert_eq!(Some(cost(&grid)), all.iter().map(cost).min(), "{source}");
            tried += 1;
        }
    }
    assert!(tried > 300, "{tried}");
}

fn pattern(rng: &mut Rng, depth: u8) -> String {
    let Some(depth) = depth.checked_sub(1) else {
        return pick(rng, &["8", "9", "a", "<11>", ".", "[89]", "[^A]", "[0-9]", "[9-Z]", r"\d"])
            .into();
    };
    let (a, b) = (pattern(rng, depth), pattern(rng, depth));
    match rng.u8(..4) {
        0 => format!("({a}|{b})"),
        1 => format!("({a}){} {b}", pick(rng, &["?", "*", "+", "{2}", "{1,3}", "*?"])),
        2 => format!("{a} .*"),
        _ => a + &b,
    }
}

#[test]
fn patterns_have_the_solutions_that_they_mean() {
    let mut telling = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let cells =
            pick(rng, &["r1c1 r2c2", "r1c1 r2c2 r1c2", "r1c1 r2c2 r2c1 r1c2", "r1c2 r2c1 r1c2"]);
        let source = format!("grid 2\ndigits 8..11\nregex \"{}\": {cells}", pattern(rng, 2));
        let puzzle = Puzzle::parse(&source).expect(&source);
        let expected = brute_force(&puzzle);
        assert!(listed(&puzzle) == expected, "{source}");
        telling += usize::from(!expected.is_empty());
    }
    assert!(telling > 100, "{telling}");
}
