//! Covers of a board by connected cages, in none of which a solution repeats a digit.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::draft::Random;
use super::symmetry::Symmetry;
use crate::bits;
use crate::board::{Board, ORTHOGONAL};
use crate::constraint::Var;

pub type Cage = Vec<Var>;

/// Lays cages over one solution.
pub struct Tiler<'a> {
    solution: &'a [u64],
    neighbours: Vec<Vec<Var>>,
    images: Vec<Var>,
}

impl<'a> Tiler<'a> {
    pub fn new(board: &Board, solution: &'a [u64], symmetry: Symmetry) -> Self {
        let around = |cell| board.around(cell, ORTHOGONAL).into_iter().map(|c| board.index(c));
        Self {
            solution,
            neighbours: board.cells().map(|cell| around(cell).collect()).collect(),
            images: (0..board.size()).map(|cell| symmetry.image(board, cell)).collect(),
        }
    }

    /// Covers some cells. Each starts as a cage, and joins its neighbours up to a random size.
    /// One that is left alone joins the smallest cage that its digit allows, even past that size.
    pub fn tile(
        &self,
        cells: &[Var],
        sizes: RangeInclusive<usize>,
        random: &mut Random,
    ) -> Vec<Cage> {
        let mut cages: Vec<Cage> = cells.iter().map(|&cell| vec![cell]).collect();
        let mut cells = cells.to_vec();
        cells.shuffle(random);
        let mut is_alone = vec![false; self.images.len()];
        loop {
            is_alone.fill(false);
            cages.iter().filter(|cage| cage.len() == 1).for_each(|cage| is_alone[cage[0]] = true);
            cells.retain(|&cell| is_alone[cell]);
            // Starting where there is least room strands the fewest cells.
            let room = |cell: Var| self.neighbours[cell].iter().filter(|&&it| is_alone[it]).count();
            let Some(next) = cells.iter().map(|&cell| room(cell)).position_min() else {
                return cages;
            };
            let (cell, size) = (cells.swap_remove(next), random.random_range(sizes.clone()));
            while self.grow(&mut cages, cell, size, 1, random) {}
            for most in 3..=sizes.end() + 2 {
                if cage_of(&cages, cell).len() == 1 {
                    self.grow(&mut cages, cell, most, most, random);
                }
            }
        }
    }

    /// Joins a cell's cage to a neighbour of at most `other` cells, to make at most `most`.
    /// The images of the two are joined too.
    fn grow(
        &self,
        cages: &mut Vec<Cage>,
        cell: Var,
        most: usize,
        other: usize,
        random: &mut Random,
    ) -> bool {
        let own = cage_of(cages, cell);
        let mut border = self.border(own);
        border.shuffle(random);
        let joined = border.into_iter().find_map(|next| {
            let theirs = cage_of(cages, next);
            let joined = self.with_image([own, theirs].concat(), cages);
            let fits = |cage: &Cage| cage.len() <= most && self.is_distinct(cage);
            ((1..=other).contains(&theirs.len()) && joined.iter().all(fits)).then_some(joined)
        });
        let Some(joined) = joined else { return false };
        cages.retain(|cage| !joined.iter().any(|joined| joined.contains(&cage[0])));
        cages.extend(joined);
        true
    }

    /// A cage and its image, which are one cage if they meet. An image that is not on offer,
    /// because the template has a cage there, is left out.
    fn with_image(&self, cage: Cage, cages: &[Cage]) -> Vec<Cage> {
        let image: Cage = cage.iter().map(|&cell| self.images[cell]).collect();
        if image == cage {
            return vec![cage];
        }
        let is_whole = |&cell: &Var| {
            let theirs = cage_of(cages, cell);
            !theirs.is_empty() && theirs.iter().all(|c| image.contains(c) || cage.contains(c))
        };
        if !image.iter().all(is_whole) {
            vec![cage]
        } else if image.iter().any(|cell| cage.contains(cell)) {
            vec![cage.into_iter().chain(image).unique().collect()]
        } else {
            vec![cage, image]
        }
    }

    /// Takes out a cell's cage, up to `more` cages that adjoin it, and their images.
    pub fn lift(
        &self,
        cages: &mut Vec<Cage>,
        cell: Var,
        more: usize,
        random: &mut Random,
    ) -> Vec<Cage> {
        let (mut lifted, mut next) = (Vec::new(), Some(cell));
        for _ in 0..=more {
            let Some(cell) = next else { break };
            let is_hit =
                |cage: &mut Cage| cage.contains(&cell) || cage.contains(&self.images[cell]);
            lifted.extend(cages.extract_if(.., is_hit));
            next = self.border(&lifted.concat()).choose(random).copied();
        }
        lifted
    }

    /// The cells next to some, each once for every edge that it shares with them.
    fn border(&self, cells: &[Var]) -> Vec<Var> {
        let around = cells.iter().flat_map(|&cell| &self.neighbours[cell]);
        around.copied().filter(|cell| !cells.contains(cell)).collect()
    }

    fn is_distinct(&self, cage: &[Var]) -> bool {
        bits::size(cage.iter().fold(0, |set, &cell| set | self.solution[cell])) == cage.len()
    }

    /// Whether another grid, given as domains, breaks one of the cages.
    pub fn rules_out(&self, cages: &[Cage], rival: &[u64]) -> bool {
        cages.iter().any(|cage| {
            let set = |grid: &[u64]| cage.iter().fold(0, |set, &cell| set | grid[cell]);
            let (ours, theirs) = (set(self.solution), set(rival));
            bits::size(theirs) < cage.len()
                || bits::ones(ours).sum::<usize>() != bits::ones(theirs).sum::<usize>()
        })
    }
}

/// The cage that a cell is in, which is empty if there is none.
pub fn cage_of(cages: &[Cage], cell: Var) -> &[Var] {
    cages.iter().find(|cage| cage.contains(&cell)).map_or(&[], Vec::as_slice)
}
