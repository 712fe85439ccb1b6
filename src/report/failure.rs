//! The report on one failed case, which `cargo test` and `ladder judge` share.

use similar::{ChangeTag, TextDiff};

use super::picture::picture;
use super::style::{BAD, BOLD, DIM, GOOD, Page, indented, paint};
use super::words::{ladder, list, why_no_ladder};
use crate::files::Remark;
use crate::judge::{Attempt, Failure, Recurrence};
use crate::problem::{Input, Search};
use crate::runner::{Ending, Prints, Timeout};
use crate::text::{clipped, count, duration, printable, shown_path};

const MOST_WORDS_DRAWN: usize = 24;
const MOST_LINES_PRINTED: usize = 14;

/// The case, then its [`lesson`]. `draws` adds the picture of a small input.
pub fn failure(failure: &Failure, page: Page, draws: bool) -> String {
    let was_shrunk = failure.smallest().case.input != failure.attempt.case.input;
    let original = if was_shrunk {
        attempt(&failure.attempt, failure, page, false) + "\n"
    } else {
        String::new()
    };
    heading(failure, page) + &original + &lesson(failure, page, draws)
}

/// The case alone, for a failure whose lesson was given under the case `earlier`.
pub fn repeated_failure(failure: &Failure, earlier: &str, page: Page) -> String {
    let original = attempt(&failure.attempt, failure, page, false);
    format!("{}{original}\nIt shrinks to the same input as {earlier}.\n", heading(failure, page))
}

fn heading(failure: &Failure, page: Page) -> String {
    let Attempt { case, .. } = &failure.attempt;
    let place = case
        .place
        .as_ref()
        .map(|(file, line)| paint(DIM, format!(" ({}:{line})", shown_path(file))));
    let mut text = format!(
        "{} on {}{}\n",
        paint(BAD, failure.attempt.verdict().title()),
        paint(BOLD, &case.name),
        place.unwrap_or_default()
    );
    if let Some(description) = &case.description {
        text += &page.paragraph("", &printable(&clipped(description, 400)));
    }
    text + "\n"
}

/// The smallest input that fails, and why it does.
pub fn lesson(failure: &Failure, page: Page, draws: bool) -> String {
    let mut text = String::new();
    if let Some(shrunk) = failure
        .shrunk
        .as_ref()
        .filter(|shrunk| shrunk.attempt.case.input != failure.attempt.case.input)
    {
        let heading = if shrunk.is_minimal {
            "Shrunk until no word can go:"
        } else {
            "Shrunk as far as time allowed:"
        };
        text += &format!("{}\n\n", paint(BOLD, heading));
    }
    text += &attempt(failure.smallest(), failure, page, draws);
    if let Recurrence::After(earlier) = &failure.recurrence
        && let [Input { begin, end, words }] = &earlier[..]
    {
        text += &field(page, "after", &format!("a call for {begin} to {end} with {}", list(words)));
    }
    if !failure.smallest().case.input.is_within_leetcode_bounds() {
        text += &field(
            page,
            "note",
            "this input is outside LeetCode's bounds of 1-10 letters and 1-5,000 words",
        );
    }
    if let Some(diagnosis) = &failure.diagnosis {
        text += &format!(
            "\n{}",
            page.paragraph(&format!("{} ", paint(BOLD, "Why:")), &diagnosis.message)
        );
    }
    text
}

pub fn bad_case(error: &Remark) -> String {
    format!("{}, which says nothing about the solution:\n{error}\n", paint(BAD, "Bad case"))
}

fn attempt(Attempt { case, run }: &Attempt, failure: &Failure, page: Page, draws: bool) -> String {
    let input = &case.input;
    let search = Search::new(input, case.rules);
    let mut text = field(page, "begin", &input.begin)
        + &field(page, "end", &input.end)
        + &field(page, "word_list", &list(&input.words));

    let actual = match &run.ending {
        Ending::Answer(answer) => answer.to_string(),
        Ending::NotAnInteger(value) => value.replace('\n', " "),
        Ending::TimeLimit(Timeout::Cpu) => {
            format!("no answer after {} of CPU time", duration(failure.limits.time))
        }
        Ending::TimeLimit(Timeout::WallClock) => {
            format!("no answer after {} on the clock", duration(failure.limits.wall_clock()))
        }
        Ending::MemoryLimit => {
            format!("no answer within {} MiB of memory", failure.limits.memory >> 20)
        }
        Ending::Crash(_) => "a crash".into(),
    };
    text += &diff(&case.expected.to_string(), &actual);
    text += &match case.expected {
        0 => field(page, "no ladder", &why_no_ladder(input, &search)),
        _ => field(page, "ladder", &ladder(&search.ladder(), 16)),
    };
    if let Ending::Crash(crash) = &run.ending {
        text += &format!("\n{}", indented(&crash.message, 2));
    }
    if draws && input.words.len() <= MOST_WORDS_DRAWN {
        text += &format!("\n{}", indented(&picture(input, &search, page.narrowed(2)), 2));
    }
    text + &printed(&run.prints, page)
}

fn field(page: Page, label: &str, value: &str) -> String {
    page.paragraph(&format!("  {} ", paint(DIM, format!("{label:10}"))), value)
}

fn diff(expected: &str, actual: &str) -> String {
    let diff = TextDiff::from_lines(expected, actual);
    let lines = diff.iter_all_changes().map(|change| match change.tag() {
        ChangeTag::Delete => paint(GOOD, format!("- expected   {}", change.value())),
        ChangeTag::Insert => paint(BAD, format!("+ actual     {}", change.value())),
        ChangeTag::Equal => format!("             {}", change.value()),
    });
    lines.map(|line| line + "\n").collect()
}

fn printed(prints: &Prints, page: Page) -> String {
    if prints.text.trim().is_empty() {
        return String::new();
    }
    let safe = printable(prints.text.trim_end());
    let mut lines: Vec<&str> = safe.lines().collect();
    if lines.len() > MOST_LINES_PRINTED {
        lines.splice(MOST_LINES_PRINTED / 2..lines.len() - MOST_LINES_PRINTED / 2, ["…"]);
    }
    let size = if lines.contains(&"…") {
        format!(" {} (truncated)", count(prints.total_bytes, "byte"))
    } else {
        String::new()
    };
    let lines: String = lines
        .iter()
        .map(|line| format!("  {} {}\n", paint(DIM, "│"), clipped(line, 2 * page.width)))
        .collect();
    format!("\n  {}\n{lines}", paint(DIM, format!("It printed{size}:")))
}
