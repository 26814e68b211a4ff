//! Every dot that a solution has, and the rule that says so.

use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

use super::draft::{Draft, Random};
use crate::board::ORTHOGONAL;
use crate::rules::{BLACK, NEGATIVE, WHITE};

/// Adds a dot between all neighbours that can have one and have none in the template.
pub fn add_dots(Draft { template, spec, solution, .. }: &mut Draft, random: &mut Random) {
    let dots = template.clues().iter().filter(|clue| clue.is(&WHITE) || clue.is(&BLACK));
    let marked: FxHashSet<_> = dots.map(|clue| clue.clause.cells()).collect();
    spec.add_groups(NEGATIVE.keyword, format!("{} {}", WHITE.keyword, BLACK.keyword), vec![]);
    for [a, b] in template.board().pairs(ORTHOGONAL) {
        if marked.contains(&[a, b][..]) || marked.contains(&[b, a][..]) {
            continue;
        }
        let (low, high) = (solution[a].min(solution[b]), solution[a].max(solution[b]));
        // 1 and 2 take either dot. Always choosing one would tell a solver more than the rules do.
        let fitting: &[&str] = match (high == low + 1, high == 2 * low) {
            (true, true) => &[WHITE.keyword, BLACK.keyword],
            (true, false) => &[WHITE.keyword],
            (false, true) => &[BLACK.keyword],
            (false, false) => &[],
        };
        if let Some(keyword) = fitting.choose(random) {
            spec.add(keyword, &[], &[a, b]);
        }
    }
}
