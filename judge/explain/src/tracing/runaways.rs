//! Where the work goes, in a solution that never ends or is too slow.

use problem::{ALPHABET, Input, Random, shapes};

use super::Watched;
use super::fact::{Fact, Finding};
use super::frontier::{Move, MoveKind};
use super::plan::{Site, SiteKind};

/// A search that marks its words as it finds them reaches each once, or twice from both ends.
const MANY_ARRIVALS: usize = 4;
/// A greater count may depend on how far the machine got before the call was stopped.
const MOST_TOLD: usize = 1_000;
const SHORTER_CHAIN: usize = 8;
/// Twice the words make twice the passes in a linear loop, and four times in a quadratic one.
const QUADRATIC_GROWTH: f64 = 3.0;

/// A few words that are all neighbours, and two ladders of which one is twice as long.
pub fn inputs() -> [Input; 3] {
    let crowd = Input::of("aaa", "zzz", "aab aac aad aae aaf aag zzz");
    let chain = |words: usize| {
        let mut random = Random::new(1);
        let ladder = shapes::snake(&mut random, words + 1, 4, ALPHABET);
        shapes::along(&mut random, ladder)
    };
    [crowd, chain(SHORTER_CHAIN), chain(2 * SHORTER_CHAIN)]
}

/// These are the calls on [`inputs`].
pub fn slowness(crowd: &Watched, short: &Watched, long: &Watched) -> Option<Fact> {
    // Reaching a word once from each of its neighbours is wasteful, and no more.
    let once_from_each = crowd.case.input.words.len() + 1;
    repeated(crowd, once_from_each + 1)
        .or_else(|| many_calls(crowd))
        .or_else(|| quadratic_loop(short, long))
        .or_else(|| repeated(crowd, MANY_ARRIVALS))
}

pub fn endless(watched: &Watched) -> Option<Fact> {
    repeated(watched, MANY_ARRIVALS)
        .or_else(|| many_calls(watched))
        .or_else(|| endless_loop(watched))
}

/// The word that is reached most often, if that is at least this many times.
fn repeated(watched: &Watched, least: usize) -> Option<Fact> {
    let frontier = watched.frontier.as_ref()?;
    let arrivals: Vec<&Move> =
        frontier.moves.iter().filter(|one| one.kind == MoveKind::Arrival).collect();
    let mut most: Vec<&Move> = Vec::new();
    for word in watched.case.input.all_words() {
        for &holder in &frontier.holders {
            let own = arrivals.iter().filter(|one| one.word == *word && one.holder == holder);
            if own.clone().count() > most.len() {
                most = own.copied().collect();
            }
        }
    }
    let again = most.get(1).filter(|_| most.len() >= least)?;
    let words = watched.case.input.words.len();
    Some(watched.fact_at(
        again.time,
        Finding::Repeated { word: again.word.clone(), times: most.len().min(MOST_TOLD), words },
    ))
}

/// No sound recursion is called more often than there are pairs of words, or for longer than is watched.
fn many_calls(watched: &Watched) -> Option<Fact> {
    let (trace, words) = (&watched.trace, watched.case.input.words.len());
    let is_recursion =
        |site: &&Site| site.kind == SiteKind::Entry && trace.plan.is_in_a_recursion(site);
    let entries = trace.plan.sites.iter().filter(is_recursion);
    let (entry, times) =
        entries.map(|entry| (entry, trace.times_at(entry))).max_by_key(|(_, times)| times.len())?;
    let function = trace.plan.functions[entry.function?].name.clone();
    let finding = Finding::ManyCalls { function, calls: times.len().min(MOST_TOLD), words };
    let goes_on =
        trace.is_cut && times.len() > words + 2 && times[times.len() - 1] > trace.steps.len() / 2;
    (goes_on || times.len() > (words + 2).pow(2)).then(|| watched.fact_at(times[0], finding))
}

/// Of the loops that run in the second half of a trace that was cut, the outermost is still going.
fn endless_loop(watched: &Watched) -> Option<Fact> {
    let trace = &watched.trace;
    let half = trace.steps.len() / 2;
    let passes = trace.plan.sites.iter().filter(|site| site.kind == SiteKind::Pass && trace.is_cut);
    let mut running: Vec<Vec<usize>> = passes.map(|pass| trace.times_at(pass)).collect();
    running.retain(|times| times.iter().filter(|&&time| time > half).count() > 1);
    // A loop in a function that is called again and again does end, each time.
    let is_called_again = |pass: &Site| {
        trace.steps[half..]
            .iter()
            .any(|step| step.site.kind == SiteKind::Entry && step.site.function == pass.function)
    };
    running.retain(|times| !is_called_again(trace.site_at(times[0])));
    let times = running.into_iter().min_by_key(|times| trace.site_at(times[0]).loops.len())?;
    let is_still = |variable: &&usize| {
        let last_change = trace.changes_of(**variable).last();
        trace.plan.variables[**variable].is_followed
            && last_change.is_some_and(|(time, _)| time < half)
    };
    let tested = &trace.site_at(times[0]).mentions;
    let still = tested
        .first()
        .filter(|_| tested.iter().all(|one| is_still(&one)))
        .map(|one| trace.name(*one).into());
    Some(watched.fact_at(times[0], Finding::EndlessLoop { still }))
}

/// The first loop whose passes grow with the square of the list.
fn quadratic_loop(short: &Watched, long: &Watched) -> Option<Fact> {
    let mut found: Vec<(Vec<usize>, usize)> = Vec::new();
    for pass in short.trace.plan.sites.iter().filter(|site| site.kind == SiteKind::Pass) {
        let (fewer, more) = (short.trace.times_at(pass), long.trace.times_at(pass).len());
        if fewer.len() > SHORTER_CHAIN && more as f64 >= QUADRATIC_GROWTH * fewer.len() as f64 {
            found.push((fewer, more));
        }
    }
    let (fewer, more) = found.into_iter().min_by_key(|(times, _)| times[0])?;
    let finding = Finding::Quadratic { words: SHORTER_CHAIN, passes: [fewer.len(), more] };
    (!short.trace.is_cut).then(|| short.fact_at(fewer[0], finding))
}
