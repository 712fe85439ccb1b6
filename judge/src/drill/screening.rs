//! Runs several slips as copies in one program, to see which would make a fair drill.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::case::Case;
use crate::diagnosis::{self, Kind};
use crate::problem::{Answer, Input};
use crate::process::{RunError, unless_broken};
use crate::program::Program;
use crate::trials::Trials;
use crate::verdict::prober::{Stop, ran_away};
use crate::verdict::{FailedCall, SMALL_LIST, Verdict};

/// A learner can follow a list this long by hand.
const MOST_WORDS: usize = 14;
/// To tell one copy's kind of mistake.
const MOST_QUESTIONS: usize = 400;

pub struct Batch {
    model: Arc<Program>,
    /// Copy 0 is the model answer, and the slips follow.
    trials: Arc<Mutex<Trials>>,
    cases: Vec<Case>,
}

impl Batch {
    pub fn build(slips: &[String], model: &Arc<Program>, cases: &[Case]) -> Result<Self, RunError> {
        let texts = [std::slice::from_ref(&model.source.text), slips].concat();
        let Some(trials) = Trials::counting(&texts, model, model.source.language.limits())? else {
            return Err(RunError::Fault("the copies of a model answer did not compile".into()));
        };
        let small = cases.iter().take_while(|case| case.input.words.len() <= MOST_WORDS);
        let trials = Arc::new(Mutex::new(trials));
        Ok(Self { model: model.clone(), trials, cases: small.cloned().collect() })
    }

    /// The cases that a run starts with.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The index of the first fair slip that is of one of these kinds, or else of the first fair one.
    pub fn best(
        &self,
        kinds: &[Kind],
        passed_over: &[usize],
    ) -> Result<Option<(usize, Option<Kind>)>, RunError> {
        let (copies, mut first) = (locked(&self.trials).edited_copies(), None);
        for copy in copies.into_iter().filter(|copy| !passed_over.contains(&(copy - 1))) {
            let Some(failed) = self.fair_failure(copy)? else { continue };
            if kinds.is_empty() {
                return Ok(Some((copy - 1, None)));
            }
            let kind = self.kind_of(copy, &failed)?;
            if kinds.contains(&kind) {
                return Ok(Some((copy - 1, Some(kind))));
            }
            first.get_or_insert((copy - 1, None));
        }
        Ok(first)
    }

    /// A copy's first failure, if it always ends and still finds some ladder. One that finds none
    /// leaves its reader nothing to reason from.
    fn fair_failure(&self, copy: usize) -> Result<Option<FailedCall>, RunError> {
        let (mut failure, mut finds_a_ladder) = (None, false);
        for case in &self.cases {
            // A language that is not compiled shows a syntax error only now.
            let Some(call) = unless_broken(locked(&self.trials).call(copy, &case.input))? else {
                return Ok(None);
            };
            if ran_away(&call.response) {
                return Ok(None);
            }
            finds_a_ladder |= case.expected > 0 && call.response.answer().is_some_and(is_a_ladder);
            if Verdict::of(case, &call.response) != Verdict::Accepted {
                failure.get_or_insert(FailedCall { case: case.clone(), call });
            }
        }
        Ok(failure.filter(|_| finds_a_ladder))
    }

    fn kind_of(&self, copy: usize, failed: &FailedCall) -> Result<Kind, RunError> {
        let (trials, mut questions) = (self.trials.clone(), 0);
        let solution = move |input: &Input| {
            questions += 1;
            if questions > MOST_QUESTIONS || input.words.len() > SMALL_LIST {
                return Err(Stop::OutOfBudget);
            }
            Ok(locked(&trials).call(copy, input).map_err(Stop::Error)?.response)
        };
        diagnosis::kind_of(Box::new(solution), failed, &self.model.source)
    }
}

fn is_a_ladder(answer: &Answer) -> bool {
    answer.number().is_some_and(|length| length > 0) || !answer.ladders().is_empty()
}

fn locked(trials: &Mutex<Trials>) -> MutexGuard<'_, Trials> {
    trials.lock().unwrap_or_else(PoisonError::into_inner)
}
