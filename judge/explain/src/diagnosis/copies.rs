//! What copies of a solution show: a trap whose mending makes the input pass, or what the search did.
//!
//! The two share one build, which serves all the failures of a run.

use runner::process::{RunError, unless_broken};
use runner::program::Session;
use runner::verdict::{FailedCall, SMALL_LIST};

use super::catalogue::facts;
use super::traps::{self, MendedTrap};
use crate::edits::Candidate;
use crate::tracing::{Fact, Watcher};
use crate::trials::{Trials, Version};

pub struct DiagnosticCopies {
    judged: Session,
    /// The edits that mend what looks like a trap.
    traps: Vec<Candidate>,
    build: Build,
}

enum Build {
    NotYet,
    Failed,
    /// The unedited copy, and then one for each trap.
    OfTraps(Box<Trials>),
    /// The same, after the watched copy.
    Watching(Box<Watcher>),
}

impl DiagnosticCopies {
    pub fn new(judged: &Session) -> Self {
        Self {
            judged: judged.fresh(),
            traps: traps::candidates(&judged.program),
            build: Build::NotYet,
        }
    }

    /// Builds the watched copy, so that the traps need no build of their own.
    pub fn prepare_to_watch(&mut self, failed: &FailedCall) -> Result<(), RunError> {
        if facts::may_show_in(failed) && matches!(self.build, Build::NotYet | Build::OfTraps(_)) {
            let texts = if self.traps.is_empty() { Vec::new() } else { self.texts() };
            if let Some(watcher) = Watcher::build(&self.judged, &texts)? {
                self.build = Build::Watching(Box::new(watcher));
            }
        }
        Ok(())
    }

    pub fn watch(&mut self, failed: &FailedCall) -> Result<Option<Fact>, RunError> {
        match &mut self.build {
            Build::Watching(watcher) if facts::may_show_in(failed) => {
                Ok(unless_broken(watcher.first_fact(failed))?.flatten())
            }
            _ => Ok(None),
        }
    }

    pub fn mended_trap(&mut self, failed: &FailedCall) -> Result<Option<MendedTrap>, RunError> {
        // No trap is about speed, and a copy is too slow to try on a large input that timed out.
        let is_too_slow =
            failed.call.response.hit_a_limit() && failed.case.input.words.len() > SMALL_LIST;
        if self.traps.is_empty() || is_too_slow {
            return Ok(None);
        }
        if matches!(self.build, Build::NotYet) {
            let trials = Trials::counting(&self.texts(), &self.judged.program, self.judged.limits)?;
            self.build = trials.map_or(Build::Failed, |trials| Build::OfTraps(Box::new(trials)));
        }
        let (trials, unedited) = match &mut self.build {
            Build::OfTraps(trials) => (&mut **trials, 0),
            Build::Watching(watcher) => (&mut watcher.trials, 1),
            Build::NotYet | Build::Failed => return Ok(None),
        };
        let found = traps::first_to_mend(trials, unedited, &self.traps, &failed.case);
        Ok(unless_broken(found)?.flatten())
    }

    fn texts(&self) -> Vec<String> {
        let version = Version::of(&self.judged.program);
        let mut texts = vec![version.judged.clone()];
        texts.extend(self.traps.iter().map(|trap| version.with(&trap.edits).judged));
        texts
    }
}
