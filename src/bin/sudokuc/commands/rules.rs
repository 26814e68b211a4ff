//! `sudokuc rules`

use itertools::Itertools;
use sudokuc::rules::{self, Descriptor, Example, Family, RULES};

use crate::failure::{Failure, Status};
use crate::output;

/// List the built-in rules, or explain one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudokuc rules
  sudokuc rules sandwich")]
pub struct Args {
    /// The rule's keyword
    name: Option<String>,
    /// Print the whole reference as Markdown
    #[arg(long, conflicts_with = "name")]
    markdown: bool,
}

const FAMILIES: [(Family, &str); 5] = [
    (Family::Grid, "Grid-wide rules"),
    (Family::Set, "Sets of cells"),
    (Family::Pair, "Pairs"),
    (Family::Line, "Lines"),
    (Family::Outside, "Outside clues"),
];

const PREFACE: &str = "\
# Rules

This page is the output of `sudokuc rules --markdown`. `sudokuc rules NAME` prints one entry.

In a rule's form, brackets mark what may be left out and `…` what may repeat. The cells of a line
are in order, and those of an outside clue run away from it. Unless the form has a `|`,
`A | B` applies the rule to each group. The examples are for a classic 9x9.
[The language](language.md) covers cells, the board and rules of your own.
";

pub fn run(args: &Args) -> Result<Status, Failure> {
    let text = match &args.name {
        Some(name) => entry(find(name)?),
        None if args.markdown => reference(),
        None => list(),
    };
    output::print(&text)?;
    Ok(Status::Done)
}

fn find(name: &str) -> Result<&'static Descriptor, Failure> {
    let keyword = name.to_lowercase().replace(['-', ' '], "_");
    rules::find(&keyword).ok_or_else(|| Failure::bad_input(rules::unknown(name, [])))
}

fn members(family: Family) -> impl Iterator<Item = &'static Descriptor> {
    RULES.iter().filter(move |rule| rule.family == family)
}

fn list() -> String {
    let section = |(family, title)| {
        format!("{title}\n  {}\n\n", members(family).map(|rule| rule.usage()).join("\n  "))
    };
    FAMILIES.map(section).concat() + "`sudokuc rules NAME` explains one.\n"
}

fn entry(rule: &Descriptor) -> String {
    let Example { statement, cells, allows, forbids } = rule.example;
    let (usage, help) = (rule.usage(), textwrap::fill(rule.help, 80));
    format!(
        "{usage}\n\n{help}\n\nExample: {statement}\n  {cells} may be {allows}, but not {forbids}\n"
    )
}

fn reference() -> String {
    let entry = |rule: &Descriptor| {
        let Example { statement, cells, allows, forbids } = rule.example;
        let (keyword, usage, help) = (rule.keyword, rule.usage(), rule.help);
        format!(
            "\n### {keyword}\n\n`{usage}`\n\n{help}\n\n\
             With `{statement}`, `{cells}` may be {allows}, but not {forbids}.\n"
        )
    };
    let link = |rule: &Descriptor| format!("[{0}](#{0})", rule.keyword);
    let row = |(family, title)| format!("| {title} | {} |\n", members(family).map(link).join(", "));
    let section =
        |(family, title)| format!("\n## {title}\n{}", members(family).map(entry).join(""));
    let (rows, sections) = (FAMILIES.map(row).concat(), FAMILIES.map(section).concat());
    format!("{PREFACE}\n| Family | Rules |\n|---|---|\n{rows}{sections}")
}
