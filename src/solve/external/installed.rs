//! Where solvers are installed: as programs on `PATH`, or as packages of a Python there.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

const SCRIPT: &str = include_str!("package.py");
const PYTHONS: [&str; 3] = ["python3", "python", "py"];

/// The variables of the environment that list paths, which may be relative.
const SEARCH_PATHS: [&str; 4] = ["PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "GRB_LICENSE_FILE"];

/// A command that runs in a private folder. There, file names need no quoting, and no stray file can
/// change a solver's settings or shadow a Python package.
pub fn program(name: &str, folder: &Path) -> Command {
    let mut command = Command::new(name);
    // CBC can take further commands from this variable.
    command.current_dir(folder).env_remove("CBC_CLP_ENVIRONMENT");
    // A relative path must keep the meaning that it has here.
    let here = env::current_dir().unwrap_or_default();
    command.envs(SEARCH_PATHS.into_iter().filter_map(|name| {
        let paths = env::var_os(name).filter(|paths| !paths.is_empty())?;
        Some((name, env::join_paths(env::split_paths(&paths).map(|path| here.join(path))).ok()?))
    }));
    command
}

/// For each name that Python goes by, a command that runs `package.py` on a package.
pub fn scripts(package: &str, folder: &Path) -> [Command; 3] {
    PYTHONS.map(|python| {
        let mut command = program(python, folder);
        command.args(["-c", SCRIPT, package]);
        command
    })
}

pub fn has_program(name: &str) -> bool {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let paths = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&paths).any(|folder| folder.join(&file).is_file())
}

pub fn has_package(name: &str) -> bool {
    let succeeds = |mut script: Command| {
        script.stdin(Stdio::null()).output().is_ok_and(|output| output.status.success())
    };
    tempfile::tempdir().is_ok_and(|folder| scripts(name, folder.path()).into_iter().any(succeeds))
}
