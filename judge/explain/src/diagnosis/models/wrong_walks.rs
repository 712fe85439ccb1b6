//! The ways in which a walk goes wrong.

use problem::Question;

use super::walk::{Count, Follow, Take, Turn, Walk};
use crate::diagnosis::catalogue::{Why, counts, search};

/// A walk with one wrong part.
#[derive(Clone, Copy, PartialEq)]
pub enum WrongWalk {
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

impl WrongWalk {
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
    pub fn codings(self) -> Vec<Walk> {
        let right = Walk::default();
        let take = |take| Walk { take, ..right };
        let follow = |follow| Walk { follow, ..right };
        let count = |count| Walk { count, ..right };
        let late = |walk| Walk { marks_late: true, ..walk };
        match self {
            Self::DepthFirst => {
                let by_levels = Walk { take: Take::Newest, ..count(Count::Levels) };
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
                    .map(|turn| Walk { turn: Some(turn), ..right })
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

    pub fn why(self) -> Why {
        match self {
            Self::DepthFirst => search::DEPTH_FIRST,
            Self::AlphabeticalOrder => search::ALPHABETICAL_ORDER,
            Self::Greedy => search::TOWARD_END,
            Self::TwoWayByWord => search::TWO_WAY_BY_WORD,
            Self::OverwritesFirstVisit => search::OVERWRITES_FIRST_VISIT,
            Self::FirstNeighbourOnly => search::FIRST_NEIGHBOUR_ONLY,
            Self::FirstAtEachPosition => search::FIRST_AT_EACH_POSITION,
            Self::LastOfEachBucket => search::LAST_OF_EACH_BUCKET,
            Self::StopsAtDeadEnd => search::STOPS_AT_DEAD_END,
            Self::RemovesWhileIterating => search::REMOVES_WHILE_ITERATING,
            Self::CountsEveryWord => counts::COUNTS_EVERY_WORD,
            Self::RereadsLength => counts::REREADS_LENGTH,

            Self::CountsSiblings => counts::COUNTS_SIBLINGS,
        }
    }
}
