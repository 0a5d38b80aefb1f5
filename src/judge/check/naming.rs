//! Names a mistake, but only one whose model does all that the program does.
//!
//! A model that fits the runs so far is put to the test on fresh inputs: some that it gets wrong,
//! one of every family, and one for each rival that still fits, chosen so that the two disagree.

use std::sync::Mutex;

use itertools::Itertools;
use rand::prelude::*;
use rayon::prelude::*;

use super::runner::{Runner, Trial};
use super::schedule::{self, Plan, Schedule};
use super::subject::{Rng, Subject};
use super::{CheckError, Mistake};

/// How many inputs are sought that the model gets wrong.
const SOUGHT: usize = 12;
/// On how many different inputs the program must go wrong exactly as the model does.
const WITNESSES: usize = 8;

/// An input, and the number that the program printed, or `None` if it crashed.
pub type Sighting<P> = (P, Option<u32>);

/// An altered solver, and the mistake that it stands for.
type Model<P> = (Option<Mistake>, <P as Subject>::Solver);

/// The mistake and its model, given a failure and the cases that were passed before it.
pub fn name<P: Subject>(
    runner: &Runner,
    schedule: &Schedule<P>,
    failed: &Trial<P>,
    passed: Vec<Sighting<P>>,
) -> Result<Option<(Mistake, P::Solver)>, CheckError> {
    let mut models: Vec<Model<P>> = (schedule.suspects.iter())
        .flat_map(|suspect| suspect.solvers.iter().map(|&solver| (suspect.mistake, solver)))
        .collect();
    let Some(first) = sighting(failed) else { return Ok(None) };
    sift(&mut models, &[vec![first], passed].concat());

    while let Some(&(Some(mistake), solver)) = models.iter().find(|model| model.0.is_some()) {
        let rivals = models.iter().filter(|model| model.0 != Some(mistake)).map(|model| model.1);
        let probes = probes::<P>(schedule.seed, rivals);
        let Examination { seen, misfit } = examine(runner, schedule, &solver, probes)?;
        if let Some(misfit) = misfit {
            let Some(misfit) = sighting(&misfit) else { break };
            sift(&mut models, &[vec![misfit], seen].concat());
            continue;
        }
        models.retain(|model| model.0 != Some(mistake));
        sift(&mut models, &seen);
        let witnesses = seen.iter().filter(|(input, printed)| *printed != Some(input.answer()));
        let is_sure = models.is_empty() && witnesses.unique().count() >= WITNESSES;
        return Ok(is_sure.then_some((mistake, solver)));
    }
    Ok(None)
}

/// `None` if the program did what no model does, such as printing words.
fn sighting<P: Subject>(trial: &Trial<P>) -> Option<Sighting<P>> {
    let printed = trial.run.number().filter(|_| trial.run.succeeded());
    trial.bears_out(printed).then(|| (trial.input.clone(), printed))
}

/// Keeps the models that agree with everything `seen`.
fn sift<P: Subject>(models: &mut Vec<Model<P>>, seen: &[Sighting<P>]) {
    let fits = |(_, solver): &Model<P>| {
        seen.iter().all(|(input, printed)| input.predict(solver) == *printed)
    };
    *models = models.par_drain(..).filter(fits).collect();
}

/// An input on which to test a model, yet to be made.
enum Probe<Solver> {
    /// One on which it disagrees with this rival or, for `None`, with the right solver.
    Against { rival: Option<Solver>, size: usize, seed: u64 },
    /// One from a family.
    Planned(Plan),
}

fn probes<P: Subject>(seed: u64, rivals: impl Iterator<Item = P::Solver>) -> Vec<Probe<P::Solver>> {
    let rng = &mut Rng::seed_from_u64(!seed);
    let sizes = P::SMALLEST..=P::SMALLEST + 2;
    let planned = schedule::families::<P>(rng, sizes.clone()).into_iter().map(Probe::Planned);
    let opponents = rivals.map(Some).chain([None; SOUGHT]).zip(sizes.cycle());
    let against = opponents.map(|(rival, size)| Probe::Against { rival, size, seed: rng.random() });
    against.chain(planned).collect()
}

struct Examination<P> {
    /// The runs in which the program did as the model does.
    seen: Vec<Sighting<P>>,
    /// The first in which it did not, which ends the examination.
    misfit: Option<Trial<P>>,
}

fn examine<P: Subject>(
    runner: &Runner,
    schedule: &Schedule<P>,
    solver: &P::Solver,
    probes: Vec<Probe<P::Solver>>,
) -> Result<Examination<P>, CheckError> {
    let seen = Mutex::new(Vec::new());
    runner.progress.start(probes.len() as u64);
    let misfit = runner.first(probes.into_iter(), |probe, turn| {
        runner.progress.advance(1)?;
        let input = match probe {
            Probe::Planned(plan) => schedule.make(plan),
            Probe::Against { rival, size, seed } => schedule::search(seed, size, |input: &P| {
                rival.map_or_else(
                    || input.exposes(solver),
                    |rival| input.predict(solver) != input.predict(&rival),
                )
            }),
        };
        let prediction = input.predict(solver);
        match runner.trial(input, || turn.matters())? {
            Some(trial) if trial.bears_out(prediction) => {
                let sighting = (trial.input, prediction);
                seen.lock().expect("no worker panics").push((turn.index, sighting));
                Ok(None)
            }
            misfit => Ok(misfit),
        }
    })?;
    let mut seen = seen.into_inner().expect("no worker panics");
    seen.retain(|(index, _)| misfit.as_ref().is_none_or(|(last, _)| index < last));
    let seen = seen.into_iter().map(|(_, sighting)| sighting).collect();
    Ok(Examination { seen, misfit: misfit.map(|(_, trial)| trial) })
}
