//! The changes between two versions of a solution, for a person to read.

use similar::TextDiff;

use super::style::{BAD, DIM, GOOD, paint};
use crate::text::printable;

const LINES_OF_CONTEXT: usize = 2;

pub fn unified(before: &str, after: &str) -> String {
    let diff = TextDiff::from_lines(before, after);
    diff.unified_diff().context_radius(LINES_OF_CONTEXT).missing_newline_hint(false).to_string()
}

pub fn painted(unified: &str) -> String {
    let mut text = String::new();
    for line in unified.lines().map(printable) {
        text += &match line.chars().next() {
            Some('@') => paint(DIM, line),
            Some('-') => paint(BAD, line),
            Some('+') => paint(GOOD, line),
            _ => line,
        };
        text += "\n";
    }
    text
}
