//! The parts of a simulation that say how it searches: in what order, when it marks and what it counts.

use std::collections::VecDeque;

use problem::{differences, first_difference};

use super::neighbours::Neighbours;

/// The two sides of a search from both ends, as indices.
const BEGIN_SIDE: usize = 0;
const END_SIDE: usize = 1;

/// An input with its words numbered.
pub struct Puzzle<'a> {
    /// The list, then the end word if it is not listed, then the begin word even if it is.
    pub words: Vec<&'a str>,
    pub end: usize,
    pub neighbours: Neighbours,
}

impl Puzzle<'_> {
    /// The begin word is the last, so this is also the number of words that a search can step to.
    fn begin(&self) -> usize {
        self.words.len() - 1
    }

    /// The words that match `word` everywhere but at `position`, as under the wildcard `h*t`.
    fn bucket(&self, word: usize, position: usize) -> impl DoubleEndedIterator<Item = usize> {
        let before = &self.words[word][..position];
        let after = &self.words[word][position + 1..];
        (0..self.begin()).filter(move |&other| {
            let other = self.words[other];
            &other[..position] == before && &other[position + 1..] == after
        })
    }
}

/// A word in the queue, with the length of the ladder by which it was found.
struct Waiting {
    word: usize,
    length: usize,
}

/// How a simulation searches. The default is a right breadth-first search.
#[derive(Clone, Copy, Default)]
pub struct Traversal {
    pub take: Take,
    pub follow: Follow,
    pub count: Count,
    /// It marks a word when it pops it from the queue, not when it puts it there.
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
    /// It does the same in each wildcard bucket.
    SkippingInBuckets {
        removes_seen_words: bool,
    },
}

/// How it works out the length of the ladder to a word.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Count {
    /// Each word is queued with its distance.
    #[default]
    Carried,
    Levels,
    /// It counts levels, but reads the queue's length anew while a level changes it.
    LevelsRereadingLength,
    WordsTaken,
    WordsFound,
    /// A word's distance goes up for each of its neighbours.
    Siblings,
    /// A later way to a waiting word replaces the first.
    Overwritten,
}

/// Which side of a search from both ends moves next.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Stay,
    Alternate,
    /// On a tie, the same side moves again.
    ShorterQueue,
    /// On a tie, the side of the begin word moves.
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

impl Traversal {
    /// The length that it finds.
    pub fn run(&self, puzzle: &Puzzle) -> Option<usize> {
        match self.turn {
            Some(turn) => self.search_both_ways(puzzle, turn),
            None => self.search(puzzle),
        }
    }

    fn search(&self, puzzle: &Puzzle) -> Option<usize> {
        let words = &puzzle.words;
        let begin = puzzle.begin();
        let mut seen = vec![false; words.len()];
        if self.style.listed_begin == ListedBegin::Marked {
            for (word, &spelling) in words.iter().enumerate() {
                seen[word] = spelling == words[begin];
            }
        }
        let mut queue = VecDeque::from([Waiting { word: begin, length: 1 }]);
        let mut removed_from_buckets = Vec::new();

        // Every way of counting is kept up to date, and `self.count` picks the one that is
        // believed.
        let mut latest_lengths = vec![1; words.len()];
        let mut words_found = 1;
        let mut level = 1;
        let mut level_size = 1;
        let mut taken_in_level = 0;

        while let Some(taken) = self.take_next(puzzle, &mut queue) {
            let word = taken.word;
            let length = match self.count {
                Count::Levels | Count::LevelsRereadingLength | Count::WordsTaken => level,
                Count::WordsFound => words_found,
                Count::Overwritten => latest_lengths[word],
                Count::Carried | Count::Siblings => taken.length,
            };
            if word == puzzle.end {
                return Some(length);
            }

            // Marking late lets a word be queued twice, and only its first turn is followed.
            let is_repeat = self.marks_late && seen[word] && word != begin;
            if self.marks_late {
                seen[word] = true;
            }
            let followed = if is_repeat {
                Vec::new()
            } else {
                self.words_to_queue(puzzle, word, &seen, &mut removed_from_buckets)
            };
            if followed.is_empty() && self.follow == Follow::UntilDeadEnd {
                return None;
            }

            for (earlier_siblings, next) in followed.into_iter().enumerate() {
                let mut next_length = length + 1;
                if matches!(self.count, Count::Siblings | Count::WordsFound) {
                    next_length += earlier_siblings;
                }
                if self.style.checks_early && next == puzzle.end {
                    return Some(next_length);
                }
                if !self.marks_late {
                    seen[next] = true;
                }
                latest_lengths[next] = next_length;
                words_found += 1;
                queue.push_back(Waiting { word: next, length: next_length });
            }

            taken_in_level += 1;
            let level_ends_at = match self.count {
                Count::WordsTaken => 1,
                Count::LevelsRereadingLength => queue.len(),
                _ => level_size,
            };
            if taken_in_level >= level_ends_at {
                level += 1;
                level_size = queue.len();
                taken_in_level = 0;
            }
        }
        None
    }

    fn take_next(&self, puzzle: &Puzzle, queue: &mut VecDeque<Waiting>) -> Option<Waiting> {
        let spelling_at = |index: usize| puzzle.words[queue[index].word];
        let index = match self.take {
            Take::Oldest => 0,
            Take::Newest => queue.len().checked_sub(1)?,
            Take::FirstInAlphabet => (0..queue.len()).min_by_key(|&index| spelling_at(index))?,
            Take::ClosestToEnd => (0..queue.len()).min_by_key(|&index| {
                let spelling = spelling_at(index);
                let letters_from_end = differences(spelling, puzzle.words[puzzle.end]);
                (letters_from_end, queue[index].length, spelling)
            })?,
        };
        queue.remove(index)
    }

    fn words_to_queue(
        &self,
        puzzle: &Puzzle,
        word: usize,
        seen: &[bool],
        removed_from_buckets: &mut Vec<(usize, usize)>,
    ) -> Vec<usize> {
        let words = &puzzle.words;
        let mut unseen = self.neighbours(puzzle, word, puzzle.begin());
        unseen.retain(|&other| !seen[other]);
        let changed_position = |other: usize| first_difference(words[word], words[other]);
        match self.follow {
            Follow::All | Follow::UntilDeadEnd => {}
            Follow::First => unseen.truncate(1),
            Follow::FirstAtEachPosition => unseen.dedup_by_key(|other| changed_position(*other)),
            Follow::ClosestToEnd => {
                unseen.sort_by_key(|&other| differences(words[other], words[puzzle.end]));
                unseen.truncate(1);
            }
            Follow::LastOfEachBucket => unseen.retain(|&other| {
                let Some(position) = changed_position(other) else { return false };
                puzzle.bucket(word, position).next_back() == Some(other)
            }),
            Follow::SkippingInList => return found_skipping_in_list(puzzle, &unseen, seen),
            Follow::SkippingInBuckets { removes_seen_words } => {
                return found_skipping_in_buckets(
                    puzzle,
                    word,
                    seen,
                    removes_seen_words,
                    removed_from_buckets,
                );
            }
        }
        unseen
    }

    /// The neighbours of `word` among the first `among` words, in the order in which it meets them.
    fn neighbours(&self, puzzle: &Puzzle, word: usize, among: usize) -> Vec<usize> {
        let words = &puzzle.words;
        let from = words[word];
        let mut found = Vec::new();
        for (other, &spelling) in words[..among].iter().enumerate() {
            let is_met = if spelling == from {
                self.style.listed_begin == ListedBegin::FoundFromItself
            } else {
                puzzle.neighbours.joins(from, spelling, words[puzzle.end])
            };
            if is_met {
                found.push(other);
            }
        }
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
        // A listed begin word goes by its number in the list, so that both sides mean the same
        // word.
        let begin = words.iter().position(|word| *word == words[puzzle.begin()])?;
        let is_begin_listed = begin != puzzle.begin();
        let among = if is_begin_listed { words.len() - 1 } else { words.len() };

        let mut queues = [VecDeque::from([begin]), VecDeque::from([puzzle.end])];
        // A length of 0 means that the side has not reached the word.
        let mut lengths = [vec![0; words.len()], vec![0; words.len()]];
        lengths[BEGIN_SIDE][begin] = 1;
        lengths[END_SIDE][puzzle.end] = 1;
        let mut side = if self.style.is_reversed { END_SIDE } else { BEGIN_SIDE };
        loop {
            let far_side = opposite(side);
            // A side with an empty queue still moves once, which ends the search.
            let moves = if self.count == Count::Levels { queues[side].len().max(1) } else { 1 };
            for _ in 0..moves {
                let word = queues[side].pop_front()?;
                if lengths[far_side][word] > 0 {
                    // Both sides have counted the word at which they meet.
                    return Some(lengths[side][word] + lengths[far_side][word] - 1);
                }
                for next in self.neighbours(puzzle, word, among) {
                    if self.style.checks_early {
                        if queues[far_side].contains(&next) {
                            return Some(lengths[side][word] + lengths[far_side][next]);
                        }
                        if lengths[far_side][next] > 0 {
                            continue;
                        }
                    }
                    if lengths[side][next] == 0 {
                        lengths[side][next] = lengths[side][word] + 1;
                        queues[side].push_back(next);
                    }
                }
            }
            side = turn.next_side(side, &queues, &lengths);
        }
    }
}

impl Turn {
    fn next_side(
        self,
        side: usize,
        queues: &[VecDeque<usize>; 2],
        lengths: &[Vec<usize>; 2],
    ) -> usize {
        let waiting = |side: usize| queues[side].len();
        let seen = |side: usize| lengths[side].iter().filter(|&&length| length > 0).count();
        match self {
            Self::Alternate => opposite(side),
            Self::ShorterQueue if waiting(opposite(side)) < waiting(side) => opposite(side),
            Self::Stay | Self::ShorterQueue => side,
            Self::ShorterQueueOrBegin if waiting(END_SIDE) < waiting(BEGIN_SIDE) => END_SIDE,
            Self::FewerSeen if seen(END_SIDE) < seen(BEGIN_SIDE) => END_SIDE,
            Self::ShorterQueueOrBegin | Self::FewerSeen => BEGIN_SIDE,
        }
    }
}

fn opposite(side: usize) -> usize {
    if side == BEGIN_SIDE { END_SIDE } else { BEGIN_SIDE }
}

/// The neighbours that a loop finds if it removes each from the list that it is walking.
fn found_skipping_in_list(puzzle: &Puzzle, neighbours: &[usize], seen: &[bool]) -> Vec<usize> {
    let mut found = Vec::new();
    let mut list = (0..puzzle.begin()).filter(|&other| !seen[other]);
    while let Some(other) = list.next() {
        if neighbours.contains(&other) {
            found.push(other);
            // The next word slides into the removed one's place, and the loop steps over it.
            list.next();
        }
    }
    found
}

/// The neighbours that a loop finds if it removes each from the wildcard bucket that it is walking.
/// `removed` holds the position and the word of every removal so far.
fn found_skipping_in_buckets(
    puzzle: &Puzzle,
    word: usize,
    seen: &[bool],
    removes_seen_words: bool,
    removed: &mut Vec<(usize, usize)>,
) -> Vec<usize> {
    let mut found = Vec::new();
    for position in 0..puzzle.words[word].len() {
        let mut bucket: Vec<usize> = puzzle.bucket(word, position).collect();
        bucket.retain(|&other| !removed.contains(&(position, other)));
        let mut bucket = bucket.into_iter();
        while let Some(other) = bucket.next() {
            let is_new = !seen[other] && !found.contains(&other);
            if is_new {
                found.push(other);
            }
            if is_new || removes_seen_words {
                removed.push((position, other));
                // The next word slides into the removed one's place, and the loop steps over it.
                bucket.next();
            }
        }
    }
    found
}
