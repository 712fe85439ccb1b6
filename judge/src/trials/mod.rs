//! Builds edited copies of a solution as one program, and runs them.
//!
//! Nobody wrote these copies, so none may change anything of the user's. The system confines them
//! where it can. Elsewhere, a copy that has a way to write a file or start a program is not run.

mod version;

use std::sync::Arc;

pub use self::version::Version;
use crate::build::{self, Builder, Copies, Mode};
use crate::case::Case;
use crate::edits::{counting, outside};
use crate::process::protocol::{self, Reply};
use crate::process::{CrashKind, Driver, Event, Limits, RunError, os, unless_broken};
use crate::program::Program;
use crate::syntax::Parsed;
use crate::verdict::SMALL_LIST;
use crate::verdict::prober::brief;

/// A sound solution makes about 26 passes for each letter of each word. This allows for ten times
/// that, and for filling a table.
const STEPS_FOR_A_LETTER: usize = 300;
const SPARE_STEPS: usize = 12_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrialResult {
    Passed,
    WrongAnswer,
    Crashed,
    OutOfSteps,
    /// It used up its time or its memory.
    Stopped,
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
        Self::of(&counted, false, program, limits)
    }

    /// As [`Self::counting`], of the texts as they are. There are none if the first cannot be run.
    pub fn of(
        texts: &[String],
        is_optimised: bool,
        program: &Arc<Program>,
        limits: Limits,
    ) -> Result<Option<Self>, RunError> {
        let mut files: Vec<(usize, Parsed)> = Vec::new();
        for (number, text) in texts.iter().enumerate() {
            program.builder.cancel.check()?;
            if may_run(text, program) {
                files.push((number, program.source.language.parse(text)));
            } else if number == 0 {
                return Ok(None);
            }
        }
        let (mode, builder) = (Mode::Copies { is_optimised }, program.builder.confined());
        let built = Copies::build(&files, mode, &program.built.recipe, &program.source, &builder);
        let Some(copies) = unless_broken(built)?.flatten() else { return Ok(None) };
        Ok(Some(Self { program: program.clone(), builder, limits, copies, driver: None }))
    }

    /// The numbers of the edited copies that compiled.
    pub fn edited_copies(&self) -> Vec<usize> {
        self.copies.built[1..].to_vec()
    }

    pub fn ask(&mut self, copy: usize, case: &Case) -> Result<TrialResult, RunError> {
        let letters = case.input.letters() * (case.input.words.len() + 2);
        self.ask_with(SPARE_STEPS + STEPS_FOR_A_LETTER * letters, copy, case)
    }

    pub fn ask_with(
        &mut self,
        steps: usize,
        copy: usize,
        case: &Case,
    ) -> Result<TrialResult, RunError> {
        let Some(mut driver) = self.loaded_driver()? else { return Ok(TrialResult::Crashed) };
        let is_small = case.input.words.len() <= SMALL_LIST;
        let time = if is_small { brief(self.limits.time) } else { self.limits.time };
        let event = driver.ask(&protocol::request_of_copy(copy, steps, &case.input), time)?.event;
        let can_go_on = match &event {
            Event::Reply(Reply::Crash(crash)) => crash.kind == CrashKind::Thrown,
            Event::Reply(Reply::Memory | Reply::Garbled(_)) | Event::Over(_) | Event::Exited(_) => {
                false
            }
            Event::Reply(_) => true,
        };
        self.driver = can_go_on.then_some(driver);
        Ok(match event {
            Event::Reply(Reply::Answer { answer, .. }) => match case.flaw_in(&answer) {
                None => TrialResult::Passed,
                Some(_) => TrialResult::WrongAnswer,
            },
            Event::Reply(Reply::Exhausted) => TrialResult::OutOfSteps,
            Event::Reply(Reply::Memory) | Event::Over(_) => TrialResult::Stopped,
            Event::Reply(_) | Event::Exited(_) => TrialResult::Crashed,
        })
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
