//! Names the line of a language's trap, once the source with that line mended has passed the input.

use std::sync::Arc;

use crate::build::Source;
use crate::case::Case;
use crate::problem::stress;
use crate::process::{RunError, unless_broken};
use crate::program::{Program, Session};
use crate::verdict::prober::brief;
use crate::verdict::{FailedCall, Recurrence, SMALL_LIST, Verdict};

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
        failed: &FailedCall,
        recurrence: &Recurrence,
    ) -> Result<Option<(usize, String)>, RunError> {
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
            if unless_broken(passes(mended.fresh(), failed, recurrence))? == Some(true)
                && unless_broken(is_no_worse(&mended, judged))? == Some(true)
            {
                let (line, advice) = (trap.line, trap.advice);
                return Ok(Some((
                    line,
                    format!("Line {line}: {advice} With that mended, this input passes."),
                )));
            }
        }
        Ok(None)
    }
}

fn passes(
    mut mended: Session,
    failed: &FailedCall,
    recurrence: &Recurrence,
) -> Result<bool, RunError> {
    let case = &failed.case;
    if let Recurrence::After(earlier) = recurrence {
        for input in earlier {
            mended.call(input)?;
        }
    }
    // A mending that only just fits the time limit has not found the cause.
    let (time, passes) = match case.input.words.len() {
        _ if *recurrence == Recurrence::Erratic => return Ok(false),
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
/// least as often as the original was.
fn is_no_worse(mended: &Session, original: &Session) -> Result<bool, RunError> {
    let (question, rules) = (original.program.question(), original.program.source.rules);
    let inputs = stress::inputs(stress::DEFAULT_SEED, question, rules);
    let passes = |session: &Session| {
        let (mut session, mut passed) = (session.fresh(), 0);
        session.outlives_exceptions = true;
        for input in inputs.iter().step_by(10) {
            let case = Case { question, ..Case::made_up("", input.clone(), rules) };
            let response = session.call_within(input, brief(session.limits.time))?.response;
            if response.hit_a_limit() {
                break;
            }
            passed += usize::from(Verdict::of(&case, &response) == Verdict::Accepted);
        }
        Ok::<_, RunError>(passed)
    };
    Ok(passes(mended)? >= passes(original)?)
}
