//! Searches the mutants of a solution for one that fixes it.
//!
//! The verdict tries each mutant on the [`quick_tests`]. [`locate`] goes on with the same search, adds
//! pairs of mutants, and believes a fix only once it has passed the whole suite.

mod locate;
mod quick_tests;
mod ranking;
#[cfg(test)]
mod tests;
mod trial;

use problem::case::Case;
pub use runner::build::screen::SideEffect;
use runner::process::{Response, RunError};
use runner::program::Session;
use runner::verdict::FailedCall;

pub use self::locate::{Fix, Location, locate};
use self::quick_tests::is_slow_on_a_large_case;
use self::trial::{Progress, Trial};
use crate::Kind;
use crate::batch::{Batch, Draft, Run};
use crate::mutation::{self, Counted, Mutant, Mutator};
use crate::tracing::Instrumented;

pub struct FixSearch {
    draft: Draft,
    /// There is none if the copies do not compile.
    trial: Option<Trial<Batch>>,
    /// A mutant that changes no answer, and whose gain in speed no count of steps can show.
    speedup: Option<Mutant>,
    /// The mutants that have been named, for one failure or another.
    named: Vec<usize>,
}

/// Why no mutant was tried.
#[derive(Clone, PartialEq)]
pub enum Obstacle {
    /// The file does not compile beside copies of itself.
    CannotBeCopied,
    /// The solution does not pass the screen.
    ReachesOutside(SideEffect),
}

/// A mutant that fixes a failure, and breaks nothing that was tried.
pub(crate) struct Found {
    pub mutant: Mutant,
    /// What it was seen to do, as the end of a sentence.
    pub result: &'static str,
}

/// What runs mutants: a batch, or a fake one in a test.
pub(crate) trait Calls {
    fn run(&mut self, mutants: &[usize], case: &Case, steps: usize) -> Result<Run, RunError>;
}

impl Calls for Batch {
    fn run(&mut self, mutants: &[usize], case: &Case, steps: usize) -> Result<Run, RunError> {
        Self::run(self, mutants, case, steps)
    }
}

impl FixSearch {
    /// Makes the build that a verdict needs, which holds the traced copy too.
    pub(crate) fn build(
        judged: &Session,
        failed: Option<(&FailedCall, Kind)>,
    ) -> Result<Self, RunError> {
        let program = &judged.program;
        let draft = Draft::of(program);
        let file = program.source.language.parse(&draft.judged);
        let crash = failed.and_then(|(failed, _)| match &failed.call.response {
            Response::Crash(crash) => Some(crash),
            _ => None,
        });
        let mutator = Mutator::of(&file, program);
        let mutants = match failed {
            Some((_, kind)) if draft.side_effect.is_none() => {
                mutation::ranked(&mutator, kind, crash)
            }
            _ => Vec::new(),
        };
        let schemas = mutation::schemata(&mutator, &program.built.choice.function.name, mutants);
        let statements = Counted::all(&mutator.outline);
        let speedup = mutation::speedups(&mutator).into_iter().next();
        let batch = Batch::build(judged, &draft, Instrumented::new(mutator), schemas)?;
        let trial = batch.map(|batch| {
            let mutants = batch.mutants.clone();
            Trial::new(batch, mutants, statements)
        });
        Ok(Self { draft, trial, speedup, named: Vec::new() })
    }

    pub(crate) fn batch(&self) -> Option<&Batch> {
        Some(&self.trial.as_ref()?.calls)
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        match (&self.draft.side_effect, &self.trial) {
            (Some(side_effect), _) => Some(Obstacle::ReachesOutside(side_effect.clone())),
            (None, None) => Some(Obstacle::CannotBeCopied),
            (None, Some(_)) => None,
        }
    }

    /// The likeliest real fix for this failure. `blamed` is the line at which its trace goes wrong.
    pub(crate) fn fix_of(
        &mut self,
        failed: &FailedCall,
        searching_lines: Vec<usize>,
        blamed: Option<usize>,
    ) -> Result<Option<Found>, RunError> {
        let Some(trial) = &mut self.trial else { return Ok(None) };
        trial.searching_lines.extend(searching_lines);
        let Some(deciding) = trial.deciding_test(failed)? else { return Ok(None) };
        // Failures that one fix cures must get the same one, and so the same report.
        let best = trial.best(deciding, &self.named, blamed)?;
        self.named.extend(best.map(|(index, _)| index));
        trial.calls.rest();
        Ok(best.map(|(index, progress)| Found {
            mutant: trial.mutant(index).clone(),
            result: match progress {
                Progress::PassesAll => "fixes every small input tried",
                Progress::HalfOfAPair => "is one of two fixes that are needed",
                Progress::Fixes(_) | Progress::Breaks => "fixes this input, but not all",
            },
        }))
    }

    /// Whether `locate` has anything to try that the verdict has not.
    pub(crate) fn has_more_for(&self, failed: &FailedCall) -> bool {
        let Some(trial) = self.trial.as_ref().filter(|_| self.obstacle().is_none()) else {
            return false;
        };
        let may_pair = !trial.tests_where(Some(false)).is_empty();
        if is_slow_on_a_large_case(failed) { self.speedup.is_some() } else { may_pair }
    }
}

/// Marks each place that a call has reached.
fn note_places(reached: &mut Vec<bool>, counts: &[usize]) {
    reached.resize(reached.len().max(counts.len()), false);
    for (is_reached, count) in reached.iter_mut().zip(counts) {
        *is_reached |= *count > 0;
    }
}
