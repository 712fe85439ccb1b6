//! `ladder check`.

use std::path::PathBuf;

use super::{CommandError, Status};
use super::{OWN_CASES, terminal};
use crate::case::Suite;
use crate::files::FileMessage;
use crate::report::{BAD, GOOD, json, paint};
use crate::text::count;

#[derive(clap::Args)]
#[group(id = "check")]
pub struct Arguments {
    /// Case files, or folders of them
    #[arg(value_name = "PATH", default_value = OWN_CASES)]
    paths: Vec<PathBuf>,
    /// Print the cases and the errors as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Status, CommandError> {
    for path in &arguments.paths {
        path.metadata().map_err(|error| FileMessage::cannot("read", path, &error))?;
    }
    let suite = Suite::from_paths(&arguments.paths);
    suite.notes.iter().for_each(terminal::note);
    let (good, bad) = (count(suite.cases().count(), "good case"), suite.bad_cases());
    if arguments.json {
        for piece in json::suite(&suite) {
            // `print_json` escapes control characters but also ends the line, which few pieces need.
            if piece.contains(char::is_control) {
                terminal::print_json(piece)?;
            } else {
                terminal::print(&piece)?;
            }
        }
        terminal::print("\n")?;
    } else if bad == 0 {
        terminal::print(&format!("{}.\n", paint(GOOD, good)))?;
    } else {
        let errors: String = suite.errors().map(|error| format!("{error}\n")).collect();
        terminal::print(&format!("{errors}{}, {good}.\n", paint(BAD, count(bad, "bad case"))))?;
    }
    Ok(if bad == 0 { Status::Success } else { Status::Rejected })
}
