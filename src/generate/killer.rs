//! Killer cages that leave one solution.
//!
//! The cells are covered with random cages, which are then *mended*: a few that lie together are taken
//! up and laid again. If there is a rival, or second solution, a mend near a cell where it differs
//! rules it out. If the search for one is too hard, mends make the cages smaller.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};

use super::draft::{self, Draft, Random};
use super::error::GenerateError;
use super::prover::{Effort, Finding, Prover};
use super::symmetry::Symmetry;
use super::tiler::{Cage, Tiler, cage_of};
use crate::bits;
use crate::constraint::Var;
use crate::engine::{Budget, Strength};
use crate::rate::Level;

/// The layouts tried for one mend.
const LAYOUTS: usize = 200;

/// When a proof is too hard, one mend is made for every so many cells that it leaves open.
const OPEN_CELLS: usize = 40;

/// The steps after which a cover is left as it is, for givens to finish.
pub const WORK: u64 = 2_000_000_000;

/// Roughly the steps of a layout, and for each cell those of setting up a search.
const LAYOUT_WORK: u64 = 3_000;
const SET_UP_WORK: u64 = 5_000;

/// The sizes of the cages at first, and how hard their proof may be.
fn style(level: Option<Level>) -> (RangeInclusive<usize>, Effort) {
    let effort = |strength, guesses| Effort { strength, guesses };
    match level {
        Some(Level::Easy) => (2..=3, effort(Strength::Plain, 0)),
        Some(Level::Medium) => (2..=4, effort(Strength::Full, 0)),
        Some(Level::Hard) => (2..=4, effort(Strength::Full, 100)),
        None | Some(Level::Expert) => (2..=5, effort(Strength::Full, 1_000)),
        Some(Level::Extreme) => (3..=5, effort(Strength::Full, 5_000)),
    }
}

pub struct Cover {
    pub cages: Vec<Cage>,
    /// Whether the cages are proved to leave one solution.
    pub is_unique: bool,
    pub work: u64,
}

/// Cages for every cell that has none in the template.
pub fn cover(
    draft: &Draft,
    symmetry: Symmetry,
    level: Option<Level>,
    budget: &Budget,
    random: &mut Random,
) -> Result<Cover, GenerateError> {
    let (board, caged) = (draft.template.board(), draft.template.cells_with(&crate::rules::CAGE));
    let (sizes, effort) = style(level);
    let cells: Vec<Var> = (0..board.size()).filter(|&cell| !caged[cell]).collect();
    let tiler = Tiler::new(board, &draft.domains, symmetry);
    let cages = tiler.tile(&cells, sizes.clone(), random);
    let mut mender = Mender { tiler, cages, sizes, rivals: vec![], work: 0 };
    mender.absorb_lone_cells(random);

    let mut mends = 0..board.size();
    loop {
        let puzzle = draft::parse(&draft.with_cages(&mender.cages))?;
        let mut prover = Prover::new(puzzle, budget.clone());
        let finding = prover.rival(&draft.domains, [], effort)?;
        mender.work += prover.work + SET_UP_WORK * board.size() as u64;
        let is_unique = matches!(finding, Finding::None);
        let is_mended = match finding {
            _ if mender.work >= WORK || mends.next().is_none() => false,
            Finding::None => false,
            Finding::Found(rival) => mender.rule_out(rival, &draft.domains, random),
            Finding::OutOfBudget => mender.simplify(open_cells(&mut prover, effort), random),
        };
        if !is_mended {
            return Ok(Cover { cages: mender.cages, is_unique, work: mender.work });
        }
    }
}

/// The cells that propagation does not settle.
fn open_cells(prover: &mut Prover, effort: Effort) -> Vec<Var> {
    let cells = 0..prover.puzzle.board().size();
    let network = &mut prover.search(effort.strength).network;
    network.reset().expect("the solution satisfies the rules");
    cells.filter(|&cell| !bits::settled(network.domains()[cell])).collect()
}

struct Mender<'a> {
    tiler: Tiler<'a>,
    cages: Vec<Cage>,
    sizes: RangeInclusive<usize>,
    /// The rivals met so far, which every later cover must still rule out.
    rivals: Vec<Vec<u64>>,
    work: u64,
}

impl Mender<'_> {
    /// A cage of one cell is a given in all but name.
    fn absorb_lone_cells(&mut self, random: &mut Random) {
        for cell in self.cages.iter().filter(|c| c.len() == 1).map(|c| c[0]).collect::<Vec<_>>() {
            if cage_of(&self.cages, cell).len() == 1 {
                self.mend(&[cell], self.sizes.clone(), random, |new, old| lone(new) < lone(old));
            }
        }
    }

    fn rule_out(&mut self, rival: Vec<u64>, solution: &[u64], random: &mut Random) -> bool {
        let differing: Vec<Var> =
            (0..solution.len()).filter(|&c| rival[c] != solution[c]).collect();
        self.rivals.push(rival);
        // Cages no larger than before, so that a mend does not make the proof harder.
        self.mend(&differing, self.sizes.clone(), random, |new, old| new.len() >= old.len())
            || self.mend(&differing, 2..=4, random, |_, _| true)
    }

    /// Splits the cages around some open cells into more. Failing that, any new layout there will do.
    fn simplify(&mut self, mut open: Vec<Var>, random: &mut Random) -> bool {
        open.shuffle(random);
        let mut mended = false;
        for cells in open.chunks(OPEN_CELLS) {
            mended |= self.mend(cells, 2..=3, random, |new, old| new.len() > old.len());
        }
        mended || self.mend(&open, 2..=3, random, |_, _| true)
    }

    /// Lays the cages around one of the cells again, if some layout is `better` than the old one,
    /// rules out every rival and has no more lone cells.
    fn mend(
        &mut self,
        cells: &[Var],
        sizes: RangeInclusive<usize>,
        random: &mut Random,
        better: impl Fn(&[Cage], &[Cage]) -> bool,
    ) -> bool {
        for attempt in 0..LAYOUTS {
            let Some(&cell) = cells.choose(random) else { break };
            let old = self.tiler.lift(&mut self.cages, cell, 1 + 4 * attempt / LAYOUTS, random);
            let new = self.tiler.tile(&old.concat(), sizes.clone(), random);
            let is_out = |rival: &Vec<u64>| {
                self.tiler.rules_out(&new, rival) || self.tiler.rules_out(&self.cages, rival)
            };
            let is_mended = lone(&new) <= lone(&old)
                && better(&new, &old)
                && self.rivals.iter().rev().all(is_out);
            self.cages.extend(if is_mended { new } else { old });
            self.work += LAYOUT_WORK;
            if is_mended {
                return true;
            }
        }
        false
    }
}

fn lone(cages: &[Cage]) -> usize {
    cages.iter().filter(|cage| cage.len() == 1).count()
}
