//! Candidates, conflicts and redundant clues, against brute force.

use itertools::Itertools;
use sudokuc::{Budget, Engine};

use super::instances;

fn without(clues: &[usize], clue: usize) -> Vec<usize> {
    clues.iter().copied().filter(|&other| other != clue).collect()
}

#[test]
fn candidates_are_the_digits_of_all_solutions() {
    for instance in instances::mixed(150) {
        let digits = |cell| instance.solutions.iter().map(|grid| grid[cell]).sorted().dedup();
        let expected =
            instance.puzzle.board().cells().map(|c| digits(c).collect_vec()).collect_vec();
        let found = Engine::new(&instance.puzzle).candidates(Budget::UNLIMITED);
        assert!(found.claim.is_proved());
        assert_eq!(found.digits.concat(), expected, "\n{}", instance.puzzle.source());
    }
}

#[test]
fn a_conflict_has_no_solution_and_needs_each_of_its_clues() {
    let mut judged = 0;
    for instance in instances::clashing(150) {
        let conflict = instance.puzzle.conflict(Budget::UNLIMITED).unwrap();
        let source = instance.puzzle.source();
        assert!(conflict.minimal.is_proved(), "\n{source}");
        let Some(count) = instance.count_with(&conflict.clues) else { continue };
        assert_eq!(count, 0, "{conflict:?}\n{source}");
        for &clue in &conflict.clues {
            let count = instance.count_with(&without(&conflict.clues, clue));
            assert_ne!(count, Some(0), "clue {clue} is innocent in\n{source}");
        }
        judged += 1;
    }
    assert!(judged >= 100, "{judged}");
}

#[test]
fn a_clue_is_redundant_when_the_others_leave_one_solution() {
    let mut judged = [0, 0];
    for instance in instances::mixed(150).iter().map(|instance| instance.narrowed(1)) {
        let [solution] = &instance.solutions[..] else { continue };
        let found = instance.puzzle.redundant(solution, Budget::UNLIMITED).clues;
        let all = (0..instance.puzzle.clues().len()).collect_vec();
        for &clue in &all {
            let Some(count) = instance.count_with(&without(&all, clue)) else { continue };
            let source = instance.puzzle.source();
            assert_eq!(found.contains(&clue), count == 1, "clue {clue} of\n{source}");
            judged[usize::from(count == 1)] += 1;
        }
    }
    assert!(judged.iter().all(|&count| count >= 100), "{judged:?}");
}
