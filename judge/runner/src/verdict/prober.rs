//! Asks a solution many quick questions, within a budget that the machine's load cannot change.

use std::time::Duration;

use problem::Input;

use super::{FailedCall, SMALL_LIST};
use crate::process::{Call, CrashKind, Response, RunError};
use crate::program::Session;

/// Only a solution that is slow on every call uses this much of its own time.
const BACKSTOP: Duration = Duration::from_secs(30);
/// Filling the stack, or running up to a limit, costs about as much as starting this many processes.
const STARTS_FOR_A_RUNAWAY: usize = 8;
/// The same call may take this many times as long on another try.
const MOST_SLOWDOWN: u32 = 3;
/// Checking this many returned words costs about as much as one more word in the list.
const RETURNED_FOR_ONE_LISTED: usize = 5;

#[derive(Clone, Copy)]
pub struct Budget {
    pub calls: usize,
    /// In all the lists together. A large answer uses some up too.
    pub words: usize,
    /// Starting a process costs as much as a hundred small calls, or more.
    pub starts: usize,
}

/// Why there is no answer to a question.
pub enum Stop {
    OutOfBudget,
    Error(RunError),
}

/// What an inquiry found, or `None` if the budget ran out first.
pub fn within_budget<T>(result: Result<T, Stop>) -> Result<Option<T>, RunError> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(Stop::OutOfBudget) => Ok(None),
        Err(Stop::Error(error)) => Err(error),
    }
}

pub struct Prober {
    session: Session,
    /// Gives every call a process of its own, so that state kept between calls cannot mislead.
    pub isolates_calls: bool,
    /// Gives a long list no more time than a short one.
    pub is_always_brief: bool,
    brief_time: Duration,
    left: Budget,
    time_spent: Duration,
}

impl Prober {
    /// Its calls go to another process than the judged one.
    pub fn new(judged: &Session, budget: Budget) -> Self {
        let mut session = judged.fresh();
        session.outlives_exceptions = true;
        Self {
            session,
            isolates_calls: false,
            is_always_brief: false,
            brief_time: brief(judged.limits.time),
            left: budget,
            time_spent: Duration::ZERO,
        }
    }

    /// A failure may be slow to come even on a short list, as a full stack is. A probe that had less
    /// time than that could never fail alike.
    pub fn allow_time_to_repeat(&mut self, failed: &FailedCall) {
        if failed.case.input.words.len() <= SMALL_LIST {
            let needed = failed.call.time_spent() * MOST_SLOWDOWN;
            self.brief_time = needed.clamp(self.brief_time, self.session.limits.time);
        }
    }

    pub fn ask(&mut self, input: &Input) -> Result<Call, Stop> {
        if self.isolates_calls {
            self.session = self.session.fresh();
        }
        let (words, starts) = (input.words.len(), usize::from(self.session.calls() == 0));
        let left = &mut self.left;
        if left.calls == 0 || left.words < words || left.starts == 0 || self.time_spent > BACKSTOP {
            return Err(Stop::OutOfBudget);
        }
        let is_brief = words <= SMALL_LIST || self.is_always_brief;
        let time = if is_brief { self.brief_time } else { self.session.limits.time };
        let call = self.session.call_within(input, time).map_err(Stop::Error)?;
        let starts = if ran_away(&call.response) { STARTS_FOR_A_RUNAWAY } else { starts };
        left.calls -= 1;
        left.words =
            left.words.saturating_sub(words + words_returned(&call) / RETURNED_FOR_ONE_LISTED);
        left.starts = left.starts.saturating_sub(starts);
        self.time_spent += call.time_spent();
        Ok(call)
    }
}

fn words_returned(call: &Call) -> usize {
    match &call.response {
        Response::Returned(answer) => answer.ladders().iter().map(Vec::len).sum(),
        _ => 0,
    }
}

/// The time for a small input, which any sound solution answers at once.
pub fn brief(limit: Duration) -> Duration {
    limit.min((limit / 20).max(Duration::from_millis(200)))
}

/// Whether the call used up its time, its memory or its stack.
pub fn ran_away(response: &Response) -> bool {
    response.hit_a_limit()
        || matches!(response, Response::Crash(crash) if crash.kind == CrashKind::StackOverflow)
}
