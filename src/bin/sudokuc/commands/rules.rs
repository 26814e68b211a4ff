//! `sudokuc rules`

use sudokuc::rules::{self, Descriptor, Example};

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

const PREFACE: &str = "\
# Rules

This page is the output of `sudokuc rules --markdown`. `sudokuc rules NAME` prints one entry.

";

pub fn run(args: &Args) -> Result<Status, Failure> {
    let text = match &args.name {
        Some(name) => entry(find(name)?),
        None if args.markdown => PREFACE.to_owned() + &rules::markdown(),
        None => rules::forms() + "\n`sudokuc rules NAME` explains one.\n",
    };
    output::print(&text)?;
    Ok(Status::Done)
}

fn find(name: &str) -> Result<&'static Descriptor, Failure> {
    let keyword = name.to_lowercase().replace(['-', ' '], "_");
    rules::find(&keyword).ok_or_else(|| Failure::bad_input(rules::unknown(name, [])))
}

fn entry(rule: &Descriptor) -> String {
    let Example { statement, cells, allows, forbids } = rule.example;
    let (usage, help) = (rule.usage(), textwrap::fill(rule.help, 80));
    format!(
        "{usage}\n\n{help}\n\nExample: {statement}\n  {cells} may be {allows}, but not {forbids}\n"
    )
}
