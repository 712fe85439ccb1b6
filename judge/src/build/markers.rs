//! An editor plug-in's markers, which enclose the part of a file that is submitted.

use super::Source;
use crate::syntax::{Edit, Node, edited};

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

fn is_left_out(leaf: Node, submitted: &str) -> bool {
    !leaf.text().trim().is_empty() && submitted[leaf.range()].trim().is_empty()
}

/// The line outside the markers that imports or defines this name, if there is one.
pub fn line_left_out(source: &Source, name: &str) -> Option<usize> {
    let submitted = submitted(&source.text);
    let is_in_a_body = |leaf: &Node| {
        let holds_leaf = |body: Node| body.range().contains(&leaf.range().start);
        leaf.ancestors().any(|around| around.field("body").is_some_and(holds_leaf))
    };
    let whole = source.language.parse(&source.text);
    let mut leaves = whole.root().leaves();
    leaves.retain(|leaf| leaf.text() == name && leaf.is_named() && is_left_out(*leaf, &submitted));
    leaves.iter().find(|leaf| name != "Solution" && !is_in_a_body(leaf)).map(|leaf| leaf.line())
}

/// For a marker that stands inside a class or a function.
pub fn note_on_a_cut(source: &Source) -> Option<String> {
    let submitted = submitted(&source.text);
    if submitted.trim_end() == source.text.trim_end() {
        return None;
    }
    let whole = source.language.parse(&source.text);
    for item in whole.root().children().into_iter().filter(|item| !item.has_error()) {
        let (left_out, kept): (Vec<Node>, Vec<Node>) =
            item.leaves().into_iter().partition(|leaf| is_left_out(*leaf, &submitted));
        let (Some(first), Some(last)) = (kept.first(), kept.last()) else { continue };
        if let Some(below) = left_out.iter().find(|leaf| leaf.line() > last.line()) {
            return Some(format!(
                "the code from line {} on is below the plug-in's end marker, so it is left out; \
                 move the marker down",
                below.line()
            ));
        }
        if let Some(above) = left_out.iter().rfind(|leaf| leaf.line() < first.line()) {
            return Some(format!(
                "the code up to line {} is above the plug-in's start marker, so it is left out; \
                 move the marker up",
                above.line()
            ));
        }
    }
    None
}
