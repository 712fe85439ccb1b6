//! Why a solution does not compile, and how that is shown at the user's own lines.

use std::fmt;
use std::path::PathBuf;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use problem::text::{clipped, count, printable, shown_path};

use super::{ErrorPlace, Message};

/// Errors are shown whole while they fit in this many rows, which leaves them on one screen.
const MOST_ROWS: usize = 14;
const MOST_HEADLINES: usize = 3;
const LONGEST_MESSAGE: usize = 400;
/// That of a row of code, which is then indented to fit 80 columns.
const WIDTH: usize = 76;

#[derive(Clone, Debug, Default)]
pub struct CompileError {
    pub file: PathBuf,
    pub text: String,
    /// In the compiler's order, and at most one for a line.
    pub errors: Vec<Message>,
    pub notes: Vec<String>,
}

impl CompileError {
    /// One that belongs to no line.
    pub fn saying(text: String) -> Self {
        Self { errors: vec![Message::new(ErrorPlace::Elsewhere, text)], ..Self::default() }
    }

    /// That of the first error.
    pub fn line(&self) -> Option<usize> {
        self.errors.first()?.line()
    }

    /// What the first error says.
    pub fn headline(&self) -> String {
        self.errors.first().map(|error| printable(&error.text)).unwrap_or_default()
    }

    /// It starts with `FILE:LINE:`, for editors, and no other row of the error does.
    fn first_row(&self, error: &Message) -> String {
        let (file, text) = (shown_path(&self.file), clipped(&error.text, LONGEST_MESSAGE));
        match error.place {
            ErrorPlace::Line { line, column: None } => format!("{file}:{line}: {text}"),
            ErrorPlace::Line { line, column: Some(column) } => {
                format!("{file}:{line}:{column}: {text}")
            }
            _ => text,
        }
    }

    fn all_rows(&self, error: &Message) -> Vec<String> {
        let mut rows = vec![self.first_row(error)];
        if let ErrorPlace::Line { line, column } = error.place {
            rows.extend(self.rows_of_code(line, column));
        }
        for detail in &error.details {
            rows.push(format!("     {}", clipped(detail, LONGEST_MESSAGE)));
        }
        rows
    }

    /// The code without its indentation, clipped around a caret below the column.
    fn rows_of_code(&self, line: usize, column: Option<usize>) -> Vec<String> {
        let written = self.text.lines().nth(line - 1).unwrap_or_default();
        let shown = |code: &str| printable(code.trim_start()).replace('\t', " ");
        let code = shown(written.trim_end());
        if code.is_empty() {
            return Vec::new();
        }
        let caret = column.map(|column| {
            let before: String = written.chars().take(column - 1).collect();
            let start = shown(&before).len().min(code.len());
            AnnotationKind::Primary.span(start..start)
        });
        let snippet = Snippet::source(&code).line_start(line).fold(false).annotations(caret);
        let group = Group::with_level(Level::ERROR).element(snippet);
        let drawn = Renderer::plain().term_width(WIDTH).render(&[group]);
        drawn.lines().filter(|row| row.trim() != "|").map(|row| format!("   {row}")).collect()
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut rows = Vec::new();
        let mut shown_whole = 0;
        for error in &self.errors {
            let whole = self.all_rows(error);
            if shown_whole > 0 && rows.len() + whole.len() > MOST_ROWS {
                break;
            }
            rows.extend(whole.into_iter().take(MOST_ROWS));
            shown_whole += 1;
        }
        let rest = &self.errors[shown_whole..];
        rows.extend(rest.iter().take(MOST_HEADLINES).map(|error| self.first_row(error)));
        if rest.len() > MOST_HEADLINES {
            rows.push(format!("… and {}", count(rest.len() - MOST_HEADLINES, "more error")));
        }
        rows.extend(self.notes.iter().map(|note| format!("note: {note}")));
        formatter.write_str(&printable(&rows.join("\n")))
    }
}
