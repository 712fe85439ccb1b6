//! The ways in which a walk goes wrong, and what to tell a learner about each.

use super::neighbours::TOWARD_END;
use super::walk::{Count, Follow, Take, Turn, Walk};
use crate::problem::{Question, Rules};
use crate::process::Explanation;

/// Each has one wrong part. A mistake has several walks where its codings differ in their answers.
#[rustfmt::skip]
pub fn wrong_walks(question: Question) -> Vec<(Explanation, Vec<Walk>)> {
    let right = Walk::default();
    let take = |take| Walk { take, ..right };
    let follow = |follow| Walk { follow, ..right };
    let count = |count| Walk { count, ..right };
    let late = |walk| Walk { marks_late: true, ..walk };
    let (stack, stack_by_levels) =
        (take(Take::Newest), Walk { take: Take::Newest, ..count(Count::Levels) });
    let turns = [Turn::Alternate, Turn::ShorterQueue, Turn::ShorterQueueOrBegin, Turn::FewerSeen];
    let in_buckets = |removes_seen_words| follow(Follow::SkippingInBuckets { removes_seen_words });

    let mut walks = Vec::new();
    let mut add = |kind, codings: &[Walk], message: &str| {
        walks.push((Explanation::new(kind, message), codings.to_vec()));
    };
    add("depth-first", &[stack, late(stack), stack_by_levels, late(stack_by_levels)], "You search depth-first, going on from the newest word as a stack, a recursion or a max-heap does, so a word may be reached the long way first. Search breadth-first: take the oldest word, from the front of a queue.");
    add("wrong-order", &[take(Take::FirstInAlphabet), late(take(Take::FirstInAlphabet))], "You take waiting words in alphabetical order, so a word may be reached the long way first. Order them by distance, or use a plain queue.");
    add("only-moves-toward-end", &[take(Take::ClosestToEnd), late(take(Take::ClosestToEnd)), follow(Follow::ClosestToEnd)], TOWARD_END);
    add("two-way-by-word", &turns.map(|turn| Walk { turn: Some(turn), ..right }), "Your two-way search changes sides after a single word, so the first meeting need not be the shortest. Finish a whole level before changing sides.");
    add("overwrites-first-visit", &[late(count(Count::Overwritten))], "A word that is still waiting in the queue has its distance or parent overwritten by a later, longer way to it. Mark a word when you queue it, and keep the first way.");
    add("neighbour-dropped", &[follow(Follow::First)], "You follow only the first new neighbour of each word. Queue them all: look for a `break` or a `return` in the loop over neighbours.");
    add("neighbour-dropped", &[follow(Follow::FirstAtEachPosition)], "You follow only the first new neighbour at each position, though several letters may work there. Look for a `break` in the loop over letters, or over a pattern's words.");
    add("neighbour-dropped", &[follow(Follow::LastOfEachBucket)], "Of the words that share a wildcard pattern you keep only the last, as each replaces the one before. Keep a list for each pattern, and add to it.");
    add("stops-early", &[follow(Follow::UntilDeadEnd)], "You give up at the first word that has no new neighbour, though others are still waiting. Give up only when the queue is empty.");
    add("removes-while-iterating", &[follow(Follow::SkippingInList), in_buckets(false), in_buckets(true)], "You remove words from a list while walking it, which skips the word after each removal. Walk a copy, or mark words instead.");
    // The other questions return the words themselves, and count nothing.
    if question == Question::Length {
        add("level-miscounted", &[count(Count::WordsTaken)], "You count a level for each word taken from the queue. Count one for each whole level, or store a distance with each word.");
        add("level-miscounted", &[count(Count::LevelsRereadingLength)], "You read the queue's length again inside a level, while it is changing. Take its length once, before the level's loop.");
        add("level-miscounted", &[count(Count::WordsFound)], "You count every word that you find, on the ladder or not. Count one for each whole level, or store a distance with each word.");
        add("level-miscounted", &[count(Count::Siblings)], "You raise a word's own distance for each neighbour that you queue, so later neighbours seem further away. Queue each with the distance plus one, and leave the distance itself alone.");
    }
    walks
}

/// For a solution that follows the other rules than `rules`.
pub fn other_rules(rules: Rules) -> Explanation {
    let accepts = "You accept an end word that is not in the list. Check for that before you search: then there is no ladder. LintCode does allow it, and `ladder judge --rules lintcode` follows LintCode.";
    let requires = "You need the end word to be in the list, and under LintCode's rules it need not be. LeetCode does require it, and `ladder judge --rules leetcode` follows LeetCode.";
    match rules {
        Rules::LeetCode => Explanation::new("end-not-checked", accepts),
        Rules::LintCode => Explanation::new("end-required", requires),
    }
}

pub fn begin_required() -> Explanation {
    let why = "You find a ladder only when the begin word is in the list. It need not be there: drop any check for it, and if you build a graph or an index from the list, add the begin word to it.";
    Explanation::new("begin-required", why)
}

/// For a solution that finds no ladder of more than `longest` words.
pub fn stops_after(longest: usize) -> Explanation {
    if longest > 2 {
        let kind = if longest > 5 { "only-large-inputs" } else { "stops-early" };
        let why = format!(
            "You find a ladder of {longest} words, but not one of {}, even with no other words in the list. Look for a bound on the depth, or for a loop that ends while words are still waiting.",
            longest + 1
        );
        return Explanation::new(kind, why);
    }
    let why = "You find no ladder of more than one step, as if the search stops after the first word. Look for a `return` inside the loop, new words that are lost or skipped before their turn, or candidates always built from the begin word.";
    Explanation::new("stops-early", why)
}

/// For a solution whose every length is `extra` too high.
pub fn miscounted_by(extra: i128) -> Explanation {
    let (amount, way) = (extra.abs(), if extra > 0 { "long" } else { "short" });
    let (kind, lead) = match extra {
        -1 => (
            "counts-changes",
            "You count changes, not words, so every ladder is one too short".into(),
        ),
        1 => ("counts-one-too-many", "Every ladder is counted one word too long".into()),
        _ => ("count-offset", format!("Every ladder is counted {amount} too {way}")),
    };
    let advice = "The begin word and the end word each count once: check where the count starts, when it goes up, and what you add on returning.";
    Explanation::new(kind, format!("{lead}. {advice}"))
}

/// `None` stands for a value that varies.
pub fn no_ladder_value(value: Option<i128>) -> Explanation {
    let value =
        value.map_or("a count, such as the last depth reached".into(), |value| value.to_string());
    let why = format!(
        "When there is no ladder the answer is 0, and you return {value}. Return 0 wherever the search ends without the end word."
    );
    Explanation::new("no-ladder-value", why)
}
