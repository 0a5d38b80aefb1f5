//! What a check finds.

use serde::Serialize;

use super::{Ending, Run};
use crate::judge::Case;

/// How much was tried, and what failed.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The cases that were run to their end, up to and with the first that failed.
    pub cases: usize,
    /// The largest N among them.
    pub largest: usize,
    /// The N of each larger case that took too long, and so counts as not tried.
    pub unfinished: Vec<usize>,
    /// `None` if the program passed.
    pub failure: Option<Failure>,
}

/// An input on which the program fails.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The input.
    pub case: Case,
    /// Whether it was shrunk, and shrinking finished in its time.
    pub shrunk: bool,
    /// The right answer.
    pub expected: u32,
    /// What the program did.
    pub run: Run,
    /// The mistake that accounts for everything that the program printed, if exactly one does.
    pub mistake: Option<Mistake>,
}

/// A mistake that learners make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its name, such as `zero-allowed`.
    pub id: &'static str,
    /// What the program does, and what to look for.
    pub advice: &'static str,
}

/// An outcome in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Every case that finished had the right answer.
    Passed,
    /// It printed something else than the answer.
    Wrong,
    /// It ended with an error or a signal, or took too much memory or too many processes.
    Crash,
    /// It ran past the limit on a sample, or on a case of the smallest N.
    Slow,
}

impl Outcome {
    /// The outcome in a word.
    pub fn verdict(&self) -> Verdict {
        match self.failure.as_ref().map(|failure| failure.run.ending) {
            None => Verdict::Passed,
            Some(Ending::Exited(status)) if status.success() => Verdict::Wrong,
            Some(Ending::TooMuchOutput) => Verdict::Wrong,
            Some(Ending::TooSlow) => Verdict::Slow,
            Some(Ending::Exited(_) | Ending::TooMuchMemory | Ending::TooManyProcesses) => {
                Verdict::Crash
            }
        }
    }
}
