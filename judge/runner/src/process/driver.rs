//! A running driver, which is asked one thing at a time within the limits.

use std::process::ExitStatus;
use std::time::{Duration, Instant};

use problem::{Answer, MAX_ANSWER_BYTES};

use super::os::{Launch, Meter, Process};
use super::prints::Capture;
use super::protocol::{self, Reply};
use super::stopwatch::{Stopwatch, TICK};
use super::{Cancel, Limits, Prints, Response, RunError, Timeout};

/// With wide address randomisation, as on WSL2, an older sanitizer dies on one start in four.
pub const MOST_STARTS: usize = 12;
/// For the interpreter to start, which is not the solution's doing.
const START_LIMIT: Duration = Duration::from_secs(15);
/// The least time for loading the solution, however low the limit for a case.
const LOAD_LIMIT: Duration = Duration::from_secs(2);
/// For an idle process to flush its files and exit.
const TIME_TO_EXIT: Duration = Duration::from_secs(5);
/// Reading a process's memory costs as much as a small call, so it is done only this often.
const MEMORY_INTERVAL: Duration = Duration::from_millis(1);
/// A process that has printed less than this cannot have been held up by a full pipe.
const FULL_PIPE_BYTES: usize = 4_096;

pub struct Driver {
    /// How much of an exchange's prints is kept, half from their start and half from their end.
    pub printed_bytes_kept: usize,
    /// Whether it is let exit by itself, and so flush what it has written, instead of being killed.
    pub exits_by_itself: bool,
    /// The user's own time limit, for code that may reach outside and so be half-way through writing
    /// a file. Only that, the memory limit or Ctrl-C stops it, whatever a caller asks for.
    least_time: Option<Duration>,
    awaits_a_request: bool,
    process: Process,
    meter: Meter,
    cancel: Cancel,
    memory_limit: u64,
    own_memory: u64,
    last_words: &'static [&'static str],
    memory_read: Instant,
    peak_memory: u64,
    arrived: Vec<u8>,
}

/// One wait for a driver.
pub struct Exchange {
    pub event: Event,
    pub cpu_time: Duration,
    pub waiting: Duration,
    pub prints: Prints,
    /// What the runtime printed as it died, which is no part of `prints`.
    pub last_words: String,
    pub loading_steps: Vec<String>,
}

/// What ends the wait.
pub enum Event {
    Reply(Reply),
    Exited(ExitStatus),
    Over(Response),
}

impl Driver {
    /// Starts it, and waits for its greeting. None of the solution's code has run by then.
    /// The inner error is what a driver printed that never greeted the judge.
    pub fn start(
        launch: &Launch,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Result<Result<Self, String>, RunError> {
        let mut printed = String::new();
        for _ in 0..MOST_STARTS {
            let mut driver = Self::spawn(launch, limits, cancel)?;
            let greeting = driver.ask("", START_LIMIT)?;
            printed = greeting.prints.text;
            match greeting.event {
                Event::Reply(Reply::Hello { process_id }) => {
                    driver.meter = driver.process.group.meter_of(process_id);
                    return Ok(Ok(driver));
                }
                Event::Over(Response::MemoryLimit) | Event::Reply(Reply::Memory) => {
                    return Err(RunError::Fault(format!(
                        "the memory limit of {} MiB is too low for the language's runtime to \
                         start; raise --memory-limit",
                        limits.memory >> 20
                    )));
                }
                Event::Exited(_) => {}
                Event::Reply(_) | Event::Over(_) => break,
            }
        }
        Ok(Err(printed))
    }

    fn spawn(launch: &Launch, limits: &Limits, cancel: &Cancel) -> Result<Self, RunError> {
        cancel.check()?;
        let process =
            Process::spawn(launch, limits).map_err(RunError::cannot("start the solution"))?;
        Ok(Self {
            printed_bytes_kept: 2_000,
            exits_by_itself: launch.reaches_outside,
            least_time: launch.reaches_outside.then_some(limits.time),
            awaits_a_request: false,
            meter: process.group.meter(),
            process,
            cancel: cancel.clone(),
            memory_limit: limits.memory,
            own_memory: launch.own_memory,
            last_words: launch.last_words,
            memory_read: Instant::now(),
            peak_memory: 0,
            arrived: Vec::new(),
        })
    }

    /// Waits for the solution to load, which takes no request.
    pub fn load(&mut self, time_limit: Duration) -> Result<Exchange, RunError> {
        self.ask("", time_limit.max(LOAD_LIMIT))
    }

    /// The most that it has had resident, or 0 where the system does not tell.
    pub fn peak_memory(&mut self) -> u64 {
        self.memory_read = Instant::now();
        self.peak_memory = self.peak_memory.max(self.meter.peak_memory().unwrap_or(0));
        self.peak_memory
    }

    /// Sends the request and waits for a reply, an exit or a limit.
    pub fn ask(&mut self, request: &str, time_limit: Duration) -> Result<Exchange, RunError> {
        // With no request, the driver is already at work.
        if !request.is_empty() {
            self.cancel.check()?;
        }
        self.awaits_a_request = false;
        let exchange = self.exchange(request, time_limit)?;
        self.awaits_a_request =
            matches!(&exchange.event, Event::Reply(reply) if !matches!(reply, Reply::Hello { .. }));
        Ok(exchange)
    }

    fn exchange(&mut self, request: &str, time_limit: Duration) -> Result<Exchange, RunError> {
        let time_limit = time_limit.max(self.least_time.unwrap_or_default());
        let cancel = match self.least_time {
            Some(_) => self.cancel.for_one_run(),
            None => self.cancel.clone(),
        };
        let cannot_talk = RunError::cannot("talk to the solution");
        let mut request = request.as_bytes();
        let mut capture = Capture::keeping(self.printed_bytes_kept);
        let mut stopwatch = Stopwatch::start(&mut self.meter);
        let (mut loading_steps, mut exit, memory_before) = (Vec::new(), None, self.peak_memory);
        let mut event = loop {
            cancel.check()?;
            let lengths_before = (request.len(), self.arrived.len());
            let printed_before = capture.total_bytes();
            if !self.arrived.contains(&b'\n') {
                let print = |bytes: &[u8]| capture.push(bytes);
                let exchanged = self.process.exchange(&mut request, &mut self.arrived, print, TICK);
                exchanged.map_err(&cannot_talk)?;
            }
            let may_have_awaited_judge = lengths_before != (request.len(), self.arrived.len())
                || capture.total_bytes() - printed_before >= FULL_PIPE_BYTES;
            stopwatch.update(&mut self.meter, may_have_awaited_judge);

            if self.memory_read.elapsed() >= MEMORY_INTERVAL
                && self.peak_memory() > self.memory_limit + self.own_memory
            {
                break Event::Over(Response::MemoryLimit);
            }
            // Filling memory is slow work, above all for a garbage collector. A call that is half
            // way there runs on, so that the verdict does not depend on the machine's speed.
            let is_filling_memory = self.peak_memory - memory_before > self.memory_limit / 2;
            let time_allowed = if is_filling_memory { 2 * time_limit } else { time_limit };
            if stopwatch.cpu_time > time_allowed {
                break Event::Over(Response::TimeLimit(Timeout::Computing));
            }
            if self.arrived.len() > MAX_ANSWER_BYTES {
                break Event::Over(Response::Returned(Answer::TooLarge));
            }
            match protocol::take_reply(&mut self.arrived) {
                Some(Reply::Loading(step)) => {
                    loading_steps.push(step);
                    continue;
                }
                Some(reply) => break Event::Reply(reply),
                None => {}
            }
            // An exit counts one round after it is seen, so that its last words have been read.
            if let Some(status) = exit {
                break Event::Exited(status);
            }
            exit = self.process.exit_status().map_err(&cannot_talk)?;
            if exit.is_none()
                && let Some(timeout) = stopwatch.timeout(time_allowed)?
            {
                break Event::Over(Response::TimeLimit(timeout));
            }
        };
        if matches!(event, Event::Reply(Reply::Answer { .. })) && stopwatch.cpu_time > time_limit {
            event = Event::Over(Response::TimeLimit(Timeout::Computing));
        }
        let (cpu_time, waiting) = (stopwatch.refined_cpu_time(), stopwatch.waiting);
        let openings = if matches!(event, Event::Exited(_)) { self.last_words } else { &[] };
        let last_words = capture.take_from(openings);
        Ok(Exchange {
            event,
            cpu_time,
            waiting,
            prints: capture.finish(),
            last_words,
            loading_steps,
        })
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        if self.exits_by_itself && self.awaits_a_request {
            self.process.group.note_descendants();
            let _ = self.exchange(protocol::REQUEST_TO_EXIT, TIME_TO_EXIT);
        }
    }
}
