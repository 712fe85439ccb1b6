//! Builds edited copies of a solution as one program, and runs them.
//!
//! Nobody wrote a mutant, so one is built only if it passes the screen, and it runs confined. A
//! traced copy does only what the learner's own code does, and needs neither.

mod version;

use std::sync::Arc;

use problem::case::Case;
use problem::{Answer, Input};
use runner::build::{self, Builder, Copies, CopiesBuild};
use runner::process::protocol::{self, Reply};
use runner::process::{
    Call, CrashKind, Driver, Event, Exchange, Limits, Response, RunError, Timeout, unless_broken,
};
use runner::program::Program;
use runner::syntax::Parsed;
use runner::verdict::SMALL_LIST;
use runner::verdict::prober::brief;

pub use self::version::Version;
use crate::mutation::{counting, screen};

/// A sound solution makes about 26 passes for each letter of each word. This allows for ten times
/// that, and for filling a table.
const STEPS_FOR_A_LETTER: usize = 300;
const SPARE_STEPS: usize = 12_000;
/// Enough to watch a plain search of about thirty words.
const MOST_STEPS_TRACED: usize = 50_000;
const MOST_BYTES_TRACED: usize = 512 << 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Passed,
    WrongAnswer,
    Crashed,
    OutOfSteps,
    /// It used up its time or its memory.
    Stopped,
}

impl Outcome {
    fn of(event: &Event, case: &Case) -> Self {
        match event {
            Event::Reply(Reply::Answer { answer, .. }) if case.flaw_in(answer).is_none() => {
                Self::Passed
            }
            Event::Reply(Reply::Answer { .. }) => Self::WrongAnswer,
            Event::Reply(Reply::Exhausted) => Self::OutOfSteps,
            Event::Reply(Reply::Memory) | Event::Over(_) => Self::Stopped,
            Event::Reply(_) | Event::Exited(_) => Self::Crashed,
        }
    }
}

pub struct TracedRun {
    pub result: Outcome,
    pub answer: Option<Answer>,
    pub printed: String,
}

impl TracedRun {
    /// Whether the call went on for longer than is watched.
    pub fn is_cut(&self) -> bool {
        matches!(self.result, Outcome::OutOfSteps | Outcome::Stopped)
    }
}

pub enum Building {
    Done(Box<Batch>),
    /// The first text has errors on these lines.
    FirstFails {
        lines: Vec<usize>,
    },
}

pub struct Batch {
    program: Arc<Program>,
    builder: Builder,
    limits: Limits,
    copies: Copies,
    driver: Option<Driver>,
}

impl Batch {
    /// As [`Self::build`], for a caller that has no use for the errors.
    pub fn counting(
        texts: &[String],
        program: &Arc<Program>,
        limits: Limits,
    ) -> Result<Option<Self>, RunError> {
        Ok(match Self::build(texts, program, limits)? {
            Building::Done(batch) => Some(*batch),
            Building::FirstFails { .. } => None,
        })
    }

    /// Each text's number is its index. The first is the baseline or the traced copy, and the others
    /// are mutants. Every loop counts its passes.
    pub fn build(
        texts: &[String],
        program: &Arc<Program>,
        limits: Limits,
    ) -> Result<Building, RunError> {
        let (language, function) = (program.source.language, &program.built.choice.function);
        let mut files: Vec<(usize, Parsed)> = Vec::new();
        for (number, text) in texts.iter().enumerate() {
            program.builder.cancel.check()?;
            let file = language.parse(text);
            // The learner's text has passed the screen, but a mutant may name code that it left
            // unused, such as `main`.
            if number == 0 || screen::way_outside(file.root(), language, &function.name).is_none() {
                files.push((number, language.parse(&counting::counted(&file, language))));
            }
        }
        let builder = program.builder.confined();
        let built = Copies::build(&files, &program.built.recipe, &program.source, &builder);
        Ok(match unless_broken(built)? {
            Some(CopiesBuild::Done(copies)) => {
                let program = program.clone();
                Building::Done(Box::new(Self { program, builder, limits, copies, driver: None }))
            }
            Some(CopiesBuild::FirstFails { lines }) => Building::FirstFails { lines },
            None => Building::FirstFails { lines: Vec::new() },
        })
    }

    /// The numbers of the edited copies that compiled.
    pub fn edited_copies(&self) -> Vec<usize> {
        self.copies.built[1..].to_vec()
    }

    pub fn ask(&mut self, copy: usize, case: &Case) -> Result<Outcome, RunError> {
        Ok(match self.exchange(copy, &case.input)? {
            Some(exchange) => Outcome::of(&exchange.event, case),
            None => Outcome::Crashed,
        })
    }

    /// As [`Self::ask`], with all that the copy did. Running out of steps counts as a time limit.
    pub fn call(&mut self, copy: usize, input: &Input) -> Result<Call, RunError> {
        let Some(mut exchange) = self.exchange(copy, input)? else {
            return Err(RunError::Fault("an edited copy did not load".into()));
        };
        if matches!(exchange.event, Event::Reply(Reply::Exhausted)) {
            exchange.event = Event::Over(Response::TimeLimit(Timeout::Computing));
        }
        self.program.interpret(exchange)
    }

    /// There is none if the copies do not load.
    fn exchange(&mut self, copy: usize, input: &Input) -> Result<Option<Exchange>, RunError> {
        let running = self.driver.take();
        let driver = if running.is_some() { running } else { self.start(&self.builder)? };
        let Some(mut driver) = driver else { return Ok(None) };
        let letters = input.letters() * (input.words.len() + 2);
        let steps = SPARE_STEPS + STEPS_FOR_A_LETTER * letters;
        let request = protocol::request_of_copy(copy, steps, input);
        let is_small = input.words.len() <= SMALL_LIST;
        let time = if is_small { brief(self.limits.time) } else { self.limits.time };
        let exchange = driver.ask(&request, time)?;
        let can_go_on = match &exchange.event {
            Event::Reply(Reply::Crash(crash)) => crash.kind == CrashKind::Thrown,
            Event::Reply(Reply::Memory | Reply::Garbled(_)) | Event::Over(_) | Event::Exited(_) => {
                false
            }
            Event::Reply(_) => true,
        };
        self.driver = can_go_on.then_some(driver);
        Ok(Some(exchange))
    }

    /// Asks copy 0 in a process of its own, which is not confined, and keeps what it prints.
    pub fn watch(&mut self, case: &Case) -> Result<TracedRun, RunError> {
        self.driver = None;
        let Some(mut driver) = self.start(&self.program.builder)? else {
            return Ok(TracedRun {
                result: Outcome::Crashed,
                answer: None,
                printed: String::new(),
            });
        };
        driver.stop_after_printing(MOST_BYTES_TRACED);
        let request = protocol::request_of_copy(0, MOST_STEPS_TRACED, &case.input);
        let Exchange { event, prints, .. } = driver.ask(&request, self.limits.time)?;
        let mut result = Outcome::of(&event, case);
        let mut printed = prints.text;
        // How much more arrives before the process is stopped depends on the machine.
        if let Some((end, _)) = printed.char_indices().find(|(end, _)| *end >= MOST_BYTES_TRACED) {
            printed.truncate(end);
            result = Outcome::Stopped;
        }
        let answer = if let Event::Reply(Reply::Answer { answer, .. }) = event {
            Some(answer)
        } else {
            None
        };
        Ok(TracedRun { result, answer, printed })
    }

    /// A new driver, if the solution loads.
    fn start(&self, builder: &Builder) -> Result<Option<Driver>, RunError> {
        let (runner, source) = (&*self.copies.runner, &self.program.source);
        let mut driver = build::start(runner, &self.limits, source, builder)?;
        let has_loaded = matches!(driver.load(self.limits.time)?.event, Event::Reply(Reply::Ready));
        Ok(has_loaded.then_some(driver))
    }
}
