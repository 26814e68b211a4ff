//! Plain grids: every way of saving one gives the same puzzle, or a message that names the cause.

use itertools::Itertools;
use sudokuc::export::Target;
use sudokuc::import::{self, FirstDigit, Options, TripleOrder};
use sudokuc::{Budget, Puzzle};

use crate::support::Sandbox;

/// Part of the grid whose rows are shifts of 1 to 9. Its fifth row and last column are empty.
pub const LINE: &str =
    "1.3..67...56.8..2.7..1.3.5..3.5..89..........8..2.4.6..45..8.1.6.89...4..1.3.5.7.";

/// Each puzzle of a text as one line, or its error.
fn read_with(text: &str, options: Options) -> Vec<String> {
    assert!(!import::is_native(text), "{text}");
    let line = |translation: import::Translation| {
        let puzzle = translation.read(Budget::UNLIMITED).unwrap().puzzle;
        Target::Line.write(&puzzle).unwrap().trim_end().to_owned()
    };
    let all = import::translate(text, &options).into_iter();
    all.map(|read| read.map_or_else(|error| error.message, line)).collect()
}

fn read(text: &str) -> Vec<String> {
    read_with(text, Options::default())
}

/// The rows of [`LINE`], with a blank and a separator of one's choice.
fn rows(blank: &str, separator: &str) -> Vec<String> {
    let mark = |c: char| if c == '.' { blank.into() } else { c.to_string() };
    LINE.chars().chunks(9).into_iter().map(|row| row.map(mark).join(separator)).collect()
}

fn wrapped(blank: &str, separator: &str, open: &str, close: &str) -> Vec<String> {
    rows(blank, separator).iter().map(|row| format!("{open}{row}{close}")).collect()
}

fn ruled(blank: &str, rule: &str) -> String {
    let barred = |row: &String| format!("|{}|{}|{}|", &row[..3], &row[3..6], &row[6..]);
    let bands =
        rows(blank, "").chunks(3).map(|band| band.iter().map(barred).join("\n")).collect_vec();
    format!("{rule}\n{}\n{rule}", bands.join(&format!("\n{rule}\n")))
}

/// One puzzle, saved in many ways.
pub fn spellings() -> Vec<String> {
    let solution =
        "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
    let zeros = LINE.replace('.', "0");
    let mut texts = vec![
        LINE.into(),
        format!("{LINE} 7.2 hard"),
        format!("0a1b2c3d4e5f {zeros}  9.1"),
        format!("{LINE}:1:{solution}"),
        format!("quizzes,solutions\n{zeros},{solution}"),
        format!("\"{solution}\";\"{zeros}\""),
        rows(".", "").join(" "),
        rows("0", "").join("/"),
        rows("0", ",").join(","),
        rows(".", " ").join("\n\n"),
        rows(".", "").chunks(3).map(|band| band.join("\n")).join("\n\n"),
        format!("Grid 07\n{}", rows("0", "").join("\n")),
        format!("Puzzle 001\n2024-05-08\n{}\nRated easy", rows("0", "").join("\n")),
        format!("#AAnn\n#B01-02-2003\n{}", rows(".", "").join("\n")),
        format!("[Puzzle]\n{}\n[State]\n{solution}", rows(".", "").join("\n")),
        format!("3\n1\n{}", wrapped("-1", "\t", "", "\t").join("\n")),
        format!("sep=;\nMy puzzle;;;;;;;;\n;;;;;;;;\n{}\n;;;;;;;;", rows("0", ";").join("\n")),
        format!("```csv\n{}\n```", wrapped("0", "\",\"", "\"", "\",").join("\n")),
        wrapped("", ",", "", ",").join("\n"),
        wrapped(" ", " | ", "| ", " |").join("\n"),
        wrapped("0", ".0,", "", ".0").join("\n"),
        format!("givens = [\n{}\n]", wrapped("0", ", ", "  [", "],  # a row").join("\n")),
        format!("[{}]", wrapped("None", ", ", "[", "]").join(", ")),
        format!("[\n{}\n]", wrapped("0", ",\n", "[\n", "\n]").join(",\n")),
        format!("grid = np.array([{}], dtype=int)", wrapped("0", ",", "[", "]").join(",\n")),
        format!("[{}]", wrapped("0", ". ", "[", ".]").join("\n ")),
        format!("int grid[9][9] = {{\n{}\n}};", wrapped("0", ",", "{", "},").join("\n")),
        format!("M = [{}];", rows("0", " ").join("; ")),
        format!("% data\nn = 9;\nx = array2d(1..n, 1..n, [\n{}]);", rows("_", ", ").join(",\n")),
        format!("start = [|\n{} |];", rows("_", ", ").join(" |\n")),
        ruled(".", "*-----------*"),
        ruled("X", ".---.---.---."),
        ruled("0", "+===+===+===+"),
        ruled(".", "---------"),
    ];
    for (blank, separator) in
        [".", "0", "_", "x", "*", "-", "?"].into_iter().cartesian_product(["", " ", ","])
    {
        texts.push(rows(blank, separator).join("\n"));
    }
    texts.extend([",", ";", "\t"].map(|separator| rows("", separator).join("\n")));
    texts
}

#[test]
fn every_spelling_gives_the_same_puzzle() {
    let mut wrong = Vec::new();
    for text in spellings() {
        for saved in [
            format!("{text}\n"),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}\n\n"),
        ] {
            let read = read(&saved);
            wrong.extend((read != [LINE]).then(|| format!("{saved:?} gave {read:?}")));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_givens_map_takes_pasted_grids() {
    for body in
        [wrapped("0", ", ", "[", "],").join("\n"), rows("0", " ").join(";\n"), ruled(".", "*---*")]
    {
        let puzzle = Puzzle::parse(&format!("givens {{\n{body}\n}}")).unwrap();
        assert_eq!(Target::Line.write(&puzzle).unwrap().trim_end(), LINE);
    }
}

#[test]
fn damage_is_an_error_that_names_it() {
    let edited = |separator: &str, edit: &dyn Fn(&mut Vec<String>)| {
        let mut rows = rows("0", separator);
        edit(&mut rows);
        rows.join("\n")
    };
    let moved = |rows: &mut Vec<String>| {
        let last = rows[1].pop().unwrap();
        rows[2].insert(0, last);
    };
    let solution =
        "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
    for (text, message) in [
        (LINE[1..].to_owned(), "this puzzle has 80 cells"),
        (LINE.replace('7', "k"), "`k` is not a digit of a 9x9 grid"),
        (edited("", &moved), "this row has 8 cells"),
        (edited("", &moved).replace('\n', " "), "neither rows of one length nor a square"),
        (edited("", &|rows| _ = rows.remove(3)), "this grid has 8 rows of 9 cells"),
        (edited(",", &|rows| rows.insert(0, "1,2,3,4,5,6,7,8,9".into())), "has 10 rows of 9 cells"),
        (edited(",", &|rows| rows[0] = rows[0].replacen('1', "", 1)), "this row has 8 cells"),
        (edited(",", &|rows| rows[0] = rows[0].replacen('1', "13", 1)), "`13` is not a digit"),
        (edited(",", &|rows| rows[0] = rows[0].replacen('1', "NaN", 1)), "`NaN` is not a digit"),
        (format!("1.03E+80,{solution}"), "the puzzle beside it is missing or damaged"),
        (LINE.replace('9', "0"), "could be 0 to 8, or 1 to 9"),
    ] {
        let read = read(&text);
        assert!(read.len() == 1 && read[0].contains(message), "{text} gave {read:?}");
    }
}

#[test]
fn a_file_may_have_several_puzzles() {
    let other = LINE.replacen('1', ".", 1);
    let block = |line: &str| line.as_bytes().chunks(9).map(String::from_utf8_lossy).join("\n");
    let (a, b) = (block(LINE), block(&other));
    for text in [
        format!("Grid 01\n{a}\nGrid 02\n{b}"),
        format!("{a}\n\n{b}"),
        format!("{a}\n{b}"),
        format!("{LINE}\n# next\n{other}"),
    ] {
        assert_eq!(read(&text), [LINE, &other]);
    }
    assert_eq!(
        read("1...............\n.2.............. easy"),
        ["1...............", ".2.............."]
    );
    // The rows add up to two grids, but the first lacks one.
    assert_eq!(
        read(&format!("{}\n\n{b}\n.........", &a[10..])),
        ["this grid has 8 rows of 9 cells", "this grid has 10 rows of 9 cells"]
    );

    let sandbox = Sandbox::new()
        .with("all.txt", format!("Grid 01\n{a}\nGrid 02\n{}\nGrid 03\n{b}", &a[10..]));
    let answers = sandbox.run(&["solve", "all.txt", "--json"]).exits(2).json_lines();
    assert_eq!(
        answers.iter().map(|answer| &answer["status"]).collect_vec(),
        ["solved", "error", "solved"]
    );
    sandbox.run(&["compile", "all.txt"]).exits(2).says("has 3 puzzles").says("--pick N");
    assert_eq!(
        sandbox.run(&["convert", "all.txt", "--pick", "3", "--to", "line"]).exits(0).out,
        other + "\n"
    );
}

#[test]
fn a_list_may_have_headings_and_variants() {
    let text = format!(
        "My list\npuzzle,rating\n{LINE},3\n.Shape~6x6.Jigsaw~111112122222333334344444555556566666\n"
    );
    let answers = Sandbox::new().pipe(&text, &["solve", "-", "--json"]).exits(0).json_lines();
    let sizes = answers.iter().map(|a| (a["line"].as_u64(), a["grid"].as_array().map(Vec::len)));
    assert_eq!(sizes.collect_vec(), [(Some(3), Some(9)), (Some(4), Some(6))]);
}

#[test]
fn the_characters_of_a_large_grid_settle_its_alphabet_or_an_option_does() {
    let grid = |row: &str, blank: &str| format!("{row}\n{}", vec![blank.repeat(16); 15].join("\n"));
    let expected = [format!("1AG{}", ".".repeat(253))];
    for (row, blank) in [
        ("1AG.............", "."),
        ("1AG0000000000000", "0"),
        ("09Fxxxxxxxxxxxxx", "x"),
        ("ajp.............", "."),
    ] {
        assert_eq!(read(&grid(row, blank)), expected);
        assert_eq!(read(&grid(row, blank).replace('\n', "")), expected);
    }
    assert_eq!(read(&grid(&format!("1 10 16{}", " .".repeat(13)), ". ")), expected);

    let doubtful = grid("19F.............", ".");
    assert_eq!(read(&doubtful), ["the digits of this grid could be 0 to F, or 1 to G"]);
    let options = Options { first_digit: Some(FirstDigit::Zero), ..Options::default() };
    assert_eq!(read_with(&doubtful, options), [format!("2AG{}", ".".repeat(253))]);
    Sandbox::new().pipe(&doubtful, &["solve", "-"]).exits(2).says("`--first-digit 0`, `1` or `A`");
}

#[test]
fn triples_need_their_order() {
    let text = "data = [\n  (1, 2, 3),\n  (4, 1, 2),\n]";
    let order = |order| read_with(text, Options { triples: Some(order), ..Options::default() });
    assert!(read(text)[0].contains("their order cannot be told"));
    assert_eq!(order(TripleOrder::DigitLast), [".3..........2..."]);
    assert_eq!(order(TripleOrder::DigitFirst), [".4....1........."]);
}

#[test]
fn candidate_lists_are_kept_and_entered_digits_are_not() {
    let text = "1 23 u4 1234\n34 1234 1234 1234\n1234 1234 23 1234\n1234 1234 1234 1234";
    let translation = import::translate(text, &Options::default()).remove(0).unwrap();
    let statements = "grid 4\n\ncandidates 2 3: r1c2 r3c3\ncandidates 3 4: r2c1\n\n";
    let givens = "givens {\n  1 . | . .\n  . . | . .\n  ----+----\n  . . | . .\n  . . | . .\n}\n";
    assert_eq!(translation.text(), [statements, givens].concat());
}

#[test]
fn the_language_is_never_taken_for_another_format() {
    let grid = rows(".", "").join("\n");
    for text in [
        String::new(),
        "grid 9".into(),
        "gird 9\nantiknigt".into(),
        "x r1c1 r1c2".into(),
        "grid 9 # https://sudokupad.app/abc\nthermo r1c1 r1c2".into(),
        "grid 9 # https://sudokupad.app/abc\nantiknigt".into(),
        format!("thermo row1\n{grid}"),
        format!("givnes {{\n{LINE}\n}}"),
        format!("grid 9\nGIVENS\n{{\n{grid}\n}}"),
        format!("{grid}\nantiknight"),
        format!("{LINE}\ncgae 3: r1c1 r1c2"),
        format!("grid 9\nbox none\n{grid}"),
        "# https://f-puzzles.com/?id=abc\ntitle \"https://sudokupad.app/abc\"".into(),
    ] {
        assert!(import::is_native(&text), "{text}");
    }
    let typo = format!("givnes {{\n{LINE}\n}}");
    Sandbox::new().pipe(&typo, &["solve", "-"]).exits(2).says("did you mean `givens`?");
}

#[test]
fn a_heading_that_names_a_variant_is_shown_if_it_may_matter() {
    let text = format!("Anti-knight puzzle\n1{}\n", ".".repeat(80));
    Sandbox::new().pipe(&text, &["check", "-"]).exits(2).says("The rules say: Anti-knight puzzle");
}
