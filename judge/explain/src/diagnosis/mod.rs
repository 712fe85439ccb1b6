//! Says what is wrong with a solution, as sharply as can be established.
//!
//! The sharpest account is a line whose fix makes the input pass ([`traps`]). Next comes a
//! model of a mistake that predicts every answer of the solution's ([`models`]), and then a rule
//! whose experiments succeed ([`rules`]). Where those say little, a traced copy shows what the
//! search did ([`copies`]). All the wording is in the [`catalogue`].

mod behaviour;
mod catalogue;
mod code;
mod copies;
mod evident;
mod examiner;
pub mod models;
mod names;
mod probes;
mod rules;
#[cfg(test)]
mod tests;
mod traps;

use problem::case::Case;
use runner::build::Source;
use runner::process::{Crash, CrashCause, Response, RunError};
use runner::program::Session;
use runner::verdict::prober::{Budget, Prober};
use runner::verdict::{FailedCall, Recurrence};

use self::catalogue::Sharpness;
pub use self::catalogue::{Kind, facts, of_cause};
use self::code::Code;
use self::copies::DiagnosticCopies;
use self::examiner::{Examiner, Observation, Solution};
use crate::tracing::Fact;

/// For all the failures of one run.
const BUDGET: Budget = Budget { calls: 1_000, words: 30_000, starts: 24 };

/// The Why of a failure.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    pub kind: Kind,
    pub message: String,
    /// The user's line that the message is about, if there is one.
    pub line: Option<usize>,
}

/// The kind of a failure, from the solution's answers alone.
pub fn kind_of(solution: Solution, failed: &FailedCall, source: &Source) -> Result<Kind, RunError> {
    let mut examiner = Examiner::new(solution, failed.case.question, source.rules);
    let code = Code::new(source.submitted().root(), source.language);
    Ok(behaviour::explain(&mut examiner, failed, &Recurrence::Alone, &code)?.kind)
}

/// Diagnoses any number of one solution's failures, and asks it no question twice.
pub struct Diagnoser {
    judged: Session,
    examiner: Examiner<'static>,
    /// Made for the first failure.
    copies: Option<DiagnosticCopies>,
}

impl Diagnoser {
    pub fn new(judged: &Session) -> Self {
        let mut prober = Prober::new(judged, BUDGET);
        prober.is_always_brief = true;
        let solution = Box::new(move |input: &_| Ok(prober.ask(input)?.response));
        let (question, rules) = (judged.program.question(), judged.program.source.rules);
        let examiner = Examiner::new(solution, question, rules);
        Self { judged: judged.fresh(), examiner, copies: None }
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
        let mut plain = Diagnosis { kind: why.kind, message: why.message(&code), line: None };
        if let Response::Crash(Crash { cause: Some(cause), line, .. }) = &failed.call.response {
            if let (CrashCause::UndefinedName(name), Some(line)) = (cause, line) {
                plain.message.extend(names::advice(name, *line, &self.judged.program));
            }
            // A trap may say more of a misuse than its error does.
            if *cause != CrashCause::Misuse {
                return Ok(plain);
            }
        }
        if *recurrence != Recurrence::Alone {
            return Ok(plain);
        }

        let copies = self.copies.get_or_insert_with(|| DiagnosticCopies::new(&self.judged));
        if why.sharpness != Sharpness::Specific {
            copies.prepare_to_watch(failed)?;
        }
        if let Some(trap) = copies.fixed_trap(failed)? {
            // The kind says what the solution does, so it is the same whether or not a line is found.
            let kind = if why.kind == Kind::Crashes { Kind::LanguageTrap } else { why.kind };
            return Ok(Diagnosis { kind, message: trap.message, line: Some(trap.line) });
        }
        if why.sharpness != Sharpness::Specific
            && let Some(fact) = copies.watch(failed)?.filter(Fact::is_telling)
        {
            let why = facts::in_place_of(why, &fact, failed.call.response.answer());
            return Ok(Diagnosis {
                kind: why.kind,
                message: why.message(&code),
                line: Some(fact.suspected_line()),
            });
        }
        Ok(plain)
    }
}
