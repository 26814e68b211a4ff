//! Which cells see each other, that is, cannot hold the same digit.

use crate::bits;
use crate::constraint::{Constraint, System, Var};

/// A symmetric bit matrix over the cells. A helper sees nothing.
pub struct Sight {
    cells: usize,
    /// Words per row.
    width: usize,
    rows: Vec<u64>,
}

impl Sight {
    pub fn new(system: &System) -> Self {
        let cells = system.board.size();
        let width = cells.div_ceil(64);
        let mut sight = Self { cells, width, rows: vec![0; cells * width] };
        let mut members = vec![0; width];
        for (_, constraint) in &system.constraints {
            match constraint {
                Constraint::Distinct(vars) | Constraint::Sets(vars, _) => {
                    sight.join(vars, &mut members)
                }
                Constraint::Pair(vars, relation)
                    if vars.iter().all(|&var| var < cells)
                        && relation.iter().enumerate().all(|(a, set)| set >> a & 1 == 0) =>
                {
                    sight.join(vars, &mut members);
                }
                _ => {}
            }
        }
        sight
    }

    fn join(&mut self, vars: &[Var], members: &mut [u64]) {
        members.fill(0);
        vars.iter().for_each(|&var| members[var / 64] |= 1 << (var % 64));
        for &var in vars {
            let row = &mut self.rows[var * self.width..][..self.width];
            row.iter_mut().zip(&*members).for_each(|(word, members)| *word |= members);
            row[var / 64] &= !(1 << (var % 64));
        }
    }

    pub fn sees(&self, a: Var, b: Var) -> bool {
        a.max(b) < self.cells && self.rows[a * self.width + b / 64] >> (b % 64) & 1 == 1
    }

    /// The number of cells.
    pub fn cells(&self) -> usize {
        self.cells
    }

    /// The set of the cells that a cell sees.
    pub fn row(&self, cell: Var) -> &[u64] {
        &self.rows[cell * self.width..][..self.width]
    }

    /// Whether they are cells, and each sees all the others.
    pub fn all_see(&self, vars: &[Var]) -> bool {
        (0..vars.len())
            .all(|i| vars[i] < self.cells && vars[..i].iter().all(|&b| self.sees(vars[i], b)))
    }

    /// Cells that see one another, with others added until none fits or there are `most`.
    pub fn maximal_clique(&self, cells: &[Var], most: usize) -> Vec<Var> {
        let mut clique = cells.to_vec();
        let mut candidates: Vec<Var> = bits::all_ones(self.row(cells[0]).iter().copied())
            .filter(|&peer| cells.iter().all(|&cell| self.sees(cell, peer)))
            .collect();
        let keeps = |candidates: &[Var], cell| {
            candidates.iter().filter(|&&other| self.sees(cell, other)).count()
        };
        while let Some(&next) = candidates.iter().max_by_key(|&&cell| keeps(&candidates, cell))
            && clique.len() < most
        {
            clique.push(next);
            candidates.retain(|&other| self.sees(next, other));
        }
        clique
    }

    /// Splits linear terms into groups that share a coefficient and see one another, large ones first.
    pub fn groups(&self, terms: &[(Var, i64)]) -> Vec<(Vec<Var>, i64)> {
        let mut groups = Vec::new();
        for terms in terms.chunks(64) {
            let mut adjacent = [0u64; 64];
            for (i, &(a, coefficient)) in terms.iter().enumerate() {
                for (j, &(b, other)) in terms[..i].iter().enumerate() {
                    let joined = u64::from(coefficient == other && self.sees(a, b));
                    adjacent[i] |= joined << j;
                    adjacent[j] |= joined << i;
                }
            }
            let mut left = bits::below(terms.len());
            while left != 0 {
                // Grow a clique by the member that keeps the most candidates.
                let (mut clique, mut candidates) = (0, left);
                while let Some(i) =
                    bits::ones(candidates).max_by_key(|&i| bits::size(adjacent[i] & candidates))
                {
                    clique |= 1 << i;
                    candidates &= adjacent[i];
                }
                groups.push((
                    bits::ones(clique).map(|i| terms[i].0).collect(),
                    terms[bits::lowest(clique)].1,
                ));
                left &= !clique;
            }
        }
        groups
    }
}
