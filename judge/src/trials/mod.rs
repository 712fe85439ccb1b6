//! Builds edited copies of a solution as one program, and runs them.
//!
//! Nobody wrote these copies, so none may change anything of the user's. The system confines them
//! where it can. Elsewhere, a copy that has a way to write a file or start a program is not run.

mod version;

use std::sync::Arc;

pub use self::version::Version;
use crate::build::{self, Builder, Copies, CopiesBuild};
use crate::case::Case;
use crate::edits::{counting, outside};
use crate::problem::{Answer, Input};
use crate::process::protocol::{self, Reply};
use crate::process::{
    Call, CrashKind, Driver, Event, Exchange, Limits, Response, RunError, Timeout, os,
    unless_broken,
};
use crate::program::Program;
use crate::syntax::Parsed;
use crate::verdict::SMALL_LIST;
use crate::verdict::prober::brief;

/// A sound solution makes about 26 passes for each letter of each word. This allows for ten times
/// that, and for filling a table.
const STEPS_FOR_A_LETTER: usize = 300;
const SPARE_STEPS: usize = 12_000;
/// Enough to watch a plain search of about thirty words.
const MOST_STEPS_WATCHED: usize = 50_000;
const MOST_BYTES_WATCHED: usize = 512 << 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrialResult {
    Passed,
    WrongAnswer,
    Crashed,
    OutOfSteps,
    /// It used up its time or its memory.
    Stopped,
}

impl TrialResult {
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

pub struct WatchedRun {
    pub result: TrialResult,
    pub answer: Option<Answer>,
    pub printed: String,
}

impl WatchedRun {
    /// Whether the call went on for longer than is watched.
    pub fn is_cut(&self) -> bool {
        matches!(self.result, TrialResult::OutOfSteps | TrialResult::Stopped)
    }
}

pub enum Building {
    Done(Box<Trials>),
    /// The first text may not run, or has errors on these lines.
    FirstFails {
        lines: Vec<usize>,
    },
}

pub struct Trials {
    program: Arc<Program>,
    builder: Builder,
    limits: Limits,
    copies: Copies,
    driver: Option<Driver>,
}

/// The first line of `text` that may write a file or start a program.
pub fn line_that_reaches_outside(text: &str, program: &Program) -> Option<usize> {
    let (language, function) = (program.source.language, &program.built.choice.function);
    let file = language.parse(text);
    outside::first_way(file.root(), language, &function.name).map(|way| way.line())
}

/// Whether a copy with this text can do no harm on this system.
pub fn may_run(text: &str, program: &Program) -> bool {
    os::can_confine() || line_that_reaches_outside(text, program).is_none()
}

impl Trials {
    /// Each text's number is its index, and the first is unedited. Every loop counts its passes.
    pub fn counting(
        texts: &[String],
        program: &Arc<Program>,
        limits: Limits,
    ) -> Result<Option<Self>, RunError> {
        let (language, mut counted) = (program.source.language, Vec::new());
        for text in texts {
            program.builder.cancel.check()?;
            counted.push(counting::counted(&language.parse(text), language));
        }
        Ok(match Self::build(&counted, program, limits)? {
            Building::Done(trials) => Some(*trials),
            Building::FirstFails { .. } => None,
        })
    }

    /// As [`Self::counting`], of the texts as they are.
    pub fn build(
        texts: &[String],
        program: &Arc<Program>,
        limits: Limits,
    ) -> Result<Building, RunError> {
        let mut files: Vec<(usize, Parsed)> = Vec::new();
        for (number, text) in texts.iter().enumerate() {
            program.builder.cancel.check()?;
            if may_run(text, program) {
                files.push((number, program.source.language.parse(text)));
            } else if number == 0 {
                return Ok(Building::FirstFails { lines: Vec::new() });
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

    pub fn ask(&mut self, copy: usize, case: &Case) -> Result<TrialResult, RunError> {
        Ok(match self.exchange(copy, &case.input)? {
            Some(exchange) => TrialResult::of(&exchange.event, case),
            None => TrialResult::Crashed,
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
        let Some(mut driver) = self.loaded_driver()? else { return Ok(None) };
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

    /// Asks copy 0 in a process of its own, and keeps what it prints.
    pub fn watch(&mut self, case: &Case) -> Result<WatchedRun, RunError> {
        self.driver = None;
        let Some(mut driver) = self.loaded_driver()? else {
            return Ok(WatchedRun {
                result: TrialResult::Crashed,
                answer: None,
                printed: String::new(),
            });
        };
        driver.stop_after_printing(MOST_BYTES_WATCHED);
        let request = protocol::request_of_copy(0, MOST_STEPS_WATCHED, &case.input);
        let Exchange { event, prints, .. } = driver.ask(&request, self.limits.time)?;
        let mut result = TrialResult::of(&event, case);
        let mut printed = prints.text;
        // How much more arrives before the process is stopped depends on the machine.
        if let Some((end, _)) = printed.char_indices().find(|(end, _)| *end >= MOST_BYTES_WATCHED) {
            printed.truncate(end);
            result = TrialResult::Stopped;
        }
        let answer = if let Event::Reply(Reply::Answer { answer, .. }) = event {
            Some(answer)
        } else {
            None
        };
        Ok(WatchedRun { result, answer, printed })
    }

    /// The running driver, or else a new one if the solution loads.
    fn loaded_driver(&mut self) -> Result<Option<Driver>, RunError> {
        if let Some(driver) = self.driver.take() {
            return Ok(Some(driver));
        }
        let (runner, source) = (&*self.copies.runner, &self.program.source);
        let mut driver = build::start(runner, &self.limits, source, &self.builder)?;
        let has_loaded = matches!(driver.load(self.limits.time)?.event, Event::Reply(Reply::Ready));
        Ok(has_loaded.then_some(driver))
    }
}
