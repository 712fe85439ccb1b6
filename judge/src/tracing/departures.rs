//! Sets the learner's search beside a right one, without looking at its answer.

use foldhash::HashMap;

use super::Watched;
use super::fact::{Fact, Finding, Place};
use super::frontier::{Frontier, Method, MoveKind, is_made_from_the_list};
use super::plan::{Site, SiteKind};
use super::trace::{Change, Step};
use crate::problem::{Input, Ladder, Search, differences};

/// Enough to find one that the learner's search has covered, on any list that can be watched.
const MOST_LADDERS: usize = 500;
const EXAMPLES: usize = 3;

pub fn first(watched: &Watched) -> Option<Fact> {
    let frontier = watched.frontier.as_ref()?;
    if watched.trace.is_cut {
        return false_step(watched, frontier);
    }
    let facts = [false_step, start_without_a_neighbour, out_of_order, inner_word_missed]
        .map(|find| find(watched, frontier));
    facts.into_iter().flatten().min_by_key(|fact| fact.time)
}

/// The input as the learner's search sees it, which may be from the end word.
pub fn as_searched(watched: &Watched, frontier: &Frontier) -> Input {
    let input = &watched.case.input;
    if frontier.start == input.begin {
        return input.clone();
    }
    let mut words = input.keeping(|word| *word != input.begin).words.to_vec();
    words.push(input.begin.clone());
    Input::new(input.end.clone(), input.begin.clone(), words)
}

pub fn false_step(watched: &Watched, frontier: &Frontier) -> Option<Fact> {
    let input = &watched.case.input;
    let mut reached: Vec<String> = Vec::new();
    for one in frontier.moves.iter().filter(|one| one.is_coming()) {
        if reached.contains(&one.word) || !input.all_words().any(|word| *word == one.word) {
            continue;
        }
        let is_a_step = reached.iter().any(|earlier| differences(earlier, &one.word) == 1);
        if one.kind == MoveKind::Arrival && !is_a_step {
            let time = watched.trace.time_of_cause(one.time);
            let site = watched.trace.site_at(time);
            let (word, helper) = (one.word.clone(), helper_of_test(watched, site.guard, time));
            let finding = Finding::FalseStep { word, reached_on: site.line, reached, helper };
            return Some(Fact {
                line: site.guard.unwrap_or(site.line),
                ..watched.fact_at(time, finding)
            });
        }
        reached.push(one.word.clone());
    }
    None
}

/// The learner's own function that the test on this line calls, and the `return` by which that
/// last answered before this time.
pub fn helper_of_test(watched: &Watched, line: Option<usize>, time: usize) -> Option<Place> {
    let (plan, steps) = (watched.trace.plan, &watched.trace.steps);
    let is_the_test = |site: &&Site| site.kind == SiteKind::Test && Some(site.line) == line;
    let test = plan.sites.iter().find(is_the_test)?;
    let helper = *test.calls.iter().find(|called| Some(**called) != test.function)?;
    let last = steps[..time].iter().rfind(|step| step.site.function == Some(helper))?.site;
    let name = plan.functions[helper].name.clone();
    (last.kind == SiteKind::Return).then_some(Place { name, line: last.line })
}

/// For a search whose first words are the begin word's neighbours.
pub fn start_without_a_neighbour(watched: &Watched, frontier: &Frontier) -> Option<Fact> {
    let (trace, input) = (&watched.trace, &watched.case.input);
    let first = frontier.moves.get(1).filter(|_| frontier.skips_the_begin_word)?;
    let is_searching =
        |step: &Step| step.site.kind == SiteKind::Pass && is_of_the_search(step.site, frontier);
    let searching = trace.steps.iter().position(is_searching)?;
    let is_there =
        |word: &String| frontier.arrival_of(word).is_some_and(|one| one.time < searching);
    let ladders = Search::new(input, watched.case.rules).ladders(MOST_LADDERS);
    if ladders.iter().any(|ladder| ladder.get(1).is_none_or(is_there)) {
        return None;
    }
    let is_picked = |change: &Change| change.new.word() == Some(&first.word);
    let picked =
        trace.changes().filter(|(time, change)| *time <= first.time && is_picked(change)).last();
    let (word, begin) = (ladders.first()?[1].clone(), input.begin.clone());
    let finding = Finding::StartsWithout { word, begin, first: first.word.clone() };
    Some(watched.fact_at(picked.map_or(first.time, |(time, _)| time), finding))
}

/// A right search may take words in another order too, as A* does. So this counts only where the
/// search then comes to the end word by no shortest way.
pub fn out_of_order(watched: &Watched, frontier: &Frontier) -> Option<Fact> {
    let input = as_searched(watched, frontier);
    let expected = watched.case.expected;
    let finds_a_longer_way =
        length_found(frontier, &input.end).is_some_and(|found| found > expected);
    if frontier.is_two_way || expected == 0 || !finds_a_longer_way {
        return None;
    }
    let search = Search::new(&input, watched.case.rules);
    let level =
        |word: &str| search.levels.iter().position(|level| search.spell(level).contains(&word));
    for one in &frontier.moves {
        let MoveKind::Taken { waiting } = &one.kind else { continue };
        let Some(own_level) = level(&one.word) else { continue };
        for other in waiting {
            if let Some(its_level) = level(other).filter(|&level| level < own_level) {
                let finding = Finding::OutOfOrder {
                    word: one.word.clone(),
                    level: own_level + 1,
                    waiting: other.clone(),
                    its_level: its_level + 1,
                    is_newest: !watched.trace.plan.has_a_heap && always_takes_the_newest(frontier),
                };
                return Some(watched.fact_at(one.time, finding));
            }
        }
    }
    None
}

fn always_takes_the_newest(frontier: &Frontier) -> bool {
    let mut stack = Vec::new();
    for one in &frontier.moves {
        if one.is_coming() {
            stack.push(&one.word);
        } else if stack.pop() != Some(&one.word) {
            return false;
        }
    }
    true
}

/// The words in the shortest way to `goal` that a queue has followed, if each word came from the one
/// that was taken last.
fn length_found(frontier: &Frontier, goal: &str) -> Option<usize> {
    let mut lengths: HashMap<&str, usize> = HashMap::default();
    let (mut taken, mut best) = (None, None::<usize>);
    for one in frontier.moves.iter().filter(|_| frontier.method == Method::Queue) {
        match one.kind {
            MoveKind::Start => _ = lengths.insert(&one.word, 1),
            MoveKind::Replaced => return None,
            MoveKind::Arrival => {
                let length = lengths.get(taken?)? + 1;
                let known = lengths.entry(&one.word).or_insert(length);
                *known = length.min(*known);
            }
            MoveKind::Taken { .. } => {
                taken = Some(one.word.as_str());
                if differences(&one.word, goal) == 1 {
                    let length = lengths.get(&*one.word)? + 1;
                    best = Some(best.map_or(length, |best| best.min(length)));
                }
            }
        }
    }
    best
}

/// The shortest ladder that the search follows furthest, and how many of its words are reached in a row.
pub fn furthest_ladder(watched: &Watched, frontier: &Frontier) -> Option<(Ladder, usize)> {
    if watched.case.expected == 0 {
        return None;
    }
    let input = as_searched(watched, frontier);
    let ladders = Search::new(&input, watched.case.rules).ladders(MOST_LADDERS);
    let reached = |ladder: &Ladder| {
        ladder.iter().take_while(|word| frontier.arrival_of(word).is_some()).count()
    };
    let furthest = ladders.into_iter().rev().max_by_key(reached)?;
    let count = reached(&furthest);
    Some((furthest, count))
}

/// A right search may stop on seeing the end word, but it reaches all the others of some ladder.
pub fn inner_word_missed(watched: &Watched, frontier: &Frontier) -> Option<Fact> {
    let (ladder, reached) = furthest_ladder(watched, frontier)?;
    let is_missed = reached + 1 < ladder.len();
    is_missed
        .then(|| how_it_is_missed(watched, frontier, &ladder[reached - 1], &ladder[reached]))?
}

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
    let queue_of = |site: &Site| {
        frontier.holders.iter().copied().find(|&holder| site.way_of(holder).is_some())
    };
    let has_run = |site: &Site| trace.times_at(site).last().is_some_and(|&time| time >= since);
    let mut adding =
        sites.iter().filter(|site| site.adds && !site.loops.is_empty() && queue_of(site).is_some());
    let site = adding.clone().next_back().filter(|_| !adding.any(has_run))?;
    let idle_loop = site.loops.iter().map(|&pass| &sites[pass]).find(|pass| !has_run(pass));
    let line = idle_loop.map(|pass| pass.line).or(site.guard)?;
    let queue = trace.name(queue_of(site)?).into();
    let finding = Finding::NeverAdded {
        word,
        from,
        queue,
        adds_on: site.line,
        is_a_loop: idle_loop.is_some(),
    };
    Some(Fact { line, ..watched.fact_at(since, finding) })
}

/// The word leaves a copy of the list, or joins a collection that had only the starting word.
fn lost(watched: &Watched, frontier: &Frontier, word: &str) -> Option<Fact> {
    let (trace, input) = (&watched.trace, &watched.case.input);
    for (time, change) in
        trace.changes().filter(|(_, one)| !frontier.holders.contains(&one.variable))
    {
        let Some(old) = &change.old else { continue };
        let (had_it, has_it) =
            (old.words().any(|one| one == word), change.new.words().any(|one| one == word));
        let is_removed = had_it && !has_it && is_made_from_the_list(change.variable, trace, input);
        let is_marked = has_it
            && !had_it
            && time > frontier.moves.first()?.time
            && change.new.items().iter().all(|item| item.words.len() == 1)
            && old.words().any(|one| one == frontier.start)
            && trace
                .site_at(time)
                .loops
                .iter()
                .any(|&pass| is_of_the_search(&trace.plan.sites[pass], frontier));
        if is_removed || is_marked {
            let collection = trace.name(change.variable).into();
            return Some(
                watched.fact_at(time, Finding::Lost { word: word.into(), collection, is_removed }),
            );
        }
    }
    None
}

fn is_of_the_search(pass: &Site, frontier: &Frontier) -> bool {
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
    (strings.len() > 2 * EXAMPLES).then(|| {
        strings.truncate(EXAMPLES);
        (time, strings)
    })
}
