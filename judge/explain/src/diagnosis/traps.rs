//! Names the line of a language's trap, once the source with that line mended has passed the input.

use problem::case::Case;
use problem::stress;
use runner::process::RunError;
use runner::program::Program;
use runner::verdict::SMALL_LIST;

use crate::edits::{self, Candidate, Editor};
use crate::trials::{TrialResult, Trials, Version};

const MOST_TRIED: usize = 8;
/// A solution that follows a hash set's order may pass once by luck.
const PASSES_NEEDED: usize = 4;
/// One stress input in this many is enough to compare a mending with the original.
const SAMPLING: usize = 40;

pub struct MendedTrap {
    pub line: usize,
    /// The line and its mending, in sentences.
    pub message: String,
}

/// The edits that mend whatever looks like a trap. There are none if no mutant may run.
pub fn candidates(program: &Program) -> Vec<Candidate> {
    let language = program.source.language;
    let version = Version::of(program);
    let file = language.parse(&version.judged);
    let mut found = edits::traps(&Editor::new(&file, language, &program.built.choice, None));
    if !found.is_empty() && version.way_outside(program).is_some() {
        return Vec::new();
    }
    found.truncate(MOST_TRIED);
    found
}

/// The copies of the `traps` follow the `unedited` one.
///
/// A change that breaks the search can be right on one input by luck. A real mending is also right
/// at least as often as the original was.
pub fn first_to_mend(
    trials: &mut Trials,
    unedited: usize,
    traps: &[Candidate],
    failing: &Case,
) -> Result<Option<MendedTrap>, RunError> {
    if trials.ask(unedited, failing)? == TrialResult::Passed {
        return Ok(None);
    }
    let is_small = failing.input.words.len() <= SMALL_LIST;
    let repeats = vec![failing.clone(); if is_small { PASSES_NEEDED } else { 1 }];
    for copy in trials.edited_copies().into_iter().filter(|&copy| copy > unedited) {
        if trials.ask(copy, failing)? == TrialResult::Passed
            && passes(trials, copy, &repeats)? == repeats.len()
        {
            let inputs = stress::inputs(stress::DEFAULT_SEED, failing.question, failing.rules);
            let sample =
                Vec::from_iter(inputs.step_by(SAMPLING).map(|input| failing.with_input(input)));
            if passes(trials, copy, &sample)? >= passes(trials, unedited, &sample)? {
                let Candidate { line, advice, .. } = &traps[copy - unedited - 1];
                let advice = advice.as_deref().unwrap_or_default();
                let message = format!("Line {line}: {advice} With that mended, this input passes.");
                return Ok(Some(MendedTrap { line: *line, message }));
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
