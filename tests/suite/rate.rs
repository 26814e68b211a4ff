//! `rate`, in the library and as a command. The puzzles here came from `generate`.

use itertools::Itertools;
use serde_json::json;
use sudokuc::{Budget, Clues, Generator, Level, Puzzle, Rating, Settings, Technique, Unrated};

use crate::support::Sandbox;

/// Easiest first.
const LADDER: [(&str, Level, &str); 7] = [
    (
        "..294..1..4..13.....62..7.........74..8...1......9.....3.67.5....9..8....2..3.4.7",
        Level::Easy,
        "needs only naked singles",
    ),
    (
        "75........3.........4.5..17.......59..7..8...4.....673..8.4...5..36.51..6...3..2.",
        Level::Easy,
        "needs hidden singles",
    ),
    (
        "..1...3..942.....6.7..9.....173....2...5..8....84..6......1..8......2.51.2.78....",
        Level::Medium,
        "needs locked candidates",
    ),
    (
        ".....7...2.15.....4.....9326.8.....9......25....9.16..8....27....48.......9...51.",
        Level::Hard,
        "needs naked or hidden subsets",
    ),
    (
        "..7...62.9.....3.7436...9...6....1....3.4..6.7....8........1.35.....7...64..2..1.",
        Level::Hard,
        "needs a 2-step contradiction",
    ),
    (
        ".4...568.....197..69..4.....8....4.2..3..49.....5....6...17.5..8.5........1....9.",
        Level::Expert,
        "needs a 4-step contradiction",
    ),
    (
        "..3..9.85..2..56.1..5.8..4....4....76......3..38.....9....5..1.1.9.7.......2.1.7.",
        Level::Extreme,
        "needs a 9-step contradiction",
    ),
];

fn rate(source: &str) -> Result<Rating, Unrated> {
    Puzzle::parse(source).unwrap().rate(Budget::UNLIMITED)
}

fn classic(line: &str) -> Rating {
    let rows = (0..9).map(|row| &line[9 * row..][..9]);
    rate(&format!("givens {{\n{}\n}}", rows.format("\n"))).unwrap()
}

#[test]
fn harder_techniques_score_higher() {
    for (line, level, reason) in LADDER {
        let rating = classic(line);
        assert_eq!((rating.level, &*rating.reason()), (level, reason));
        assert_eq!(rating.givens, line.matches(char::is_numeric).count());
    }
    assert!(LADDER.map(|rung| classic(rung.0).score).is_sorted_by(|a, b| a < b));
}

#[test]
fn relabelling_and_turning_keep_the_score() {
    let relabel = |mark: u8| {
        if mark == b'.' { '.' } else { char::from(b"582917346"[usize::from(mark - b'1')]) }
    };
    for (line, ..) in LADDER {
        let turned: String =
            (0..81).map(|i| relabel(line.as_bytes()[9 * (i % 9) + 8 - i / 9])).collect();
        let (before, after) = (classic(line), classic(&turned));
        assert!(before.level == after.level && (before.score - after.score).abs() <= 0.2, "{line}");
    }
}

#[test]
fn a_rule_of_ones_own_rates_as_the_built_in_one() {
    let start = "givens {\n1234\n3412\n.1.3\n.3.1\n}\n";
    let built_in = rate(&format!("{start}greater r3c3 r3c1")).unwrap();
    let own = rate(&format!("{start}require r3c3 > r3c1")).unwrap();
    assert_eq!((built_in.technique, built_in.score), (Technique::Rules, own.score));
}

#[test]
fn killers_use_the_techniques_for_sums() {
    let template = Puzzle::parse("grid 6").unwrap();
    let mut generator =
        Generator::new(&template, Settings { clues: Clues::Killer, ..Settings::default() });
    let technique = |number| {
        generator.generate(1, number).unwrap().puzzle.rate(Budget::UNLIMITED).unwrap().technique
    };
    let found = (1..=150).map(technique).collect_vec();
    assert!(found.contains(&Technique::Rules) && found.contains(&Technique::DerivedSums));
}

#[test]
fn a_killer_with_large_cages_needs_search() {
    let killer = "killer {
      a a a a b b b c c
      d e e f b g h h h
      d e e f f g h h i
      d j j f k g l i i
      d d j j k l l i m
      n n o o k l p m m
      n o o o k k p p q
      n r r s s s t q q
      r r u u t t t t q
      a=20 b=22 c=8 d=18 e=21 f=21 g=16 h=22 i=18 j=27
      k=24 l=20 m=15 n=22 o=25 p=18 q=20 r=22 s=14 t=23
      u=9
    }";
    let Rating { technique, givens, complete, .. } = rate(killer).unwrap();
    assert_eq!((technique, givens, complete), (Technique::Search, 0, true));
}

#[test]
fn only_a_puzzle_with_one_solution_has_a_rating() {
    assert_eq!(rate("grid 4"), Err(Unrated::SeveralSolutions));
    assert_eq!(rate("given 5: r1c1 r1c2"), Err(Unrated::NoSolution));
    assert_eq!(Puzzle::parse("grid 9").unwrap().rate(Budget::work(1)), Err(Unrated::OutOfBudget));
}

#[test]
fn the_command_answers_each_line_of_a_list() {
    let list = format!("{}\n{}\n55{}\n", LADDER[2].0, ".".repeat(81), ".".repeat(79));
    let sandbox = Sandbox::new().with("list.txt", list);
    let run = sandbox.run(&["rate", "list.txt"]).exits(1).says("several solutions");
    assert_eq!(run.out, "medium 2.47, 25 givens: needs locked candidates\nmultiple\nnone\n");

    let objects = sandbox.run(&["rate", "list.txt", "--json"]).exits(1).json_lines();
    assert_eq!(objects.iter().map(|it| &it["status"]).collect_vec(), ["rated", "multiple", "none"]);
    let fields = ["level", "score", "givens", "complete"].map(|key| &objects[0][key]);
    assert_eq!(json!(fields), json!(["medium", 2.47, 25, true]));
}
