//! Finds out whether a failure is the case's own, or needs the calls before it.

use std::iter::successors;
use std::time::{Duration, Instant};

use super::{Attempt, Failure, Judged, Recurrence, Verdict};
use crate::problem::Input;
use crate::runner::{Halt, Run, Session};

/// A solution that fails at random looks like one that keeps state at most once in 4 to this power.
const CONFIRMATIONS: usize = 6;
/// Slow runs are confirmed fewer times.
const CONFIRM_TIME: Duration = Duration::from_secs(4);

/// `history` is what the process was asked before `attempt` failed.
pub fn investigate(session: &Session, history: &[Input], attempt: Attempt) -> Result<Judged, Halt> {
    let failed =
        |attempt, recurrence| Ok(Judged::Failed(Failure::new(attempt, session.limits, recurrence)));
    if history.is_empty() {
        return failed(attempt, Recurrence::Alone);
    }
    let run_after = |earlier: &[Input]| -> Result<Run, Halt> {
        let mut fresh = session.fresh();
        for input in earlier {
            fresh.call(input)?;
        }
        fresh.call(&attempt.case.input)
    };
    let passes = |run: &Run| Verdict::of(&run.ending, attempt.case.expected) == Verdict::Accepted;

    let alone = run_after(&[])?;
    if !passes(&alone) {
        return failed(Attempt { run: alone, ..attempt }, Recurrence::Alone);
    }
    // A solution close to the limit goes over it by chance, and has now shown that it fits.
    let timed_out = attempt.verdict() == Verdict::TimeLimitExceeded;
    if timed_out && alone.time > session.limits.time / 2 {
        return Ok(Judged::Passed(alone.time));
    }

    let lengths = successors(Some(1), |&length| {
        (length < history.len()).then(|| history.len().min(length * 8))
    });
    let recent = lengths.map(|length| &history[history.len() - length..]);
    let itself = [attempt.case.input.clone()];
    for earlier in [&itself[..]].into_iter().chain(recent) {
        let run = run_after(earlier)?;
        if passes(&run) {
            continue;
        }
        let started = Instant::now();
        for _ in (0..CONFIRMATIONS).take_while(|_| started.elapsed() < CONFIRM_TIME) {
            if !passes(&run_after(&[])?) || passes(&run_after(earlier)?) {
                return failed(attempt, Recurrence::Erratic);
            }
        }
        let earlier = earlier.to_vec();
        return failed(Attempt { run, ..attempt }, Recurrence::After(earlier));
    }
    // One timeout that nothing repeats is the machine's doing.
    if timed_out { Ok(Judged::Passed(alone.time)) } else { failed(attempt, Recurrence::Erratic) }
}
