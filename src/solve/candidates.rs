//! Which digits does each cell take in some solution?

use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;

use super::answer::{Answer, Status};
use super::claim::Claim;
use super::query::Query;
use super::solver::Solver;
use crate::board::{Board, Grid};
use crate::constraint::{System, Var};
use crate::engine::{Budget, Network, Strength};

/// Rows of cells, each a list of rising digits.
type Marks = Vec<Vec<Vec<i64>>>;

/// The answer to "which digits does each cell take in some solution?".
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Candidates {
    status: Status,
    /// For each cell of each row, the digits that it has in a solution that was found.
    #[serde(rename = "candidates")]
    pub digits: Marks,
    /// If the answer is partial, the digits that were neither found nor ruled out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undecided: Option<Marks>,
    /// How well it is known that the digits found are all there are.
    #[serde(rename = "complete", serialize_with = "Claim::as_flag")]
    pub claim: Claim,
    #[serde(skip)]
    board: Arc<Board>,
}

/// For each cell, the digits that it takes in some solution, or as many as the budget allows.
pub fn candidates(solver: &mut dyn Solver, budget: Budget) -> Candidates {
    let board = solver.puzzle().board().clone();
    let mut seen = vec![0; board.size()];
    let (grids, mut claim) = solver.find_two(&Query::default(), &budget);
    grids.iter().for_each(|grid| add_digits(&mut seen, grid));
    // The cells whose digits are all known. Saying so speeds up the searches that follow.
    let mut finished = Vec::new();
    if claim == Claim::Open {
        let system = solver.puzzle().system();
        let stated = system.within_stated(system.full_domains());
        claim = Claim::BY_ENGINE;
        for cell in 0..board.size() {
            // A given has no other digit to look for.
            if stated[cell] & !seen[cell] == 0 {
                continue;
            }
            claim = finish(solver, cell, &finished, &mut seen, &budget);
            if !claim.is_proved() {
                break;
            }
            finished.push((cell, seen[cell]));
        }
    }
    let marks = |sets: &[u64]| -> Marks {
        let digits = |&cell| board.digits.of(sets[board.index(cell)]).collect();
        (0..board.rows).map(|row| board.row(row).iter().map(digits).collect()).collect()
    };
    let (status, undecided) = match (claim.is_proved(), grids.is_empty()) {
        (true, true) => (Status::None, None),
        (true, false) => (Status::Solved, None),
        (false, _) => {
            (Status::Unknown, Some(marks(&undecided(solver.puzzle().system(), &finished, &seen))))
        }
    };
    Candidates { status, digits: marks(&seen), undecided, claim, board }
}

/// Asks for any digit that a cell has not had yet, until there is none.
fn finish(
    solver: &mut dyn Solver,
    cell: Var,
    finished: &[(Var, u64)],
    seen: &mut [u64],
    budget: &Budget,
) -> Claim {
    loop {
        let within = [finished, &[(cell, !seen[cell])]].concat();
        // Steering the other cells to new digits too saves most of the searches.
        let unseen = seen.iter().map(|seen| !seen).collect_vec();
        match solver
            .find(&Query { within: &within, preferred: &unseen, ..Query::default() }, budget)
        {
            Ok(grid) => add_digits(seen, &grid),
            Err(claim) => return claim,
        }
    }
}

fn add_digits(seen: &mut [u64], grid: &Grid) {
    let digits = grid.board().digits;
    seen.iter_mut().zip(grid.digits()).for_each(|(seen, &digit)| *seen |= digits.only(digit));
}

/// The digits that were not seen, and that plain deduction does not rule out.
fn undecided(system: &System, finished: &[(Var, u64)], seen: &[u64]) -> Vec<u64> {
    let mut network = Network::new(system, Strength::Plain);
    let possible = match network.reset().and_then(|()| network.assume(finished.iter().copied())) {
        Ok(()) => network.domains(),
        Err(_) => seen,
    };
    seen.iter().zip(possible).map(|(seen, possible)| possible & !seen).collect()
}

impl Answer for Candidates {
    fn status(&self) -> Status {
        self.status
    }

    fn text(&self) -> String {
        if self.status == Status::None {
            return String::new();
        }
        let list = |digits: &[i64]| match self.board.digits.high {
            ..=9 => digits.iter().join(""),
            _ => runs(digits),
        };
        let table = self.board.tabulate(|cell| {
            let place = self.board.row(cell.row).partition_point(|&other| other < cell);
            let found = list(&self.digits[cell.row][place]);
            match self.undecided.as_ref().map(|rows| &rows[cell.row][place][..]) {
                None | Some([]) => found,
                Some(undecided) => format!("{found}({})", list(undecided)),
            }
        });
        match self.undecided {
            Some(_) => {
                format!("partial: digits in brackets are neither found nor ruled out\n{table}")
            }
            None => table,
        }
    }
}

/// Rising numbers as `1,2,5-9`.
fn runs(digits: &[i64]) -> String {
    let run = |run: &[i64]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().join(","),
    };
    digits.chunk_by(|a, b| a + 1 == *b).map(run).join(",")
}
