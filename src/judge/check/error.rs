//! Why a program could not be checked.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use crate::Cancelled;

/// Why a program could not be checked. A program that starts and then fails is no error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum CheckError {
    #[error("cannot read {}", path.display())]
    Unreadable { path: PathBuf, source: io::Error },
    #[error(
        "the language of {} is unknown; name a file that ends in {known}, or give a command after --",
        path.display()
    )]
    UnknownLanguage { path: PathBuf, known: String },
    #[error("{} needs {toolchain}, and {} was not found", path.display(), tool.display())]
    NoToolchain { path: PathBuf, tool: OsString, toolchain: &'static str },
    #[error("{} does not compile:\n{messages}", path.display())]
    DoesNotCompile { path: PathBuf, messages: String },
    #[error("{} has no class with a main method", .0.display())]
    NoMain(PathBuf),
    #[error("cannot make a temporary folder")]
    NoFolder(#[source] io::Error),
    #[error("cannot start {}", name.display())]
    CannotStart { name: OsString, source: io::Error },
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
