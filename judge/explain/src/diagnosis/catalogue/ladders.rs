//! What is said about the ladders returned for `one` and `all`.

use problem::LadderFlaw;
use problem::text::quoted;

use super::{Advice, Kind, Why};
use crate::diagnosis::code::Construct::{Any, Break, Queue};

pub const LACKS_BEGIN: Why = Why::fixed(
    Kind::LeavesOutAnEnd,
    "Your ladder leaves out the begin word.",
    &[(
        Any,
        "Start the path with it, or if you walk back through parents, add it when the walk stops.",
    )],
);

pub const LACKS_END: Why = Why::fixed(
    Kind::LeavesOutAnEnd,
    "Your ladder leaves out the end word.",
    &[(Any, "Add it to the path before you save or return that.")],
);

pub const LACKS_BOTH_ENDS: Why = Why::fixed(
    Kind::LeavesOutAnEnd,
    "Your ladder leaves out the begin word and the end word.",
    &[(Any, "Both belong in it.")],
);

pub const REVERSED: Why = Why::fixed(
    Kind::LadderReversed,
    "Your ladder runs from the end word to the begin word.",
    &[(
        Any,
        "Reverse a path that is built from the end. If you search from both ends, keep track of \
         which side is which.",
    )],
);

pub const REVERSED_WITHOUT_BEGIN: Why = Why::fixed(
    Kind::LadderReversed,
    "Your ladder runs backwards from the end word, and leaves out the begin word.",
    &[(Any, "Add that when the walk back stops, and then reverse the path.")],
);

pub const WORD_REPEATED: Why = Why::fixed(
    Kind::WordRepeated,
    "Your ladder has one word twice in a row.",
    &[(Any, "Add each word in one place only: look at how a path starts and how it ends.")],
);

pub const SAVED_WITHOUT_A_COPY: Why = Why::fixed(
    Kind::SharesOnePath,
    "Your ladders have lost their words, and where there are two, both hold the same.",
    &[(Any, "That happens when you save the one path that you go on changing. Save a copy.")],
);

pub const SINGLE_WORD: Why = Why::fixed(
    Kind::LadderBroken,
    "You return a single word in place of a ladder, here and for a plain ladder of five.",
    &[(Any, "Check that the way to each word is recorded, and that you follow all of it.")],
);

pub const HOLDS_OTHER_BRANCHES: Why = Why::fixed(
    Kind::SharesOnePath,
    "Your ladder is right where there is no choice of words, but takes in words from other \
     branches of the search.",
    &[(
        Any,
        "Give each branch its own copy of the path, or take each word off again on every way out \
         of its branch.",
    )],
);

pub const SPOILT_BY_ANOTHER: Why = Why::fixed(
    Kind::LadderBroken,
    "You return a row of words that is not a ladder, though you get that ladder right when it is \
     the only one.",
    &[(Any, "So one ladder may spoil the next: copy a path before you save or reverse it.")],
);

pub const PATH_WITHOUT_A_LADDER: Why = Why::fixed(
    Kind::NoLadderValue,
    "There is no ladder here, and you return words that do not join the two ends.",
    &[(Any, "Check that the search reached the end word, and return an empty list if it did not.")],
);

pub fn broken(words: &[String], flaw: LadderFlaw) -> Why {
    let (detail, advice): (_, Advice) = match flaw {
        LadderFlaw::NotListed(at) => (
            format!("{} is not in the list", quoted(&words[at])),
            &[(Any, "Look each word up before you use it, and do not change it afterwards.")],
        ),
        LadderFlaw::NotOneLetterApart(at) => (
            format!("no step leads from {} to {}", quoted(&words[at - 1]), quoted(&words[at])),
            &[(Any, "Each word must follow the word from which it was reached.")],
        ),
        LadderFlaw::WrongLastWord => ("it does not finish at the end word".into(), &[]),
        _ => ("it does not start at the begin word".into(), &[]),
    };
    let fact = format!("You return a row of words that is not a ladder: {detail}.");
    Why::new(Kind::LadderBroken, fact, advice)
}

pub const PAST_LAST_LEVEL: Why = Why::fixed(
    Kind::PastLastLevel,
    "You go on after the end word is first reached, and return longer ladders too.",
    &[(Any, "Finish the words at that distance and stop, or keep only the shortest ladders.")],
);

const ONE_STEP_FURTHER: Advice =
    &[(Any, "Link a word only to words that are exactly one step further away.")];

pub const STEPS_WITHIN_A_LEVEL: Why = Why::fixed(
    Kind::StepsWithinALevel,
    "You return longer ladders too, which step between two words that are equally far from the \
     begin word.",
    ONE_STEP_FURTHER,
);

pub const LONGER_LADDERS: Why = Why::fixed(
    Kind::PastLastLevel,
    "You return longer ladders beside the shortest.",
    ONE_STEP_FURTHER,
);

pub const REPEATED_FOR_LISTED_BEGIN: Why = Why::fixed(
    Kind::LaddersRepeated,
    "You return the same ladder more than once, but not when the begin word is taken out of the \
     list.",
    &[(Any, "It may be listed already, so see that it is used only once.")],
);

pub const REPEATED_AFTER_A_MERGE: Why = Why::fixed(
    Kind::LaddersRepeated,
    "You return the same ladder more than once when two words lead to the same word.",
    &[
        (Queue, "Record every parent of a word, but let it into the queue only once."),
        (Any, "Record every parent of a word, but go on from it only once."),
    ],
);

pub const REPEATED: Why = Why::fixed(
    Kind::LaddersRepeated,
    "You return the same ladder more than once.",
    &[(Any, "Look for a link that is recorded twice, or a ladder that is saved twice.")],
);

const KEEP_EVERY_PARENT: Advice = &[(
    Any,
    "Keep every parent of a word, shut the word out only when all the words at its parents' \
     distance are done, and go on after the first ladder.",
)];

pub const KEEPS_FIRST_WAY: Why = Why::fixed(
    Kind::MarksTooSoon,
    "When two words lead to the same word, you keep only the first way.",
    KEEP_EVERY_PARENT,
);

pub const KEEPS_LAST_WAY: Why = Why::fixed(
    Kind::KeepsOneParent,
    "When two words lead to the same word, you keep only the last way, as if it replaces the first.",
    &[(Any, "Keep a list of parents for each word, and add to it.")],
);

pub const KEEPS_ONE_WAY: Why = Why::fixed(
    Kind::KeepsOneParent,
    "When two words lead to the same word, you keep only one way.",
    KEEP_EVERY_PARENT,
);

pub const LOSES_MERGING_LADDERS: Why = Why::fixed(
    Kind::MarksTooSoon,
    "You lose ladders that merge before the end word, though not those that merge only at it.",
    KEEP_EVERY_PARENT,
);

pub const LOSES_PARTING_LADDERS: Why = Why::fixed(
    Kind::MarksTooSoon,
    "You lose ladders that share a word and then part.",
    &[(
        Any,
        "A word may be on many ladders, so if the walk that lists them marks words, unmark each \
         on the way back.",
    )],
);

pub const LOSES_SEPARATE_LADDERS: Why = Why::fixed(
    Kind::StopsEarly,
    "You lose a ladder that shares only its ends with another.",
    &[(
        Any,
        "When the first ladder is found, finish all the words at that distance before you stop.",
    )],
);

pub const TOO_FEW: Why = Why::fixed(
    Kind::LaddersMissing,
    "Your ladders are right, but too few.",
    &[
        (Break, "Follow a missing one by hand, and check that no `break` drops one of its steps."),
        (Any, "Follow a missing one by hand, and find the step that you drop."),
    ],
);
