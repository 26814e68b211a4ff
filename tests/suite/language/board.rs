//! Cells, the board, and the layout of a file.

use sudokuc::Cell;

use super::{clues, parse};

#[test]
fn each_form_of_cells_lists_them_in_its_order() {
    for (written, expected) in [
        ("r2c5", "r2c5"),
        ("r3c1..r1c1", "r3c1 r2c1 r1c1"),
        ("r1c3 .. r3c1", "r1c3 r2c2 r3c1"),
        ("r1-2c4-5", "r1c4 r1c5 r2c4 r2c5"),
        ("r2c1-2, R1C1", "r2c1 r2c2 r1c1"),
        ("col2", "r1c2 r2c2 r3c2 r4c2 r5c2 r6c2"),
        ("box2", "r1c4 r1c5 r1c6 r2c4 r2c5 r2c6"),
    ] {
        let puzzle = parse(&format!("grid 6\nsum 9: {written}"));
        let cells: Vec<_> = puzzle.clues()[0].clause.cells().iter().map(Cell::to_string).collect();
        assert_eq!(cells.join(" "), expected);
    }
}

#[test]
fn the_board_has_its_defaults() {
    for (source, shape, digits, boxes) in [
        ("diagonal", (9, 9), "1..9", Some((3, 3))),
        ("grid 12", (12, 12), "1..12", Some((3, 4))),
        ("grid 7", (7, 7), "1..7", None),
        ("grid 4 x 6\nbox 2x3", (4, 6), "1..6", Some((2, 3))),
        ("digits 0..9\nbox none", (9, 9), "0..9", None),
        ("givens {\n1...\n....\n....\n....\n}", (4, 4), "1..4", Some((2, 2))),
        ("regions {\naabb\naabb\nccdd\nccdd\n}", (4, 4), "1..4", None),
        ("box 2\nregions {\naaab\nacbb\nccdb\ncddd\n}", (4, 4), "1..4", Some((2, 2))),
    ] {
        let puzzle = parse(source);
        let board = puzzle.board();
        assert_eq!((board.rows, board.columns), shape, "{source}");
        assert_eq!(
            (board.digits.to_string().as_str(), board.box_shape),
            (digits, boxes),
            "{source}"
        );
    }
}

#[test]
fn layout_changes_nothing() {
    let plain = "grid 6\ncage 7: r1c1 r1c2\ntable (1 3) (3 1): r2c1 r2c2\nthermo r3c1 r3c2\nthermo r4c1 r4c2\n";
    let expected = clues(plain);
    for source in [
        plain.to_uppercase(),
        format!("\u{feff}{}", plain.replace('\n', "\r\n\r\n")),
        plain.replace('\n', " # a note, with { and ( and \"\r"),
        plain.replace(' ', "\u{a0}\t"),
        "cage 7 : r1c1, # more\n\n r1c2\ntable (1,\n3), (3\n1): r2c1 r2c2\nthermo r3c1 r3c2 |\n r4c1 r4c2\ngrid 6".into(),
    ] {
        assert_eq!(clues(&source), expected, "{source}");
    }
}

#[test]
fn a_string_keeps_its_case_and_its_marks() {
    let puzzle = parse(r#"TITLE "A \"B\" # \\ \d" # note"#);
    assert_eq!(puzzle.title.as_deref(), Some(r#"A "B" # \ \d"#));
}

#[test]
fn a_statement_of_ones_own_is_one_clue_that_prints_as_written() {
    let source = "Pair 3: r1c1 r1c2 | r2c1 r2c2\nrule pair(n: a, b) { require a + b = n }\n\
                  for c in row9:  # note\n  require (c !=\n 10)";
    let expected = ["Pair 3: r1c1 r1c2", "Pair 3: r2c1 r2c2", "for c in row9: require (c != 10)"];
    assert_eq!(clues(source), expected);
}
