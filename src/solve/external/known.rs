//! Running a solver that is known by name: its program if that is on `PATH`, else its pip package.

use std::fs;
use std::io::{self, Write};

use itertools::{Itertools, chain};

use super::job::Job;
use super::process::{self, Exit, Run};
use super::profile::{self, Package, Profile, SETTINGS};
use super::setting::Setting;
use super::{installed, sat};
use crate::diagnostic::{Code, Error};
use crate::model::Format;
use crate::solve::claim::Claim;

/// The file that the script makes once it has found its package.
const FOUND: &str = "found";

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
    /// The program `cadical`.
    Cadical,
    /// The program `kissat`.
    Kissat,
    /// The package `ortools`.
    #[cfg_attr(feature = "cli", value(name = "cpsat"))]
    CpSat,
}

impl Known {
    fn profile(self) -> &'static Profile {
        match self {
            Self::Cbc => &profile::CBC,
            Self::Highs => &profile::HIGHS,
            Self::Scip => &profile::SCIP,
            Self::Glpk => &profile::GLPK,
            Self::Gurobi => &profile::GUROBI,
            Self::Cadical => &sat::CADICAL,
            Self::Kissat => &sat::KISSAT,
            Self::CpSat => &sat::CP_SAT,
        }
    }

    /// Its name, such as `CaDiCaL`.
    pub fn name(self) -> &'static str {
        self.profile().name
    }

    /// The formats that it reads, with the best first.
    pub fn formats(self) -> &'static [Format] {
        self.profile().formats
    }

    /// Whether its program or its package is here. Looking for a package starts Python.
    pub fn is_installed(self) -> bool {
        let Profile { program, package, .. } = self.profile();
        program.is_some_and(installed::has_program)
            || package.as_ref().is_some_and(|package| installed::has_package(package.name))
    }

    /// Refuses a format that it does not read.
    pub(super) fn check_format(self, format: Format) -> Result<(), Claim> {
        if self.formats().contains(&format) {
            return Ok(());
        }
        let spell = |format: &Format| format!("{format:?}").to_uppercase();
        let (name, own) = (self.name(), self.formats().iter().map(spell).join(", "));
        let error = Error::new(format!("{name} cannot read {}; it reads {own}", spell(&format)));
        Err(Claim::Refused(error.into()))
    }

    /// The proof that its word is, if the user's `own` settings are all known to be harmless.
    pub(super) fn proof(self, own: &[Setting]) -> Option<Claim> {
        let Profile { name, harmless, tuning, .. } = self.profile();
        let names = || chain(harmless.iter().copied(), tuning.iter().map(|setting| setting.0));
        let is_harmless = |it: &Setting| it.is_one_word() && names().any(|name| it.is_named(name));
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
    if let Some(program) = profile.program {
        let mut command = installed::program(program, job.folder.path());
        command.args((profile.arguments)(job.model, settings));
        match process::run(program, command, job, job.patience(), profile.solution, false) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
            run => return run.map_err(|cause| process::cannot_start(program, &cause)),
        }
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
    installed::scripts(package.name, job.folder.path()).into_iter().find_map(|mut command| {
        command.args([FOUND, job.model, SETTINGS, solution]);
        let run = process::run(package.name, command, job, job.patience(), solution, false).ok()?;
        let has_run = [FOUND, solution].iter().any(|name| job.path(name).exists());
        (has_run || run.exit == Exit::Killed).then_some(run)
    })
}
