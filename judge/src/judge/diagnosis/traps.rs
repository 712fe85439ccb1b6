//! Names the line of a language's trap, once the source with that line mended has passed the input.

use std::sync::Arc;

use crate::judge::prober::brief;
use crate::judge::{Failure, Recurrence, SMALL_LIST, Verdict};
use crate::runner::{Program, RunError, Session, Source};

/// Each may cost a compile.
const MOST_BUILDS: usize = 3;
/// A solution that follows a hash set's order may pass once by luck.
const PASSES_NEEDED: usize = 4;

/// The mended programs that have been built, in the order of the language's traps. `None` is one that
/// does not compile.
#[derive(Default)]
pub struct Traps(Vec<Option<Arc<Program>>>);

impl Traps {
    /// The line and its mending, in sentences.
    pub fn explain(
        &mut self,
        judged: &Session,
        failure: &Failure,
    ) -> Result<Option<String>, RunError> {
        let Program { source, builder, .. } = &*judged.program;
        let traps = (source.language.traps)(&source.text);
        for (index, trap) in traps.into_iter().take(MOST_BUILDS).enumerate() {
            if index == self.0.len() {
                let question = Some(judged.program.question());
                let mended = Source { text: trap.mended, question, ..source.clone() };
                self.0.push(unless_broken(Program::build(mended, builder))?.map(Arc::new));
            }
            let Some(program) = &self.0[index] else { continue };
            let mended = Session::new(program.clone(), judged.limits);
            if unless_broken(passes(mended, failure))? == Some(true) {
                let (line, advice) = (trap.line, trap.advice);
                return Ok(Some(format!(
                    "Line {line}: {advice} With that mended, this input passes."
                )));
            }
        }
        Ok(None)
    }
}

/// The mended source is our guess, so nothing that is wrong with it may reach the user.
fn unless_broken<T>(result: Result<T, RunError>) -> Result<Option<T>, RunError> {
    match result {
        Err(RunError::Cancelled) => Err(RunError::Cancelled),
        result => Ok(result.ok()),
    }
}

fn passes(mut mended: Session, failure: &Failure) -> Result<bool, RunError> {
    let case = &failure.smallest().case;
    if let Recurrence::After(earlier) = &failure.recurrence {
        for input in earlier {
            mended.call(input)?;
        }
    }
    // A mending that only just fits the time limit has not found the cause.
    let (time, passes) = match case.input.words.len() {
        _ if failure.recurrence == Recurrence::Erratic => return Ok(false),
        ..=SMALL_LIST => (brief(mended.limits.time), PASSES_NEEDED),
        _ => (mended.limits.time / 2, 1),
    };
    for _ in 0..passes {
        if Verdict::of(case, &mended.call_within(&case.input, time)?.response) != Verdict::Accepted
        {
            return Ok(false);
        }
    }
    // Nor has one that breaks the search, and so happens to be right that there is no ladder.
    let one_step = case.with_input(super::probes::bare_ladder(2));
    let response = mended.call_within(&one_step.input, time)?.response;
    Ok(case.expected > 0 || Verdict::of(&one_step, &response) == Verdict::Accepted)
}
