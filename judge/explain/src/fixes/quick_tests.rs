//! Small inputs, on which a mutant shows whether it is worth naming or checking in full.

use problem::Random;
use problem::case::Case;
use runner::process::RunError;
use runner::verdict::prober::ran_away;
use runner::verdict::{FailedCall, SMALL_LIST};

use super::Calls;
use crate::batch::Outcome;
use crate::cause::probes;
use crate::scaling::Pair;

/// The solution itself is run on the inputs until it has failed this many.
const FAILURES_KEPT: usize = 24;
/// A failure that uses up its steps counts as this many, since it costs so much more.
const FAILURES_FOR_A_STOP: usize = 6;
/// A sound solution makes about 26 passes for each letter of each word.
const STEPS_FOR_A_LETTER: usize = 100;
/// The solution itself gets this many more, for filling a table or being merely wasteful.
const STEPS_TO_SPARE: usize = 15_000;
/// A fix for a slow solution must divide its steps by this.
const SPEEDUP: usize = 3;
/// A solution that follows a hash set's order fails only some of the time, and so does any mutant
/// that changes nothing.
const TRIES_OF_A_FAILURE: usize = 24;

pub struct Test {
    pub case: Case,
    /// How many a mutant may take.
    pub steps: usize,
    /// Whether the solution itself passes it, if that has been tried.
    pub is_passed: Option<bool>,
}

#[derive(Default)]
pub struct QuickTests {
    pub all: Vec<Test>,
    /// For each place in the counts, whether the solution itself has reached it.
    pub reached: Vec<bool>,
    steps_for_setting_up: usize,
}

pub fn is_slow_on_a_large_case(failed: &FailedCall) -> bool {
    ran_away(&failed.call.response) && failed.case.input.words.len() > SMALL_LIST
}

fn steps_for(case: &Case) -> usize {
    STEPS_FOR_A_LETTER * case.input.letters() * (case.input.words.len() + 2)
}

impl QuickTests {
    /// `failed` is the first failure.
    pub fn new(failed: &FailedCall, calls: &mut dyn Calls) -> Result<Self, RunError> {
        let mut tests = Self::default();
        let (_, steps) = tests.run(&failed.case.with_input(probes::bare_ladder(2)), calls)?;
        tests.steps_for_setting_up = steps;
        // Work that grows with the number of paths shows on these, in the count of steps.
        for input in [probes::clique(), probes::diamonds(9)] {
            let test = tests.measured(failed.case.with_input(input), calls)?;
            if test.is_passed == Some(true) || ran_away(&failed.call.response) {
                tests.all.push(test);
            }
        }
        let mut inputs = probes::survey(failed.case.rules);
        inputs.retain(|input| failed.case.question.is_within_bounds(input));
        Random::new(0).shuffle(&mut inputs);
        let mut failures = 0;
        for input in inputs {
            let case = failed.case.with_input(input);
            let mut test = Test { steps: tests.budget(&case, 0), case, is_passed: None };
            if failures < FAILURES_KEPT {
                let (outcome, steps) = tests.run(&test.case, calls)?;
                test.steps = tests.budget(&test.case, steps);
                test.is_passed = Some(outcome == Outcome::Passed);
                failures += match outcome {
                    Outcome::Passed => 0,
                    Outcome::Failed => 1,
                    Outcome::Stopped => FAILURES_FOR_A_STOP,
                };
            }
            tests.all.push(test);
        }
        // A mutant is given up at its first mistake, so the cheap tests come first.
        tests.all.sort_by_key(|test| (test.case.expected < 3, test.steps));
        Ok(tests)
    }

    /// The index of the test that a mutant must pass in order to fix this failure, if any can tell.
    pub fn deciding(
        &mut self,
        failed: &FailedCall,
        calls: &mut dyn Calls,
    ) -> Result<Option<usize>, RunError> {
        let is_failed = |test: &Test| test.is_passed == Some(false);
        if is_slow_on_a_large_case(failed) {
            for pair in Pair::all_like(&failed.case) {
                let (_, small) = self.run(&pair.small, calls)?;
                let (outcome, large) = self.run(&pair.large, calls)?;
                let steps = match outcome {
                    Outcome::Stopped => self.budget(&pair.large, 0),
                    Outcome::Passed if pair.growth(small, large).is_some() => large / SPEEDUP,
                    _ => continue,
                };
                return Ok(Some(self.add(pair.large, steps)));
            }
            // A wrong answer that was shown already has nothing to do with this failure.
            return Ok(None);
        }
        let tries = if failed.case.input.words.len() <= probes::SHORT_LIST {
            TRIES_OF_A_FAILURE
        } else {
            1
        };
        for _ in 0..tries {
            let test = self.measured(failed.case.clone(), calls)?;
            if is_failed(&test) {
                for _ in 1..tries {
                    self.all.push(Test {
                        case: test.case.clone(),
                        steps: test.steps,
                        is_passed: None,
                    });
                }
                return Ok(Some(self.add(test.case, test.steps)));
            }
        }
        // It may need the calls before it.
        Ok(self.all.iter().position(is_failed))
    }

    /// A case that one mutant has failed will rule out the next one like it.
    pub fn add_counterexample(&mut self, case: Case) {
        if case.input.words.len() <= 3 * SMALL_LIST {
            self.all.push(Test { steps: self.budget(&case, 0), case, is_passed: None });
        }
    }

    fn add(&mut self, case: Case, steps: usize) -> usize {
        self.all.push(Test { case, steps, is_passed: Some(false) });
        self.all.len() - 1
    }

    fn measured(&mut self, case: Case, calls: &mut dyn Calls) -> Result<Test, RunError> {
        let (outcome, steps) = self.run(&case, calls)?;
        Ok(Test {
            steps: self.budget(&case, steps),
            case,
            is_passed: Some(outcome == Outcome::Passed),
        })
    }

    fn budget(&self, case: &Case, own_steps: usize) -> usize {
        steps_for(case) + 2 * own_steps.max(self.steps_for_setting_up)
    }

    /// How the solution itself does, and the steps that it takes if it ends.
    fn run(&mut self, case: &Case, calls: &mut dyn Calls) -> Result<(Outcome, usize), RunError> {
        let run = calls.run(&[], case, steps_for(case) + STEPS_TO_SPARE)?;
        super::note_places(&mut self.reached, &run.counts);
        let steps = run.counts.first().filter(|_| run.outcome != Outcome::Stopped);
        Ok((run.outcome, steps.copied().unwrap_or(0)))
    }
}
