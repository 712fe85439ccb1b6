//! A fix as a patch that `git apply` takes.
//!
//! Git compares bytes, so the patch is made in the file's own encoding and with its line ends.

use std::path::Path;

use harness::report::{LINES_OF_CONTEXT, painted};
use problem::files::Encoding;
use runner::build::Source;
use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, ChangeTag, DiffableStr, TextDiff, capture_diff_slices, group_diff_ops};

pub struct Patch {
    /// For a pipe or a file.
    pub bytes: Vec<u8>,
    /// For a terminal, which must not be sent the file's control characters.
    pub painted: String,
}

/// `path` leads to the source from the directory where the patch is to be applied.
pub fn patch(path: &Path, source: &Source, fixed: &str) -> Patch {
    let readable = unified(path, source.text.as_bytes(), fixed.as_bytes());
    Patch {
        bytes: unified(path, &source.saved, &saved_alike(source, fixed)),
        painted: painted(&String::from_utf8_lossy(&readable)),
    }
}

fn unified(path: &Path, before: &[u8], after: &[u8]) -> Vec<u8> {
    let [before, after] =
        [before, after].map(|file| Vec::from_iter(file.split_inclusive(|&byte| byte == b'\n')));
    let mut patch = format!("--- {}\n+++ {}\n", name("a", path), name("b", path)).into_bytes();
    let operations = capture_diff_slices(Algorithm::Myers, &before, &after);
    for hunk in group_diff_ops(operations, LINES_OF_CONTEXT) {
        patch.extend(format!("{}\n", UnifiedHunkHeader::new(&hunk)).bytes());
        for change in hunk.iter().flat_map(|operation| operation.iter_changes(&before, &after)) {
            patch.extend(change.tag().to_string().bytes());
            patch.extend(change.value());
            if !change.value().ends_with(b"\n") {
                patch.extend(b"\n\\ No newline at end of file\n");
            }
        }
    }
    patch
}

/// The path as Git reads it, in quotes with octal escapes unless it is plain text.
fn name(side: &str, path: &Path) -> String {
    let mut bytes = side.as_bytes().to_vec();
    for part in path {
        bytes.push(b'/');
        bytes.extend(part.as_encoded_bytes());
    }
    match str::from_utf8(&bytes).ok().filter(|name| !name.contains(char::is_control)) {
        // A tab tells where a name with spaces ends.
        Some(name) if name.contains(' ') => format!("{name}\t"),
        Some(name) => name.into(),
        None => {
            let escapes: String = bytes.iter().map(|byte| format!("\\{byte:03o}")).collect();
            format!("\"{escapes}\"")
        }
    }
}

/// The file's bytes once it holds `fixed`. A line that stays keeps its end, and a new line ends as
/// the line above it does.
fn saved_alike(source: &Source, fixed: &str) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::of(&source.saved);
    let saved = encoding.decode(&source.saved);
    let saved_lines = saved.tokenize_lines();
    let mut line_end = saved_lines.first().and_then(|line| end_of(line)).unwrap_or("\n");
    let mut text = String::new();
    for change in TextDiff::from_lines(source.text.as_str(), fixed).iter_all_changes() {
        let Some(line) = change.old_index().and_then(|index| saved_lines.get(index)) else {
            text += &change.value().replace('\n', line_end);
            continue;
        };
        line_end = end_of(line).unwrap_or(line_end);
        if change.tag() == ChangeTag::Equal {
            text += line;
        }
    }
    [&source.saved[..mark_length], &encoding.encode(&text)].concat()
}

fn end_of(line: &str) -> Option<&'static str> {
    ["\r\n", "\n", "\r"].into_iter().find(|end| line.ends_with(end))
}
