//! What `ladder locate` found.

use explain::locate::{Fix, Lead, Location, Obstacle};
use explain::mutation::MutationKind;
use harness::judge::Failure;
use harness::report::{DIM, Layout, locate_command, paint, reason, row_of_line};
use problem::text::{clipped, grouped, one_line};
use runner::build::Source;

/// What is known before any edit is tried, if that is worth showing at once.
pub fn lead(lead: Option<&Lead>, source: &Source, layout: Layout) -> String {
    match lead.filter(|lead| !lead.is_faint) {
        Some(lead) => {
            row_of_line(source, lead.line) + &layout.paragraph("", &lead.sentences) + "\n"
        }
        None => String::new(),
    }
}

/// What follows the [`lead`]. The fix itself is shown only as a `patch` that was asked for, so
/// that a learner can take one hint at a time.
pub fn location(
    location: &Location,
    failure: &Failure,
    patch: Option<&str>,
    layout: Layout,
) -> String {
    let source = &failure.source;
    let Some(fix) = &location.fix else {
        let mut text = String::new();
        if let Some(lead) = location.lead.as_ref().filter(|lead| lead.is_faint) {
            text +=
                &(row_of_line(source, lead.line) + &layout.paragraph("", &lead.sentences) + "\n");
        }
        text.extend(location.partly_fixed.map(|line| row_of_line(source, line)));
        text += &layout.paragraph("", &without_a_fix(location));
        // A Why that has a line was the lead.
        if let Some(why) = failure.diagnosis.as_ref().filter(|why| why.line.is_none()) {
            text += &format!("\n{}", reason(&why.message, layout));
        }
        return text;
    };
    let mut text: String = fix.changes.iter().map(|one| row_of_line(source, one.line)).collect();
    text += &layout.paragraph("", &of_fix(fix));
    let Some(patch) = patch else {
        let command = locate_command(failure, layout) + &failure.flags;
        return text + &format!("\n{} {command} --fix\n", paint(DIM, "To see the edit:"));
    };
    if let Some(advice) = &fix.advice {
        text += &format!("\n{}", reason(advice, layout));
    }
    text + "\n" + patch
}

/// In sentences, about the location's lines.
pub fn established(location: &Location) -> String {
    match (&location.fix, &location.lead) {
        (Some(fix), _) => of_fix(fix),
        (None, Some(lead)) => format!("{} {}", lead.sentences, without_a_fix(location)),
        (None, None) => without_a_fix(location),
    }
}

fn without_a_fix(location: &Location) -> String {
    if let Some(line) = location.partly_fixed {
        return format!(
            "A small edit at line {line} makes some failing inputs pass, but none of the {} tried \
             fixes them all.",
            grouped(location.edits_tried)
        );
    }
    match &location.obstacle {
        Some(Obstacle::CannotBeCopied) => {
            "No edit could be tried, since this file does not compile beside copies of itself."
                .into()
        }
        Some(Obstacle::NoQuickFailure) => {
            "No edit was tried, since it fails on no input that is quick enough to try them on."
                .into()
        }
        Some(Obstacle::ReachesOutside(way)) => format!(
            "No edit was tried, since line {} has `{}`, which is not known to be harmless. An edited \
             copy must not be able to change a file or reach another program. Take it out of your \
             solution, or move it to a `main` or a test.",
            way.line,
            one_line(&clipped(&way.code, 60))
        ),
        None => format!(
            "No small edit was found that fixes it, out of {} tried.",
            grouped(location.edits_tried)
        ),
    }
}

fn of_fix(fix: &Fix) -> String {
    let edit = match fix.changes[..] {
        [only] => match only.kind {
            MutationKind::Change => "With a small change to this line",
            MutationKind::Removal => "Without the statement on this line",
            MutationKind::Move => "With the statement on this line moved",
            MutationKind::Addition => "With a little more code beside this line",
            MutationKind::Wrapping => {
                "With a change to this line and to the code that goes with it"
            }
        },
        _ => "With a small edit at each of these two lines",
    };
    if fix.is_too_slow {
        format!(
            "{edit}, your solution gives no wrong answer and no crash on any case or in the stress \
             test. It is then too slow, or needs too much memory, for some large cases."
        )
    } else {
        format!("{edit}, your solution passes every case and the stress test.")
    }
}
