//! Steps at which a search takes words in the wrong order, twice, or not at all.

use foldhash::HashMap;
use problem::{Flaw, differences};

use super::{Truth, with_guard};
use crate::labels::search::{Entry, Search};
use crate::labels::{Labelled, Slice, label, shown_item, slice};
use crate::tracing::{Change, SiteKind};

/// An entry of a table loses a word that a shortest ladder needs, and gains another in its place.
pub fn entry_is_overwritten(search: &Search, truth: &Truth) -> Option<(usize, Slice)> {
    let is_needed = |entry: &Entry, lost: &str| match &truth.missed {
        Some((from, to)) => lost == to || (lost == from && entry.key == to),
        None => {
            truth.has_a_long_ladder()
                && truth.depth(lost) < truth.depth(entry.after[0])
                && search.is_a_word(entry.key)
        }
    };
    search.entries.iter().find_map(|entry| {
        let is_replaced = entry.after.iter().any(|word| !entry.before.contains(word));
        let lost = entry
            .before
            .iter()
            .find(|word| is_replaced && !entry.after.contains(word) && is_needed(entry, word))?;
        let text = format!("the entry for `{}` loses `{lost}`", entry.key);
        Some((entry.time, Slice::blaming(vec![label(search.trace, entry.time, text)])))
    })
}

/// The search links two words of a ladder that is too long, though they are equally far from the begin word.
pub fn step_leads_no_further(search: &Search, truth: &Truth) -> Option<(usize, Slice)> {
    let long = truth
        .seen
        .ladders()
        .iter()
        .find(|ladder| truth.has_a_long_ladder() && ladder.len() > truth.seen.case.expected)?;
    let pair = long.windows(2).find(|pair| truth.depth(&pair[1]) <= truth.depth(&pair[0]))?;
    let links = |entry: &&Entry| {
        let gains = |word: &String| {
            entry.after.contains(&word.as_str()) && !entry.before.contains(&word.as_str())
        };
        let is_in_the_search = Some(entry.time) >= search.trace.search_start();
        is_in_the_search
            && ((entry.key == pair[0] && gains(&pair[1]))
                || (entry.key == pair[1] && gains(&pair[0])))
    };
    let time = search.entries.iter().find(links)?.time;
    let own = label(
        search.trace,
        time,
        format!("links `{}` to `{}`, which is not on a later level", pair[0], pair[1]),
    );
    Some((time, Slice::blaming(with_guard(search.trace, own))))
}

/// The search goes on from a word while one that is nearer to the begin word is still waiting.
pub fn word_is_taken_too_soon(search: &Search, truth: &Truth) -> Option<(usize, Slice)> {
    let trace = search.trace;
    let main = trace.main_loop.as_ref().filter(|_| truth.seen.is_too_long())?.site;
    if main.kind == SiteKind::Entry {
        let call = trace.depth_first_call()?;
        let time = trace.times_at(main).into_iter().nth(1)?;
        let text = "follows one neighbour to its end before trying the next".into();
        return Some((time, Slice::blaming(vec![Labelled { time, label: call.label(text) }])));
    }
    trace.changes_in_the_search().find_map(|(time, change)| {
        let ([taken], []) = (&change.lost()[..], &change.gained()[..]) else { return None };
        let depth = |item| search.word_of(item).and_then(|word| truth.depth(word));
        let nearer = change
            .new
            .items()
            .iter()
            .find(|other| depth(other).is_some() && depth(other) < depth(taken))?;
        let name = trace.name(change.variable);
        let own = label(
            trace,
            time,
            format!("`{name}` yields {} before {}", shown_item(taken), shown_item(nearer)),
        );
        // Unless it is taken from the back, the order was decided when it was added.
        let is_last = change.old.as_ref()?.items().last() == Some(taken);
        let adds_it = |(_, other): &(usize, &Change)| {
            other.variable == change.variable && other.gained().contains(taken)
        };
        let added =
            trace.changes().take_while(|(earlier, _)| *earlier < time).filter(adds_it).last();
        let added = added
            .filter(|_| !is_last)
            .map(|(added, _)| label(trace, added, format!("`{name}` gains {}", shown_item(taken))));
        search
            .is_a_queue(change.variable)
            .then(|| (time, Slice::blaming(added.into_iter().chain([own]).collect())))
    })
}

/// The search queues a word a second time, and a ladder is returned twice.
pub fn word_is_queued_twice(search: &Search, truth: &Truth) -> Option<(usize, Slice)> {
    let Some(Flaw::Ladders(diff)) = truth.seen.flaw() else { return None };
    let (time, own) = repeated_discovery(search, 2).filter(|_| !diff.repeated.is_empty())?;
    Some((time, Slice::blaming(vec![own])))
}

/// The first line to add one word to one list this many times.
pub fn repeated_discovery(search: &Search, times: usize) -> Option<(usize, Labelled)> {
    let trace = search.trace;
    let mut counts = HashMap::default();
    for discovery in search.discoveries.iter().filter(|discovery| search.is_a_word(discovery.word))
    {
        let step = &trace.steps[discovery.time];
        let is_a_list = step.value_of(discovery.variable).is_some_and(|value| value.is_a_list());
        let count = counts.entry((step.site.id, discovery.variable, discovery.word)).or_insert(0);
        *count +=
            usize::from(step.site.adds && is_a_list && !trace.plan.is_in_a_recursion(step.site));
        if *count == times {
            let again = if times == 2 { "a second time" } else { "again and again" };
            let text =
                format!("`{}` gains `{}` {again}", trace.name(discovery.variable), discovery.word);
            return Some((discovery.time, label(trace, discovery.time, text)));
        }
    }
    None
}

/// The search holds both words of a needed step, and a test turns the second away.
pub fn step_is_never_taken(search: &Search, truth: &Truth) -> Option<(usize, Slice)> {
    let trace = search.trace;
    let (from, to) = truth.missed.as_ref()?;
    let main = trace.main_loop.as_ref()?.site;
    let has_both = |&time: &usize| {
        let current = &search.current_words[time];
        // A closure that is defined outside the search is a helper, and decides nothing by itself.
        let site = trace.site_at(time);
        let is_in_a_helper = site.is_in_a_closure
            && site.function == main.function
            && !site.loops.contains(&main.id);
        !is_in_a_helper
            && current.contains(&to.as_str())
            && (current.contains(&from.as_str()) || current.len() == 1)
    };
    let end = trace.steps.len();
    let Some(first) = (trace.search_start()?..end).find(has_both) else {
        return never_made(search, from, to);
    };
    let is_next_pass = |time: &usize| trace.site_at(first).loops.contains(&trace.site_at(*time).id);
    let pass = first..(first + 1..end).find(is_next_pass).unwrap_or(end);
    let is_taken = search.discoveries.iter().any(|one| pass.contains(&one.time) && one.word == to)
        || search.entries.iter().any(|one| pass.contains(&one.time));
    // A filter has no outcome of its own, but is the last to see the word.
    let is_a_test =
        |time: &usize| trace.steps[*time].outcome.is_some() || trace.site_at(*time).is_in_a_closure;
    let refusal = pass.rev().filter(is_a_test).find(has_both).filter(|_| !is_taken)?;
    let Some(outcome) = trace.steps[refusal].outcome else {
        let text = format!("the last use of `{to}`, which the search never adds");
        return Some((refusal, Slice::blaming(vec![label(trace, refusal, text)])));
    };
    let test = slice::outcome(trace, refusal)
        .unwrap_or_else(|| label(trace, refusal, format!("{outcome} for `{to}`")));
    let labels = slice::marking(trace, refusal, to).into_iter().chain([test]).collect();
    Some((refusal, Slice::blaming(labels)))
}

/// The line of the search that makes the most strings, if it never makes the second word.
fn never_made(search: &Search, from: &str, word: &str) -> Option<(usize, Slice)> {
    let trace = search.trace;
    let mut made: Vec<(usize, usize, Vec<&str>)> = Vec::new();
    for (time, change) in trace
        .changes_in_the_search()
        .filter(|(time, _)| trace.site_at(*time).kind == SiteKind::Statement)
    {
        let Some(string) =
            change.new.word().filter(|string| !string.contains(|c: char| !c.is_alphabetic()))
        else {
            continue;
        };
        match made.iter_mut().find(|(first, variable, _)| {
            trace.site_at(*first).id == trace.site_at(time).id && *variable == change.variable
        }) {
            Some((.., strings)) if !strings.contains(&string) => strings.push(string),
            Some(_) => {}
            None => made.push((time, change.variable, vec![string])),
        }
    }
    let is_ever_held = search.current_words.iter().any(|current| current.contains(&word));
    let (time, variable, strings) = made.into_iter().max_by_key(|(.., strings)| strings.len())?;
    let examples: Vec<String> =
        strings.iter().take(2).map(|string| format!("`{string}`")).collect();
    let text = format!("`{}` is {}… but never `{word}`", trace.name(variable), examples.join(", "));
    // A line that only takes words from elsewhere is not to blame for which they are.
    let is_tried = strings.iter().any(|string| differences(string, from) == 1)
        && !trace.site_at(time).loops.is_empty()
        && trace.site_at(time).loops != trace.main_loop.as_ref()?.site.loops;
    let labels = vec![label(trace, time, text)];
    (!is_ever_held && !strings.contains(&word))
        .then(|| (time, if is_tried { Slice::blaming(labels) } else { Slice::showing(labels) }))
}
