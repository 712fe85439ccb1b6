//! Runs several bugs as copies in one program, to see which would make a fair drill.

use std::collections::VecDeque;
use std::sync::Arc;

use explain::batch::Batch;
use explain::diagnosis::{self, Kind};
use problem::case::Case;
use problem::{Answer, Input};
use runner::process::{RunError, unless_broken};
use runner::program::Program;
use runner::verdict::prober::{Stop, ran_away};
use runner::verdict::{FailedCall, SMALL_LIST, Verdict};

/// A learner can follow a list this long by hand.
const MOST_WORDS: usize = 14;
/// To tell one copy's kind of mistake.
const MOST_QUESTIONS: usize = 400;

pub struct Group<'a> {
    model: &'a Program,
    /// Copy 0 is the reference solution, and the bugs follow.
    batch: Batch,
    cases: &'a [Case],
    unscreened: VecDeque<usize>,
    /// Fair copies of no kind that was wished for.
    second_choices: VecDeque<usize>,
}

/// The cases that a run starts with, which a drill must fail.
pub fn small_cases(cases: &[Case]) -> &[Case] {
    let count = cases.iter().take_while(|case| case.input.words.len() <= MOST_WORDS).count();
    &cases[..count]
}

impl<'a> Group<'a> {
    pub fn build(
        bugs: &[String],
        model: &'a Arc<Program>,
        cases: &'a [Case],
    ) -> Result<Self, RunError> {
        let texts = [std::slice::from_ref(&model.source.text), bugs].concat();
        let Some(batch) = Batch::counting(&texts, model, model.source.language.limits())? else {
            return Err(RunError::Fault(
                "the copies of a reference solution did not compile".into(),
            ));
        };
        let unscreened = batch.edited_copies().into();
        Ok(Self { model, batch, cases, unscreened, second_choices: VecDeque::new() })
    }

    /// The index of the next fair bug. Those of these kinds come first, each with its kind.
    pub fn next_fair(&mut self, kinds: &[Kind]) -> Result<Option<(usize, Option<Kind>)>, RunError> {
        while let Some(copy) = self.unscreened.pop_front() {
            let Some(failed) = self.fair_failure(copy)? else { continue };
            if kinds.is_empty() {
                return Ok(Some((copy - 1, None)));
            }
            let kind = self.kind_of(copy, &failed)?;
            if kinds.contains(&kind) {
                return Ok(Some((copy - 1, Some(kind))));
            }
            self.second_choices.push_back(copy);
        }
        Ok(self.second_choices.pop_front().map(|copy| (copy - 1, None)))
    }

    /// A copy's first failure, if it always ends and still finds some ladder. One that finds none
    /// leaves its reader nothing to reason from.
    fn fair_failure(&mut self, copy: usize) -> Result<Option<FailedCall>, RunError> {
        let (mut failure, mut finds_a_ladder) = (None, false);
        for case in self.cases {
            // A language that is not compiled shows a syntax error only now.
            let Some(call) = unless_broken(self.batch.call(copy, &case.input))? else {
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

    fn kind_of(&mut self, copy: usize, failed: &FailedCall) -> Result<Kind, RunError> {
        let mut questions = 0;
        let solution = |input: &Input| {
            questions += 1;
            if questions > MOST_QUESTIONS || input.words.len() > SMALL_LIST {
                return Err(Stop::OutOfBudget);
            }
            Ok(self.batch.call(copy, input).map_err(Stop::Error)?.response)
        };
        diagnosis::kind_of(Box::new(solution), failed, &self.model.source)
    }
}

fn is_a_ladder(answer: &Answer) -> bool {
    answer.number().is_some_and(|length| length > 0) || !answer.ladders().is_empty()
}
