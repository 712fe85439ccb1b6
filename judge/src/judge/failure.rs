//! Verdicts, and what is known about a case that a solution failed.

use std::mem::discriminant;

use crate::case::Case;
use crate::diagnosis::Diagnosis;
use crate::problem::{Answer, Flaw, Input};
use crate::process::{Call, Limits, Response};

/// An input with more letters than this is too long to print in a command.
const MOST_LETTERS_IN_COMMAND: usize = 100;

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
    fn looks_like(&self, other: &Self) -> bool {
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

#[derive(Clone)]
pub struct Failure {
    pub original: FailedCall,
    pub limits: Limits,
    pub recurrence: Recurrence,
    pub shrunk: Option<Shrunk>,
    pub diagnosis: Option<Diagnosis>,
    /// It is the first of its mistake, and gets a full report.
    pub is_explained: bool,
    /// Otherwise, the case whose report most likely covers it.
    pub resembles: Option<String>,
}

/// The least that makes a failure happen again.
pub enum Rerun<'a> {
    Input(&'a Input),
    /// The case that it came from, since its input is too long to type.
    Case,
    /// It needs the calls before it, or luck.
    WholeRun,
}

impl Failure {
    pub fn new(original: FailedCall, limits: Limits, recurrence: Recurrence) -> Self {
        Self {
            original,
            limits,
            recurrence,
            shrunk: None,
            diagnosis: None,
            is_explained: false,
            resembles: None,
        }
    }

    pub fn smallest(&self) -> &FailedCall {
        self.shrunk.as_ref().map_or(&self.original, |shrunk| &shrunk.failed)
    }

    /// The user's own line: the one that the Why names, or else that of the crash.
    pub fn line(&self) -> Option<usize> {
        let named = self.diagnosis.as_ref().and_then(|diagnosis| diagnosis.line);
        match &self.smallest().call.response {
            Response::Crash(crash) => named.or(crash.line),
            _ => named,
        }
    }

    pub fn rerun(&self) -> Rerun<'_> {
        let input = &self.smallest().case.input;
        match self.recurrence {
            Recurrence::After(_) | Recurrence::Erratic => Rerun::WholeRun,
            _ if input.all_words().count() * input.letters() > MOST_LETTERS_IN_COMMAND => {
                Rerun::Case
            }
            Recurrence::Alone => Rerun::Input(input),
        }
    }

    pub(super) fn has_same_symptom(&self, other: &Self) -> bool {
        let needs_no_other_call = |failure: &Self| failure.recurrence == Recurrence::Alone;
        match (needs_no_other_call(self), needs_no_other_call(other)) {
            (true, true) => self.original.looks_like(&other.original),
            (one, other) => one == other,
        }
    }

    /// For two failures that have been shrunk and diagnosed.
    pub(super) fn is_same_mistake(&self, other: &Self) -> bool {
        let (mine, theirs) = (self.smallest(), other.smallest());
        (self.diagnosis.is_some() && self.diagnosis == other.diagnosis)
            || (mine.case.input == theirs.case.input && mine.call.response == theirs.call.response)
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
    pub failed: FailedCall,
    /// False when the budget ran out before every word had been tried.
    pub is_minimal: bool,
}
