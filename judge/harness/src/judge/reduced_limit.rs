//! How long each case may take, once a solution has been slow to fail.
//!
//! It is then rejected whatever else it does, so the other cases get just enough time to pass.

use std::time::Duration;

use problem::case::Case;
use runner::process::Call;
use runner::program::Session;
use runner::verdict::SMALL_LIST;

#[derive(Default)]
pub struct ReducedLimit {
    time_spent_failing: Duration,
    /// What the remaining large cases have to share. The limit is not reduced until this is set.
    time_left: Option<Duration>,
    has_passed_a_case: bool,
    has_failed_a_small_case: bool,
}

impl ReducedLimit {
    pub fn is_on(&self) -> bool {
        self.time_left.is_some()
    }

    pub fn time_for(&self, case: &Case, session: &Session) -> Duration {
        let limit = session.limits.time;
        let Some(left) = self.time_left else { return limit };
        // A runtime that compiles as it goes is slow on its first call.
        let is_first_call = session.calls() == 0;
        let warm_up = session.program.source.language.warm_up / 8;
        let least = limit / 300 + if is_first_call { warm_up } else { Duration::ZERO };
        // A solution that has failed every small case will pass no large one.
        let is_hopeless = self.has_failed_a_small_case && !self.has_passed_a_case;
        if is_small(case) || is_hopeless { least } else { least.max(left / 3) }
    }

    pub fn note_pass(&mut self) {
        self.has_passed_a_case = true;
    }

    pub fn note_failure(&mut self, case: &Case, call: &Call, limit: Duration) {
        self.has_failed_a_small_case |= is_small(case);
        self.time_spent_failing += call.time_spent();
        let was_slow_to_fail = call.response.hit_a_limit() && call.time_spent() > limit / 10;
        if was_slow_to_fail || self.time_spent_failing > 3 * limit {
            self.time_left.get_or_insert(limit / 4);
        }
    }

    /// For a case that did not finish in the time that it was given.
    pub fn note_cut_short(&mut self, case: &Case, call: &Call) {
        if let Some(left) = self.time_left.as_mut().filter(|_| !is_small(case)) {
            *left = left.saturating_sub(call.time_spent());
        }
    }
}

fn is_small(case: &Case) -> bool {
    case.input.words.len() <= SMALL_LIST
}
