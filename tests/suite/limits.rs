//! Input past a limit is refused, and `docs/limits.md` states every limit.

use std::fs::File;

use itertools::Itertools;
use sudokuc::{Formulation, Model, Options, Puzzle, import, limits};

use crate::support::Sandbox;

/// A size as the source or the manual writes it: `4 << 20`, `4 MiB`, `2 million`, `10^12`, `500,000`.
fn size(text: &str) -> u64 {
    let number = |digits: &str| digits.replace(['_', ','], "").parse::<u64>().unwrap();
    match text.split([' ', '^']).collect_vec()[..] {
        [count, "<<", "20"] | [count, "MiB"] => number(count) << 20,
        [count, "million"] => number(count) * 1_000_000,
        [base, power] => number(base).pow(power.parse().unwrap()),
        _ => number(text),
    }
}

#[test]
fn the_manual_has_every_limit_at_its_value() {
    let constants = include_str!("../../src/limits.rs").lines().filter_map(|line| {
        let (name, rest) = line.strip_prefix("pub const ")?.split_once(':')?;
        Some((name, size(rest.split_once("= ")?.1.trim_end_matches(';'))))
    });
    let stated = include_str!("../../docs/limits.md").lines().filter_map(|line| {
        let (rest, name) = line.strip_suffix("` |")?.rsplit_once(" | `")?;
        Some((name, size(rest.rsplit_once(" | ")?.1)))
    });
    let constants = constants.sorted().collect_vec();
    assert!(constants.contains(&("SIDE", 64)));
    assert_eq!(stated.sorted().collect_vec(), constants);
}

#[test]
fn small_constraints_count_for_the_memory_that_they_take() {
    let errors = Puzzle::parse(&format!("grid 64\n{}", "antitaxicab\n".repeat(9))).unwrap_err();
    assert!(errors.to_string().contains("more constraints than can be handled"), "{errors}");
}

#[test]
fn a_model_is_refused_at_the_statement_that_makes_it_too_large() {
    let everywhere = (1..=64).map(|row| format!("row{row}")).join(" ");
    let long_rows = format!("sum 133120: {everywhere}\n").repeat(70);
    let many_rows = "nonconsecutive\n".repeat(8);
    for (rules, line) in [(long_rows, 59), (many_rows, 9)] {
        let puzzle = Puzzle::parse(&format!("grid 64\n{rules}")).unwrap();
        let options = Options { formulation: Formulation::Textbook, ..Options::default() };
        let error = Model::compile(&puzzle, &options).map(|model| model.summary()).unwrap_err();
        assert!(error.message.starts_with("the model would have more than"), "{error}");
        assert_eq!(puzzle.line(error.labels[0].0), line);
    }
}

/// The number of puzzles that are read before the first error, and that error.
fn read_until_refused(text: &str) -> (usize, String) {
    let triples = Some(import::TripleOrder::DigitLast);
    let all = import::translate(text, &import::Options { triples, ..import::Options::default() });
    let (read, error) = all.into_iter().map(Result::err).find_position(Option::is_some).unwrap();
    (read, error.unwrap().message)
}

#[test]
fn the_links_of_a_file_share_a_cap() {
    let padding = " ".repeat(limits::LINK_BYTES / 16);
    let json = format!(r#"{{"size":4,{padding}"grid":[{}]}}"#, ["[{},{},{},{}]"; 4].join(","));
    let link = format!("https://f-puzzles.com/?load={}\n", lz_str::compress_to_base64(&json));
    let refusal = "the links above this one expand to more than 16 MiB";
    assert_eq!(read_until_refused(&link.repeat(1000)), (16, refusal.into()));
}

#[test]
fn a_few_bytes_cannot_stand_for_endless_boards() {
    let (read, error) = read_until_refused(&"Next\n1 1 64\n2 2 63\n".repeat(2000));
    assert_eq!(read, limits::BOARD_CELLS.div_ceil(64 * 64), "{error}");
    assert!(error.starts_with("the rest of this file is not read"), "{error}");
}

#[test]
fn a_huge_solution_file_is_refused() {
    let sandbox = Sandbox::new().with("p.sudoku", "grid 4");
    let file = File::create(sandbox.path("p.sol")).unwrap();
    file.set_len(limits::SOLVER_FILE_BYTES as u64 + 1).unwrap();
    sandbox.run(&["decode", "p.sudoku", "p.sol"]).exits(2).says("p.sol is larger than 1024 MiB");
}

#[test]
fn antitaxicab_holds_at_any_distance_and_fits_the_largest_board() {
    let is_solved = |other: &str| {
        let text = format!("grid 3x20\nbox none\nantitaxicab\ngiven 18: r1c1 {other}");
        let outcome =
            sudokuc::Engine::new(&Puzzle::parse(&text).unwrap()).solve(sudokuc::Budget::UNLIMITED);
        outcome.grid().is_some()
    };
    assert_eq!(["r2c18", "r3c17", "r2c17", "r3c18"].map(is_solved), [false, false, true, true]);
    assert!(Puzzle::parse("grid 64\nantitaxicab").is_ok());
}
