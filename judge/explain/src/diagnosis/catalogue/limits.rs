//! What is said about a solution that runs out of time, memory or stack, which `kind` tells apart.

use problem::text::{count, mebibytes};

use super::{Advice, Kind, Why};
use crate::diagnosis::code::Construct::{Any, Queue, Recursion};

fn runs_away(kind: Kind) -> &'static str {
    match kind {
        Kind::MemoryLimit => "You run out of memory",
        Kind::StackOverflow => "That happens",
        _ => "You do not finish",
    }
}

pub const WAITING: Why = Why::fixed(
    Kind::TimeLimit,
    "Your solution was waiting, not computing.",
    &[(Any, "Look for a call that blocks: a sleep, a lock, or a read that nothing answers.")],
);

pub fn with_no_neighbour(kind: Kind) -> Why {
    let fact = format!(
        "{} even when the begin word has no neighbour, though you do find a ladder of one step.",
        runs_away(kind)
    );
    Why::new(kind, fact, &[(Any, "Check that you stop when no word is left to visit.")])
}

pub fn with_no_ladder(kind: Kind) -> Why {
    let fact = format!(
        "{} when a few words can be reached and the end word cannot, though you do stop when none \
         can.",
        runs_away(kind)
    );
    Why::new(
        kind,
        fact,
        &[(
            Any,
            "Shut visited words out: check that you mark the new word, and that the mark lasts and is \
         tested.",
        )],
    )
}

pub fn with_begin_listed(kind: Kind) -> Why {
    let fact = format!(
        "{} here, but you are right once the begin word is taken out of the list.",
        runs_away(kind)
    );
    Why::new(
        kind,
        fact,
        &[(Any, "Mark it as visited from the start, or it is reached again and closes a circle.")],
    )
}

pub fn after_finding_the_end(kind: Kind) -> Why {
    let fact = format!(
        "{} here, but you get through the same list when the end word cannot be reached.",
        runs_away(kind)
    );
    Why::new(
        kind,
        fact,
        &[(
            Any,
            "So look at what follows finding the end word. If you walk back from it, print each word \
         of that walk.",
        )],
    )
}

pub fn on_a_tiny_list(kind: Kind, words: usize) -> Why {
    let fact = format!(
        "{} on a list of only {}, so something repeats without end or has an enormous size.",
        runs_away(kind),
        count(words, "word")
    );
    Why::new(
        kind,
        fact,
        match kind {
            Kind::StackOverflow => &[
                (Recursion, "Print the word of each call, and see which comes round again."),
                (Any, "Look for functions that call each other, or for a huge local array."),
            ],
            Kind::MemoryLimit => {
                &[(Any, "Check the size of each table, and that every loop moves on.")]
            }
            _ => {
                &[(Any, "Check that every loop moves on, and that its condition can become false.")]
            }
        },
    )
}

const EACH_WORD_ONCE: Advice = &[
    (Queue, "Let each word into the queue only once, by marking it as it enters."),
    (
        Recursion,
        "A recursion that goes word by word does that. Search breadth-first, so that you go on \
         from each word only once.",
    ),
    (Any, "Mark each word as soon as you find it, so that you go on from it only once."),
];

/// For a solution that is quick on a plain ladder of as many words.
pub fn on_many_paths(kind: Kind, words: usize, lists_all_ladders: bool) -> Why {
    let fact = format!(
        "Your work grows with the number of paths: {words} words with many paths through them are \
         too much, though a plain ladder of as many is not."
    );
    if lists_all_ladders {
        Why::new(kind, fact, LIST_FROM_WHERE_IT_STOPS)
    } else {
        Why::new(kind, fact, EACH_WORD_ONCE)
    }
}

pub fn on_many_ladders(kind: Kind, words: usize) -> Why {
    let fact = format!(
        "Your work grows with the number of shortest ladders: {words} words that make a billion \
         are too much, though you get through them when there is no ladder."
    );
    Why::new(kind, fact, &[(Any, "You need only one, so keep a single way to each word.")])
}

const LIST_FROM_WHERE_IT_STOPS: Advice = &[(
    Any,
    "Go on from each word only once, breadth-first, and only record its parents. Then list the \
     ladders backwards from where the search stopped.",
)];

pub fn on_dead_ends_near_the_end(kind: Kind) -> Why {
    Why::fixed(
        kind,
        "You are quick without the dead ends on the end word's side, so you follow paths outward \
         from that word.",
        &[(
            Any,
            "List ladders from where the search stops, back to where it began. In a two-way \
             search, walk each half from the words at which the sides meet.",
        )],
    )
}

pub fn on_dead_ends(kind: Kind) -> Why {
    Why::fixed(
        kind,
        "A vast number of paths here lead nowhere, and you are quick without their words.",
        LIST_FROM_WHERE_IT_STOPS,
    )
}

pub fn printed_too_much(kind: Kind, bytes: usize, words: usize) -> Why {
    let fact =
        format!("You printed {} on a list of {}.", mebibytes(bytes as u64), count(words, "word"));
    Why::new(kind, fact, &[(Any, "Take the prints out of your inner loops, and judge again.")])
}

pub fn on_a_long_list(kind: Kind, words: usize) -> Why {
    let fact =
        format!("{} on {}, though small inputs pass.", runs_away(kind), count(words, "word"));
    Why::new(
        kind,
        fact,
        match kind {
            Kind::MemoryLimit => &[(
                Any,
                "Keep a fixed amount for each word, and nothing that grows with the list or the path.",
            )],
            Kind::StackOverflow => &[(Any, "A search that loops instead needs no stack.")],
            _ => &[(
                Any,
                "Look for work on a whole list that is done for each word, which is quadratic: \
                 comparing all pairs, or searching or copying a list. A set finds a word at once.",
            )],
        },
    )
}

pub fn on_this_input(kind: Kind, words: usize) -> Why {
    let fact = format!("{} on this list of {}.", runs_away(kind), count(words, "word"));
    Why::new(kind, fact, &[(Any, "Count how often you visit each word: once is enough.")])
}
