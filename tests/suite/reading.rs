//! Every line and field of a plain file is a puzzle, is decoration, or gets an error.

use itertools::Itertools;
use serde_json::json;
use sudokuc::Puzzle;
use sudokuc::export::Target;
use sudokuc::import::{self, Options, TripleOrder};

use crate::batch::{puzzle, solution};
use crate::support::Sandbox;

const ERROR: &str = "error";

/// Each puzzle of a text as one line, or [`ERROR`].
fn read(text: &str) -> Vec<String> {
    let line = |puzzle: Puzzle| Target::Line.write(&puzzle).unwrap().trim_end().to_owned();
    let all = sudokuc::read(text, &Options::default());
    all.map(|read| read.map_or(ERROR.into(), |read| line(read.puzzle))).collect()
}

fn only(text: &str) -> Puzzle {
    sudokuc::read(text, &Options::default()).exactly_one().ok().unwrap().unwrap().puzzle
}

#[track_caller]
fn refused(text: &str, words: &str) {
    let [read] = sudokuc::read(text, &Options::default()).collect_array().expect(text);
    let refusal = read.map(|read| read.puzzle.source().to_owned()).unwrap_err();
    assert!(refusal.to_string().contains(words), "{text} gave {refusal}");
}

/// A text with the puzzles 0 to 2 for `@0` to `@2`, and their solutions for `$0` to `$2`.
fn filled(template: &str) -> String {
    (0..3).fold(template.into(), |text, k| {
        text.replace(&format!("@{k}"), &puzzle(k)).replace(&format!("${k}"), &solution(k))
    })
}

fn block(line: &str) -> String {
    line.as_bytes().chunks(line.len().isqrt()).map(String::from_utf8_lossy).join("\n")
}

/// Asserts what each template gives: its answers are written like it, with spaces between.
#[track_caller]
fn gives(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(template, answers)| {
        let read = read(&filled(template)).join(" ");
        (read != filled(answers)).then(|| format!("{template:?} gave {read}"))
    });
    assert_eq!(wrong.collect_vec(), [""; 0]);
}

#[test]
fn a_line_may_have_several_puzzles() {
    gives(&[
        (r#"["@0","@1","@2"]"#, "@0 @1 @2"),
        ("puzzles = ['@0', '@1']\n", "@0 @1"),
        ("@0 @1\n@2", "@0 @1 @2"),
        ("@0,$0,@1,$1", "@0 @1"),
        (r#"[["@0","$0"],["@1","$1"]]"#, "@0 @1"),
        (r#"["@0","$1"]"#, "@0 $1"),
        (r#"["$0","$1"]"#, "$0 $1"),
        (
            r#"["@0","",null,"5.38E+80","1...2....3....4..5..","@1"]"#,
            "@0 error error error error @1",
        ),
        (r#"["@0","@1.","@2"]"#, "@0 error @2"),
        (r#"["@0","12.43.....4....1"]"#, "@0 12.43.....4....1"),
        ("[\n  \"@0\",\n  \"\",\n  \"@1\"\n]", "@0 error @1"),
        ("<games><game data=\"@0\"/><game data=\"@1\"/></games>", "@0 @1"),
    ]);
    let array = json!((0..400).map(puzzle).collect_vec());
    let run = Sandbox::new().pipe(&format!("{array}\n"), &["solve", "-"]).exits(0);
    assert!(run.out.lines().eq((0..400).map(solution)));
}

#[test]
fn a_hash_sign_beside_a_puzzle_is_its_number() {
    gives(&[
        ("Weekly #7,@0\n#8,@1\n#9 @2", "@0 @1 @2"),
        ("No. # 7;@0\nC#;@1\n@2;#A4", "@0 @1 @2"),
        ("#@0\n@1 # was @0\n# old,@0\n#$0\n@2\n#3 is missing", "@1 @2"),
        ("#1,@0\n#2,\n#3,5.38E+80\n#4,@1", "@0 error error @1"),
    ]);
}

#[test]
fn a_row_that_lost_its_puzzle_keeps_its_place() {
    for lost in ["1.23E+80", "1,23E+80", "#VALUE!", "#N/A", "NaN", "n/a", "..4..5...1", "\"\""] {
        for place in 0..3 {
            let (mut rows, mut answers) = (vec![puzzle(0), puzzle(1)], vec![puzzle(0), puzzle(1)]);
            rows.insert(place, lost.into());
            answers.insert(place, ERROR.into());
            assert_eq!(read(&rows.join("\n")), answers, "{lost} at {place}");
            let table = rows.iter().zip(1..).map(|(row, id)| format!("{id};{row};easy")).join("\n");
            assert_eq!(read(&format!("id;puzzle;level\n{table}")), answers, "{table}");
        }
    }
    gives(&[
        ("id,puzzle,level\n1,,easy\n2,@0,hard", "error @0"),
        ("@0,$0\n,$1\n$1,\n$1,7E+80\n@2,8.6E+80", "@0 error error error @2"),
        (
            "1.3.............\nsoon\n.2..............\n...4............",
            "1.3............. error .2.............. ...4............",
        ),
    ]);
}

#[test]
fn a_quoted_field_may_have_line_breaks() {
    gives(&[
        ("id,puzzle,note\n1,@0,\"one\ntwo\"\n2,@1,\"a \"\"b\"\"\r\n\r\n3,4\"\n3,@2,", "@0 @1 @2"),
        ("\"one\ntwo\";@0;\"a\nb\";$0\n\"x\ny\";;\"a\nb\";\nz;@1;;$1", "@0 error @1"),
        ("12.43.....4....1,\"a\nb\"\n.2..............,c", "12.43.....4....1 .2.............."),
        ("\"a\n# b\",@0\nc,@1", "@0 @1"),
        ("1,@0,5\" wide\n2,,\n3,@2,6\"", "@0 error @2"),
        ("1,@0,\"never closed\n2,,\n3,@2,\"closed\"", "@0 error @2"),
    ]);
    let rows = (0..300).map(|k| format!("\"a\nb\nc\",{}\n", puzzle(k))).join("");
    let run = Sandbox::new().with("list", rows + "d,5.38E+80").run(&["solve", "list"]).exits(2);
    assert!(run.says("list:901").out.lines().eq((0..300).map(solution).chain([ERROR.into()])));
}

#[test]
fn tables_and_json_of_any_program_keep_their_rows() {
    let pretty = |text: &str| format!("{:#}", text.parse::<serde_json::Value>().unwrap());
    gives(&[
        ("| id | puzzle |\n|---|---|\n| 1 | @0 |\n| 2 | |\n| 3 | @2 |", "@0 error @2"),
        ("| id | puzzle |\n|:-:|:--|\n| 1 | @0 |\n| 2 | @1 |", "@0 @1"),
        ("{\n\"b\": \"@0\",\n\"note\": \"the # of it\",\n\"a\": \"@1\"\n}", "@0 @1"),
        ("[\n{\"q\":\"@0\"},\n{\"q\":null},\n{\"q\":\"@1\"}\n]", "@0 error @1"),
        ("id,grid\n1,$0\n2,$1", "$0 $1"),
        ("@0,$0\nremoved,$1", "@0 error"),
        (r#"["@0","123","@1"]"#, "@0 error @1"),
        ("{\"puzzle\":\"@0\"}\n{\"puzzle\":null}\n{\"puzzle\":\"@1\"}", "@0 error @1"),
        (&pretty(r#"{"puzzles":["@0","@1"]}"#), "@0 @1"),
        (&pretty(r#"[{"q":"@0","a":"$0"},{"q":""},{"id":3,"q":"@1"}]"#), "@0 error @1"),
    ]);
    refused(&format!(r#"{{"givens":"{:.<81}","diagonal":true}}"#, 1), "rules in words");
    refused(&filled(r#"{"givens":"@0","lines":[[0,1,2]]}"#), "not a puzzle of f-puzzles");
}

#[test]
fn a_stamp_or_a_stray_word_beside_a_grid_is_no_row() {
    let grid = block(&puzzle(0));
    for line in ["None", "20240508093000", "1715160600"] {
        gives(&[(&format!("{line}\n{grid}"), "@0"), (&format!("{grid}\n{line}"), "@0")]);
    }
}

#[test]
fn every_command_counts_the_rows_alike() {
    let sandbox =
        Sandbox::new().with("list", filled("NaN\n@0 @1\n#7,@2")).with("zip", "PK\x03\x04");
    assert_eq!(sandbox.run(&["solve", "list"]).exits(2).out, filled("error\n$0\n$1\n$2\n"));
    let pick = |name, number| sandbox.run(&["convert", name, "--to", "line", "--pick", number]);
    assert_eq!(pick("list", "3").exits(0).out, filled("@1\n"));
    pick("list", "1").exits(2).says("found `NaN`");
    pick("list", "5").exits(2).says("list has no puzzle 5, only 4");
    pick("zip", "2").exits(2).says("zip archive");
}

#[test]
fn decoration_gets_no_answer() {
    let (uuid, hash) = ("550e8400-e29b-41d4-a716-446655440000", "0123456789abcdef".repeat(4));
    gives(&[
        ("2\n@0\n@1", "@0 @1"),
        ("Seed: 1700000000000123\n@0\nTime: 0.00123456789012345678 s", "@0"),
        ("My list,,\n,,\nid,puzzle,missing\n1,@0,9\n,,\n2,@1,9\n,,", "@0 @1"),
        (",0\n0,@0\n1,@1", "@0 @1"),
        ("| puzzle |\n|---|\n| @0 |\n| @1 |\n-----", "@0 @1"),
        (
            "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>Mine</name>\n<game data=\"@0\" />\n</opensudoku>",
            "@0",
        ),
        (
            "<a>\n<game data=\"@0\"/>\n<b>Hard</b>\n<game data=\"\"/>\n<game data=\"@1\"/>\n</a>",
            "@0 error @1",
        ),
        ("1,2,,\n,,3,\n4,,,\n,,,\n,,,\n,,,", "12....3.4......."),
        (
            &format!(
                "{:#}",
                json!([[1.0, null, null, 2.0], [null, 3, null, null], vec![(); 4], vec![(); 4]])
            ),
            "1..2.3..........",
        ),
        ("First\n@0\nSecond\n@1\nThird\n@2", "@0 @1 @2"),
        (
            &format!(
                "{uuid},@0,1700000000000000\n{hash},@1,https://example.org/a-long-name-for-the-daily-puzzle-of-today"
            ),
            "@0 @1",
        ),
    ]);
}

#[test]
fn a_list_of_any_length_may_have_any_names_for_its_columns() {
    for names in ["x,y", "index,grid", "题目,答案"] {
        let rows =
            format!("{},{}\n", puzzle(0), "a name ".repeat(100)).replace("a name ", "name 1 ");
        let count = sudokuc::limits::SOURCE_BYTES / rows.len() + 1;
        let text = format!("{names}\n{}{},1", rows.repeat(count), ".".repeat(36));
        let run = Sandbox::new().with("a.csv", text).run(&["count", "a.csv", "--limit", "2"]);
        assert!(run.exits(0).out == "1\n".repeat(count) + "at least 2\n");
    }
}

#[test]
fn no_grid_of_a_file_is_lost() {
    let (a, b) = (block(&puzzle(0)), block(&puzzle(1)));
    let sparse = block(&"100002030".repeat(9));
    let assigned = sparse.lines().zip(1..).map(|(row, k)| format!("row {k} = {row}")).join("\n");
    let named = format!("Daily puzzle,{}", puzzle(1).chars().join(","));
    gives(&[
        (&format!("[Puzzle]\n{a}\n[State]\n{a}\n[Puzzle]\n{b}"), "@0 @1"),
        (&format!("Grid 01\n{a}\nGrid 02\n{}", &b[..9]), "@0 error"),
        (&format!("Grid 01\n{a}\nGrid 02\n5.38E+80\nGrid 03\n{b}"), "@0 error @1"),
        (&format!("{a}\n\n{}\n\n{b}", &a[10..]), "@0 error @1"),
        (&format!("{a}\n\n{}", block("12.43.....4....1")), "@0 12.43.....4....1"),
        (&format!("{a}\nNext one\n{assigned}"), "@0 error"),
        (&format!("{a}\nNext one\n{named}"), "@0 error"),
        (&format!("@2\n{a}\n@1"), "@2 @0 @1"),
        (
            &format!("{a}\n\nsent by a friend\nhidden-single ==> r1c1 = 1\nNaked single: r2c2=5"),
            "@0",
        ),
    ]);
}

#[test]
fn a_part_of_something_else_is_no_grid() {
    let walls = "ab_a__c".repeat(12);
    refused(
        &format!("3x3k:zzzc,{},{}", &walls[..81], "12b7_20c".repeat(7)),
        "other data stands beside",
    );
    refused(&format!("9j:{},{}", puzzle(0), &walls[..60]), "other data stands beside");
    refused(&format!("5+{}", puzzle(0)), "83 cells");
    let labelled = (1..=9).map(|row| format!("{row}{}", ",".repeat(9))).join("\n");
    refused(&format!(",A,B,C,D,E,F,G,H,I\n{labelled}"), "labels on its rows and columns");
    // Two digits of a solved grid are swapped. It is still no jigsaw's layout.
    let mut wrong = solution(0).into_bytes();
    wrong.swap(0, 10);
    let wrong = String::from_utf8(wrong).unwrap();
    assert_eq!(read(&wrong), [wrong]);
}

#[test]
fn triples_may_be_packed() {
    let options = Options { triples: Some(TripleOrder::DigitLast), ..Options::default() };
    let line = |text: &str| {
        let read = sudokuc::read(text, &options).exactly_one().ok().unwrap();
        read.map(|read| Target::Line.write(&read.puzzle).unwrap()).map_err(|e| e.to_string())
    };
    for text in ["123 412 344", "123\n412\n344", "[123, 412,\n 344]"] {
        assert_eq!(line(text).unwrap(), ".3.........42...\n");
        refused(text, "their order cannot be told");
    }
    let damaged = "1 2 3\n4 1 2\n3 4\n1 1 1\n2 2 2";
    assert_eq!(line(damaged).unwrap_err(), "expected three numbers from 1 to 4");
    assert_eq!(
        read(&solution(0).as_bytes().chunks(3).map(String::from_utf8_lossy).join(" ")),
        [solution(0)]
    );
}

/// A grid with one given, `wall` after every `stack` columns and `floor` after every `band` rows.
fn framed(side: usize, (band, stack): (usize, usize), wall: &str, floor: &str) -> String {
    let row = vec![vec!["."; stack].join(" "); side / stack].join(wall);
    let band = vec![row; band].join("\n");
    vec![band.as_str(); side / band.lines().count()].join(&format!("\n{floor}\n")).replacen(
        '.',
        &side.to_string(),
        1,
    )
}

#[test]
fn a_frame_decides_the_boxes() {
    for (side, cuts, wall, floor, boxes) in [
        (6, (3, 2), " | ", "----+-----+----", (3, 2)),
        (6, (2, 3), " │ ", "──────┼──────", (2, 3)),
        (6, (6, 2), "|", "", (3, 2)),
        (6, (3, 6), "", "-----------", (3, 2)),
        (6, (3, 2), "   ", "", (3, 2)),
        (6, (6, 2), "   ", "", (2, 3)),
        (6, (1, 1), " | ", "--+--", (2, 3)),
        (8, (4, 2), " | ", "====", (4, 2)),
        (8, (4, 4), " | ", "----", (2, 4)),
        (12, (2, 6), " | ", "----", (2, 6)),
    ] {
        let text = framed(side, cuts, wall, floor);
        for text in [text.replace('\n', "\r\n"), text] {
            assert_eq!(only(&text).board().box_shape, Some(boxes), "{text}");
        }
    }
    let heavy = framed(6, (3, 2), "║", "═══").replace(' ', "│").replace(".\n.", ".\n───\n.");
    assert_eq!(only(&heavy).board().box_shape, Some((3, 2)));
    let table = framed(6, (6, 1), " | ", "").replacen('\n', "\n--|--\n", 1);
    assert_eq!(only(&table).board().box_shape, Some((2, 3)));

    refused(&framed(6, (3, 3), " | ", "----"), "does not draw boxes of 6 cells");
    refused(&framed(9, (3, 3), " | ", "----").replacen(". | .", "| . .", 1), "does not draw boxes");
}

#[test]
fn the_frame_of_a_map_may_not_cut_through_its_boxes() {
    let parse = |header: &str, cuts| {
        Puzzle::parse(&format!("{header}\ngivens {{\n{}\n}}", framed(6, cuts, " | ", "---")))
    };
    for (header, cuts) in [("", (3, 2)), ("box 3x2", (2, 3)), ("", (6, 2)), ("", (3, 6))] {
        assert!(parse(header, cuts).unwrap_err().to_string().contains("cuts through"));
    }
    for (header, cuts) in
        [("", (2, 3)), ("box 3x2", (3, 2)), ("box none", (3, 2)), ("", (1, 1)), ("", (6, 3))]
    {
        assert_eq!(parse(header, cuts).unwrap().clues().len(), 1);
    }
}

fn widened(text: &str) -> String {
    let wide = |c: char| char::from_u32(c as u32 + 0xfee0).filter(|_| c.is_ascii_graphic());
    text.chars().map(|c| wide(c).unwrap_or(c)).collect()
}

#[test]
fn full_width_characters_are_their_ascii_twins() {
    let table = block(&puzzle(0)).lines().map(|row| row.chars().join(",")).join("\n");
    for text in [filled("@0"), table.replace('.', ""), block(&puzzle(0))] {
        assert_eq!(read(&widened(&text)), [puzzle(0)]);
    }
    assert_eq!(read(&widened(&filled("@0,$0\n@1,$1"))), [puzzle(0), puzzle(1)]);

    let text = format!(
        "title \"１：\\\"２\" # ３\n{}",
        widened("grid 4 # \"\ncage 7: r1c1, r1c2\ngivens {\n.... .... .... ...2\n}")
    );
    let puzzle = only(&text);
    assert_eq!(puzzle.title.as_deref(), Some("１：\"２"));
    assert!(puzzle.source().contains("# ３\n"));
    assert_eq!(puzzle.clues().len(), 2);
    assert!(
        puzzle
            .verify(
                &sudokuc::Grid::new(
                    puzzle.board().clone(),
                    vec![4, 3, 2, 1, 2, 1, 4, 3, 1, 2, 3, 4, 3, 4, 1, 2]
                )
                .unwrap()
            )
            .is_ok()
    );

    let text = widened("grid 4\ncage 7: r1c1 r9c2");
    let span = Puzzle::parse(&text).unwrap_err().0[0].labels[0].0;
    assert_eq!(text[span.start..span.end], widened("r9c2"));
    let text = widened(&filled("@0\n@1").replace("4567891", "45678q1"));
    let span = import::translate(&text, &Options::default())
        .into_iter()
        .find_map(Result::err)
        .unwrap()
        .labels[0]
        .0;
    assert_eq!(&text[span.start..span.end], "ｑ");
}

#[test]
fn bytes_that_are_not_text_are_refused_and_never_shown() {
    let labels = b"grid 4\nregions {\n\xb0\xa1 \xb0\xa2 . .\n".as_slice();
    let bare_utf16 = "grid 4".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let lone_surrogate =
        [0xfeff, 0x23, 0xd800, 0xa].into_iter().flat_map(u16::to_le_bytes).collect_vec();
    let heading = [b"caf\xe9\n", filled("@0\n@1").as_bytes()].concat();
    for (bytes, words) in [
        (labels, "line 3 of input is not UTF-8 text"),
        (&bare_utf16, "save it as UTF-8"),
        (&lone_surrogate, "save it as UTF-8"),
        (&heading, "line 1 of input is not UTF-8 text"),
        (b"PK\x03\x04\x14\x00secret", "input is a workbook or a zip archive"),
        (b"\x1f\x8b\x08\x00secret", "input is compressed with gzip"),
        (b"\x7fELF\x02\x01\x00secret", "is not UTF-8 text"),
    ] {
        let sandbox = Sandbox::new().with("input", bytes).with("p.sudoku", "grid 4");
        for command in
            [&["count", "input"][..], &["compile", "input"], &["decode", "p.sudoku", "input"]]
        {
            let run = sandbox.run(command).exits(2).says(words);
            assert!(!run.err.contains("secret") && !run.err.contains('\u{fffd}'), "{}", run.err);
        }
    }
    let list = [filled("a,@0\ncaf").as_bytes(), b"\xe9", filled(",@1\nc,@2").as_bytes()].concat();
    let run = Sandbox::new().with("list", list).run(&["solve", "list"]).exits(2);
    assert_eq!(run.says("line 2 is not UTF-8").out, filled("$0\nerror\n$2\n"));
}

#[test]
fn words_that_may_be_rules_stay_with_the_puzzle() {
    let (open, grid) = (format!("1{:.<80}", ""), block(&format!("1{:.<80}", "")));
    let is_doubted = |text: String| {
        let options = Options { ignore_unknown: true, ..Options::default() };
        let all = sudokuc::read(&text, &options).filter_map(Result::ok);
        all.map(|read| !read.notes.is_empty()).all_equal_value().expect(&text)
    };
    let around = |words: &str| {
        [
            format!("{words}\n{grid}"),
            format!("{grid}\n\n{words}"),
            format!("{words}\n{grid}\nNext\n{grid}\nLast\n{grid}"),
            format!("{open} {words}"),
            format!("{open}\n{words}"),
            format!("{words}\n{open}\n{open}"),
            format!("{open}\n{open}\n{words}"),
        ]
    };
    for words in [
        "Sudoku X",
        "Anti-king",
        "Rules: see below",
        "Судоку-диагональ",
        "対角線",
        "No two neighbours add up to ten",
        "No Two Neighbours Add Up To Ten",
        "Both long lines hold 1-9",
        "Antidiagonal",
        "Centre dot",
        "by Ann, a killer",
    ] {
        around(words).into_iter().for_each(|text| assert!(is_doubted(text.clone()), "{text}"));
    }
    for words in [
        "Puzzle 01",
        "hard",
        "Très difficile",
        "Sunday Times 1234",
        "9 x 9",
        "The Kingston Evening Post Prize Sudoku",
        "Puzzle of the day for Monday 6 May",
        "Author: Ann King",
        "by Иван Петров",
        "Copyright 2020 Antique Press. All rights reserved.",
    ] {
        around(words).into_iter().for_each(|text| assert!(!is_doubted(text.clone()), "{text}"));
    }
    assert!(is_doubted(format!("# windoku\n{grid}")) && !is_doubted(format!("# 简单\n{grid}")));

    let list = Sandbox::new().with("list", format!("Diagonal puzzles\n{}\n{open}\n", puzzle(0)));
    let run = list.run(&["count", "list", "--limit", "2"]).exits(2).says("Diagonal puzzles");
    assert_eq!(run.out, "1\nerror\n");
}

/// Lists in random dress, some of whose rows are damaged.
#[test]
fn no_row_of_a_decorated_list_is_lost_or_shifted() {
    let mut rng = fastrand::Rng::with_seed(11);
    for _ in 0..300 {
        let mut pick = |choices: &[&'static str]| *rng.choice(choices).unwrap();
        let (separator, quote) = (pick(&[",", ";", "\t", ", "]), pick(&["", "\""]));
        let (blank, line_end) = (pick(&[".", "0", "_", "x"]), pick(&["\n", "\r\n", "\r"]));
        let mut columns = ["name", "level", "solution"]
            .into_iter()
            .filter(|_| pick(&["", "keep"]) == "keep")
            .collect_vec();
        columns.insert(pick(&["", ".", "..", "..."]).len().min(columns.len()), "puzzle");
        let join = |fields: Vec<String>| {
            fields.iter().map(|field| format!("{quote}{field}{quote}")).join(separator)
        };
        let mut lines = vec![
            pick(&["", "My list", "# saved 2024-05-08", "\u{feff}sep=;"]).to_owned(),
            String::new(),
        ];
        lines.extend(
            (pick(&["", "names"]) == "names")
                .then(|| join(columns.iter().map(|&name| name.into()).collect())),
        );
        let mut answers = Vec::new();
        for k in 0..6 {
            let damage = if k == 3 {
                ""
            } else {
                pick(&["", "", "", "", "cut", "5.38E+80", "#VALUE!", "NaN"])
            };
            let word = puzzle(k).replace('.', blank);
            let field = |column: &&str| match (*column, damage) {
                ("name", _) => {
                    pick(&["#12", "Daily #3", "17", "Ann's", "é", "0a1b2c3d4e5f"]).into()
                }
                ("level", _) => pick(&["7.2", "hard", "", "n/a"]).into(),
                ("solution", _) => solution(k),
                (_, "") => word.clone(),
                (_, "cut") => word[..77].into(),
                _ => damage.into(),
            };
            lines.push(join(columns.iter().map(field).collect()));
            answers.push(if damage.is_empty() { puzzle(k) } else { ERROR.into() });
            lines.extend((k % 2 == 1).then(|| pick(&["", " ", ",,,", "# a note", "-----"]).into()));
        }
        let text = lines.join(line_end);
        assert_eq!(read(&text), answers, "{text:?}");
    }
}
