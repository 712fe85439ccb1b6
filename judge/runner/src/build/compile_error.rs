//! Makes a compiler's errors into the verdict, with the notes that hold in every language.

use problem::text::words;

use super::{ErrorPlace, Function, Message, Recipe, Source, left_out};
use crate::process::{CompileError, QuotedError, QuotedLine, RunError};

/// `own_notes` are the language's own.
pub fn compile_error(
    errors: &[Message],
    own_notes: &[String],
    recipe: &Recipe,
    source: &Source,
) -> RunError {
    let mut notes = Vec::from_iter(note_on_two_definitions(errors, source));
    match left_out::note_on_a_cut(source) {
        Some(note) => notes.push(note),
        None => notes.extend(left_out::notes_on_names(source, errors)),
    }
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
    let quote = |error: &Message| QuotedError {
        line: quoted_line(error.place, &source.text),
        text: source.renamed(&error.text),
        details: error.details.iter().map(|detail| source.renamed(detail)).collect(),
    };
    let errors = errors.into_iter().map(quote).collect();
    CompileError { file: source.path.clone(), errors, notes: Vec::new() }
}

fn quoted_line(place: ErrorPlace, text: &str) -> Option<QuotedLine> {
    let ErrorPlace::Line { line, column } = place else { return None };
    // An unfinished file is noticed past its end.
    let last_line = text.trim_end().lines().count().max(1);
    let (number, column) = if line > last_line { (last_line, None) } else { (line, column) };
    let code = text.lines().nth(number - 1).unwrap_or_default().into();
    Some(QuotedLine { number, column, code })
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
                notes.push(format!("line {line} {}", imported.if_needed));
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

/// For two solutions in one file, where the compiler objects to that.
fn note_on_two_definitions(errors: &[Message], source: &Source) -> Option<String> {
    let mut solutions = (source.language.functions)(source.submitted().root());
    solutions.retain(Function::fits);
    for (index, second) in solutions.iter().enumerate() {
        for first in &solutions[..index] {
            let is_same = first.full_name(".") == second.full_name(".")
                && first.list().collection == second.list().collection;
            let (above, below) = (first.line.min(second.line), first.line.max(second.line));
            if is_same && errors.iter().any(|error| objects_to(second, error, below)) {
                let name = &second.name;
                return Some(format!(
                    "`{name}` is defined on lines {above} and {below}; keep one, or rename the other"
                ));
            }
        }
    }
    None
}

/// Whether the error names the function or its owner, no later than `last_line`.
fn objects_to(function: &Function, error: &Message, last_line: usize) -> bool {
    let is_its_name = |word: &str| word == function.name || Some(word) == function.owner.as_deref();
    error.line().is_some_and(|line| line <= last_line) && words(&error.text).any(is_its_name)
}
