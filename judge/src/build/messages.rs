//! A compiler's errors: read from its output, and shown at the user's own lines.

use super::{Function, Recipe, Source, markers, prose};
use crate::process::RunError;
use crate::text::{clipped, count, printable, shown_path, words};

/// Errors are shown whole while they fit in this many rows, which leaves them on one screen.
const MOST_ROWS: usize = 14;
const MOST_HEADLINES: usize = 3;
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
    Copy(usize),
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
        if let Some(copy) = stem.strip_prefix("copy_").and_then(|number| number.parse().ok()) {
            Self::Copy(copy)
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
    fn names<'a>(&self, source: &'a Source) -> Vec<&'a str> {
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

/// `own_notes` are the language's own.
pub fn compile_error(
    errors: &[Message],
    own_notes: &[String],
    recipe: &Recipe,
    source: &Source,
) -> RunError {
    let mut rows = shown(errors, source);
    for note in shared_notes(errors, recipe, source).iter().chain(own_notes) {
        rows.push(format!("note: {note}"));
    }
    RunError::CompileError(printable(&source.renamed(&rows.join("\n"))))
}

pub fn shown(errors: &[Message], source: &Source) -> Vec<String> {
    let mut errors: Vec<&Message> = errors.iter().collect();
    // One mistake often brings more errors on its line.
    errors.dedup_by(|later, earlier| later.line().is_some() && later.line() == earlier.line());
    let mut rows = Vec::new();
    for (index, error) in errors.iter().enumerate() {
        let whole = error_rows(error, source);
        if index > 0 && rows.len() + whole.len() > MOST_ROWS {
            let rest = &errors[index..];
            let headlines = rest.iter().take(MOST_HEADLINES);
            rows.extend(headlines.map(|error| error_rows(error, source).remove(0)));
            if rest.len() > MOST_HEADLINES {
                rows.push(format!("… and {}", count(rest.len() - MOST_HEADLINES, "more error")));
            }
            break;
        }
        rows.extend(whole.into_iter().take(MOST_ROWS));
    }
    rows
}

/// The first row starts with `FILE:LINE:`, for editors, and no other row does.
fn error_rows(error: &Message, source: &Source) -> Vec<String> {
    let (path, text) = (shown_path(&source.path), clipped(&error.text, 400));
    let mut rows = Vec::new();
    if let Place::Line { line, column } = error.place {
        // An unfinished file is noticed past its end.
        let last_line = source.text.trim_end().lines().count().max(1);
        let (line, column) = if line > last_line { (last_line, None) } else { (line, column) };
        let place = column.map_or(line.to_string(), |column| format!("{line}:{column}"));
        rows.push(format!("{path}:{place}: {text}"));
        let whole = source.text.lines().nth(line - 1).unwrap_or_default();
        let indent = whole.len() - whole.trim_start().len();
        if !whole.trim().is_empty() {
            rows.push(format!("{line:>4} | {}", clipped(&whole.trim().replace('\t', " "), 200)));
            let before = column.and_then(|column| (column - 1).checked_sub(indent));
            rows.extend(before.filter(|&n| n < 200).map(|n| format!("     | {}^", " ".repeat(n))));
        }
    } else {
        rows.push(text);
    }
    rows.extend(error.details.iter().map(|detail| format!("     {}", clipped(detail, 400))));
    rows
}

/// Notes that hold in every language: what pasting, a plug-in or the judge did to the file.
fn shared_notes(errors: &[Message], recipe: &Recipe, source: &Source) -> Vec<String> {
    let Some((first, line)) = errors.iter().find_map(|error| Some((error, error.line()?))) else {
        return Vec::from_iter(markers::note_on_a_cut(source));
    };
    let file = source.submitted();
    let names = first.names(source);
    let left_out = names.iter().find_map(|name| {
        let line = markers::line_left_out(source, name)?;
        Some(format!(
            "`{name}` on line {line} is outside the plug-in's markers, so it is not submitted; \
             move it inside them"
        ))
    });
    let mut notes = Vec::from_iter(prose::note(&file.text, line, source.language.comment));
    notes.extend(defined_twice(&(source.language.functions)(file.root()), errors));
    notes.extend(markers::note_on_a_cut(source).or(left_out));
    for (part, error) in &recipe.set_aside {
        let code = &file.text[part.range.clone()];
        let is_wildcard = part.imported.as_ref().is_some_and(|imported| imported.is_wildcard);
        if is_wildcard || words(code).any(|name| names.contains(&name)) {
            let line = part.lines.start();
            notes.push(match &part.imported {
                Some(imported) => format!("line {line} {}", imported.if_needed),
                None => format!("line {line} is set aside, since it does not compile: {error}"),
            });
        }
    }
    notes
}

/// For two solutions in one file, where the compiler objects to that.
fn defined_twice(functions: &[Function], errors: &[Message]) -> Option<String> {
    let solutions: Vec<&Function> = functions.iter().filter(|one| one.fits()).collect();
    for (index, second) in solutions.iter().enumerate() {
        let is_same = |first: &&&Function| {
            first.full_name(".") == second.full_name(".")
                && first.list().collection == second.list().collection
        };
        let Some(first) = solutions[..index].iter().find(is_same) else { continue };
        let (first_line, last_line) = (first.line.min(second.line), first.line.max(second.line));
        let objects = |error: &Message| {
            error.line().is_some_and(|line| line <= last_line)
                && words(&error.text).any(|word| word == second.name || word == second.owner)
        };
        if errors.iter().any(objects) {
            return Some(format!(
                "`{}` is defined on lines {first_line} and {last_line}; keep one, or rename the other",
                second.name
            ));
        }
    }
    None
}
