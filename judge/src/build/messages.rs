//! A compiler's errors, as they are read from its output.

use super::Source;
use crate::text::words;

/// Every file of ours that holds the call of the solution has this in its name.
const CALL_FILE: &str = "ladder_call";

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub place: Place,
    /// One line, such as `error: cannot find symbol`.
    pub text: String,
    /// The compiler's further lines on it, without the code that it quotes.
    pub details: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// In the user's file. Both are counted from 1.
    Line { line: usize, column: Option<usize> },
    /// In our own call of the solution.
    Call,
    /// In the edited copy of this number.
    Copy { number: usize, line: usize },
    /// In a library, or nowhere.
    Elsewhere,
}

/// A row of the usual form, `FILE:LINE:COLUMN: TEXT`, and the other rows that follow it.
pub struct Row<'a> {
    pub place: Place,
    pub text: &'a str,
    pub below: Vec<&'a str>,
}

impl Place {
    /// `file` is the name that the compiler gives.
    pub fn of(file: &str, line: usize, column: Option<usize>, source: &Source) -> Self {
        let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
        let own_name = source.name_in_build();
        let stem = name.split('.').next().unwrap_or(name);
        if let Some(number) = stem.strip_prefix("copy_").and_then(|number| number.parse().ok()) {
            Self::Copy { number, line }
        } else if name == source.language.source_name || own_name.ends_with(name) {
            Self::Line { line: line.max(1), column: column.filter(|&column| column > 0) }
        } else if name.contains(CALL_FILE) {
            Self::Call
        } else {
            Self::Elsewhere
        }
    }
}

/// The name of a copy's file, by which [`Place::of`] knows it.
pub fn name_of_copy(copy: usize, source: &Source) -> String {
    format!("copy_{copy}.{}", source.language.extensions[0])
}

impl Message {
    pub fn new(place: Place, text: impl Into<String>) -> Self {
        Self { place, text: text.into(), details: Vec::new() }
    }

    pub fn line(&self) -> Option<usize> {
        if let Place::Line { line, .. } = self.place { Some(line) } else { None }
    }

    /// The user's code on its line, or nothing.
    pub fn code<'a>(&self, source: &'a Source) -> &'a str {
        self.line().and_then(|line| source.line(line)).unwrap_or_default()
    }

    /// The names on its line that it complains of.
    pub fn names<'a>(&self, source: &'a Source) -> Vec<&'a str> {
        let said: Vec<&str> =
            self.details.iter().take(1).chain([&self.text]).flat_map(|text| words(text)).collect();
        words(self.code(source)).filter(|name| said.contains(name)).collect()
    }
}

/// Reads the output of a compiler that has no structured form in all of its supported versions.
pub fn rows<'a>(output: &'a str, source: &Source) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = Vec::new();
    for text in output.lines() {
        match (row(text, source), rows.last_mut()) {
            (Some(row), _) => rows.push(row),
            (None, Some(last)) => last.below.push(text),
            (None, None) => {}
        }
    }
    rows
}

fn row<'a>(text: &'a str, source: &Source) -> Option<Row<'a>> {
    let (place, text) = text.split_once(": ").filter(|_| !text.starts_with([' ', '\t']))?;
    let (rest, last) = place.rsplit_once(':')?;
    let last = last.parse().ok()?;
    let place = match rest.rsplit_once(':').map(|(file, line)| (file, line.parse())) {
        Some((file, Ok(line))) => Place::of(file, line, Some(last), source),
        _ => Place::of(rest, last, None, source),
    };
    Some(Row { place, text: text.trim(), below: Vec::new() })
}

/// For a compiler that failed: the errors that were read from its output, or else all that it said.
pub fn or_whole_output(errors: Vec<Message>, output: &str) -> Vec<Message> {
    if !errors.is_empty() {
        return errors;
    }
    let mut lines = output.lines().map(String::from);
    let text = lines.next().unwrap_or("the compiler failed, and said nothing".into());
    vec![Message { place: Place::Elsewhere, text, details: lines.collect() }]
}
