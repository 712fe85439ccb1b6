//! Calls a solution again and again in one process, replacing the process when it dies.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::problem::{Answer, Input, MAX_ANSWER_BYTES};
use crate::process::os::{Meter, Process};
use crate::process::prints::Capture;
use crate::process::protocol::{self, Event};
use crate::process::stopwatch::{Stopwatch, TICK};
use crate::process::{Call, CrashKind, Limits, Response, RunError, Timeout};
use crate::program::{Program, yardstick};

/// For the interpreter to start, which is not the solution's doing.
const START_LIMIT: Duration = Duration::from_secs(15);
/// The least time for loading the solution, however low the limit for a case.
const LOAD_LIMIT: Duration = Duration::from_secs(2);
/// Reading a process's memory costs as much as a small call, so it is done only this often.
const MEMORY_INTERVAL: Duration = Duration::from_millis(1);
/// A process that has printed less than this cannot have been held up by a full pipe.
const FULL_PIPE_BYTES: usize = 4_096;

pub struct Session {
    pub program: Arc<Program>,
    pub limits: Limits,
    /// Keeps the process after an exception, which saves a start when many are expected.
    pub outlives_exceptions: bool,
    /// How much of a call's prints is kept, half from their start and half from their end.
    pub printed_bytes_kept: usize,
    child: Option<Child>,
    peak_memory: u64,
}

struct Child {
    process: Process,
    meter: Meter,
    memory_read: Instant,
    peak_memory: u64,
    replies: Vec<u8>,
    calls: usize,
}

impl Session {
    pub fn new(program: Arc<Program>, limits: Limits) -> Self {
        Self {
            program,
            limits,
            outlives_exceptions: false,
            printed_bytes_kept: 2_000,
            child: None,
            peak_memory: 0,
        }
    }

    /// Another session of the same solution, with a process of its own.
    pub fn fresh(&self) -> Self {
        let printed_bytes_kept = self.printed_bytes_kept;
        Self { printed_bytes_kept, ..Self::new(self.program.clone(), self.limits) }
    }

    /// How many calls the current process has served.
    pub fn calls(&self) -> usize {
        self.child.as_ref().map_or(0, |child| child.calls)
    }

    /// The most that any of its processes has had resident, where the system tells.
    pub fn peak_memory(&mut self) -> Option<u64> {
        let current = self.child.as_mut().and_then(|child| child.meter.peak_memory());
        self.peak_memory = self.peak_memory.max(current.unwrap_or(0));
        Some(self.peak_memory).filter(|&bytes| bytes > 0)
    }

    pub fn call(&mut self, input: &Input) -> Result<Call, RunError> {
        self.call_within(input, self.limits.time)
    }

    /// As [`Self::call`], with another time limit for this call alone.
    pub fn call_within(&mut self, input: &Input, time: Duration) -> Result<Call, RunError> {
        let mut call = self.call_once(input, time);
        // A program whose files are gone cannot start, and may crash on loading a part of itself.
        let has_answered = call.as_ref().is_ok_and(|call| call.response.answer().is_some());
        if !has_answered && self.program.was_deleted() {
            let rebuilt = Program::build(self.program.source.clone(), &self.program.builder)?;
            (self.program, self.child) = (Arc::new(rebuilt), None);
            call = self.call_once(input, time);
        }

        let call = call?;
        let is_too_slow = call.response == Response::TimeLimit(Timeout::Computing)
            && input.words.len() >= yardstick::FEWEST_WORDS;
        if is_too_slow && time == self.limits.time && self.limits.time_may_grow {
            self.limits.time_may_grow = false;
            let fair_time = yardstick::fair_time(&self.program)?;
            if fair_time > time {
                self.limits.time = fair_time;
                return self.call_once(input, fair_time);
            }
        }
        Ok(call)
    }

    fn call_once(&mut self, input: &Input, time: Duration) -> Result<Call, RunError> {
        let mut child = match self.child.take() {
            Some(child) => child,
            None => {
                let mut child = self.start()?;
                // Prints at loading belong to no case, and are kept only if loading fails.
                let loading = self.wait(&mut child, &[], time.max(LOAD_LIMIT))?;
                if !matches!(&loading.event, Event::Reply(reply) if reply == "ready") {
                    let mut call = self.program.interpret(loading)?;
                    if let Response::Crash(crash) = &mut call.response {
                        crash.kind = CrashKind::WhileLoading;
                    }
                    return Ok(call);
                }
                child
            }
        };

        let exchange = self.wait(&mut child, protocol::request(input).as_bytes(), time)?;
        let can_go_on = matches!(&exchange.event, Event::Reply(reply)
            if reply.starts_with("answer") || (self.outlives_exceptions && reply.starts_with("thrown")));
        child.calls += 1;
        self.child = can_go_on.then_some(child);
        self.program.interpret(exchange)
    }

    fn start(&mut self) -> Result<Child, RunError> {
        let launch = self.program.build.launch(&self.limits);
        let process = Process::spawn(&launch, &self.limits)
            .map_err(RunError::cannot("start the solution"))?;
        let (meter, memory_read) = (process.meter(), Instant::now());
        let mut child =
            Child { process, meter, memory_read, peak_memory: 0, replies: Vec::new(), calls: 0 };
        let greeting = self.wait(&mut child, &[], START_LIMIT)?;
        if let Event::Reply(reply) = &greeting.event
            && let Some(Ok(pid)) = reply.strip_prefix("hello ").map(str::parse)
        {
            child.meter = child.process.meter_of(pid);
            return Ok(child);
        }
        Err(self.program.cannot_start(&greeting.prints.text))
    }

    /// Sends the request and waits for a reply, an exit or a limit.
    fn wait(
        &mut self,
        child: &mut Child,
        mut request: &[u8],
        time_limit: Duration,
    ) -> Result<protocol::Exchange, RunError> {
        let cannot_talk = RunError::cannot("talk to the solution");
        let mut capture = Capture::keeping(self.printed_bytes_kept);
        let mut stopwatch = Stopwatch::start(&mut child.meter);
        let (mut trace, mut exit, memory_before) = (Vec::new(), None, child.peak_memory);
        let mut event = loop {
            self.program.builder.cancel.check()?;
            let lengths_before = (request.len(), child.replies.len());
            let printed_before = capture.total_bytes();
            if !child.replies.contains(&b'\n') {
                let print = |bytes: &[u8]| capture.push(bytes);
                let exchanged =
                    child.process.exchange(&mut request, &mut child.replies, print, TICK);
                exchanged.map_err(&cannot_talk)?;
            }
            let may_have_awaited_judge = lengths_before != (request.len(), child.replies.len())
                || capture.total_bytes() - printed_before >= FULL_PIPE_BYTES;
            stopwatch.update(&mut child.meter, may_have_awaited_judge);

            if self.is_over_memory_limit(child) {
                break Event::Over(Response::MemoryLimit);
            }
            // Filling memory is slow work, above all for a garbage collector. A call that is half
            // way there runs on, so that the verdict does not depend on the machine's speed.
            let is_filling_memory = child.peak_memory - memory_before > self.limits.memory / 2;
            let time_allowed = if is_filling_memory { 2 * time_limit } else { time_limit };
            if stopwatch.cpu_time > time_allowed {
                break Event::Over(Response::TimeLimit(Timeout::Computing));
            }
            if child.replies.len() > MAX_ANSWER_BYTES {
                break Event::Over(Response::Returned(Answer::TooLarge));
            }
            if let Some(reply) = protocol::take_reply(&mut child.replies) {
                match reply.strip_prefix("trace ") {
                    Some(line) => trace.push(line.to_owned()),
                    None => break Event::Reply(reply),
                }
                continue;
            }
            // An exit counts one round after it is seen, so that its last words have been read.
            if let Some(status) = exit {
                break Event::Exited(status);
            }
            exit = child.process.exit_status().map_err(&cannot_talk)?;
            if exit.is_none()
                && let Some(timeout) = stopwatch.timeout(time_allowed)?
            {
                break Event::Over(Response::TimeLimit(timeout));
            }
        };
        let has_answered = matches!(&event, Event::Reply(reply) if reply.starts_with("answer"));
        if has_answered && stopwatch.cpu_time > time_limit {
            event = Event::Over(Response::TimeLimit(Timeout::Computing));
        }
        let (cpu_time, waiting) = (stopwatch.refined_cpu_time(), stopwatch.waiting);
        Ok(protocol::Exchange { event, cpu_time, waiting, prints: capture.finish(), trace })
    }

    fn is_over_memory_limit(&mut self, child: &mut Child) -> bool {
        if child.memory_read.elapsed() < MEMORY_INTERVAL {
            return false;
        }
        child.memory_read = Instant::now();
        child.peak_memory = child.peak_memory.max(child.meter.peak_memory().unwrap_or(0));
        self.peak_memory = self.peak_memory.max(child.peak_memory);
        child.peak_memory > self.program.build.resident_memory_allowed(self.limits.memory)
    }
}
