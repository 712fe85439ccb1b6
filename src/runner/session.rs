//! Calls a solution again and again in one process, replacing the process when it dies.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::os::{Meter, Process};
use super::prints::Capture;
use super::protocol::{self, Event};
use super::{CrashKind, Ending, Halt, Language, Limits, Program, Run, Timeout};
use crate::problem::Input;

/// How often a running solution is measured. Memory can overshoot by what it fills in this time.
const TICK: Duration = Duration::from_millis(5);
/// A longer gap between two ticks means that the judge itself was suspended.
const LONGEST_TICK: Duration = Duration::from_millis(200);
/// For the interpreter to start, which is not the solution's doing.
const START_LIMIT: Duration = Duration::from_secs(30);
/// The least time for loading the solution, however low the limit for a case.
const LOAD_LIMIT: Duration = Duration::from_secs(2);
/// Reading a process's memory costs as much as a small call, so it is done only this often.
const MEMORY_INTERVAL: Duration = Duration::from_millis(1);

pub struct Session {
    program: Arc<Program>,
    pub limits: Limits,
    /// Keeps the process after an exception, which saves a start when many are expected.
    pub outlives_exceptions: bool,
    child: Option<Child>,
    peak_memory: u64,
}

struct Child {
    process: Process,
    meter: Option<Meter>,
    memory_read: Instant,
    replies: Vec<u8>,
    calls: usize,
}

impl Session {
    pub fn new(program: Arc<Program>, limits: Limits) -> Self {
        Self { program, limits, outlives_exceptions: false, child: None, peak_memory: 0 }
    }

    /// Another session of the same solution, with a process of its own.
    pub fn fresh(&self) -> Self {
        Self::new(self.program.clone(), self.limits)
    }

    pub fn language(&self) -> &'static Language {
        self.program.language()
    }

    /// How many calls the current process has served.
    pub fn calls(&self) -> usize {
        self.child.as_ref().map_or(0, |child| child.calls)
    }

    /// The most that any of its processes has had resident, where the system tells.
    pub fn peak_memory(&mut self) -> Option<u64> {
        let meter = self.child.as_mut().and_then(|child| child.meter.as_mut());
        self.peak_memory = self.peak_memory.max(meter.and_then(Meter::peak_memory).unwrap_or(0));
        Some(self.peak_memory).filter(|&bytes| bytes > 0)
    }

    pub fn call(&mut self, input: &Input) -> Result<Run, Halt> {
        self.call_within(input, self.limits.time)
    }

    /// As [`Self::call`], with another time limit for this call alone.
    pub fn call_within(&mut self, input: &Input, time: Duration) -> Result<Run, Halt> {
        let mut capture = Capture::default();
        let mut child = match self.child.take() {
            Some(child) => child,
            None => {
                let mut child = self.start()?;
                let limits = Limits { time: time.max(LOAD_LIMIT), ..self.limits };
                match self.wait(&mut child, &[], limits, &mut capture)? {
                    // Prints at loading belong to no case.
                    Event::Reply(reply) if reply == "ready" => capture = Capture::default(),
                    event => {
                        let mut run = self.program.interpret(event, capture.finish())?;
                        if let Ending::Crash(crash) = &mut run.ending {
                            crash.kind = CrashKind::WhileLoading;
                        }
                        return Ok(run);
                    }
                }
                child
            }
        };

        let request = protocol::request(input);
        let event = self.wait(
            &mut child,
            request.as_bytes(),
            Limits { time, ..self.limits },
            &mut capture,
        )?;
        let can_go_on = matches!(&event, Event::Reply(reply)
            if reply.starts_with("answer") || (self.outlives_exceptions && reply.starts_with("thrown")));
        child.calls += 1;
        self.child = can_go_on.then_some(child);
        self.program.interpret(event, capture.finish())
    }

    fn start(&mut self) -> Result<Child, Halt> {
        let launch = (self.program.built.launch)(&self.limits);
        // Only a backstop: the limit itself is on resident memory, and address space runs ahead of it.
        let data_limit = self.limits.memory.saturating_mul(4).saturating_add(2 << 30);
        let process = Process::spawn(&launch, self.limits.stack(), data_limit)
            .map_err(Halt::cannot("start the solution"))?;
        let mut child = Child {
            process,
            meter: None,
            memory_read: Instant::now(),
            replies: Vec::new(),
            calls: 0,
        };
        let mut capture = Capture::default();
        let event = self.wait(
            &mut child,
            &[],
            Limits { time: START_LIMIT / 2, ..self.limits },
            &mut capture,
        )?;
        if let Event::Reply(reply) = event
            && let Some(Ok(pid)) = reply.strip_prefix("hello ").map(str::parse)
        {
            child.meter = Some(Meter::new(pid));
            return Ok(child);
        }
        let tools = self.language().tools;
        Err(tools[tools.len() - 1].broken(&capture.finish().text))
    }

    /// Sends the request and waits for a reply, an exit or a limit.
    fn wait(
        &mut self,
        child: &mut Child,
        mut request: &[u8],
        limits: Limits,
        capture: &mut Capture,
    ) -> Result<Event, Halt> {
        let cannot_talk = Halt::cannot("talk to the solution");
        let memory_limit = limits.memory.saturating_add(self.language().runtime_memory);
        let cpu_time = |child: &mut Child| child.meter.as_mut().and_then(Meter::cpu_time);
        let cpu_before = cpu_time(child).unwrap_or_default();
        let (mut waited, mut last_tick) = (Duration::ZERO, Instant::now());
        let mut exit = None;
        loop {
            self.program.cancel.check()?;
            if !child.replies.contains(&b'\n') {
                let exchange = child.process.exchange(
                    &mut request,
                    &mut child.replies,
                    |bytes| capture.push(bytes),
                    TICK,
                );
                exchange.map_err(&cannot_talk)?;
            }
            let now = Instant::now();
            waited += (now - std::mem::replace(&mut last_tick, now)).min(LONGEST_TICK);

            if now - child.memory_read >= MEMORY_INTERVAL {
                child.memory_read = now;
                let memory = child.meter.as_mut().and_then(Meter::peak_memory).unwrap_or(0);
                self.peak_memory = self.peak_memory.max(memory);
                if memory > memory_limit {
                    return Ok(Event::Over(Ending::MemoryLimit));
                }
            }
            if cpu_time(child).is_some_and(|cpu| cpu.saturating_sub(cpu_before) > limits.time) {
                return Ok(Event::Over(Ending::TimeLimit(Timeout::Cpu)));
            }
            if let Some(end) = child.replies.iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = child.replies.drain(..=end).collect();
                return Ok(Event::Reply(
                    String::from_utf8_lossy(&line[..end]).replace('\x1e', "\n"),
                ));
            }
            // An exit counts one round after it is seen, so that its last words have been read.
            if let Some(status) = exit {
                return Ok(Event::Exited(status));
            }
            exit = child.process.exit_status().map_err(&cannot_talk)?;
            if exit.is_none() && waited > limits.wall_clock() {
                return Ok(Event::Over(Ending::TimeLimit(Timeout::WallClock)));
            }
        }
    }
}
