//! The report of `ladder history N`: one round, attempt by attempt.

use std::path::Path;

use explain::Kind;
use harness::history::{Round, RoundAttempt};
use harness::report::{
    BAD, BOLD, DIM, GOOD, Layout, PASSED, clock, indented, mistake_put_in, paint, painted, time_of,
    unified,
};
use problem::text::{count, shown_path};
use runner::verdict::Verdict;
use similar::TextDiff;

/// The share of their lines that two versions must have in common.
const LEAST_SIMILARITY_FOR_DIFF: f32 = 0.5;

pub fn attempts(number: usize, round: &Round, layout: Layout) -> String {
    let about = format!(
        "{}, question {}, {}, {}.",
        shown_path(Path::new(&round.file)),
        round.question,
        time_of(round),
        count(round.attempts.len(), "attempt")
    );
    let mut text = layout.paragraph(&paint(BOLD, format!("{} {number}: ", round.name())), &about);
    let mut before = round.starter.text();
    for (index, attempt) in round.attempts.iter().enumerate() {
        let heading = paint(BOLD, format!("Attempt {}", index + 1));
        text += &format!("\n{heading}, after {}: {}\n", clock(attempt.seconds), verdict(attempt));
        if let Some(name) = round.mistake_of(attempt) {
            text += &layout.paragraph("  ", &Kind::describe(name));
        }
        let now = attempt.code.text();
        text += &indented(&changes(&before, &now), 2);
        before = now;
    }
    let put_in = mistake_put_in(round, layout);
    if !put_in.is_empty() {
        text += &format!("\n{put_in}");
    }
    if before.is_some() && !round.attempts.is_empty() {
        let label = paint(DIM, "To print the last attempt:");
        text += &format!("\n{label} {} history {number} --source\n", layout.program);
    }
    text
}

fn verdict(attempt: &RoundAttempt) -> String {
    match attempt.verdict {
        _ if attempt.is_accepted => paint(GOOD, Verdict::Accepted.title()),
        Some(Verdict::Accepted) => format!("{PASSED} on some cases"),
        Some(rejection) => paint(BAD, rejection.title()),
        None => "not accepted".into(),
    }
}

/// A diff of the whole file would bury the small changes in the attempts around it.
fn changes(before: &Option<String>, now: &Option<String>) -> String {
    let Some(now) = now else { return paint(DIM, "Its code was not kept.") };
    let lines = count(now.lines().count(), "line");
    let Some(before) = before else {
        return paint(DIM, format!("It has {lines}. The code before it was not kept."));
    };
    if TextDiff::from_lines(before, now).ratio() < LEAST_SIMILARITY_FOR_DIFF {
        return paint(DIM, format!("Most of the file was rewritten. It now has {lines}."));
    }
    painted(&unified(before, now))
}
