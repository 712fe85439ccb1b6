//! Steps at which a solution joins words that are not neighbours, or lets in one that does not belong.

use problem::{Rules, differences};

use super::{Truth, with_guard};
use crate::labels::search::{Entry, Search};
use crate::labels::{Labelled, Slice, label, slice};
use crate::tracing::{SiteKind, Step};

/// A helper that is given two words says "neighbours" of two that are not, or the reverse.
pub fn helper_disagrees(search: &Search, truth: &Truth) -> Option<(usize, Slice)> {
    let trace = search.trace;
    let searching = trace.main_loop.as_ref()?.site.function;
    for (time, entry) in trace.steps.iter().enumerate() {
        let site = entry.site;
        let is_a_helper = site.function != searching
            && site.function != trace.plan.judged
            && !trace.plan.is_in_a_recursion(site);
        let [(_, one), (_, other)] = &entry.values[..] else { continue };
        let (SiteKind::Entry, true, Some(one), Some(other)) =
            (&site.kind, is_a_helper, one.word(), other.word())
        else {
            continue;
        };
        let is_its_return =
            |step: &Step| step.site.kind == SiteKind::Return && step.site.function == site.function;
        let returned = time + trace.steps[time..].iter().position(is_its_return)?;
        let Some(value) = trace.value_returned(returned) else { continue };
        let says_yes = match value.to_lowercase().as_str() {
            "true" | "1" => true,
            other if other == "false" || other.parse::<i64>().is_ok() => false,
            _ => continue,
        };
        let matters = match says_yes {
            true => differences(one, other) > 1 && truth.has_a_false_step,
            false => differences(one, other) == 1 && truth.missed.is_some(),
        };
        if matters && search.is_a_word(one) && search.is_a_word(other) {
            let own = label(trace, returned, format!("{value} for {}", apart(one, other)));
            return Some((returned, Slice::blaming(with_guard(trace, own))));
        }
    }
    None
}

/// A table of neighbours, buckets or parents comes to hold two words that are not neighbours.
pub fn table_joins_non_neighbours(search: &Search, truth: &Truth) -> Option<(usize, Slice)> {
    let trace = search.trace;
    let is_a_path =
        |words: &[&str]| words.windows(2).all(|pair| differences(pair[0], pair[1]) == 1);
    let non_neighbours = |entry: &Entry| {
        let new = *entry
            .after
            .iter()
            .rfind(|word| !entry.before.contains(word) && search.is_a_word(word))?;
        let others =
            if search.is_a_word(entry.key) { vec![entry.key] } else { entry.after.clone() };
        let is_its_path = entry.after.contains(&entry.key) && is_a_path(&entry.after);
        let other =
            others.into_iter().find(|other| search.is_a_word(other) && differences(other, new) > 1);
        other.filter(|_| !is_its_path).map(|other| apart(other, new))
    };
    let (entry, words) =
        search.entries.iter().find_map(|entry| Some((entry, non_neighbours(entry)?)))?;
    let own = label(trace, entry.time, format!("joins {words}"));
    let labels = match slice::maker_of(trace, entry.time, entry.key)
        .filter(|_| !search.is_a_word(entry.key))
    {
        Some(key) => vec![key, own],
        None => with_guard(trace, own),
    };
    truth.has_a_false_step.then(|| (entry.time, Slice::blaming(labels)))
}

/// The search adds a word that is not listed, or is not a neighbour of the word that it comes from.
pub fn word_does_not_belong(search: &Search, truth: &Truth) -> Option<(usize, Slice)> {
    let input = search.input;
    let mut reached = vec![input.begin.as_str()];
    for discovery in search.discoveries.iter().filter(|_| truth.has_a_false_step) {
        let word = discovery.word;
        if reached.contains(&word) {
            continue;
        }
        let current = &search.current_words[discovery.time];
        let has_an_origin =
            current.iter().any(|held| *held != word) && search.trace.site_at(discovery.time).adds;
        // With no current word, it may come from any that has been reached, or from the end word.
        let any_origin = [&reached[..], &[input.end.as_str()]].concat();
        let origins = if has_an_origin { &current[..] } else { &any_origin[..] };
        let may_be_unlisted = word == input.end && truth.seen.case.rules == Rules::LintCode;
        let flaw = if !input.lists(word) && !may_be_unlisted {
            "is not in the list".into()
        } else if origins.iter().all(|origin| differences(origin, word) != 1)
            && (has_an_origin || word != input.end)
        {
            format!("is not a neighbour of `{}`", origins[0])
        } else {
            reached.push(word);
            continue;
        };
        let time = search.trace.time_of_cause(discovery.time);
        let own = label(search.trace, time, format!("`{word}` {flaw}"));
        let labels = match key_that_led_to(search, word, time) {
            Some(key) => vec![key, own],
            None => with_guard(search.trace, own),
        };
        return Some((time, Slice::blaming(labels)));
    }
    None
}

/// The line that made the key of a word's bucket, if the search has just looked that key up.
fn key_that_led_to(search: &Search, word: &str, time: usize) -> Option<Labelled> {
    let trace = search.trace;
    let lately = trace.changes_in_the_search().take_while(|(earlier, _)| *earlier < time);
    let strings: Vec<&str> = lately.filter_map(|(_, change)| change.new.word()).collect();
    let key = strings.into_iter().rfind(|string| !search.is_a_word(string))?;
    let entry =
        search.entries.iter().find(|entry| entry.key == key && entry.after.contains(&word))?;
    slice::maker_of(trace, entry.time, key)
}

fn apart(one: &str, other: &str) -> String {
    match differences(one, other) {
        1 => format!("`{one}` and `{other}`, which are neighbours"),
        letters => format!("`{one}` and `{other}`, {letters} letters apart"),
    }
}
