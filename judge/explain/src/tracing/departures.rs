//! Sets the learner's search beside a right one, without looking at its answer.

use foldhash::HashMap;
use problem::{Input, Ladder, Search, differences};

use super::Watched;
use super::fact::{Fact, Finding, Method};
use super::frontier::{Frontier, MoveKind};
use super::misses::{helper_of_test, how_it_is_missed, is_of_the_search};
use super::plan::SiteKind;
use super::trace::{Change, Step};

/// Enough to find one that the learner's search has covered, on any list that can be watched.
const MOST_LADDERS: usize = 500;

pub fn first(watched: &Watched) -> Option<Fact> {
    let frontier = watched.frontier.as_ref()?;
    if watched.trace.is_cut {
        return false_step(watched, frontier);
    }
    let mut facts = Vec::new();
    facts.extend(false_step(watched, frontier));
    facts.extend(start_without_a_neighbour(watched, frontier));
    facts.extend(out_of_order(watched, frontier));
    facts.extend(inner_word_missed(watched, frontier));
    facts.into_iter().min_by_key(|fact| fact.time)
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

/// For a search whose first words are the begin word's neighbours.
pub fn start_without_a_neighbour(watched: &Watched, frontier: &Frontier) -> Option<Fact> {
    let (trace, input) = (&watched.trace, &watched.case.input);
    if !frontier.skips_the_begin_word {
        return None;
    }
    // Move 0 is the made-up start at the begin word, so move 1 is the first word that really waits.
    let first = frontier.moves.get(1)?;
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
    if frontier.method != Method::Queue {
        return None;
    }
    let mut lengths: HashMap<&str, usize> = HashMap::default();
    let mut last_taken: Option<&str> = None;
    let mut lengths_to_goal = Vec::new();
    for one in &frontier.moves {
        match one.kind {
            MoveKind::Start => {
                lengths.insert(&one.word, 1);
            }
            // When words leave together, nothing shows which of them a later word came from.
            MoveKind::Replaced => return None,
            MoveKind::Arrival => {
                let parent = last_taken?;
                let length = lengths.get(parent)? + 1;
                let known = lengths.entry(&one.word).or_insert(length);
                *known = length.min(*known);
            }
            MoveKind::Taken { .. } => {
                last_taken = Some(&one.word);
                if differences(&one.word, goal) == 1 {
                    lengths_to_goal.push(lengths.get(one.word.as_str())? + 1);
                }
            }
        }
    }
    lengths_to_goal.into_iter().min()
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
    if reached + 1 >= ladder.len() {
        return None;
    }
    how_it_is_missed(watched, frontier, &ladder[reached - 1], &ladder[reached])
}
