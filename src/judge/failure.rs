//! Verdicts, and what is known about a case that a solution failed.

use super::Diagnosis;
use crate::case::Case;
use crate::problem::Input;
use crate::runner::{Ending, Limits, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn of(ending: &Ending, expected: usize) -> Self {
        match ending {
            Ending::Answer(answer) if *answer == expected as i128 => Self::Accepted,
            Ending::Answer(_) | Ending::NotAnInteger(_) => Self::WrongAnswer,
            Ending::TimeLimit(_) => Self::TimeLimitExceeded,
            Ending::MemoryLimit => Self::MemoryLimitExceeded,
            Ending::Crash(_) => Self::RuntimeError,
        }
    }

    pub fn code(self) -> &'static str {
        self.names().0
    }

    pub fn title(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "Accepted"),
            Self::WrongAnswer => ("WA", "Wrong Answer"),
            Self::TimeLimitExceeded => ("TLE", "Time Limit Exceeded"),
            Self::MemoryLimitExceeded => ("MLE", "Memory Limit Exceeded"),
            Self::RuntimeError => ("RE", "Runtime Error"),
            Self::CompileError => ("CE", "Compile Error"),
        }
    }
}

/// A case, in the solution's rules, and what the solution did with it.
#[derive(Clone)]
pub struct Attempt {
    pub case: Case,
    pub run: Run,
}

impl Attempt {
    pub fn verdict(&self) -> Verdict {
        Verdict::of(&self.run.ending, self.case.expected)
    }
}

#[derive(Clone)]
pub struct Failure {
    pub attempt: Attempt,
    pub limits: Limits,
    pub recurrence: Recurrence,
    pub shrunk: Option<Shrunk>,
    pub diagnosis: Option<Diagnosis>,
}

impl Failure {
    pub(super) fn new(attempt: Attempt, limits: Limits, recurrence: Recurrence) -> Box<Self> {
        Box::new(Self { attempt, limits, recurrence, shrunk: None, diagnosis: None })
    }

    pub fn smallest(&self) -> &Attempt {
        self.shrunk.as_ref().map_or(&self.attempt, |shrunk| &shrunk.attempt)
    }
}

/// What it takes to make the failure happen again.
#[derive(Clone, PartialEq)]
pub enum Recurrence {
    /// It fails as the first call of a process.
    Alone,
    /// It passes alone, and fails after these calls.
    After(Vec<Input>),
    /// The same calls sometimes pass and sometimes fail.
    Erratic,
}

#[derive(Clone)]
pub struct Shrunk {
    /// As confirmed in a fresh process.
    pub attempt: Attempt,
    /// False when time ran out before every word had been tried.
    pub is_minimal: bool,
}
