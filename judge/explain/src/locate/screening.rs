//! Tries a copy on quick inputs, to see whether it is worth the whole suite.

use std::cmp::Reverse;

use problem::case::{Case, STRESS};
use runner::process::RunError;
use runner::verdict::{FailedCall, SMALL_LIST};

use crate::batch::{Batch, Outcome};

/// Copies are tried on the fixed cases of at most this many words, and on this many of the stress test's.
pub const MOST_WORDS_IN_A_PROBE: usize = 14;
const STRESS_PROBES: usize = 75;
/// The failures of the unedited copy that are looked for, and how many of those a copy may fail
/// before it is given up.
const FAILURES_KEPT: usize = 12;
const CHANCES: usize = 3;
/// An edit that fixes only a part is tried on this many inputs that passed before.
const PASSES_KEPT: usize = 24;
/// An unoptimised copy is slow on a long list, so all such calls together get this many words.
const WORDS_IN_LARGE_CALLS: usize = 20_000;

pub struct Screening {
    /// A copy must pass all of these, and the likeliest to fail come first.
    pub probes: Vec<Case>,
    words_left: usize,
}

/// How the unedited copy does on the probes.
pub struct Baseline {
    pub fails: Vec<Case>,
    passes: Vec<Case>,
}

pub enum Screened {
    Useless,
    /// It fixes this many of the baseline's failures, and breaks nothing that was tried.
    FixesSome(usize),
    PassesAll,
}

pub fn is_slow_on_a_large_case(failed: &FailedCall) -> bool {
    failed.call.response.hit_a_limit() && words(&failed.case) > SMALL_LIST
}

pub fn probes(suite: &[Case], original: &FailedCall, smallest: &FailedCall) -> Vec<Case> {
    let mut small =
        Vec::from_iter(suite.iter().filter(|case| words(case) <= MOST_WORDS_IN_A_PROBE));
    // Long ladders come first, since an edit can be right on a short one by luck.
    small.sort_by_key(|case| Reverse(case.expected.min(5)));
    let (stress, fixed): (Vec<&Case>, _) = small.into_iter().partition(|case| case.name == STRESS);
    let stride = stress.len().div_ceil(STRESS_PROBES).max(1);

    let mut probes = fixed;
    probes.extend(stress.into_iter().step_by(stride));
    if is_slow_on_a_large_case(original) {
        // Work that grows exponentially shows on middling cases, in the count of steps.
        let middling = MOST_WORDS_IN_A_PROBE..=2 * SMALL_LIST;
        probes.extend(
            suite.iter().filter(|case| case.name != STRESS && middling.contains(&words(case))),
        );
    } else {
        probes.insert(0, &smallest.case);
    }
    probes.into_iter().cloned().collect()
}

impl Screening {
    pub fn new(probes: Vec<Case>) -> Self {
        Self { probes, words_left: WORDS_IN_LARGE_CALLS }
    }

    pub fn baseline(&self, batch: &mut Batch) -> Result<Baseline, RunError> {
        let (mut fails, mut passes) = (Vec::new(), Vec::new());
        for case in &self.probes {
            match batch.ask(0, case)? {
                Outcome::Passed => passes.push(case.clone()),
                _ => fails.push(case.clone()),
            }
            if fails.len() == FAILURES_KEPT {
                break;
            }
        }
        fails.sort_by_key(|case| words(case) > SMALL_LIST);
        passes.truncate(PASSES_KEPT);
        Ok(Baseline { fails, passes })
    }

    pub fn screen(
        &mut self,
        batch: &mut Batch,
        copy: usize,
        baseline: &Baseline,
    ) -> Result<Screened, RunError> {
        let mut fixed = 0;
        for (tried, case) in baseline.fails.iter().enumerate() {
            if words(case) > SMALL_LIST {
                if self.words_left < words(case) || !passes_all(batch, copy, &baseline.passes)? {
                    return Ok(Screened::Useless);
                }
                self.words_left -= words(case);
            }
            let has_a_chance = fixed > 0 || tried + 1 < CHANCES;
            match batch.ask(copy, case)? {
                Outcome::Passed => fixed += 1,
                Outcome::WrongAnswer | Outcome::Crashed if has_a_chance => {}
                _ => return Ok(Screened::Useless),
            }
        }
        Ok(if fixed == 0 || !passes_all(batch, copy, &baseline.passes)? {
            Screened::Useless
        } else if fixed == baseline.fails.len() && passes_all(batch, copy, &self.probes)? {
            Screened::PassesAll
        } else {
            Screened::FixesSome(fixed)
        })
    }
}

/// Large cases are left to the whole suite.
fn passes_all(batch: &mut Batch, copy: usize, cases: &[Case]) -> Result<bool, RunError> {
    for case in cases.iter().filter(|case| words(case) <= 2 * SMALL_LIST) {
        if batch.ask(copy, case)? != Outcome::Passed {
            return Ok(false);
        }
    }
    Ok(true)
}

fn words(case: &Case) -> usize {
    case.input.words.len()
}
