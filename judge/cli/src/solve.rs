//! `ladder solve`.

use std::path::PathBuf;

use problem::case::{Case, Dictionary, FOLDED_NOTE, Paste, Stated, input_from_arguments};
use problem::text::grouped;
use problem::{Input, MAX_WORDS_IN_ANSWER, Question, Rules, Search};
use runner::process::RunError;

use super::{Context, Status, add, terminal};
use crate::report::{self, json};

const MOST_LADDERS_PRINTED: usize = 100;

#[derive(clap::Args)]
#[group(id = "solve")]
pub struct Arguments {
    /// The first word of the ladder, or a whole LeetCode example or Rust call in quotes
    begin: String,
    /// The last word of the ladder
    end: Option<String>,
    /// The word list, as words or as ["hot","dot"]
    #[arg(value_name = "WORD")]
    list: Vec<String>,
    /// Add this dictionary's a-z words of the right length to the list
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// leetcode (END must be listed) or lintcode (it need not be)
    #[arg(long, default_value_t)]
    rules: Rules,
    /// length, one (a shortest ladder) or all (every shortest ladder, and their count)
    #[arg(long, default_value_t)]
    question: Question,
    /// Also draw the search, level by level
    #[arg(long, group = "form")]
    draw: bool,
    /// Print only the search, as a Graphviz graph
    #[arg(long, group = "form")]
    dot: bool,
    /// Print the answer as JSON
    #[arg(long, group = "form")]
    json: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, RunError> {
    let (input, stated) = input(arguments)?;
    if let Some(stated) = stated {
        let case = Case::made_up("", input.clone(), arguments.rules);
        add::note_on_answer(&case, &stated).iter().for_each(terminal::note);
    }
    let search = Search::new(&input, arguments.rules);
    if arguments.json && arguments.question == Question::All {
        print_all_as_json(&search)?;
    } else if arguments.json {
        terminal::print_json(json::ladder(&search.ladder()))?;
    } else if arguments.dot {
        terminal::print(&report::dot(&input, &search))?;
    } else {
        terminal::print(&as_text(arguments, &input, &search, context))?;
    }
    Ok(Status::Success)
}

/// The first line is the answer alone, or the count of ladders.
fn as_text(arguments: &Arguments, input: &Input, search: &Search, context: &Context) -> String {
    let (ladder, layout) = (search.ladder(), context.layout());
    let mut lines = match arguments.question {
        Question::Length => vec![ladder.len().to_string()],
        Question::One => Vec::new(),
        Question::All => all_as_lines(search),
    };
    if ladder.is_empty() {
        let reason = format!("no ladder: {}", report::why_no_ladder(input, search));
        lines.push(if arguments.draw { textwrap::fill(&reason, layout.width) } else { reason });
    } else if arguments.question != Question::All && !arguments.draw {
        lines.push(report::ladder(&ladder, usize::MAX));
    }
    let mut text: String = lines.into_iter().map(|line| line + "\n").collect();
    if arguments.draw {
        text += &report::picture(input, search, layout);
    }
    text
}

/// As many ladders as an answer to `all` may hold, and at least one.
fn most_ladders(search: &Search) -> usize {
    (MAX_WORDS_IN_ANSWER / search.length().max(1)).max(1)
}

fn all_as_lines(search: &Search) -> Vec<String> {
    let count = search.count_ladders_wide();
    let ladders = search.ladders(most_ladders(search).min(MOST_LADDERS_PRINTED));
    let mut lines = vec![format!("{}{count}", if count == u128::MAX { "at least " } else { "" })];
    lines.extend(ladders.iter().map(|ladder| report::ladder(ladder, usize::MAX)));
    if count > ladders.len() as u128 {
        let mut last = format!("stopped after the first {}", ladders.len());
        if count <= most_ladders(search) as u128 {
            last += "; `--json` gives them all";
        }
        lines.push(last);
    }
    lines
}

fn print_all_as_json(search: &Search) -> Result<(), RunError> {
    let count = search.count_ladders_wide();
    let ladders = search.ladders(most_ladders(search));
    if count > ladders.len() as u128 {
        terminal::note(format!("stopped after the first {} ladders", grouped(ladders.len())));
    }
    terminal::print_json(json::all_ladders(&search.ladder(), &ladders, count))
}

/// Also gives the answer that a paste states.
fn input(arguments: &Arguments) -> Result<(Input, Option<Stated>), RunError> {
    let mut typed = vec![arguments.begin.clone()];
    typed.extend(arguments.end.iter().chain(&arguments.list).cloned());
    let Paste { input, stated, folded, .. } =
        input_from_arguments(&typed, arguments.rules).map_err(RunError::Fault)?;
    if folded {
        terminal::note(FOLDED_NOTE);
    }
    let Some(path) = &arguments.words else { return Ok((input, stated)) };
    let dictionary = Dictionary::read(path, input.letters())?;
    if let Some(lack) = dictionary.error_if_empty {
        return Err(lack.into());
    }
    dictionary.note.iter().for_each(terminal::note);
    Ok((input.with_words([&input.words[..], &dictionary.words[..]].concat()), stated))
}
