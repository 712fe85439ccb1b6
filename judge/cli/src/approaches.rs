//! `ladder approaches`.

use clap::builder::{PossibleValue, PossibleValuesParser};
use harness::history::History;
use languages::RUST;
use problem::{Approach, Question};
use runner::build::Language;
use runner::process::RunError;

use super::{Context, Status, round, terminal};
use crate::language_list::{language_named, language_of};
use crate::report::{BOLD, DIM, Layout, paint};

#[derive(clap::Args)]
#[group(id = "approaches")]
pub struct Arguments {
    /// The approach to print
    #[arg(value_parser = names())]
    name: Option<String>,
    /// rust, cpp, python, java, javascript, typescript or go [default: your latest round's, or rust]
    #[arg(long, value_parser = language_named)]
    language: Option<&'static Language>,
    /// length, one or all; for a follow-up, prints its only solution
    #[arg(long)]
    question: Option<Question>,
}

/// A follow-up's answer also goes by the name of its question.
fn names() -> PossibleValuesParser {
    PossibleValuesParser::new(Approach::ALL.map(|approach| match approach.question {
        Question::Length => PossibleValue::new(approach.name),
        question => PossibleValue::new(approach.name).alias(question.name()),
    }))
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, RunError> {
    let of_round = || language_of(History::read_or_empty().latest_round()?.file.as_ref()).ok();
    let language = arguments.language.or_else(of_round).unwrap_or(&RUST);
    let Some(approach) = arguments.approach() else {
        // Even the list tells the methods.
        round::mark_helped(None, None);
        terminal::print(&list(arguments.question, language, context.layout()))?;
        return Ok(Status::Success);
    };
    let source = match language.approach(approach.name) {
        Some(source) => source,
        None => {
            let lack = format!("`{}` is written only in Rust", approach.name);
            if arguments.language.is_some() {
                return Err(RunError::Fault(format!("{lack}; add `--language rust`")));
            }
            terminal::note(lack);
            RUST.approach(approach.name).unwrap_or_default()
        }
    };
    round::mark_helped(None, None);
    terminal::print(source)?;
    Ok(Status::Success)
}

impl Arguments {
    /// `None` when there is a choice to list.
    fn approach(&self) -> Option<Approach> {
        let follow_up = self.question.filter(|&question| question != Question::Length);
        let name = follow_up.map(Question::name).or(self.name.as_deref())?;
        Approach::ALL.into_iter().find(|one| name == one.name || name == one.question.name())
    }
}

fn list(question: Option<Question>, language: &Language, layout: Layout) -> String {
    let mut text = String::new();
    for approach in Approach::ALL {
        if question.is_none_or(|question| question == approach.question)
            && language.approach(approach.name).is_some()
        {
            let name = paint(BOLD, format!("{:14}", approach.name));
            let lead = format!("{name}{}", paint(DIM, format!("{:8}", approach.question.name())));
            text += &layout.paragraph(&lead, approach.summary);
        }
    }
    let label = paint(DIM, "Read one, with its cost:");
    let first = Approach::ALL[0].name;
    format!("{text}\n{label} {} approaches {first} --language {}\n", layout.program, language.key)
}
