//! `ladder review`.

use runner::process::RunError;

use super::{Context, Status, round, terminal};
use crate::report::{self, DIM, paint};

/// `docs/walk-through.md`, which Cargo moves when it packages this crate.
const WALK_THROUGH: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("CARGO_PKG_README")));
const ANSWERS_HEADING: &str = "## The answers";

#[derive(clap::Args)]
#[group(id = "review")]
pub struct Arguments {
    /// Print the answers to the interviewer's questions
    #[arg(long)]
    answers: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, RunError> {
    round::mark_helped(None, None);
    let answers_start = WALK_THROUGH.find(ANSWERS_HEADING).unwrap_or(WALK_THROUGH.len());
    let (lesson, answers) = WALK_THROUGH.split_at(answers_start);
    let layout = context.layout();
    let text = if arguments.answers {
        report::page(answers, layout)
    } else {
        let label = paint(DIM, "Answer them aloud, then check with:");
        format!("{}\n{label} {} review --answers\n", report::page(lesson, layout), layout.program)
    };
    terminal::print(&text)?;
    Ok(Status::Success)
}
