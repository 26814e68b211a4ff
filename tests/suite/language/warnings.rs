//! What is allowed but probably not meant, and statements at the edge of what a rule means.

use sudokuc::{Budget, Engine, Model, Options};

use super::parse;

fn warnings(source: &str) -> Vec<String> {
    parse(source).warnings().iter().map(ToString::to_string).collect()
}

fn count(source: &str) -> u64 {
    Engine::new(&parse(source)).count(None, Budget::UNLIMITED).count
}

#[test]
fn an_unused_rule_is_pointed_out() {
    let rules = "rule Inner(c) { odd c }\nrule outer { for c in r1c1: inner c }\n";
    assert_eq!(warnings(rules), ["`outer` is never used, so it has no effect"]);
    assert!(warnings(&format!("{rules}OUTER")).is_empty());
}

#[test]
fn comparing_a_cell_with_itself_is_pointed_out() {
    let of = |filter: &str| warnings(&format!("for c in cells if {filter}: require c > 1"));
    assert_eq!(of("c in row2"), ["`in` compares digits, and here compares r2c1 with itself"]);
    assert_eq!(of("c not in (r3c3, r4c4)").len(), 1);
    assert_eq!(of("c != r5c5"), ["`!=` compares digits, and here compares r5c5 with itself"]);
    assert!(of("c in neighbours(c)").is_empty() && of("inside(c, row2)").is_empty());
}

#[test]
fn inside_compares_places() {
    // The 4 of the last box has four places, and they are alike.
    let source =
        "grid 4\nfor c in cells if inside(c, box4) and not inside(c, r4c4): require c != 4";
    assert_eq!(count(source), 288 / 4);
    assert_eq!(count("grid 4\nrequire inside(r1c1, (c for c in row1 if c > 3))"), 288 / 4);
    assert_eq!(count("grid 4\nrequire not inside(left(r1c1), cells)"), 288);
}

#[test]
fn two_spellings_of_a_label_are_one_label_and_pointed_out() {
    let source = "killer {\n k K . .\n . . . .\n . . . .\n . . . .\n k=3\n}";
    assert_eq!(warnings(source), ["`k` and `K` are one label"]);
    assert_eq!(count(source), 288 / 6);
    assert!(warnings(&source.replace("k K", "K K")).is_empty());
}

#[test]
fn an_x_sum_may_start_with_zero() {
    // In a line, and on cells that may repeat.
    assert_eq!(count("grid 4\ndigits 0..3\nxsum 0: col3"), 288 / 4);
    assert_eq!(count("grid 4\ndigits 0..3\nxsum 0: r1c1..r4c4"), 288 / 4);
}

#[test]
fn a_large_coefficient_stops_only_the_model() {
    let sum = "100000000 * r1c1 + 10000 * r2c3 + r3c2";
    let source = format!("grid 4\nrequire {sum} + sum(cells) * sum(row1) * 3000001 > 1600000400");
    let brute = "grid 4\nrequire r1c1 = 4";
    assert_eq!(count(&source), count(brute));
    let objective = parse(&format!("grid 4\nmaximize {sum}"));
    let error = Model::compile(&objective, &Options::default()).unwrap_err();
    assert!(error.message.contains("coefficient") && objective.line(error.labels[0].0) == 2);
}
