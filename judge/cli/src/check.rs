//! `ladder check`.

use std::io::{IsTerminal, stdout};
use std::path::{Path, PathBuf};

use explain::score::Score;
use problem::Question;
use problem::case::Suite;
use problem::files::FileMessage;
use problem::text::count;
use runner::process::RunError;

use super::{Context, OWN_CASES, Status, terminal};
use crate::report::{self, BAD, GOOD, json, paint};

#[derive(clap::Args)]
#[group(id = "check")]
pub struct Arguments {
    /// Case files, or directories of them [default: cases]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Show which known bugs the cases catch; with no PATH, only your own cases count
    #[arg(long)]
    score: bool,
    /// The question to score for: length, one or all [default: length]
    #[arg(long, requires = "score")]
    question: Option<Question>,
    /// Print the cases, the errors and the score as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, RunError> {
    let suite = match &arguments.paths[..] {
        [] if arguments.score => Suite::own(context.built_in, Path::new(OWN_CASES)),
        [] => suite_of(&[OWN_CASES.into()])?,
        paths => suite_of(paths)?,
    };
    suite.notes.iter().for_each(terminal::note);
    let question = arguments.question.unwrap_or_default();
    let score = arguments.score.then(|| Score::new(suite.cases(), question));
    let (good, bad) = (count(suite.cases().count(), "good case"), suite.bad_cases());
    if arguments.json {
        terminal::print_json(json::suite(&suite, score.as_ref()))?;
    } else {
        let layout = context.layout();
        let mut text: String = suite.errors().map(|error| format!("{error}\n")).collect();
        if bad > 0 {
            text += &format!("{}, {good}.\n", paint(BAD, count(bad, "bad case")));
        }
        match &score {
            Some(score) => {
                let layout = layout.with_rows_after(layout.rows(&text));
                text += &report::score(score, stdout().is_terminal(), layout);
            }
            None if bad == 0 => text += &format!("{}.\n", paint(GOOD, good)),
            None => {}
        }
        terminal::print(&text)?;
    }
    Ok(if bad == 0 { Status::Success } else { Status::Rejected })
}

fn suite_of(paths: &[PathBuf]) -> Result<Suite, FileMessage> {
    for path in paths {
        path.metadata().map_err(|error| FileMessage::cannot("read", path, &error))?;
    }
    Ok(Suite::from_paths(paths))
}
