//! What copies of a solution show: a trap whose fix makes the input pass, or what the search did.
//!
//! The two share one build, which serves all the failures of a run.

use runner::process::{RunError, unless_broken};
use runner::program::Session;
use runner::verdict::{FailedCall, SMALL_LIST};

use super::catalogue::facts;
use super::traps::{self, FixedTrap};
use crate::batch::{Batch, Version};
use crate::mutation::Mutant;
use crate::tracing::{Fact, Tracer};

pub struct DiagnosticCopies {
    judged: Session,
    /// The edits that fix what looks like a trap.
    traps: Vec<Mutant>,
    build: Build,
}

enum Build {
    NotYet,
    Failed,
    /// The unedited copy, and then one for each trap.
    OfTraps(Box<Batch>),
    /// The same, after the traced copy.
    Watching(Box<Tracer>),
}

impl DiagnosticCopies {
    pub fn new(judged: &Session) -> Self {
        Self {
            judged: judged.fresh(),
            traps: traps::mutants(&judged.program),
            build: Build::NotYet,
        }
    }

    /// Builds the traced copy, so that the traps need no build of their own.
    pub fn prepare_to_watch(&mut self, failed: &FailedCall) -> Result<(), RunError> {
        if facts::may_show_in(failed) && matches!(self.build, Build::NotYet | Build::OfTraps(_)) {
            let texts = if self.traps.is_empty() { Vec::new() } else { self.texts() };
            if let Some(tracer) = Tracer::build(&self.judged, &texts)? {
                self.build = Build::Watching(Box::new(tracer));
            }
        }
        Ok(())
    }

    pub fn watch(&mut self, failed: &FailedCall) -> Result<Option<Fact>, RunError> {
        match &mut self.build {
            Build::Watching(tracer) if facts::may_show_in(failed) => {
                Ok(unless_broken(tracer.first_fact(failed))?.flatten())
            }
            _ => Ok(None),
        }
    }

    pub fn fixed_trap(&mut self, failed: &FailedCall) -> Result<Option<FixedTrap>, RunError> {
        // No trap is about speed, and a copy is too slow to try on a large input that timed out.
        let is_too_slow =
            failed.call.response.hit_a_limit() && failed.case.input.words.len() > SMALL_LIST;
        if self.traps.is_empty() || is_too_slow {
            return Ok(None);
        }
        if matches!(self.build, Build::NotYet) {
            let batch = Batch::counting(&self.texts(), &self.judged.program, self.judged.limits)?;
            self.build = batch.map_or(Build::Failed, |batch| Build::OfTraps(Box::new(batch)));
        }
        let (batch, unedited) = match &mut self.build {
            Build::OfTraps(batch) => (&mut **batch, 0),
            Build::Watching(tracer) => (&mut tracer.batch, 1),
            Build::NotYet | Build::Failed => return Ok(None),
        };
        let found = traps::first_to_fix(batch, unedited, &self.traps, &failed.case);
        Ok(unless_broken(found)?.flatten())
    }

    fn texts(&self) -> Vec<String> {
        let version = Version::of(&self.judged.program);
        let mut texts = vec![version.judged.clone()];
        texts.extend(self.traps.iter().map(|trap| version.with(&trap.edits).judged));
        texts
    }
}
