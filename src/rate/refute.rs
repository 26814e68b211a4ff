//! Short proofs that a candidate is wrong.
//!
//! The candidate is supposed, and rounds of deductions follow. Each removal remembers the step that
//! made it, so a contradiction's proof is just the steps that it rests on. Where two steps of a round
//! make the same removal, the one with the shorter proof counts.

use std::mem;
use std::ops::Range;

use super::rounds::{Deduction, Reach, Reason, Rounds};
use crate::bits;
use crate::constraint::{System, Var};
use crate::engine::Strength;

/// The weights of steps. A cell's last digit is easier to see than a digit's last place, or than
/// what a rule allows.
const LIGHT: u32 = 2;
pub const HEAVY: u32 = 3;

/// The extra weight of a proof that mixes kinds of step. One that is all about cells, one digit or
/// rules is easier to spot: it is a pattern that solvers know by name, such as a wing or a fish.
const MIXED: u32 = 1;

/// The size of a proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length {
    /// The total of its steps' weights, and of [`MIXED`].
    pub weight: u32,
    pub steps: u32,
}

struct Step {
    reason: Reason,
    /// Where `proofs` lists this step and all that it rests on.
    proof: Range<usize>,
    /// The latest step whose proof includes this one, so that no proof lists it twice.
    used_by: usize,
}

pub struct Refuter {
    pub rounds: Rounds,
    /// The first is the supposition, which no proof lists.
    steps: Vec<Step>,
    proofs: Vec<usize>,
    /// For each variable and value that is gone, the step that removed it.
    removed_by: Vec<[u32; 64]>,
    /// A round's deductions; and those that are short enough, each with its step.
    found: Vec<Deduction>,
    taken: Vec<(Length, usize, Deduction)>,
}

impl Refuter {
    pub fn new(system: &System) -> Self {
        Self {
            rounds: Rounds::new(system, Strength::Full),
            steps: vec![],
            proofs: vec![],
            removed_by: vec![[0; 64]; system.variables.len()],
            found: vec![],
            taken: vec![],
        }
    }

    /// The length of a proof, of at most this weight, that a cell does not hold a digit.
    /// Nothing must be left to deduce in `domains`.
    pub fn refute(&mut self, domains: &[u64], cell: Var, digit: u64, most: u32) -> Option<Length> {
        self.rounds.restart(domains);
        self.proofs.clear();
        self.steps.clear();
        self.steps.push(Step { reason: Reason::Cell(cell), proof: 0..0, used_by: 0 });
        self.apply(0, Deduction { reason: Reason::Cell(cell), var: cell, set: digit });
        let (mut found, mut taken) = (mem::take(&mut self.found), mem::take(&mut self.taken));
        let shortest = loop {
            self.rounds.deduce(Reach::Rules, &mut found);
            taken.clear();
            for deductions in found.chunk_by(|a, b| a.reason == b.reason) {
                let (step, length) = self.add_step(deductions[0].reason, domains);
                // Any step but the last must leave room for another.
                let room = if deductions[0].set == 0 { 0 } else { LIGHT };
                if length.weight + room <= most {
                    taken.extend(deductions.iter().map(|&deduction| (length, step, deduction)));
                }
            }
            let contradictions = taken.iter().filter(|(.., deduction)| deduction.set == 0);
            let shortest = contradictions.map(|&(length, ..)| length).min();
            if shortest.is_some() || taken.is_empty() {
                break shortest;
            }
            taken.sort_by_key(|&(length, ..)| length);
            taken.iter().for_each(|&(_, step, deduction)| self.apply(step, deduction));
        };
        (self.found, self.taken) = (found, taken);
        shortest
    }

    /// Records a step. Its proof is itself, and the proofs of the removals that its reason needs: those
    /// among its premises that were not yet made in `before`.
    fn add_step(&mut self, reason: Reason, before: &[u64]) -> (usize, Length) {
        let (step, start, mut total) = (self.steps.len(), self.proofs.len(), weight(reason));
        let (vars, values) = self.rounds.premises(&reason);
        for &var in vars {
            for value in bits::ones(before[var] & !self.rounds.domains[var] & values) {
                let cause = &self.steps[self.removed_by[var][value] as usize];
                if cause.used_by == step {
                    continue;
                }
                for at in cause.proof.clone() {
                    let index = self.proofs[at];
                    if mem::replace(&mut self.steps[index].used_by, step) != step {
                        total += weight(self.steps[index].reason);
                        self.proofs.push(index);
                    }
                }
            }
        }
        if !self.proofs[start..].iter().all(|&it| are_alike(self.steps[it].reason, reason)) {
            total += MIXED;
        }
        self.proofs.push(step);
        let proof = start..self.proofs.len();
        self.rounds.work += 8 * (vars.len() + proof.len()) as u64;
        let length = Length { weight: total, steps: proof.len() as u32 };
        self.steps.push(Step { reason, proof, used_by: step });
        (step, length)
    }

    fn apply(&mut self, step: usize, deduction: Deduction) {
        self.rounds.apply(deduction, |var, lost| {
            bits::ones(lost).for_each(|value| self.removed_by[var][value] = step as u32);
        });
    }
}

fn weight(reason: Reason) -> u32 {
    if matches!(reason, Reason::Cell(_)) { LIGHT } else { HEAVY }
}

fn are_alike(a: Reason, b: Reason) -> bool {
    match (a, b) {
        (Reason::House(_, a), Reason::House(_, b)) => a == b,
        _ => mem::discriminant(&a) == mem::discriminant(&b),
    }
}
