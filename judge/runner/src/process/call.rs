//! One call of a solution: its limits, and what came of it.

use std::time::Duration;

use problem::Answer;

use crate::process::{Crash, Prints};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For one call: CPU time, and as much again for waiting.
    pub time: Duration,
    /// The user has not chosen `time`, so it is raised if the machine proves slow.
    pub time_may_grow: bool,
    /// Resident bytes for the whole process.
    pub memory: u64,
}

impl Limits {
    pub const MEMORY_MIB: u64 = 512;

    /// Smaller than the memory limit, so that endless recursion is reported as what it is.
    pub fn stack(&self) -> u64 {
        (self.memory / 2).clamp(8 << 20, 256 << 20)
    }
}

#[derive(Clone)]
pub struct Call {
    pub response: Response,
    /// What the time limit applies to. It includes reading the input and writing the answer.
    pub cpu_time: Duration,
    /// Time asleep, as opposed to waiting for a core.
    pub waiting: Duration,
    /// The function alone, on the driver's clock. It is finer than `cpu_time`, and load stretches it.
    pub clock_time: Duration,
    pub prints: Prints,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    Returned(Answer),
    TimeLimit(Timeout),
    MemoryLimit,
    Crash(Crash),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timeout {
    Computing,
    Waiting,
}

impl Call {
    /// The solution's own time, awake and asleep.
    pub fn time_spent(&self) -> Duration {
        self.cpu_time + self.waiting
    }
}

impl Response {
    pub fn hit_a_limit(&self) -> bool {
        matches!(self, Self::TimeLimit(_) | Self::MemoryLimit)
    }

    pub fn crash_line(&self) -> Option<usize> {
        if let Self::Crash(crash) = self { crash.line } else { None }
    }

    pub fn answer(&self) -> Option<&Answer> {
        if let Self::Returned(answer) = self { Some(answer) } else { None }
    }
}
