//! Each type of SudokuMaker's constraints has the solutions that the app's solver gives it.

use itertools::Itertools;
use serde_json::{Value, json};
use sudokuc::Puzzle;

use crate::formats::{SOLUTION, load, means, refused, solutions, sudokumaker};

/// Constraints for a 4x4 with boxes, and the same rules in this language. Cells are 0 to 15.
const CASES: [(&str, &str); 48] = [
    (r#"{"type":10}"#, "distinct r1c1..r4c4"),
    (r#"{"type":11}"#, "distinct r4c1..r1c4"),
    (r#"{"type":13}"#, "antiknight"),
    (r#"{"type":13,"disabled":true}"#, ""),
    (r#"{"type":14}"#, "disjoint"),
    (r#"{"type":16,"groups":[6,24]}"#, "for s in squares: require min(s) < 3 and max(s) > 2"),
    (r#"{"type":16,"groups":[2,4]}"#, "for s in squares: contains 1 2: s"),
    (r#"{"type":16,"groups":[]}"#, ""),
    (r#"{"type":100,"cells":[1]},{"type":101,"cells":[2]}"#, "even r1c2\nodd r1c3"),
    (r#"{"type":102,"cells":[0,1]}"#, "greater r1c1 r2c1 | r1c2 r2c2 | r1c2 r1c3"),
    (r#"{"type":103,"cells":[0]}"#, "greater r2c1 r1c1 | r1c2 r1c1"),
    // The second constraint exempts the pair for itself, and not for the first.
    (
        r#"{"type":103,"cells":[0]},{"type":103,"cells":[0,1]}"#,
        "greater r2c1 r1c1 | r2c2 r1c2 | r1c3 r1c2 | r1c2 r1c1",
    ),
    (
        r#"{"type":200,"clues":[{"edge":1,"value":2},{"edge":5,"value":1}]}"#,
        "white 2: r1c1 r1c2\nwhite r1c2 r2c2",
    ),
    (r#"{"type":201,"clues":[{"edge":4,"value":3}]}"#, "table (1 3) (3 1): r1c1 r2c1"),
    (r#"{"type":202,"clues":[{"edge":1,"value":5},{"edge":9,"value":7}]}"#, "sum 5: r1c1 r1c2"),
    (r#"{"type":300,"thermometers":[[1,6,10]]}"#, "require r1c2 < r2c3 < r3c3"),
    (r#"{"type":300,"slow":true,"thermometers":[[1,6,7]]}"#, "slow_thermo r1c2 r2c3 r2c4"),
    (r#"{"type":301,"cages":[{"cells":[1,6],"value":0}]}"#, "require r1c2 != r2c3"),
    (r#"{"type":301,"cages":[{"cells":[1,6],"value":4}]}"#, "table (1 3) (3 1): r1c2 r2c3"),
    (r#"{"type":302,"groups":[[0,9,6],[3]]}"#, "require r1c1 = r3c2 = r2c3"),
    (r#"{"type":303,"clues":[{"corner":7,"digits":[1,1]}]}"#, "contains 1 1: r1-2c2-3"),
    (r#"{"type":303,"clues":[{"corner":9,"digits":[2]}]}"#, "contains 2: r1c4 r2c4"),
    (
        r#"{"type":304,"cages":[{"cells":[1,2,6],"value":"2304"}]}"#,
        "table (3 1 3) (3 2 3): r1c2 r1c3 r2c3",
    ),
    (r#"{"type":305,"cells":[0,6,9]}"#, "distinct r1c1 r2c3 r3c2"),
    (r#"{"type":306,"cells":[1,7]}"#, "given 2: r1c2 r2c4"),
    (r#"{"type":400,"lines":[[4,8],[9,8]]}"#, "renban r2c1 r3c1 r3c2"),
    (r#"{"type":400,"lines":[[4,8]]},{"type":400,"lines":[[9,8]]}"#, "white r2c1 r3c1 | r3c1 r3c2"),
    (r#"{"type":401,"minDifference":3,"lines":[[0,1]]}"#, "table (1 4) (4 1): r1c1 r1c2"),
    (r#"{"type":401,"minDifference":0,"lines":[[1,6]]}"#, ""),
    (r#"{"type":402,"lines":[[1,2,6]]}"#, "require r1c2 = r2c3"),
    (r#"{"type":403,"lines":[[0,1,2],[5,10]]}"#, "between r1c1..r1c3"),
    (r#"{"type":404,"lines":[[0,1,2]]}"#, "require r1c1 + r1c2 = r1c3"),
    // A line that comes back to a box starts a new sum, unless a region has a single total.
    (r#"{"type":404,"lines":[[1,6,5,4]]}"#, "require r1c2 = r2c3 = r2c2 + r2c1"),
    (r#"{"type":404,"singleRegionTotals":true,"lines":[[1,2,5]]}"#, "require r1c2 + r2c2 = r1c3"),
    (r#"{"type":404,"lines":[[4,5,9,8,4]]}"#, "require r2c1 + r2c2 = r3c1 + r3c2"),
    (r#"{"type":404,"lines":[[1,2],[0,1]]}"#, "require r1c1 + r1c2 = r1c3"),
    (r#"{"type":405,"lines":[[0,1,2]]}"#, "table (1 2 3) (2 3 4) (3 2 1) (4 3 2): r1c1..r1c3"),
    (r#"{"type":406,"groups":[10,20],"lines":[[0,1,2]]}"#, "modular 2: r1c1..r1c3"),
    (r#"{"type":406,"groups":[18,12],"lines":[[0,1]]}"#, "require r1c1 + r1c2 != 5"),
    (r#"{"type":406,"groups":[2,12],"lines":[[0,1]]}"#, "table (1 2) (1 3) (2 1) (3 1): r1c1 r1c2"),
    (r#"{"type":407,"lines":[[0,1,2]]}"#, "table (1 4 3) (3 4 1) (2 1 4) (4 1 2): r1c1..r1c3"),
    (
        r#"{"type":408,"bulbsWithArrows":[{"bulbCells":[0,1],"arrows":[[1,2,3,7,11]]}]}"#,
        "require 10 * r1c1 + r1c2 = r1c3 + r1c4 + r2c4 + r3c4",
    ),
    (
        r#"{"type":408,"bulbsWithArrows":[{"bulbCells":[1,0],"arrows":[[1,2,3,7,11]]}]}"#,
        "require 10 * r1c1 + r1c2 = r1c3 + r1c4 + r2c4 + r3c4",
    ),
    (r#"{"type":409,"lines":[[0,1,2],[8,9]]}"#, "require r1c1 + r1c3 = r1c2"),
    (
        r#"{"type":500,"clues":[{"outerCell":18,"diagonal":1,"value":4},{"outerCell":0}]}"#,
        "sum 4: r2c1 r1c2",
    ),
    (
        r#"{"type":501,"clues":[{"outerCell":1,"value":0}]},{"type":502,"clues":[{"outerCell":17,"value":5}]}"#,
        "sandwich 0: col1\nxsum 5: r2c4..r2c1",
    ),
    (
        r#"{"type":503,"clues":[{"outerCell":32,"value":3}]},{"type":504,"clues":[{"outerCell":6,"value":4}]}"#,
        "skyscraper 3: r4c2..r1c2\nrequire row1[r1c1] = 4",
    ),
    (
        r#"{"type":600,"cells":[4]},{"type":601,"cells":[2]}"#,
        "require col1[r2c1] = 2 and row1[r1c3] = 3",
    ),
];

fn document(fields: Value, constraints: &str) -> String {
    sudokumaker(fields, serde_json::from_str(&format!("[{constraints}]")).unwrap())
}

pub fn cases() -> impl Iterator<Item = (String, &'static str)> {
    CASES
        .into_iter()
        .map(|(constraints, statements)| (document(json!({}), constraints), statements))
}

#[test]
fn each_type_means_what_the_app_means() {
    cases().for_each(|(json, statements)| means(&json, statements));
}

#[test]
fn what_no_grid_satisfies_has_no_solution() {
    for constraints in [
        r#"{"type":12}"#,
        r#"{"type":102,"cells":[5]},{"type":102,"cells":[6]}"#,
        r#"{"type":401,"lines":[[0,1]]}"#,
    ] {
        assert_eq!(solutions(&load(&document(json!({}), constraints)).unwrap().puzzle).len(), 0);
    }
}

/// The solutions of a custom board of one row, without regions.
fn row(width: usize, fields: Value, constraints: &str) -> Vec<Vec<i64>> {
    let constraints: Value =
        serde_json::from_str(&format!(r#"[{{"type":2003}}{constraints}]"#)).unwrap();
    let board = json!({
        "type": "custom", "width": width, "height": 1,
        "cells": vec![json!({}); width], "constraints": constraints,
    });
    let puzzle = crate::formats::merged(board, fields);
    let json = json!({ "formatVersion": "1.5.0", "puzzle": puzzle });
    solutions(&load(&json.to_string()).unwrap().puzzle)
}

#[test]
fn a_custom_board_has_the_digits_up_to_9() {
    assert_eq!(row(2, json!({}), "").len(), 9 * 8);
    assert_eq!(row(2, json!({ "minDigit": 0 }), "").len(), 10 * 9);
    assert_eq!(row(2, json!({ "maxDigit": 3 }), "").len(), 3 * 2);
    // The ends of a lockout line differ by half of the seven digits, rounded down.
    let lockout = r#",{"type":407,"lines":[[0,1]]}"#;
    assert_eq!(row(2, json!({ "maxDigit": 7 }), lockout).len(), 2 * (4 + 3 + 2 + 1));
    // A sandwich needs the 1 and the 9, also on a line that is too short for every digit.
    let sandwich = r#",{"type":501,"clues":[{"outerCell":5,"value":4}]}"#;
    assert_eq!(row(3, json!({}), sandwich), [[1, 4, 9], [9, 4, 1]]);
}

#[test]
fn a_dot_lifts_only_the_negatives_that_the_app_lifts() {
    let dot = |kind: i64, value: i64, more: &str| {
        format!(r#"{{"type":{kind},"clues":[{{"edge":1,"value":{value}}}]{more}}}"#)
    };
    let negative = |kind: i64, value: i64| format!(r#"{{"type":{kind},"negative":[{value}]}}"#);
    let nonconsecutive = r#"{"type":15}"#.to_string();
    // The first two cells of three, as far as the constraints allow any.
    for (constraints, pairs) in [
        (vec![nonconsecutive.clone(), dot(200, 1, "")], "12 21 23 32 34 43"),
        (vec![nonconsecutive.clone(), dot(201, 2, "")], "12 21 24 42"),
        (vec![nonconsecutive, dot(201, 2, r#","overrideNegativeDifferences":false"#)], "24 42"),
        (vec![negative(201, 2), dot(200, 2, "")], "13 24 31 42"),
        (vec![negative(201, 2), dot(200, 2, r#","overrideNegativeRatios":false"#)], "13 31"),
        (vec![dot(200, 3, r#","negative":[3]"#)], "14 41"),
        (vec![dot(200, 3, ""), negative(200, 3)], ""),
        (vec![dot(201, 4, ""), negative(201, 4)], ""),
        (vec![dot(202, 5, r#","negative":[5]"#)], "14 23 32 41"),
        (vec![dot(202, 5, ""), negative(202, 5)], ""),
    ] {
        let all = row(3, json!({ "maxDigit": 6 }), &format!(",{}", constraints.join(",")));
        let low = all.iter().filter(|digits| digits[0].max(digits[1]) <= 4);
        let found = low.map(|digits| digits[..2].iter().join("")).dedup().join(" ");
        assert_eq!(found, pairs, "{constraints:?}");
    }
    // The edge without a dot keeps the negative.
    let all = row(3, json!({}), &format!(r#",{{"type":15}},{}"#, dot(200, 1, "")));
    assert!(all.contains(&vec![4, 5, 7]) && !all.contains(&vec![4, 5, 6]));
}

#[test]
fn other_rules_go_by_the_last_regions() {
    let rows = r#"{"type":1,"regions":[0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3]}"#;
    let line = r#"{"type":404,"lines":[[1,2,6]]}"#;
    means(&document(json!({}), &format!("{rows},{line}")), "require r1c2 + r1c3 = r2c3");
    means(&document(json!({}), &format!(r#"{rows},{{"type":14}}"#)), "");
}

#[test]
fn old_versions_are_read_as_the_app_upgrades_them() {
    let mut cells = vec![json!({ "value": 0 }); 16];
    cells[0] = json!({ "value": 2, "given": true });
    let clues = r#"{"type":503,"clues":[{"outerCell":2,"value":0}]},{"type":501,"clues":[{"outerCell":3,"value":0}]}"#;
    let old = document(json!({ "cells": cells }), clues).replace("1.5.0", "1.0.0");
    means(&old.replace(r#""puzzle""#, r#""sudoku""#), "given 2: r1c1\nsandwich 0: col3");
    refused(&document(json!({}), "").replace("1.5.0", "2.0.0"), "version 2.0.0");
}

#[test]
fn colours_are_drawings_only_if_players_see_them() {
    let mut cells = vec![json!({}); 16];
    cells[6] = json!({ "colors": 2 });
    means(&document(json!({ "cells": cells }), ""), "");
    let shown = json!({ "cells": cells, "export": { "sudokuPad": { "showColorMarks": true } } });
    refused(&document(shown, ""), "1 coloured cell");
}

#[test]
fn a_whole_grid_of_values_is_the_solution_and_no_givens() {
    let cells = SOLUTION.map(|digit| json!({ "value": digit }));
    let puzzle = load(&document(json!({ "cells": cells }), "")).unwrap().puzzle;
    assert_eq!(solutions(&puzzle), solutions(&Puzzle::parse("grid 4").unwrap()));
    refused(
        &document(json!({ "cells": cells }), r#"{"type":10}"#),
        "stored with the puzzle breaks",
    );
}
