//! Turns one file into its entries: each a good case, or all the errors of a bad one.

use std::path::Path;

use super::check::Checker;
use super::dictionary::Dictionaries;
use super::paste::Paste;
use super::yaml::{self, Contents, Mistake};
use super::{Case, FOLDED_NOTE};
use crate::files::FileMessage;
use crate::text::{count, one_line};

/// One mistake can spoil thousands of words, and the first few show it.
const MAX_ERRORS_IN_ENTRY: usize = 20;
/// A few times the most that LeetCode shows. A larger file is not read a second time as a paste.
const MAX_BYTES_IN_PASTE: usize = 256 << 10;

pub struct Entry {
    pub name: String,
    /// A bad case has at least one error.
    pub case: Result<Case, Vec<FileMessage>>,
}

#[derive(Default)]
pub struct Loaded {
    pub entries: Vec<Entry>,
    pub notes: Vec<FileMessage>,
}

/// Each case is an entry, but a file with a mistake outside its cases is one bad entry.
pub fn load(
    name: &str,
    file: &Path,
    text: &Result<String, FileMessage>,
    dictionaries: &mut Dictionaries,
) -> Loaded {
    let (text, Contents { mut cases, mut mistakes }) = match text {
        Ok(text) => yaml::parse_or_repair(text),
        Err(error) => {
            let entry = Entry { name: name.into(), case: Err(vec![error.clone()]) };
            return Loaded { entries: vec![entry], notes: Vec::new() };
        }
    };
    if cases.iter().all(|fields| fields.begin.is_none()) && is_a_paste(&text) {
        let cause = "this is a pasted test case, not a case file; paste it into \
                     `ladder add NAME` to convert it, and then delete this file";
        cases.clear();
        mistakes = vec![Mistake { offset: 0, cause: cause.into() }];
    }
    if cases.is_empty() && mistakes.is_empty() {
        let cause = "the file is empty; a case needs `begin`, `end` and `word_list`";
        mistakes.push(Mistake { offset: 0, cause: cause.into() });
    }
    let lines = Lines::of(file, &text);
    let mut loaded = Loaded::default();
    if let Some(offset) = cases.iter().find_map(|fields| fields.folded) {
        loaded.notes.push(FileMessage::at(file, lines.at(offset), FOLDED_NOTE));
    }

    let is_whole = mistakes.is_empty();
    let holds_several = cases.len() > 1;
    let mut checker = Checker::new(file, &cases, dictionaries);
    for (index, fields) in cases.into_iter().enumerate() {
        let name = match &fields.name {
            _ if !holds_several => name.to_owned(),
            Some(own) => format!("{name}/{}", one_line(own)),
            None => format!("{name}/{}", index + 1),
        };
        let line = lines.at(fields.offset);
        let case = checker.case(&name, line, fields);
        if is_whole {
            loaded.entries.push(Entry { name, case: case.map_err(|own| lines.errors(own)) });
        } else if let Err(own) = case {
            mistakes.extend(own);
        }
        if checker.has_too_many_words() {
            break;
        }
    }
    loaded.notes.extend(checker.notes);
    if !is_whole {
        loaded.entries.push(Entry { name: name.into(), case: Err(lines.errors(mistakes)) });
    }
    loaded
}

/// A case file with a mistake also reads as a paste, but it has keys, and no heading.
fn is_a_paste(text: &str) -> bool {
    let has_heading = text.lines().any(|line| line.starts_with("Input"));
    text.len() <= MAX_BYTES_IN_PASTE
        && (has_heading || !text.contains(':'))
        && Paste::parse(text).is_ok()
}

/// Turns offsets in a file into its line numbers.
struct Lines<'a> {
    file: &'a Path,
    ends: Vec<usize>,
}

impl<'a> Lines<'a> {
    fn of(file: &'a Path, text: &str) -> Self {
        Self { file, ends: text.match_indices('\n').map(|(offset, _)| offset).collect() }
    }

    fn at(&self, offset: usize) -> usize {
        1 + self.ends.partition_point(|&end| end < offset)
    }

    /// In the order of the file.
    fn errors(&self, mut mistakes: Vec<Mistake>) -> Vec<FileMessage> {
        mistakes.sort_by_key(|mistake| mistake.offset);
        mistakes.dedup_by(|a, b| a.cause == b.cause && self.at(a.offset) == self.at(b.offset));
        let total = mistakes.len();
        if total > MAX_ERRORS_IN_ENTRY {
            mistakes.truncate(MAX_ERRORS_IN_ENTRY);
            let rest = count(total - MAX_ERRORS_IN_ENTRY + 1, "more error");
            mistakes[MAX_ERRORS_IN_ENTRY - 1].cause = format!("{rest} not shown");
        }
        let error = |Mistake { offset, cause }| FileMessage::at(self.file, self.at(offset), cause);
        mistakes.into_iter().map(error).collect()
    }
}
