//! `ladder history`.

use harness::history::{History, Round};
use problem::text::count;
use runner::process::RunError;

use super::{Context, Status, terminal};
use crate::report::{self, json};

#[derive(clap::Args)]
#[group(id = "history")]
pub struct Arguments {
    /// Show each attempt of this round, counted from 1 as listed
    #[arg(value_name = "N")]
    number: Option<usize>,
    /// Print only that round's last attempt, exactly as it was saved
    #[arg(long, requires = "number", conflicts_with = "json")]
    source: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, RunError> {
    let History { rounds, damage } = History::read()?;
    damage.iter().for_each(terminal::note);
    match arguments.number {
        Some(number) => print_round(number, &rounds, arguments, context)?,
        None if arguments.json => terminal::print_json(json::history(&rounds))?,
        None => terminal::print(&report::history(&rounds, context.layout()))?,
    }
    Ok(Status::Success)
}

fn print_round(
    number: usize,
    rounds: &[Round],
    arguments: &Arguments,
    context: &Context,
) -> Result<(), RunError> {
    let Some(round) = number.checked_sub(1).and_then(|index| rounds.get(index)) else {
        let known = count(rounds.len(), "round");
        return Err(RunError::Fault(format!("there is no round {number}; you have {known}")));
    };
    if arguments.json {
        return terminal::print_json(json::attempts(round));
    }
    if !arguments.source {
        return terminal::print(&report::attempts(number, round, context.layout()));
    }
    let Some(last) = round.attempts.last() else {
        return Err(RunError::Fault(format!("round {number} has no attempt")));
    };
    match last.code.read() {
        Some(saved) => terminal::print_bytes(&saved),
        None => Err(RunError::Fault(format!("the code of round {number} was not kept"))),
    }
}
