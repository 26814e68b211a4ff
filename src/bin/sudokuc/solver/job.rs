//! The files of one run of a solver.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::Duration;

use sudokuc::{Error, Format, Model};
use tempfile::TempDir;

use crate::failure::{Failure, Status};

/// A model in a new folder that nobody else can write to, so that a solution there is this run's.
/// The folder goes when the job is dropped.
pub struct Job {
    pub folder: TempDir,
    /// The model's name in the folder.
    pub model: &'static str,
    pub limit: Option<Duration>,
    pub show_log: bool,
    has_objective: bool,
}

impl Job {
    pub fn new(
        model: &Model,
        format: Format,
        limit: Option<Duration>,
        show_log: bool,
    ) -> Result<Self, Failure> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("sudokuc-").tempdir().map_err(unwritable)?;
        let name = match format {
            Format::Lp => "model.lp",
            Format::Mps => "model.mps",
        };
        let job =
            Self { folder, model: name, limit, show_log, has_objective: model.has_objective() };
        job.write(name, |file| model.write(format, file))?;
        Ok(job)
    }

    /// How long to wait for a solver that was told the limit. With an objective, it may hold a
    /// solution by then, and needs time to notice the limit and to write. Without, it has none.
    pub fn patience(&self) -> Option<Duration> {
        let grace = |limit: Duration| limit / 20 + Duration::from_secs(2);
        self.limit.map(|limit| if self.has_objective { limit + grace(limit) } else { limit })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(
        &self,
        name: &str,
        fill: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let mut file = BufWriter::new(File::create(self.path(name)).map_err(unwritable)?);
        fill(&mut file).and_then(|()| file.flush()).map_err(unwritable)
    }
}

fn unwritable(cause: io::Error) -> Failure {
    let error = Error::new(format!("cannot write the solver's files: {cause}"));
    Failure::new(Status::NoAnswer, error.help("`TMPDIR` sets where they go"))
}
