//! Why a solution does not compile, and how that is shown at the user's own lines.

use std::fmt;
use std::path::PathBuf;

use problem::text::{clipped, count, printable, shown_path};

/// Errors are shown whole while they fit in this many rows, which leaves them on one screen.
const MOST_ROWS: usize = 14;
const MOST_HEADLINES: usize = 3;
const LONGEST_MESSAGE: usize = 400;
const LONGEST_CODE: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct CompileError {
    pub file: PathBuf,
    /// In the compiler's order, and at most one for a line.
    pub errors: Vec<QuotedError>,
    pub notes: Vec<String>,
}

/// One error of the compiler's.
#[derive(Clone, Debug, Default)]
pub struct QuotedError {
    /// With none, the error is not in the user's file.
    pub line: Option<QuotedLine>,
    pub text: String,
    pub details: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct QuotedLine {
    /// Both are counted from 1.
    pub number: usize,
    pub column: Option<usize>,
    pub code: String,
}

impl CompileError {
    /// One that belongs to no line.
    pub fn saying(text: String) -> Self {
        Self { errors: vec![QuotedError { text, ..QuotedError::default() }], ..Self::default() }
    }

    /// That of the first error.
    pub fn line(&self) -> Option<usize> {
        Some(self.errors.first()?.line.as_ref()?.number)
    }

    /// What the first error says.
    pub fn headline(&self) -> String {
        self.errors.first().map(|error| printable(&error.text)).unwrap_or_default()
    }

    /// It starts with `FILE:LINE:`, for editors, and no other row of the error does.
    fn first_row(&self, error: &QuotedError) -> String {
        let (file, text) = (shown_path(&self.file), clipped(&error.text, LONGEST_MESSAGE));
        match error.line {
            None => text,
            Some(QuotedLine { number, column: None, .. }) => format!("{file}:{number}: {text}"),
            Some(QuotedLine { number, column: Some(column), .. }) => {
                format!("{file}:{number}:{column}: {text}")
            }
        }
    }

    fn all_rows(&self, error: &QuotedError) -> Vec<String> {
        let mut rows = vec![self.first_row(error)];
        if let Some(line) = &error.line {
            rows.extend(line.rows());
        }
        for detail in &error.details {
            rows.push(format!("     {}", clipped(detail, LONGEST_MESSAGE)));
        }
        rows
    }
}

impl QuotedLine {
    /// The code without its indentation, and a caret below the column.
    fn rows(&self) -> Vec<String> {
        let code = self.code.trim().replace('\t', " ");
        if code.is_empty() {
            return Vec::new();
        }
        let mut rows = vec![format!("{:>4} | {}", self.number, clipped(&code, LONGEST_CODE))];
        let indent = self.code.len() - self.code.trim_start().len();
        if let Some(column) = self.column
            && let Some(before) = column.checked_sub(indent + 1)
            && before < LONGEST_CODE
        {
            rows.push(format!("     | {}^", " ".repeat(before)));
        }
        rows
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
