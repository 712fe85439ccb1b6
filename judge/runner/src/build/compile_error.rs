//! Makes a compiler's errors into the verdict, with the notes that hold in every language.

use problem::text::words;

use super::{ErrorPlace, Message, Recipe, Source, left_out};
use crate::process::{CompileError, RunError};

/// `own_notes` are the language's own.
pub fn compile_error(
    errors: &[Message],
    own_notes: &[String],
    recipe: &Recipe,
    source: &Source,
) -> RunError {
    let mut notes = Vec::from_iter(left_out::note_on_a_name(source, errors));
    notes.extend(notes_on_parts_excluded(errors, recipe, source));
    notes.extend_from_slice(own_notes);
    let notes = notes.iter().map(|note| source.renamed(note)).collect();
    RunError::CompileError(CompileError { notes, ..quoted(errors, source) })
}

/// The errors with the user's code, and the user's name for the file.
pub fn quoted(errors: &[Message], source: &Source) -> CompileError {
    let mut errors: Vec<&Message> = errors.iter().collect();
    // One mistake often brings more errors on its line.
    errors.dedup_by(|later, earlier| later.line().is_some() && later.line() == earlier.line());
    let quote = |error: &Message| Message {
        details: error.details.iter().map(|detail| source.renamed(detail)).collect(),
        ..Message::new(within(&source.text, error.place), source.renamed(&error.text))
    };
    let errors = errors.into_iter().map(quote).collect();
    CompileError { file: source.path.clone(), text: source.text.clone(), errors, notes: Vec::new() }
}

/// An unfinished file is noticed past its end.
fn within(text: &str, place: ErrorPlace) -> ErrorPlace {
    let last = text.trim_end().lines().count().max(1);
    match place {
        ErrorPlace::Line { line, .. } if line > last => {
            ErrorPlace::Line { line: last, column: None }
        }
        _ => place,
    }
}

/// For each part that the first error may be missing.
fn notes_on_parts_excluded(errors: &[Message], recipe: &Recipe, source: &Source) -> Vec<String> {
    let Some(first) = errors.iter().find(|error| error.line().is_some()) else { return Vec::new() };
    let names = first.names(source);
    let mut notes = Vec::new();
    for excluded in &recipe.excluded {
        let (part, line) = (&excluded.part, excluded.part.lines.start());
        let code = source.text.get(part.range.clone()).unwrap_or_default();
        let is_missed = words(code).any(|name| names.contains(&name));
        match &part.imported {
            Some(imported) if is_missed || imported.is_wildcard => {
                let path = &imported.path;
                notes.push(format!(
                    "line {line} imports from `{path}`, and the judge cannot find what it names"
                ));
            }
            None if is_missed => {
                let error = &excluded.error;
                notes.push(format!("line {line} is excluded, since it does not compile: {error}"));
            }
            _ => {}
        }
    }
    notes
}
