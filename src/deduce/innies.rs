//! Innies and outies: what is left of some full houses when the known sums are taken away.
//!
//! A full house adds up to the total of all digits, so a union of k disjoint ones has k times that
//! total. Subtracting the cages that lie in it leaves its *innies*; subtracting those that stick out
//! as well leaves the *outies*, with the opposite sign.

use rustc_hash::FxHashSet;

use super::{Sight, equations};
use crate::board::House;
use crate::constraint::{Constraint, Origin, Sum, System, Var};

/// The most unions of boxes to try. All 511 of a 9x9 fit.
const MOST_UNIONS: usize = 3000;

/// The derived equations that have at most `most` terms, or whose cells all see one another.
/// They come shortest first, and none contains a shorter one.
pub fn innies_and_outies(system: &System, sight: &Sight, most: usize) -> Vec<Sum> {
    if equations(system).next().is_none() {
        return vec![];
    }
    let mut finder = Finder::new(system, sight, most);
    let (mut rows, mut columns, mut boxes, mut regions) = (vec![], vec![], vec![], vec![]);
    for (origin, constraint) in &system.constraints {
        if let Constraint::Distinct(cells) = constraint
            && cells.len() == system.board.digits.count()
        {
            match origin {
                Origin::House(House::Row(_)) => rows.push(&cells[..]),
                Origin::House(House::Column(_)) => columns.push(&cells[..]),
                Origin::House(House::Box(_)) => boxes.push(&cells[..]),
                Origin::House(House::Region(_)) => regions.push(&cells[..]),
                _ => finder.unions(&[cells], 1),
            }
        }
    }
    for lines in [rows, columns] {
        (0..lines.len()).for_each(|start| finder.runs(&lines[start..]));
    }
    for blocks in [boxes, regions] {
        finder.unions(&blocks, deepest(blocks.len()));
    }
    without_supersets(finder.found.into_iter().collect(), system)
}

/// The largest k for which the unions of up to k of `count` houses are few enough.
fn deepest(count: usize) -> usize {
    let mut totals = (1..=count).scan((1, 0), |(ways, total), k| {
        *ways = *ways * (count + 1 - k) / k;
        *total += *ways;
        Some(*total)
    });
    totals.position(|total| total > MOST_UNIONS).unwrap_or(count)
}

/// An equation whose cells of coefficient 1 belong to no other piece.
struct Piece {
    sum: Sum,
    /// The number of those cells.
    size: usize,
    /// The number of them in the current union.
    inside: usize,
}

struct Finder<'a> {
    system: &'a System,
    sight: &'a Sight,
    most: usize,
    pieces: Vec<Piece>,
    piece_of_cell: Vec<Option<usize>>,
    /// The houses of the current union.
    union: Vec<&'a [Var]>,
    found: FxHashSet<Sum>,
}

impl<'a> Finder<'a> {
    fn new(system: &'a System, sight: &'a Sight, most: usize) -> Self {
        let mut sums: Vec<Sum> = equations(system).map(|(sum, _)| sum.clone()).collect();
        sums.sort_by_cached_key(|sum| {
            !sight.all_see(&sum.terms.iter().map(|t| t.0).collect::<Vec<_>>())
        });
        for (_, constraint) in &system.constraints {
            if let Constraint::Within(var, set) = *constraint
                && set.is_power_of_two()
            {
                let value = system.variables[var].low + i64::from(set.ilog2());
                sums.push(Sum::new([(var, 1)], value..=value));
            }
        }
        let (mut pieces, mut piece_of_cell) = (Vec::new(), vec![None; system.board.size()]);
        for sum in sums {
            let cells = || sum.terms.iter().filter(|&&(var, c)| c == 1 && system.is_cell(var));
            if cells().all(|&(cell, _)| piece_of_cell[cell].is_none()) {
                cells().for_each(|&(cell, _)| piece_of_cell[cell] = Some(pieces.len()));
                pieces.push(Piece { size: cells().count(), inside: 0, sum });
            }
        }
        Self {
            system,
            sight,
            most,
            pieces,
            piece_of_cell,
            union: vec![],
            found: FxHashSet::default(),
        }
    }

    fn enter(&mut self, house: &'a [Var]) {
        house
            .iter()
            .filter_map(|&cell| self.piece_of_cell[cell])
            .for_each(|p| self.pieces[p].inside += 1);
        self.union.push(house);
        self.subtract(|piece| piece.inside == piece.size);
        self.subtract(|piece| 2 * piece.inside > piece.sum.terms.len());
        self.subtract(|_| true);
    }

    fn leave(&mut self) {
        let house = self.union.pop().unwrap_or_default();
        house
            .iter()
            .filter_map(|&cell| self.piece_of_cell[cell])
            .for_each(|p| self.pieces[p].inside -= 1);
    }

    /// Tries the first house, the first two, and so on.
    fn runs(&mut self, houses: &[&'a [Var]]) {
        houses.iter().for_each(|house| self.enter(house));
        houses.iter().for_each(|_| self.leave());
    }

    /// Tries every union of up to `depth` houses.
    fn unions(&mut self, houses: &[&'a [Var]], depth: usize) {
        for (i, house) in houses.iter().enumerate().filter(|_| depth > 0) {
            self.enter(house);
            self.unions(&houses[i + 1..], depth - 1);
            self.leave();
        }
    }

    /// Takes the chosen pieces, of those that touch the union, from its total.
    fn subtract(&mut self, choose: impl Fn(&Piece) -> bool) {
        let digits = self.system.board.digits;
        let chosen = || self.pieces.iter().filter(|piece| (piece.inside > 0) & choose(piece));
        // Counting first keeps the many long equations from being written out.
        let (taken, outside) = chosen().fold((0, 0), |(taken, outside), piece| {
            (taken + piece.inside, outside + piece.sum.terms.len() - piece.inside)
        });
        let inside = self.union.len() * digits.count() - taken;
        let one_sided = inside.min(outside) == 0 && inside + outside < digits.count();
        if taken == 0 || (inside + outside > self.most && !one_sided) {
            return;
        }
        let houses = self.union.iter().flat_map(|house| house.iter().map(|&cell| (cell, 1)));
        let pieces = chosen().flat_map(|piece| piece.sum.terms.iter().map(|&(var, c)| (var, -c)));
        let total = self.union.len() as i64 * digits.iter().sum::<i64>()
            - chosen().map(|piece| piece.sum.range.start()).sum::<i64>();
        let mut coefficients = vec![0; self.system.variables.len()];
        houses.chain(pieces).for_each(|(var, coefficient)| coefficients[var] += coefficient);
        let sign = coefficients.iter().find(|&&c| c != 0).map_or(total.signum(), |c| c.signum());
        let terms = coefficients.into_iter().enumerate().filter(|term| term.1 != 0);
        let sum = Sum::new(terms.map(|(var, c)| (var, sign * c)), sign * total..=sign * total);
        let vars: Vec<Var> = sum.terms.iter().map(|term| term.0).collect();
        if sign != 0 && (vars.len() <= self.most || self.sight.all_see(&vars)) {
            self.found.insert(sum);
        }
    }
}

/// Drops each equation that is a stated one, or the sum of a shorter one and something else.
fn without_supersets(mut sums: Vec<Sum>, system: &System) -> Vec<Sum> {
    sums.sort_unstable_by(|a, b| {
        (a.terms.len(), &a.terms, a.total()).cmp(&(b.terms.len(), &b.terms, b.total()))
    });
    let contains = |long: &Sum, short: &Sum| {
        let has =
            |sign: i64| short.terms.iter().all(|&(var, c)| long.terms.contains(&(var, sign * c)));
        let is_same_or_shorter = short.terms.len() < long.terms.len() || short == long;
        !short.terms.is_empty() && is_same_or_shorter && (has(1) || has(-1))
    };
    let mut kept: Vec<Sum> = Vec::new();
    for sum in sums {
        if !kept.iter().any(|short| contains(&sum, short))
            && !equations(system).any(|(stated, _)| *stated == sum)
        {
            kept.push(sum);
        }
    }
    kept
}
