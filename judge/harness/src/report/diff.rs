//! The changes between two versions of a solution, for a person to read.

use std::mem;

use problem::text::printable;
use similar::TextDiff;

use super::style::{BAD, DIM, GOOD, paint};

pub const LINES_OF_CONTEXT: usize = 2;

pub fn unified(before: &str, after: &str) -> String {
    let diff = TextDiff::from_lines(before, after);
    diff.unified_diff().context_radius(LINES_OF_CONTEXT).missing_newline_hint(false).to_string()
}

/// The diff that undoes this one.
pub fn reversed(unified: &str) -> String {
    let mut text = String::new();
    // The rows that a change adds come after those that it removes.
    let mut added = String::new();
    for row in unified.lines() {
        if let Some(code) = row.strip_prefix('-') {
            added += &format!("+{code}\n");
        } else if let Some(code) = row.strip_prefix('+') {
            text += &format!("-{code}\n");
        } else {
            text += &mem::take(&mut added);
            let ranges = row.strip_prefix("@@ -").and_then(|row| row.strip_suffix(" @@"));
            text += &match ranges.and_then(|ranges| ranges.split_once(" +")) {
                Some((before, after)) => format!("@@ -{after} +{before} @@\n"),
                None => format!("{row}\n"),
            };
        }
    }
    text + &added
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reversed_diff_is_the_diff_the_other_way() {
        let before = "a\n-b\nc\nd\ne\nf\ng\nh\ni\n";
        let after = "a\n+x\ny\nc\nd\ne\nf\ng\nh\n";
        assert_eq!(reversed(&unified(before, after)), unified(after, before));
    }
}
