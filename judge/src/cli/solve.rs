//! `ladder solve`.

use std::path::PathBuf;

use super::terminal;
use super::{CommandError, Context, Status};
use crate::case::{Dictionary, FOLDED_NOTE, input_from_arguments};
use crate::problem::{Input, Rules, Search};
use crate::report::{self, json};

#[derive(clap::Args)]
#[group(id = "solve")]
pub struct Arguments {
    /// The first word of the ladder
    begin: String,
    /// The last word of the ladder
    end: String,
    /// The word list
    #[arg(value_name = "WORD")]
    list: Vec<String>,
    /// Add this dictionary's a-z words of the right length to the list
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// leetcode (END must be listed) or lintcode (it need not be)
    #[arg(long, default_value_t)]
    rules: Rules,
    /// Also draw the search, level by level
    #[arg(long, group = "form")]
    draw: bool,
    /// Print only the search, as a Graphviz graph
    #[arg(long, group = "form")]
    dot: bool,
    /// Print the length and the ladder as JSON
    #[arg(long, group = "form")]
    json: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, CommandError> {
    let input = input(arguments)?;
    let search = Search::new(&input, arguments.rules);
    let ladder = search.ladder();
    if arguments.json {
        terminal::print_json(json::ladder(&ladder))?;
    } else if arguments.dot {
        terminal::print(&report::dot(&input, &search))?;
    } else {
        let mut text = format!("{}\n", ladder.len());
        let layout = context.layout();
        if ladder.is_empty() {
            let reason = format!("no ladder: {}", report::why_no_ladder(&input, &search));
            text += &(if arguments.draw { textwrap::fill(&reason, layout.width) } else { reason }
                + "\n");
        } else if !arguments.draw {
            text += &(report::ladder(&ladder, usize::MAX) + "\n");
        }
        text.extend(arguments.draw.then(|| report::picture(&input, &search, layout)));
        terminal::print(&text)?;
    }
    Ok(Status::Success)
}

fn input(arguments: &Arguments) -> Result<Input, CommandError> {
    let ends = [arguments.begin.clone(), arguments.end.clone()];
    let (input, was_folded) =
        input_from_arguments(&[&ends, &arguments.list[..]].concat(), arguments.rules)
            .map_err(CommandError::Failed)?;
    if was_folded {
        terminal::note(FOLDED_NOTE);
    }
    let mut words = input.words.to_vec();
    if let Some(path) = &arguments.words {
        let dictionary = Dictionary::read(path, input.letters())?;
        dictionary.note.iter().for_each(terminal::note);
        words.extend(dictionary.words);
    }
    Ok(input.with_words(words))
}
