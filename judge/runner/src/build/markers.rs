//! An editor plug-in's markers, which enclose the part of a file that is submitted.

use crate::syntax::{Edit, edited};

const OPENERS: [&str; 4] =
    ["@lc code=start", "@lc code=begin", "@leet start", "leetcode submit region begin"];
const CLOSERS: [&str; 3] = ["@lc code=end", "@leet end", "leetcode submit region end"];

/// The text, with what the markers leave out made blank.
pub fn submitted(text: &str) -> String {
    let mut is_inside = !text.lines().any(|line| is_marker(line, &OPENERS));
    let (mut blanks, mut start) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        is_inside &= !is_marker(line, &CLOSERS);
        if !is_inside {
            blanks.push(Edit::blank(text, start..start + line.len()));
        }
        is_inside |= is_marker(line, &OPENERS);
        start += line.len();
    }
    let ending = if text.ends_with('\n') { "" } else { "\n" };
    edited(text, &blanks) + ending
}

fn is_marker(line: &str, markers: &[&str]) -> bool {
    let comment = line.trim_start().trim_start_matches(['/', '#', '*']);
    comment.len() < line.trim_start().len()
        && markers.iter().any(|marker| comment.trim_start().starts_with(marker))
}
