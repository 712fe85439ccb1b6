//! Reads a case file's YAML into the fields that it states, each with its place in the text.

mod explain;
mod key;
mod lists;
mod repair;
mod visitors;

use std::borrow::Cow;
use std::cell::Cell;
use std::path::Path;

use serde::Deserializer;

pub use self::key::mentions_case_keys;
pub use self::repair::repaired;
use super::guard;
use crate::files::FileMessage;
use crate::problem::Rules;
use crate::text::line_at;

/// A value, and the byte of the file at which it stands.
#[derive(Clone)]
pub struct Placed<T> {
    pub value: T,
    pub offset: usize,
}

pub type Word<'a> = Placed<Cow<'a, str>>;

#[derive(Default)]
pub struct Fields<'a> {
    pub offset: usize,
    pub name: Option<String>,
    pub description: Option<String>,
    pub begin: Option<Word<'a>>,
    pub end: Option<Word<'a>>,
    pub word_list: Option<Vec<Word<'a>>>,
    pub word_list_file: Option<Placed<String>>,
    pub expected: Option<Placed<usize>>,
    pub expected_ladders: Option<Placed<Vec<Vec<Word<'a>>>>>,
    pub rules: Option<Rules>,
}

pub struct Parsed<'a> {
    pub cases: Vec<Fields<'a>>,
    /// Where the first upper-case letter was folded.
    pub folded: Option<usize>,
}

/// What the visitors of one file share.
#[derive(Default)]
struct Reading<'a> {
    text: &'a str,
    /// The latest known place, for values that the parser copies and so cannot be placed exactly.
    offset: Cell<usize>,
    folded: Cell<Option<usize>>,
    // Counted as aliases expand, which the guard does not see.
    words: Cell<usize>,
    nodes: Cell<usize>,
    bytes: Cell<usize>,
}

pub fn parse<'a>(file: &Path, text: &'a str) -> Result<Parsed<'a>, FileMessage> {
    let refuse = |(offset, cause)| FileMessage::at(file, line_at(text, offset), cause);
    explain::check_characters(text).and_then(|()| guard::check(text)).map_err(refuse)?;

    let reading = Reading { text, ..Reading::default() };
    let mut cases = Vec::new();
    for document in serde_yaml::Deserializer::from_str(text) {
        let found = document.deserialize_any(visitors::Cases(&reading));
        cases.extend(
            found.map_err(|error| explain::error(file, text, reading.offset.get(), &error))?,
        );
    }
    Ok(Parsed { cases, folded: reading.folded.get() })
}
