//! What is said about the course of a search.

use problem::text::{count, grouped};

use super::endings::TRACE_IT;
use super::{Advice, Kind, Why};
use crate::diagnosis::code::Construct::{Any, Break, Heap, Queue, Recursion};

const VISIT_IN_ORDER: &str =
    "Visit words in order of distance, and keep the first distance that each one gets.";
const IN_ORDER_OF_DISTANCE: Advice = &[
    (
        Heap,
        "Check that the heap gives the least distance first, that no estimate overshoots, and that \
         a shorter way can replace a longer.",
    ),
    // Beside a queue, a recursion is most likely the walk back through parents.
    (Queue, VISIT_IN_ORDER),
    (
        Recursion,
        "A recursion may reach a word the long way first. Search breadth-first, or let a shorter \
         way always replace a longer.",
    ),
    (Any, VISIT_IN_ORDER),
];

const EVERY_NEIGHBOUR: Advice = &[
    (Break, "Follow them all, and check that no `break` cuts the loop over them short."),
    (Any, "Follow them all."),
];

pub const DEPTH_FIRST: Why = Why::fixed(
    Kind::DepthFirst,
    "You search depth-first, going on from a far word while nearer ones wait, so a word may be \
     reached the long way first.",
    &[
        (Heap, "Check that your heap gives the least distance first, and not the greatest."),
        (
            Recursion,
            "So does a recursion that goes word by word. That method does not suit shortest ladders: see `ladder hint`.",
        ),
        (Any, "Search breadth-first: take the word that has waited longest."),
    ],
);

pub const ALPHABETICAL_ORDER: Why = Why::fixed(
    Kind::WrongOrder,
    "You take waiting words in alphabetical order, so a word may be reached the long way first.",
    &[(Any, "Order them by distance.")],
);

pub const TOWARD_END: Why = Why::fixed(
    Kind::OnlyMovesTowardEnd,
    "You greedily follow words that look closer to the end word.",
    &[(
        Any,
        "The shortest ladder may need a detour, so that method does not suit it: see `ladder hint`.",
    )],
);

pub const TWO_WAY_BY_WORD: Why = Why::fixed(
    Kind::TwoWayByWord,
    "Your two-way search changes sides after a single word, so the first meeting need not be the \
     shortest.",
    &[(Any, "Finish a whole level before changing sides.")],
);

pub const OVERWRITES_FIRST_VISIT: Why = Why::fixed(
    Kind::OverwritesFirstVisit,
    "A word that is still waiting has its distance or parent overwritten by a later, longer way \
     to it.",
    &[(Any, "Mark a word as soon as you find it, and keep the first way.")],
);

pub const FIRST_NEIGHBOUR_ONLY: Why = Why::fixed(
    Kind::NeighbourDropped,
    "You follow only one new neighbour of each word.",
    EVERY_NEIGHBOUR,
);

pub const FIRST_AT_EACH_POSITION: Why = Why::fixed(
    Kind::NeighbourDropped,
    "You follow only one new neighbour at each position, though several letters may work there.",
    EVERY_NEIGHBOUR,
);

pub const LAST_OF_EACH_BUCKET: Why = Why::fixed(
    Kind::NeighbourDropped,
    "Of the words that share a wildcard pattern you keep only the last, as each replaces the one \
     before.",
    &[(Any, "Keep a list for each pattern, and add to it.")],
);

pub const STOPS_AT_DEAD_END: Why = Why::fixed(
    Kind::StopsEarly,
    "You give up at the first word that has no new neighbour, though others are still waiting.",
    &[(Any, "Give up only when no word is left to visit.")],
);

pub const REMOVES_WHILE_ITERATING: Why = Why::fixed(
    Kind::RemovesWhileIterating,
    "You remove words from a list while walking it, which skips the word after each removal.",
    &[(Any, "Walk a copy, or mark words instead.")],
);

/// For a solution that finds no ladder of more than `longest` words.
pub fn stops_after(longest: usize) -> Why {
    if longest <= 2 {
        return Why::fixed(
            Kind::StopsEarly,
            "You find no ladder of more than one step, as if the search stops after the first \
             word.",
            &[(
                Any,
                "Check that the search goes on, that new words get their turn, and that it is \
                 their neighbours that you then look for.",
            )],
        );
    }
    let kind = if longest > 5 { Kind::OnlyLargeInputs } else { Kind::StopsEarly };
    let fact = format!("You find a ladder of {longest} words, but no longer one that was tried.");
    Why::new(kind, fact, &[(Any, "Look at what bounds the depth of the search.")])
}

/// The words off the ladder, for use in a sentence.
pub fn other_words(others: &[String], begin: &str) -> String {
    match others {
        [only] if only == begin => "the begin word in the list".into(),
        _ => super::named(others),
    }
}

pub fn longer_way_wins(others: &str) -> Why {
    let fact = format!(
        "You are right on every input tried with one way to each word, and here without \
         {others}, but too long with a choice of ways."
    );
    Why::new(Kind::TooLong, fact, IN_ORDER_OF_DISTANCE)
}

pub fn misled_by_unreachable_words(kind: Kind, others: &str) -> Why {
    let fact = format!("You are right without {others}, which the search cannot even reach.");
    Why::new(
        kind,
        fact,
        &[(
            Any,
            "Look at how you go through the list, for something that carries over from one word to \
         the next.",
        )],
    )
}

/// `kind` says how the failure compares with the right answer.
pub fn misled_by_other_words(kind: Kind, others: &str) -> Why {
    let advice: Advice = match kind {
        Kind::LadderMissed => {
            &[(Any, "Check that every neighbour is kept and gets its turn, even after a dead end.")]
        }
        Kind::TooLong => IN_ORDER_OF_DISTANCE,
        _ => TRACE_IT,
    };
    let fact = format!("You are right without {others}, though the ladder stays the same.");
    Why::new(kind, fact, advice)
}

pub fn only_large_lists(passed: usize, words: usize, shape: LargeShape) -> Why {
    let (shape, advice): (_, Advice) = match shape {
        LargeShape::Chain => (
            ", all on the ladder".into(),
            &[(Any, "Look for a bound on the depth, or a counter or an array that is too small.")],
        ),
        LargeShape::Wide(widest) => (
            format!(", {} of them at one distance", grouped(widest)),
            &[(Any, "Look for a bound on how many words can wait at once.")],
        ),
        LargeShape::Other => (
            String::new(),
            &[(
                Any,
                "Look for a bound or a rule that prunes the search, an array that is too small, or \
                 numbers that are compared as objects.",
            )],
        ),
    };
    let (passed, words) = (count(passed, "small input"), count(words, "word"));
    let fact = format!("You are right on {passed}, and this failure has {words}{shape}.");
    Why::new(Kind::OnlyLargeInputs, fact, advice)
}

pub enum LargeShape {
    Chain,
    /// Most of the words, this many, are at one distance from the begin word.
    Wide(usize),
    Other,
}
