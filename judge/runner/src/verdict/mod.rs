//! The verdict on one call, and the means of making many quick ones.

pub mod prober;

use std::mem::discriminant;

use problem::case::Case;
use problem::{Answer, Flaw, Input};
use serde::{Deserialize, Serialize};

use crate::process::{Call, Response};

/// Any sound solution answers a list this long at once.
pub const SMALL_LIST: usize = 100;

/// The history stores its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "TLE")]
    TimeLimitExceeded,
    #[serde(rename = "MLE")]
    MemoryLimitExceeded,
    #[serde(rename = "RE")]
    RuntimeError,
    #[serde(rename = "CE")]
    CompileError,
}

impl Verdict {
    pub fn of(case: &Case, response: &Response) -> Self {
        match response {
            Response::Returned(answer) if case.flaw_in(answer).is_none() => Self::Accepted,
            Response::Returned(_) => Self::WrongAnswer,
            Response::TimeLimit(_) => Self::TimeLimitExceeded,
            Response::MemoryLimit => Self::MemoryLimitExceeded,
            Response::Crash(_) => Self::RuntimeError,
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

/// A case, as it was put to the solution, and what the solution did with it.
#[derive(Clone)]
pub struct FailedCall {
    pub case: Case,
    pub call: Call,
}

impl FailedCall {
    pub fn verdict(&self) -> Verdict {
        Verdict::of(&self.case, &self.call.response)
    }

    /// What is wrong with the answer, if there was one.
    pub fn flaw(&self) -> Option<Flaw> {
        self.case.flaw_in(self.call.response.answer()?)
    }

    /// Whether the two go wrong in the same way, whatever their inputs.
    pub fn looks_like(&self, other: &Self) -> bool {
        let has_ladder = |failed: &Self| failed.case.expected > 0;
        match (&self.call.response, &other.call.response) {
            (Response::Crash(a), Response::Crash(b)) => (a.kind, a.line) == (b.kind, b.line),
            (Response::Returned(a), Response::Returned(b)) => match (self.flaw(), other.flaw()) {
                (Some(Flaw::Length), Some(Flaw::Length)) => {
                    let compared = |answer: &Answer, failed: &Self| {
                        answer.number().map(|n| (n.cmp(&0), n.cmp(&(failed.case.expected as i128))))
                    };
                    compared(a, self) == compared(b, other)
                }
                (Some(Flaw::Ladder(a)), Some(Flaw::Ladder(b))) => {
                    discriminant(&a) == discriminant(&b)
                }
                (Some(Flaw::Ladders(a)), Some(Flaw::Ladders(b))) => {
                    has_ladder(self) == has_ladder(other)
                        && a.unexpected.is_empty() == b.unexpected.is_empty()
                        && a.repeated.is_empty() == b.repeated.is_empty()
                }
                (a, b) => a.as_ref().map(discriminant) == b.as_ref().map(discriminant),
            },
            (a, b) => a == b,
        }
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
