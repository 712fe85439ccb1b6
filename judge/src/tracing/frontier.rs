//! Finds the learner's search in a trace: where its words wait, and when each comes and goes.

use foldhash::HashMap;

use super::fact::WrongMethod;
use super::plan::{Site, SiteKind, VariableId, Way};
use super::trace::Trace;
use super::value::{Form, Item, Value};
use crate::problem::Input;

pub struct Frontier {
    pub method: Method,
    /// The variables through which the words pass, with the first to get one first.
    pub holders: Vec<VariableId>,
    /// The word from which it starts, and whether it also starts from the other end.
    pub start: String,
    pub is_two_way: bool,
    /// The begin word never waits: the search starts from its neighbours.
    pub skips_the_begin_word: bool,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// The words wait in a collection: a queue, a stack, a heap or a level.
    Queue,
    /// A function calls itself with each word.
    Recursion,
    /// One variable holds the only word from which it goes on.
    SinglePath,
    /// Nothing waits, and a collection gains each word that is reached.
    Collecting,
}

pub struct Move {
    pub time: usize,
    pub holder: VariableId,
    pub word: String,
    pub kind: MoveKind,
}

#[derive(PartialEq)]
pub enum MoveKind {
    /// The holder starts with this end of the ladder.
    Start,
    Arrival,
    /// It is taken out alone, while these stay.
    Taken {
        waiting: Vec<String>,
    },
    /// It goes with others, as when a level is replaced.
    Replaced,
}

impl Frontier {
    /// There is none where the words become numbers, or lie in something that cannot be printed.
    pub fn find(trace: &Trace, input: &Input) -> Option<Self> {
        let mut started: Vec<(usize, VariableId, &str)> = Vec::new();
        for variable in 0..trace.plan.variables.len() {
            if let Some((time, word)) = start_of(variable, trace, input) {
                started.push((time, variable, word));
            }
        }
        // A list that holds only the end word looks like a start, so the begin word goes first.
        started.sort_by_key(|&(time, _, word)| (word != input.begin, time));

        for method in [Method::Queue, Method::Recursion, Method::SinglePath, Method::Collecting] {
            let mut starts = started.clone();
            starts.retain(|&(_, variable, _)| match method {
                Method::Queue => is_a_queue(variable, trace),
                Method::Recursion => is_recursed_on(variable, trace, input),
                Method::SinglePath => is_a_single_path(variable, trace),
                Method::Collecting => collects_some(variable, trace, input),
            });
            if method != Method::Queue {
                starts.truncate(1);
            }
            let Some(&(_, _, start)) = starts.first() else { continue };
            let mut holders: Vec<VariableId> = starts.iter().map(|start| start.1).collect();
            if method == Method::Queue {
                add_next_levels(&mut holders, trace, input);
            }
            let moves = match method {
                Method::Queue | Method::Collecting => moves_of_queues(&holders, trace, input),
                Method::Recursion | Method::SinglePath => moves_of_word(holders[0], trace),
            };
            let is_followed = holders.iter().all(|&holder| is_followed(holder, trace));
            let is_two_way = starts.iter().any(|&(_, _, word)| word != start);
            return is_followed.then(|| Self {
                method,
                holders,
                start: start.into(),
                is_two_way,
                skips_the_begin_word: false,
                moves,
            });
        }
        Self::from_neighbours(trace, input)
    }

    fn from_neighbours(trace: &Trace, input: &Input) -> Option<Self> {
        let is_its_queue = |&variable: &VariableId| {
            let mut words = trace.changes_of(variable).flat_map(|(_, change)| change.new.words());
            words.next().is_some_and(|first| input.lists(first))
                && grows_in_its_own_loop(variable, trace)
                && is_a_queue(variable, trace)
                && is_followed(variable, trace)
                && !is_made_from_the_list(variable, trace, input)
        };
        let mut holders = vec![(0..trace.plan.variables.len()).find(is_its_queue)?];
        add_next_levels(&mut holders, trace, input);
        let start = input.begin.clone();
        let mut moves =
            vec![Move { time: 0, holder: holders[0], word: start.clone(), kind: MoveKind::Start }];
        for one in moves_of_queues(&holders, trace, input) {
            let kind = if one.kind == MoveKind::Start { MoveKind::Arrival } else { one.kind };
            moves.push(Move { kind, ..one });
        }
        Some(Self {
            method: Method::Queue,
            holders,
            start,
            is_two_way: false,
            skips_the_begin_word: true,
            moves,
        })
    }

    pub fn wrong_method(&self, trace: &Trace) -> Option<WrongMethod> {
        let holder = self.holders[0];
        let mut sites = trace.plan.sites.iter();
        let going_on = match self.method {
            Method::Queue | Method::Collecting => None,
            Method::Recursion => sites.find(|site| {
                site.calls_its_own_function()
                    && site.function == trace.plan.variables[holder].function
            }),
            Method::SinglePath => sites.find(|site| moves_on(holder, site)),
        };
        going_on.map(|site| WrongMethod { method: self.method, line: site.line })
    }

    /// The move by which a word first came.
    pub fn arrival_of(&self, word: &str) -> Option<&Move> {
        self.moves.iter().find(|one| one.word == word && one.is_coming())
    }
}

/// Where the words cannot be followed, a function that has called itself from a loop, in code with no
/// queue, still shows a search that is depth-first.
pub fn recursion_on_numbers(trace: &Trace) -> Option<WrongMethod> {
    let recurses = |site: &&Site| {
        site.calls_its_own_function() && !site.loops.is_empty() && trace.calls_of(site.function) > 1
    };
    let site = trace.plan.sites.iter().find(recurses).filter(|_| !trace.plan.has_a_queue)?;
    Some(WrongMethod { method: Method::Recursion, line: site.line })
}

impl Move {
    pub fn is_coming(&self) -> bool {
        matches!(self.kind, MoveKind::Start | MoveKind::Arrival)
    }
}

/// When a variable first holds any word, if that is one end of the ladder alone, outside any loop.
fn start_of<'a>(variable: VariableId, trace: &Trace, input: &'a Input) -> Option<(usize, &'a str)> {
    let (time, words) = trace.changes_of(variable).find_map(|(time, change)| {
        let words: Vec<&str> = change.new.words().chain(change.new.word()).collect();
        (!words.is_empty()).then_some((time, words))
    })?;
    if !trace.site_at(time).loops.is_empty() || is_made_from_the_list(variable, trace, input) {
        return None;
    }
    let is_alone = |end: &&String| words.iter().all(|word| word == end || word.is_empty());
    [&input.begin, &input.end].into_iter().find(is_alone).map(|end| (time, end.as_str()))
}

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

fn is_followed(variable: VariableId, trace: &Trace) -> bool {
    trace.plan.variables[variable].is_followed
        && trace.changes_of(variable).all(|(_, change)| change.new.form != Form::Clipped)
}

/// A queue loses its words, or else a loop goes through it while it grows. A set of visited words
/// does neither, a graph changes through its keys, and the path of a recursion belongs to that.
fn is_a_queue(variable: VariableId, trace: &Trace) -> bool {
    let plan = trace.plan;
    let (mut is_collection, mut is_used_up) = (false, false);
    for (time, change) in trace.changes_of(variable) {
        let site = trace.site_at(time);
        if site.way_of(variable) == Some(Way::Element) {
            return false;
        }
        is_collection |= change.new.words().next().is_some();
        let loses =
            change.old.as_ref().is_some_and(|old| !old.items_beyond(Some(&change.new)).is_empty());
        let is_in_place_in_recursion =
            plan.is_in_a_recursion(site) && site.way_of(variable) == Some(Way::InPlace);
        is_used_up |= loses && !is_in_place_in_recursion && !goes_word_by_word(site, trace);
    }
    is_collection
        && (is_used_up
            || grows_in_its_own_loop(variable, trace)
            || is_level_of_a_recursion(variable, trace))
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
fn grows_in_its_own_loop(variable: VariableId, trace: &Trace) -> bool {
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

/// The end word is handed on too, so only the begin word counts as the start of a recursion.
fn is_recursed_on(variable: VariableId, trace: &Trace, input: &Input) -> bool {
    trace.changes_of(variable).next().is_some_and(|(time, first)| {
        let site = trace.site_at(time);
        let handed_on =
            |call: &Site| call.function == site.function && call.calls_its_own_function();
        site.kind == SiteKind::Entry
            && first.new.word() == Some(&input.begin)
            && trace.plan.sites.iter().any(handed_on)
            && !trace.plan.has_a_queue
    })
}

/// It is given the begin word, and a loop gives it others. A search with a queue of numbers may have
/// such a variable too.
fn is_a_single_path(variable: VariableId, trace: &Trace) -> bool {
    let Some(begin) = trace.plan.parameters.first() else { return false };
    let Some((time, first)) = trace.changes_of(variable).next() else { return false };
    let is_given_begin = variable == *begin || trace.site_at(time).mentions.contains(begin);
    let is_moved_on = trace.plan.sites.iter().any(|site| moves_on(variable, site));
    first.new.word().is_some() && is_given_begin && is_moved_on && !trace.plan.has_a_queue
}

fn moves_on(variable: VariableId, site: &Site) -> bool {
    site.kind == SiteKind::Statement
        && !site.loops.is_empty()
        && site.way_of(variable) == Some(Way::Whole)
}

/// Where nothing waits, a collection that starts with the begin word and gains only some of the
/// others is all that the search has reached. One that gains them all may only be numbering them.
fn collects_some(variable: VariableId, trace: &Trace, input: &Input) -> bool {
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

/// A collection that is given to a queue as a whole is the next level, and so is a part of it.
fn add_next_levels(holders: &mut Vec<VariableId>, trace: &Trace, input: &Input) {
    let mut latest: HashMap<VariableId, &Value> = HashMap::default();
    for (time, step) in trace.steps.iter().enumerate() {
        for change in &step.changes {
            if !holders.contains(&change.variable) {
                continue;
            }
            let giver = trace.site_at(trace.time_of_cause(time));
            for &other in &giver.mentions {
                let is_the_same = latest.get(&other).is_some_and(|value| {
                    !value.items().is_empty() && value.items() == change.new.items()
                });
                if is_the_same
                    && !holders.contains(&other)
                    && !is_made_from_the_list(other, trace, input)
                {
                    holders.push(other);
                }
            }
        }
        latest.extend(step.changes.iter().map(|change| (change.variable, &*change.new)));
    }
    // Where the search ends before the two are joined, only the code shows it.
    for site in trace.plan.sites.iter().filter(|site| site.kind == SiteKind::Statement) {
        if let [queue, other] = site.mentions[..]
            && holders.contains(&queue)
            && !site.loops.is_empty()
            && !holders.contains(&other)
            && !is_made_from_the_list(other, trace, input)
            && trace.changes_of(other).next().is_some_and(|(time, first)| {
                first.new.items().is_empty()
                    && first.new.word().is_none()
                    && !trace.site_at(time).loops.is_empty()
            })
        {
            holders.push(other);
        }
    }
}

fn moves_of_queues(holders: &[VariableId], trace: &Trace, input: &Input) -> Vec<Move> {
    let mut moves: Vec<Move> = Vec::new();
    // An item may be a whole path. It stands for the word that was new when it came, or else its last.
    let mut word_of_item: HashMap<&str, &str> = HashMap::default();
    let mut reached: Vec<&str> = Vec::new();
    for (time, change) in trace.changes().filter(|(_, change)| holders.contains(&change.variable)) {
        let holder = change.variable;
        let word_of = |item: &Item| word_of_item.get(&*item.text).map(|word| (*word).to_owned());
        let lost =
            change.old.as_ref().map_or(Vec::new(), |old| old.items_beyond(Some(&change.new)));
        let gained = change.new.items_beyond(change.old.as_deref());
        let is_taken_alone = lost.len() == 1 && gained.is_empty();
        for word in lost.into_iter().filter_map(word_of) {
            let waiting = change.new.items().iter().filter_map(word_of).collect();
            let kind =
                if is_taken_alone { MoveKind::Taken { waiting } } else { MoveKind::Replaced };
            moves.push(Move { time, holder, word, kind });
        }
        for item in gained {
            let new = item
                .words
                .iter()
                .find(|word| !word.is_empty() && !reached.contains(&word.as_str()));
            let Some(word) = new.or(item.words.last()) else { continue };
            let is_first = moves.iter().all(|earlier| earlier.holder != holder);
            let is_an_end = [&input.begin, &input.end].contains(&word);
            let is_start = is_first && is_an_end && trace.site_at(time).loops.is_empty();
            let kind = if is_start { MoveKind::Start } else { MoveKind::Arrival };
            reached.push(word);
            word_of_item.entry(&item.text).or_insert(word);
            moves.push(Move { time, holder, word: word.clone(), kind });
        }
    }
    moves
}

/// Each word that the variable gets both arrives and is taken up.
fn moves_of_word(holder: VariableId, trace: &Trace) -> Vec<Move> {
    let mut moves = Vec::new();
    let entry = trace.changes_of(holder).next().map(|(time, _)| trace.site_at(time));
    let is_parameter = entry
        .is_some_and(|site| site.kind == SiteKind::Entry && trace.plan.is_in_a_recursion(site));
    for (time, change) in trace.changes_of(holder) {
        let site = trace.site_at(time);
        // After a call of itself, a function shows its own word again.
        let is_new = if is_parameter {
            site.kind == SiteKind::Entry
        } else {
            site.way_of(holder) == Some(Way::Whole)
        };
        if let Some(word) = change.new.word().filter(|_| is_new) {
            let coming = if moves.is_empty() { MoveKind::Start } else { MoveKind::Arrival };
            for kind in [coming, MoveKind::Taken { waiting: Vec::new() }] {
                moves.push(Move { time, holder, word: word.into(), kind });
            }
        }
    }
    moves
}
