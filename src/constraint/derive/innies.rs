//! Innies and outies: what is left of some full houses when the known sums are taken away.
//!
//! A full house adds up to the total of all digits, so a union of k disjoint ones has k times that
//! total. Subtracting the cages that lie in it leaves its *innies*; subtracting those that stick out
//! as well leaves the *outies*, with the opposite sign.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::houses::{FullHouse, equations, full_houses};
use super::sight::Sight;
use crate::constraint::{Constraint, Origin, Sum, System, Var};

/// The most unions of boxes to try. All 511 of a 9x9 fit.
const MOST_UNIONS: usize = 3000;

/// The least deviation that makes an equation extreme, and how many of those to keep.
const EXTREME: f32 = 0.4;
const MOST_EXTREME: usize = 6;

/// Derived equations.
#[derive(Default)]
pub struct Innies {
    /// Those that are short, or whose cells all see one another. They come shortest first, and none
    /// contains a shorter one.
    pub short: Vec<(Origin, Sum)>,
    /// A few longer ones, whose totals are so far from the average that their bounds bite.
    pub extreme: Vec<(Origin, Sum)>,
}

/// An equation is short if it has at most `most` terms.
pub fn innies_and_outies(system: &System, sight: &Sight, most: usize) -> Innies {
    if equations(system).next().is_none() {
        return Innies::default();
    }
    let mut finder = Finder::new(system, sight, most);
    let families = full_houses(system);
    let (lines, blocks) = families.split_at(2);
    for lines in lines {
        (0..lines.len()).for_each(|start| finder.runs(&lines[start..]));
    }
    for blocks in blocks {
        finder.unions(blocks, deepest(blocks.len()));
    }
    let Finder { found, extreme, sources, .. } = finder;
    let cite = |(sum, range): Found| (Origin::derived(sources[range].iter().copied()), sum);
    Innies {
        short: without_supersets(found.into_iter().collect(), system)
            .into_iter()
            .map(cite)
            .collect(),
        extreme: extreme.into_iter().map(|(_, found)| cite(found)).collect(),
    }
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
struct Piece<'a> {
    origin: &'a Origin,
    sum: Sum,
    /// The number of those cells.
    size: usize,
    /// The number of them in the current union.
    inside: usize,
    /// Twice the amount by which its total exceeds what average values would make.
    excess: i64,
}

/// What some pieces have inside and outside the union.
#[derive(Clone, Copy, Default, PartialEq)]
struct Tally {
    inside: usize,
    outside: usize,
    excess: i64,
}

/// An equation, and which of the finder's sources it comes from.
type Found = (Sum, Range<usize>);

struct Finder<'a> {
    system: &'a System,
    sight: &'a Sight,
    most: usize,
    pieces: Vec<Piece<'a>>,
    piece_of_cell: Vec<Option<usize>>,
    /// The houses of the current union.
    union: Vec<FullHouse<'a>>,
    found: FxHashMap<Sum, Range<usize>>,
    /// With their deviation per term, the greatest first.
    extreme: Vec<(f32, Found)>,
    /// The origins of the houses and pieces of one equation after another.
    sources: Vec<&'a Origin>,
    /// A zero for each variable, to add up in.
    coefficients: Vec<i64>,
}

impl<'a> Finder<'a> {
    fn new(system: &'a System, sight: &'a Sight, most: usize) -> Self {
        let mut sums: Vec<_> =
            equations(system).map(|(origin, sum)| (origin, sum.clone())).collect();
        sums.sort_by_cached_key(|(_, sum)| !sight.all_see(&sum.variables()));
        for (origin, constraint) in &system.constraints {
            if let Constraint::Within(var, set) = *constraint
                && set.is_power_of_two()
            {
                let value = system.variables[var].low + i64::from(set.ilog2());
                sums.push((origin, Sum::new([(var, 1)], value..=value)));
            }
        }
        let (mut pieces, mut piece_of_cell) = (Vec::new(), vec![None; system.board.size()]);
        for (origin, sum) in sums {
            let cells = || sum.terms.iter().filter(|&&(var, c)| c == 1 && system.is_cell(var));
            if cells().all(|&(cell, _)| piece_of_cell[cell].is_none()) {
                cells().for_each(|&(cell, _)| piece_of_cell[cell] = Some(pieces.len()));
                let average = |&(var, c): &(Var, i64)| {
                    c * (system.variables[var].low + system.variables[var].high)
                };
                let excess = 2 * sum.range.start() - sum.terms.iter().map(average).sum::<i64>();
                pieces.push(Piece { origin, size: cells().count(), inside: 0, excess, sum });
            }
        }
        Self {
            system,
            sight,
            most,
            pieces,
            piece_of_cell,
            union: vec![],
            found: FxHashMap::default(),
            extreme: vec![],
            sources: vec![],
            coefficients: vec![0; system.variables.len()],
        }
    }

    fn enter(&mut self, house: FullHouse<'a>) {
        house
            .cells
            .iter()
            .filter_map(|&cell| self.piece_of_cell[cell])
            .for_each(|p| self.pieces[p].inside += 1);
        self.union.push(house);
        // Taking away the pieces that are wholly inside, those mostly inside, and all that touch.
        let rules: [fn(&Piece) -> bool; 3] =
            [|p| p.inside == p.size, |p| 2 * p.inside > p.sum.terms.len(), |_| true];
        let mut tallies = [Tally::default(); 3];
        for piece in self.pieces.iter().filter(|piece| piece.inside > 0) {
            for (tally, rule) in tallies.iter_mut().zip(rules) {
                let chosen = usize::from(rule(piece));
                tally.inside += chosen * piece.inside;
                tally.outside += chosen * (piece.sum.terms.len() - piece.inside);
                tally.excess += chosen as i64 * piece.excess;
            }
        }
        for k in
            (0..3).filter(|&k| tallies[k].inside > 0 && (k == 0 || tallies[k] != tallies[k - 1]))
        {
            self.consider(tallies[k], rules[k]);
        }
    }

    fn leave(&mut self) {
        let house = self.union.pop().map_or(&[][..], |house| house.cells);
        house
            .iter()
            .filter_map(|&cell| self.piece_of_cell[cell])
            .for_each(|p| self.pieces[p].inside -= 1);
    }

    /// Tries the first house, the first two, and so on.
    fn runs(&mut self, houses: &[FullHouse<'a>]) {
        houses.iter().for_each(|&house| self.enter(house));
        houses.iter().for_each(|_| self.leave());
    }

    /// Tries every union of up to `depth` houses.
    fn unions(&mut self, houses: &[FullHouse<'a>], depth: usize) {
        for (i, &house) in houses.iter().enumerate().filter(|_| depth > 0) {
            self.enter(house);
            self.unions(&houses[i + 1..], depth - 1);
            self.leave();
        }
    }

    /// Keeps an equation if it is of use. Counting first keeps the many others from being written out.
    fn consider(&mut self, taken: Tally, choose: fn(&Piece) -> bool) {
        let size = self.system.board.digits.count();
        let inside = self.union.len() * size - taken.inside;
        let length = inside + taken.outside;
        if length <= self.most || (inside.min(taken.outside) == 0 && length < size) {
            let (sum, sources) = self.subtract(choose, length);
            let vars = sum.variables();
            let is_trivial = vars.is_empty() && sum.total() == Some(0);
            if !is_trivial && (vars.len() <= self.most || self.sight.all_see(&vars)) {
                self.found.entry(sum).or_insert(sources);
                return;
            }
        }
        // 0 if the digits can all be average, and 1 if each must be the lowest or the highest.
        let deviation = taken.excess.abs() as f32 / (length.max(1) * size) as f32;
        let place = self.extreme.partition_point(|known| known.0 > deviation);
        let is_new = self.extreme.get(place).is_none_or(|known| known.0 < deviation);
        if deviation >= EXTREME && place < MOST_EXTREME && is_new && length <= 4 * size {
            let found = self.subtract(choose, length);
            self.extreme.insert(place, (deviation, found));
            self.extreme.truncate(MOST_EXTREME);
        }
    }

    /// The union's total, less the chosen pieces of those that touch it. Its first coefficient is positive.
    fn subtract(&mut self, choose: fn(&Piece) -> bool, length: usize) -> Found {
        let mut total = self.union.len() as i64 * self.system.board.digits.iter().sum::<i64>();
        let (coefficients, first_source) = (&mut self.coefficients, self.sources.len());
        for house in &self.union {
            house.cells.iter().for_each(|&cell| coefficients[cell] = 1);
            self.sources.push(house.origin);
        }
        for piece in self.pieces.iter().filter(|piece| piece.inside > 0 && choose(piece)) {
            piece.sum.terms.iter().for_each(|&(var, coefficient)| coefficients[var] -= coefficient);
            total -= piece.sum.range.start();
            self.sources.push(piece.origin);
        }
        let (mut terms, mut sign) = (Vec::with_capacity(length), 0);
        for (var, coefficient) in coefficients.iter_mut().enumerate().filter(|term| *term.1 != 0) {
            sign = if sign == 0 { coefficient.signum() } else { sign };
            terms.push((var, sign * std::mem::take(coefficient)));
        }
        let total = if sign < 0 { -total } else { total };
        (Sum { terms, range: total..=total }, first_source..self.sources.len())
    }
}

/// Drops each equation that is a stated one, or the sum of a shorter one and something else.
fn without_supersets(mut sums: Vec<Found>, system: &System) -> Vec<Found> {
    sums.sort_unstable_by(|(a, _), (b, _)| {
        (a.terms.len(), &a.terms, a.total()).cmp(&(b.terms.len(), &b.terms, b.total()))
    });
    let contains = |long: &Sum, short: &Sum| {
        let has =
            |sign: i64| short.terms.iter().all(|&(var, c)| long.terms.contains(&(var, sign * c)));
        let is_same_or_shorter = short.terms.len() < long.terms.len() || short == long;
        !short.terms.is_empty() && is_same_or_shorter && (has(1) || has(-1))
    };
    let mut kept: Vec<Found> = Vec::new();
    for (sum, sources) in sums {
        if !kept.iter().any(|(short, _)| contains(&sum, short))
            && !equations(system).any(|(_, stated)| *stated == sum)
        {
            kept.push((sum, sources));
        }
    }
    kept
}
