//! Follows a value back through the assignments that it came from.
//!
//! Each link is the last assignment before a use, so one that was overwritten unused is never shown.

use problem::Question;

use super::{LONGEST_VALUE, Labelled, helper_returns, label, shown_item, state};
use crate::cause::Observation;
use crate::tracing::{SiteKind, Trace, Value, VariableId, Way};

/// An assignment to a variable, or an addition to it.
#[derive(Clone, Copy)]
struct Write {
    time: usize,
    variable: VariableId,
}

/// The last write of the answer's value inside a loop, and then the write that it started from.
pub fn into_answer(trace: &Trace, seen: &Observation, returned: Option<usize>) -> Vec<Labelled> {
    let Some(returned) = returned else { return Vec::new() };
    let carries_it: fn(&Value) -> bool = match seen.case.question {
        Question::Length => |value| value.text.contains(|c: char| c.is_ascii_digit()),
        _ => |value| value.words().next().is_some(),
    };
    let mut chain = Vec::new();
    let mut reader = trace.time_of_value_returned(returned);
    while let Some(write) = source_of(trace, reader, carries_it) {
        chain.push(write);
        reader = write.time;
    }
    let Some((origin, later)) = chain.split_last() else { return Vec::new() };
    let is_an_update = |write: &&Write| {
        let site = trace.site_at(write.time);
        // Taking a word from the queue only hands on what was put there.
        let takes = trace.steps[write.time]
            .changes
            .iter()
            .any(|change| change.lost().len() > change.gained().len());
        site.kind == SiteKind::Entry || (site.kind != SiteKind::Pass && (site.adds || !takes))
    };
    let update = later.iter().find(is_an_update);
    let mut labels = Vec::from_iter(update.and_then(|write| written(trace, *write, "becomes")));
    labels.extend(if trace.site_at(origin.time).loops.is_empty() {
        let value = trace.steps[origin.time].value_of(origin.variable);
        let verb = if value.is_some_and(Value::is_a_number) { "starts at" } else { "starts as" };
        written(trace, *origin, verb)
    } else {
        written(trace, *origin, "becomes")
    });
    labels
}

/// The last writes of the variables that a line names.
pub fn into_line(trace: &Trace, line: Option<usize>) -> Vec<Labelled> {
    let Some(site) = trace.plan.sites.iter().find(|site| Some(site.line) == line) else {
        return Vec::new();
    };
    let mut writes = Vec::new();
    for &variable in &site.mentions {
        writes.extend(last_write(trace, variable, trace.steps.len()));
    }
    writes.retain(|write| trace.site_at(write.time).line != site.line);
    writes.retain(|write| trace.site_at(write.time).kind != SiteKind::Pass);
    writes.sort_by_key(|write| std::cmp::Reverse(write.time));
    writes.into_iter().filter_map(|write| written(trace, write, "becomes")).take(2).collect()
}

/// The label of the last write of a variable before a time.
pub fn last_written(trace: &Trace, variable: VariableId, before: usize) -> Option<Labelled> {
    written(trace, last_write(trace, variable, before)?, "becomes")
}

/// The judged function's parameters are the input, which the report already shows.
fn written(trace: &Trace, Write { time, variable }: Write, verb: &str) -> Option<Labelled> {
    match trace.site_at(time).kind {
        SiteKind::Entry if trace.plan.parameters.contains(&variable) => None,
        SiteKind::Entry => state(trace, time, variable, "is passed as"),
        _ => in_part(trace, time, variable).or_else(|| state(trace, time, variable, verb)),
    }
}

/// Of a collection that is too long to show whole, only the part that has changed is shown.
fn in_part(trace: &Trace, time: usize, variable: VariableId) -> Option<Labelled> {
    let change = trace.steps[time].changes.iter().find(|change| change.variable == variable)?;
    let (name, is_long) = (trace.name(variable), change.new.text.len() > LONGEST_VALUE);
    let text = match (change.new_elements().as_deref(), &change.gained()[..]) {
        (Some([(index, item)]), _) if trace.site_at(time).indexed.contains(&variable) => {
            format!("`{name}[{index}]` becomes {}", shown_item(item))
        }
        (_, [item]) if is_long && change.old.is_some() => {
            format!("`{name}` gains {}", shown_item(item))
        }
        _ => return None,
    };
    Some(label(trace, time, text))
}

/// A call that makes no use of the number or the word that a function has just returned.
pub fn lost_result(trace: &Trace) -> Vec<Labelled> {
    for (time, pair) in trace.steps.windows(2).enumerate() {
        let (returning, caller) = (&pair[0], pair[1].site);
        let is_its_caller =
            returning.site.function.is_some_and(|own| caller.calls.first() == Some(&own));
        let Some(returned) = helper_returns(trace, time).filter(|_| !returning.values.is_empty())
        else {
            continue;
        };
        if caller.is_a_bare_call && is_its_caller && caller.calls.len() == 1 && !caller.adds {
            return vec![
                label(trace, time + 1, "the result of this call is not used".into()),
                returned,
            ];
        }
    }
    Vec::new()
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
