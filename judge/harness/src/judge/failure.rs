//! What is known about a case that a solution failed.

use explain::diagnosis::Diagnosis;
use problem::Input;
use problem::case::Case;
use runner::build::Source;
use runner::process::Limits;
use runner::program::Session;
use runner::verdict::{FailedCall, Recurrence};

/// An input with more letters than this is too long to print in a command.
const MOST_LETTERS_IN_COMMAND: usize = 100;

#[derive(Clone)]
pub struct Failure {
    pub original: FailedCall,
    /// The file that failed.
    pub source: Source,
    pub limits: Limits,
    /// The flags for the cases, the seed and the limits under which it was met, each after a space.
    pub flags: String,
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
    /// It needs the calls before it, or luck, or a case whose name is hidden.
    WholeRun,
}

impl Failure {
    pub fn new(original: FailedCall, judged: &Session, recurrence: Recurrence) -> Self {
        Self {
            original,
            source: judged.program.source.clone(),
            limits: judged.limits,
            flags: String::new(),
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

    /// Whether the user wrote the case.
    pub fn is_of_own_case(&self) -> bool {
        self.original.case.place.is_some() && !self.original.case.is_built_in
    }

    /// The user's own line: the one that the Why names, or else that of the crash.
    pub fn line(&self) -> Option<usize> {
        let named = self.diagnosis.as_ref().and_then(|diagnosis| diagnosis.line);
        named.or(self.smallest().call.response.crash_line())
    }

    pub fn rerun(&self) -> Rerun<'_> {
        let Case { input, is_hidden, .. } = &self.smallest().case;
        let can_be_typed = input.all_words().count() * input.letters() <= MOST_LETTERS_IN_COMMAND;
        match self.recurrence {
            Recurrence::Alone if can_be_typed => Rerun::Input(input),
            Recurrence::Alone if !is_hidden => Rerun::Case,
            _ => Rerun::WholeRun,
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

#[derive(Clone)]
pub struct Shrunk {
    /// As confirmed in a fresh process.
    pub failed: FailedCall,
    /// False when the budget ran out before every word had been tried.
    pub is_minimal: bool,
}
