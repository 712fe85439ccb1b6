//! `ladder hint` and `ladder approaches`.

use clap::builder::PossibleValuesParser;

use super::terminal;
use super::{CommandError, Context, Status};
use crate::problem::Approach;
use crate::report::{BOLD, DIM, paint};

const HINTS: [(&str, &str); 5] = [
    (
        "What is the graph?",
        "Write the example's words on paper, and join two whenever one step leads from one to the \
         other. In that drawing, what is a ladder, and what is the question asking for?",
    ),
    (
        "Which search?",
        "Every step costs the same, so breadth-first search finds a shortest path: all the words \
         one step from the start, then all those two steps away, and so on. The begin word is \
         level 1, and the level at which you meet the end word is the answer.",
    ),
    (
        "Visit each word once.",
        "Mark a word when you put it in the queue, not when you take it out, or it may be queued \
         many times over. If the queue empties, or the end word is not in the list, return 0.",
    ),
    (
        "Find neighbours quickly.",
        "Comparing a word with 5,000 others is slow, and it has at most 250 possible neighbours. \
         Put the list in a set and try each letter at each position, or group words under \
         patterns such as h*t.",
    ),
    (
        "Search from both ends.",
        "Levels widen quickly, so two shallow searches cost far less than one deep one. Keep a \
         level from each end, grow the smaller by one whole level, and stop when it touches the \
         other.",
    ),
];

#[derive(clap::Args)]
pub struct HintArguments {
    /// Which hint, from 1 to 5
    #[arg(value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=HINTS.len() as i64))]
    number: u8,
}

#[derive(clap::Args)]
pub struct ApproachArguments {
    /// The approach to print, in Rust
    #[arg(value_parser = PossibleValuesParser::new(Approach::ALL.map(|approach| approach.name)))]
    name: Option<String>,
    #[arg(long, default_value = "rust")]
    language: String,
}

pub fn hint(arguments: &HintArguments, context: &Context) -> Result<Status, CommandError> {
    let number = usize::from(arguments.number);
    let (title, advice) = HINTS[number - 1];
    let next = match number == HINTS.len() {
        true => format!("{} ladder approaches", paint(DIM, "Read the four standard approaches:")),
        false => format!("{} ladder hint {}", paint(DIM, "Next:"), number + 1),
    };
    let heading = paint(BOLD, format!("Hint {number} of {}: {title}", HINTS.len()));
    terminal::print(&format!("{heading}\n{}\n{next}\n", context.layout().paragraph("", advice)))?;
    Ok(Status::Success)
}

pub fn approaches(
    arguments: &ApproachArguments,
    context: &Context,
) -> Result<Status, CommandError> {
    match Approach::ALL.iter().find(|approach| arguments.name.as_deref() == Some(approach.name)) {
        Some(approach) => terminal::print(
            arguments
                .language
                .parse::<&crate::runner::Language>()
                .map_err(CommandError::Failed)?
                .approach(approach.name)
                .unwrap_or_default(),
        )?,
        None => {
            let layout = context.layout();
            let rows = Approach::ALL.map(|approach| {
                layout.paragraph(&paint(BOLD, format!("{:14}", approach.name)), approach.summary)
            });
            terminal::print(&format!(
                "{}\n{} ladder approaches {}\n",
                rows.concat(),
                paint(DIM, "Read one, with its cost:"),
                Approach::ALL[0].name
            ))?;
        }
    }
    Ok(Status::Success)
}
