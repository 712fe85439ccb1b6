//! Builds copies of a solution as one program, and runs them: a plain copy, the traced copy, and the
//! schemata that hold its mutants.
//!
//! Nobody wrote a mutant, so one is built only if it passes the screen, and it runs confined. The
//! traced copy does what the learner's own code does, so it is stopped only as that would be.

mod building;
mod draft;
mod recording;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use problem::case::Case;
use runner::build::{self, Builder, Copies};
use runner::process::protocol::{self, Reply};
use runner::process::{CrashKind, Driver, Event, Exchange, Limits, RunError};
use runner::program::Program;
use runner::verdict::SMALL_LIST;
use runner::verdict::prober::brief;

pub use self::draft::Draft;
use crate::mutation::Switched;
use crate::tracing::Instrumented;

/// The numbers of the copies. The schemata follow these two.
const PLAIN: usize = 0;
const TRACED: usize = 1;
/// Enough for the counts of the longest file, which come after the solution's own prints.
const PRINTED_BYTES_KEPT: usize = 64 << 10;
/// A call that runs into a limit costs about as much as this many steps.
const STEPS_FOR_A_LIMIT: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Passed,
    /// It gave a wrong answer, or crashed.
    Failed,
    /// It used up its steps, its time or its memory.
    Stopped,
}

/// One call of a copy.
pub struct Run {
    pub outcome: Outcome,
    /// Its steps, and then how often each statement ran. There are none if its process died.
    pub counts: Vec<usize>,
}

pub struct Batch {
    /// The mutants that compiled, in the order in which to try them, each with the number of its copy.
    pub mutants: Arc<[(usize, Switched)]>,
    /// The copy that runs the solution as it is, and counts its statements if any does.
    baseline: usize,
    traced: Option<Instrumented>,
    program: Arc<Program>,
    limits: Limits,
    /// The process that runs the mutants, and the copies that it has called.
    driver: Option<Driver>,
    warm: Vec<usize>,
    loads: bool,
    copies: Copies,
}

impl Outcome {
    fn of(event: &Event, case: &Case) -> Self {
        match event {
            Event::Reply(Reply::Answer { answer, .. }) if case.flaw_in(answer).is_none() => {
                Self::Passed
            }
            Event::Reply(Reply::Exhausted | Reply::Memory) | Event::Over(_) => Self::Stopped,
            Event::Reply(_) | Event::Exited(_) => Self::Failed,
        }
    }
}

impl Batch {
    /// Calls the solution with the mutants of these indexes on, which must share a copy.
    pub fn run(&mut self, mutants: &[usize], case: &Case, steps: usize) -> Result<Run, RunError> {
        let copy = mutants.first().map_or(self.baseline, |&first| self.mutants[first].0);
        let arms: Vec<usize> =
            mutants.iter().flat_map(|&one| self.mutants[one].1.arms.clone()).collect();
        let Some(Exchange { event, prints, .. }) = self.ask(copy, &arms, case, steps)? else {
            return Ok(Run { outcome: Outcome::Failed, counts: Vec::new() });
        };
        let outcome = Outcome::of(&event, case);
        // A library can fill the memory or make a huge answer in no steps, and that is work too.
        let work = match &event {
            Event::Reply(Reply::Answer { answer, .. }) => {
                answer.ladders().iter().map(Vec::len).sum()
            }
            Event::Reply(Reply::Memory) | Event::Over(_) => STEPS_FOR_A_LIMIT,
            _ => 0,
        };
        if outcome != Outcome::Passed && work > steps {
            return Ok(Run { outcome: Outcome::Stopped, counts: vec![work] });
        }
        Ok(Run { outcome, counts: protocol::counts(&prints.text).unwrap_or_default() })
    }

    /// Ends the mutants' process until it is needed again.
    pub fn rest(&mut self) {
        self.driver = None;
    }

    fn ask(
        &mut self,
        copy: usize,
        arms: &[usize],
        case: &Case,
        steps: usize,
    ) -> Result<Option<Exchange>, RunError> {
        // A copy that is interpreted is compiled at its first call, which may take a while.
        let is_warm = self.warm.contains(&copy) && self.driver.is_some();
        if self.driver.is_none() && self.loads {
            self.warm.clear();
            self.driver = self.start(&self.program.builder.confined())?;
            self.loads = self.driver.is_some();
        }
        let Some(mut driver) = self.driver.take() else { return Ok(None) };
        driver.printed_bytes_kept = PRINTED_BYTES_KEPT;
        let is_brief = is_warm && case.input.words.len() <= SMALL_LIST;
        let time = if is_brief { brief(self.limits.time) } else { self.limits.time };
        let exchange =
            driver.ask(&protocol::request_of_copy(copy, arms, steps, &case.input), time)?;
        let can_go_on = match &exchange.event {
            Event::Reply(Reply::Crash(crash)) => crash.kind == CrashKind::Thrown,
            Event::Reply(Reply::Memory | Reply::Garbled(_)) | Event::Over(_) | Event::Exited(_) => {
                false
            }
            Event::Reply(_) => true,
        };
        self.warm.extend((!is_warm).then_some(copy));
        self.driver = can_go_on.then_some(driver);
        Ok(Some(exchange))
    }

    /// A new driver, if the copies load.
    fn start(&self, builder: &Builder) -> Result<Option<Driver>, RunError> {
        let reaches_outside = self.program.reaches_outside && !builder.confines;
        let source = &self.program.source;
        let mut driver =
            build::start(&*self.copies.runner, reaches_outside, &self.limits, source, builder)?;
        let has_loaded = matches!(driver.load(self.limits.time)?.event, Event::Reply(Reply::Ready));
        Ok(has_loaded.then_some(driver))
    }
}
