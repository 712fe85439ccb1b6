//! The report on a whole run.

use std::collections::BTreeSet;

use problem::case::Skip;
use problem::text::{count, duration, grouped, mebibytes};

use super::failure::{Detail, failure, failure_in_a_line};
use super::own_cases::{own_cases, own_cases_failed};
use super::style::{BAD, BOLD, DIM, GOOD, Layout, SCREEN_ROWS, paint};
use crate::history::VisibleSummary;
use crate::judge::{Failure, Stress, Summary, Verdict};

/// What stands for "Accepted" when only some of the cases were chosen.
pub const PASSED: &str = "Passed";

/// Every failure, and then the [`ending`].
pub fn summary(summary: &VisibleSummary, footer: &str, is_verbose: bool, layout: Layout) -> String {
    let others = summary.failures.iter().skip(1);
    let (explained, mut brief): (Vec<_>, Vec<_>) = others.partition(|other| other.is_explained);
    brief.retain(|other| !other.is_of_own_case());
    let mut text = also_failed(brief.into_iter().map(|other| (other, &other.original.case.name)));
    if !text.is_empty() {
        text += "\n";
    }
    for other in explained {
        let detail = if is_verbose { Detail::Verbose } else { Detail::Rows(SCREEN_ROWS) };
        text += &(failure(other, detail, layout) + "\n");
    }
    let own = own_cases(&[summary], |_| false, layout);
    if !summary.stops_at_failure && !own.is_empty() {
        text += &(own + "\n");
    }
    text + &ending(summary, footer, is_verbose, layout)
}

/// A row for each failure that gets no report, under the name that comes with it.
pub fn also_failed<'a>(failures: impl Iterator<Item = (&'a Failure, &'a String)>) -> String {
    let mut rows = String::new();
    for (failure, name) in failures {
        let code = paint(BAD, format!("{:3}", failure.original.verdict().code()));
        rows += &format!("  {code} {name}: {}\n", failure_in_a_line(failure));
    }
    if rows.is_empty() { rows } else { format!("{}\n{rows}", paint(BOLD, "Also failed:")) }
}

/// The verdict and the first failure, which fit one screen together with `footer`.
pub fn ending(summary: &Summary, footer: &str, is_verbose: bool, layout: Layout) -> String {
    let title = summary.verdict().title();
    let tally = if summary.stopped_at_earlier_failure {
        "The last failing input still fails, so the other cases were not run.".into()
    } else if summary.not_run() > 0 {
        let (passed, not_run) = (grouped(summary.passed), grouped(summary.not_run()));
        format!(
            "Stopped at a failure: {passed} passed, {not_run} not run; \
             `judge --all` runs the rest."
        )
    } else {
        tally(summary)
    };
    let footer = notes(summary, layout) + &skipped(&summary.skipped, layout) + footer;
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
        (None, None) => accepted(summary) + &footer,
        (None, Some(first)) => {
            let footer = format!("\n{tally}\n{footer}");
            let rows = layout.height.saturating_sub(layout.rows(&footer));
            let detail = if is_verbose { Detail::Verbose } else { Detail::Rows(rows) };
            failure(first, detail, layout) + &footer
        }
    }
}

/// The verdict on a solution that passed every case, with its time and memory.
pub fn accepted(summary: &Summary) -> String {
    format!("{}: {}\n{}", paint(GOOD, Verdict::Accepted.title()), tally(summary), costs(summary))
}

/// How many cases passed, and how many of those that failed are the user's own.
fn tally(summary: &Summary) -> String {
    let (passed, total) = (grouped(summary.passed), count(summary.total, "case"));
    format!("{passed} of {total} passed. {}", own_cases_failed(&[summary])).trim_end().into()
}

pub fn notes(summary: &Summary, layout: Layout) -> String {
    summary.notes.iter().map(|note| layout.paragraph("", note)).collect()
}

/// Each reason once, with the name of its case or the number of its cases.
pub fn skipped(skipped: &[(String, Skip)], layout: Layout) -> String {
    let mut text = String::new();
    for skip in BTreeSet::from_iter(skipped.iter().map(|(_, skip)| *skip)) {
        let names: Vec<_> = skipped.iter().filter(|(_, why)| *why == skip).collect();
        let which = match &names[..] {
            [(only, _)] => only.clone(),
            _ => count(names.len(), "case"),
        };
        text += &layout.paragraph("", &format!("Skipped {which}: {}.", skip.reason()));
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
            inputs += &format!(" of {}, because your solution is slow", grouped(total));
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
