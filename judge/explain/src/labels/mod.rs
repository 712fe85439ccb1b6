//! Chooses the few steps of a trace that bear on a failure, and labels their lines.
//!
//! A label only states what the trace recorded at that line, so it is true whatever the code means.
//! Which steps matter is a guess, and a bad guess gives a useless label but never a false one.

mod data_flow;
mod order;
mod runaway;
mod words;

use problem::Answer;
use problem::text::{clipped, one_line};
use runner::process::Response;

pub use self::runaway::quadratic_loop;
use crate::cause::Observation;
use crate::tracing::{Item, SiteKind, Trace, Value, VariableId};
use crate::{Kind, Label};

const MOST_LABELS: usize = 4;
const LONGEST_VALUE: usize = 24;

/// A label, and the step of the trace that it is about.
pub struct Labelled {
    pub time: usize,
    pub label: Label,
}

/// The label that is likeliest to be at the bug comes first. No line has two.
pub fn choose(trace: &Trace, seen: &Observation, kind: Kind) -> Vec<Labelled> {
    let (mut labels, returned) = match &seen.response {
        _ if seen.ran_away() => (runaway::labels(trace, seen.input()), None),
        Some(Response::Crash(crash)) => (data_flow::into_line(trace, crash.line), None),
        Some(Response::Returned(answer)) if !trace.is_cut => {
            let time = trace.time_of_return();
            (
                for_wrong_answer(trace, seen, kind, time),
                time.map(|time| returns(trace, time, answer)),
            )
        }
        _ => (Vec::new(), None),
    };
    let mut lines = Vec::from_iter(returned.iter().map(|one| one.label.line));
    labels.retain(|one| {
        let is_new = !lines.contains(&one.label.line);
        lines.push(one.label.line);
        is_new
    });
    labels.truncate(MOST_LABELS - 1);
    labels.extend(returned);
    labels
}

fn for_wrong_answer(
    trace: &Trace,
    seen: &Observation,
    kind: Kind,
    returned: Option<usize>,
) -> Vec<Labelled> {
    let guard = || returned.map_or(Vec::new(), |time| test_that_leads_to(trace, time));
    let has_searched = trace.search_start().is_some();
    if !has_searched && !guard().is_empty() {
        return guard();
    }
    let in_the_search = match kind {
        Kind::NoLadderValue | Kind::NotAnInteger | Kind::WrongShape => {
            let by_a_helper = returned.map(|time| trace.time_of_value_returned(time));
            return Vec::from_iter(by_a_helper.and_then(|time| helper_returns(trace, time)));
        }
        Kind::CountsChanges | Kind::CountsOneTooMany | Kind::CountOffset => {
            let mut labels = data_flow::into_answer(trace, seen, returned);
            labels.reverse();
            return labels;
        }
        Kind::LevelMiscounted => Vec::new(),
        Kind::EndNotChecked if guard().is_empty() => {
            words::first_test_passed(trace, &seen.input().end)
        }
        Kind::EndNotChecked => guard(),
        _ if seen.broken_ladder().is_some() => Vec::new(),
        _ if seen.case.expected > 0 && seen.has_right_length() => {
            let mut labels = order::labels(trace, seen, kind);
            labels.extend(words::lost_ladder(trace, seen));
            labels
        }
        _ if seen.case.expected > 0 && (seen.finds_none() || seen.is_too_long()) => {
            let in_order = order::labels(trace, seen, kind);
            let lost = if seen.finds_none() { data_flow::lost_result(trace) } else { Vec::new() };
            [in_order, words::missed_word(trace, seen), lost]
                .into_iter()
                .find(|labels| !labels.is_empty())
                .unwrap_or_default()
        }
        _ => {
            let false_step = words::false_step(trace, seen);
            if false_step.is_empty() { guard() } else { false_step }
        }
    };
    if in_the_search.is_empty() {
        data_flow::into_answer(trace, seen, returned)
    } else {
        in_the_search
    }
}

fn label(trace: &Trace, time: usize, text: String) -> Labelled {
    Labelled { time, label: trace.site_at(time).label(text) }
}

fn returns(trace: &Trace, time: usize, answer: &Answer) -> Labelled {
    let value = match answer {
        Answer::Number(number) => number.to_string(),
        Answer::Other(described) => one_line(&clipped(described, LONGEST_VALUE)),
        _ if answer.ladders().is_empty() => "an empty list".into(),
        _ => "your answer".into(),
    };
    // A `return` is reported before its value is worked out, which may be the whole search.
    Labelled { time: trace.steps.len() - 1, ..label(trace, time, format!("returns {value}")) }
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

/// The variable's value at a step that reported it.
fn state(trace: &Trace, time: usize, variable: VariableId, verb: &str) -> Option<Labelled> {
    let value = shown(trace.steps[time].value_of(variable)?);
    Some(label(trace, time, format!("`{}` {verb} {value}", trace.name(variable))))
}

/// ` when `a` is 1`, for up to two of the words and numbers that a step reported.
fn circumstances(trace: &Trace, time: usize) -> String {
    let mut values = Vec::from_iter(trace.steps[time].values.iter());
    values.retain(|(_, value)| value.word().is_some() || value.is_a_number());
    // A variable that never changes, such as the end word, says the least.
    let is_fixed = |variable| trace.changes_of(variable).nth(1).is_none();
    if values.iter().any(|(variable, _)| !is_fixed(*variable)) {
        values.retain(|(variable, _)| {
            !is_fixed(*variable) || !trace.plan.parameters.contains(variable)
        });
    }
    values.sort_by_key(|(_, value)| value.word().is_none());
    let clauses = values.iter().take(2);
    let clauses = clauses.map(|(one, value)| format!("`{}` is {}", trace.name(*one), shown(value)));
    match Vec::from_iter(clauses).join(" and ") {
        clauses if clauses.is_empty() => clauses,
        clauses => format!(" when {clauses}"),
    }
}

/// The outcome of the test at this time. If the test calls a helper, the line that answered for that
/// comes first, since the test is only as right as the helper.
fn test(trace: &Trace, time: usize) -> Vec<Labelled> {
    let (step, mut labels) = (&trace.steps[time], Vec::new());
    let Some(outcome) = step.outcome else { return labels };
    if let Some(before) = trace.last_step_outside_closures(time)
        && trace.site_at(before).function.is_some_and(|helper| step.site.calls.contains(&helper))
    {
        labels.extend(helper_returns(trace, before));
    }
    labels.push(label(trace, time, format!("{outcome}{}", circumstances(trace, time))));
    labels
}

fn helper_returns(trace: &Trace, time: usize) -> Option<Labelled> {
    let site = trace.site_at(time);
    let name = &trace.plan.functions[site.function.filter(|_| site.kind == SiteKind::Return)?].name;
    Some(label(trace, time, format!("`{name}` returns here{}", circumstances(trace, time))))
}

/// The test of the innermost `if` around the step at this time.
fn test_that_leads_to(trace: &Trace, time: usize) -> Vec<Labelled> {
    let Some(guard) = trace.site_at(time).guard else { return Vec::new() };
    let passed = trace.steps[..time].iter().rposition(|step| step.site.id == guard);
    passed.map_or(Vec::new(), |time| test(trace, time))
}
