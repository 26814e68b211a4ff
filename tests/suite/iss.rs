//! Strings of the Interactive Sudoku Solver mean what they mean to that solver.

use crate::formats::{load, means, refused, solutions};

/// Items for a 4x4, and the same rules in this language.
pub const CASES: [(&str, &str); 27] = [
    (".~R1C1_2~R1C2_1_3", "given 2: r1c1\ncandidates 1 3: r1c2"),
    (".Diagonal~1", "diagonal anti"),
    (".Thermo~r1c2~r2C3", "greater r2c3 r1c2"),
    (".Cage~0~R1C2~R2C3 .Sum~2~R3C2~R4C3", "cage r1c2 r2c3\nsum 2: r3c2 r4c3"),
    (".Cage~~R1C2~R2C3", "require r1c2 != r2c3"),
    (".Cage~9~R1C2~R2C3~R2C3", "table (1 4): r1c2 r2c3"),
    (".AllDifferent~R1C2~R2C3~R1C2", "require r1c2 != r2c3"),
    (".Modular~1~R1C1~R1C2.Whisper~0~R1C2~R2C3.Quad~R1C1", ""),
    (".Lockout~0~R1C2~R2C3", "require r1c2 != r2c3"),
    (".Sum~1_=_2_-1~R1C1~R1C2", "table (2 3): r1c1 r1c2"),
    (".GreaterThan~R2C2~R1C2~R2C3", "greater r2c2 r1c2 | r2c2 r2c3"),
    (".PillArrow~2~R1C2~R1C1~R1C3~R1C4~R2C4~R3C4", "arrow r1c1 r1c2: r1c3 r1c4..r3c4"),
    (".Skyscraper~C2~~3", "skyscraper 3: r4c2..r1c2"),
    (".LittleKiller~4~R3C4", "sum 4: r3c4..r1c2"),
    (".Quad~R2C2~4~4", "contains 4 4: r2-3c2-3"),
    (".SameValues~2~R1C1~R1C2~R3C3~R3C4", "same r1c1 r1c2 | r3c3 r3c4"),
    (".And.ContainExact~1~R1C2~R2C3.End", "require (r1c2 = 1) + (r2c3 = 1) = 1"),
    (".Regex~MS4qNA~R1C1~R1C2~R1C3", "given 1: r1c1\ngiven 4: r1c3"),
    (".Regex~%5B12%5D4~R1C1~R1C2", "table (1 4) (2 4): r1c1 r1c2"),
    (".NoBoxes.Jigsaw~aaabcabbccdbcddd", "regions {\naaab\ncabb\nccdb\ncddd\n}"),
    // These two go by the usual boxes, whether or not the grid has them.
    (
        ".NoBoxes.Jigsaw~aaaabbbbccccdddd.DisjointSets",
        "box none\nfor r in 1..2: for c in 1..2: distinct cell(r, c) cell(r, c + 2) cell(r + 2, c) cell(r + 2, c + 2)",
    ),
    (".NoBoxes.Windoku", "box none\ndistinct r2-3c2-3"),
    (".NoBoxes.RegionSumLine~R1C2~R1C3", "box none"),
    // A later clue at the same place replaces an earlier one, but not from inside an `And`.
    (".Sandwich~5~R1.Sandwich~0~R1", "sandwich 0: row1"),
    (".Skyscraper~R1~4~2.Skyscraper~R1~2~", "skyscraper 2: row1 | r1c4..r1c1"),
    (".Quad~R2C2~1.Quad~R2C2~2", "contains 2: r2-3c2-3"),
    (".Quad~R2C2~1.And.Quad~R2C2~2.End", "contains 1 2: r2-3c2-3"),
];

#[test]
fn each_item_means_what_the_solver_means() {
    CASES.iter().for_each(|(items, statements)| means(&format!(".Shape~4x4{items}"), statements));
    let short = load(".Shape~4x4.DoubleArrow~R1C1~R1C2").unwrap().puzzle;
    assert_eq!(solutions(&short).len(), 0);
}

#[test]
fn a_replaced_clue_gets_a_note() {
    let notes = load(".Shape~4x4.Quad~R2C2~1.Quad~R2C2~2").unwrap().notes;
    assert_eq!(notes[0].message, "`Quad r2c2 1` is replaced by a later clue at the same place");
}

#[test]
fn what_the_solver_would_not_solve_is_refused() {
    refused(".Shape~4x4.NoBoxes.Jigsaw~aaaaabbbccccdddd", "need 4 cells each");
    refused(".Shape~4x4.Renban~R1C1~R1C2~R1C1", "lists r1c1 twice");
    refused(".Shape~4x4.Lockout~2~R1C1", "does not have the arguments");
    refused(".Shape~4x4.And.Or.End", "an `.End` is missing");
    refused(".Shape~4x4~~Raw", "rows and columns that may repeat");
}
