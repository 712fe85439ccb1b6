//! The limits on one call of a solution, and how a call can end.

use std::time::Duration;

use super::{Language, Prints};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time for one call.
    pub time: Duration,
    /// Resident bytes for the whole process.
    pub memory: u64,
}

impl Limits {
    pub const MEMORY_MIB: u64 = 512;

    pub fn of(language: &Language) -> Self {
        Self { time: language.time_limit, memory: Self::MEMORY_MIB << 20 }
    }

    /// Stops a solution that waits instead of computing, with room for a busy machine.
    pub fn wall_clock(&self) -> Duration {
        self.time * 2 + self.time.min(Duration::from_secs(1))
    }

    /// Smaller than the memory limit, so that endless recursion is reported as what it is.
    pub(super) fn stack(&self) -> u64 {
        (self.memory / 2).clamp(8 << 20, 256 << 20)
    }
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    /// From the call to its return, as the driver measured it.
    pub time: Duration,
    pub prints: Prints,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Answer(i128),
    /// Describes what was returned instead.
    NotAnInteger(String),
    TimeLimit(Timeout),
    MemoryLimit,
    Crash(Crash),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timeout {
    Cpu,
    WallClock,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    pub kind: CrashKind,
    pub message: String,
    /// The innermost line of the user's file, when it is known.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CrashKind {
    /// A panic or an exception.
    Thrown,
    StackOverflow,
    Signal,
    Exit,
    /// Any of those, before the first call.
    WhileLoading,
}

impl Ending {
    pub fn hit_a_limit(&self) -> bool {
        matches!(self, Self::TimeLimit(_) | Self::MemoryLimit)
    }
}
