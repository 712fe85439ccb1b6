//! Asks a solution many quick questions, within a budget that the machine's load cannot change.

use std::time::Duration;

use super::SMALL_LIST;
use crate::problem::Input;
use crate::runner::{Call, RunError, Session};

/// Only a solution that is slow on every call uses this much of its own time.
const BACKSTOP: Duration = Duration::from_secs(30);
/// Each of these costs a large part of a time limit, and tells little.
const MOST_CALLS_OVER_A_LIMIT: usize = 3;

pub struct Prober {
    session: Session,
    /// Gives every call a process of its own, so that state kept between calls cannot mislead.
    pub isolates_calls: bool,
    calls_left: usize,
    words_left: usize,
    calls_over_a_limit: usize,
    time_spent: Duration,
}

impl Prober {
    /// For `calls` calls, with `words` words in all their lists, apart from the judged process.
    pub fn new(judged: &Session, calls: usize, words: usize) -> Self {
        let mut session = judged.fresh();
        session.outlives_exceptions = true;
        Self {
            session,
            isolates_calls: false,
            calls_left: calls,
            words_left: words,
            calls_over_a_limit: 0,
            time_spent: Duration::ZERO,
        }
    }

    /// `None` once the budget is spent.
    pub fn ask(&mut self, input: &Input) -> Result<Option<Call>, RunError> {
        let words = input.words.len();
        if self.calls_left == 0
            || self.words_left < words
            || self.calls_over_a_limit >= MOST_CALLS_OVER_A_LIMIT
            || self.time_spent > BACKSTOP
        {
            return Ok(None);
        }
        if self.isolates_calls {
            self.session = self.session.fresh();
        }
        let limit = self.session.limits.time;
        let brief = limit.min((limit / 10).max(Duration::from_millis(200)));
        let call =
            self.session.call_within(input, if words <= SMALL_LIST { brief } else { limit })?;
        self.calls_left -= 1;
        self.words_left -= words;
        self.calls_over_a_limit += usize::from(call.response.hit_a_limit());
        self.time_spent += call.cpu_time + call.waiting;
        Ok(Some(call))
    }
}
