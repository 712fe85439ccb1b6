//! The report on one failed case, which `cargo test` and `ladder judge` share.

use problem::files::FileMessage;
use problem::text::{clipped, grouped, printable, shown_path};
use problem::{Input, Search};
use runner::process::Response;

use super::call::{
    actual_in_brief, comparison, crash_message, expected_in_brief, field, printed, reason,
};
use super::location::{locate_command, row_of_line};
use super::picture::picture;
use super::style::{BAD, BOLD, DIM, Layout, indented, paint};
use super::words::list;
use crate::judge::{FailedCall, Failure, Recurrence};

const MOST_WORDS_DRAWN: usize = 24;
const MOST_ROWS_PRINTED: usize = 15;
const MOST_ROWS_OF_A_CRASH: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// The smallest input and the Why, and then prints and a picture as far as these rows allow.
    Rows(usize),
    /// The case as it was written, too.
    Verbose,
}

pub fn failure(failure: &Failure, detail: Detail, layout: Layout) -> String {
    let (original, smallest) = (&failure.original, failure.smallest());
    let was_shrunk = smallest.case.input != original.case.input;
    let shrunk = match &failure.shrunk {
        Some(shrunk) if !shrunk.is_minimal => "shrunk part of the way",
        _ => "shrunk",
    };

    let mut head = title(original);
    if detail == Detail::Verbose {
        head += &format!("\n\n{}", case_as_written(failure, layout));
        if was_shrunk {
            head += &format!("\n{}\n\n", paint(BOLD, format!("The same failure, {shrunk}:")));
        }
    } else if was_shrunk {
        head += &format!(", {shrunk}:\n\n");
    } else {
        head += "\n\n";
    }
    head += &comparison(&smallest.case, &smallest.call.response, failure.limits, layout);
    head += &circumstances(failure, layout);

    let why = why(failure, layout);
    let rows = if let Detail::Rows(rows) = detail { rows } else { usize::MAX };
    // Each further part also takes a blank row.
    let rows_left = |parts: &[String]| {
        rows.saturating_sub(parts.iter().chain(&why).map(|part| layout.rows(part) + 1).sum())
    };

    let mut parts = vec![head];
    if let Response::Crash(crash) = &smallest.call.response {
        let most = if detail == Detail::Verbose { usize::MAX } else { MOST_ROWS_OF_A_CRASH };
        parts.push(crash_message(crash, rows_left(&parts).clamp(3, most), layout));
    }
    if rows_left(&parts) >= 2 {
        let rows = rows_left(&parts).min(MOST_ROWS_PRINTED);
        parts.push(printed(&smallest.call.prints, rows, layout));
        parts.retain(|part| !part.is_empty());
    }
    if !smallest.case.is_hidden
        && let Some(picture) = useful_picture(smallest, layout)
        && layout.rows(&picture) <= rows_left(&parts)
    {
        parts.push(picture);
    }
    parts.extend(why);
    let text = parts.join("\n");
    if layout.rows(&text) > rows { text.replace("\n\n", "\n") } else { text }
}

/// What a report leaves out unless it is verbose: the case's description, and its input if that was
/// shrunk.
pub fn case_as_written(failure: &Failure, layout: Layout) -> String {
    let FailedCall { case, call } = &failure.original;
    let mut text = String::new();
    if let Some(description) = &case.description {
        text += &field(layout, "about case", &printable(&clipped(description, 400)));
    }
    if failure.smallest().case.input != case.input {
        text += &comparison(case, &call.response, failure.limits, layout);
    }
    text
}

/// For a failure that gets no report of its own.
pub fn failure_in_a_line(failure: &Failure) -> String {
    let FailedCall { case, call } = &failure.original;
    let actual = actual_in_brief(case, &call.response, failure.limits);
    let like = failure.resembles.as_ref().map(|name| paint(DIM, format!("; like {name}")));
    format!("expected {}, actual {actual}{}", expected_in_brief(case), like.unwrap_or_default())
}

/// The verdict and the case, in one row.
pub fn failure_in_brief(failure: &Failure) -> String {
    format!("{}: {}", title(&failure.original), failure_in_a_line(failure))
}

pub fn bad_case(errors: &[FileMessage]) -> String {
    let errors: String = errors.iter().map(|error| format!("{error}\n")).collect();
    format!("{}, which says nothing about the solution:\n{errors}", paint(BAD, "Bad case"))
}

pub(super) fn title(failed: &FailedCall) -> String {
    let case = &failed.case;
    let place = match &case.place {
        Some((file, line)) if !case.is_built_in => {
            paint(DIM, format!(" ({}:{line})", shown_path(file)))
        }
        _ => String::new(),
    };
    format!("{} on {}{place}", paint(BAD, failed.verdict().title()), paint(BOLD, &case.name))
}

/// A line that the Why names is quoted below it, unless the crash has quoted it. With no line, the
/// command that finds one is.
fn why(failure: &Failure, layout: Layout) -> Option<String> {
    let diagnosis = failure.diagnosis.as_ref()?;
    let mut text = reason(&diagnosis.message, layout);
    match failure.line() {
        Some(line) if Some(line) == failure.smallest().call.response.crash_line() => {}
        Some(line) => text += &row_of_line(&failure.source, line),
        None => {
            let command = locate_command(failure, layout) + &failure.flags;
            text += &format!("{} {command}\n", paint(DIM, "To find the line:"));
        }
    }
    Some(text)
}

pub(super) fn circumstances(failure: &Failure, layout: Layout) -> String {
    let mut text = String::new();
    if let Recurrence::After(earlier) = &failure.recurrence
        && let [Input { begin, end, words }] = &earlier[..]
    {
        text +=
            &field(layout, "after", &format!("a call for {begin} to {end} with {}", list(words)));
    }
    let case = &failure.smallest().case;
    if !case.question.is_within_bounds(&case.input) {
        let (letters, words) = case.question.bounds();
        let bounds = format!("1-{letters} letters and 1-{} words", grouped(words));
        text += &field(layout, "note", &format!("this is outside LeetCode's bounds of {bounds}"));
    }
    text
}

/// A picture adds something only if the search has a choice of words at some level.
fn useful_picture(FailedCall { case, call }: &FailedCall, layout: Layout) -> Option<String> {
    if case.input.words.len() > MOST_WORDS_DRAWN || matches!(call.response, Response::Crash(_)) {
        return None;
    }
    let search = Search::new(&case.input, case.rules);
    let levels = super::picture::drawn_levels(&search);
    let has_a_choice = levels.iter().any(|level| level.len() > 1);
    has_a_choice.then(|| indented(&picture(&case.input, &search, layout.narrowed(2)), 2))
}
