//! A solution that is ready to run.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;

use itertools::Itertools;
use tempfile::TempDir;

use super::CheckError;
use super::language::{EXTENSIONS, Language, Words};
use super::process::{self, Ending, Run};
use crate::{Cancelled, Progress, prose};

const BUILD_LIMIT: Duration = Duration::from_secs(300);
/// The first errors matter: later ones often only follow from them.
const BUILD_LINES: usize = 40;

/// A built source file, or any command. It runs with the user's own rights.
#[derive(Debug)]
pub struct Program {
    name: OsString,
    arguments: Words,
    /// Where a source is built and run. A command runs in the current folder, as its paths expect.
    folder: Option<TempDir>,
}

impl Program {
    /// A command, which is run as it stands.
    pub fn command(
        name: impl Into<OsString>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map_into().collect();
        Self { name: name.into(), arguments, folder: None }
    }

    /// Builds `source`, by its extension, in a temporary folder that goes when the program is dropped.
    pub fn build(source: &Path, progress: &Progress) -> Result<Self, CheckError> {
        let path = || source.to_owned();
        let unreadable = |source| CheckError::Unreadable { path: path(), source };
        File::open(source).map_err(unreadable)?;
        let language = Language::of(source).ok_or_else(|| CheckError::UnknownLanguage {
            path: path(),
            known: prose::list(EXTENSIONS.map(|(extension, _)| format!(".{extension}")), "or"),
        })?;
        let absolute = path::absolute(source).map_err(unreadable)?;
        let folder = TempDir::with_prefix("tripleplay-").map_err(CheckError::NoFolder)?;

        let mut builder = language.build(&absolute, folder.path()).map_err(unreadable)?;
        let tool = builder.remove(0);
        let command = command(&tool, &builder, Some(&folder));
        let run = match process::run(command, "", BUILD_LIMIT, || progress.check().is_ok()) {
            Ok(run) => run.ok_or(Cancelled)?,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let toolchain = language.toolchain();
                return Err(CheckError::NoToolchain { path: path(), tool, toolchain });
            }
            Err(source) => return Err(CheckError::CannotStart { name: tool, source }),
        };
        if !run.succeeded() {
            return Err(CheckError::DoesNotCompile { path: path(), messages: messages(&run) });
        }
        let mut arguments = language
            .start(&absolute, folder.path(), &run.stdout)
            .ok_or_else(|| CheckError::NoMain(path()))?;
        Ok(Self { name: arguments.remove(0), arguments, folder: Some(folder) })
    }

    /// Runs on `input`, for as long as the run is `wanted`.
    pub(super) fn run(
        &self,
        input: &str,
        limit: Duration,
        wanted: impl Fn() -> bool,
    ) -> Result<Option<Run>, CheckError> {
        let command = command(&self.name, &self.arguments, self.folder.as_ref());
        process::run(command, input, limit, wanted).map_err(|source: io::Error| {
            CheckError::CannotStart { name: self.name.clone(), source }
        })
    }
}

fn command(name: &OsString, arguments: &[OsString], folder: Option<&TempDir>) -> Command {
    let mut command = Command::new(name);
    command.args(arguments);
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    command
}

/// What a failed build has to say.
fn messages(run: &Run) -> String {
    let mut lines = run.stderr.lines().chain(run.stdout.lines()).take(BUILD_LINES);
    match run.ending {
        Ending::Exited(_) => lines.join("\n"),
        _ => "the compiler was stopped, as it took too much time or memory".to_owned(),
    }
}
