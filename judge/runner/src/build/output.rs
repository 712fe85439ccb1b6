//! Reads a compiler's output into messages, and relates those to the user's file.

use problem::text::words;

use super::{ErrorPlace, Message, Source, ToolOutput};

/// Every file of ours that holds the call of the solution has this in its name.
const CALL_FILE: &str = "ladder_call";

/// A row of the usual form, `FILE:LINE:COLUMN: TEXT`, and the other rows that follow it.
pub struct OutputRow<'a> {
    pub place: ErrorPlace,
    pub text: &'a str,
    pub below: Vec<&'a str>,
}

impl ErrorPlace {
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

    /// For a compiler whose column counts bytes or the like, of which a character has `length_of`.
    pub fn in_characters(self, length_of: fn(char) -> usize, source: &Source) -> Self {
        let Self::Line { line, column: Some(column) } = self else { return self };
        let code = source.text.lines().nth(line - 1).unwrap_or_default();
        let mut length = 0;
        let before = code.chars().take_while(|&c| {
            length += length_of(c);
            length < column
        });
        Self::Line { line, column: Some(before.count() + 1) }
    }
}

impl Message {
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
pub fn rows<'a>(output: &'a str, source: &Source) -> Vec<OutputRow<'a>> {
    let mut rows: Vec<OutputRow> = Vec::new();
    for text in output.lines() {
        match (row(text, source), rows.last_mut()) {
            (Some(row), _) => rows.push(row),
            (None, Some(last)) => last.below.push(text),
            (None, None) => {}
        }
    }
    rows
}

fn row<'a>(text: &'a str, source: &Source) -> Option<OutputRow<'a>> {
    let (place, text) = text.split_once(": ").filter(|_| !text.starts_with([' ', '\t']))?;
    let (rest, last) = place.rsplit_once(':')?;
    let last = last.parse().ok()?;
    let place = match rest.rsplit_once(':').map(|(file, line)| (file, line.parse())) {
        Some((file, Ok(line))) => ErrorPlace::of(file, line, Some(last), source),
        _ => ErrorPlace::of(rest, last, None, source),
    };
    Some(OutputRow { place, text: text.trim(), below: Vec::new() })
}

impl ToolOutput {
    /// A compiler's errors. If it failed, they are those that `read` finds, or else all that it said.
    pub fn errors(&self, read: impl FnOnce(&str) -> Vec<Message>) -> Vec<Message> {
        if self.succeeded {
            return Vec::new();
        }
        let errors = read(&self.messages);
        if !errors.is_empty() {
            return errors;
        }
        let mut lines = self.messages.lines().map(String::from);
        let text = lines.next().unwrap_or("the compiler failed without printing an error".into());
        vec![Message { details: lines.collect(), ..Message::new(ErrorPlace::Elsewhere, text) }]
    }
}
