//! Running a solver that is known by name: its program if that is on `PATH`, else its pip package.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;

use itertools::{Itertools, chain};
use sudokuc::Error;

use super::job::Job;
use super::process::{self, Exit, Run};
use super::profile::{self, Profile, SETTINGS};
use super::setting::Setting;
use crate::failure::{Failure, Status};

const SCRIPT: &str = include_str!("package.py");
/// How the script ends when the package is not installed.
const NO_PACKAGE: Exit = Exit::Code(127);

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Known {
    Cbc,
    Highs,
    Scip,
    Glpk,
    Gurobi,
}

impl Known {
    /// Runs it with the user's `own` settings on top of ours. Also gives where the solution
    /// should then be.
    pub fn run(
        self,
        job: &Job,
        own: &[Setting],
        has_objective: bool,
    ) -> Result<(Run, PathBuf), Failure> {
        let profile = match self {
            Self::Cbc => &profile::CBC,
            Self::Highs => &profile::HIGHS,
            Self::Scip => &profile::SCIP,
            Self::Glpk => &profile::GLPK,
            Self::Gurobi => &profile::GUROBI,
        };
        let exact = if has_objective { profile.exact } else { &[] };
        let attempt = |tuning: &[(&str, &str)]| {
            let ours = chain(tuning, exact).map(|(name, value)| Setting::new(name, value));
            let replaced =
                |ours: &Setting| own.iter().any(|s| s.name.eq_ignore_ascii_case(&ours.name));
            let ours = ours.filter(|ours| !replaced(ours));
            let limit = job.limit.map(profile.time_limit);
            start(profile, job, &chain!(ours, own.iter().cloned(), limit).collect_vec())
        };
        let mut run = attempt(profile.tuning)?;
        // An older release may lack an option that only adds speed.
        if complaint(profile, &run).is_some() && !profile.tuning.is_empty() {
            let _ = std::fs::remove_file(job.path(profile.solution));
            run = attempt(&[])?;
        }
        if let Some(line) = complaint(profile, &run) {
            let error = Error::new(format!("`{}` refuses an option: {}", run.name, line.trim()));
            return Err(Failure::bad_input(error.help(profile.option_help)));
        }
        Ok((run, job.path(profile.solution)))
    }
}

/// Some solvers go on after an option that they do not take, and only the log tells.
fn complaint<'a>(profile: &Profile, run: &'a Run) -> Option<&'a str> {
    run.log.lines().find(|line| profile.complaints.iter().any(|words| line.contains(words)))
}

fn start(profile: &Profile, job: &Job, settings: &[Setting]) -> Result<Run, Failure> {
    if let Some(package) = &profile.package {
        let mut lines = settings.iter().map(package.line);
        job.write(SETTINGS, |file| lines.try_for_each(|line| writeln!(file, "{line}")))?;
    }
    // Inside the job's folder, file names need no quoting, and no file can shadow a Python package.
    let run = |name: &str, program: &str, arguments: &[String]| {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&job.folder);
        match process::run(name, command, job, job.patience(), None) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            run => run.map(Some).map_err(|cause| process::cannot_start(program, &cause)),
        }
    };
    let arguments = (profile.arguments)(job.model, settings);
    if let Some(run) = run(profile.program, profile.program, &arguments)? {
        return Ok(run);
    }
    if let Some(package) = &profile.package {
        let arguments = ["-c", SCRIPT, package.name, job.model, SETTINGS, profile.solution];
        for python in ["python3", "python"] {
            let run = run(package.name, python, &arguments.map(String::from))?;
            if let Some(run) = run.filter(|run| run.exit != NO_PACKAGE) {
                return Ok(run);
            }
        }
    }
    let error = Error::new(format!("{} is not installed", profile.name));
    Err(Failure::new(Status::NoAnswer, error.help(format!("install it with {}", profile.install))))
}
