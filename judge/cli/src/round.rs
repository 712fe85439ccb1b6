//! What the commands take from the round in progress, and what they tell it.

use std::path::{Path, PathBuf};

use harness::history::{self, History, Round};
use problem::Question;
use problem::text::{series, shown_path};
use runner::process::RunError;

use super::terminal;

const MOST_FILES_NAMED: usize = 5;

/// The file that the user gave, or else that of the one round in this directory.
pub fn file_or_rounds(given: Option<&Path>) -> Result<PathBuf, RunError> {
    if let Some(file) = given {
        return Ok(file.into());
    }
    let history = History::read()?;
    let files = Vec::from_iter(history.rounds_here().into_iter().map(Round::file_from_here));
    let cause = match &files[..] {
        [file] => {
            terminal::note(format!("using {}, the file of your round", shown_path(file)));
            return Ok(file.clone());
        }
        [] => "no round is in progress in this directory".into(),
        several => {
            let latest = several.iter().rev().take(MOST_FILES_NAMED);
            let mut names: Vec<String> = latest.map(|file| shown_path(file)).collect();
            if several.len() > names.len() {
                names.push("more".into());
            }
            format!("several rounds are in progress in this directory: {}", series(&names, "and"))
        }
    };
    Err(RunError::Fault(format!("name a FILE, since {cause}")))
}

/// Marks the file's round as helped. With no file, it marks every round that the help could be for.
/// `hint` is the question and number of a hint, from which the next one will go on.
pub fn mark_helped(file: Option<&Path>, hint: Option<(Question, usize)>) {
    match history::record_help(file, hint) {
        Ok(true) => terminal::note("your round now counts as helped, so it cannot set a best time"),
        Ok(false) => {}
        Err(error) => {
            terminal::note(format!("could not record this help in your history: {error}"))
        }
    }
}
