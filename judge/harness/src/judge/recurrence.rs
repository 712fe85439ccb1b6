//! Finds out whether a failure is the case's own, or needs the calls before it.

use std::iter::successors;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use problem::Input;
use runner::process::{Call, Limits, Response, RunError};
use runner::program::Session;

use super::{FailedCall, Recurrence, SMALL_LIST, Verdict};

/// A solution that fails at random looks like one that keeps state at most once in 4 to this power.
const CONFIRMATIONS: usize = 6;
/// LeetCode makes about half as many calls in one process, so a slower leak does no harm there.
const CALLS_A_LEAK_MUST_SURVIVE: usize = 100;
/// A sound solution seldom uses more of the time limit than one part in this many.
const SHARE_THAT_IS_SLOW: u32 = 5;

pub enum Outcome {
    Failed(Box<FailedCall>, Recurrence),
    /// It passes alone, and would not have failed on LeetCode.
    Forgiven {
        alone: Call,
        memory_builds_up: bool,
    },
}

pub struct FirstCall {
    pub call: Call,
    /// The same call in a new process, if it timed out and that has been tried already.
    pub alone: Option<Call>,
}

/// A timeout must be repeated in a new process before it counts. So that the two waits overlap, that
/// starts as soon as a call on a long list proves slow, and is dropped if the call ends in time.
pub fn first_call(
    session: &mut Session,
    input: &Input,
    time: Duration,
) -> Result<FirstCall, RunError> {
    let may_overlap = !session.program.reaches_outside && time == session.limits.time;
    if input.words.len() <= SMALL_LIST || session.calls() == 0 || !may_overlap {
        return Ok(FirstCall { call: session.call_and_calibrate(input, time)?, alone: None });
    }
    let (program, cancel) = (session.program.clone(), session.cancel.for_one_run());
    let (limits, printed_bytes_kept) =
        (Limits { time_may_grow: false, ..session.limits }, session.printed_bytes_kept);
    let (end_of_call, has_ended) = mpsc::channel::<()>();
    let its_cancel = cancel.clone();
    let call_alone = move || {
        if has_ended.recv_timeout(time / SHARE_THAT_IS_SLOW) != Err(RecvTimeoutError::Timeout) {
            return None;
        }
        let mut fresh = Session::new(program, limits);
        (fresh.cancel, fresh.printed_bytes_kept) = (its_cancel, printed_bytes_kept);
        fresh.call(input).ok()
    };
    thread::scope(|scope| {
        let second = scope.spawn(call_alone);
        let first = session.call_and_calibrate(input, time);
        drop(end_of_call);
        // A limit that was raised meanwhile makes the second call's result worthless.
        let is_needed = session.limits.time == time
            && first.as_ref().is_ok_and(|call| matches!(call.response, Response::TimeLimit(_)));
        if !is_needed {
            cancel.request();
        }
        let alone = second.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        Ok(FirstCall { call: first?, alone: alone.filter(|_| is_needed) })
    })
}

/// `history` is what the process was asked before it failed. Only a run's first failure gives the
/// verdict, so only that one is confirmed again and again.
pub fn investigate(
    session: &Session,
    history: &[Input],
    failed: FailedCall,
    alone: Option<Call>,
    is_first_failure: bool,
) -> Result<Outcome, RunError> {
    let found = |failed, recurrence| Ok(Outcome::Failed(Box::new(failed), recurrence));
    if history.is_empty() {
        return found(failed, Recurrence::Alone);
    }
    let (case, limit) = (&failed.case, session.limits.time);
    let call_after = |earlier: &[Input], time| -> Result<Call, RunError> {
        let mut fresh = session.fresh();
        for input in earlier {
            fresh.call(input)?;
        }
        fresh.call_within(&case.input, time)
    };
    let passes = |call: &Call| Verdict::of(case, &call.response) == Verdict::Accepted;

    // A small input that passes at all passes at once, so an endless loop is not sat through twice.
    let timed_out = failed.verdict() == Verdict::TimeLimitExceeded;
    let is_brief = failed.call.response.hit_a_limit() && case.input.words.len() <= SMALL_LIST;
    let alone = match alone {
        Some(alone) => alone,
        None => call_after(&[], if is_brief { limit / 10 } else { limit })?,
    };
    if !passes(&alone) {
        let call = if is_brief { failed.call } else { alone };
        return found(FailedCall { call, case: failed.case }, Recurrence::Alone);
    }
    // A solution close to the limit goes over it by chance, and has now shown that it fits.
    if timed_out && alone.time_spent() > limit / 2 {
        return Ok(Outcome::Forgiven { alone, memory_builds_up: false });
    }
    if failed.call.response == Response::MemoryLimit && history.len() >= CALLS_A_LEAK_MUST_SURVIVE {
        return Ok(Outcome::Forgiven { alone, memory_builds_up: true });
    }

    let lengths = successors(Some(1), |&length| {
        (length < history.len()).then(|| history.len().min(length * 8))
    });
    let recent = lengths.map(|length| &history[history.len() - length..]);
    let itself = [case.input.clone()];
    let is_quick = !failed.call.response.hit_a_limit();
    let confirmations = if is_first_failure && is_quick { CONFIRMATIONS } else { 0 };
    for earlier in [&itself[..]].into_iter().chain(recent) {
        let call = call_after(earlier, limit)?;
        if passes(&call) {
            continue;
        }
        for _ in 0..confirmations {
            if !passes(&call_after(&[], limit)?) || passes(&call_after(earlier, limit)?) {
                return found(failed, Recurrence::Erratic);
            }
        }
        let earlier = earlier.to_vec();
        return found(FailedCall { call, ..failed }, Recurrence::After(earlier));
    }
    // One timeout that nothing repeats is the machine's doing.
    if timed_out {
        Ok(Outcome::Forgiven { alone, memory_builds_up: false })
    } else {
        found(failed, Recurrence::Erratic)
    }
}
