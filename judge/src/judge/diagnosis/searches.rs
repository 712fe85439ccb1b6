//! Searches that go wrong in the ways people's do. They are plain and slow, for small inputs.

use std::collections::{HashMap, VecDeque};

use super::puzzle::{Begin, Habits, Order, Puzzle};
use crate::problem::{Input, differences, with_letter};

/// A right breadth-first search, over any idea of a step.
pub fn length_by(puzzle: &Puzzle, steps: impl Fn(&str, &str) -> bool) -> usize {
    let mut unused: Vec<usize> = (0..puzzle.begin).collect();
    let mut queue = VecDeque::from([(puzzle.begin, 1)]);
    while let Some((word, length)) = queue.pop_front() {
        if puzzle.is_end(word) {
            return length;
        }
        let reached =
            unused.extract_if(.., |&mut other| steps(puzzle.words[word], puzzle.words[other]));
        queue.extend(reached.map(|other| (other, length + 1)));
    }
    0
}

/// A right two-way search, which answers differently only if steps cannot be taken back.
pub fn two_way_length_by(puzzle: &Puzzle, steps: impl Fn(&str, &str) -> bool) -> usize {
    let Input { begin, end, .. } = puzzle.input;
    let mut unused: Vec<&str> =
        puzzle.words.iter().copied().filter(|word| word != begin && word != end).collect();
    let (mut near, mut far, mut length) = (vec![begin.as_str()], vec![end.as_str()], 2);
    while puzzle.end.is_some() && !near.is_empty() {
        if near.len() > far.len() {
            (near, far) = (far, near);
        }
        let is_reached = |word: &str| near.iter().any(|from| steps(from, word));
        if far.iter().any(|word| is_reached(word)) {
            return length;
        }
        near = unused.extract_if(.., |word| is_reached(word)).collect();
        length += 1;
    }
    0
}

pub fn level_per_word(puzzle: &Puzzle, habits: Habits) -> usize {
    by_levels(puzzle, habits, |taken, _| taken == 0)
}

pub fn rereading_queue_length(puzzle: &Puzzle, habits: Habits) -> usize {
    by_levels(puzzle, habits, |taken, waiting| taken < waiting)
}

/// A level goes on while `level_goes_on(words taken in it, words in the queue)`.
fn by_levels(puzzle: &Puzzle, habits: Habits, level_goes_on: fn(usize, usize) -> bool) -> usize {
    let mut seen = puzzle.seen_at_start(habits);
    let mut queue = VecDeque::from([puzzle.begin]);
    let (mut level, mut taken) = (1, 0);
    while let Some(word) = queue.pop_front() {
        if puzzle.is_end(word) {
            return level;
        }
        let found = puzzle.discover(word, habits, &mut seen);
        if habits.checks_early && found.iter().any(|&other| puzzle.is_end(other)) {
            return level + 1;
        }
        queue.extend(found);
        taken += 1;
        if !level_goes_on(taken, queue.len()) {
            (level, taken) = (level + 1, 0);
        }
    }
    0
}

pub fn recursive(puzzle: &Puzzle, habits: Habits) -> usize {
    fn visit(puzzle: &Puzzle, habits: Habits, word: usize, seen: &mut [bool]) -> Option<usize> {
        if puzzle.is_end(word) {
            return Some(1);
        }
        let mut neighbours = puzzle.neighbours(word, habits).into_iter();
        if habits.checks_early && neighbours.clone().any(|other| puzzle.is_end(other)) {
            return Some(2);
        }
        neighbours.find_map(|other| {
            if std::mem::replace(&mut seen[other], true) {
                None
            } else {
                Some(visit(puzzle, habits, other, seen)? + 1)
            }
        })
    }
    visit(puzzle, habits, puzzle.begin, &mut puzzle.seen_at_start(habits)).unwrap_or(0)
}

pub fn with_stack(puzzle: &Puzzle, habits: Habits, marks_when_pushed: bool) -> usize {
    let (mut seen, mut done) = (puzzle.seen_at_start(habits), vec![false; puzzle.words.len()]);
    let mut stack = vec![(puzzle.begin, 1)];
    while let Some((word, length)) = stack.pop() {
        if puzzle.is_end(word) {
            return length;
        }
        if std::mem::replace(&mut done[word], true) {
            continue;
        }
        let found = if marks_when_pushed {
            puzzle.discover(word, habits, &mut seen)
        } else {
            puzzle.discover(word, habits, &mut seen.clone())
        };
        if habits.checks_early && found.iter().any(|&other| puzzle.is_end(other)) {
            return length + 1;
        }
        stack.extend(found.into_iter().map(|other| (other, length + 1)));
    }
    0
}

/// Always goes on from the word that differs least from the end: among all that it has found, or
/// only among the latest.
pub fn closest_first(puzzle: &Puzzle, habits: Habits, forgets_others: bool) -> usize {
    let mut seen = puzzle.seen_at_start(habits);
    let mut open = vec![(puzzle.begin, 1)];
    loop {
        // A heap breaks ties by the rest of its tuple, and a scan by order of arrival.
        let rank = |&index: &usize| {
            let (word, length) = (puzzle.words[open[index].0], open[index].1);
            let tie = match habits.order {
                _ if !habits.checks_early => (0, ""),
                Order::List | Order::PositionThenList => (length, word),
                Order::PositionThenLetter | Order::LetterThenPosition => (0, word),
            };
            (differences(word, &puzzle.input.end), tie)
        };
        let Some(closest) = (0..open.len()).min_by_key(rank) else { return 0 };
        let (word, length) = open.remove(closest);
        if puzzle.is_end(word) {
            return length;
        }
        if forgets_others {
            open.drain(..).for_each(|(other, _)| seen[other] = false);
        }
        open.extend(
            puzzle.discover(word, habits, &mut seen).into_iter().map(|other| (other, length + 1)),
        );
    }
}

/// How a two-way search picks the side that moves next.
#[derive(Clone, Copy)]
pub enum Turn {
    Alternate,
    ShorterQueue,
    FewerSeen,
}

/// Takes a single word from a side at a time.
pub fn two_way_by_word(puzzle: &Puzzle, habits: Habits, turn: Turn) -> usize {
    let Some(end) = puzzle.end else { return 0 };
    let begin =
        puzzle.words.iter().position(|word| *word == puzzle.input.begin).unwrap_or(puzzle.begin);
    let mut queues = [begin, end].map(|word| VecDeque::from([word]));
    let mut lengths = [begin, end].map(|start| {
        (0..puzzle.words.len()).map(|word| usize::from(word == start)).collect::<Vec<_>>()
    });
    let mut side = 1;
    loop {
        let seen = |side: usize| lengths[side].iter().filter(|&&length| length > 0).count();
        side = match turn {
            Turn::Alternate => 1 - side,
            Turn::ShorterQueue => usize::from(queues[1].len() < queues[0].len()),
            Turn::FewerSeen => usize::from(seen(1) < seen(0)),
        };
        let Some(word) = queues[side].pop_front() else { return 0 };
        if !habits.checks_early && lengths[1 - side][word] > 0 {
            return lengths[0][word] + lengths[1][word] - 1;
        }
        for other in puzzle.neighbours(word, habits) {
            if habits.checks_early && lengths[1 - side][other] > 0 {
                return lengths[side][word] + lengths[1 - side][other];
            }
            if lengths[side][other] == 0 {
                lengths[side][other] = lengths[side][word] + 1;
                queues[side].push_back(other);
            }
        }
    }
}

/// Walks the list by index, and moves on even after removing the word at that index.
pub fn removing(
    puzzle: &Puzzle,
    habits: Habits,
    remove: fn(&mut Vec<usize>, usize) -> usize,
) -> usize {
    let seen = puzzle.seen_at_start(habits);
    let mut list: Vec<usize> = (0..puzzle.begin).filter(|&word| !seen[word]).collect();
    let mut queue = VecDeque::from([(puzzle.begin, 1)]);
    while let Some((word, length)) = queue.pop_front() {
        if puzzle.is_end(word) {
            return length;
        }
        let mut index = 0;
        while let Some(&other) = list.get(index) {
            if puzzle.touch(word, other)
                || (habits.begin == Begin::OwnNeighbour
                    && puzzle.words[word] == puzzle.words[other])
            {
                queue.push_back((remove(&mut list, index), length + 1));
            }
            index += 1;
        }
    }
    0
}

/// The same slip inside wildcard buckets, removing every word met or only the new ones.
pub fn removing_from_buckets(puzzle: &Puzzle, habits: Habits, removes_all: bool) -> usize {
    let patterns = |word: usize| {
        (0..puzzle.input.letters()).map(move |at| with_letter(puzzle.words[word], at, b'*'))
    };
    let mut buckets: HashMap<String, Vec<usize>> = HashMap::new();
    for word in 0..puzzle.begin {
        patterns(word).for_each(|pattern| buckets.entry(pattern).or_default().push(word));
    }
    let mut seen = puzzle.seen_at_start(habits);
    let mut queue = VecDeque::from([(puzzle.begin, 1)]);
    while let Some((word, length)) = queue.pop_front() {
        if puzzle.is_end(word) {
            return length;
        }
        for pattern in patterns(word) {
            let (bucket, mut index) = (buckets.entry(pattern).or_default(), 0);
            while let Some(&other) = bucket.get(index) {
                let is_new = !std::mem::replace(&mut seen[other], true);
                queue.extend(is_new.then_some((other, length + 1)));
                if is_new || removes_all {
                    bucket.remove(index);
                }
                index += 1;
            }
        }
    }
    0
}
