//! Any solver, as a command line with placeholders. No shell sees it.

use std::process::Command;
use std::str::FromStr;

use super::job::Job;
use super::process::{self, Run};
use crate::diagnostic::{Code, Error};
use crate::solve::claim::Claim;

const SOLUTION: &str = "solution.sol";

/// A command such as `prog {model} {solution}`, in which `{seconds}` is the time limit. Without
/// `{solution}`, its standard output is the solution.
#[derive(Clone, Debug)]
pub struct Template(Vec<String>);

impl FromStr for Template {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = words(text).ok_or("a quote is not closed")?;
        if words.iter().any(|word| [">", "<", "|", "&&", ";"].contains(&word.as_str())) {
            return Err("no shell runs this; without {solution}, standard output is the solution");
        }
        Some(Self(words))
            .filter(|template| template.has("{model}"))
            .ok_or("it needs {model}, for the model file")
    }
}

/// Splits a command as a shell does, except that a backslash escapes only what a shell would read
/// in another way. Any other is itself, as in `C:\tools\cbc.exe`. `None` if a quote is left open.
fn words(text: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut characters = text.chars().peekable();
    while let Some(c) = characters.next() {
        match (c, quote) {
            ('\\', None | Some('"')) => {
                let special = if quote.is_none() { "\"$`' " } else { "\"$`" };
                let escaped = characters.next_if(|&next| special.contains(next));
                word.get_or_insert_default().push(escaped.unwrap_or(c));
            }
            ('\'' | '"', None) => (quote, word) = (Some(c), word.or(Some(String::new()))),
            _ if quote == Some(c) => quote = None,
            (_, None) if c.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

impl Template {
    fn has(&self, placeholder: &str) -> bool {
        self.0.iter().any(|word| word.contains(placeholder))
    }

    /// Runs it in the current folder.
    pub(super) fn run(&self, job: &Job) -> Result<Run, Claim> {
        let (limit, knows_limit) = (job.budget.time_left(), self.has("{seconds}"));
        if knows_limit && limit.is_none() {
            let error = Error::new("the solver command has {seconds}, and there is no time limit");
            return Err(Claim::Refused(error.with_code(Code::NeedsTimeLimit).into()));
        }
        let fill = |word: &String| {
            word.replace("{seconds}", &limit.map_or(0, process::whole_seconds).to_string())
                .replace("{model}", &job.path(job.model).to_string_lossy())
                .replace("{solution}", &job.path(SOLUTION).to_string_lossy())
        };
        let name = &self.0[0];
        let mut command = Command::new(name);
        command.args(self.0[1..].iter().map(fill));
        let patience = if knows_limit { job.patience() } else { limit };
        process::run(name, command, job, patience, SOLUTION, !self.has("{solution}"))
            .map_err(|cause| process::cannot_start(name, &cause))
    }
}
