//! Making puzzles that have exactly one solution.
//!
//! A template is filled at random. Cages or dots are read off that solution, and then givens are
//! added until it is the only one. The limits here count work, so a seed gives the same puzzles on
//! every machine.

mod draft;
mod error;
mod givens;
mod killer;
mod kropki;
mod prover;
mod symmetry;
mod tiler;

use std::cmp::Ordering;
use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use draft::{Draft, Random};
pub use error::GenerateError;
use givens::Givens;
use prover::Prover;
use symmetry::Orbit;
pub use symmetry::Symmetry;

use crate::board::Grid;
use crate::engine::Budget;
use crate::puzzle::Puzzle;
use crate::puzzle::spec::Spec;
use crate::rate::Level;

/// The attempts at a level end at this number, or after this many steps.
const ATTEMPTS: usize = 5_000;
const ATTEMPTS_WORK: u64 = 5_000_000_000;

/// The solutions tried for a killer that needs no given, and no cage of one cell.
const KILLER_ATTEMPTS: usize = 20;

/// The kind of clue to add. Givens make up for what the others leave open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Clues {
    /// Only givens.
    #[default]
    Givens,
    /// Connected cages with sums, over every cell that is in no cage of the template.
    Killer,
    /// Every white and black dot, and the negative rule.
    Kropki,
}

/// What to make of a template.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The kind of clue to add.
    pub clues: Clues,
    /// The symmetry of the givens and cages.
    pub symmetry: Symmetry,
    /// The level to reach. Without one, the givens are minimal.
    pub level: Option<Level>,
}

/// A puzzle with exactly one solution.
#[derive(Clone, Debug)]
pub struct Generated {
    /// The template's text, with the new clues below it.
    pub puzzle: Puzzle,
    /// Its solution.
    pub solution: Grid,
    /// The givens that were kept because it cost too much to find out whether they can go.
    pub undecided: usize,
}

/// Makes puzzles from one template: a puzzle whose board and clues are kept.
///
/// ```
/// use sudokuc::{Budget, Engine, Generator, Puzzle, Settings, Verdict};
///
/// let template = Puzzle::parse("grid 6\ndiagonal")?;
/// let made = Generator::new(&template, Settings::default()).generate(7, 1)?;
/// let verdict = Engine::new(&made.puzzle).check(Budget::UNLIMITED);
/// assert_eq!(verdict, Verdict::Unique(made.solution));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Generator {
    template: Puzzle,
    settings: Settings,
    prover: Prover,
}

impl Generator {
    /// Prepares to make puzzles, which then share one set-up.
    pub fn new(template: &Puzzle, settings: Settings) -> Self {
        let prover = Prover::new(template.clone(), Budget::UNLIMITED);
        Self { template: template.clone(), settings, prover }
    }

    /// The puzzle with this number in a seed's series. It does not depend on earlier calls.
    pub fn generate(&mut self, seed: u64, number: u64) -> Result<Generated, GenerateError> {
        self.generate_within(seed, number, Budget::UNLIMITED)
    }

    /// The same within a budget, which can withhold the puzzle but never changes it.
    pub fn generate_within(
        &mut self,
        seed: u64,
        number: u64,
        budget: Budget,
    ) -> Result<Generated, GenerateError> {
        let board = self.template.board();
        if self.settings.symmetry == Symmetry::Diagonal && board.rows != board.columns {
            return Err(GenerateError::NotSquare);
        }
        let mut random = Random::seed_from_u64(seed);
        random.set_stream(number);
        self.prover.restart(budget);
        let mut spec = Spec::extending(&self.template);
        spec.comment(&format!("Puzzle {number} of seed {seed}."));
        match self.settings.level {
            None => self.minimal(&spec, &mut random),
            Some(level) => self.at_level(level, &spec, &mut random),
        }
    }

    fn minimal(&mut self, spec: &Spec, random: &mut Random) -> Result<Generated, GenerateError> {
        let (mut draft, Givens { order, kept, undecided }) = self.attempt(spec, random)?;
        if undecided > 0 {
            draft.spec.comment(&format!("Givens that are not proved necessary: {undecided}."));
        }
        let (puzzle, solution) = draft.finish(&order[..kept])?;
        Ok(Generated { puzzle, solution, undecided })
    }

    /// Makes minimal puzzles until one has the level, or reaches it with more givens.
    fn at_level(
        &mut self,
        wanted: Level,
        spec: &Spec,
        random: &mut Random,
    ) -> Result<Generated, GenerateError> {
        let (mut reached, mut attempts) = (BTreeSet::new(), 0);
        while attempts < ATTEMPTS && self.prover.work < ATTEMPTS_WORK {
            attempts += 1;
            let (draft, Givens { order, kept, .. }) = self.attempt(spec, random)?;
            // A killer is better without givens, so the early attempts add none to make it easier.
            let is_early = attempts < ATTEMPTS / 50 && self.prover.work < ATTEMPTS_WORK / 2;
            let most =
                if self.settings.clues == Clues::Killer && is_early { kept } else { order.len() };
            let mut counts = kept..most + 1;
            while !counts.is_empty() {
                // More givens make a puzzle easier, so bisect on their number. Few are usually enough,
                // so the number added no more than doubles from one try to the next.
                let count = counts.start.midpoint(counts.end).min(2 * counts.start - kept);
                let (puzzle, solution) = draft.finish(&order[..count])?;
                let rating = puzzle
                    .rate_with(&solution, &self.prover.budget)
                    .ok_or(GenerateError::OutOfBudget)?;
                self.prover.work += rating.work;
                reached.insert(rating.level);
                match rating.level.cmp(&wanted) {
                    Ordering::Less => counts.end = count,
                    Ordering::Equal if rating.complete || wanted == Level::Extreme => {
                        return Ok(Generated { puzzle, solution, undecided: 0 });
                    }
                    _ => counts.start = count + 1,
                }
            }
        }
        Err(GenerateError::LevelNotReached { wanted, reached: Vec::from_iter(reached), attempts })
    }

    /// A random solution with its cages or dots, and the givens that make it the only one.
    fn attempt(
        &mut self,
        spec: &Spec,
        random: &mut Random,
    ) -> Result<(Draft, Givens), GenerateError> {
        let (mut draft, is_unique) = self.with_clues(spec, random)?;
        // The template's own givens stay, so symmetry demands that the cells opposite them are given too.
        let stated = self.template.cells_with(&crate::rules::GIVEN);
        let mut orbits = self.settings.symmetry.orbits(self.template.board());
        let is_stated = |orbit: &mut Orbit| orbit.cells().iter().any(|&cell| stated[cell]);
        let fixed: Vec<Orbit> = orbits.extract_if(.., is_stated).collect();
        let images = fixed.iter().flat_map(Orbit::cells).copied().filter(|&cell| !stated[cell]);
        draft.spec = draft.with_givens(images);

        orbits.shuffle(random);
        let givens = if is_unique {
            Givens { order: orbits, kept: 0, undecided: 0 }
        } else if self.settings.clues == Clues::Givens {
            givens::choose(&mut self.prover, &draft.domains, &fixed, orbits)?
        } else {
            let mut prover = Prover::new(draft::parse(&draft.spec)?, self.prover.budget.clone());
            let givens = givens::choose(&mut prover, &draft.domains, &fixed, orbits)?;
            self.prover.work += prover.work;
            givens
        };
        Ok((draft, givens))
    }

    /// A random solution with its cages or dots, and whether it is known to be the only one.
    fn with_clues(
        &mut self,
        spec: &Spec,
        random: &mut Random,
    ) -> Result<(Draft, bool), GenerateError> {
        let (mut attempts, limit) = (0, self.prover.work + killer::WORK);
        loop {
            let mut draft =
                Draft::new(self.template.clone(), spec.clone(), self.prover.fill(random)?);
            match self.settings.clues {
                Clues::Givens => {}
                Clues::Kropki => kropki::add_dots(&mut draft, random),
                Clues::Killer => {
                    let Settings { symmetry, level, .. } = self.settings;
                    let cover =
                        killer::cover(&draft, symmetry, level, &self.prover.budget, random)?;
                    (attempts, self.prover.work) = (attempts + 1, self.prover.work + cover.work);
                    let is_clean = cover.is_unique && cover.cages.iter().all(|cage| cage.len() > 1);
                    if is_clean || attempts == KILLER_ATTEMPTS || self.prover.work >= limit {
                        draft.spec = draft.with_cages(&cover.cages);
                        return Ok((draft, cover.is_unique));
                    }
                    continue;
                }
            }
            return Ok((draft, false));
        }
    }
}
