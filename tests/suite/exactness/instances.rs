//! Seeded random puzzles, each with its solutions by brute force.

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use sudokuc::rules::RULES;
use sudokuc::{Cell, Grid, Puzzle};

use super::boards::{BOARDS, EXTREME_BOARDS, Small};
use super::statements::Writer;

/// Draws for each instance that is wanted, before a generator is held to have failed.
const PATIENCE: usize = 400;

pub struct Instance {
    board: &'static Small,
    pub puzzle: Puzzle,
    /// In ascending order.
    pub solutions: Vec<Grid>,
}

impl Instance {
    /// `None` if the statements are not valid on the board.
    fn new(board: &'static Small, statements: &str) -> Option<Self> {
        let puzzle = Puzzle::parse(&format!("{}\n{statements}", board.puzzle.source())).ok()?;
        // The board's own clues and houses hold on all its grids.
        let added = &puzzle.clues()[board.puzzle.clues().len()..];
        let solutions = board.grids.iter().filter(|grid| added.iter().all(|clue| clue.holds(grid)));
        Some(Self { board, solutions: solutions.cloned().collect(), puzzle })
    }

    /// Whether its rules allow some grids and forbid others.
    fn is_telling(&self) -> bool {
        (1..self.board.grids.len()).contains(&self.solutions.len())
    }

    /// Up to `count` solutions, and as many of the other grids that break the fewest clues.
    pub fn sample(&self, count: usize) -> (Vec<Grid>, Vec<Grid>) {
        let mut grids = self.board.grids.iter().collect_vec();
        Rng::with_seed(self.solutions.len() as u64).shuffle(&mut grids);
        let broken = |grid: &Grid| self.puzzle.clues().iter().filter(|c| !c.holds(grid)).count();
        grids.sort_by_cached_key(|grid| broken(grid));
        let (solutions, others) = grids.split_at(self.solutions.len());
        let some = |grids: &[&Grid]| grids.iter().take(count).copied().cloned().collect();
        (some(solutions), some(others))
    }

    /// How many grids some of its clues allow. `None` unless they include the board's own.
    pub fn count_with(&self, clues: &[usize]) -> Option<usize> {
        let allows = |grid: &&Grid| clues.iter().all(|&clue| self.puzzle.clues()[clue].holds(grid));
        let has_all = (0..self.board.puzzle.clues().len()).all(|clue| clues.contains(&clue));
        has_all.then(|| self.board.grids.iter().filter(allows).count())
    }

    /// The objective's best value.
    pub fn best(&self) -> i64 {
        let values = self.solutions.iter().filter_map(|grid| self.puzzle.objective(grid));
        if self.puzzle.source().contains("maximize") { values.max() } else { values.min() }.unwrap()
    }

    /// The same with givens, until at most `few` solutions are left. Each given leaves as many
    /// grids as it can for the rules alone to forbid, since those would show a model to be lax.
    pub fn narrowed(&self, few: usize) -> Self {
        let board = self.puzzle.board();
        let mut rng = Rng::with_seed(self.solutions.len() as u64);
        let mut source = self.puzzle.source().to_owned();
        let mut solutions = self.solutions.clone();
        let mut grids = self.board.grids.iter().collect_vec();
        while solutions.len() > few {
            let kept = rng.choice(&solutions).unwrap().clone();
            let count =
                |cell: Cell| solutions.iter().filter(|grid| grid[cell] == kept[cell]).count();
            let forbidden = |&cell: &Cell| {
                grids.iter().filter(|grid| grid[cell] == kept[cell]).count() - count(cell)
            };
            let open = board.cells().filter(|&cell| count(cell) < solutions.len());
            let cell = open.max_by_key(forbidden).unwrap();
            source += &format!("\ngiven {}: {cell}", kept[cell]);
            solutions.retain(|grid| grid[cell] == kept[cell]);
            grids.retain(|grid| grid[cell] == kept[cell]);
        }
        Self { board: self.board, puzzle: Puzzle::parse(&source).unwrap(), solutions }
    }
}

/// `count` instances that allow some grids and forbid others, and up to a quarter as many that
/// allow none or all. The boards take turns. `SUDOKUC_SEED` gives other instances.
fn draw(
    name: &str,
    count: usize,
    mut write: impl FnMut(&mut Rng, &'static Small) -> String,
) -> Vec<Instance> {
    let seed = format!("{name}{}", std::env::var("SUDOKUC_SEED").unwrap_or_default());
    let mut rng =
        Rng::with_seed(seed.bytes().fold(0, |h: u64, b| h.wrapping_mul(31) ^ u64::from(b)));
    let (mut telling, mut extreme) = (Vec::new(), Vec::new());
    let boards = BOARDS.iter().cycle().skip(rng.usize(..BOARDS.len()));
    for board in boards.take(count * PATIENCE) {
        match Instance::new(board, &write(&mut rng, board)) {
            Some(instance) if instance.is_telling() => telling.push(instance),
            Some(instance) if extreme.len() < count / 4 => extreme.push(instance),
            _ => {}
        }
        if telling.len() == count {
            let all = telling.into_iter().chain(extreme);
            return all.unique_by(|instance| instance.puzzle.source().to_owned()).collect();
        }
    }
    panic!("only {} of {count} instances of `{name}` allow some grids and not all", telling.len())
}

pub fn of_every_rule(count: usize) -> Vec<Instance> {
    let of_rule = |rule: &sudokuc::rules::Descriptor| {
        draw(rule.keyword, count, |rng, small| {
            Writer::new(rng, small.puzzle.board()).statement(&rule.usage())
        })
    };
    RULES.iter().flat_map(of_rule).collect()
}

/// Of `tries` statements of each rule on each extreme board, those that are valid there.
pub fn on_extreme_boards(tries: usize) -> Vec<Instance> {
    let mut rng = Rng::with_seed(0);
    let drawn = iproduct!(EXTREME_BOARDS.iter(), RULES, 0..tries).filter_map(|(small, rule, _)| {
        Instance::new(small, &Writer::new(&mut rng, small.puzzle.board()).statement(&rule.usage()))
    });
    let instances = drawn.unique_by(|instance| instance.puzzle.source().to_owned()).collect_vec();
    assert!(instances.iter().filter(|instance| instance.is_telling()).count() >= 5 * tries);
    instances
}

/// A statement of any rule that a grid satisfies.
fn planted(rng: &mut Rng, small: &Small, grid: &Grid) -> String {
    loop {
        let rule = rng.choice(RULES).unwrap();
        for _ in 0..20 {
            let statement = Writer::new(rng, grid.board()).statement(&rule.usage());
            let puzzle = Puzzle::parse(&format!("{}\n{statement}", small.puzzle.source()));
            if puzzle.is_ok_and(|puzzle| puzzle.verify(grid).is_ok()) {
                return statement;
            }
        }
    }
}

/// Several rules at once, since deductions span rules.
pub fn mixed(count: usize) -> Vec<Instance> {
    draw("mixed", count, |rng, small| {
        let grid = rng.choice(&small.grids).unwrap();
        (0..rng.usize(2..=5)).map(|_| planted(rng, small, grid)).join("\n")
    })
}

/// Rules that each allow some grid, and together allow none.
pub fn clashing(count: usize) -> Vec<Instance> {
    let mut rng = Rng::with_seed(0);
    let drawn = BOARDS.iter().cycle().filter_map(|small| {
        let mut statement = |_| {
            let grid = rng.choice(&small.grids).unwrap();
            planted(&mut rng, small, grid)
        };
        Instance::new(small, &(0..6).map(&mut statement).join("\n"))
    });
    drawn.filter(|instance| instance.solutions.is_empty()).take(count).collect()
}

/// Cages and sums over most of the board, from which innies and outies follow.
pub fn killers(count: usize) -> Vec<Instance> {
    draw("killers", count, |rng, small| {
        let grid = rng.choice(&small.grids).unwrap();
        let mut free = grid.board().cells().collect_vec();
        rng.shuffle(&mut free);
        let mut statements = (0..rng.usize(..2)).map(|_| planted(rng, small, grid)).collect_vec();
        while let Some(first) = free.pop() {
            let mut cells = vec![first];
            for _ in 0..rng.usize(1..=4) {
                let near = free.iter().position(|a| cells.iter().any(|b| a.touches(*b)));
                cells.extend(near.map(|near| free.swap_remove(near)));
            }
            let keyword = if grid.distinct(&cells) && rng.u8(..4) > 0 { "cage" } else { "sum" };
            let total = grid.sum(&cells) + i64::from(rng.u8(..30) == 0);
            if rng.u8(..4) > 0 {
                statements.push(format!("{keyword} {total}: {}", cells.iter().join(" ")));
            }
        }
        statements.join("\n")
    })
}

pub fn custom(count: usize) -> Vec<Instance> {
    draw("custom", count, |rng, small| {
        format!("require {}", Writer::new(rng, small.puzzle.board()).condition(4))
    })
}

/// Equations and inequalities whose coefficients are small, or have up to nine digits.
pub fn weighted(count: usize) -> Vec<Instance> {
    draw("weighted", count, |rng, small| {
        let grid = rng.choice(&small.grids).unwrap();
        let size = rng.choice([9, 1000, 100_000_000, 100_000_000]).unwrap();
        let cells = grid.board().cells().collect_vec();
        let length = rng.usize(2..=8);
        let cells = rng.choose_multiple(cells, length);
        let terms = cells.into_iter().map(|cell| (rng.i64(-size..=size), cell)).collect_vec();
        let total: i64 = terms.iter().map(|&(weight, cell)| weight * grid[cell]).sum();
        let sum = terms.iter().map(|(weight, cell)| format!("{weight} * {cell}")).join(" + ");
        match rng.choice(["=", "=", "!=", "<", "<=", ">", ">=", "between"]).unwrap() {
            "between" => format!("require {total} <= {sum} <= {}", total + rng.i64(1..=size)),
            relation => format!("require {sum} {relation} {total}"),
        }
    })
}

/// Puzzles whose objective takes several values.
pub fn objectives(count: usize) -> Vec<Instance> {
    let drawn = draw("objectives", count, |rng, small| {
        let grid = rng.choice(&small.grids).unwrap();
        let sense = if rng.bool() { "maximize" } else { "minimize" };
        let objective = Writer::new(rng, grid.board()).expression(3);
        format!("{}\n{sense} {objective}", planted(rng, small, grid))
    });
    let varies = |instance: &Instance| {
        !instance.solutions.iter().map(|grid| instance.puzzle.objective(grid)).all_equal()
    };
    let kept = drawn.into_iter().filter(varies).collect_vec();
    assert!(kept.len() > count / 3, "only {} objectives vary", kept.len());
    kept
}
