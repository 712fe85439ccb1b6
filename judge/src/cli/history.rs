//! `ladder history`.

use super::{CommandError, Context, Status, terminal};
use crate::history::History;
use crate::report::{self, json};

#[derive(clap::Args)]
#[group(id = "history")]
pub struct Arguments {
    /// Print the rounds as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, CommandError> {
    let History { rounds, damage } = History::read()?;
    damage.iter().for_each(terminal::note);
    if arguments.json {
        terminal::print_json(json::history(&rounds))?;
    } else {
        terminal::print(&report::history(&rounds, context.layout()))?;
    }
    Ok(Status::Success)
}
