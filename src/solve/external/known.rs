//! Running a solver that is known by name: its program if that is on `PATH`, else its pip package.

use std::io::{self, Write};
use std::process::Command;
use std::{env, fs};

use itertools::{Itertools, chain};

use super::job::Job;
use super::process::{self, Exit, Run};
use super::profile::{self, Package, Profile, SETTINGS};
use super::setting::Setting;
use crate::diagnostic::{Code, Error};
use crate::solve::claim::Claim;

const SCRIPT: &str = include_str!("package.py");
/// The file that the script makes once it has found its package.
const FOUND: &str = "found";
const PYTHONS: [&str; 3] = ["python3", "python", "py"];

/// The variables of the environment that list paths, which may be relative.
const SEARCH_PATHS: [&str; 4] = ["PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "GRB_LICENSE_FILE"];

/// A solver whose commands and settings are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Known {
    /// The program `cbc`.
    Cbc,
    /// The program `highs`, or else the package `highspy`.
    Highs,
    /// The program `scip`, or else the package `pyscipopt`.
    Scip,
    /// The program `glpsol`.
    Glpk,
    /// The program `gurobi_cl`, or else the package `gurobipy`.
    Gurobi,
}

impl Known {
    fn profile(self) -> &'static Profile {
        match self {
            Self::Cbc => &profile::CBC,
            Self::Highs => &profile::HIGHS,
            Self::Scip => &profile::SCIP,
            Self::Glpk => &profile::GLPK,
            Self::Gurobi => &profile::GUROBI,
        }
    }

    /// The proof that its word is, if the user's `own` settings are all known to be harmless.
    pub(super) fn proof(self, own: &[Setting]) -> Option<Claim> {
        let Profile { name, harmless, tuning, .. } = self.profile();
        let names = || chain(harmless.iter().copied(), tuning.iter().map(|setting| setting.0));
        let is_harmless = |setting: &Setting| names().any(|name| setting.is_named(name));
        own.iter().all(is_harmless).then_some(Claim::Proved { by: name })
    }

    /// Runs it with the user's `own` settings on top of ours.
    pub(super) fn run(self, job: &Job, own: &[Setting]) -> Result<Run, Claim> {
        let profile = self.profile();
        let exact = if job.has_objective { profile.exact } else { &[] };
        let attempt = |tuning: &[(&str, &str)]| {
            let ours = chain(exact, tuning)
                .unique_by(|(name, _)| *name)
                .filter(|(name, _)| !own.iter().any(|setting| setting.is_named(name)))
                .map(|(name, value)| Setting::new(name, value));
            let limit = job.budget.time_left().map(profile.time_limit);
            start(profile, job, &chain!(ours, own.iter().cloned(), limit).collect_vec())
        };
        let mut run = attempt(profile.tuning)?;
        // An older release may lack an option that only adds speed.
        if complaint(profile, &run).is_some() && !profile.tuning.is_empty() {
            let _ = fs::remove_file(job.path(profile.solution));
            run = attempt(&[])?;
        }
        if let Some(line) = complaint(profile, &run) {
            let error = Error::new(format!("`{}` refuses an option: {}", run.name, line.trim()));
            return Err(Claim::Refused(error.help(profile.option_help).into()));
        }
        Ok(run)
    }
}

/// Some solvers go on after an option that they do not take, and only the log tells.
fn complaint<'a>(profile: &Profile, run: &'a Run) -> Option<&'a str> {
    run.log.lines().find(|line| profile.complaints.iter().any(|words| line.contains(words)))
}

fn start(profile: &Profile, job: &Job, settings: &[Setting]) -> Result<Run, Claim> {
    if let Some(package) = &profile.package {
        let mut lines = settings.iter().map(package.line);
        job.write(SETTINGS, |file| lines.try_for_each(|line| writeln!(file, "{line}")))?;
    }
    let mut command = in_folder(profile.program, job);
    command.args((profile.arguments)(job.model, settings));
    match process::run(profile.program, command, job, job.patience(), profile.solution, false) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
        run => return run.map_err(|cause| process::cannot_start(profile.program, &cause)),
    }
    let run =
        profile.package.as_ref().and_then(|package| by_python(package, profile.solution, job));
    run.ok_or_else(|| {
        let error =
            Error::new(format!("{} is not installed", profile.name)).with_code(Code::SolverMissing);
        Claim::Failed(error.help(format!("install it with {}", profile.install)).into())
    })
}

/// Runs the first Python that has the package. One that lacks it, or is only a stub that fails, as
/// Windows has, ends without leaving a file.
fn by_python(package: &Package, solution: &'static str, job: &Job) -> Option<Run> {
    PYTHONS.into_iter().find_map(|python| {
        let mut command = in_folder(python, job);
        command.args(["-c", SCRIPT, package.name, FOUND, job.model, SETTINGS, solution]);
        let run = process::run(package.name, command, job, job.patience(), solution, false).ok()?;
        let has_run = [FOUND, solution].iter().any(|name| job.path(name).exists());
        (has_run || run.exit == Exit::Killed).then_some(run)
    })
}

/// A command that runs in the job's folder. There, file names need no quoting, and no stray file can
/// change a solver's settings or shadow a Python package.
fn in_folder(program: &str, job: &Job) -> Command {
    let mut command = Command::new(program);
    // CBC can take further commands from this variable.
    command.current_dir(&job.folder).env_remove("CBC_CLP_ENVIRONMENT");
    // A relative path must keep the meaning that it has here.
    let here = env::current_dir().unwrap_or_default();
    command.envs(SEARCH_PATHS.into_iter().filter_map(|name| {
        let paths = env::var_os(name).filter(|paths| !paths.is_empty())?;
        Some((name, env::join_paths(env::split_paths(&paths).map(|path| here.join(path))).ok()?))
    }));
    command
}
