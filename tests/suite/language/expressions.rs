//! What expressions and rules of one's own mean, against values worked out by hand.

use sudokuc::{Budget, Engine, Grid, Puzzle};

use super::parse;

const DIGITS: [i64; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

fn grid(puzzle: &Puzzle) -> Grid {
    Grid::new(puzzle.board().clone(), DIGITS.into()).unwrap()
}

fn holds(statements: &str) -> bool {
    let puzzle = parse(&format!("grid 4\n{statements}"));
    puzzle.verify(&grid(&puzzle)).is_ok()
}

fn count(source: &str) -> u64 {
    Engine::new(&parse(source)).count(None, Budget::UNLIMITED).count
}

#[test]
fn numbers_have_their_values() {
    for (expression, value) in [
        ("r1c2 + r1c3 * r1c4 - r1c1 - 1", 12),
        ("r1c4-1", 3),
        ("r1c4 * r1c3 / r1c2 * 5 % 7", 2),
        ("-7 / r1c2", -4),
        ("-7 % r1c2", 1),
        ("7 / -r1c2", -3),
        ("-7 % -r1c3", 2),
        ("abs(r1c1 - r1c4)", 3),
        ("min(row2[1..2], 7) + 10 * max(r1c1 r1c2)", 23),
        ("product(r1c1..r4c4)", 16),
        ("sum(rows)", 40),
        ("sum(c * c for c in row1 if c % 2 = 0)", 20),
        ("count(a < b for line in rows for a, b in steps(line))", 6),
        ("count_distinct(king_moves(r1c1), r4c1)", 3),
        ("(r1c1 = 1) + (r1c2 = 2) + (r1c3 = 1)", 2),
        ("if r1c1 > r1c2 then 10 else 20 + 1", 21),
        ("row2[r1c2]", 4),
        ("cell(r1c3, r1c4)", 3),
        ("sum(box2[1, 4])", 5),
        ("sum(rectangle(r3c2, r2c1))", 10),
        ("1000 * above(r2c2) + 100 * below(r2c2) + 10 * left(r2c2) + right(r2c2)", 2131),
        ("100 * row(r3c2) + 10 * column(r3c2) + box(r3c2)", 323),
        ("sum(neighbours(r1c1)) + 10 * sum(knight_moves(r1c1))", 25),
        ("length(r1c1..r1c3, r2c3) + 10 * length(r1c1..r1c3 | r2c3)", 24),
        ("length(pairs(row1)) + 10 * length(windows(row1, 3)) + length(3..2)", 26),
        ("length(cells) + length(houses) + length(squares) + length(regions)", 37),
        (
            "length(neighbour_pairs) + 100 * length(king_pairs) + 10000 * length(knight_pairs)",
            244224,
        ),
        ("sum(digits) + sum(columns[2][1..2]) + sum(boxes[4][1])", 20),
    ] {
        let puzzle = parse(&format!("grid 4\nmaximize {expression}"));
        assert_eq!(puzzle.objective(&grid(&puzzle)), Some(value), "{expression}");
    }
}

#[test]
fn conditions_hold_or_fail() {
    for (condition, expected) in [
        ("r1c1 < r1c2 <= 2 < r1c3", true),
        ("r1c1 < r1c3 < r1c2", false),
        ("r1c1 = 1 or r1c1 = 2 and r1c1 = 3", true),
        ("not r1c1 = 1 or r1c2 = 2", true),
        ("r1c1 = 2 => r1c2 = 1 => r1c3 = 1", true),
        ("r1c1 = 1 => r1c2 = 1", false),
        ("r1c1 = 2 <=> r1c2 = 1", true),
        ("r1c1 = 2 <=> r1c2 = 2", false),
        ("r1c3 in (1 3 5) and r1c3 in 2..3 and r1c3 in col2", true),
        ("r1c3 not in (1, 3..4)", false),
        ("r1c3 in (c for c in row2 if c != 3)", false),
        ("distinct(r1c1, r2c2, r1c2 + 1) and not distinct(r1c1..r4c4)", true),
        ("all(c > 1 for c in row1 if c != 1) and not any(c > 4 for c in cells)", true),
        // What has no value makes its comparison false, and `not` makes that true.
        ("r1c2 / (r1c1 - 1) = 0", false),
        ("r1c2 % (r1c1 - 1) != 0", false),
        ("not 1 / 0 = 1", true),
        ("above(r1c1) != 1 or r1c1 = 2", false),
        ("row1[r1c4 + 1] not in (1, 2)", false),
        ("max(c for c in row1 if c > r1c4) >= 0", false),
    ] {
        assert_eq!(holds(&format!("require {condition}")), expected, "{condition}");
    }
}

#[test]
fn a_rule_takes_what_its_definition_asks_for() {
    let rules =
        "rule steep(least, most: line) { for a, b in steps(line): require least <= b - a <= most }
        rule avoid(values: group) { for c in group: require c not in values }
        rule heavier(one | other) { require sum(one) > sum(other) }
        rule double(x, v) { require v = 2 * x }
        rule corner(n:) { let c = r1c1\n require c = n }
        rule doubles { for c in (r1c1, r3c2): corner 1 \n double r1c1 r1c2 | r1c2 r1c4 }";
    for (statement, expected) in [
        ("steep 1 1: row1", true),
        ("steep 1 2: row2", false),
        ("avoid 3 4: r1c1 r1c2", true),
        ("avoid r2c1 4: r1c1 r1c2 | r1c3", false),
        ("heavier r2c1 r2c2 | r1c1..r1c3", true),
        ("heavier r1c1 | r1c2", false),
        ("corner 2", false),
        ("doubles", true),
        ("for c in row1 if c < 3 and column(c) < 4: double c right(c)", false),
        ("for c in row1 if c < 2 and column(c) < 4: double c right(c)", true),
    ] {
        assert_eq!(holds(&format!("{rules}\n{statement}")), expected, "{statement}");
    }
}

#[test]
fn built_in_rules_mean_the_same_inside_a_loop() {
    for (looped, plain) in [
        (
            "for i in 1..2: cage (i + 3): cell(i, 1) cell(i, 2)",
            "cage 4: r1c1 r1c2\ncage 5: r2c1 r2c2",
        ),
        ("for row in rows[2..2]: index row: row", "index row: row2"),
        ("for n in 3: table (1 n) (n, 2): r1c1 r1c2", "table (1 3) (3 2): r1c1 r1c2"),
        ("for c in row1[1, 3]: odd c | below(c)", "odd r1-2c1 r1-2c3"),
        ("for c in r1c1: diagonal main", "diagonal main"),
        (
            "negative v\nfor c in col1: v c right(c)",
            "negative v\nv r1c1-2 | r2c1-2 | r3c1-2 | r4c1-2",
        ),
    ] {
        assert_eq!(
            count(&format!("grid 4\n{looped}")),
            count(&format!("grid 4\n{plain}")),
            "{looped}"
        );
    }
}

#[test]
fn a_pattern_matches_its_whole_line() {
    for (pattern, expected) in
        [("1 2 3 4", true), ("123", false), ("234", false), ("1|1.*", true), ("[^2]{2}.+", false)]
    {
        assert_eq!(holds(&format!("regex \"{pattern}\": row1")), expected, "{pattern}");
    }
    let wide = "grid 1x2\nbox none\ndigits 1..40\nregex";
    assert_eq!(count(&format!("{wide} \"12\": row1")), 1);
    assert_eq!(count(&format!("{wide} \"[9-b] <40>\": row1")), 3);
    assert_eq!(count(&format!("{wide} \"[Y-<37>] .\": row1")), 4 * 39);
}

#[test]
fn only_solving_heeds_an_objective() {
    for (objective, best) in [
        ("maximize sum(r1c1..r4c4)", 14),
        ("minimize 100 - product(r1c1..r4c4)", -44),
        ("minimize if r1c1 != r2c3 then 12 / (r1c1 - r2c3) else 0", -12),
    ] {
        let source = format!("grid 4\n{objective}");
        let puzzle = parse(&source);
        let found = Engine::new(&puzzle).solve(Budget::UNLIMITED);
        assert!(matches!(found, sudokuc::Outcome::Solved { proved_best: true, .. }), "{objective}");
        let grid = found.grid().unwrap().clone();
        assert_eq!((puzzle.objective(&grid), count(&source)), (Some(best), 288), "{objective}");
    }
}

#[test]
fn a_broken_loop_names_the_cells_where_it_fails() {
    let puzzle = parse("grid 4\nfor a, b in knight_pairs: require a + b != 8");
    let errors = puzzle.verify(&grid(&puzzle)).unwrap_err();
    let (span, remark) = &errors.0[0].labels[0];
    assert_eq!((puzzle.line(*span), remark.as_str()), (2, "the grid has r1c4 = 4, r2c2 = 4"));
}
