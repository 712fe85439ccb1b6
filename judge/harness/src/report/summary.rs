//! The report on a whole run.

use problem::text::{count, duration, grouped, mebibytes};

use super::failure::{Detail, failure, failure_in_a_line};
use super::own_cases::own_cases;
use super::style::{BAD, BOLD, DIM, GOOD, Layout, SCREEN_ROWS, paint};
use crate::history::VisibleSummary;
use crate::judge::{Stress, Summary};

/// What stands for "Accepted" when only some of the cases were chosen.
pub const PASSED: &str = "Passed";

/// Every failure, and then the [`ending`].
pub fn summary(summary: &VisibleSummary, footer: &str, is_verbose: bool, layout: Layout) -> String {
    let mut text = String::new();
    let others = summary.failures.iter().skip(1);
    let (explained, mut brief): (Vec<_>, Vec<_>) = others.partition(|other| other.is_explained);
    brief.retain(|other| !other.is_of_own_case());
    if !brief.is_empty() {
        text += &format!("{}\n", paint(BOLD, "Also failed:"));
        for other in brief {
            let code = paint(BAD, format!("{:3}", other.original.verdict().code()));
            text +=
                &format!("  {code} {}: {}\n", other.original.case.name, failure_in_a_line(other));
        }
        text += "\n";
    }
    for other in explained {
        let detail = if is_verbose { Detail::Verbose } else { Detail::Rows(SCREEN_ROWS) };
        text += &(failure(other, detail, layout) + "\n");
    }
    let own = own_cases(&[summary], layout);
    if !summary.stops_at_failure && !own.is_empty() {
        text += &(own + "\n");
    }
    text + &ending(summary, footer, is_verbose, layout)
}

/// The verdict and the first failure, which fit one screen together with `footer`.
pub fn ending(summary: &Summary, footer: &str, is_verbose: bool, layout: Layout) -> String {
    let title = summary.verdict().title();
    let tally = if summary.stopped_at_earlier_failure {
        "The last failing input still fails, so the other cases were not run.".into()
    } else if summary.not_run() > 0 {
        let (passed, not_run) = (grouped(summary.passed), grouped(summary.not_run()));
        format!(
            "Stopped at the first failure: {passed} passed, {not_run} not run; \
             `judge --all` goes on."
        )
    } else {
        tally(summary)
    };
    let footer = remarks(summary, layout) + footer;
    match (&summary.compile_error, summary.failures.first()) {
        (Some(message), _) => format!("{}\n\n{message}\n{footer}", paint(BAD, title)),
        (None, None) if summary.is_of_chosen_cases => {
            let cases = count(summary.total, "chosen case");
            let tally = format!("{} of {cases}", grouped(summary.passed));
            let heading = paint(BOLD, PASSED);
            format!(
                "{heading}: {tally}. A verdict needs the whole suite.\n{}{footer}",
                costs(summary)
            )
        }
        (None, None) => format!("{}: {tally}\n{}{footer}", paint(GOOD, title), costs(summary)),
        (None, Some(first)) => {
            let footer = format!("\n{tally}\n{footer}");
            let rows = layout.height.saturating_sub(layout.rows(&footer));
            let detail = if is_verbose { Detail::Verbose } else { Detail::Rows(rows) };
            failure(first, detail, layout) + &footer
        }
    }
}

/// How many cases passed, and how many of those that failed are the user's own.
pub fn tally(summary: &Summary) -> String {
    let passed = format!("{} of {} passed.", grouped(summary.passed), count(summary.total, "case"));
    match summary.failures.iter().filter(|failure| failure.is_of_own_case()).count() {
        0 => passed,
        own => format!("{passed} {} of your own cases failed.", grouped(own)),
    }
}

fn remarks(summary: &Summary, layout: Layout) -> String {
    let mut text: String = summary.notes.iter().map(|note| layout.paragraph("", note)).collect();
    let mut reasons: Vec<_> = summary.skipped.iter().map(|(_, reason)| *reason).collect();
    reasons.sort_unstable();
    reasons.dedup();
    for reason in reasons {
        let names: Vec<_> = summary.skipped.iter().filter(|(_, why)| *why == reason).collect();
        let which = match &names[..] {
            [(only, _)] => only.clone(),
            _ => count(names.len(), "case"),
        };
        text += &layout.paragraph("", &format!("Skipped {which}: {reason}."));
    }
    text
}

fn costs(summary: &Summary) -> String {
    let line = |label: &str, value: String, aside: String| {
        let (label, aside) = (paint(DIM, format!("{label:12}")), paint(DIM, format!("({aside})")));
        format!("  {label} {value} {aside}\n")
    };
    let mut text = String::new();
    if let Some(stress) = summary.stress {
        let (Stress { seed, passed, .. }, total) = (stress, stress.total());
        let mut inputs = count(passed, "input");
        if passed < total {
            inputs += &format!(" of {}, since your calls are slow", grouped(total));
        }
        text += &line("stress test", inputs, format!("seed {seed}"));
    }
    if let (Some((name, time)), Some(limits)) = (&summary.slowest, summary.limits) {
        let slowest = format!("{} of CPU time on {name}", duration(*time));
        text += &line("slowest case", slowest, format!("limit {}", duration(limits.time)));
        if let Some(peak) = summary.peak_memory {
            let more = if peak > limits.memory { ", plus the runtime's own" } else { "" };
            let limit = format!("limit {} MiB{more}", limits.memory >> 20);
            text += &line("peak memory", mebibytes(peak), limit);
        }
    }
    text
}
