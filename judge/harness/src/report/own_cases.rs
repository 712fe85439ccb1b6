//! The failing cases that the user wrote. Each is shown as it was written, whatever it resembles.

use problem::text::{clipped, grouped, printable};

use super::call::{comparison, field};
use super::failure::{circumstances, title};
use super::style::{BOLD, Layout, paint};
use crate::judge::{FailedCall, Failure, Summary};

/// The rest are only named.
const MOST_SHOWN: usize = 10;

/// With several summaries, each case says which function failed it.
pub fn own_cases(summaries: &[&Summary], layout: Layout) -> String {
    let mut failures: Vec<&Failure> = Vec::new();
    for summary in summaries {
        failures.extend(summary.failures.iter().filter(|failure| failure.is_of_own_case()));
    }
    if failures.is_empty() {
        return String::new();
    }
    let mut text = format!("{}\n", paint(BOLD, "Your own cases that failed:"));
    let mut others = Vec::new();
    for (index, failure) in failures.into_iter().enumerate() {
        let FailedCall { case, call } = &failure.original;
        let function = match summaries.len() {
            1 => String::new(),
            _ => format!(" in {}", case.question.function_in_snake_case()),
        };
        if index >= MOST_SHOWN {
            others.push(format!("{}{function}", case.name));
            continue;
        }
        text += &format!("\n{}{function}\n", title(&failure.original));
        if let Some(description) = &case.description {
            text += &field(layout, "about case", &printable(&clipped(description, 400)));
        }
        text += &comparison(case, &call.response, failure.limits, layout);
        text += &circumstances(failure, layout);
    }
    if !others.is_empty() {
        let names = format!("And {} more: {}", grouped(others.len()), others.join(", "));
        text += &format!("\n{}", layout.paragraph("", &names));
    }
    text
}
