//! `--solver-command`: any solver, as a command line with placeholders. No shell sees it.

use std::path::PathBuf;
use std::process::Command;
use std::str::FromStr;

use sudokuc::Error;

use super::job::Job;
use super::process::{self, Run};
use crate::failure::Failure;

/// The words of a command. There is at least one.
#[derive(Clone)]
pub struct Template(Vec<String>);

impl FromStr for Template {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = shlex::split(text).ok_or("a quote is not closed")?;
        if words.iter().any(|word| [">", "<", "|", "&&", ";"].contains(&word.as_str())) {
            return Err("no shell runs this; without {solution}, standard output is the solution");
        }
        let template = Self(words);
        if template.has("{model}") {
            Ok(template)
        } else {
            Err("it needs {model}, for the model file")
        }
    }
}

impl Template {
    fn has(&self, placeholder: &str) -> bool {
        self.0.iter().any(|word| word.contains(placeholder))
    }

    /// Runs it in the current folder. Also gives where the solution should then be.
    pub fn run(&self, job: &Job) -> Result<(Run, PathBuf), Failure> {
        let knows_limit = self.has("{seconds}");
        if knows_limit && job.limit.is_none() {
            let error = Error::new("the solver command has {seconds}, and there is no time limit");
            return Err(Failure::bad_input(error.help("add `--time-limit SECONDS`")));
        }
        let solution = job.path("solution.sol");
        let fill = |word: &String| {
            word.replace("{seconds}", &job.limit.map_or(0, process::whole_seconds).to_string())
                .replace("{model}", &job.path(job.model).to_string_lossy())
                .replace("{solution}", &solution.to_string_lossy())
        };
        let name = &self.0[0];
        let mut command = Command::new(name);
        command.args(self.0[1..].iter().map(fill));
        let patience = if knows_limit { job.patience() } else { job.limit };
        let output = (!self.has("{solution}")).then_some(solution.as_path());
        let run = process::run(name, command, job, patience, output)
            .map_err(|cause| process::cannot_start(name, &cause))?;
        Ok((run, solution))
    }
}
