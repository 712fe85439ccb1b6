//! The ways in which a traversal goes wrong.

use problem::Question;

use super::search::{Count, Follow, Take, Traversal, Turn};

/// A traversal with one wrong part.
#[derive(Clone, Copy, PartialEq)]
pub enum SearchBug {
    DepthFirst,
    AlphabeticalOrder,
    Greedy,
    TwoWayByWord,
    OverwritesFirstVisit,
    FirstNeighbourOnly,
    FirstAtEachPosition,
    LastOfEachBucket,
    StopsAtDeadEnd,
    RemovesWhileIterating,
    CountsEveryWord,
    RereadsLength,
    CountsSiblings,
}

impl SearchBug {
    pub fn all(question: Question) -> Vec<Self> {
        let mut all = vec![
            Self::DepthFirst,
            Self::AlphabeticalOrder,
            Self::Greedy,
            Self::TwoWayByWord,
            Self::OverwritesFirstVisit,
            Self::FirstNeighbourOnly,
            Self::FirstAtEachPosition,
            Self::LastOfEachBucket,
            Self::StopsAtDeadEnd,
            Self::RemovesWhileIterating,
        ];
        // The other questions return the words themselves, and count nothing.
        if question == Question::Length {
            all.extend([Self::CountsEveryWord, Self::RereadsLength, Self::CountsSiblings]);
        }
        all
    }

    /// The ways to write it that differ in their answers.
    pub fn codings(self) -> Vec<Traversal> {
        let right = Traversal::default();
        let take = |take| Traversal { take, ..right };
        let follow = |follow| Traversal { follow, ..right };
        let count = |count| Traversal { count, ..right };
        let late = |walk| Traversal { marks_late: true, ..walk };
        match self {
            Self::DepthFirst => {
                let by_levels = Traversal { take: Take::Newest, ..count(Count::Levels) };
                vec![take(Take::Newest), late(take(Take::Newest)), by_levels, late(by_levels)]
            }
            Self::AlphabeticalOrder => {
                vec![take(Take::FirstInAlphabet), late(take(Take::FirstInAlphabet))]
            }
            Self::Greedy => {
                let best_first = take(Take::ClosestToEnd);
                vec![best_first, late(best_first), follow(Follow::ClosestToEnd)]
            }
            Self::TwoWayByWord => {
                [Turn::Alternate, Turn::ShorterQueue, Turn::ShorterQueueOrBegin, Turn::FewerSeen]
                    .map(|turn| Traversal { turn: Some(turn), ..right })
                    .into()
            }
            Self::OverwritesFirstVisit => vec![late(count(Count::Overwritten))],
            Self::FirstNeighbourOnly => vec![follow(Follow::First)],
            Self::FirstAtEachPosition => vec![follow(Follow::FirstAtEachPosition)],
            Self::LastOfEachBucket => vec![follow(Follow::LastOfEachBucket)],
            Self::StopsAtDeadEnd => vec![follow(Follow::UntilDeadEnd)],
            Self::RemovesWhileIterating => vec![
                follow(Follow::SkippingInList),
                follow(Follow::SkippingInBuckets { removes_seen_words: false }),
                follow(Follow::SkippingInBuckets { removes_seen_words: true }),
            ],
            Self::CountsEveryWord => vec![count(Count::WordsTaken), count(Count::WordsFound)],
            Self::RereadsLength => vec![count(Count::LevelsRereadingLength)],

            Self::CountsSiblings => vec![count(Count::Siblings)],
        }
    }
}
