//! The reference of the rules, written from their descriptors.

use itertools::Itertools;

use super::descriptor::{Descriptor, Example, Family};
use super::list::RULES;

const SECTIONS: [(Family, &str); 5] = [
    (Family::Grid, "Grid-wide rules"),
    (Family::Set, "Sets of cells"),
    (Family::Pair, "Pairs"),
    (Family::Line, "Lines"),
    (Family::Outside, "Outside clues"),
];

const HOW_TO_READ: &str = "\
In a rule's form, brackets mark what may be left out and `…` what may repeat. The cells of a line
are in order, and those of an outside clue run away from it. Unless the form has a `|`,
`A | B` applies the rule to each group. The examples are for a classic 9x9.
[The language](language.md) covers cells, the board and rules of your own.
";

/// The form of every rule, under the heading of its family.
pub fn forms() -> String {
    let section = |(family, title)| {
        format!("{title}\n  {}\n", members(family).map(Descriptor::usage).join("\n  "))
    };
    SECTIONS.map(section).join("\n")
}

/// Every rule's form, meaning and example as Markdown, after a table of contents.
pub fn markdown() -> String {
    let link = |rule: &Descriptor| format!("[{0}](#{0})", rule.keyword);
    let row = |(family, title)| format!("| {title} | {} |\n", members(family).map(link).join(", "));
    let section =
        |(family, title)| format!("\n## {title}\n{}", members(family).map(entry).join(""));
    let (rows, sections) = (SECTIONS.map(row).concat(), SECTIONS.map(section).concat());
    format!("{HOW_TO_READ}\n| Family | Rules |\n|---|---|\n{rows}{sections}")
}

fn entry(rule: &Descriptor) -> String {
    let Example { statement, cells, allows, forbids } = rule.example;
    let (keyword, usage, help) = (rule.keyword, rule.usage(), rule.help);
    format!(
        "\n### {keyword}\n\n`{usage}`\n\n{help}\n\n\
         With `{statement}`, `{cells}` may be {allows}, but not {forbids}.\n"
    )
}

fn members(family: Family) -> impl Iterator<Item = &'static Descriptor> {
    RULES.iter().filter(move |rule| rule.family == family)
}
