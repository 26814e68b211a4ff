//! The vocabulary in which rules state their constraints.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Constraint, Count, Diagram, Objective, Origin, Relation, Role, Sum, System, Var};
use crate::board::{Board, Cell, Digits};
use crate::limits;

/// The words of memory that a constraint takes, however small it is.
const OVERHEAD: usize = 8;

/// A [`System`] under construction.
pub struct Constraints {
    system: System,
    origin: Origin,
    size: usize,
    /// Diagrams by rule and arguments, since a puzzle often has the same clue on many lines.
    diagrams: FxHashMap<(&'static str, Vec<i64>), Option<Arc<Diagram>>>,
}

impl Constraints {
    /// Starts with the houses of the board.
    pub fn new(board: &Arc<Board>) -> Self {
        let variables = vec![board.digits; board.size()];
        let roles = board.cells().map(Role::Cell).collect();
        let system =
            System { board: board.clone(), variables, roles, constraints: vec![], objective: None };
        let mut this =
            Self { system, origin: Origin::Objective, size: 0, diagrams: FxHashMap::default() };
        for (house, cells) in board.houses() {
            this.origin = Origin::House(house);
            this.distinct(cells);
        }
        this
    }

    /// Says where the constraints that follow come from.
    pub fn begin(&mut self, origin: Origin) {
        self.origin = origin;
    }

    /// Whether the system has outgrown [`limits::CONSTRAINT_SIZE`], and so is incomplete.
    pub fn overflowed(&self) -> bool {
        self.size > limits::CONSTRAINT_SIZE
    }

    /// Gives up on a rule that is too large to state.
    pub fn overflow(&mut self) {
        self.size = limits::CONSTRAINT_SIZE + 1;
    }

    pub fn finish(self) -> System {
        self.system
    }

    pub fn board(&self) -> Arc<Board> {
        self.system.board.clone()
    }

    pub fn digits(&self) -> Digits {
        self.system.board.digits
    }

    pub fn var(&self, cell: Cell) -> Var {
        self.system.board.index(cell)
    }

    pub fn vars(&self, cells: &[Cell]) -> Vec<Var> {
        cells.iter().map(|&cell| self.var(cell)).collect()
    }

    /// A new variable of at most 64 values. The caller must tie its value to the cells'.
    pub fn helper(&mut self, low: i64, high: i64) -> Var {
        assert!((0..64).contains(&(high - low)), "a helper has from 1 to 64 values");
        self.system.variables.push(Digits { low, high });
        self.system.roles.push(Role::Helper(self.origin.clone()));
        self.system.variables.len() - 1
    }

    /// The variable that the next call of [`helper`](Self::helper) will give.
    pub fn next_helper(&self) -> Var {
        self.system.variables.len()
    }

    pub fn push(&mut self, constraint: Constraint) {
        self.size += OVERHEAD + constraint.size();
        if !self.overflowed() {
            self.system.constraints.push((self.origin.clone(), constraint));
        }
    }

    /// Sets the objective: the least `Σ coefficient · value`.
    pub fn minimize(&mut self, terms: impl IntoIterator<Item = (Var, i64)>) {
        self.system.objective = Some(Objective { terms: Sum::new(terms, 0..=0).terms });
    }

    /// The cell holds a digit of the set.
    pub fn within(&mut self, cell: Cell, set: u64) {
        self.push(Constraint::Within(self.var(cell), set));
    }

    /// The cells, none listed twice, differ.
    pub fn distinct(&mut self, cells: &[Cell]) {
        if cells.len() > 1 {
            self.push(Constraint::Distinct(self.vars(cells)));
        }
    }

    /// The cells, none listed twice, differ and together hold one of the sets.
    pub fn sets(&mut self, cells: &[Cell], sets: Vec<u64>) {
        self.push(Constraint::Sets(self.vars(cells), sets.into()));
    }

    /// The digits of each pair pass the test. A cell may be paired with itself.
    pub fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        related: impl Fn(i64, i64) -> bool,
    ) {
        let digits = self.digits();
        let relation: Arc<Relation> =
            digits.iter().map(|a| digits.such_that(|b| related(a, b))).collect();
        self.size += relation.len();
        for [a, b] in pairs {
            if a == b {
                self.within(a, digits.such_that(|digit| related(digit, digit)));
            } else {
                self.push(Constraint::Pair([self.var(a), self.var(b)], relation.clone()));
            }
        }
    }

    /// The cells of `plus` add up to `total` more than those of `minus`.
    pub fn difference(&mut self, plus: &[Cell], minus: &[Cell], total: i64) {
        let signed = plus.iter().map(|&c| (c, 1)).chain(minus.iter().map(|&c| (c, -1)));
        self.weighted_sum(signed, total);
    }

    /// `Σ coefficient · digit = total`.
    pub fn weighted_sum(&mut self, terms: impl IntoIterator<Item = (Cell, i64)>, total: i64) {
        let terms = terms.into_iter().map(|(cell, coefficient)| (self.var(cell), coefficient));
        self.push(Constraint::Sum(Sum::new(terms, total..=total)));
    }

    /// The number of the cells that hold a digit of the set lies in the range.
    pub fn count(&mut self, cells: &[Cell], set: u64, range: RangeInclusive<i64>) {
        let terms = cells.iter().map(|&cell| (self.var(cell), set, 1)).collect();
        self.push(Constraint::Count(Count { terms, range }));
    }

    /// The variables spell a path of the diagram. `None` stands for one that is too large.
    pub fn path(&mut self, vars: Vec<Var>, diagram: Option<impl Into<Arc<Diagram>>>) {
        match diagram {
            Some(diagram) => self.push(Constraint::Path(vars, diagram.into())),
            None => self.overflow(),
        }
    }

    /// Builds a diagram once for each rule and `key`, which must hold all that `build` depends on.
    pub fn shared(
        &mut self,
        rule: &'static str,
        key: &[i64],
        build: impl FnOnce() -> Option<Diagram>,
    ) -> Option<Arc<Diagram>> {
        self.diagrams.entry((rule, key.to_vec())).or_insert_with(|| build().map(Arc::new)).clone()
    }

    /// The digits of the cells whose flag, a helper of 0 or 1, is 1 add up to `total`.
    ///
    /// A second helper per cell holds `flag · (digit − low)`, which makes the sum linear.
    pub fn flagged_sum(&mut self, cells: &[Cell], flags: &[Var], total: i64) {
        let digits = self.digits();
        let offsets = Digits { low: 0, high: digits.high - digits.low };
        let product = self.shared("flagged_sum", &[], || {
            let step = |position, &held: &i64, value| match position {
                0 => Some(value),
                1 => Some(held * (value - digits.low)),
                _ => (value == held).then_some(0),
            };
            let ranges = [Digits { low: 0, high: 1 }, digits, offsets];
            Diagram::unroll_values(&ranges, 0, step, |_| true, usize::MAX)
        });
        let mut terms = Vec::new();
        for (&cell, &flag) in cells.iter().zip(flags) {
            let offset = self.helper(offsets.low, offsets.high);
            self.path(vec![flag, self.var(cell), offset], product.clone());
            terms.extend([(flag, digits.low), (offset, 1)]);
        }
        self.push(Constraint::Sum(Sum::new(terms, total..=total)));
    }
}
