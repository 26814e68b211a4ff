//! The puzzles that the README and the pages under `docs/` show.

use std::fs;
use std::path::Path;

use sudokuc::{Model, Options, Puzzle};

#[test]
fn every_sudoku_block_compiles() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = [root.to_owned(), root.join("docs")]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    let pages = files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|e| e == "md"));
    let mut count = 0;
    for page in pages {
        for block in fs::read_to_string(&page).unwrap().split("```sudoku").skip(1) {
            let source = block.split("```").next().unwrap();
            let fail = |error: &dyn std::fmt::Display| -> ! {
                panic!("{}:{source}{error}", page.display())
            };
            let puzzle = Puzzle::parse(source).unwrap_or_else(|errors| fail(&errors));
            if let Some(conflict) = puzzle.contradiction_within(sudokuc::Budget::UNLIMITED) {
                fail(&conflict.to_error(&puzzle));
            }
            Model::compile(&puzzle, &Options::default()).unwrap_or_else(|error| fail(&error));
            count += 1;
        }
    }
    assert!(count >= 8, "{count}");
}
