//! The files of one run of a solver, and its time.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use crate::diagnostic::Error;
use crate::engine::Budget;
use crate::limits::SOLVER_FILE_BYTES;
use crate::model::{Format, Model};
use crate::solve::claim::Claim;

/// A model in a new folder that nobody else can write to, so that a solution there is this run's.
/// The folder goes when the job is dropped.
pub struct Job<'a> {
    pub folder: TempDir,
    /// The model's name in the folder.
    pub model: &'static str,
    pub has_objective: bool,
    pub budget: &'a Budget,
    pub show_log: bool,
}

impl<'a> Job<'a> {
    pub fn new(
        model: &Model,
        format: Format,
        budget: &'a Budget,
        show_log: bool,
    ) -> Result<Self, Claim> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("sudokuc-").tempdir().map_err(unwritable)?;
        let name = match format {
            Format::Lp => "model.lp",
            Format::Mps => "model.mps",
            Format::Cnf => "model.cnf",
            Format::Opb => "model.opb",
        };
        let has_objective = model.has_objective();
        let job = Self { folder, model: name, has_objective, budget, show_log };
        job.write(name, |file| model.write(format, file))?;
        Ok(job)
    }

    /// How long to wait for a solver that was told the time limit. With an objective, it may hold a
    /// solution by then, and needs time to notice the limit and to write. Without, it has none.
    pub fn patience(&self) -> Option<Duration> {
        let grace = |limit: Duration| limit / 20 + Duration::from_secs(2);
        let limit = self.budget.time_left()?;
        Some(if self.has_objective { limit + grace(limit) } else { limit })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(
        &self,
        name: &str,
        fill: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<(), Claim> {
        let mut file = BufWriter::new(File::create(self.path(name)).map_err(unwritable)?);
        fill(&mut file).and_then(|()| file.flush()).map_err(unwritable)
    }

    pub fn read(&self, name: &str) -> Result<String, Claim> {
        let (mut bytes, most) = (Vec::new(), SOLVER_FILE_BYTES as u64 + 1);
        let file = File::open(self.path(name));
        let why = match file.and_then(|file| file.take(most).read_to_end(&mut bytes)) {
            Ok(..=SOLVER_FILE_BYTES) => match String::from_utf8(bytes) {
                Ok(text) => return Ok(text),
                Err(_) => "it is not UTF-8 text".into(),
            },
            Ok(_) => format!("it is larger than {} MiB", SOLVER_FILE_BYTES >> 20),
            Err(cause) => cause.to_string(),
        };
        Err(Claim::Failed(Error::new(format!("cannot read the solver's {name}: {why}")).into()))
    }
}

fn unwritable(cause: io::Error) -> Claim {
    let error = Error::new(format!("cannot write the solver's files: {cause}"));
    Claim::Failed(error.help("`TMPDIR` sets where they go").into())
}
