//! What is said about the inputs on which a solution fails.

use problem::Rules;

use super::{Advice, Kind, Why};
use crate::diagnosis::code::Construct::Any;

/// For a solution that follows the other rules than `rules`.
pub fn other_rules(rules: Rules) -> Why {
    match rules {
        Rules::LeetCode => Why::fixed(
            Kind::EndNotChecked,
            "You accept an end word that is not in the list.",
            &[(
                Any,
                "Check for that before you search: then there is no ladder. LintCode does allow \
                 it, and `ladder judge --rules lintcode` follows LintCode.",
            )],
        ),
        Rules::LintCode => Why::fixed(
            Kind::EndRequired,
            "You need the end word to be in the list, and under LintCode's rules it need not be.",
            &[(
                Any,
                "LeetCode does require it, and `ladder judge --rules leetcode` follows LeetCode.",
            )],
        ),
    }
}

const BEGIN_NEED_NOT_BE_LISTED: Advice = &[(
    Any,
    "It need not be there, so do not count on finding it in anything built from the list.",
)];
const BEGIN_MAY_BE_LISTED: Advice =
    &[(Any, "It may be listed: treat it as already visited, and count it once.")];
const SEARCH_RUNS_OUT: Advice = &[(
    Any,
    "Look at what happens when the search runs out of words without reaching the end word.",
)];

pub const BEGIN_REQUIRED: Why = Why::fixed(
    Kind::BeginRequired,
    "You find a ladder only when the begin word is in the list.",
    BEGIN_NEED_NOT_BE_LISTED,
);

/// Something that an input may or may not have.
pub struct Condition {
    kind: Kind,
    clause: &'static str,
    advice: Advice,
}

impl Condition {
    const fn new(kind: Kind, clause: &'static str, advice: Advice) -> Self {
        Self { kind, clause, advice }
    }

    /// For a solution that fails in this way only under the condition.
    pub fn only_where(&self, is_crash: bool) -> Why {
        let fails = if is_crash { "that happens" } else { "you answer wrongly" };
        let fact = format!("Of the inputs tried, {fails} only where {}.", self.clause);
        Why::new(self.kind, fact, self.advice)
    }
}

pub const EQUAL_ENDS: Condition = Condition::new(
    Kind::EqualEnds,
    "the begin and end words are equal",
    &[(Any, "That ladder is the one word alone, so check for it before you take a step.")],
);
pub const END_UNLISTED: Condition = Condition::new(
    Kind::EndNotChecked,
    "the end word is not in the list",
    &[(Any, "Check for that first, before you search or look the end word up.")],
);
pub const END_UNLISTED_ON_LINTCODE: Condition = Condition::new(
    Kind::EndRequired,
    END_UNLISTED.clause,
    &[(Any, "Under LintCode's rules it need not be, so add it before you search.")],
);
pub const BEGIN_ISOLATED: Condition = Condition::new(
    Kind::NoLadderValue,
    "the begin word has no neighbour",
    &[(Any, "Check that a word with no neighbours is handled like any other.")],
);
pub const END_ISOLATED: Condition =
    Condition::new(Kind::NoLadderValue, "the end word has no neighbour", BEGIN_ISOLATED.advice);
pub const END_UNREACHABLE: Condition = Condition::new(
    Kind::NoLadderValue,
    "the end word is listed and cannot be reached",
    SEARCH_RUNS_OUT,
);
pub const NO_LADDER: Condition =
    Condition::new(Kind::NoLadderValue, "there is no ladder", SEARCH_RUNS_OUT);
pub const BEGIN_LISTED: Condition =
    Condition::new(Kind::BeginListed, "the begin word is in the list", BEGIN_MAY_BE_LISTED);
pub const BEGIN_UNLISTED: Condition = Condition::new(
    Kind::BeginRequired,
    "the begin word is not in the list",
    BEGIN_NEED_NOT_BE_LISTED,
);
pub const ONE_LETTER: Condition = Condition::new(
    Kind::TinyInputShortcut,
    "the words have one letter",
    &[(Any, "Any two such words are neighbours, and the other rules hold as for longer words.")],
);
pub const ONE_WORD: Condition = Condition::new(
    Kind::TinyInputShortcut,
    "the list has one word",
    &[(Any, "The end word alone makes a ladder, if it is one letter from the begin word.")],
);
pub const TWO_WORDS: Condition = Condition::new(
    Kind::TinyInputShortcut,
    "the list has one or two words",
    &[(Any, "Look for a place where the list's length counts.")],
);
pub const ENDS_ONE_APART: Condition = Condition::new(
    Kind::TinyInputShortcut,
    "the begin and end words are one letter apart",
    &[(
        Any,
        "Check that the very first step can reach a listed end word, which makes a ladder of two.",
    )],
);
pub const ENDS_TWO_APART: Condition = Condition::new(
    Kind::TinyInputShortcut,
    "the begin and end words are two letters apart",
    &[(
        Any,
        "The word between them must be listed, or else the ladder is longer or does not exist.",
    )],
);

pub const RIGHT_WITHOUT_BEGIN: Why = Why::fixed(
    Kind::BeginListed,
    "You are right once the begin word is taken out of the list.",
    BEGIN_MAY_BE_LISTED,
);

pub const RIGHT_WITH_BEGIN: Why = Why::fixed(
    Kind::BeginRequired,
    "You are right once the begin word is added to the list.",
    BEGIN_NEED_NOT_BE_LISTED,
);

const LENGTH_OF_THE_LIST: Advice =
    &[(Any, "Look for a bound, an index or a test that depends on how many words there are.")];

pub fn right_with_a_longer_list(missed_a_ladder: bool) -> Why {
    let kind = if missed_a_ladder { Kind::StopsEarly } else { Kind::DependsOnListLength };
    Why::fixed(
        kind,
        "You are right once a needless word makes the list longer.",
        LENGTH_OF_THE_LIST,
    )
}

pub const NO_CRASH_WITH_A_LONGER_LIST: Why = Why::fixed(
    Kind::DependsOnListLength,
    "That stops once a needless word makes the list longer.",
    LENGTH_OF_THE_LIST,
);

pub const RIGHT_WITH_A_WORD_FIRST: Why = Why::fixed(
    Kind::OrderDependent,
    "You are right once a needless word is put first in the list, but not if it is put last.",
    &[(Any, "Check that the first word is not skipped, nor index 0 taken for \"not found\".")],
);

pub const RIGHT_WITH_A_WORD_LAST: Why = Why::fixed(
    Kind::OrderDependent,
    "You are right once a needless word is put last in the list, but not if it is put first.",
    &[(Any, "Check that the last word is not skipped, nor used in place of another.")],
);

const ANY_ORDER: Advice =
    &[(Any, "It may come in any order, and a word's neighbours may stand before it or after it.")];

pub const RIGHT_WHEN_SORTED: Why = Why::fixed(
    Kind::OrderDependent,
    "You are right once the list is sorted, so your answer depends on its order.",
    ANY_ORDER,
);

pub const RIGHT_IN_LADDER_ORDER: Why = Why::fixed(
    Kind::OrderDependent,
    "You are right once the list is in the ladder's order, so your answer depends on its order.",
    ANY_ORDER,
);

pub const RIGHT_WHEN_REVERSED: Why = Why::fixed(
    Kind::OrderDependent,
    "You are right once the list is reversed, so your answer depends on its order.",
    &[(
        Any,
        "Check that you go through the whole list for each word, and that nothing carries over \
         from one listed word to the next.",
    )],
);
