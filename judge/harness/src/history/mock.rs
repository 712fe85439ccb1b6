//! What a mock round withholds. It is taken out of each result here, before any report is made.

use std::path::Path;

use problem::case::Case;
use runner::process::{Call, Response};

use super::History;
use crate::judge::{FailedCall, Failure, Summary};

/// A mock round or a drill that is going.
#[derive(Clone, Copy)]
pub struct MockRound(());

impl MockRound {
    /// It holds for any question, and whether or not the history can be written.
    pub fn of(file: &Path) -> Option<Self> {
        Self::in_history(&History::read_or_empty(), file)
    }

    pub fn in_history(history: &History, file: &Path) -> Option<Self> {
        history.open_round_of(file)?.withholds_help().then_some(Self(()))
    }

    pub fn withhold_from_summary(self, summary: &mut Summary) {
        let indices = 0..summary.failures.len();
        summary.failures = indices.map(|index| self.bare_failure(summary, index)).collect();
        if !summary.failures.is_empty() {
            summary.slowest = None;
            for (name, _) in &mut summary.skipped {
                *name = "a hidden case".into();
            }
        }
    }

    /// One of the summary's failures as an interviewer would tell it: the input, and the two answers.
    pub fn bare_failure(self, summary: &Summary, index: usize) -> Failure {
        let mut failure = summary.failures[index].clone();
        failure.diagnosis = None;
        if let Some(name) = &mut failure.resembles {
            let mut failures = summary.failures.iter();
            let other = failures.position(|other| other.original.case.name == *name);
            *name = hidden_name(other.unwrap_or(index));
        }
        let shrunk = failure.shrunk.as_mut().map(|shrunk| &mut shrunk.failed);
        for FailedCall { case, call } in [&mut failure.original].into_iter().chain(shrunk) {
            self.withhold_from_call(case, call);
            // A case's name, file and description say which mistake it is there to catch.
            case.name = hidden_name(index);
            (case.place, case.description) = (None, None);
            if let Response::Crash(crash) = &mut call.response {
                crash.message = crash.headline.clone();
                crash.line = None;
            }
        }
        failure
    }

    /// Running one's own code is no help, so a crash keeps its lines and loses only the judge's Why.
    pub fn withhold_from_call(self, case: &mut Case, call: &mut Call) {
        case.is_hidden = true;
        if let Response::Crash(crash) = &mut call.response {
            crash.cause = None;
        }
    }
}

fn hidden_name(index: usize) -> String {
    format!("hidden case {}", index + 1)
}
