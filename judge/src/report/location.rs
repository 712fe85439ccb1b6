//! What `ladder locate` found.

use similar::{ChangeTag, TextDiff};

use super::call::reason;
use super::command::path_as_argument;
use super::style::{BAD, DIM, GOOD, Layout, paint};
use crate::build::Source;
use crate::edits::EditKind;
use crate::files::FileMessage;
use crate::judge::Failure;
use crate::locate::{LineFact, Location, Mending, Obstacle};
use crate::problem::{Question, Rules};
use crate::text::{clipped, count, grouped, one_line, printable};

/// The mending itself is shown only if `shows_fix`, so that a learner can take one hint at a time.
pub fn location(location: &Location, failure: &Failure, shows_fix: bool, layout: Layout) -> String {
    let source = &failure.source;
    let mut text: String =
        location.lines().into_iter().map(|line| row_of_line(source, line)).collect();
    text += &layout.paragraph("", &established(location));
    match &location.mending {
        Some(mending) if shows_fix => {
            text += &format!("\n{}", diff(&source.text, &mending.text));
            text.extend(
                mending.advice.iter().map(|advice| format!("\n{}", reason(advice, layout))),
            );
        }
        Some(_) => {
            text += &format!(
                "\n{} {} --fix\n",
                paint(DIM, "To see the edit:"),
                locate_command(failure, layout)
            )
        }
        None => text.extend(
            failure.diagnosis.iter().map(|why| format!("\n{}", reason(&why.message, layout))),
        ),
    }
    text
}

/// A row that an editor can jump to.
pub fn row_of_line(source: &Source, line: usize) -> String {
    let code = one_line(&clipped(source.line(line).unwrap_or_default(), 200));
    format!("{}\n", FileMessage::at(&source.path, line, code))
}

pub fn locate_command(failure: &Failure, layout: Layout) -> String {
    let (source, question) = (&failure.source, failure.original.case.question);
    let mut command = format!("{} locate {}", layout.program, path_as_argument(&source.path));
    if question != Question::default() || source.question.is_some() {
        command += &format!(" --question {question}");
    }
    if source.rules != Rules::default() {
        command += &format!(" --rules {}", source.rules);
    }
    command
}

/// In sentences, about the lines that stand above them.
pub fn established(location: &Location) -> String {
    if let Some(mending) = &location.mending {
        return of_mending(mending);
    }
    let search = match location.obstacle {
        Some(Obstacle::CannotBeCopied) => {
            "No edit could be tried, since this file does not compile beside copies of itself."
                .into()
        }
        Some(Obstacle::NoQuickFailure) => {
            "No edit was tried, since it fails on no input that is quick enough to try them on."
                .into()
        }
        Some(Obstacle::ReachesOutside { line }) => format!(
            "No edit was tried, since line {line} may write a file or start a program, and an edited \
             copy must not. Take that out of your solution, or move it to a `main` or a test."
        ),
        None => format!(
            "No small edit was found that mends it, out of {} tried.",
            grouped(location.edits_tried)
        ),
    };
    let Some(observed) = &location.observed else { return search };
    let observed = match observed.fact {
        LineFact::Crashes => "It crashes on this line.".into(),
        LineFact::LoopWasRunning => {
            "This loop was still running when the failing input reached its limit.".into()
        }
        LineFact::Recurses { calls } => format!(
            "This function calls itself, and is called more than {} times on the failing input.",
            grouped(calls)
        ),
        LineFact::NeverRuns { inputs } => {
            format!("This line did not run on any of {}.", count(inputs, "small input"))
        }
    };
    format!("{observed} {search}")
}

fn of_mending(mending: &Mending) -> String {
    let edit = match mending.changes[..] {
        [only] => match only.kind {
            EditKind::Change => "With a small change to this line",
            EditKind::Removal => "Without the statement on this line",
            EditKind::Move => "With the statement on this line moved",
            EditKind::Addition => "With a little more code beside this line",
            EditKind::Wrapping => "With a change to this line and to the code that goes with it",
        },
        _ => "With a small edit at each of these two lines",
    };
    if mending.is_too_slow {
        format!(
            "{edit}, your solution gives no wrong answer and no crash on any case or in the stress \
             test. It is then too slow, or needs too much memory, for some large cases."
        )
    } else {
        format!("{edit}, your solution passes every case and the stress test.")
    }
}

fn diff(before: &str, after: &str) -> String {
    let (diff, mut text) = (TextDiff::from_lines(before, after), String::new());
    for hunk in diff.unified_diff().context_radius(2).iter_hunks() {
        text += &format!("{}\n", paint(DIM, hunk.header()));
        for change in hunk.iter_changes() {
            let code = printable(change.value().trim_end_matches('\n'));
            text += &match change.tag() {
                ChangeTag::Equal => format!(" {code}\n"),
                ChangeTag::Delete => format!("{}\n", paint(BAD, format!("-{code}"))),
                ChangeTag::Insert => format!("{}\n", paint(GOOD, format!("+{code}"))),
            };
        }
    }
    text
}
