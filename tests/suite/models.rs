//! Model files, as a reader sees them. A snapshot shows change; `exactness` shows correctness.

use sudokuc::{Format, Formulation, Model, Options, Puzzle};

/// The smallest board on which the formulations differ in each part.
const SOURCE: &str = "title \"Tiny\"
grid 1x3
digits 1..4
box none
cage 5: r1c1 r1c2
greater r1c2 r1c3
maximize r1c3";

#[test]
fn the_integer_model_names_and_explains_what_it_has() {
    let puzzle = Puzzle::parse("grid 4").unwrap();
    let options = Options { formulation: Formulation::Integer, ..Options::default() };
    let mut bytes = Vec::new();
    Model::compile(&puzzle, &options).unwrap().write(Format::Lp, &mut bytes).unwrap();
    let text = String::from_utf8(bytes).unwrap();
    assert!(text.contains(" box_1_total_1: v_1_1 + v_1_2 + v_2_1 + v_2_2 = 10\n"));
    assert!(text.contains(" row_2_differ_12: ") && !text.contains(" row_2_1: "));
    assert!(text.contains("\\ y_ is") && !text.contains(" x_"));
}

#[test]
fn each_formulation_in_each_format() {
    let puzzle = Puzzle::parse(SOURCE).unwrap();
    for formulation in [Formulation::Strong, Formulation::Textbook, Formulation::Integer] {
        let model =
            Model::compile(&puzzle, &Options { formulation, ..Options::default() }).unwrap();
        for format in [Format::Lp, Format::Mps] {
            let mut bytes = Vec::new();
            model.write(format, &mut bytes).unwrap();
            let name = format!("{formulation:?}_{format:?}").to_lowercase();
            insta::assert_snapshot!(name, String::from_utf8(bytes).unwrap(), SOURCE);
        }
    }
}
