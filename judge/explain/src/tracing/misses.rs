//! Tells how a search misses a word, although it reaches one of that word's neighbours.

use super::Watched;
use super::fact::{Fact, Finding, Place};
use super::frontier::{Frontier, MoveKind, is_made_from_the_list};
use super::plan::{Site, SiteId, SiteKind, VariableId};
use super::trace::Change;
use super::value::Value;

const EXAMPLES: usize = 3;

/// `from` is reached, and its neighbour `word` never is.
pub fn how_it_is_missed(
    watched: &Watched,
    frontier: &Frontier,
    from: &str,
    word: &str,
) -> Option<Fact> {
    let arrival = frontier.arrival_of(from)?;
    let leaving = frontier.moves.iter().rfind(|one| one.word == from && !one.is_coming());
    let taken = frontier
        .moves
        .iter()
        .find(|one| one.word == from && matches!(one.kind, MoveKind::Taken { .. }));
    let since = taken.unwrap_or(arrival).time;
    if let Some(fact) = lost(watched, frontier, word) {
        return Some(fact);
    }
    let (from, word) = (from.to_owned(), word.to_owned());
    let is_emptied_word_by_word =
        frontier.moves.iter().any(|one| matches!(one.kind, MoveKind::Taken { .. }));
    if leaving.is_none() && is_emptied_word_by_word {
        let queue = watched.trace.name(arrival.holder).into();
        return Some(
            watched.fact_at(end_of_search(watched)?, Finding::LeftWaiting { word, from, queue }),
        );
    }
    if let Some((met, test)) = turned_away(watched, &word, since) {
        let helper = helper_of_test(watched, Some(watched.trace.line_at(test)), test);
        let finding =
            Finding::TurnedAway { word, from, met_on: watched.trace.line_at(met), helper };
        return Some(watched.fact_at(test, finding));
    }
    if let Some((time, made)) = strings_made(watched, &word, since) {
        return Some(watched.fact_at(time, Finding::NeverMade { word, from, made }));
    }
    let held_on = watched.trace.line_at(since);
    let unexplained = watched
        .fact_at(since, Finding::NeverReached { word: word.clone(), from: from.clone(), held_on });
    Some(never_added(watched, frontier, since, from, word).unwrap_or(unexplained))
}

/// For a search in which the line that adds to the queue does not run once `from` is there.
fn never_added(
    watched: &Watched,
    frontier: &Frontier,
    since: usize,
    from: String,
    word: String,
) -> Option<Fact> {
    let (trace, sites) = (&watched.trace, &watched.trace.plan.sites);
    let has_run = |site: &Site| trace.times_at(site).last().is_some_and(|&time| time >= since);
    let mut last_adding = None;
    for site in sites {
        if !site.adds || site.loops.is_empty() {
            continue;
        }
        let Some(holder) = holder_changed_at(site, frontier) else { continue };
        if has_run(site) {
            return None;
        }
        last_adding = Some((site, holder));
    }
    let (site, holder) = last_adding?;
    // What keeps the line from running is a loop around it that makes no pass, or else its `if`.
    // The pass in which `from` was taken began before that, and counts all the same.
    let is_idle =
        |pass: &&SiteId| !trace.steps[since..].iter().any(|step| step.site.loops.contains(pass));
    let idle_loop = site.loops.iter().find(is_idle).map(|&pass| &sites[pass]);
    let line = match idle_loop {
        Some(pass) => pass.line,
        None => site.guard?,
    };
    let queue = trace.name(holder).into();
    let finding = Finding::NeverAdded {
        word,
        from,
        queue,
        adds_on: site.line,
        is_a_loop: idle_loop.is_some(),
        helper: helper_of_test(watched, Some(line), trace.steps.len()),
    };
    Some(Fact { line, ..watched.fact_at(since, finding) })
}

fn holder_changed_at(site: &Site, frontier: &Frontier) -> Option<VariableId> {
    frontier.holders.iter().copied().find(|&holder| site.way_of(holder).is_some())
}

/// The word is ruled out, although it has never waited.
fn lost(watched: &Watched, frontier: &Frontier, word: &str) -> Option<Fact> {
    for (time, change) in watched.trace.changes() {
        if frontier.holders.contains(&change.variable) {
            continue;
        }
        let is_removed = is_removed_from_list(watched, change, word);
        if is_removed || is_marked_as_seen(watched, frontier, time, change, word) {
            let collection = watched.trace.name(change.variable).into();
            let finding = Finding::Lost { word: word.into(), collection, is_removed };
            return Some(watched.fact_at(time, finding));
        }
    }
    None
}

/// Whether the change takes the word out of the list, or out of a copy of it.
fn is_removed_from_list(watched: &Watched, change: &Change, word: &str) -> bool {
    let Some(old) = &change.old else { return false };
    has_word(old, word)
        && !has_word(&change.new, word)
        && is_made_from_the_list(change.variable, &watched.trace, &watched.case.input)
}

/// Whether the search's loop adds the word to a collection of visited words.
fn is_marked_as_seen(
    watched: &Watched,
    frontier: &Frontier,
    time: usize,
    change: &Change,
    word: &str,
) -> bool {
    let trace = &watched.trace;
    let Some(old) = &change.old else { return false };
    if has_word(old, word) || !has_word(&change.new, word) {
        return false;
    }
    // What is collected before the search starts is only preparation.
    let Some(first_move) = frontier.moves.first() else { return false };
    if time <= first_move.time {
        return false;
    }
    // Visited words are kept one to an item, and the starting word is among them.
    let is_flat = change.new.items().iter().all(|item| item.words.len() == 1);
    if !is_flat || !has_word(old, &frontier.start) {
        return false;
    }
    let loops = &trace.site_at(time).loops;
    loops.iter().any(|&pass| is_of_the_search(&trace.plan.sites[pass], frontier))
}

fn has_word(collection: &Value, word: &str) -> bool {
    collection.words().any(|one| one == word)
}

pub fn is_of_the_search(pass: &Site, frontier: &Frontier) -> bool {
    frontier.holders.iter().any(|holder| pass.mentions.contains(holder))
}

/// The last `return` or `break` in a loop, or else the last pass of an outermost loop.
fn end_of_search(watched: &Watched) -> Option<usize> {
    let steps = &watched.trace.steps;
    let last = steps.iter().rposition(|step| !step.site.loops.is_empty())?;
    let site = steps[last].site;
    if site.kind == SiteKind::Return || (site.kind == SiteKind::Break && site.loops.len() == 1) {
        return Some(last);
    }
    watched.trace.times_at(&watched.trace.plan.sites[site.loops[0]]).pop()
}

/// A loop over the alphabet passes through every word of one letter, and means none of them.
fn is_word(watched: &Watched, time: usize, change: &Change, word: &str) -> bool {
    let (trace, input) = (&watched.trace, &watched.case.input);
    let is_unlisted = |other: &Change| {
        other.new.word().is_some_and(|other| !input.all_words().any(|word| word == other))
    };
    let is_a_letter = || {
        word.len() == 1
            && trace.site_at(time).kind == SiteKind::Pass
            && trace.changes_of(change.variable).any(|(_, other)| is_unlisted(other))
    };
    change.new.word() == Some(word) && !is_a_letter()
}

/// When a loop first gives a variable the word, and the last test in that pass.
fn turned_away(watched: &Watched, word: &str, since: usize) -> Option<(usize, usize)> {
    let trace = &watched.trace;
    let (met, _) = trace.changes().find(|(time, change)| {
        *time > since
            && is_word(watched, *time, change, word)
            && !trace.site_at(*time).loops.is_empty()
    })?;
    let site = trace.site_at(met);
    let pass = &trace.plan.sites[*site.loops.last()?];
    let mut last_test = None;
    for (time, step) in trace.steps.iter().enumerate().skip(met + 1) {
        if step.site.function != site.function {
            continue;
        }
        if std::ptr::eq(step.site, pass) || !step.site.loops.starts_with(&site.loops) {
            break;
        }
        if step.site.kind == SiteKind::Test {
            last_test = Some(time);
        }
    }
    Some((met, last_test?))
}

/// The learner's own function that the test or loop on this line calls, and the `return` by which that
/// last answered before this time.
pub fn helper_of_test(watched: &Watched, line: Option<usize>, time: usize) -> Option<Place> {
    let (plan, steps) = (watched.trace.plan, &watched.trace.steps);
    let is_the_test = |site: &&Site| {
        matches!(site.kind, SiteKind::Test | SiteKind::Pass) && Some(site.line) == line
    };
    let test = plan.sites.iter().find(is_the_test)?;
    let helper = *test.calls.iter().find(|called| Some(**called) != test.function)?;
    let last = steps[..time].iter().rfind(|step| step.site.function == Some(helper))?.site;
    let name = plan.functions[helper].name.clone();
    (last.kind == SiteKind::Return).then_some(Place { name, line: last.line })
}

/// The line that makes the most strings which are no words of the input, if none makes this word.
fn strings_made(watched: &Watched, word: &str, since: usize) -> Option<(usize, Vec<String>)> {
    let (trace, input) = (&watched.trace, &watched.case.input);
    let mut made: Vec<(usize, Vec<String>)> = Vec::new();
    for (time, change) in trace.changes().filter(|(time, _)| *time > since) {
        let Some(string) = change.new.word() else { continue };
        if is_word(watched, time, change, word) && trace.site_at(time).kind != SiteKind::Entry {
            return None;
        }
        let is_candidate = trace.site_at(time).kind == SiteKind::Statement
            && string.chars().all(|letter| letter.is_alphanumeric())
            && !input.all_words().any(|word| word == string);
        if !is_candidate {
            continue;
        }
        match made.iter_mut().find(|(first, _)| trace.line_at(*first) == trace.line_at(time)) {
            Some((_, strings)) => strings.push(string.into()),
            None => made.push((time, vec![string.into()])),
        }
    }
    let (time, mut strings) = made.into_iter().max_by_key(|(_, strings)| strings.len())?;
    if strings.len() <= 2 * EXAMPLES {
        return None;
    }
    strings.truncate(EXAMPLES);
    Some((time, strings))
}
