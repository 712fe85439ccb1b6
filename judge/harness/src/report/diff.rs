//! The changes between two versions of a solution, for a person to read.

use problem::text::printable;
use similar::TextDiff;

use super::style::{BAD, DIM, GOOD, paint};

pub const LINES_OF_CONTEXT: usize = 2;

pub fn unified(before: &str, after: &str) -> String {
    let diff = TextDiff::from_lines(before, after);
    diff.unified_diff().context_radius(LINES_OF_CONTEXT).missing_newline_hint(false).to_string()
}

pub fn painted(unified: &str) -> String {
    unified.lines().map(|row| painted_row(row) + "\n").collect()
}

fn painted_row(row: &str) -> String {
    let row = printable(row);
    match row.chars().next() {
        Some('@') => paint(DIM, row),
        Some('-') => paint(BAD, row),
        Some('+') => paint(GOOD, row),
        _ => row,
    }
}
