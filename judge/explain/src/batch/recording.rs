//! Runs the traced copy, in a process of its own that is not confined.

use problem::Answer;
use problem::case::Case;
use runner::process::protocol::{self, Reply};
use runner::process::{Event, Exchange, Response, RunError};
use runner::program::Session;
use runner::verdict::prober::ran_away;

use super::{Batch, Outcome, TRACED};
use crate::tracing::Trace;

/// Enough to trace a plain search of about thirty words.
const MOST_STEPS: usize = 50_000;
/// Each driver stops recording after this much, and lets the call go on.
const MOST_BYTES: usize = 512 << 10;
/// The traced copy is not optimised, and takes at most this many times as long as the solution.
const SLOWDOWN: u32 = 100;
/// A solution that follows a hash set's order may need a few tries to repeat its answer.
const TRIES_TO_REPEAT: usize = 6;

impl Batch {
    pub fn has_tracer(&self) -> bool {
        self.traced.is_some()
    }

    /// The trace of a call, whatever its result. Code that may reach outside is first called as it is,
    /// to show that it ends.
    pub fn trace(&self, case: &Case) -> Result<Option<Trace<'_>>, RunError> {
        if !self.program.reaches_outside {
            return self.trace_if(case, |_| true);
        }
        let call = Session::new(self.program.clone(), self.limits).call(&case.input)?;
        self.trace_again(case, &call.response)
    }

    /// The traced copy is slower than the solution, so a limit could stop it half-way through a write
    /// that the solution itself had finished.
    pub fn could_lose_data(&self, response: &Response) -> bool {
        self.program.reaches_outside && response.hit_a_limit()
    }

    /// The trace of a call that ends as the solution's own did, with this `response`. One that is
    /// stopped has no end to compare.
    pub fn trace_again(
        &self,
        case: &Case,
        response: &Response,
    ) -> Result<Option<Trace<'_>>, RunError> {
        if self.could_lose_data(response) {
            return Ok(None);
        }
        let ends_alike = |event: &Event| match event {
            Event::Reply(Reply::Answer { answer, .. }) => {
                response.answer().is_some_and(|own| is_alike(own, answer))
            }
            _ => matches!(response, Response::Crash(_)) || ran_away(response),
        };
        for _ in 0..TRIES_TO_REPEAT {
            if let Some(trace) = self.trace_if(case, ends_alike)? {
                return Ok(Some(trace));
            }
        }
        Ok(None)
    }

    fn trace_if(
        &self,
        case: &Case,
        is_wanted: impl Fn(&Event) -> bool,
    ) -> Result<Option<Trace<'_>>, RunError> {
        let Some(traced) = &self.traced else { return Ok(None) };
        let Some(mut driver) = self.start(&self.program.builder)? else { return Ok(None) };
        driver.printed_bytes_kept = 4 * MOST_BYTES;
        let request = protocol::request_of_copy(TRACED, &[], MOST_STEPS, &case.input);
        let time = self.limits.time * if self.program.reaches_outside { SLOWDOWN } else { 1 };
        let Exchange { event, prints, .. } = driver.ask(&request, time)?;
        let is_stopped = Outcome::of(&event, case) == Outcome::Stopped;
        if !is_stopped && !is_wanted(&event) {
            return Ok(None);
        }
        let end = prints
            .text
            .char_indices()
            .map(|(offset, _)| offset)
            .find(|offset| *offset >= MOST_BYTES);
        let printed = &prints.text[..end.unwrap_or(prints.text.len())];
        let counts = protocol::counts(&prints.text);
        let mut trace = Trace::read(
            printed,
            is_stopped || end.is_some(),
            counts.as_deref(),
            traced,
            case.input.letters(),
        )
        .with_main_loop();
        trace.is_stopped = is_stopped;
        // A solution can redirect the stream that its reports go to.
        let has_lost_reports = match counts {
            Some(_) => !trace.is_cut && trace.steps.len() < trace.counts.iter().sum(),
            None => matches!(event, Event::Reply(Reply::Answer { .. })),
        };
        Ok((!has_lost_reports).then_some(trace))
    }
}

/// Ladders may come in any order.
fn is_alike(one: &Answer, other: &Answer) -> bool {
    match (one, other) {
        (Answer::Ladders(one), Answer::Ladders(other)) => {
            one.len() == other.len() && one.iter().all(|ladder| other.contains(ladder))
        }
        _ => one == other,
    }
}
