//! A line of the solution, and the command that looks for one.

use problem::files::FileMessage;
use problem::text::{clipped, one_line};
use problem::{Question, Rules};
use runner::build::Source;

use super::command::path_as_argument;
use super::style::Layout;
use crate::judge::Failure;

/// A row that an editor can jump to.
pub fn row_of_line(source: &Source, line: usize) -> String {
    let code = one_line(&clipped(source.line(line).unwrap_or_default(), 200));
    format!("{}\n", FileMessage::at(&source.path, line, code))
}

pub fn locate_command(failure: &Failure, layout: Layout) -> String {
    let (source, question) = (&failure.source, failure.original.case.question);
    let mut command = format!("{} locate {}", layout.program, path_as_argument(&source.path));
    if question != Question::default() || source.question.is_some() {
        command += &format!(" --question {question}");
    }
    if source.rules != Rules::default() {
        command += &format!(" --rules {}", source.rules);
    }
    command
}
