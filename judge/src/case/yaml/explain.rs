//! Puts the YAML parser's errors in terms of the typing mistake that causes them.

use std::path::Path;

use crate::files::FileMessage;
use crate::text::{clipped, line_at, one_line};

/// The parser refuses control characters too, but without a line.
pub fn check_characters(text: &str) -> Result<(), (usize, String)> {
    // Most files are plain ASCII, which is much quicker to check by bytes.
    let mut rest = text.as_bytes();
    while let [b' '..=b'~' | b'\n', after @ ..] = rest {
        rest = after;
    }
    if rest.is_empty() {
        return Ok(());
    }
    let is_refused = |c: char| {
        (c.is_control() && c != '\n' && c != '\t') || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    match text.char_indices().find(|&(_, c)| is_refused(c)) {
        Some((offset, c)) => Err((
            offset,
            format!("the control character {c:?} cannot be in YAML; is this a binary file?"),
        )),
        None => Ok(()),
    }
}

/// `reached` is the last byte known to have been read, for an error that has no place of its own.
pub fn error(file: &Path, text: &str, reached: usize, error: &serde_yaml::Error) -> FileMessage {
    let reached = line_at(text, reached);
    let line = error.location().map_or(reached, |location| location.line());
    let line = line.min(text.lines().count().max(1));
    let full = error.to_string();
    let says = |phrase| full.contains(phrase);
    // The last place that the parser names is where the unfinished thing began.
    let opened =
        full.rsplit_once(" at line ").and_then(|(_, place)| place.split(' ').next()?.parse().ok());
    let opened = opened.unwrap_or(line);
    let line_of = |line: usize| text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    let source_line = line_of(line);
    let indentation = &source_line[..source_line.len() - source_line.trim_start().len()];

    let (line, cause) = if says("found a tab character")
        || (says("cannot start any token") && indentation.contains('\t'))
    {
        (line, "this line is indented with a tab, and YAML allows only spaces".into())
    } else if says("expected: invalid type: sequence") {
        (line, "`expected` is a number of words; put ladders under `expected_ladders`".into())
    } else if says("did not find expected ',' or") {
        let closer = if says("flow sequence") { ']' } else { '}' };
        (
            line,
            format!(
                "a comma is missing here, or the bracket opened on line {opened} has no `{closer}`"
            ),
        )
    } else if says("while scanning a quoted scalar") && says("unexpected") {
        (opened, "the quotation that starts here is never closed".into())
    } else if let Some(line) = [opened, line].into_iter().find(|&line| is_glued_item(line_of(line)))
    {
        (line, "a list item needs a space after its `-`".into())
    } else if says("cannot start any token") {
        (line, "text that starts with a backtick, `@` or `%` needs quotes around it".into())
    } else if says("did not find expected node content") {
        (line, "a value is missing; look for a doubled comma or an unclosed bracket".into())
    } else if says("while parsing a quoted scalar") {
        (line, "a backslash between double quotes starts an escape; use single quotes, or `/` in a path".into())
    } else if says("could not find expected ':'") {
        (opened, "a key needs a colon and a space after it, as in `end: cog`".into())
    } else if says("mapping values are not allowed") {
        (line, "unexpected `:`; check the indentation and the line above, and put quotes around text that holds `: `".into())
    } else if says("did not find expected key") || says("did not find expected '-' indicator") {
        (line, "unexpected text; check this line's indentation, commas, quotes and brackets".into())
    } else if says("unknown anchor") {
        (line, "this alias names no earlier anchor of its own `---` document".into())
    } else if says("recursion limit exceeded") || says("repetition limit exceeded") {
        (line, "lists, mappings or aliases are nested deeper than the limit".into())
    } else if says("is not one word") && text.matches('[').count() > text.matches(']').count() {
        (line, "a list's closing `]` is missing".into())
    } else if says("is not one word") && !says("[") {
        (
            line,
            without_place(&full).replace(
                ": is a comma missing?",
                "; check this line, and the next one's indentation",
            ),
        )
    } else {
        (line, without_place(&full))
    };
    FileMessage::at(file, line, cause)
}

fn is_glued_item(line: &str) -> bool {
    line.trim_start().strip_prefix('-').is_some_and(|item| item.starts_with(char::is_alphabetic))
}

/// Drops the `word_list[2]: ` before a message and the ` at line 3 column 5` after it.
fn without_place(full: &str) -> String {
    let message = full.rsplit_once(" at line ").map_or(full, |(message, _)| message);
    let message = match message.split_once(": ") {
        Some((path, rest)) if !path.contains(' ') => rest,
        _ => message,
    };
    let message = message
        .replace("invalid type: sequence", "found a list")
        .replace("invalid type: map", "found a `key: value` pair");
    one_line(&clipped(&message.replace("invalid type:", "found"), 200))
}
