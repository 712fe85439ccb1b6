//! Names the line of a language's trap, once the source with that line mended has passed the input.

use crate::case::Case;
use crate::edits::{self, Candidate, Editor};
use crate::problem::stress;
use crate::process::{RunError, unless_broken};
use crate::program::Session;
use crate::trials::{TrialResult, Trials, Version};
use crate::verdict::{FailedCall, Recurrence, SMALL_LIST};

const MOST_TRIED: usize = 8;
/// A solution that follows a hash set's order may pass once by luck.
const PASSES_NEEDED: usize = 4;
/// One stress input in this many is enough to compare a mending with the original.
const SAMPLING: usize = 40;

/// Remembers whether the solution has anything that looks like a trap.
#[derive(Default)]
pub struct Traps(Option<Vec<Candidate>>);

impl Traps {
    /// The line and its mending, in sentences.
    pub fn explain(
        &mut self,
        judged: &Session,
        failed: &FailedCall,
        recurrence: &Recurrence,
    ) -> Result<Option<(usize, String)>, RunError> {
        let (program, version) = (&judged.program, Version::of(&judged.program));
        let candidates = self.0.get_or_insert_with(|| {
            let language = program.source.language;
            let file = language.parse(&version.judged);
            let mut found =
                edits::traps(&Editor::new(&file, language, &program.built.choice, None));
            found.truncate(MOST_TRIED);
            found
        });
        // No trap is about speed, and a copy is too slow to try on a large input that timed out.
        let is_too_slow =
            failed.call.response.hit_a_limit() && failed.case.input.words.len() > SMALL_LIST;
        if candidates.is_empty() || *recurrence != Recurrence::Alone || is_too_slow {
            return Ok(None);
        }
        let mended = candidates.iter().map(|candidate| version.with(&candidate.edits).judged);
        let texts = Vec::from_iter([version.judged.clone()].into_iter().chain(mended));
        let Some(mut trials) = Trials::counting(&texts, program, judged.limits)? else {
            return Ok(None);
        };
        let found = unless_broken(first_to_mend(&mut trials, &failed.case))?.flatten();
        Ok(found.map(|copy| {
            let Candidate { line, advice, .. } = &candidates[copy - 1];
            let advice = advice.as_deref().unwrap_or_default();
            (*line, format!("Line {line}: {advice} With that mended, this input passes."))
        }))
    }
}

/// A change that breaks the search can be right on one input by luck. A real mending is also right
/// at least as often as the original was.
fn first_to_mend(trials: &mut Trials, failing: &Case) -> Result<Option<usize>, RunError> {
    if trials.ask(0, failing)? == TrialResult::Passed {
        return Ok(None);
    }
    let is_small = failing.input.words.len() <= SMALL_LIST;
    let repeats = vec![failing.clone(); if is_small { PASSES_NEEDED } else { 1 }];
    for copy in trials.edited_copies() {
        if trials.ask(copy, failing)? == TrialResult::Passed
            && passes(trials, copy, &repeats)? == repeats.len()
        {
            let inputs = stress::inputs(stress::DEFAULT_SEED, failing.question, failing.rules);
            let sample =
                Vec::from_iter(inputs.step_by(SAMPLING).map(|input| failing.with_input(input)));
            if passes(trials, copy, &sample)? >= passes(trials, 0, &sample)? {
                return Ok(Some(copy));
            }
        }
    }
    Ok(None)
}

/// How many of the cases a copy passes, up to the first that runs into a limit.
fn passes(trials: &mut Trials, copy: usize, cases: &[Case]) -> Result<usize, RunError> {
    let mut passed = 0;
    for case in cases {
        match trials.ask(copy, case)? {
            TrialResult::Stopped => break,
            result => passed += usize::from(result == TrialResult::Passed),
        }
    }
    Ok(passed)
}
