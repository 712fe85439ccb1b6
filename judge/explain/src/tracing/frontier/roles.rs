//! Tells what part a variable plays in a search, from its changes and the code around them.

use problem::Input;

use crate::tracing::plan::{Site, SiteKind, VariableId, Way};
use crate::tracing::trace::Trace;
use crate::tracing::value::Form;

/// Whether it is the list of words, or starts as a copy of that.
pub fn is_made_from_the_list(variable: VariableId, trace: &Trace, input: &Input) -> bool {
    let mut changes = trace.changes_of(variable);
    let Some((time, first)) = changes.find(|(_, change)| change.new.words().next().is_some())
    else {
        return false;
    };
    let site = trace.site_at(time);
    let has_the_list =
        input.words.iter().all(|listed| first.new.words().any(|word| word == listed));
    // A list of one word looks like a queue that is given that word.
    let holds_that_word = |named: &VariableId| {
        trace.changes_of(*named).any(|(_, change)| change.new.word() == Some(&input.words[0]))
    };
    let is_given_a_word = input.words.len() == 1
        && site.kind != SiteKind::Entry
        && site.mentions.iter().any(holds_that_word);
    has_the_list && !is_given_a_word && site.loops.is_empty()
}

pub fn is_followed(variable: VariableId, trace: &Trace) -> bool {
    trace.plan.variables[variable].is_followed
        && trace.changes_of(variable).all(|(_, change)| change.new.form != Form::Clipped)
}

/// A queue loses its words, or a loop goes through it while it grows, or a recursion hands it on
/// level by level. A set of visited words does none of these.
pub fn is_a_queue(variable: VariableId, trace: &Trace) -> bool {
    let mut holds_words = false;
    let mut is_used_up = false;
    for (time, change) in trace.changes_of(variable) {
        let site = trace.site_at(time);
        // What changes through its keys is a graph or a table.
        if site.way_of(variable) == Some(Way::Element) {
            return false;
        }
        if change.new.words().next().is_some() {
            holds_words = true;
        }
        // A first value has nothing to lose.
        let Some(old) = &change.old else { continue };
        // A change that only adds is no sign of a queue, since visited words are added too.
        if old.items_beyond(Some(&change.new)).is_empty() {
            continue;
        }
        // What a recursion shortens in place is its path, from which it steps back.
        if trace.plan.is_in_a_recursion(site) && site.way_of(variable) == Some(Way::InPlace) {
            continue;
        }
        // Where each call has its own word, a loss may only be another call's copy coming into view.
        if goes_word_by_word(site, trace) {
            continue;
        }
        is_used_up = true;
    }
    if !holds_words {
        return false;
    }
    is_used_up || grows_in_its_own_loop(variable, trace) || is_level_of_a_recursion(variable, trace)
}

/// Whether it is a parameter for which the function's call of itself gives something else.
fn is_level_of_a_recursion(variable: VariableId, trace: &Trace) -> bool {
    let Some((time, _)) = trace.changes_of(variable).next() else { return false };
    let entry = trace.site_at(time);
    let mut calls = trace
        .plan
        .sites
        .iter()
        .filter(|site| site.calls_its_own_function() && site.function == entry.function);
    entry.kind == SiteKind::Entry
        && trace.plan.is_in_a_recursion(entry)
        && calls.all(|call| call.loops.is_empty() && !call.mentions.contains(&variable))
}

/// Whether a loop that names it in its head may change it in its body.
pub fn grows_in_its_own_loop(variable: VariableId, trace: &Trace) -> bool {
    let sites = &trace.plan.sites;
    let is_its_loop = |pass: &usize| sites[*pass].mentions.contains(&variable);
    let mut changing = sites.iter().filter(|site| site.way_of(variable).is_some());
    changing.any(|site| site.kind != SiteKind::Pass && site.loops.iter().any(is_its_loop))
}

/// Whether the site is in a recursion that has a word for a parameter which changes.
fn goes_word_by_word(site: &Site, trace: &Trace) -> bool {
    let mut entries = trace
        .steps
        .iter()
        .filter(|step| step.site.kind == SiteKind::Entry && step.site.function == site.function);
    trace.plan.is_in_a_recursion(site)
        && entries.any(|entry| {
            entry.changes.iter().any(|one| one.old.is_some() && one.new.word().is_some())
        })
}

/// The end word is handed on too, so only the begin word counts as the start of a recursion. One that
/// is handed on unchanged leads nowhere.
pub fn is_recursed_on(variable: VariableId, trace: &Trace, input: &Input) -> bool {
    trace.changes_of(variable).next().is_some_and(|(time, first)| {
        let site = trace.site_at(time);
        let handed_on =
            |call: &Site| call.function == site.function && call.calls_its_own_function();
        let stands_still = trace.calls_of(site.function) > 1
            && trace
                .changes_of(variable)
                .all(|(_, change)| change.new.word() == Some(&input.begin));
        site.kind == SiteKind::Entry
            && !stands_still
            && first.new.word() == Some(&input.begin)
            && trace.plan.sites.iter().any(handed_on)
            && !trace.plan.has_a_queue
    })
}

/// It is given the begin word, and a loop gives it others. A search with a queue of numbers may have
/// such a variable too.
pub fn is_a_single_path(variable: VariableId, trace: &Trace) -> bool {
    let Some(begin) = trace.plan.parameters.first() else { return false };
    let Some((time, first)) = trace.changes_of(variable).next() else { return false };
    let is_given_begin = variable == *begin || trace.site_at(time).mentions.contains(begin);
    let is_moved_on = trace.plan.sites.iter().any(|site| moves_on(variable, site));
    first.new.word().is_some() && is_given_begin && is_moved_on && !trace.plan.has_a_queue
}

pub fn moves_on(variable: VariableId, site: &Site) -> bool {
    site.kind == SiteKind::Statement
        && !site.loops.is_empty()
        && site.way_of(variable) == Some(Way::Whole)
        // The next word must come from somewhere else.
        && site.mentions.iter().any(|&named| named != variable)
}

/// Where nothing waits, a collection that starts with the begin word and gains only some of the
/// others is all that the search has reached. One that gains them all may only be numbering them.
pub fn collects_some(variable: VariableId, trace: &Trace, input: &Input) -> bool {
    let Some((_, last)) = trace.changes_of(variable).last() else { return false };
    let is_flat = last.new.items().iter().all(|item| item.words.len() == 1);
    let has_all = input.words.iter().all(|listed| last.new.words().any(|word| word == listed));
    let may_grow = |site: &Site| {
        site.way_of(variable).is_some() && !site.loops.is_empty() && site.guard.is_some()
    };
    let is_recursive = trace.plan.functions.iter().any(|function| function.calls_itself);
    !last.new.items().is_empty()
        && is_flat
        && !has_all
        && trace.plan.sites.iter().any(may_grow)
        && !trace.plan.has_a_queue
        && !is_recursive
}
