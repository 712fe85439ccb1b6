//! The three questions that an interviewer asks about one input.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Input, MAX_LETTERS, MAX_WORDS, Rules, Search};

/// The most words in all the ladders of one answer, as on LeetCode.
pub const MAX_WORDS_IN_ANSWER: usize = 100_000;
/// The most that is read of what a solution returns, written as JSON.
pub const MAX_ANSWER_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    /// LeetCode 127.
    #[default]
    Length,
    One,
    /// LeetCode 126.
    All,
}

impl Question {
    /// In the order in which an interviewer asks them.
    pub const ALL: [Self; 3] = [Self::Length, Self::One, Self::All];

    pub fn name(self) -> &'static str {
        match self {
            Self::Length => "length",
            Self::One => "one",
            Self::All => "all",
        }
    }

    pub fn function(self) -> &'static str {
        match self {
            Self::Length => "ladderLength",
            Self::One => "findLadder",
            Self::All => "findLadders",
        }
    }

    pub fn function_in_snake_case(self) -> &'static str {
        match self {
            Self::Length => "ladder_length",
            Self::One => "find_ladder",
            Self::All => "find_ladders",
        }
    }

    /// What the function must return, for use in a sentence.
    pub fn answer_shape(self) -> &'static str {
        match self {
            Self::Length => "an integer",
            Self::One => "a list of words",
            Self::All => "a list of ladders",
        }
    }

    pub fn next(self) -> Option<Self> {
        match self {
            Self::Length => Some(Self::One),
            Self::One => Some(Self::All),
            Self::All => None,
        }
    }

    /// The most letters in a word, and the most words in a list.
    pub fn bounds(self) -> (usize, usize) {
        match self {
            Self::Length | Self::One => (MAX_LETTERS, MAX_WORDS),
            Self::All => (5, 500),
        }
    }

    pub fn is_within_bounds(self, input: &Input) -> bool {
        let (letters, words) = self.bounds();
        (1..=letters).contains(&input.letters()) && (1..=words).contains(&input.words.len())
    }

    /// Whether the right answer is small enough to ask for.
    pub fn can_be_asked(self, input: &Input, rules: Rules) -> bool {
        let words = match self {
            Self::Length => return true,
            Self::One => input.answer(rules),
            Self::All => {
                let search = Search::new(input, rules);
                let ladders = usize::try_from(search.count_ladders()).unwrap_or(usize::MAX);
                ladders.saturating_mul(search.length())
            }
        };
        // Each word also takes quotes and a comma, and half the room is left for wrong answers.
        words <= MAX_WORDS_IN_ANSWER && words * (input.letters() + 4) <= MAX_ANSWER_BYTES / 2
    }

    /// The problem in plain text, for the top of a starter.
    pub fn statement(self) -> String {
        let task = match self {
            Self::Length => {
                "\
Return how many words the shortest ladder has, or 0 if no ladder exists.

    hit to cog with [hot, dot, dog, lot, log, cog] is 5
    hit to cog with [hot, dot, dog, lot, log]      is 0: cog is not listed"
            }
            Self::One => {
                "\
Return any one shortest ladder, both ends included, or an empty list if no
ladder exists.

    hit to cog with [hot, dot, dog, lot, log, cog] may give
        [hit, hot, dot, dog, cog]"
            }
            Self::All => {
                "\
Return every shortest ladder once, in any order, or an empty list if no
ladder exists. Together they hold at most 100,000 words.

    hit to cog with [hot, dot, dog, lot, log, cog] gives
        [[hit, hot, dot, dog, cog], [hit, hot, lot, log, cog]]"
            }
        };
        let (letters, words) = self.bounds();
        format!(
            "\
Word Ladder

A ladder is a list of words in which each differs from the one before in
exactly one letter. It starts at the begin word and finishes at the end word.
Every word after the first must come from the list, the end word too.

{task}

All words have the same length, 1 to {letters} letters of a-z. The list holds 1 to
{} different words, and may or may not hold the begin word. The begin and
end words differ.
",
            crate::text::grouped(words)
        )
    }
}

impl fmt::Display for Question {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Question {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found =
            Self::ALL.into_iter().find(|question| text.eq_ignore_ascii_case(question.name()));
        found.ok_or("the questions are `length`, `one` and `all`")
    }
}
