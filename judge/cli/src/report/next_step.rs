//! The one command that `ladder history` suggests.

use std::path::PathBuf;

use explain::Kind;
use harness::history::{self, NextStep, Round};
use harness::report::{DIM, Layout, follow_up, paint, path_as_argument};
use languages::RUST;
use problem::Question;
use problem::files::solution_path;
use runner::build::Language;

use crate::drill;
use crate::language_of;

/// It stays in the language of the last round.
pub fn next_step(rounds: &[Round], layout: Layout) -> String {
    let Some(last) = rounds.last() else { return String::new() };
    let language = language_of(last.file.as_ref()).unwrap_or(&RUST);
    let is_in_checkout = last.file_from_here() == solution_path();
    let has_drill = |kind: Kind, question| {
        drill::all(language, question).iter().any(|drill| drill.kind == kind.name())
    };
    let (label, stem, question, flag) = match history::next_step(rounds, language, has_drill) {
        NextStep::Question(question) => {
            if last.is_open && last.has_file() && (last.question == question || is_in_checkout) {
                let file = path_as_argument(&last.file_from_here());
                return suggestion("Next, finish your round:", &format!("judge {file}"), layout);
            }
            if is_in_checkout && last.has_file() && !last.is_drill() {
                return format!("\n{}", follow_up(question, layout));
            }
            ("Next question:", question.name(), question, "")
        }
        NextStep::MockRound(question) => ("Next, a mock round:", "mock", question, " --mock"),
        NextStep::Drill { question, is_for_own_mistakes: true } => {
            ("Next, a drill that favours those mistakes:", "drill", question, " --drill")
        }
        NextStep::Drill { question, .. } => ("Next, a drill:", "drill", question, " --drill"),
    };
    let mut arguments = if is_in_checkout {
        format!("new {} --force{flag}", path_as_argument(&solution_path()))
    } else {
        format!("new {}{flag}", path_as_argument(&free_name(stem, language)))
    };
    if question != Question::Length {
        arguments += &format!(" --question {question}");
    }
    suggestion(label, &arguments, layout)
}

fn suggestion(label: &str, arguments: &str, layout: Layout) -> String {
    format!("\n{} {} {arguments}\n", paint(DIM, label), layout.program)
}

fn free_name(stem: &str, language: &Language) -> PathBuf {
    let extension = language.extensions[0];
    let (mut file, mut number) = (PathBuf::from(format!("{stem}.{extension}")), 1);
    while file.symlink_metadata().is_ok() {
        number += 1;
        file = format!("{stem}_{number}.{extension}").into();
    }
    file
}
