//! Finds the variables in which a search keeps its words.

use foldhash::HashMap;
use problem::Input;

use super::moves::{moves_of_queues, moves_of_word};
use super::roles::{
    collects_some, grows_in_its_own_loop, is_a_queue, is_a_single_path, is_followed,
    is_made_from_the_list, is_recursed_on,
};
use super::{Frontier, Move, MoveKind};
use crate::tracing::fact::Method;
use crate::tracing::plan::{SiteKind, VariableId};
use crate::tracing::trace::Trace;
use crate::tracing::value::Value;

/// A variable that first holds one end of the ladder alone, outside any loop.
#[derive(Clone, Copy)]
struct Start<'a> {
    time: usize,
    variable: VariableId,
    word: &'a str,
}

impl<'a> Start<'a> {
    fn of(variable: VariableId, trace: &Trace, input: &'a Input) -> Option<Self> {
        for (time, change) in trace.changes_of(variable) {
            let words: Vec<&str> = change.new.words().chain(change.new.word()).collect();
            if words.is_empty() {
                continue;
            }
            if !trace.site_at(time).loops.is_empty()
                || is_made_from_the_list(variable, trace, input)
            {
                return None;
            }
            for end in [&input.begin, &input.end] {
                if words.iter().all(|word| word == end || word.is_empty()) {
                    return Some(Self { time, variable, word: end });
                }
            }
            // Only the first words that it holds can make it a start.
            return None;
        }
        None
    }
}

/// There is none where the words become numbers, or lie in something that cannot be printed.
pub fn find(trace: &Trace, input: &Input) -> Option<Frontier> {
    let mut starts = Vec::new();
    for variable in 0..trace.plan.variables.len() {
        starts.extend(Start::of(variable, trace, input));
    }
    // A list that holds only the end word looks like a start, so the begin word goes first.
    starts.sort_by_key(|start| (start.word != input.begin, start.time));

    let mut queues = starts.clone();
    queues.retain(|start| is_a_queue(start.variable, trace));
    if !queues.is_empty() {
        return from_queues(&queues, trace, input);
    }
    for start in &starts {
        if is_recursed_on(start.variable, trace, input) {
            let moves = moves_of_word(start.variable, trace);
            return from_one_variable(Method::Recursion, start, moves, trace);
        }
    }
    for start in &starts {
        if is_a_single_path(start.variable, trace) {
            let moves = moves_of_word(start.variable, trace);
            return from_one_variable(Method::SinglePath, start, moves, trace);
        }
    }
    for start in &starts {
        if collects_some(start.variable, trace, input) {
            let moves = moves_of_queues(&[start.variable], trace, input);
            return from_one_variable(Method::Collecting, start, moves, trace);
        }
    }
    from_neighbours(trace, input)
}

/// There may be several queues, since a search may start from both ends.
fn from_queues(queues: &[Start], trace: &Trace, input: &Input) -> Option<Frontier> {
    let mut holders: Vec<VariableId> = queues.iter().map(|queue| queue.variable).collect();
    add_next_levels(&mut holders, trace, input);
    if !holders.iter().all(|&holder| is_followed(holder, trace)) {
        return None;
    }
    let first_word = queues[0].word;
    let is_two_way = queues.iter().any(|queue| queue.word != first_word);
    let moves = moves_of_queues(&holders, trace, input);
    Some(Frontier {
        method: Method::Queue,
        holders,
        start: first_word.into(),
        is_two_way,
        skips_the_begin_word: false,
        moves,
    })
}

fn from_one_variable(
    method: Method,
    start: &Start,
    moves: Vec<Move>,
    trace: &Trace,
) -> Option<Frontier> {
    if !is_followed(start.variable, trace) {
        return None;
    }
    Some(Frontier {
        method,
        holders: vec![start.variable],
        start: start.word.into(),
        is_two_way: false,
        skips_the_begin_word: false,
        moves,
    })
}

/// For a search whose queue starts with the begin word's neighbours.
fn from_neighbours(trace: &Trace, input: &Input) -> Option<Frontier> {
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
    // The begin word never waits here, so move 0 is made up to give the search a start.
    let mut moves =
        vec![Move { time: 0, holder: holders[0], word: start.clone(), kind: MoveKind::Start }];
    for one in moves_of_queues(&holders, trace, input) {
        let kind = if one.kind == MoveKind::Start { MoveKind::Arrival } else { one.kind };
        moves.push(Move { kind, ..one });
    }
    Some(Frontier {
        method: Method::Queue,
        holders,
        start,
        is_two_way: false,
        skips_the_begin_word: true,
        moves,
    })
}

/// A search that goes level by level gathers the next level in a variable of its own.
fn add_next_levels(holders: &mut Vec<VariableId>, trace: &Trace, input: &Input) {
    add_levels_seen_in_the_trace(holders, trace, input);
    add_levels_seen_in_the_code(holders, trace, input);
}

/// A collection that is given to a queue as a whole is the next level.
fn add_levels_seen_in_the_trace(holders: &mut Vec<VariableId>, trace: &Trace, input: &Input) {
    let mut latest: HashMap<VariableId, &Value> = HashMap::default();
    for (time, step) in trace.steps.iter().enumerate() {
        for change in &step.changes {
            if !holders.contains(&change.variable) {
                continue;
            }
            let giver = trace.site_at(trace.time_of_cause(time));
            for &other in &giver.mentions {
                let Some(value) = latest.get(&other) else { continue };
                let is_the_same = !value.items().is_empty() && value.items() == change.new.items();
                if is_the_same
                    && !holders.contains(&other)
                    && !is_made_from_the_list(other, trace, input)
                {
                    holders.push(other);
                }
            }
        }
        for change in &step.changes {
            latest.insert(change.variable, &*change.new);
        }
    }
}

/// The search may end before the next level is given to the queue. Then only the code shows it, by
/// a statement in a loop that names just those two.
fn add_levels_seen_in_the_code(holders: &mut Vec<VariableId>, trace: &Trace, input: &Input) {
    for site in &trace.plan.sites {
        if site.kind != SiteKind::Statement || site.loops.is_empty() {
            continue;
        }
        let [queue, other] = site.mentions[..] else { continue };
        if !holders.contains(&queue) || holders.contains(&other) {
            continue;
        }
        if starts_empty_in_a_loop(other, trace) && !is_made_from_the_list(other, trace, input) {
            holders.push(other);
        }
    }
}

fn starts_empty_in_a_loop(variable: VariableId, trace: &Trace) -> bool {
    let Some((time, first)) = trace.changes_of(variable).next() else { return false };
    let is_empty = first.new.items().is_empty() && first.new.word().is_none();
    is_empty && !trace.site_at(time).loops.is_empty()
}
