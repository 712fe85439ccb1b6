//! Labels on what a search does with one word: one that it misses, or one that it should not reach.

use problem::{Flaw, differences};

use super::{Labelled, data_flow, label, shown, test, test_that_leads_to};
use crate::cause::Observation;
use crate::tracing::{Change, Site, SiteKind, Trace, Value, Way};

/// Enough to find the ladder that the search follows furthest, on any list that can be traced.
const MOST_LADDERS: usize = 500;

/// The words that a change adds to the search: to a queue, or as the word of a recursive call.
fn arrivals<'a>(trace: &Trace, time: usize, change: &'a Change) -> Vec<&'a str> {
    let site = trace.site_at(time);
    if site.kind == SiteKind::Entry && trace.plan.is_in_a_recursion(site) {
        change.new.words().chain(change.new.word()).collect()
    } else if trace.lasts(change.variable) {
        change.gained().into_iter().flat_map(|item| &item.words).map(String::as_str).collect()
    } else {
        Vec::new()
    }
}

/// For the first word of a shortest ladder that the search never adds.
pub fn missed_word(trace: &Trace, seen: &Observation) -> Vec<Labelled> {
    let mut reached = vec![seen.input().begin.as_str()];
    for (time, change) in trace.changes_in_the_search() {
        reached.extend(arrivals(trace, time, change));
    }
    let ladders = seen.search().ladders(MOST_LADDERS);
    let progress = |ladder: &&Vec<String>| {
        ladder.iter().take_while(|word| reached.contains(&word.as_str())).count()
    };
    let furthest = ladders.iter().rev().max_by_key(progress);
    let Some(word) = furthest.and_then(|ladder| ladder.get(progress(&ladder))) else {
        return Vec::new();
    };
    if let Some(time) = tests_of(trace, word).into_iter().next() {
        return turned_away(trace, time, word);
    }
    let mut labels = Vec::from_iter(never_made(trace, word));
    labels.extend(never_run(trace));
    labels
}

/// For the word at which a missing ladder joins one that was returned.
pub fn lost_ladder(trace: &Trace, seen: &Observation) -> Vec<Labelled> {
    let Some(Flaw::Ladders(diff)) = seen.flaw() else { return Vec::new() };
    let Some(missing) = diff.missing.first() else { return Vec::new() };
    let is_returned = |word: &String| seen.ladders().iter().any(|ladder| ladder.contains(word));
    let mut from_the_fork = missing.iter().skip_while(|word| is_returned(word));
    let Some(word) = from_the_fork.find(|word| is_returned(word)) else { return Vec::new() };
    // The first meeting let the word in, so the second is the one that went wrong.
    let tests = tests_of(trace, word);
    tests.get(1).or(tests.first()).map_or(Vec::new(), |&time| turned_away(trace, time, word))
}

pub fn first_test_passed(trace: &Trace, word: &str) -> Vec<Labelled> {
    let time =
        tests_of(trace, word).into_iter().find(|&time| trace.steps[time].outcome == Some(true));
    time.map_or(Vec::new(), |time| test(trace, time))
}

/// For each pass of a loop that tests a variable which holds the word, the time of its last such test.
fn tests_of(trace: &Trace, word: &str) -> Vec<usize> {
    let mut times: Vec<usize> = Vec::new();
    let mut is_same_pass = false;
    // A variable that always holds the word, as one for the end word does, has not come to it.
    let mut constants = Vec::from_iter(0..trace.plan.variables.len());
    constants
        .retain(|&one| trace.outlasts_the_search(one) && trace.changes_of(one).nth(1).is_none());
    constants.extend(trace.plan.parameters.get(1));
    for (time, step) in
        trace.steps.iter().enumerate().skip(trace.search_start().unwrap_or(usize::MAX))
    {
        let last = times.last().map(|&last| trace.site_at(last));
        is_same_pass &= last.is_none_or(|last| !last.loops.contains(&step.site.id));
        let comes_to_it = |(variable, value): &(usize, std::rc::Rc<Value>)| {
            value.word() == Some(word) && !constants.contains(variable)
        };
        if step.outcome.is_some() && step.values.iter().any(comes_to_it) {
            if is_same_pass {
                times.pop();
            }
            times.push(time);
            is_same_pass = true;
        }
    }
    times
}

/// A test of the word, after the line that last put the word in or out of a collection that it names.
fn turned_away(trace: &Trace, time: usize, word: &str) -> Vec<Labelled> {
    let has_it = |value: &Value| value.words().any(|one| one == word);
    let is_about_it = |(changed, change): &(usize, &Change)| {
        *changed < time
            && trace.site_at(time).mentions.contains(&change.variable)
            && trace.site_at(*changed).way_of(change.variable) != Some(Way::Read)
            && change.old.as_deref().is_some_and(|old| has_it(old) != has_it(&change.new))
            && change.new.is_whole()
    };
    let marking = trace.changes().filter(is_about_it).last().map(|(changed, change)| {
        let verb = if has_it(&change.new) { "now holds" } else { "no longer holds" };
        label(trace, changed, format!("`{}` {verb} `{word}`", trace.name(change.variable)))
    });
    let mut labels = test(trace, time);
    labels.extend(marking);
    labels
}

/// The line that makes the most strings, if it never makes the word.
fn never_made(trace: &Trace, word: &str) -> Option<Labelled> {
    let mut made: Vec<(usize, usize, Vec<&Value>)> = Vec::new();
    for (time, step) in
        trace.steps.iter().enumerate().filter(|(_, step)| !step.site.loops.is_empty())
    {
        for (variable, value) in &step.values {
            let is_written = step.site.way_of(*variable).is_some_and(|way| way >= Way::Element);
            if !is_written || value.word().is_none() || step.site.kind != SiteKind::Statement {
                continue;
            }
            match made
                .iter_mut()
                .find(|(first, one, _)| trace.site_at(*first).id == step.site.id && one == variable)
            {
                Some((.., values)) if values.contains(&&**value) => {}
                Some((.., values)) => values.push(value),
                None => made.push((time, *variable, vec![value])),
            }
        }
    }
    // Patterns such as `h*t` are not meant to be words, and nor is what is made before the search.
    made.retain(|(time, _, values)| {
        Some(*time) >= trace.search_start() && values.iter().all(|value| !value.text.contains('*'))
    });
    let (time, variable, values) = made.into_iter().max_by_key(|(.., values)| values.len())?;
    let [first, second, _, ..] = values[..] else { return None };
    let (name, first, second) = (trace.name(variable), shown(first), shown(second));
    let is_never_made = values.iter().all(|value| value.word() != Some(word));
    is_never_made
        .then(|| label(trace, time, format!("`{name}` is {first}, {second}… but never `{word}`")))
}

/// The first loop or `if` that never lets the search in to a line which adds to a collection.
fn never_run(trace: &Trace) -> Vec<Labelled> {
    let (sites, time) = (&trace.plan.sites, trace.steps.len().saturating_sub(1));
    let has_run = |site: &Site| trace.steps.iter().any(|step| step.site.id == site.id);
    let is_idle = |site: &&Site| {
        site.adds && !site.loops.is_empty() && !has_run(site) && trace.calls_of(site.function) > 0
    };
    let Some(adding) = sites.iter().find(is_idle) else { return Vec::new() };
    let guards = std::iter::successors(adding.guard, |&guard| sites[guard].guard);
    let gates = adding.loops.iter().copied().chain(guards).map(|id| &sites[id]);
    let Some(gate) = gates.filter(|gate| !has_run(gate)).min_by_key(|gate| gate.id) else {
        return Vec::new();
    };
    let text =
        if gate.kind == SiteKind::Pass { "this loop's body never runs" } else { "never true" };
    let mut labels = vec![Labelled { time, label: gate.label(text.into()) }];
    // A loop over a table is seldom to blame for the table's being empty.
    if let Some(&table) = gate.indexed.first().filter(|_| gate.kind == SiteKind::Pass) {
        let written = data_flow::last_written(trace, table, trace.steps.len());
        labels.splice(..0, written.filter(|one| trace.site_at(one.time).kind != SiteKind::Entry));
    }
    labels
}

/// For the first word that the search adds though it is no neighbour of any that came before.
pub fn false_step(trace: &Trace, seen: &Observation) -> Vec<Labelled> {
    let input = seen.input();
    let mut reached = vec![input.begin.as_str()];
    for (time, change) in trace.changes_in_the_search() {
        for word in arrivals(trace, time, change) {
            if reached.contains(&word) || !input.lists(word) {
                continue;
            }
            if reached.iter().all(|earlier| differences(earlier, word) != 1) {
                return test_that_leads_to(trace, trace.time_of_cause(time));
            }
            reached.push(word);
        }
    }
    // Where the search has no such step, a test may still have passed two words that are far apart.
    let joins_strangers = |time: &usize| {
        let step = &trace.steps[*time];
        let words = Vec::from_iter(step.values.iter().filter_map(|(_, value)| value.word()));
        let are_strangers =
            matches!(words[..], [a, b] if a.len() == b.len() && differences(a, b) > 1);
        step.outcome == Some(true) && !step.site.calls.is_empty() && are_strangers
    };
    (0..trace.steps.len()).find(joins_strangers).map_or(Vec::new(), |time| test(trace, time))
}
