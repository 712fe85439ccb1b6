//! Calls a solution again and again in one process, replacing the process when it dies.
//!
//! A call is retried for three reasons, each in a method of its own: the time limit is too short for
//! this machine, the build was deleted from the cache, or the solution overflowed.

use std::sync::Arc;
use std::time::Duration;

use problem::Input;

use super::wrapping::{Wrapping, overflowing_operation};
use super::{Program, calibration};
use crate::build::{self, Builder, Source};
use crate::process::protocol::{self, Reply};
use crate::process::{Call, Cancel, CrashKind, Driver, Event, Limits, Response, RunError, Timeout};

pub struct Session {
    pub program: Arc<Program>,
    pub limits: Limits,
    /// Keeps the process after an exception, which saves a start when many are expected.
    pub outlives_exceptions: bool,
    /// How much of a call's prints is kept, half from their start and half from their end.
    pub printed_bytes_kept: usize,
    /// Stops its calls. It starts as the program's own.
    pub cancel: Cancel,
    /// Serves the calls once the solution has overflowed.
    wrapping: Option<Arc<Wrapping>>,
    driver: Option<Driver>,
    calls: usize,
    peak_memory: u64,
}

impl Session {
    pub fn new(program: Arc<Program>, limits: Limits) -> Self {
        Self {
            cancel: program.builder.cancel.clone(),
            program,
            limits,
            outlives_exceptions: false,
            printed_bytes_kept: 2_000,
            wrapping: None,
            driver: None,
            calls: 0,
            peak_memory: 0,
        }
    }

    /// Another session of the same solution, with a process of its own.
    pub fn fresh(&self) -> Self {
        let mut fresh = Self::new(self.program.clone(), self.limits);
        fresh.printed_bytes_kept = self.printed_bytes_kept;
        fresh.cancel = self.cancel.clone();
        fresh.wrapping.clone_from(&self.wrapping);
        fresh
    }

    /// For a solution whose answers were right, if some of them needed arithmetic to wrap.
    pub fn note_on_wrapping(&self) -> Option<String> {
        self.wrapping.as_ref().map(|wrapping| wrapping.note())
    }

    /// How many calls the current process has served.
    pub fn calls(&self) -> usize {
        if self.driver.is_some() { self.calls } else { 0 }
    }

    /// The most that any of its processes has had resident, where the system tells.
    pub fn peak_memory(&mut self) -> Option<u64> {
        let current = self.driver.as_mut().map_or(0, Driver::peak_memory);
        self.peak_memory = self.peak_memory.max(current);
        Some(self.peak_memory).filter(|&bytes| bytes > 0)
    }

    pub fn call(&mut self, input: &Input) -> Result<Call, RunError> {
        self.call_within(input, self.limits.time)
    }

    /// A call whose timeout is to be reported, so it is retried if this machine deserves more time.
    pub fn call_and_calibrate(&mut self, input: &Input, time: Duration) -> Result<Call, RunError> {
        let call = self.call_within(input, time)?;
        if self.raise_limit_after(&call, input, time)? {
            return self.call(input);
        }
        Ok(call)
    }

    /// Raises the time limit if `call`, which had `time`, timed out and this machine is slow.
    /// It returns whether it did, in which case the call deserves a retry. The machine is measured
    /// only once.
    fn raise_limit_after(
        &mut self,
        call: &Call,
        input: &Input,
        time: Duration,
    ) -> Result<bool, RunError> {
        let used_whole_limit =
            call.response == Response::TimeLimit(Timeout::Computing) && time == self.limits.time;
        let is_long_list = input.words.len() >= calibration::FEWEST_WORDS;
        if !(used_whole_limit && is_long_list && self.limits.time_may_grow) {
            return Ok(false);
        }
        self.limits.time_may_grow = false;
        self.limits.time = time.max(calibration::fair_time(&self.program)?);
        Ok(self.limits.time > time)
    }

    /// As [`Self::call`], with another time limit for this call alone. If the build was deleted, it
    /// builds again and retries.
    pub fn call_within(&mut self, input: &Input, time: Duration) -> Result<Call, RunError> {
        let call = self.call_wrapping_on_overflow(input, time);
        // A program whose files are gone cannot start, and may crash on loading a part of itself.
        let has_answered = call.as_ref().is_ok_and(|call| call.response.answer().is_some());
        if has_answered || !self.program.was_deleted() {
            return call;
        }
        let rebuilt = Program::build(self.program.source.clone(), &self.program.builder)?;
        (self.program, self.wrapping, self.driver) = (Arc::new(rebuilt), None, None);
        self.call_wrapping_on_overflow(input, time)
    }

    /// Retries an overflow with wrapping arithmetic, as on LeetCode. The overflow is reported only
    /// if the input fails that way too.
    fn call_wrapping_on_overflow(
        &mut self,
        input: &Input,
        time: Duration,
    ) -> Result<Call, RunError> {
        let Some(wrapping) = self.wrapping.clone() else {
            let checked = self.call_once(input, time)?;
            self.wrapping = Wrapping::after(&checked.response, &self.program)?;
            if self.wrapping.is_none() {
                return Ok(checked);
            }
            self.driver = None;
            return self.call_wrapping_on_overflow(input, time);
        };
        let wrapped = self.call_once(input, time)?;
        if wrapping.is_right(input, &wrapped.response) {
            return Ok(wrapped);
        }
        let mut unwrapped = self.fresh();
        unwrapped.wrapping = None;
        let mut checked = unwrapped.call_once(input, time)?;
        if overflowing_operation(&checked.response).is_none() {
            return Ok(wrapped);
        }
        // Wrapping may have made a loop endless, and that time counts against every budget.
        checked.cpu_time += wrapped.cpu_time;
        Ok(checked)
    }

    fn call_once(&mut self, input: &Input, time: Duration) -> Result<Call, RunError> {
        let program = self.wrapping.as_ref().map_or(&self.program, |wrapping| &wrapping.program);
        let mut driver = match self.driver.take() {
            Some(driver) => driver,
            None => {
                let runner = &*program.built.runner;
                let builder = Builder { cancel: self.cancel.clone(), ..program.builder.clone() };
                let mut driver = build::start(
                    runner,
                    program.reaches_outside,
                    &self.limits,
                    &program.source,
                    &builder,
                )?;
                driver.printed_bytes_kept = self.printed_bytes_kept;
                driver.exits_by_itself |= program.is_profiled;
                self.calls = 0;
                // Prints at loading belong to no case, and are kept only if loading fails.
                let loading = driver.load(time)?;
                if !matches!(loading.event, Event::Reply(Reply::Ready)) {
                    let mut call = program.interpret(loading)?;
                    if let Response::Crash(crash) = &mut call.response {
                        crash.kind = CrashKind::WhileLoading;
                    }
                    return Ok(call);
                }
                driver
            }
        };

        let exchange = driver.ask(&protocol::request(input), time)?;
        self.calls += 1;
        let can_go_on = match &exchange.event {
            Event::Reply(Reply::Answer { .. }) => true,
            Event::Reply(Reply::Crash(crash)) => {
                self.outlives_exceptions && crash.kind == CrashKind::Thrown
            }
            _ => false,
        };
        if can_go_on {
            self.driver = Some(driver);
        } else {
            self.peak_memory = self.peak_memory.max(driver.peak_memory());
        }
        program.interpret(exchange)
    }
}

/// One of the language's approaches, with the same toolchain as `judged`.
pub fn reference_solution(name: &str, judged: &Program) -> Result<Session, RunError> {
    let language = judged.source.language;
    let lacks_it = || RunError::Fault(format!("{} has no approach `{name}`", language.name));
    let text = language.approach(name).ok_or_else(lacks_it)?;
    // It stands beside the user's file, so that it gets the same version of the language.
    let path = judged.source.path.with_file_name(format!("{name}.{}", language.extensions[0]));
    let source = Source::new(&path, text, language);
    let program = Program::build(source, &judged.builder.for_own_code())?;
    Ok(Session::new(Arc::new(program), Limits { time_may_grow: false, ..language.limits() }))
}
