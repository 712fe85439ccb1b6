//! Puts the YAML parser's errors in terms of the typing mistake that causes them.

use super::{ANOTHER_CASE, Mistake};
use crate::text::{clipped, line_at, one_line};

/// `reached` is the last byte known to have been read, for an error that has no place of its own.
///
/// serde_yaml's errors have no kinds, so its wording is all that tells them apart.
pub fn syntax_error(text: &str, reached: usize, error: &serde_yaml::Error) -> Mistake {
    let message = error.to_string();
    // This error alone has its place in bytes, and only in its wording.
    if let Some(place) = message.strip_prefix("control characters are not allowed") {
        let offset = place.trim_start_matches(" at position ").parse().unwrap_or(0);
        let cause = "a control character is not allowed in YAML; is this a binary file?";
        return Mistake { offset, cause: cause.into() };
    }
    let line = error.location().map_or(line_at(text, reached), |location| location.line());
    let line = line.min(text.lines().count().max(1));
    let (line, cause) = likely_cause(text, line, &message);
    let offset = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    Mistake { offset, cause }
}

/// The line to look at, and what to look for. The parser stopped at `line` with this message.
fn likely_cause(text: &str, line: usize, message: &str) -> (usize, String) {
    let says = |phrase| message.contains(phrase);
    let text_of = |line: usize| text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    let opened = last_line_named(message).unwrap_or(line);
    let has_tab = text_of(line).trim_start_matches(' ').starts_with('\t');

    if says("found a tab character") || (says("cannot start any token") && has_tab) {
        return (line, "this line is indented with a tab, and YAML allows only spaces".into());
    }
    // This is what `>>` makes of a second case, if either is written between braces.
    let starts_a_case = |line: usize| line > 1 && text_of(line).starts_with('{');
    if says("did not find expected <document start>") {
        return (line, format!("unexpected text after the end of the case; {ANOTHER_CASE}"));
    }
    if says("could not find expected ':'") && starts_a_case(opened) {
        return (opened, format!("a second case starts here; {ANOTHER_CASE}"));
    }
    if says("flow sequence") && text.matches('[').count() > text.matches(']').count() {
        return (opened, "the list that starts here has no closing `]`".into());
    }
    if says("did not find expected ',' or") {
        let closer = if says("flow sequence") { ']' } else { '}' };
        let unclosed = format!("the bracket opened on line {opened} has no `{closer}`");
        return (line, format!("a comma is missing here, or {unclosed}"));
    }
    if says("while scanning a quoted scalar") && says("unexpected") {
        return (opened, "the string that starts here has no closing quote".into());
    }
    if let Some(line) = [opened, line].into_iter().find(|&line| is_glued_item(text_of(line))) {
        return (line, "a list item needs a space after its `-`".into());
    }
    if says("could not find expected ':'") {
        return (opened, "a key needs a colon and a space after it, as in `end: cog`".into());
    }
    match ADVICE.iter().find(|(phrase, _)| says(phrase)) {
        Some((_, advice)) => (line, advice.to_string()),
        None => (line, without_place(message)),
    }
}

/// What to say when the parser's message has a phrase, and its line is the right one.
const ADVICE: [(&str, &str); 9] = [
    (
        "cannot start any token",
        "text that starts with a backtick, `@` or `%` needs quotes around it",
    ),
    (
        "did not find expected node content",
        "a value is missing; look for a doubled comma or an unclosed bracket",
    ),
    (
        "while parsing a quoted scalar",
        "a backslash between double quotes starts an escape; use single quotes, or `/` in a path",
    ),
    (
        "mapping values are not allowed",
        "unexpected `:`; check the indentation and the line above, and put quotes around text that \
         holds `: `",
    ),
    ("did not find expected key", UNEXPECTED_TEXT),
    ("did not find expected '-' indicator", UNEXPECTED_TEXT),
    ("unknown anchor", "unknown alias; its anchor must come earlier in the same `---` document"),
    ("recursion limit exceeded", TOO_DEEP),
    ("repetition limit exceeded", TOO_DEEP),
];
const UNEXPECTED_TEXT: &str =
    "unexpected text; check this line's indentation, commas, quotes and brackets";
const TOO_DEEP: &str = "lists, mappings or aliases are nested too deeply";

/// The last place that the parser names is where the unfinished thing began.
fn last_line_named(message: &str) -> Option<usize> {
    let (_, place) = message.rsplit_once(" at line ")?;
    place.split(' ').next()?.parse().ok()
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
