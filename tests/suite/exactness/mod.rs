//! On small boards, three sets of grids are equal: those that the rules' own checks accept, those
//! that the engine finds, and those that each model admits under a real solver.
//!
//! Instances come from each rule's `usage`, so a rule is tested by being registered.

mod boards;
mod boolean;
mod clauses;
mod examples;
mod instances;
mod judge;
mod questions;
mod statements;

use std::ops::ControlFlow;

use instances::Instance;
use itertools::Itertools;
use judge::{Claims, every_model};
use sudokuc::{Budget, Engine};

/// A model's exactness is proved by excluding all its solutions, which is quick when they are few.
const FEW: usize = 12;

fn assert_engine_is_exact(instances: Vec<Instance>) {
    for Instance { puzzle, solutions, .. } in instances {
        let mut found = Vec::new();
        let finished = Engine::new(&puzzle).solutions(Budget::UNLIMITED, |grid| {
            found.push(grid.digits().to_vec());
            ControlFlow::Continue(())
        });
        found.sort();
        let expected = solutions.iter().map(|grid| grid.digits()).collect_vec();
        let (source, count) = (puzzle.source(), expected.len());
        assert!(
            finished.is_proved() && found == expected,
            "{} grids, not {count}:\n{source}",
            found.len()
        );
        let tally = Engine::new(&puzzle).count(None, Budget::UNLIMITED);
        assert_eq!((tally.count, tally.claim.is_proved()), (count as u64, true), "\n{source}");
    }
}

fn assert_models_are_exact(instances: Vec<Instance>) {
    let mut claims = Claims::new();
    for instance in instances {
        claims.exactly(&instance.narrowed(FEW));
        // Givens change what presolve and the encoders do, so the model without them is tried too.
        let (admits, refuses) = instance.sample(4);
        every_model()
            .for_each(|options| claims.decides(&instance.puzzle, &options, &admits, &refuses));
    }
    claims.assert_all();
}

#[test]
fn the_engine_is_exact_on_every_rule() {
    assert_engine_is_exact(instances::of_every_rule(100));
}

#[test]
fn the_engine_is_exact_on_extreme_boards() {
    assert_engine_is_exact(instances::on_extreme_boards(6));
}

#[test]
fn the_engine_is_exact_on_rules_together() {
    assert_engine_is_exact(instances::mixed(1000));
}

#[test]
fn the_engine_is_exact_on_killers() {
    assert_engine_is_exact(instances::killers(1000));
}

#[test]
fn the_engine_is_exact_on_rules_of_ones_own() {
    assert_engine_is_exact(instances::custom(1000));
}

#[test]
fn the_engine_finds_every_optimum() {
    for instance in instances::objectives(500) {
        let source = instance.puzzle.source();
        let best =
            sudokuc::solve::solve(&mut Engine::new(&instance.puzzle), &[], Budget::UNLIMITED);
        let value = best.grid().and_then(|grid| instance.puzzle.objective(grid));
        assert_eq!((value, best.claim().is_proved()), (Some(instance.best()), true), "\n{source}");
    }
}

#[test]
#[ignore = "needs highspy"]
fn models_are_exact_on_every_rule() {
    assert_models_are_exact(instances::of_every_rule(14));
}

#[test]
#[ignore = "needs highspy"]
fn models_are_exact_on_extreme_boards() {
    assert_models_are_exact(instances::on_extreme_boards(1));
}

#[test]
#[ignore = "needs highspy"]
fn models_are_exact_on_rules_together() {
    assert_models_are_exact(instances::mixed(120));
}

#[test]
#[ignore = "needs highspy"]
fn models_are_exact_on_killers() {
    assert_models_are_exact(instances::killers(120));
}

#[test]
#[ignore = "needs highspy"]
fn models_are_exact_on_rules_of_ones_own() {
    assert_models_are_exact(instances::custom(120));
}

#[test]
#[ignore = "needs highspy"]
fn models_have_every_optimum() {
    let mut claims = Claims::new();
    instances::objectives(100)
        .iter()
        .for_each(|instance| claims.optimum(&instance.narrowed(3 * FEW)));
    claims.assert_all();
}
