//! What a mock round hides. Each result passes through here before it is reported.

use std::collections::HashMap;
use std::ops::Deref;
use std::path::Path;

use problem::case::Case;
use runner::process::{Call, Response};

use super::History;
use crate::judge::{FailedCall, Failure, Summary};

/// How much the reports on a file may show.
#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Full,
    /// The file is in a mock round or a drill, for any question.
    MockRound,
    /// The history cannot be read. Help cannot be taken back, so this hides what a mock round does.
    Unknown,
}

/// The N of "hidden case N", by the real name of the case. A case that has none keeps its name.
pub type HiddenNumbers = HashMap<String, usize>;

/// A summary that is safe to report. Only a [`Visibility`] makes one.
pub struct VisibleSummary(Summary);

impl Deref for VisibleSummary {
    type Target = Summary;

    fn deref(&self) -> &Summary {
        &self.0
    }
}

impl Visibility {
    pub fn of(file: &Path) -> Self {
        let Ok(history) = History::read() else { return Self::Unknown };
        match history.open_round_of(file) {
            Some(round) if round.withholds_help() => Self::MockRound,
            _ => Self::Full,
        }
    }

    /// Says why help is missing, unless the user asked for that.
    pub fn note(self) -> Option<&'static str> {
        (self == Self::Unknown).then_some(
            "Explanations are hidden, because your history cannot be read and this may be a mock \
             round.",
        )
    }

    /// Hides every case, and numbers the failing ones from 1.
    pub fn summary(self, summary: Summary) -> VisibleSummary {
        let names = summary.failures.iter().map(|failure| failure.original.case.name.clone());
        let numbers = names.zip(1..).collect();
        self.numbered_summary(summary, &numbers)
    }

    pub fn numbered_summary(self, summary: Summary, numbers: &HiddenNumbers) -> VisibleSummary {
        if self == Self::Full || summary.failures.is_empty() {
            return VisibleSummary(summary);
        }
        let failures = summary.failures.iter().map(|one| self.failure(one.clone(), numbers));
        let skipped = summary.skipped.iter().map(|(_, why)| ("a hidden case".into(), *why));
        let notes = summary.notes.iter().cloned().chain(self.note().map(String::from));
        VisibleSummary(Summary {
            failures: failures.collect(),
            skipped: skipped.collect(),
            notes: notes.collect(),
            slowest: None,
            ..summary
        })
    }

    /// An interviewer would give only the input and the two answers.
    pub fn failure(self, mut failure: Failure, numbers: &HiddenNumbers) -> Failure {
        if self == Self::Full {
            return failure;
        }
        failure.explanation = None;
        if let Some(&number) = failure.resembles.as_ref().and_then(|name| numbers.get(name)) {
            failure.resembles = Some(hidden_name(number));
        }
        let number = numbers.get(&failure.original.case.name).copied();
        failure.original = self.failed_call(failure.original, number);
        if let Some(shrunk) = &mut failure.shrunk {
            shrunk.failed = self.failed_call(shrunk.failed.clone(), number);
        }
        failure
    }

    /// Running your own code does not count as help, so a crash keeps its lines and loses only its cause.
    pub fn call(self, mut case: Case, mut call: Call) -> (Case, Call) {
        if self != Self::Full {
            case.is_hidden = true;
            if let Response::Crash(crash) = &mut call.response {
                crash.cause = None;
            }
        }
        (case, call)
    }

    /// A case's name, file and description say which bug it is there to catch.
    fn failed_call(self, failed: FailedCall, number: Option<usize>) -> FailedCall {
        let (mut case, mut call) = self.call(failed.case, failed.call);
        if let Response::Crash(crash) = &mut call.response {
            crash.message = crash.headline.clone();
            crash.line = None;
        }
        case.description = None;
        if let Some(number) = number {
            case.name = hidden_name(number);
            case.place = None;
        }
        FailedCall { case, call }
    }
}

fn hidden_name(number: usize) -> String {
    format!("hidden case {number}")
}
