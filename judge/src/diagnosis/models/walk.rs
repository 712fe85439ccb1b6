//! The parts of a model that say how it searches: in what order, when it marks and what it counts.

use std::collections::VecDeque;

use super::Neighbours;
use crate::problem::{differences, first_difference};

/// An input with its words numbered.
pub struct Puzzle<'a> {
    /// The list, then the end word if it is not listed, then the begin word even if it is.
    pub words: Vec<&'a str>,
    pub end: usize,
    pub neighbours: Neighbours,
}

/// The default is a right breadth-first search.
#[derive(Clone, Copy, Default)]
pub struct Walk {
    pub take: Take,
    pub follow: Follow,
    pub count: Count,
    /// It marks a word when it takes it from the queue, not when it puts it there.
    pub marks_late: bool,
    /// For a search from both ends, how it picks the side that moves next.
    pub turn: Option<Turn>,
    pub style: Style,
}

/// Which waiting word is next.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Take {
    #[default]
    Oldest,
    Newest,
    ClosestToEnd,
    FirstInAlphabet,
}

/// Which of a word's new neighbours are queued.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Follow {
    #[default]
    All,
    First,
    FirstAtEachPosition,
    ClosestToEnd,
    LastOfEachBucket,
    /// All, but a word that has none ends the search.
    UntilDeadEnd,
    /// It removes each from the list as it walks it, and so skips the next.
    SkippingInList,
    SkippingInBuckets {
        removes_seen_words: bool,
    },
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Count {
    /// Each word is queued with its distance.
    #[default]
    Carried,
    Levels,
    LevelsRereadingLength,
    WordsTaken,
    WordsFound,
    /// A word's distance goes up for each of its neighbours.
    Siblings,
    /// A later way to a waiting word replaces the first.
    Overwritten,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Stay,
    Alternate,
    ShorterQueue,
    ShorterQueueOrBegin,
    FewerSeen,
}

/// Choices that do not matter in a right solution, and change a wrong one's answers.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub order: Order,
    /// It meets neighbours in reverse, or starts a two-way search from the end word.
    pub is_reversed: bool,
    /// It looks for the end among new neighbours, not among the words that it takes.
    pub checks_early: bool,
    pub listed_begin: ListedBegin,
}

/// The order in which a word's neighbours are met.
#[derive(Clone, Copy, Default)]
pub enum Order {
    #[default]
    AsListed,
    ByPositionThenLetter,
    ByPositionThenAsListed,
    ByLetterThenPosition,
}

/// What becomes of a begin word that is also in the list.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ListedBegin {
    #[default]
    Marked,
    FoundFromANeighbour,
    /// Substitution tries a word's own letter too.
    FoundFromItself,
}

impl Style {
    pub fn all() -> Vec<Self> {
        use ListedBegin::{FoundFromANeighbour, FoundFromItself, Marked};
        use Order::{AsListed, ByLetterThenPosition, ByPositionThenAsListed, ByPositionThenLetter};
        let mut all = Vec::new();
        for listed_begin in [Marked, FoundFromANeighbour, FoundFromItself] {
            for order in
                [AsListed, ByPositionThenLetter, ByPositionThenAsListed, ByLetterThenPosition]
            {
                for checks_early in [false, true] {
                    for is_reversed in [false, true] {
                        all.push(Self { order, is_reversed, checks_early, listed_begin });
                    }
                }
            }
        }
        all
    }
}

impl Walk {
    /// The length that it finds.
    pub fn run(&self, puzzle: &Puzzle) -> Option<usize> {
        match self.turn {
            Some(turn) => self.search_both_ways(puzzle, turn),
            None => self.search(puzzle),
        }
    }

    fn search(&self, puzzle: &Puzzle) -> Option<usize> {
        let (words, begin) = (&puzzle.words, puzzle.words.len() - 1);
        let is_marked =
            |word: &&str| self.style.listed_begin == ListedBegin::Marked && *word == words[begin];
        let mut seen: Vec<bool> = words.iter().map(is_marked).collect();
        let (mut latest, mut removed) = (vec![1; words.len()], Vec::new());
        let mut queue = VecDeque::from([(begin, 1)]);
        let (mut level, mut taken_in_level, mut level_size, mut words_found) = (1, 0, 1, 1);
        while let Some((word, carried)) = self.take(puzzle, &mut queue) {
            let length = match self.count {
                Count::Levels | Count::LevelsRereadingLength | Count::WordsTaken => level,
                Count::WordsFound => words_found,
                Count::Overwritten => latest[word],
                _ => carried,
            };
            if word == puzzle.end {
                return Some(length);
            }
            let is_repeat = self.marks_late && std::mem::replace(&mut seen[word], true);
            let new = match is_repeat && word != begin {
                true => Vec::new(),
                false => self.follow(puzzle, word, &seen, &mut removed),
            };
            if new.is_empty() && self.follow == Follow::UntilDeadEnd {
                return None;
            }
            for (siblings, next) in new.into_iter().enumerate() {
                let counts_siblings = matches!(self.count, Count::Siblings | Count::WordsFound);
                latest[next] = length + 1 + if counts_siblings { siblings } else { 0 };
                if self.style.checks_early && next == puzzle.end {
                    return Some(latest[next]);
                }
                seen[next] |= !self.marks_late;
                words_found += 1;
                queue.push_back((next, latest[next]));
            }
            taken_in_level += 1;
            let level_ends_at = match self.count {
                Count::WordsTaken => 1,
                Count::LevelsRereadingLength => queue.len(),
                _ => level_size,
            };
            if taken_in_level >= level_ends_at {
                (level, taken_in_level, level_size) = (level + 1, 0, queue.len());
            }
        }
        None
    }

    fn take(
        &self,
        puzzle: &Puzzle,
        queue: &mut VecDeque<(usize, usize)>,
    ) -> Option<(usize, usize)> {
        let word = |&index: &usize| puzzle.words[queue[index].0];
        let index = match self.take {
            Take::Oldest => 0,
            Take::Newest => queue.len().checked_sub(1)?,
            Take::FirstInAlphabet => (0..queue.len()).min_by_key(word)?,
            Take::ClosestToEnd => (0..queue.len()).min_by_key(|index| {
                (differences(word(index), puzzle.words[puzzle.end]), queue[*index].1, word(index))
            })?,
        };
        queue.remove(index)
    }

    /// `removed` holds each word that has been taken out of a bucket, with the bucket's position.
    fn follow(
        &self,
        puzzle: &Puzzle,
        word: usize,
        seen: &[bool],
        removed: &mut Vec<(usize, usize)>,
    ) -> Vec<usize> {
        let (words, from) = (&puzzle.words, puzzle.words[word]);
        let mut new = self.neighbours(puzzle, word, words.len() - 1);
        new.retain(|&other| !seen[other]);
        let position = |other: usize| first_difference(from, words[other]);
        let bucket = |at: usize| {
            let is_in =
                move |other: &str| other[..at] == from[..at] && other[at + 1..] == from[at + 1..];
            (0..words.len() - 1).filter(move |&other| is_in(words[other]))
        };
        match self.follow {
            Follow::All | Follow::UntilDeadEnd => {}
            Follow::First => new.truncate(1),
            Follow::FirstAtEachPosition => new.dedup_by_key(|other| position(*other)),
            Follow::ClosestToEnd => {
                new.sort_by_key(|&other| differences(words[other], words[puzzle.end]));
                new.truncate(1);
            }
            Follow::LastOfEachBucket => new.retain(|&other| {
                position(other).is_some_and(|at| bucket(at).next_back() == Some(other))
            }),
            Follow::SkippingInList => {
                let mut list = (0..words.len() - 1).filter(|&other| !seen[other]);
                let neighbours = std::mem::take(&mut new);
                while let Some(other) = list.find(|other| neighbours.contains(other)) {
                    new.push(other);
                    list.next();
                }
            }
            Follow::SkippingInBuckets { removes_seen_words } => {
                new.clear();
                for at in 0..from.len() {
                    let left: Vec<_> =
                        bucket(at).filter(|&w| !removed.contains(&(at, w))).collect();
                    let mut left = left.into_iter();
                    while let Some(other) = left.next() {
                        let is_new = !seen[other] && !new.contains(&other);
                        if is_new {
                            new.push(other);
                        }
                        if is_new || removes_seen_words {
                            removed.push((at, other));
                            left.next();
                        }
                    }
                }
            }
        }
        new
    }

    /// Among the first `among` words, in the order in which it meets them.
    fn neighbours(&self, puzzle: &Puzzle, word: usize, among: usize) -> Vec<usize> {
        let (words, from) = (&puzzle.words, puzzle.words[word]);
        let is_met = |&other: &usize| match words[other] == from {
            true => self.style.listed_begin == ListedBegin::FoundFromItself,
            false => puzzle.neighbours.joins(from, words[other], words[puzzle.end]),
        };
        let mut found: Vec<usize> = (0..among).filter(is_met).collect();
        found.sort_by_key(|&other| {
            let position = first_difference(from, words[other]).unwrap_or(0);
            let letter = usize::from(words[other].as_bytes()[position]);
            match self.style.order {
                Order::AsListed => (0, other),
                Order::ByPositionThenLetter => (position, letter),
                Order::ByPositionThenAsListed => (position, other),
                Order::ByLetterThenPosition => (letter, position),
            }
        });
        if self.style.is_reversed {
            found.reverse();
        }
        found
    }

    /// A side moves by a whole level if it counts levels, and otherwise by a single word.
    fn search_both_ways(&self, puzzle: &Puzzle, turn: Turn) -> Option<usize> {
        let words = &puzzle.words;
        let begin = words.iter().position(|word| *word == words[words.len() - 1])?;
        let among = if begin + 1 == words.len() { words.len() } else { words.len() - 1 };
        let mut queues = [begin, puzzle.end].map(|word| VecDeque::from([word]));
        let mut lengths = [vec![0; words.len()], vec![0; words.len()]];
        (lengths[0][begin], lengths[1][puzzle.end]) = (1, 1);
        let mut side = usize::from(self.style.is_reversed);
        loop {
            let moves = if self.count == Count::Levels { queues[side].len().max(1) } else { 1 };
            for _ in 0..moves {
                let word = queues[side].pop_front()?;
                if lengths[1 - side][word] > 0 {
                    return Some(lengths[0][word] + lengths[1][word] - 1);
                }
                for other in self.neighbours(puzzle, word, among) {
                    if self.style.checks_early && queues[1 - side].contains(&other) {
                        return Some(lengths[side][word] + lengths[1 - side][other]);
                    }
                    let is_theirs = self.style.checks_early && lengths[1 - side][other] > 0;
                    if lengths[side][other] == 0 && !is_theirs {
                        lengths[side][other] = lengths[side][word] + 1;
                        queues[side].push_back(other);
                    }
                }
            }
            let seen = |side: usize| lengths[side].iter().filter(|&&length| length > 0).count();
            side = match turn {
                Turn::Alternate => 1 - side,
                Turn::ShorterQueue if queues[1 - side].len() < queues[side].len() => 1 - side,
                Turn::Stay | Turn::ShorterQueue => side,
                Turn::ShorterQueueOrBegin => usize::from(queues[1].len() < queues[0].len()),
                Turn::FewerSeen => usize::from(seen(1) < seen(0)),
            };
        }
    }
}
