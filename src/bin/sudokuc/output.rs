//! Writing: files atomically, results to standard output, and notes to standard error.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use sudokuc::Error;
use sudokuc::export::Target;

use crate::failure::{Failure, Status};
use crate::overwrite::{Content, Force};
use crate::{input, interrupt};

const BUFFER_BYTES: usize = 1 << 16;

/// Where a command's product goes.
pub enum Output {
    Stdout,
    /// A device, a pipe or an open descriptor, which cannot be replaced and is written in place.
    Stream(PathBuf),
    /// A file, which is replaced only once all of the new one is written.
    File(PathBuf),
}

impl Output {
    /// Standard output if there is no path or it is `-`. Refuses a file that is one of `inputs`, or a
    /// puzzle.
    pub fn new(
        path: Option<&Path>,
        inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Self, Failure> {
        Self::holding(Content::Other, path, inputs)
    }

    /// Likewise, for puzzles in some format.
    pub fn for_puzzles(
        path: Option<&Path>,
        input: Option<&Path>,
        target: Target,
        force: Force,
    ) -> Result<Self, Failure> {
        let content =
            if target == Target::Sudoku { Content::Puzzle(force) } else { Content::Other };
        Self::holding(content, path, input)
    }

    fn holding(
        content: Content,
        path: Option<&Path>,
        inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| !input::is_dash(path)) else { return Ok(Self::Stdout) };
        let file = regular_file(path);
        if file.is_some() && inputs.into_iter().any(|input| regular_file(input.as_ref()) == file) {
            let error = Error::new(format!("the output {} is also an input", path.display()));
            return Err(Failure::bad_input(error.help("choose another name for the output")));
        }
        let is_descriptor = ["/dev/stderr", "/dev/fd"].iter().any(|name| path.starts_with(name));
        Ok(if path == Path::new("/dev/stdout") {
            Self::Stdout
        } else if is_descriptor || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            Self::Stream(path.into())
        } else {
            content.may_go_to(path).map_err(Failure::bad_input)?;
            Self::File(path.into())
        })
    }

    /// Writes all that `fill` does. After a failure, an existing file is as it was.
    pub fn write(&self, fill: impl FnOnce(&mut Buffer) -> io::Result<()>) -> Result<(), Failure> {
        let (written, path) = match self {
            Self::Stdout => return buffered(&mut io::stdout().lock(), fill).map_err(stdout_failed),
            Self::Stream(path) => {
                let stream = File::options().append(true).open(path);
                (stream.and_then(|mut stream| buffered(&mut stream, fill)), path)
            }
            Self::File(path) => (replace(path, fill), path),
        };
        written.map_err(|cause| unwritable(&path.display().to_string(), &cause))
    }
}

/// What [`Output::write`] hands out.
pub type Buffer<'a> = BufWriter<&'a mut dyn Write>;

/// Writes text to standard output as it is.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(stdout_failed)
}

/// Prints lines in writes that are small enough to be atomic, so that Ctrl-C cuts no line short.
pub fn print_lines(mut text: &str) -> Result<(), Failure> {
    const PIPE_BUF: usize = 4096;
    while text.len() > PIPE_BUF
        && let Some(end) = text.as_bytes()[..PIPE_BUF].iter().rposition(|&byte| byte == b'\n')
    {
        print(&text[..=end])?;
        text = &text[end + 1..];
    }
    print(text)
}

/// Writes a line to standard error, unless it is empty.
pub fn note(text: &str) {
    if !text.is_empty() {
        // There is nowhere left to report a failure of this.
        let _ = io::stderr().write_all(format!("{text}\n").as_bytes());
    }
}

/// The identity of a regular file. Nothing else is opened, since a pipe would notice.
fn regular_file(path: &Path) -> Option<Handle> {
    if input::is_dash(path) {
        return Handle::stdin().ok();
    }
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn buffered(
    to: &mut dyn Write,
    fill: impl FnOnce(&mut Buffer) -> io::Result<()>,
) -> io::Result<()> {
    let mut buffer = BufWriter::with_capacity(BUFFER_BYTES, to);
    fill(&mut buffer)?;
    buffer.flush()
}

/// Writes a new file beside the one at `path`, and renames it over that.
fn replace(path: &Path, fill: impl FnOnce(&mut Buffer) -> io::Result<()>) -> io::Result<()> {
    // Renaming would pass over a write-protected file, or a loop of links. Opening does not.
    let old = match File::options().write(true).open(path) {
        Ok(old) => Some(old.metadata()?),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
        Err(cause) => return Err(cause),
    };
    let mut target = path.to_owned();
    while let Ok(link) = fs::read_link(&target) {
        target.pop();
        target.push(link);
    }
    let _guard = interrupt::defer();
    // `File::create_new` gives the usual permissions, where `tempfile` would give private ones.
    let mut new = tempfile::Builder::new()
        .prefix(".sudokuc-")
        .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    buffered(new.as_file_mut(), fill)?;
    new.persist(target)?;
    Ok(())
}

fn stdout_failed(cause: io::Error) -> Failure {
    unwritable("standard output", &cause)
}

fn unwritable(name: &str, cause: &io::Error) -> Failure {
    // A reader that stops early, as `head` does, has all that it wants.
    if cause.kind() == io::ErrorKind::BrokenPipe {
        return Failure::silent(Status::Done);
    }
    Failure::bad_input(Error::new(format!("cannot write {name}: {cause}")))
}
