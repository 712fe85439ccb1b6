//! Chooses the few steps of a trace that bear on a failure, and labels their lines.
//!
//! [`wrong_step`] checks the trace against the true graph, for the first step that a right solution
//! could not have taken. [`slice`] follows the data back from there, or else from the answer or the
//! crash. For a solution that is too slow, [`work`] finds the line whose count grows fastest.
//!
//! A label only states what the trace recorded. To blame a line is a claim, which needs a wrong step.

mod advice;
mod search;
mod slice;
#[cfg(test)]
mod tests;
mod work;
mod wrong_step;

use problem::Question;
use problem::text::{clipped, one_line};
use runner::process::Response;

pub use self::advice::{fitting_help, searching_lines};
use self::search::Search;
pub use self::work::fastest_growing;
use crate::cause::Observation;
use crate::tracing::{Item, Trace, Value};
use crate::{Label, Suspect};

const MOST_LABELS: usize = 3;
const LONGEST_VALUE: usize = 24;

/// A label, and the step of the trace that it is about.
pub struct Labelled {
    pub time: usize,
    pub label: Label,
}

/// What a trace shows about a failure.
#[derive(Default)]
pub struct Slice {
    /// The one that is nearest to the bug comes first.
    pub labels: Vec<Labelled>,
    /// What the first label's line is to blame for, if the trace shows that it is.
    pub blame: Option<&'static str>,
    /// For a report that would otherwise show no code at all.
    pub last_resort: Option<Label>,
}

impl Slice {
    fn blaming(labels: Vec<Labelled>) -> Self {
        Self { labels, blame: Some("the run first goes wrong here"), last_resort: None }
    }

    fn showing(labels: Vec<Labelled>) -> Self {
        Self { labels, ..Self::default() }
    }

    pub fn suspect(&self) -> Option<Suspect> {
        Some(Suspect { line: self.labels.first()?.label.line, reason: self.blame?.into() })
    }
}

/// No line gets two labels.
pub fn choose(trace: &Trace, seen: &Observation) -> Slice {
    let search = Search::new(trace, seen.input());
    let mut found = match &seen.response {
        _ if seen.ran_away() => work::without_end(&search),
        Some(Response::Crash(crash)) => Slice::showing(slice::into_line(trace, crash.line)),
        // What follows the search for a length, such as saving it, may have filled the trace.
        _ if trace.is_cut
            && seen.case.question == Question::Length
            && trace.search_has_returned() =>
        {
            wrong_step::first(&search, seen).unwrap_or_default()
        }
        _ if trace.is_cut => Slice::default(),
        _ => wrong_step::first(&search, seen)
            .unwrap_or_else(|| Slice::showing(slice::into_answer(trace, seen))),
    };
    if seen.answer().is_some() && !trace.is_cut {
        found.last_resort = slice::the_return(trace).map(|one| one.label);
    }
    let mut lines = Vec::new();
    found.labels.retain(|one| {
        let is_new = !lines.contains(&one.label.line);
        lines.push(one.label.line);
        is_new
    });
    found.labels.truncate(MOST_LABELS);
    found
}

fn label(trace: &Trace, time: usize, text: String) -> Labelled {
    Labelled { time, label: trace.site_at(time).label(text) }
}

/// As it stands in a sentence.
fn shown(value: &Value) -> String {
    let text = one_line(&clipped(&value.text, LONGEST_VALUE));
    if value.word().is_some() { format!("`{text}`") } else { text }
}

fn shown_item(item: &Item) -> String {
    let text = one_line(&clipped(&item.text, LONGEST_VALUE));
    if item.words == [item.text.as_str()] { format!("`{text}`") } else { text }
}
