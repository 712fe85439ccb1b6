//! Names the line of a language's trap, once the source with that line mended has passed the input.

use std::sync::Arc;

use super::examiner::Examiner;
use super::probes;
use crate::judge::prober::{brief, within_budget};
use crate::judge::{Failure, Recurrence, SMALL_LIST, Verdict};
use crate::runner::{Program, RunError, Session, Source, unless_broken};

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
        examiner: &Examiner,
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
            if unless_broken(passes(mended.fresh(), failure))? == Some(true)
                && unless_broken(is_no_worse(&mended, failure, examiner))? == Some(true)
            {
                let (line, advice) = (trap.line, trap.advice);
                return Ok(Some(format!(
                    "Line {line}: {advice} With that mended, this input passes."
                )));
            }
        }
        Ok(None)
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
    Ok(true)
}

/// A change that breaks the search can be right on one input by luck. A real mending is right at
/// least as often as the original was, and finds the simplest ladder if the failing input has none.
fn is_no_worse(mended: &Session, failure: &Failure, original: &Examiner) -> Result<bool, RunError> {
    let mut examiner = Examiner::new(mended);
    if failure.smallest().case.expected == 0 {
        let simplest = within_budget(examiner.ask(&probes::bare_ladder(2)))?;
        if !simplest.is_some_and(|seen| seen.is_right) {
            return Ok(false);
        }
    }
    let mut gained = 0;
    for before in &original.observations {
        let Some(after) = within_budget(examiner.ask(&before.input))? else { break };
        gained += i32::from(after.is_right) - i32::from(before.is_right);
    }
    Ok(gained >= 0)
}
