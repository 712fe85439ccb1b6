//! What a mock round hides. Each result passes through here before it is reported.

use std::ops::Deref;
use std::path::Path;

use problem::case::Case;
use runner::process::{Call, Response};

use super::History;
use super::store::Store;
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

/// A summary that is safe to report. Only [`Visibility::summary`] makes one.
pub struct VisibleSummary(Summary);

impl Deref for VisibleSummary {
    type Target = Summary;

    fn deref(&self) -> &Summary {
        &self.0
    }
}

impl Visibility {
    pub fn of(file: &Path) -> Self {
        // With no data directory, no round can have been started.
        if Store::path().is_err() {
            return Self::Full;
        }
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

    pub fn summary(self, summary: Summary) -> VisibleSummary {
        if self == Self::Full || summary.failures.is_empty() {
            return VisibleSummary(summary);
        }
        let failures = (0..summary.failures.len()).map(|index| self.failure(&summary, index));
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

    /// One of the summary's failures. An interviewer would give only the input and the two answers.
    pub fn failure(self, summary: &Summary, index: usize) -> Failure {
        let mut failure = summary.failures[index].clone();
        if self == Self::Full {
            return failure;
        }
        failure.explanation = None;
        if let Some(name) = &mut failure.resembles {
            let mut failures = summary.failures.iter();
            let other = failures.position(|other| other.original.case.name == *name);
            *name = hidden_name(other.unwrap_or(index));
        }
        failure.original = self.failed_call(failure.original, hidden_name(index));
        if let Some(shrunk) = &mut failure.shrunk {
            shrunk.failed = self.failed_call(shrunk.failed.clone(), hidden_name(index));
        }
        failure
    }

    /// Running your own code does not count as help, so a crash keeps its lines and loses only its Why.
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
    fn failed_call(self, failed: FailedCall, name: String) -> FailedCall {
        let (case, mut call) = self.call(failed.case, failed.call);
        if let Response::Crash(crash) = &mut call.response {
            crash.message = crash.headline.clone();
            crash.line = None;
        }
        FailedCall { case: Case { name, place: None, description: None, ..case }, call }
    }
}

fn hidden_name(index: usize) -> String {
    format!("hidden case {}", index + 1)
}
