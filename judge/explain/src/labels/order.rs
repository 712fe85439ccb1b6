//! Labels on the order in which a search goes through its words.

use problem::Question;

use super::{Labelled, label, shown_item, state};
use crate::Kind;
use crate::cause::Observation;
use crate::tracing::{Item, SiteKind, Trace, Way};

/// For a search that misses the shortest ladder.
pub fn labels(trace: &Trace, seen: &Observation, kind: Kind) -> Vec<Labelled> {
    if [Kind::OverwritesFirstVisit, Kind::KeepsOneParent].contains(&kind) {
        return Vec::from_iter(overwritten(trace));
    }
    let is_about_order =
        [Kind::DepthFirst, Kind::WrongOrder, Kind::OnlyMovesTowardEnd].contains(&kind);
    if !is_about_order && ![Kind::TooLong, Kind::LadderMissed, Kind::Unstable].contains(&kind) {
        return Vec::new();
    }
    let mut found = None;
    if is_about_order || seen.is_too_long() {
        found = taken_too_soon(trace, seen);
        // Listing ladders by recursion is right, so that is shown only where it is known to matter.
        if is_about_order || seen.case.question == Question::Length {
            found = found.or_else(|| recursive_call(trace));
        }
    }
    if is_about_order {
        found = found.or_else(|| next_word(trace)).or_else(|| first_taken(trace));
    }
    Vec::from_iter(found)
}

/// The first step that takes one word from a collection while a word nearer the begin word stays.
fn taken_too_soon(trace: &Trace, seen: &Observation) -> Option<Labelled> {
    let search = seen.search();
    // An item may be a whole path, which stands for its furthest word.
    let level = |item: &Item| {
        let has_a_word = |level: &Vec<usize>| {
            search.spell(level).iter().any(|word| item.words.iter().any(|own| own == word))
        };
        search.levels.iter().rposition(has_a_word)
    };
    for (time, change) in trace.changes_in_the_search() {
        let ([taken], []) = (&change.lost()[..], &change.gained()[..]) else { continue };
        // What a recursion shortens is its path, from which it steps back.
        if !trace.gains_in_the_search(change.variable)
            || trace.plan.is_in_a_recursion(trace.site_at(time))
        {
            continue;
        }
        let is_nearer = |other: &&Item| level(other).is_some() && level(other) < level(taken);
        if let Some(nearer) = change.new.items().iter().find(is_nearer) {
            let (name, taken, nearer) =
                (trace.name(change.variable), shown_item(taken), shown_item(nearer));
            let text = format!("`{name}` pops {taken} before {nearer}");
            return Some(label(trace, time, text));
        }
    }
    None
}

/// The first step that gives a key of a map another value.
fn overwritten(trace: &Trace) -> Option<Labelled> {
    trace.changes_in_the_search().find_map(|(time, change)| {
        let ([old], [new]) = (&change.lost()[..], &change.gained()[..]) else { return None };
        let (name, before, after) = (trace.name(change.variable), shown_item(old), shown_item(new));
        let is_replaced =
            old.key().is_some() && old.key() == new.key() && old.words.len() == new.words.len();
        is_replaced.then(|| {
            label(trace, time, format!("`{name}` changes from {{{before}}} to {{{after}}}"))
        })
    })
}

/// A call in a loop, by which a function has called itself.
fn recursive_call(trace: &Trace) -> Option<Labelled> {
    let mut calls = trace.plan.sites.iter().filter(|site| site.calls_its_own_function());
    let call = calls.find(|site| !site.loops.is_empty() && trace.calls_of(site.function) > 1)?;
    let time = trace.steps.iter().position(|step| step.site.line == call.line)?;
    let name = &trace.plan.functions[call.function?].name;
    Some(Labelled { time, label: call.label(format!("`{name}` calls itself")) })
}

/// Where the search gives a new word to a variable that outlasts its loop.
fn next_word(trace: &Trace) -> Option<Labelled> {
    let (time, change) = trace.changes_in_the_search().find(|(time, change)| {
        let site = trace.site_at(*time);
        let is_assigned =
            site.way_of(change.variable) == Some(Way::Whole) && site.kind != SiteKind::Pass;
        let was_a_word = change.old.as_ref().is_some_and(|old| old.word().is_some());
        is_assigned
            && was_a_word
            && change.new.word().is_some()
            && trace.outlasts_the_search(change.variable)
    })?;
    state(trace, time, change.variable, "becomes")
}

/// Where the search first takes an item from a collection, whether or not that is a word.
fn first_taken(trace: &Trace) -> Option<Labelled> {
    let (time, change) = trace.changes_in_the_search().find(|(_, change)| {
        let takes_one = change.lost().len() == 1 && change.gained().is_empty();
        takes_one && !change.new.items().is_empty() && trace.gains_in_the_search(change.variable)
    })?;
    state(trace, time, change.variable, "is left as")
}
