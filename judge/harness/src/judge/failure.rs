//! What is known about a case that a solution failed.

use explain::Explanation;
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
    /// The flags for the cases, the seed, the rules and the limits, each after a space.
    pub flags: String,
    /// Asking for more would mark the round as helped.
    pub is_in_a_round: bool,
    pub recurrence: Recurrence,
    pub shrunk: Option<Shrunk>,
    pub explanation: Option<Explanation>,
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
            is_in_a_round: false,
            recurrence,
            shrunk: None,
            explanation: None,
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

    /// The best line known.
    pub fn line(&self) -> Option<usize> {
        let named = self.explanation.as_ref().and_then(Explanation::line);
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

    /// For two failures that have been shrunk and explained, in part or in full.
    pub(super) fn is_same_bug(&self, other: &Self) -> bool {
        let (Some(mine), Some(theirs)) = (&self.explanation, &other.explanation) else {
            return false;
        };
        let (my_call, their_call) = (self.smallest(), other.smallest());
        let crash_line = |failed: &FailedCall| failed.call.response.crash_line();
        let have_one_cause = mine.cause.is_some()
            && mine.cause == theirs.cause
            && crash_line(my_call) == crash_line(their_call);
        let have_one_fix = !mine.suspects.is_empty() && mine.suspects == theirs.suspects;
        let are_one_call = my_call.case.input == their_call.case.input
            && my_call.call.response == their_call.call.response;
        have_one_cause || have_one_fix || are_one_call
    }
}

#[derive(Clone)]
pub struct Shrunk {
    /// As confirmed in a fresh process.
    pub failed: FailedCall,
    /// False when the budget ran out before every word had been tried.
    pub is_minimal: bool,
}
