//! A change to source code.

use std::cmp::Reverse;
use std::ops::Range;

/// The bytes in `range` become `text`.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }

    /// A replacement that leaves every later line where it was, so that messages still name the
    /// user's own lines.
    pub fn in_place(file: &str, range: Range<usize>, text: &str) -> Self {
        let line_breaks = file[range.clone()].matches('\n').count();
        Self::new(range, text.to_owned() + &"\n".repeat(line_breaks))
    }

    /// Removes code, and moves no other byte.
    pub fn blank(file: &str, range: Range<usize>) -> Self {
        let spaces = file[range.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
        Self::new(range, String::from_iter(spaces))
    }
}

/// The file with the edits made. An edit that starts inside an earlier or wider one is dropped.
pub fn edited(file: &str, edits: &[Edit]) -> String {
    let mut edits: Vec<&Edit> = edits.iter().collect();
    edits.sort_by_key(|edit| (edit.range.start, !edit.range.is_empty(), Reverse(edit.range.end)));
    let (mut result, mut done) = (String::new(), 0);
    for edit in edits {
        if edit.range.start >= done {
            result.push_str(&file[done..edit.range.start]);
            result.push_str(&edit.text);
            done = edit.range.end;
        }
    }
    result + &file[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_stay_and_the_wider_of_two_edits_wins() {
        let file = "a é\nc d\ne";
        let edits = [
            Edit::in_place(file, 7..10, "last"),
            Edit::new(2..4, "lost"),
            Edit::blank(file, 2..6),
            Edit::insert(2, "!"),
        ];
        assert_eq!(edited(file, &edits), "a !  \n  last\n");
    }
}
