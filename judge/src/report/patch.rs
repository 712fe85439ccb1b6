//! A mending as a patch that `git apply` takes.

use std::path::Path;

use similar::TextDiff;

use super::diff::{LINES_OF_CONTEXT, painted_row};
use super::style::{DIM, paint};
use crate::text::printable;

/// `before` and `after` have plain line ends, and `saved` is `before` as it stands in the file at
/// `path`. A patch applies only if it has that file's own line ends.
pub fn patch(path: &Path, saved: &str, before: &str, after: &str) -> String {
    let mut saved_lines: Vec<&str> = saved.split_inclusive('\n').collect();
    if saved_lines.len() != before.lines().count() {
        saved_lines = before.split_inclusive('\n').collect();
    }
    let line_end = if saved.contains("\r\n") { "\r\n" } else { "\n" };
    let name = printable(&path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"));
    // A tab tells where a name with spaces ends.
    let name = if name.contains(' ') { name + "\t" } else { name };
    let mut text = format!(
        "{}\n{}\n",
        paint(DIM, format!("--- a/{name}")),
        paint(DIM, format!("+++ b/{name}"))
    );

    let diff = TextDiff::from_lines(before, after);
    for hunk in diff.unified_diff().context_radius(LINES_OF_CONTEXT).iter_hunks() {
        text += &format!("{}\n", painted_row(&hunk.header().to_string()));
        for change in hunk.iter_changes() {
            let line = match change.old_index() {
                Some(index) => saved_lines[index].to_owned(),
                None => change.value().replace('\n', line_end),
            };
            let code = line.trim_end_matches(['\r', '\n']);
            let ending = &line[code.len()..];
            text += &painted_row(&format!("{}{code}", change.tag()));
            text += if ending.is_empty() { "\n\\ No newline at end of file\n" } else { ending };
        }
    }
    text
}
