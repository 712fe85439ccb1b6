//! One row of `cargo test`.

use std::path::{Path, PathBuf};

use problem::Question;

use super::own_tests::OwnTest;
use crate::judge::Step;

pub struct Test {
    pub(super) name: String,
    /// Its name outside a mock round.
    pub(super) real_name: String,
    pub(super) task: Task,
}

pub(super) enum Task {
    /// In a mock round, a built-in case has a number in place of its name.
    Judge {
        question: Question,
        step: Step,
        hidden_number: Option<usize>,
    },
    Own(OwnTest),
    /// Something is wrong that is not the solution's fault. A bad case has its file.
    Fail {
        message: String,
        file: Option<PathBuf>,
    },
}

impl Test {
    pub(super) fn new(name: &str, task: Task) -> Self {
        Self { name: name.into(), real_name: name.into(), task }
    }

    pub(super) fn failing(name: &str, message: String) -> Self {
        Self::new(name, Task::Fail { message, file: None })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_ignored(&self) -> bool {
        matches!(&self.task, Task::Own(own) if own.is_ignored)
    }

    /// The file that holds its case.
    pub(super) fn file(&self) -> Option<&Path> {
        match &self.task {
            Task::Judge { step: Step::Case(case), .. } => Some(&case.place.as_ref()?.0),
            Task::Fail { file, .. } => file.as_deref(),
            _ => None,
        }
    }
}

pub fn test_name(question: Question, case: &str, hidden_number: Option<usize>) -> String {
    let name = hidden_number.map_or(case.into(), |number| format!("hidden/{number}"));
    match question {
        Question::Length => name,
        _ => format!("{}::{name}", question.function_in_snake_case()),
    }
}
