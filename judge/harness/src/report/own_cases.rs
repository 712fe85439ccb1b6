//! The failing cases that the user wrote, as they were written.

use std::collections::BTreeSet;

use problem::text::{clipped, grouped, printable};
use runner::process::Response;

use super::call::{comparison, field};
use super::failure::{about, answers, circumstances, title};
use super::style::{BOLD, Layout, paint};
use crate::judge::{FailedCall, Failure, Summary};

/// Of the cases that fail in the same way, this many show their diffs. The rest get a row each.
const MOST_DIFFS: usize = 3;

/// Leaves out each case that `is_shown` as written in a report. With several summaries, each case
/// says which function failed it.
pub fn own_cases(
    summaries: &[&Summary],
    is_shown: impl Fn(&Failure) -> bool,
    layout: Layout,
) -> String {
    let (mut entries, mut rows) = (Vec::new(), String::new());
    for summary in summaries {
        let function = match summaries.len() {
            1 => String::new(),
            _ => format!(" in {}", summary.question.function_in_snake_case()),
        };
        let (mut with_diffs, others): (Vec<_>, Vec<_>) =
            own_failures(summary).partition(|failure| is_shown(failure));
        for failure in others {
            let heading = title(&failure.original) + &function;
            let alike = with_diffs.iter().filter(|other| fail_the_same_way(failure, other));
            if alike.count() < MOST_DIFFS {
                entries.push(format!("{heading}\n{}", diff(failure, layout)));
                with_diffs.push(failure);
            } else {
                rows += &format!("{heading}: {}\n", answers(failure));
            }
        }
    }
    if !rows.is_empty() {
        entries.push(rows);
    }
    if entries.is_empty() {
        return String::new();
    }
    format!("{}\n\n{}", paint(BOLD, "Your own failing cases:"), entries.join("\n"))
}

/// A line that counts them, since their diffs may have scrolled off the screen.
pub fn own_cases_failed(summaries: &[&Summary]) -> String {
    let failures = summaries.iter().flat_map(|summary| own_failures(summary));
    let names = BTreeSet::from_iter(failures.map(|failure| &failure.original.case.name));
    match names.len() {
        0 => String::new(),
        cases => format!("{} of your own cases failed.\n", grouped(cases)),
    }
}

fn own_failures(summary: &Summary) -> impl Iterator<Item = &Failure> {
    summary.failures.iter().filter(|failure| failure.is_of_own_case())
}

fn fail_the_same_way(one: &Failure, other: &Failure) -> bool {
    match (reported_case(one), reported_case(other)) {
        (None, None) => one.original.looks_like(&other.original),
        (one, other) => one == other,
    }
}

/// The name of the case whose report covers this failure.
fn reported_case(failure: &Failure) -> Option<&String> {
    if failure.is_explained {
        Some(&failure.original.case.name)
    } else {
        failure.resembles.as_ref()
    }
}

fn diff(failure: &Failure, layout: Layout) -> String {
    let FailedCall { case, call } = &failure.original;
    let mut text = about(case, layout);
    text += &comparison(case, &call.response, failure.limits, layout);
    text += &circumstances(failure, layout);
    if let Response::Crash(crash) = &call.response {
        text += &field(layout, "error", &printable(&clipped(&crash.headline, 400)));
    }
    text
}
