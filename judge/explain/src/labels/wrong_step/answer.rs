//! Steps at which a solution loses its result, keeps a wrong ladder, or returns a wrong value.

use foldhash::HashMap;
use problem::text::clipped;
use problem::{Answer, Flaw, differences};

use super::{Truth, with_guard};
use crate::labels::search::Search;
use crate::labels::{LONGEST_VALUE, Slice, label, slice};
use crate::tracing::{Change, SiteKind, Value, Way};

/// A recursion finds the length, and its caller makes no use of that.
pub fn result_is_lost(search: &Search, truth: &Truth) -> Option<(usize, Slice)> {
    let trace = search.trace;
    let time = trace.steps.windows(2).position(|pair| {
        let caller = pair[1].site;
        let gives_a_number = pair[0].site.kind == SiteKind::Return
            && pair[0].values.iter().any(|(_, value)| value.is_a_number());
        let is_a_bare_call = caller.kind == SiteKind::Statement
            && caller.calls_its_own_function()
            && !caller.adds
            && caller.reports.iter().all(|report| report.way < Way::Element);
        gives_a_number && is_a_bare_call && pair[0].site.function == caller.function
    })? + 1;
    let own = label(trace, time, "the result of this call is not used".into());
    (truth.seen.finds_none() && truth.seen.case.expected > 0)
        .then(|| (time, Slice::blaming(vec![own])))
}

/// A list that is not a shortest ladder is added to the answer, or one is added that changes afterwards.
pub fn wrong_ladder_is_kept(search: &Search, truth: &Truth) -> Option<(usize, Slice)> {
    let trace = search.trace;
    let Some(Flaw::Ladders(diff)) = truth.seen.flaw() else { return None };
    let wrong = diff.unexpected.first()?;
    // The answer's list may be known by other names in the functions that fill it.
    let is_the_answer = |value: &Value| {
        value.is_a_list()
            && value.items().first().is_some_and(|first| first.text.starts_with('['))
            && value.items().len() == truth.seen.ladders().len()
    };
    let last_values: HashMap<_, _> =
        trace.changes().map(|(_, change)| (change.variable, &change.new)).collect();
    let answer: Vec<_> = last_values
        .into_iter()
        .filter(|(variable, value)| is_the_answer(value) && !search.is_a_queue(*variable))
        .map(|(variable, _)| variable)
        .collect();
    let additions: Vec<_> = trace
        .changes()
        .filter(|(time, change)| trace.site_at(*time).adds && answer.contains(&change.variable))
        .collect();
    let mut additions = additions.into_iter();
    let kept = |change: &Change| change.gained().last().map(|item| item.words.clone());
    let (time, change) =
        match additions.clone().find(|(_, change)| kept(change).as_ref() == Some(wrong)) {
            Some(addition) => addition,
            None => additions.find(|(_, change)| {
                kept(change).is_some_and(|ladder| !truth.seen.ladders().contains(&ladder))
            })?,
        };
    let ladder = kept(change)?;
    let flaw = if ladder == *wrong { "is not a shortest ladder" } else { "changes afterwards" };
    let own = label(
        trace,
        time,
        format!("keeps [{}], which {flaw}", clipped(&ladder.join(", "), LONGEST_VALUE)),
    );
    // If its words are no ladder at all, the path went wrong before it got here.
    let is_its_own_doing =
        ladder != *wrong || wrong.windows(2).all(|pair| differences(&pair[0], &pair[1]) == 1);
    Some((
        time,
        if is_its_own_doing { Slice::blaming(vec![own]) } else { Slice::showing(vec![own]) },
    ))
}

/// The search has rightly found no ladder, or has not begun, and a `return` then gives something
/// else. Or a helper that the answer comes out of returns nothing.
pub fn wrong_value_is_returned(search: &Search, truth: &Truth) -> Option<(usize, Slice)> {
    let trace = search.trace;
    let seen = truth.seen;
    if let Some(Flaw::Shape(_)) = seen.flaw()
        && let Some(last) = slice::falling_off(trace)
    {
        return Some((trace.steps.len(), Slice::blaming(vec![last])));
    }
    let time = trace.time_of_value_returned(trace.time_of_return()?);
    if trace.search_start().is_none()
        && slice::guard_of(trace, time).is_some()
        && seen.case.expected > 0
    {
        let own = label(trace, time, "returns before the search has begun".into());
        return Some((time, Slice::blaming(with_guard(trace, own))));
    }
    let site = trace.site_at(time);
    let has_run_out = seen.input().lists(&seen.input().end)
        && slice::guard_of(trace, time).is_none()
        && site.loops.is_empty();
    let is_to_blame = seen.case.expected == 0 && (has_run_out || site.mentions.is_empty());
    let value = match seen.answer()? {
        Answer::Number(number) if is_to_blame => number.to_string(),
        _ => return None,
    };
    let mut labels = vec![label(trace, time, format!("returns {value} where there is no ladder"))];
    labels.extend(slice::into_answer(trace, seen));
    Some((trace.steps.len(), Slice::blaming(labels)))
}
