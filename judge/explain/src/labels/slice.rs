//! Follows the data back from a step, to the assignments and the tests that decided it.
//!
//! Each link is the last assignment before a use, so one that was overwritten unused is never shown.

use std::cmp::Reverse;

use problem::Question;

use super::{LONGEST_VALUE, Labelled, label, shown, shown_item};
use crate::cause::Observation;
use crate::tracing::{SiteKind, Trace, Value, VariableId, Way};

/// An assignment to a variable, or an addition to it.
#[derive(Clone, Copy)]
struct Write {
    time: usize,
    variable: VariableId,
}

/// The last write of the answer's value inside a loop, the write that it started from, and the test
/// that led to its `return`.
pub fn into_answer(trace: &Trace, seen: &Observation) -> Vec<Labelled> {
    let Some(returned) = trace.time_of_return() else { return Vec::new() };
    let carries_it: fn(&Value) -> bool = match seen.case.question {
        Question::Length => |value| value.text.contains(|c: char| c.is_ascii_digit()),
        _ => |value| value.words().next().is_some(),
    };
    let mut chain = Vec::new();
    let innermost = trace.time_of_value_returned(returned);
    let mut reader = innermost;
    // The count on the way says nothing about a ladder that was never found.
    let has_missed_it = seen.finds_none() && seen.case.expected > 0;
    while let Some(write) = source_of(trace, reader, carries_it).filter(|_| !has_missed_it) {
        chain.push(write);
        reader = write.time;
    }
    let is_an_update = |write: &&Write| {
        let site = trace.site_at(write.time);
        // Taking a word from the queue only hands on what was put there.
        let takes = trace.steps[write.time]
            .changes
            .iter()
            .any(|change| change.lost().len() > change.gained().len());
        site.kind == SiteKind::Entry || (site.kind != SiteKind::Pass && (site.adds || !takes))
    };
    let ends = chain.iter().find(is_an_update).into_iter().chain(chain.last());
    let mut labels: Vec<Labelled> = ends.filter_map(|write| written(trace, *write)).collect();
    // Once the search has found the end word, the test for that says nothing.
    let guard = guard_of(trace, innermost)
        .filter(|_| seen.case.expected == 0 || trace.search_start().is_none() || seen.finds_none());
    labels.extend(guard.and_then(|test| outcome(trace, test)));
    labels
}

/// The innermost `return` that the answer came out of.
pub fn the_return(trace: &Trace) -> Option<Labelled> {
    let time = trace.time_of_value_returned(trace.time_of_return()?);
    Some(label(trace, time, format!("your answer comes from here{}", circumstances(trace, time))))
}

/// The last writes of the variables that a line names.
pub fn into_line(trace: &Trace, line: Option<usize>) -> Vec<Labelled> {
    let Some(site) = trace.plan.sites.iter().find(|site| Some(site.line) == line) else {
        return Vec::new();
    };
    let last_writes =
        site.mentions.iter().filter_map(|&variable| last_write(trace, variable, trace.steps.len()));
    let mut writes: Vec<Write> = last_writes.collect();
    writes.retain(|write| {
        trace.site_at(write.time).line != site.line
            && trace.site_at(write.time).kind != SiteKind::Pass
    });
    writes.sort_by_key(|write| Reverse(write.time));
    writes.into_iter().filter_map(|write| written(trace, write)).take(2).collect()
}

/// The line that made a string, which the step at this time uses.
pub fn maker_of(trace: &Trace, time: usize, text: &str) -> Option<Labelled> {
    let mut writes = trace
        .site_at(time)
        .mentions
        .iter()
        .filter_map(|&variable| last_write(trace, variable, time));
    let made = writes.find(|write| {
        let value = trace.steps[write.time].value_of(write.variable);
        value.and_then(Value::word) == Some(text)
            && trace.site_at(write.time).kind == SiteKind::Statement
    });
    written(trace, made?)
}

/// The time of the test of the innermost `if` around the step at this time, if no loop lies between.
pub fn guard_of(trace: &Trace, time: usize) -> Option<usize> {
    let site = trace.site_at(time);
    let guard = site.guard.filter(|&guard| trace.plan.sites[guard].loops == site.loops)?;
    trace.steps[..time].iter().rposition(|step| step.site.id == guard)
}

/// The outcome of the test at this time. That says nothing without the values that it was about.
pub fn outcome(trace: &Trace, time: usize) -> Option<Labelled> {
    let outcome = trace.steps[time].outcome?;
    let when = circumstances(trace, time);
    (!when.is_empty()).then(|| label(trace, time, format!("{outcome}{when}")))
}

/// The last step before this time that put a word into, or took it out of, a collection that the step
/// at this time names.
pub fn marking(trace: &Trace, time: usize, word: &str) -> Option<Labelled> {
    let has_it = |value: &Value| value.words().any(|one| one == word);
    let earlier = trace.changes().take_while(|(changed, _)| *changed < time);
    let (changed, change) = earlier
        .filter(|(changed, change)| {
            trace.site_at(time).mentions.contains(&change.variable)
                && trace.site_at(*changed).way_of(change.variable) != Some(Way::Read)
                && change.old.as_deref().is_some_and(|old| has_it(old) != has_it(&change.new))
                && change.new.is_whole()
        })
        .last()?;
    let verb = if has_it(&change.new) { "now holds" } else { "no longer holds" };
    Some(label(trace, changed, format!("`{}` {verb} `{word}`", trace.name(change.variable))))
}

/// A function that the answer should come out of, and whose last step is no `return`.
pub fn falling_off(trace: &Trace) -> Option<Labelled> {
    let returned = trace.time_of_return()?;
    let &helper = trace.site_at(returned).calls.first()?;
    let last = trace.steps.iter().rposition(|step| step.site.function == Some(helper))?;
    let site = trace.site_at(last);
    let text = format!("`{}` ends after this, with no `return`", trace.plan.functions[helper].name);
    (last > returned && site.kind != SiteKind::Return && !site.is_in_a_closure)
        .then(|| label(trace, last, text))
}

/// ` when `a` is 1`, for up to two of the words and numbers that a step reported.
fn circumstances(trace: &Trace, time: usize) -> String {
    let mut values: Vec<_> = trace.steps[time].values.iter().collect();
    values.retain(|(_, value)| value.word().is_some() || value.is_a_number());
    // A variable that never changes, such as the end word, says the least.
    let is_fixed = |variable| trace.changes_of(variable).nth(1).is_none();
    if values.iter().any(|(variable, _)| !is_fixed(*variable)) {
        values.retain(|(variable, _)| {
            !is_fixed(*variable) || !trace.plan.parameters.contains(variable)
        });
    }
    values.sort_by_key(|(_, value)| value.word().is_none());
    let clauses = values
        .iter()
        .take(2)
        .map(|(one, value)| format!("`{}` is {}", trace.name(*one), shown(value)));
    let clauses: Vec<String> = clauses.collect();
    if clauses.is_empty() { String::new() } else { format!(" when {}", clauses.join(" and ")) }
}

/// There is no label for the input, or for a value that the line itself spells out. Of a collection that
/// is too long to show whole, only the part that has changed is shown.
fn written(trace: &Trace, Write { time, variable }: Write) -> Option<Labelled> {
    let step = &trace.steps[time];
    let name = trace.name(variable);
    let value = step.value_of(variable)?;
    let change = step.changes.iter().find(|change| change.variable == variable);
    let elements = change
        .and_then(|change| change.new_elements())
        .filter(|_| step.site.indexed.contains(&variable));
    let gained = change.filter(|change| change.old.is_some()).map(|change| change.gained());
    let text = match (elements.as_deref(), gained.as_deref()) {
        _ if step.site.kind == SiteKind::Entry && trace.plan.parameters.contains(&variable) => {
            return None;
        }
        _ if step.site.kind == SiteKind::Entry => format!("`{name}` is passed as {}", shown(value)),
        (Some([(index, item)]), _) => format!("`{name}[{index}]` becomes {}", shown_item(item)),
        (_, Some([item])) if value.text.len() > LONGEST_VALUE => {
            format!("`{name}` gains {}", shown_item(item))
        }
        _ if step.site.code.ends_with(&format!("= {}", value.text)) && !step.site.updates => {
            return None;
        }
        _ if step.site.loops.is_empty()
            && !trace.plan.is_in_a_recursion(step.site)
            && change.is_some_and(|change| change.old.is_none() || step.site.adds) =>
        {
            format!("`{name}` starts as {}", shown(value))
        }
        _ => format!("`{name}` becomes {}", shown(value)),
    };
    Some(label(trace, time, text))
}

fn last_write(trace: &Trace, variable: VariableId, before: usize) -> Option<Write> {
    let time = trace.steps[..before].iter().rposition(|step| match step.site.way_of(variable) {
        Some(Way::Whole) => step.value_of(variable).is_some(),
        Some(Way::Element | Way::InPlace) => step.changes.iter().any(|change| {
            change.variable == variable && (change.lost().is_empty() || !change.gained().is_empty())
        }),
        Some(Way::Read) | None => false,
    })?;
    Some(Write { time, variable })
}

/// Of the variables that the step at this time reads, the write that its value most likely came from.
fn source_of(trace: &Trace, time: usize, carries_it: fn(&Value) -> bool) -> Option<Write> {
    let site = trace.site_at(time);
    let mut writes = Vec::new();
    for &variable in &site.mentions {
        let uses = site.mentions.iter().filter(|named| **named == variable).count();
        // Naming a variable once in order to give it a value is no reading of it.
        let is_only_written =
            uses == 1 && site.way_of(variable) == Some(Way::Whole) && !site.updates;
        let Some(write) = last_write(trace, variable, time).filter(|_| !is_only_written) else {
            continue;
        };
        let Some(value) = trace.steps[write.time].value_of(variable) else { continue };
        if carries_it(value) && !trace.plan.indexes.contains(&variable) {
            // In `dist[v] = dist[u] + 1` the count comes from the table, and not from an index. In
            // `queue.push(steps + 1)` it comes from the number, and not from the queue.
            let is_a_table = site.indexed.contains(&variable);
            let is_filled = site.adds && site.way_of(variable).is_some() && uses == 1;
            writes.push(((is_a_table, !is_filled, write.time), write));
        }
    }
    writes.into_iter().max_by_key(|(rank, _)| *rank).map(|(_, write)| write)
}
