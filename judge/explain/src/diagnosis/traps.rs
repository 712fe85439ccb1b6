//! Names the line of a language's trap, once the source with that line fixed has passed the input.

use problem::case::Case;
use problem::stress;
use runner::process::RunError;
use runner::program::Program;
use runner::verdict::SMALL_LIST;

use crate::batch::{Batch, Outcome, Version};
use crate::mutation::{self, Mutant, Mutator};

const MOST_TRIED: usize = 8;
/// A solution that follows a hash set's order may pass once by luck.
const PASSES_NEEDED: usize = 4;
/// One stress input in this many is enough to compare a fix with the original.
const SAMPLING: usize = 40;

pub struct FixedTrap {
    pub line: usize,
    /// The line and its fix, in sentences.
    pub message: String,
}

/// The edits that fix whatever looks like a trap. There are none if no mutant may run.
pub fn mutants(program: &Program) -> Vec<Mutant> {
    let language = program.source.language;
    let version = Version::of(program);
    let file = language.parse(&version.judged);
    let mut found = mutation::traps(&Mutator::new(&file, language, &program.built.choice, None));
    if !found.is_empty() && version.way_outside(program).is_some() {
        return Vec::new();
    }
    found.truncate(MOST_TRIED);
    found
}

/// The copies of the `traps` follow the `unedited` one.
///
/// A change that breaks the search can be right on one input by luck. A real fix is also right
/// at least as often as the original was.
pub fn first_to_fix(
    batch: &mut Batch,
    unedited: usize,
    traps: &[Mutant],
    failing: &Case,
) -> Result<Option<FixedTrap>, RunError> {
    if batch.ask(unedited, failing)? == Outcome::Passed {
        return Ok(None);
    }
    let is_small = failing.input.words.len() <= SMALL_LIST;
    let repeats = vec![failing.clone(); if is_small { PASSES_NEEDED } else { 1 }];
    for copy in batch.edited_copies().into_iter().filter(|&copy| copy > unedited) {
        if batch.ask(copy, failing)? == Outcome::Passed
            && passes(batch, copy, &repeats)? == repeats.len()
        {
            let inputs = stress::inputs(stress::DEFAULT_SEED, failing.question, failing.rules);
            let sample =
                Vec::from_iter(inputs.step_by(SAMPLING).map(|input| failing.with_input(input)));
            if passes(batch, copy, &sample)? >= passes(batch, unedited, &sample)? {
                let Mutant { line, advice, .. } = &traps[copy - unedited - 1];
                let advice = advice.as_deref().unwrap_or_default();
                let message = format!("Line {line}: {advice} With that fixed, this input passes.");
                return Ok(Some(FixedTrap { line: *line, message }));
            }
        }
    }
    Ok(None)
}

/// How many of the cases a copy passes, up to the first that runs into a limit.
fn passes(batch: &mut Batch, copy: usize, cases: &[Case]) -> Result<usize, RunError> {
    let mut passed = 0;
    for case in cases {
        match batch.ask(copy, case)? {
            Outcome::Stopped => break,
            result => passed += usize::from(result == Outcome::Passed),
        }
    }
    Ok(passed)
}
