//! A check from start to end: hunt for a failure, name it, shrink it.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::naming::{self, Sighting};
use super::runner::{Runner, Trial};
use super::schedule::{Plan, Schedule};
use super::shrink::{Origin, shrink_by_model, shrink_by_running};
use super::subject::Subject;
use super::{CheckError, Ending, Failure, Options, Outcome, Program};
use crate::Progress;

/// Every model fails long before this many cases, so a program that passes them matches none.
pub const TELLING_CASES: usize = 200;
/// How long shrinking may run the program.
const SHRINK_TIME: Duration = Duration::from_secs(30);
/// A run that is cut off at the deadline is worth a mention if it had this long.
const NOTABLE: Duration = Duration::from_secs(1);

pub fn check<P: Subject>(
    program: &Program,
    options: &Options,
    progress: &Progress,
) -> Result<Outcome, CheckError> {
    let runner = &Runner::new(program, options.limit, progress);
    let schedule = &Schedule::<P>::new(options.seed);
    let Hunt { mut outcome, failed, passed } =
        hunt(runner, schedule, &Clock::start(options.time, progress))?;
    let Some((plan, failed)) = failed else { return Ok(outcome) };
    let origin = &Origin { schedule, plan };

    let named = match outcome.cases {
        ..=TELLING_CASES => naming::name(runner, schedule, &failed, passed)?,
        _ => None,
    };
    // The model stands in for a program that may be a thousand times slower, which has the last word.
    if let Some((mistake, solver)) = named {
        let input = shrink_by_model(origin, failed.input.clone(), &solver);
        let trial = runner.trial(input, || true)?;
        if let Some(trial) = trial.filter(|trial| trial.bears_out(trial.input.predict(&solver))) {
            outcome.failure = Some(Failure { mistake: Some(mistake), ..failure(trial, true) });
            return Ok(outcome);
        }
    }
    outcome.failure = Some(match failed.run.ending {
        Ending::Exited(_) | Ending::TooMuchOutput => {
            let clock = Clock::start(SHRINK_TIME, progress);
            let trial = shrink_by_running(origin, failed, runner, || clock.has_time())?;
            failure(trial, clock.has_time())
        }
        // Each step would hold the machine to one of the limits again.
        Ending::TooSlow | Ending::TooMuchMemory | Ending::TooManyProcesses => {
            failure(failed, false)
        }
    });
    Ok(outcome)
}

fn failure<P: Subject>(Trial { input, expected, run, .. }: Trial<P>, shrunk: bool) -> Failure {
    Failure { case: input.into_case(), shrunk, expected, run, mistake: None }
}

struct Hunt<P> {
    outcome: Outcome,
    failed: Option<(Plan, Trial<P>)>,
    /// Those of the [`TELLING_CASES`] that were passed.
    passed: Vec<Sighting<P>>,
}

fn hunt<P: Subject>(
    runner: &Runner,
    schedule: &Schedule<P>,
    clock: &Clock,
) -> Result<Hunt<P>, CheckError> {
    let log = Mutex::new(Log::default());
    let is_sample = |plan: &Plan| matches!(plan, Plan::Sample(_));
    let plans = schedule.plans().take_while(|plan| is_sample(plan) || clock.has_time());
    let failed = runner.first(plans, |plan, turn| {
        let (input, started) = (schedule.make(plan), Instant::now());
        let size = input.size();
        // These outlast the deadline, or a program that hangs on one would pass.
        let must_finish = is_sample(&plan) || size == P::SMALLEST;
        let trial = runner.trial(input, || turn.matters() && (clock.has_time() || must_finish))?;
        let entry = match trial {
            Some(trial) if trial.passed() => {
                let sighting = || Box::new((trial.input, Some(trial.expected)));
                Entry::Passed(size, (turn.index < TELLING_CASES).then(sighting))
            }
            Some(trial) if must_finish || trial.run.ending != Ending::TooSlow => {
                return Ok(Some((plan, trial)));
            }
            None if started.elapsed() < NOTABLE => return Ok(None),
            _ => Entry::Unfinished(size),
        };
        log.lock().expect("no worker panics").insert(turn.index, entry);
        Ok(None)
    })?;

    let mut log = log.into_inner().expect("no worker panics");
    if let Some((index, _)) = failed {
        // What other threads did beyond the failure is a matter of chance.
        log.split_off(&index);
    }
    let failed = failed.map(|(_, found)| found);
    let mut outcome = Outcome {
        cases: usize::from(failed.is_some()),
        largest: failed.as_ref().map_or(0, |(_, trial)| trial.input.size()),
        unfinished: Vec::new(),
        failure: None,
    };
    let mut passed = Vec::new();
    for entry in log.into_values() {
        match entry {
            Entry::Passed(size, sighting) => {
                outcome.cases += 1;
                outcome.largest = outcome.largest.max(size);
                passed.extend(sighting.map(|sighting| *sighting));
            }
            Entry::Unfinished(size) => outcome.unfinished.push(size),
        }
    }
    Ok(Hunt { outcome, failed, passed })
}

/// What came of each case, by its place in the schedule.
type Log<P> = BTreeMap<usize, Entry<P>>;

/// Each with its N.
enum Entry<P> {
    Passed(usize, Option<Box<Sighting<P>>>),
    Unfinished(usize),
}

/// A span of time, whose passing shows as progress.
struct Clock<'a> {
    started: Instant,
    span: Duration,
    progress: &'a Progress,
    milliseconds_shown: AtomicU64,
}

impl<'a> Clock<'a> {
    fn start(span: Duration, progress: &'a Progress) -> Self {
        progress.start(span.as_millis() as u64);
        Self { started: Instant::now(), span, progress, milliseconds_shown: AtomicU64::new(0) }
    }

    fn has_time(&self) -> bool {
        let elapsed = self.started.elapsed();
        let now = elapsed.as_millis() as u64;
        // The runner is the one to heed a cancellation.
        _ = self
            .progress
            .advance(now.saturating_sub(self.milliseconds_shown.fetch_max(now, Relaxed)));
        elapsed < self.span
    }
}
