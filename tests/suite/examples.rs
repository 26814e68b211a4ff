//! The puzzles under `examples/`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use sudokuc::rules::RULES;
use sudokuc::{Budget, Engine, Picture, Puzzle, Verdict};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(path: &Path) -> Puzzle {
    let parsed = Puzzle::parse(&fs::read_to_string(path).unwrap());
    parsed.unwrap_or_else(|errors| panic!("{}: {errors}", path.display()))
}

/// Every example, with its path.
pub fn all() -> Vec<(PathBuf, Puzzle)> {
    let (mut open, mut files) = (vec![root().join("examples")], BTreeSet::new());
    while let Some(path) = open.pop() {
        if path.is_dir() {
            open.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "sudoku") {
            files.insert(path);
        }
    }
    assert!(!files.is_empty());
    files.into_iter().map(|path| (path.clone(), read(&path))).collect()
}

#[test]
fn each_example_without_an_objective_has_one_solution() {
    for (path, puzzle) in all().iter().filter(|(_, puzzle)| !puzzle.has_objective()) {
        let verdict = Engine::new(puzzle).check(Budget::UNLIMITED);
        assert!(matches!(verdict, Verdict::Unique(_)), "{}", path.display());
    }
}

#[test]
fn together_the_examples_use_every_rule() {
    let examples = all();
    let clues = examples.iter().flat_map(|(_, puzzle)| puzzle.clues());
    let used: BTreeSet<_> = clues.map(|clue| clue.clause.keyword).collect();
    let unused: Vec<_> =
        RULES.iter().map(|rule| rule.keyword).filter(|k| !used.contains(k)).collect();
    assert!(unused.is_empty(), "no example uses {unused:?}");
}

#[test]
fn the_picture_of_the_showcase_is_current() {
    let puzzle = read(&root().join("examples/showcase.sudoku"));
    let stored = fs::read_to_string(root().join("docs/showcase.svg")).unwrap();
    assert!(
        Picture::new(&puzzle).to_string().lines().eq(stored.lines()),
        "run `cargo run -- render examples/showcase.sudoku -o docs/showcase.svg`"
    );
}
