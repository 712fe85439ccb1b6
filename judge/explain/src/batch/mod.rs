//! Builds copies of a solution as one program, and runs them: the baseline, which is unchanged, the
//! traced copy, and mutants.
//!
//! Nobody wrote a mutant, so one is built only if it passes the screen, and it runs confined. The
//! traced copy does only what the learner's own code does, and needs neither.

mod version;

use std::sync::Arc;

use problem::Answer;
use problem::case::Case;
use runner::build::{self, Builder, Copies, ErrorPlace};
use runner::process::protocol::{self, Reply};
use runner::process::{
    CrashKind, Driver, Event, Exchange, Limits, Response, RunError, unless_broken,
};
use runner::program::{Program, Session};
use runner::syntax::{Parsed, edited};
use runner::verdict::SMALL_LIST;
use runner::verdict::prober::{brief, ran_away};

pub use self::version::Version;
use crate::Warning;
use crate::mutation::{Mutant, Mutator, counting, screen};
use crate::tracing::{Instrumented, Trace};

/// The numbers of the copies. The mutants follow these two.
pub const BASELINE: usize = 0;
const TRACED: usize = 1;

/// A compiler reports one phase's errors at a time, so it may take several builds to find them all.
const MOST_BUILDS: usize = 7;
/// A sound solution makes about 26 passes for each letter of each word. This allows for ten times
/// that, and for filling a table.
const STEPS_FOR_A_LETTER: usize = 300;
const STEPS_FOR_SETTING_UP: usize = 12_000;
/// Enough to trace a plain search of about thirty words.
const MOST_STEPS_TRACED: usize = 50_000;
const MOST_BYTES_TRACED: usize = 512 << 10;
/// A solution that follows a hash set's order may need a few tries to repeat its answer.
const TRIES_TO_REPEAT: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Passed,
    /// It gave a wrong answer, or crashed.
    Failed,
    /// It used up its steps, its time or its memory.
    Stopped,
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

pub struct Batch {
    /// The mutants that compiled, each with its number, and how many there were to begin with.
    pub mutants: Vec<(usize, Mutant)>,
    pub size: usize,
    /// What the compiler says about the baseline.
    pub warnings: Vec<Warning>,
    traced: Option<Instrumented>,
    program: Arc<Program>,
    limits: Limits,
    copies: Copies,
    /// The process that runs the baseline and the mutants.
    driver: Option<Driver>,
}

impl Batch {
    /// As [`Self::new`], with the traced copy too if that compiles.
    pub fn with_tracer(
        judged: &Session,
        version: &Version,
        mutants: Vec<Mutant>,
    ) -> Result<Option<Self>, RunError> {
        let file = judged.program.source.language.parse(&version.judged);
        let traced = Instrumented::new(Mutator::of(&file, &judged.program, None));
        Self::new(judged, version, mutants, Some(traced))
    }

    /// There is none if even the baseline does not compile as a copy.
    pub fn new(
        judged: &Session,
        version: &Version,
        mutants: Vec<Mutant>,
        mut traced: Option<Instrumented>,
    ) -> Result<Option<Self>, RunError> {
        let (program, size) = (&judged.program, mutants.len());
        let (language, function) = (program.source.language, &program.built.choice.function);
        // Every loop counts its passes, so that an endless one ends at the same point on any machine.
        let counted = |file: &Parsed| language.parse(&counting::counted(file, language));

        let baseline = counted(&language.parse(&version.judged));
        // One syntax error would hide every other copy's errors.
        let is_readable = |file: &Parsed| baseline.root().has_error() || !file.root().has_error();
        let mut left = Vec::new();
        for (number, mutant) in (TRACED + 1..).zip(mutants) {
            program.builder.cancel.check()?;
            let file = language.parse(&edited(&version.judged, &mutant.edits));
            // The learner's text has passed the screen, but a mutant may name code that it left
            // unused, such as `main`.
            if is_readable(&file)
                && screen::way_outside(file.root(), language, &function.name).is_none()
            {
                left.push((number, mutant, counted(&file)));
            }
        }

        for _ in 0..MOST_BUILDS {
            let traced_file = traced.as_ref().map(|copy| counted(&language.parse(&copy.text())));
            let mut files = vec![(BASELINE, &baseline)];
            files.extend(traced_file.iter().map(|file| (TRACED, file)));
            files.extend(left.iter().map(|(number, _, file)| (*number, file)));
            let built = Copies::build(
                &files,
                &program.built.recipe,
                &program.source,
                &program.builder.confined(),
            );
            let errors = match unless_broken(built)? {
                Some(Ok(copies)) => {
                    let mutants =
                        left.into_iter().map(|(number, mutant, _)| (number, mutant)).collect();
                    let (program, limits, warnings) =
                        (program.clone(), judged.limits, warnings_in(&copies));
                    return Ok(Some(Self {
                        mutants,
                        size,
                        warnings,
                        traced,
                        program,
                        limits,
                        copies,
                        driver: None,
                    }));
                }
                Some(Err(errors)) => errors,
                None => break,
            };
            let (before, mut traced_lines) = (left.len(), Vec::new());
            for error in errors {
                match error.place {
                    ErrorPlace::Copy { number: BASELINE, .. } => return Ok(None),
                    ErrorPlace::Copy { number: TRACED, line } => traced_lines.push(line),
                    ErrorPlace::Copy { number, .. } => left.retain(|(other, ..)| *other != number),
                    _ => {}
                }
            }
            if !traced_lines.is_empty() {
                traced.take_if(|copy| !copy.leave_out(&traced_lines));
            } else if left.len() == before {
                // The errors name no copy, so all that can be saved is the trace.
                if left.is_empty() {
                    break;
                }
                left.clear();
            }
        }
        Ok(None)
    }

    pub fn run(&mut self, number: usize, case: &Case) -> Result<Outcome, RunError> {
        if self.driver.is_none() {
            self.driver = self.start(&self.program.builder.confined())?;
        }
        let Some(mut driver) = self.driver.take() else { return Ok(Outcome::Failed) };
        let input = &case.input;
        let steps =
            STEPS_FOR_SETTING_UP + STEPS_FOR_A_LETTER * input.letters() * (input.words.len() + 2);
        let is_small = input.words.len() <= SMALL_LIST;
        let time = if is_small { brief(self.limits.time) } else { self.limits.time };
        let Exchange { event, .. } =
            driver.ask(&protocol::request_of_copy(number, steps, input), time)?;
        let can_go_on = match &event {
            Event::Reply(Reply::Crash(crash)) => crash.kind == CrashKind::Thrown,
            Event::Reply(Reply::Memory | Reply::Garbled(_)) | Event::Over(_) | Event::Exited(_) => {
                false
            }
            Event::Reply(_) => true,
        };
        self.driver = can_go_on.then_some(driver);
        Ok(Outcome::of(&event, case))
    }

    pub fn has_tracer(&self) -> bool {
        self.traced.is_some()
    }

    /// The trace of a call, whatever its result.
    pub fn trace(&self, case: &Case) -> Result<Option<Trace<'_>>, RunError> {
        self.trace_if(case, |_| true)
    }

    /// The trace of a call that ends as the solution's own did, with this `response`. A trace that is
    /// cut short has no end to compare.
    pub fn trace_again(
        &self,
        case: &Case,
        response: &Response,
    ) -> Result<Option<Trace<'_>>, RunError> {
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

    /// Runs the traced copy in a process of its own, which is not confined.
    fn trace_if(
        &self,
        case: &Case,
        is_wanted: impl Fn(&Event) -> bool,
    ) -> Result<Option<Trace<'_>>, RunError> {
        let Some(traced) = &self.traced else { return Ok(None) };
        let Some(mut driver) = self.start(&self.program.builder)? else { return Ok(None) };
        driver.stop_after_printing(MOST_BYTES_TRACED);
        let request = protocol::request_of_copy(TRACED, MOST_STEPS_TRACED, &case.input);
        let Exchange { event, prints, .. } = driver.ask(&request, self.limits.time)?;
        // How much more arrives before the process is stopped depends on the machine.
        let mut offsets = prints.text.char_indices().map(|(offset, _)| offset);
        let end = offsets.find(|offset| *offset >= MOST_BYTES_TRACED);
        let is_cut = end.is_some() || Outcome::of(&event, case) == Outcome::Stopped;
        let printed = &prints.text[..end.unwrap_or(prints.text.len())];
        Ok((is_cut || is_wanted(&event))
            .then(|| Trace::read(printed, is_cut, traced, case.input.letters())))
    }

    /// A new driver, if the copies load.
    fn start(&self, builder: &Builder) -> Result<Option<Driver>, RunError> {
        let (runner, source) = (&*self.copies.runner, &self.program.source);
        let mut driver = build::start(runner, &self.limits, source, builder)?;
        let has_loaded = matches!(driver.load(self.limits.time)?.event, Event::Reply(Reply::Ready));
        Ok(has_loaded.then_some(driver))
    }
}

fn warnings_in(copies: &Copies) -> Vec<Warning> {
    let of_baseline = copies.warnings.iter().filter_map(|warning| match warning.place {
        ErrorPlace::Copy { number: BASELINE, line } => {
            Some(Warning { line, text: warning.text.clone() })
        }
        _ => None,
    });
    of_baseline.collect()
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
