//! Rules that have a plain meaning and no keyword. Each becomes a built-in rule where one says the
//! same, and otherwise a rule of the puzzle's own.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Draft;
use crate::board::{Cell, Digits};
use crate::diagnostic::{Error, shorten};
use crate::rules::{self, Descriptor};

/// Pairs of orthogonal neighbours, each in reading order.
pub type Edges = FxHashSet<[Cell; 2]>;

/// What a mark between two cells is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Difference,
    Ratio,
    Sum,
}

/// The edges that carry one of these marks so far.
pub fn marked(draft: &Draft, marks: [&Descriptor; 2]) -> Edges {
    let edge = |cells: &[Cell]| match *cells {
        [a, b] if a.borders(b) => Some([a.min(b), a.max(b)]),
        _ => None,
    };
    marks.iter().flat_map(|mark| draft.spec.cells_of(mark)).filter_map(edge).collect()
}

/// No two orthogonal neighbours have one of the values, except across the spared edges.
pub fn forbid(draft: &mut Draft, relation: Relation, values: &[i64], spared: &Edges) {
    let reached = 0..=2 * draft.board().digits.high;
    let values = values
        .iter()
        .copied()
        .filter(|value| reached.contains(value))
        .sorted()
        .dedup()
        .collect_vec();
    let (dots, letters) = ([&rules::WHITE, &rules::BLACK], [&rules::X, &rules::V]);
    let (words, family) = match (relation, &values[..]) {
        (_, []) => return,
        (Relation::Difference, [1]) if spared.is_empty() => {
            return draft.state(&rules::NONCONSECUTIVE, "");
        }
        (Relation::Difference, [1]) => ("white", dots),
        (Relation::Ratio, [2]) => ("black", dots),
        (Relation::Sum, [5]) => ("v", letters),
        (Relation::Sum, [10]) => ("x", letters),
        (Relation::Sum, [5, 10]) => ("x v", letters),
        _ => return forbid_by_rule(draft, relation, &values, spared),
    };
    if marked(draft, family) == *spared {
        draft.state(&rules::NEGATIVE, words);
    } else {
        forbid_by_rule(draft, relation, &values, spared);
    }
}

/// The rule holds along each stretch of a row or column between spared edges.
fn forbid_by_rule(draft: &mut Draft, relation: Relation, values: &[i64], spared: &Edges) {
    let (name, test): (_, fn(&i64) -> String) = match relation {
        Relation::Difference => ("difference", |k| format!("abs(a - b) != {k}")),
        Relation::Ratio => ("ratio", |k| format!("a != {k} * b and b != {k} * a")),
        Relation::Sum => ("sum", |k| format!("a + b != {k}")),
    };
    let name = format!("no_{name}_{}", values.iter().join("_"));
    let test = values.iter().map(test).join(" and ");
    let board = draft.board();
    let lines =
        (0..board.rows).map(|r| board.row(r)).chain((0..board.columns).map(|c| board.column(c)));
    let stretches = lines.flat_map(|line| line.chunk_by(|&a, &b| !spared.contains(&[a, b])));
    let stretches = stretches.filter(|cells| cells.len() > 1).map(Vec::from).collect();
    apply(draft, &name, &format!("for a, b in steps(cells): require {test}"), stretches);
}

/// Defines a rule on `cells`, and applies it to each group.
fn apply(draft: &mut Draft, name: &str, body: &str, groups: Vec<Vec<Cell>>) {
    if groups.iter().any(|cells| !cells.is_empty()) {
        let name = draft.spec.define(name, body);
        draft.spec.add_groups(&name, String::new(), groups);
    }
}

/// A killer cage, in which 0 is no sum. A cell that is listed twice counts twice in the sum.
pub fn cage(draft: &mut Draft, sum: Option<i64>, cells: &[Cell]) {
    let (sum, once) = (sum.filter(|&sum| sum != 0), cells.iter().copied().unique().collect_vec());
    match sum {
        Some(sum) if once.len() < cells.len() => {
            draft.add(&rules::CAGE, &[], &once);
            draft.add(&rules::SUM, &[sum], cells);
        }
        _ => draft.add(&rules::CAGE, sum.as_slice(), &once),
    }
}

/// Cells at the same position in their regions differ. The regions are sorted, and of one size.
pub fn disjoint(draft: &mut Draft, regions: &[Vec<Cell>]) {
    if regions == draft.board().blocks() {
        return draft.state(&rules::DISJOINT, "");
    }
    for position in 0..regions.first().map_or(0, Vec::len) {
        draft.add(
            &rules::DISTINCT,
            &[],
            &regions.iter().map(|region| region[position]).collect_vec(),
        );
    }
}

/// The parts have one sum. That is a region sum line if the board's blocks cut `cells` into them.
pub fn region_sum(draft: &mut Draft, cells: &[Cell], parts: Vec<Vec<Cell>>) {
    let (board, blocks) = (draft.board(), draft.board().block_of_each_cell());
    let stretches = cells.chunk_by(|&a, &b| blocks[board.index(a)] == blocks[board.index(b)]);
    if !board.blocks().is_empty() && stretches.sorted().eq(parts.iter().sorted()) {
        draft.add(&rules::REGION_SUM, &[], cells);
    } else {
        draft.add_compared(&rules::EQUAL_SUM, parts);
    }
}

/// The digits step by one difference along the line.
pub fn sequence(draft: &mut Draft, cells: &[Cell]) {
    if cells.len() > 2 {
        let body = "for a, b, c in windows(cells, 3): require b - a = c - b";
        apply(draft, "sequence", body, vec![cells.to_vec()]);
    }
}

pub fn exactly(draft: &mut Draft, times: i64, digit: i64, cells: &[Cell]) {
    let body = format!("require count(c = {digit} for c in cells) = {times}");
    apply(draft, &format!("exactly_{times}_of_{digit}"), &body, vec![cells.to_vec()]);
}

/// The clue `1523` says that the cells hold exactly one 5 and two 3s.
pub fn look_and_say(draft: &mut Draft, clue: &str, cells: &[Cell]) -> Result<(), Error> {
    let digits: Option<Vec<u32>> = clue.trim().chars().map(|c| c.to_digit(10)).collect();
    let Some(digits) = digits.filter(|digits| digits.len() % 2 == 0) else {
        return Err(Error::new(format!("`{}` is not a look-and-say clue", shorten(clue))));
    };
    for (times, digit) in digits.into_iter().tuples().unique() {
        exactly(draft, times.into(), digit.into(), cells);
    }
    Ok(())
}

pub fn weighted_sum(draft: &mut Draft, total: i64, weights: &[i64], cells: &[Cell]) {
    let terms = weights.iter().zip(cells).map(|(weight, cell)| format!("{weight} * {cell}"));
    let equation = format!("{} = {total}", terms.format(" + ")).replace("+ -", "- ");
    draft.spec.add_groups("require", equation, vec![]);
}

/// The digits by their remainder, with the classes in the order of their first digits.
pub fn remainders(digits: Digits, modulus: usize) -> Vec<Vec<i64>> {
    (0..modulus.min(digits.count()))
        .map(|k| digits.iter().skip(k).step_by(modulus).collect())
        .collect()
}

fn are_thirds(digits: Digits, classes: &[Vec<i64>]) -> bool {
    let third = |k| digits.iter().filter(|&digit| digits.third(digit) == k).collect_vec();
    classes.iter().cloned().sorted().eq((0..3).map(third))
}

fn spell(class: &[i64]) -> String {
    format!("({})", class.iter().format(", "))
}

/// Every 2x2 square holds a digit of each class, or with more than four classes, four of them.
/// No digit is in two classes.
pub fn global_classes(draft: &mut Draft, classes: &[Vec<i64>]) {
    if are_thirds(draft.board().digits, classes) {
        return draft.state(&rules::GLOBAL_ENTROPY, "");
    }
    if classes.len() > 4 {
        let squares = draft.board().rectangles((2, 2), 0, (1, 1));
        return no_class_twice(draft, classes, squares);
    }
    let line = |class: &Vec<i64>| format!("require any(c in {} for c in cells)", spell(class));
    let name = draft.spec.define("every_class", &classes.iter().map(line).join("\n  "));
    draft.spec.add_groups("for", format!("square in squares: {name} square"), vec![]);
}

/// Any stretch of the line with no more cells than there are classes has no class twice.
pub fn class_line(draft: &mut Draft, classes: &[Vec<i64>], cells: &[Cell]) {
    let (digits, count) = (draft.board().digits, classes.len());
    if are_thirds(digits, classes) {
        draft.add(&rules::ENTROPIC, &[], cells);
    } else if classes.iter().cloned().sorted().eq(remainders(digits, count)) {
        draft.add(&rules::MODULAR, &[count as i64], cells);
    } else if !cells.is_empty() {
        let stretches = cells.windows(count.min(cells.len())).map(Vec::from).collect();
        no_class_twice(draft, classes, stretches);
    }
}

/// In each group, every cell has a digit of some class, and no two have the same class.
fn no_class_twice(draft: &mut Draft, classes: &[Vec<i64>], groups: Vec<Vec<Cell>>) {
    let members = classes.concat().into_iter().sorted().collect_vec();
    if members.len() < draft.board().digits.count() {
        draft.add(
            &rules::CANDIDATES,
            &members,
            &groups.concat().into_iter().unique().collect_vec(),
        );
    }
    let line =
        |class: &Vec<i64>| format!("require count(c in {} for c in cells) <= 1", spell(class));
    apply(draft, "no_class_twice", &classes.iter().map(line).join("\n  "), groups);
}
