//! Finds where a solution goes wrong, on the smallest input, and names the mistake.
//!
//! [`check`] runs a [`Program`] on the samples and then on seeded families of inputs, each of which
//! the judge could give. It shrinks the first input that fails, and compares what the program prints
//! with models of the mistakes that learners make. [`tests`] gives the same inputs as data.
//!
//! ```no_run
//! use tripleplay::Progress;
//! use tripleplay::judge::Problem;
//! use tripleplay::judge::check::{Options, Program, check};
//!
//! let progress = Progress::default();
//! let program = Program::build("main.cpp".as_ref(), &progress)?;
//! let outcome = check(Problem::SharkSchool, &program, &Options::default(), &progress)?;
//! if let Some(failure) = outcome.failure {
//!     println!("{}expected {}, got {}", failure.case, failure.expected, failure.run.stdout);
//! }
//! # Ok::<(), tripleplay::judge::check::CheckError>(())
//! ```

mod baseball;
mod error;
mod hunt;
mod language;
mod naming;
mod number_baseball;
mod outcome;
mod process;
mod program;
mod runner;
mod schedule;
mod shark_school;
mod shrink;
mod subject;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use error::CheckError;
pub use outcome::{Failure, Mistake, Outcome, Verdict};
pub use process::{Ending, MEMORY_LIMIT, OUTPUT_LIMIT, PROCESS_LIMIT, Run, adopt_strays};
pub use program::Program;

use super::baseball::Baseball;
use super::number_baseball::NumberBaseball;
use super::shark_school::SharkSchool;
use super::{Case, Problem};
use crate::Progress;
use schedule::Schedule;
use subject::Subject;

/// How long to look, and at which cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// How long to search. The samples are always run, and shrinking comes on top.
    pub time: Duration,
    /// How long one run may take. Time spent waiting for a processor does not count.
    pub limit: Duration,
    /// Chooses the cases.
    pub seed: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { time: Duration::from_secs(10), limit: Duration::from_secs(10), seed: 0 }
    }
}

/// An input that the judge could give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test {
    /// What kind of input it is, such as `sample` or `last-desks`.
    pub family: &'static str,
    /// The input.
    pub case: Case,
}

/// Hunts for an input on which `program` fails, shrinks it, and names the mistake if it can.
pub fn check(
    problem: Problem,
    program: &Program,
    options: &Options,
    progress: &Progress,
) -> Result<Outcome, CheckError> {
    match problem {
        Problem::Baseball => hunt::check::<Baseball>(program, options, progress),
        Problem::NumberBaseball => hunt::check::<NumberBaseball>(program, options, progress),
        Problem::SharkSchool => hunt::check::<SharkSchool>(program, options, progress),
    }
}

/// The inputs that [`check`] tries with this seed, in its order and without end. A few come twice.
///
/// ```
/// use tripleplay::judge::{Problem, check};
///
/// let tests: Vec<_> = check::tests(Problem::NumberBaseball, 0).take(50).collect();
/// assert_eq!((tests[0].family, tests[0].case.answer()), ("sample", 2));
/// assert!(tests.iter().all(|test| test.case.answer() > 0));
/// ```
pub fn tests(problem: Problem, seed: u64) -> impl Iterator<Item = Test> {
    fn of<P: Subject>(seed: u64) -> Box<dyn Iterator<Item = Test>> {
        let schedule = Schedule::<P>::new(seed);
        Box::new(
            schedule.plans().map(move |plan| Test {
                family: plan.family(),
                case: schedule.make(plan).into_case(),
            }),
        )
    }
    match problem {
        Problem::Baseball => of::<Baseball>(seed),
        Problem::NumberBaseball => of::<NumberBaseball>(seed),
        Problem::SharkSchool => of::<SharkSchool>(seed),
    }
}
