//! Says what is wrong with a solution, as sharply as can be established.
//!
//! The sharpest account is a line whose mending makes the input pass ([`traps`]). Next comes a
//! model of a mistake that predicts every answer of the solution's ([`models`]), and then a rule
//! whose experiments succeed ([`rules`]). All the wording is in the [`catalogue`].

mod behaviour;
mod catalogue;
mod code;
mod evident;
mod examiner;
pub mod models;
mod probes;
mod rules;
#[cfg(test)]
mod tests;
mod traps;

pub use self::catalogue::{Kind, of_cause};
use self::code::Code;
use self::examiner::{Examiner, Observation};
use crate::case::Case;
use crate::process::{Response, RunError};
use crate::program::Session;
use crate::verdict::prober::{Budget, Prober};
use crate::verdict::{FailedCall, Recurrence};

/// For all the failures of one run.
const BUDGET: Budget = Budget { calls: 1_000, words: 30_000, starts: 24 };

/// The Why of a failure.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    pub kind: Kind,
    pub message: String,
    /// The user's line whose mending makes the failure pass, if one was found.
    pub line: Option<usize>,
}

/// Diagnoses any number of one solution's failures, and asks it no question twice.
pub struct Diagnoser {
    judged: Session,
    examiner: Examiner,
    traps: traps::Traps,
}

impl Diagnoser {
    pub fn new(judged: &Session) -> Self {
        let mut prober = Prober::new(judged, BUDGET);
        prober.is_always_brief = true;
        let solution = Box::new(move |input: &_| Ok(prober.ask(input)?.response));
        let (question, rules) = (judged.program.question(), judged.program.source.rules);
        let examiner = Examiner::new(solution, question, rules);
        Self { judged: judged.fresh(), examiner, traps: Default::default() }
    }

    /// No later Why may be at odds with a case that has passed.
    pub fn note_pass(&mut self, case: &Case) {
        self.examiner.remember(Observation::passed(case));
    }

    /// The same for a failure, which may get no diagnosis of its own.
    pub fn note_failure(&mut self, failed: &FailedCall) {
        self.examiner.remember(Observation::new(&failed.case, failed.call.response.clone()));
    }

    pub fn diagnose(
        &mut self,
        failed: &FailedCall,
        recurrence: &Recurrence,
    ) -> Result<Diagnosis, RunError> {
        let source = &self.judged.program.source;
        let code = Code::new(source.submitted().root(), source.language);
        let why = behaviour::explain(&mut self.examiner, failed, recurrence, &code)?;
        let tells_its_cause =
            matches!(&failed.call.response, Response::Crash(crash) if crash.cause.is_some());
        if !tells_its_cause
            && let Some((line, message)) = self.traps.explain(&self.judged, failed, recurrence)?
        {
            // The kind says what the solution does, so it is the same whether or not a line is found.
            let kind = if why.kind == Kind::Crashes { Kind::LanguageTrap } else { why.kind };
            return Ok(Diagnosis { kind, message, line: Some(line) });
        }
        Ok(Diagnosis { kind: why.kind, message: why.message(&code), line: None })
    }
}
