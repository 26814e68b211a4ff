//! One run of a solver's process, which ends with all its children when the budget does.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::job::Job;
use crate::diagnostic::{Code, Error};
use crate::solve::claim::Claim;

/// The file in a job's folder for all that the solver prints. A SAT solver's answer is among that.
pub const LOG: &str = "log.txt";
/// How much of each end of a log is kept.
const LOG_BYTES: u64 = 1 << 16;
/// How many of its last lines a failure shows.
const LOG_LINES: usize = 8;

pub struct Run {
    pub name: String,
    pub exit: Exit,
    /// The file in the job's folder where the solution should be.
    pub solution: &'static str,
    /// The start and the end of what it printed.
    pub log: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    /// A signal ended it.
    Crashed(ExitStatus),
    /// It was ended from here.
    Killed,
}

/// A time limit for a program that takes no fractions.
pub fn whole_seconds(limit: Duration) -> u64 {
    limit.as_secs_f64().ceil() as u64
}

/// Runs a command to its end, or for `patience`. What it prints is its log, except that standard
/// output is the `solution` if it `prints_solution`.
pub fn run(
    name: &str,
    mut command: Command,
    job: &Job,
    patience: Option<Duration>,
    solution: &'static str,
    prints_solution: bool,
) -> io::Result<Run> {
    // A file, since a pipe would block the solver when full, and us while any child of it lives.
    let log_path = job.path(LOG);
    let log = File::create(&log_path)?;
    let stdout = if prints_solution { File::create(job.path(solution)) } else { log.try_clone() }?;
    command.stdin(Stdio::null()).stdout(stdout).stderr(log);
    let mut shown = File::open(&log_path)?;
    let start = Instant::now();
    let mut group = Group::spawn(command)?;
    let exit = loop {
        let status = group.0.try_wait()?;
        if job.show_log {
            // A log that cannot be shown is no reason to lose the answer.
            let _ = io::copy(&mut shown.by_ref().take(1 << 20), &mut io::stderr());
        }
        if let Some(status) = status {
            break status.code().map_or(Exit::Crashed(status), Exit::Code);
        }
        if job.budget.is_cancelled() || patience.is_some_and(|patience| start.elapsed() >= patience)
        {
            break Exit::Killed;
        }
        // Waking after a fixed share of the time so far keeps quick runs quick and long ones cheap.
        thread::sleep(
            (start.elapsed() / 32).clamp(Duration::from_micros(250), Duration::from_millis(25)),
        );
    };
    drop(group);
    Ok(Run { name: name.into(), exit, solution, log: ends(&log_path)? })
}

/// A process and those that it starts. Dropping it ends them all.
struct Group(Child);

impl Group {
    fn spawn(mut command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn().map(Self)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only when there is nothing left to end.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn ends(log: &Path) -> io::Result<String> {
    let (mut file, mut bytes) = (File::open(log)?, Vec::new());
    file.by_ref().take(LOG_BYTES).read_to_end(&mut bytes)?;
    file.seek(SeekFrom::Start(fs::metadata(log)?.len().saturating_sub(LOG_BYTES).max(LOG_BYTES)))?;
    file.take(LOG_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

impl Run {
    /// Why there is no solution to read.
    pub fn failure(&self) -> Claim {
        let name = &self.name;
        let error = Error::new(match self.exit {
            Exit::Killed => return Claim::OutOfBudget,
            Exit::Crashed(status) => format!("`{name}` crashed ({status})"),
            Exit::Code(0) => format!("`{name}` ended without writing a solution"),
            Exit::Code(code) => format!("`{name}` failed with exit status {code}"),
        });
        let lines = self.log.lines().filter(|line| !line.trim().is_empty());
        let tail =
            lines.tail(LOG_LINES).map(|line| String::from_iter(line.chars().take(200))).join("\n");
        let error =
            if tail.is_empty() { error } else { error.help(format!("its log ends:\n{tail}")) };
        Claim::Failed(error.with_code(Code::SolverFailed).into())
    }
}

pub fn cannot_start(name: &str, cause: &io::Error) -> Claim {
    Claim::Failed(
        Error::new(format!("cannot run `{name}`: {cause}")).with_code(Code::SolverFailed).into(),
    )
}
