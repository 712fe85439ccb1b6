//! Reads rustc's errors from its JSON.

use std::path::Path;

use problem::text::shown_path;
use runner::build::{Attempt, ErrorPlace, Message};
use serde_json::Value;

use super::file;

/// A longer suggestion is a block of code, which its message describes well enough.
const LONGEST_SUGGESTION: usize = 70;

/// An error in what the file takes from its package is put at `line_of_borrowing`.
pub fn read(output: &str, line_of_borrowing: Option<usize>, attempt: Attempt) -> Vec<Message> {
    let diagnostics = output.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let errors = diagnostics.filter(|diagnostic| diagnostic["level"] == "error");
    let mut messages: Vec<Message> =
        errors.map(|error| message(&error, line_of_borrowing, attempt)).collect();
    // The last one only counts the others.
    if messages.len() > 1 && messages.last().is_some_and(|last| last.place == ErrorPlace::Elsewhere)
    {
        messages.pop();
    }
    messages
}

fn message(error: &Value, line_of_borrowing: Option<usize>, attempt: Attempt) -> Message {
    let code = error["code"]["code"].as_str().map(|code| format!("[{code}]")).unwrap_or_default();
    let headline = format!("error{code}: {}", text(&error["message"]));
    let mut message = Message::new(ErrorPlace::Elsewhere, headline);
    for span in list(&error["spans"]) {
        let (place, label) = (place(span, attempt), text(&span["label"]));
        message.related.push(place);
        if span["is_primary"] == true && message.place == ErrorPlace::Elsewhere {
            message.place = place;
            if let Some((line, at)) = in_other_file(span, line_of_borrowing, attempt) {
                message.place = ErrorPlace::Line { line, column: None };
                message.text += &format!(", at {at}");
            }
            message.details.splice(..0, (!label.is_empty()).then_some(label));
        } else if let (ErrorPlace::Line { line, .. }, false) = (place, label.is_empty()) {
            message.details.push(format!("line {line}: {label}"));
        }
    }
    // Past the file's end is our own code, which fails only after an unfinished item.
    if message.line().is_some_and(|line| line > attempt.file.text.lines().count()) {
        message.place = ErrorPlace::Call;
    }
    for child in list(&error["children"]) {
        message.details.extend(advice(child, attempt));
    }
    message
}

/// A note or a help, unless it is about code that is not the user's.
fn advice(child: &Value, attempt: Attempt) -> Vec<String> {
    let spans = list(&child["spans"]);
    if spans.iter().any(|span| !matches!(place(span, attempt), ErrorPlace::Line { .. })) {
        return Vec::new();
    }
    let mut advice = format!("{}: {}", text(&child["level"]), text(&child["message"]));
    if let [span] = spans {
        let suggested = text(&span["suggested_replacement"]);
        if (1..LONGEST_SUGGESTION).contains(&suggested.trim().len()) {
            advice += &format!(": `{}`", suggested.trim());
        }
    }
    advice.lines().map(String::from).collect()
}

/// For code from a macro that is not the user's, this is where the macro is used.
fn place(span: &Value, attempt: Attempt) -> ErrorPlace {
    let number = |name: &str| span[name].as_u64().unwrap_or(0) as usize;
    let (line, column) = (number("line_start"), Some(number("column_start")));
    match ErrorPlace::of(&text(&span["file_name"]), line, column, attempt.source) {
        ErrorPlace::Elsewhere if span["expansion"].is_object() => {
            place(&span["expansion"]["span"], attempt)
        }
        place => place,
    }
}

/// For a span in a module's own file, the line that brings it in, and the span's place in words.
fn in_other_file(
    span: &Value,
    line_of_borrowing: Option<usize>,
    attempt: Attempt,
) -> Option<(usize, String)> {
    let name = text(&span["file_name"]);
    let path = Some(Path::new(&name)).filter(|path| path.is_absolute() && path.is_file())?;
    let others = file::other_files(attempt.file.root(), &attempt.source.absolute_path());
    let declared = others.iter().find(|other| other.path == path);
    let line = declared.map(|other| other.declaration.line()).or(line_of_borrowing)?;
    Some((line, format!("line {} of {}", span["line_start"], shown_path(path))))
}

fn text(value: &Value) -> String {
    value
        .as_str()
        .unwrap_or_default()
        .replace("ladder_supplied::", "")
        .replace("ladder_package::", "")
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
