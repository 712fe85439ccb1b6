//! Tries a mutant on small inputs, to see whether it is worth naming or checking in full.

use std::cmp::Reverse;

use problem::case::Case;
use runner::process::RunError;
use runner::verdict::prober::ran_away;
use runner::verdict::{FailedCall, SMALL_LIST};

use crate::batch::{BASELINE, Batch, Outcome};
use crate::cause::probes;

/// How many of the baseline's failures are looked for, and how many of those a mutant may fail before
/// it is given up.
const FAILURES_KEPT: usize = 12;
const CHANCES: usize = 3;
/// A mutant that fixes only some failures is tried on this many inputs that passed before.
const PASSES_KEPT: usize = 24;
/// A mutant is not optimised, and so is slow on a long list. All such calls share this many words.
const WORDS_IN_LARGE_CALLS: usize = 20_000;
/// A solution that follows a hash set's order fails only some of the time, and so does any mutant
/// that changes nothing.
const TRIES_OF_THE_FAILURE: usize = 32;

#[derive(Clone)]
pub struct QuickTests {
    /// The likeliest to fail come first.
    cases: Vec<Case>,
    /// How the baseline does, once it has been run.
    baseline: Option<Baseline>,
    words_left: usize,
}

#[derive(Clone)]
struct Baseline {
    fails: Vec<Case>,
    passes: Vec<Case>,
}

pub enum Progress {
    None,
    /// It fixes this many of the baseline's failures, and breaks nothing that was tried.
    FixesSome(usize),
    PassesAll,
}

pub fn is_slow_on_a_large_case(failed: &FailedCall) -> bool {
    failed.call.response.hit_a_limit() && !is_small(&failed.case)
}

fn is_small(case: &Case) -> bool {
    case.input.words.len() <= SMALL_LIST
}

impl QuickTests {
    pub fn new(failed: &FailedCall) -> Self {
        let Case { question, rules, .. } = failed.case;
        let mut inputs = probes::survey(rules);
        if ran_away(&failed.call.response) {
            // Work that grows with the number of paths shows on these, in the count of steps.
            inputs.splice(..0, [probes::clique(), probes::diamonds(12)]);
        }
        inputs.retain(|input| question.is_within_bounds(input));
        let mut cases =
            Vec::from_iter(inputs.into_iter().map(|input| failed.case.with_input(input)));
        // Long ladders come first, since a mutant can be right on a short one by luck.
        cases.sort_by_key(|case| Reverse(case.expected.min(5)));
        if !is_slow_on_a_large_case(failed) {
            cases.insert(0, failed.case.clone());
        }
        Self { cases, baseline: None, words_left: WORDS_IN_LARGE_CALLS }
    }

    /// The same tests, for a baseline that already has one fix.
    pub fn for_another_baseline(&self) -> Self {
        Self { baseline: None, ..self.clone() }
    }

    /// A case that one mutant has failed will rule out the next one like it.
    pub fn add(&mut self, case: Case) {
        if case.input.words.len() <= 2 * SMALL_LIST {
            self.cases.insert(1, case);
        }
    }

    /// Whether the baseline fails any. Otherwise they cannot tell a fix from any harmless change.
    pub fn can_tell(&mut self, batch: &mut Batch) -> Result<bool, RunError> {
        if self.baseline.is_none() {
            let (mut fails, mut passes) = (Vec::new(), Vec::new());
            for (index, case) in self.cases.iter().enumerate() {
                let has_passed = match index {
                    0 => always_passes(batch, BASELINE, case)?,
                    _ => batch.run(BASELINE, case)? == Outcome::Passed,
                };
                if has_passed { &mut passes } else { &mut fails }.push(case.clone());
                if fails.len() == FAILURES_KEPT {
                    break;
                }
            }
            fails.sort_by_key(|case| !is_small(case));
            passes.truncate(PASSES_KEPT);
            self.baseline = Some(Baseline { fails, passes });
        }
        Ok(self.baseline.as_ref().is_some_and(|baseline| !baseline.fails.is_empty()))
    }

    pub fn try_mutant(&mut self, batch: &mut Batch, number: usize) -> Result<Progress, RunError> {
        let Some(Baseline { fails, passes }) = &self.baseline else { return Ok(Progress::None) };
        let mut fixed = 0;
        for (tried, case) in fails.iter().enumerate() {
            if !is_small(case) {
                let words = case.input.words.len();
                if self.words_left < words || !passes_all(batch, number, passes)? {
                    return Ok(Progress::None);
                }
                self.words_left -= words;
            }
            let has_a_chance = fixed > 0 || tried + 1 < CHANCES;
            match batch.run(number, case)? {
                Outcome::Passed => fixed += 1,
                Outcome::Failed if has_a_chance => {}
                _ => return Ok(Progress::None),
            }
        }
        if fixed == 0 || !passes_all(batch, number, passes)? {
            return Ok(Progress::None);
        }
        let passes_all = fixed == fails.len()
            && always_passes(batch, number, &fails[0])?
            && passes_all(batch, number, &self.cases[1..])?;
        Ok(if passes_all { Progress::PassesAll } else { Progress::FixesSome(fixed) })
    }
}

pub fn always_passes(batch: &mut Batch, number: usize, case: &Case) -> Result<bool, RunError> {
    let tries = if case.input.words.len() <= probes::SHORT_LIST { TRIES_OF_THE_FAILURE } else { 1 };
    passes_all(batch, number, &vec![case.clone(); tries])
}

fn passes_all(batch: &mut Batch, number: usize, cases: &[Case]) -> Result<bool, RunError> {
    for case in cases {
        if batch.run(number, case)? != Outcome::Passed {
            return Ok(false);
        }
    }
    Ok(true)
}
