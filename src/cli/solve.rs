//! `ladder solve`.

use std::path::PathBuf;

use super::terminal;
use crate::case::{Dictionary, FOLDED_NOTE, SAME_ENDS, checked_word};
use crate::problem::{Input, Rules, Search};
use crate::report::{self, Page, json};
use crate::runner::Halt;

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

pub fn run(arguments: &Arguments) -> Result<u8, Halt> {
    let input = input(arguments)?;
    let search = Search::new(&input, arguments.rules);
    let ladder = search.ladder();
    if arguments.json {
        terminal::print_json(json::ladder(&ladder))?;
    } else if arguments.dot {
        terminal::print(&report::dot(&input, &search))?;
    } else {
        let mut text = format!("{}\n", ladder.len());
        let page = Page::of_stdout();
        if ladder.is_empty() {
            let reason = format!("no ladder: {}", report::why_no_ladder(&input, &search));
            text +=
                &(if arguments.draw { textwrap::fill(&reason, page.width) } else { reason } + "\n");
        } else if !arguments.draw {
            text += &(report::ladder(&ladder, usize::MAX) + "\n");
        }
        text.extend(arguments.draw.then(|| report::picture(&input, &search, page)));
        terminal::print(&text)?;
    }
    Ok(0)
}

fn input(arguments: &Arguments) -> Result<Input, Halt> {
    let mut folded = false;
    let mut checked =
        |text: &str| checked_word(text, &arguments.begin, &mut folded).map_err(Halt::Fault);
    let (begin, end) = (checked(&arguments.begin)?, checked(&arguments.end)?);
    let listed = arguments.list.iter().flat_map(|words| words.split_terminator(','));
    let mut words = listed.map(|word| checked(word.trim())).collect::<Result<Vec<_>, _>>()?;
    if folded {
        terminal::note(FOLDED_NOTE);
    }
    if !arguments.rules.allows(&begin, &end) {
        return Err(Halt::Fault(SAME_ENDS.into()));
    }
    if let Some(path) = &arguments.words {
        let dictionary = Dictionary::read(path, begin.len())?;
        dictionary.note.iter().for_each(terminal::note);
        words.extend(dictionary.words);
    }
    Ok(Input::new(begin, end, words))
}
