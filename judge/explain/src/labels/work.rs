//! Finds where the work goes, in a solution that never ends or is too slow.

use problem::text::{grouped, words};

use super::search::Search;
use super::wrong_step::repeated_discovery;
use super::{Labelled, Slice};
use crate::scaling::Pair;
use crate::tracing::{Site, SiteKind, Trace, Value, VariableId};

/// A search that marks its words adds each once, or twice from both ends.
const MANY_TIMES: usize = 10;
/// In any of the languages, these go through a list item by item.
const SCANS: [&str; 12] = [
    "contains", "Contains", "includes", "in", "index", "indexOf", "Index", "find", "count",
    "remove", "erase", "splice",
];
const GROWS: &str = "this line's work grows faster than the list";

/// For a call that was stopped on a small input.
pub fn without_end(search: &Search) -> Slice {
    let trace = search.trace;
    if let Some((_, own)) = repeated_discovery(search, MANY_TIMES) {
        return Slice::blaming(vec![own]);
    }
    // The counts go on after the recording has stopped, but a stack overflow may leave none.
    let times = |site: &Site| trace.counts[site.id].max(trace.times_at(site).len());
    let is_often = |site: &Site| times(site) > MANY_TIMES * (search.input.words.len() + 1);
    let labelled = |site: &Site, text: &str| {
        vec![Labelled {
            time: trace.times_at(site).first().copied().unwrap_or(0),
            label: site.label(text.into()),
        }]
    };
    if let Some((_, call)) = recursions(trace).find(|(entry, _)| is_often(entry)) {
        return Slice::blaming(labelled(call, "calls itself again and again"));
    }
    let late = &trace.steps[trace.steps.len() / 2..];
    let passes = late.iter().map(|step| step.site).filter(|site| site.kind == SiteKind::Pass);
    let outermost =
        passes.min_by_key(|site| (site.function != trace.plan.judged, site.loops.len()));
    let endless = outermost.filter(|site| {
        let was_left = trace.plan.sites.iter().any(|later| {
            let is_outside = later.function == site.function && !later.loops.contains(&site.id);
            is_outside && trace.counts[later.id] > trace.times_at(later).len()
        });
        !was_left
            && is_often(site)
            && late.iter().filter(|step| step.site.id == site.id).count() > 1
    });
    Slice::showing(endless.map_or(Vec::new(), |site| labelled(site, "this loop goes on and on")))
}

/// The push, the recursion or the scan whose count grows fastest from one trace of a pair to the other.
pub fn fastest_growing(pair: &Pair, small: &Trace, large: &Trace) -> Option<Slice> {
    let search = Search::new(large, &pair.large.input);
    let [few, many] = [&pair.small, &pair.large].map(|case| case.input.words.len());
    // Where a call was stopped, its counts would have gone on growing.
    let growth = |site: &Site| match large.counts[site.id] {
        count if large.is_stopped && count > 3 * many => Some(count as f64),
        count => pair.growth(small.counts[site.id], count),
    };
    let counts = |site: &Site| {
        let [fewer, more] = [small, large].map(|trace| grouped(trace.counts[site.id]));
        match large.is_stopped {
            true => format!("{more} times or more for {many} words"),
            false => format!("{fewer} times for {few} words, {more} for {many}"),
        }
    };
    let blame = |site: &Site, text: String| Slice {
        labels: vec![Labelled { time: 0, label: site.label(text) }],
        blame: Some(GROWS),
        last_resort: None,
    };

    if let Some((entry, call)) = recursions(large).find(|(entry, _)| growth(entry).is_some()) {
        return Some(blame(call, format!("recurses {}", counts(entry))));
    }
    let is_repeating = large.main_loop.is_some()
        && large
            .plan
            .sites
            .iter()
            .any(|site| takes_from_a_queue(&search, site) && growth(site).is_some());
    let queued = search.discoveries.iter().filter(|one| {
        large.steps[one.time].value_of(one.variable).is_some_and(|value| value.is_a_list())
    });
    let pushes = queued.map(|discovery| large.site_at(discovery.time)).filter(|site| site.adds);
    if let Some(push) = pushes.clone().find(|push| is_repeating && growth(push).is_some()) {
        return Some(blame(push, format!("runs {}", counts(push))));
    }
    let scans =
        large.plan.sites.iter().filter_map(|site| Some((site, scanned_list(large, site, many)?)));
    let scan = scans
        .filter(|(site, _)| large.counts[site.id] >= many / 2)
        .max_by_key(|(site, _)| large.counts[site.id]);
    // The outermost loop starts first, though the recording may have stopped before it did.
    let mut passes = large
        .steps
        .iter()
        .map(|step| step.site)
        .chain(&large.plan.sites)
        .filter(|site| site.kind == SiteKind::Pass);
    let fastest = large.plan.sites.iter().filter_map(growth).fold(0.0, f64::max);
    let looping = passes
        .find(|site| growth(site).is_some_and(|growth| large.is_stopped || growth > 0.8 * fastest));
    match (scan, looping) {
        (Some((site, list)), _)
            if looping
                .is_none_or(|looping| large.counts[looping.id] < many * large.counts[site.id]) =>
        {
            let times = grouped(large.counts[site.id]);
            Some(blame(
                site,
                format!("scans `{}` at least {times} times for {many} words", large.name(list)),
            ))
        }
        (_, Some(site)) => Some(blame(site, format!("loops {}", counts(site)))),
        _ => {
            let longest = |site: &Site| {
                let steps = large.steps.iter().filter(|step| step.site.id == site.id);
                steps
                    .flat_map(|step| &step.changes)
                    .flat_map(|change| change.gained())
                    .map(|item| item.words.len())
                    .max()
            };
            let (push, words) = pushes
                .filter(|push| recursions(large).all(|(entry, _)| entry.function != push.function))
                .find_map(|push| Some((push, longest(push).filter(|&words| words > many / 4)?)))?;
            Some(blame(push, format!("queues a whole path, of up to {words} words here")))
        }
    }
}

/// The start of each function that calls itself, and its first such call.
fn recursions<'a>(trace: &Trace<'a>) -> impl Iterator<Item = (&'a Site, &'a Site)> {
    let sites = &trace.plan.sites;
    sites.iter().filter(|site| site.kind == SiteKind::Entry).filter_map(|entry| {
        Some((
            entry,
            sites
                .iter()
                .find(|site| site.function == entry.function && site.calls_its_own_function())?,
        ))
    })
}

/// Whether this is where the search takes each word, to look for its neighbours.
fn takes_from_a_queue(search: &Search, site: &Site) -> bool {
    let trace = search.trace;
    let first_held = (trace.search_start().unwrap_or(0)..trace.steps.len())
        .find(|&time| !search.current_words[time].is_empty());
    first_held.is_some_and(|time| trace.site_at(time).id == site.id)
}

/// The list of at least half the words that a site looks through, if there is one. A comprehension
/// looks through a set in the same way.
pub fn scanned_list(trace: &Trace, site: &Site, listed: usize) -> Option<VariableId> {
    let names: Vec<&str> = words(&site.code).collect();
    let is_scanned = |variable: &VariableId| {
        let name = trace.name(*variable);
        let is_a_scan = |pair: &[&str]| {
            (pair[0] == name && pair[1] != "in" && SCANS.contains(&pair[1]))
                || (pair[1] == name && SCANS.contains(&pair[0]))
        };
        let is_looped_over =
            names.windows(4).any(|four| four[0] == "for" && four[2..] == ["in", name]);
        let is_long = |value: &Value| {
            (value.text.starts_with('[') || is_looped_over)
                && (!value.is_whole() || 2 * value.items().len() >= listed)
        };
        names.windows(2).any(is_a_scan)
            && !site.indexed.contains(variable)
            && trace.changes_of(*variable).any(|(_, change)| is_long(&change.new))
    };
    // The passes of a loop are counted, unlike those of a comprehension in its header.
    let loops = names.iter().filter(|&&name| name == "for").count();
    site.mentions
        .iter()
        .copied()
        .find(is_scanned)
        .filter(|_| site.kind != SiteKind::Pass || loops > 1)
}
