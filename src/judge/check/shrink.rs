//! Takes a failing input down to the smallest, plainest valid one that fails in the same way.

use std::collections::HashSet;
use std::convert::Infallible;

use super::CheckError;
use super::runner::{Runner, Trial};
use super::schedule::Schedule;
use super::subject::Subject;

/// For how many of the least N fresh inputs are tried, where no part of the input at hand fails.
const FRESH_SIZES: usize = 3;

type Candidates<'a, P> = &'a mut (dyn Iterator<Item = P> + Send);

/// Shrinks an input that `solver` gets wrong, without running any program.
pub fn shrink_by_model<P: Subject>(schedule: &Schedule<P>, input: P, solver: &P::Solver) -> P {
    let crashes = input.predict(solver).is_none();
    let fails = |input: &P| match input.predict(solver) {
        Some(printed) => !crashes && printed != input.answer(),
        None => crashes,
    };
    let first = |candidates: Candidates<P>| {
        Ok::<_, Infallible>(candidates.enumerate().find(|(_, input)| fails(input)))
    };
    let Ok(input) = shrink(schedule, input, first);
    input
}

/// Shrinks a failure by running the program, for as long as it `has_time`.
pub fn shrink_by_running<P: Subject>(
    runner: &Runner,
    schedule: &Schedule<P>,
    mut failed: Trial<P>,
    has_time: impl Fn() -> bool + Sync,
) -> Result<Trial<P>, CheckError> {
    shrink(schedule, failed.input.clone(), |candidates| {
        let found = runner.first(candidates.take_while(|_| has_time()), |input, turn| {
            let trial = runner.trial(input, || turn.matters() && has_time())?;
            Ok(trial.filter(|trial| trial.fails_like(&failed)))
        })?;
        Ok::<_, CheckError>(found.map(|(index, trial)| {
            failed = trial;
            (index, failed.input.clone())
        }))
    })?;
    Ok(failed)
}

/// `first` finds the first of some candidates that fails, and its index.
fn shrink<P: Subject, Error>(
    schedule: &Schedule<P>,
    mut input: P,
    mut first: impl FnMut(Candidates<P>) -> Result<Option<(usize, P)>, Error>,
) -> Result<P, Error> {
    let mut tried = HashSet::new();
    let mut step = |input: &P, candidates: &mut (dyn Iterator<Item = (usize, P)> + Send)| {
        let bar = (input.size(), input.clutter());
        let mut offered = Vec::new();
        let mut fresh = candidates
            .filter(|(_, other)| (other.size(), other.clutter()) < bar && !tried.contains(other))
            .inspect(|candidate| offered.push(candidate.clone()))
            .map(|(_, other)| other);
        let found = first(&mut fresh)?;
        // Those past the find may have been offered to another thread, but have no result.
        offered.truncate(found.as_ref().map_or(usize::MAX, |(index, _)| index + 1));
        let place = offered.last().map_or(0, |&(place, _)| place);
        tried.extend(offered.into_iter().map(|(_, other)| other));
        Ok(found.map(|(_, other)| (place, other)))
    };

    // Edits go on from where the last one took, as those before it have just been turned down.
    let (mut resume, mut has_drawn) = (0, false);
    loop {
        let mut found = step(&input, &mut valid(input.smaller()))?.map(|(_, part)| (0, part));
        if found.is_none() && !std::mem::replace(&mut has_drawn, true) {
            let sizes = (P::SMALLEST..input.size()).take(FRESH_SIZES);
            let plans = sizes.flat_map(|size| schedule.plans_of(size));
            found = step(&input, &mut plans.map(|plan| (0, schedule.make(plan))))?;
        }
        if found.is_none() {
            let later = valid(input.edits()).skip_while(|&(place, _)| place < resume);
            let earlier = valid(input.edits()).take_while(|&(place, _)| place < resume);
            found = step(&input, &mut later.chain(earlier))?;
        }
        match found {
            Some(next) => (resume, input) = next,
            None => return Ok(input),
        }
    }
}

/// The inputs that the judge could give, each with its place among all.
fn valid<P: Subject>(all: impl Iterator<Item = Vec<P::Row>>) -> impl Iterator<Item = (usize, P)> {
    all.enumerate().filter_map(|(place, rows)| Some((place, P::judged(&rows)?)))
}
