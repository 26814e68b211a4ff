//! Nothing is called proved that is not, whatever a file, a solver or a budget does.

use std::collections::BTreeSet;

use serde_json::json;
use sudokuc::solve::{self, Answer, Claim, Query, Solver, Status};
use sudokuc::{Budget, Engine, Grid, Puzzle, Verdict};

use crate::support::{Run, Sandbox};

/// A 2x2 has two solutions: one with 1 in its first cell, and one with 2.
const LOW: &str = "0 x_1_1_1 1 0\n3 x_1_2_2 1 0\n5 x_2_1_2 1 0\n6 x_2_2_1 1 0\n";
const INFEASIBLE: &str = "Infeasible - objective value 0\n";

fn decode(puzzle: &str, file: &str, more: &[&str]) -> Run {
    let arguments = [&["decode", "p.sudoku", "-"], more].concat();
    Sandbox::new().with("p.sudoku", puzzle).pipe(file, &arguments)
}

#[test]
fn a_files_optimum_is_proved_only_if_the_engine_agrees() {
    let file = |value: i64| format!("Optimal - objective value {value}\n{LOW}");
    let answer = decode("grid 2\nminimize 3 * r1c1 + 7", &file(3), &["--json"]).exits(0).json();
    assert_eq!((&answer["proved_best"], &answer["proved_by"]), (&json!(true), &json!("engine")));
    assert_eq!((&answer["objective"], answer.get("notes")), (&json!(10), None));

    // It was optimal before a given was deleted.
    let stale = decode("grid 2\nmaximize r1c1", &file(-1), &[]).exits(0);
    assert!(stale.out.ends_with("reports it optimal, but there is a better solution\n"));
    assert_eq!(stale.err, "");

    // It was optimal before `minimize` became `maximize`.
    let run = decode("grid 2\nmaximize r1c1", &file(1), &["--json"]).exits(0);
    let answer = run.says("is not this puzzle's").json();
    assert_eq!((&answer["proved_best"], &answer["reported"]), (&json!(false), &json!("refuted")));
    assert!(answer["notes"][0].as_str().unwrap().contains("objective value, 1,"));
}

#[test]
fn a_files_infeasible_is_about_its_model() {
    let cases =
        [("grid 2", "several solutions"), ("grid 2\ngiven 1: r1c1", "exactly one solution")];
    for (puzzle, known) in cases {
        let run = decode(puzzle, INFEASIBLE, &["--json"]).exits(1).says("solver reports");
        assert!(!run.err.contains("prove") && !run.err.contains("has no solution"), "{}", run.err);
        let answer = run.says(known).json();
        assert_eq!((&answer["reported"], answer.get("proved_by")), (&json!("refuted"), None));
    }
    let answer = decode("grid 4\nantiking", INFEASIBLE, &["--json"]).exits(1).json();
    assert_eq!(answer, json!({ "status": "none", "proved_by": "engine" }));
}

/// The engine, with none of its faster ways: all that a solver for clauses would offer.
struct OnlyFinds(Engine);

impl Solver for OnlyFinds {
    fn puzzle(&self) -> &Puzzle {
        self.0.puzzle()
    }

    fn find(&mut self, query: &Query, budget: &Budget) -> Result<Grid, Claim> {
        self.0.find(query, budget)
    }
}

#[test]
fn finding_one_grid_is_enough_for_every_question() {
    let puzzle = Puzzle::parse("grid 4\nthermo r1c1..r1c4\nmaximize r2c1 * r3c2").unwrap();
    let (mut engine, mut plain) = (Engine::new(&puzzle), OnlyFinds(Engine::new(&puzzle)));
    let all = || Budget::UNLIMITED;
    assert_eq!(solve::count(&mut plain, None, all()).text(), "12");
    assert_eq!(solve::count(&mut plain, Some(11), all()).text(), "at least 11");
    assert_eq!(solve::check(&mut plain, all()).status(), Status::Multiple);
    assert_eq!(solve::candidates(&mut plain, all()), engine.candidates(all()));
    assert!(solve::solve(&mut plain, &[], all()).line().ends_with("objective 16, proved best"));
}

#[test]
fn the_best_of_what_is_left_is_not_called_best() {
    let puzzle = Puzzle::parse("grid 2\nmaximize r1c1").unwrap();
    let mut engine = Engine::new(&puzzle);
    let best = engine.solve(Budget::UNLIMITED).grid().unwrap().clone();
    let next = solve::solve(&mut engine, &[best], Budget::UNLIMITED);
    assert_eq!(next.line(), "1221 objective 1, best of the grids that are not excluded");
    let answer = json!(next);
    assert_eq!((&answer["proved_best"], &answer["excluded"]), (&json!(false), &json!(1)));
}

#[test]
fn a_conflict_that_deduction_finds_is_made_minimal_by_search() {
    // Deduction needs the given to see it, but no 4x4 keeps kings apart.
    let source = "grid 4\ngiven 1: r2c2\nantiking";
    let puzzle = Puzzle::parse(source).unwrap();
    let conflict = puzzle.contradiction_within(Budget::UNLIMITED).unwrap();
    assert_eq!((conflict.clues, conflict.minimal.is_proved()), (vec![1], true));
    for command in ["solve", "compile", "candidates", "check"] {
        Sandbox::new().pipe(source, &[command, "-"]).exits(1).says("no grid satisfies this clue");
    }
}

#[test]
fn a_conflict_is_minimal_only_if_each_test_finished() {
    let puzzle = Puzzle::parse("grid 9\ngiven 1: r1c1 r1c2\nodd r5c5").unwrap();
    let conflict = puzzle.conflict(Budget::work(1)).unwrap();
    assert_eq!(conflict.minimal, Claim::OutOfBudget);
    assert!(conflict.to_error(&puzzle).help.unwrap().contains("may not be needed"));
    assert_eq!(Puzzle::parse("grid 4\nodd r1c1").unwrap().conflict(Budget::UNLIMITED), None);
}

#[test]
fn partial_candidates_lie_on_both_sides_of_the_truth() {
    let puzzle =
        Puzzle::parse("grid 6\nthermo r1c1..r1c4\ncage 9: r2c2 r3c2\ngiven 3: r6c6").unwrap();
    let truth = Engine::new(&puzzle).candidates(Budget::UNLIMITED).digits.concat();
    let mut found_some = false;
    for guesses in 0..40 {
        let part = Engine::new(&puzzle).candidates(Budget::work(guesses));
        let Some(undecided) = &part.undecided else { continue };
        assert_eq!((part.status(), &part.claim), (Status::Unknown, &Claim::OutOfBudget));
        assert!(part.text().starts_with("partial: ") && json!(part)["complete"] == false);
        for (truth, found, open) in
            itertools::izip!(&truth, part.digits.concat(), undecided.concat())
        {
            let most = BTreeSet::from_iter(found.iter().chain(&open));
            assert!(
                found.iter().all(|d| truth.contains(d)) && truth.iter().all(|d| most.contains(d))
            );
            found_some |= !found.is_empty();
        }
    }
    assert!(found_some);
}

#[test]
fn notes_on_the_puzzle_are_in_its_json() {
    let link = json!({
        "size": 4,
        "grid": [[{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]],
        "newfangled": [{ "cells": ["R1C1", "R1C2"] }],
    });
    for command in ["count", "candidates"] {
        let run =
            Sandbox::new().pipe(&link.to_string(), &[command, "-", "--json", "--ignore-unknown"]);
        assert!(run.json()["notes"].to_string().contains("newfangled"), "{}", run.out);
    }
}

#[test]
fn an_engine_is_an_owned_handle() {
    let engine = Engine::new(&Puzzle::parse("grid 4").unwrap());
    let count = |engine: &Engine| engine.clone().count(None, Budget::UNLIMITED).count;
    assert_eq!(std::thread::scope(|scope| scope.spawn(|| count(&engine)).join().unwrap()), 288);
}

#[test]
fn each_cage_of_a_map_and_turn_of_a_loop_is_told_apart() {
    let map = "grid 4\nkiller {\n. . . .\n. . . .\n. . . .\np p q q\np=7 q=7\n}";
    let answer = Sandbox::new().pipe(map, &["check", "-", "--json"]).exits(1).json();
    assert_eq!(answer["names"], json!(["cage_line7_r4c1", "cage_line7_r4c3"]));
    assert_eq!(answer["clues"][1], json!({ "clue": "cage 7: r4c3 r4c4", "line": 7 }));
    assert_eq!(answer["conflict"], json!([7]));
    let looped = "grid 4\nfor c in (r2c1, r4c2, r2c3): cage 7: c right(c)";
    let run = Sandbox::new().pipe(looped, &["check", "-"]).exits(1).says("cage 7: r2c3 r2c4");
    assert!(!run.err.contains("cage 7: r4c2"), "{}", run.err);
}

#[test]
fn a_clue_can_go_only_if_the_text_without_it_has_the_same_solution() {
    let dots = "white r1c1 r1c2\nwhite r2c1 r2c2\nwhite r1c1 r2c1\nwhite r1c2 r2c2";
    let sources = [
        format!("grid 2\ngiven 1: r1c1\nnegative white\n{dots}"),
        "grid 1x2\nbox none\ndigits 1..4\ngiven 4: r1c1\neven r1c2\nnegative white\nblack r1c1 r1c2".into(),
        "grid 1x2\nbox none\ndigits 2..4\ngiven 2: r1c1\nnegative black\nwhite r1c1 r1c2".into(),
    ];
    for source in sources {
        let verdict =
            |text: &str| Engine::new(&Puzzle::parse(text).unwrap()).check(Budget::UNLIMITED);
        let Verdict::Unique(solution) = verdict(&source) else { panic!("{source}") };
        let puzzle = Puzzle::parse(&source).unwrap();
        let found = puzzle.redundant(&solution, Budget::UNLIMITED).clues;
        for (index, clue) in puzzle.clues().iter().enumerate() {
            let rest = source.replace(&clue.clause.to_string(), "");
            let is_same = verdict(&rest) == Verdict::Unique(solution.clone());
            assert_eq!(found.contains(&index), is_same, "{} in\n{source}", clue.clause);
        }
    }
}
