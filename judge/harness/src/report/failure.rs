//! The report on one failed case, which `cargo test` and `ladder judge` share.

use explain::SearchLeft;
use problem::case::Case;
use problem::files::FileMessage;
use problem::text::{clipped, grouped, printable, shown_path};
use problem::{Input, Question, Search};
use runner::process::Response;

use super::call::{actual_in_brief, comparison, expected_in_brief, explained, field, printed};
use super::command::path_as_argument;
use super::picture::picture;
use super::style::{BAD, BOLD, DIM, Layout, indented, paint};
use super::words::list;
use crate::judge::{FailedCall, Failure, Recurrence, Rerun};

const MOST_WORDS_DRAWN: usize = 24;
const MOST_ROWS_PRINTED: usize = 15;
/// A solution's prints get this many rows, even at the cost of a label.
const FEWEST_ROWS_PRINTED: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// The smallest input and the explanation, and then prints and a picture as far as these rows allow.
    Rows(usize),
    /// The case as it was written, too.
    Verbose,
}

/// The report, and the command that would tell more if there is room for it.
pub fn failure(failure: &Failure, detail: Detail, layout: Layout) -> String {
    let text = failure_with(failure, &next_command(failure, layout), detail, layout);
    match detail {
        Detail::Rows(rows) if layout.rows(&text) > rows => {
            failure_with(failure, "", detail, layout)
        }
        _ => text,
    }
}

/// The report, with `ending` below the explanation.
pub fn failure_with(failure: &Failure, ending: &str, detail: Detail, layout: Layout) -> String {
    let (original, smallest) = (&failure.original, failure.smallest());
    let was_shrunk = smallest.case.input != original.case.input;
    let shrunk = match &failure.shrunk {
        Some(shrunk) if !shrunk.is_minimal => "partly shrunk",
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

    let rows = if let Detail::Rows(rows) = detail { rows } else { usize::MAX };
    // Blank rows are the first to go, so the explanation is fitted as if there were none.
    let prints = printed(&smallest.call.prints, FEWEST_ROWS_PRINTED, layout);
    let taken = layout.rows(&(head.replace("\n\n", "\n") + &prints + ending));
    let room = if detail == Detail::Verbose { rows } else { rows.saturating_sub(taken) };
    let response = &smallest.call.response;
    let why =
        explained(failure.explanation.as_ref(), response, &failure.source, room, layout) + ending;
    let why = Some(why).filter(|why| !why.is_empty());
    // Each further part also takes a blank row.
    let rows_left = |parts: &[String]| {
        rows.saturating_sub(parts.iter().chain(&why).map(|part| layout.rows(part) + 1).sum())
    };

    let mut parts = vec![head];
    if !prints.is_empty() {
        let rows = rows_left(&parts).clamp(FEWEST_ROWS_PRINTED, MOST_ROWS_PRINTED);
        parts.push(printed(&smallest.call.prints, rows, layout));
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
fn case_as_written(failure: &Failure, layout: Layout) -> String {
    let FailedCall { case, call } = &failure.original;
    let mut text = about(case, layout);
    if failure.smallest().case.input != case.input {
        text += &comparison(case, &call.response, failure.limits, layout);
    }
    text
}

pub(super) fn about(case: &Case, layout: Layout) -> String {
    let Some(description) = &case.description else { return String::new() };
    field(layout, "about case", &printable(&clipped(description, 400)))
}

/// For a failure that gets no report of its own.
pub fn failure_in_a_line(failure: &Failure) -> String {
    let like = failure.resembles.as_ref().map(|name| paint(DIM, format!("; like {name}")));
    answers(failure) + &like.unwrap_or_default()
}

pub(super) fn answers(failure: &Failure) -> String {
    let FailedCall { case, call } = &failure.original;
    let actual = actual_in_brief(case, &call.response, failure.limits);
    format!("expected {}, actual {actual}", expected_in_brief(case))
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

/// A trace is suggested only if nothing else is known, and only for an input that has been traced.
fn next_command(failure: &Failure, layout: Layout) -> String {
    let Some(explanation) = failure.explanation.as_ref().filter(|one| one.kind.is_in_the_code())
    else {
        return String::new();
    };
    let row = |label: &str, command: String| {
        let cost = if failure.is_in_a_round { " (counts as help)" } else { "" };
        format!("{} {command}\n", paint(DIM, format!("{label}{cost}:")))
    };
    let locate = command_for("locate", failure, layout);
    let mut text = match explanation.search {
        SearchLeft::Fix => return row("To look for a fix", locate + " --fix"),
        SearchLeft::Mutants => row("To search further", locate),
        SearchLeft::Nothing => String::new(),
    };
    if let Rerun::Input(input) = failure.rerun()
        && explanation.is_traceable
        && explanation.cause.is_none()
    {
        let words = Vec::from_iter(input.all_words().map(String::as_str)).join(" ");
        let command = command_for("run", failure, layout);
        text += &format!("{} {command} {words} --trace\n", paint(DIM, "To see each step:"));
    }
    text
}

/// A subcommand for the file that failed, with the flags that it was judged under.
pub fn command_for(subcommand: &str, failure: &Failure, layout: Layout) -> String {
    let (source, question) = (&failure.source, failure.original.case.question);
    let mut command = format!("{} {subcommand} {}", layout.program, path_as_argument(&source.path));
    if question != Question::default() || source.question.is_some() {
        command += &format!(" --question {question}");
    }
    command + &failure.flags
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
