//! What is said about the known bugs that a set of cases misses.
//!
//! The advice leaves the words to the user, and says enough that a case which follows it catches
//! every variant of the bug.

use crate::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    pub kind: Kind,
    /// It completes "a solution that".
    pub mistake: &'static str,
    pub advice: &'static str,
}

const fn lesson(kind: Kind, mistake: &'static str, advice: &'static str) -> Lesson {
    Lesson { kind, mistake, advice }
}

const ANY_LADDER: &str = "Add any case that has a ladder.";
const TWO_STEPS: &str = "Add a ladder of more than one step.";
const DEAD_END_BEFORE: &str = "Add a ladder of three words. Just before its middle word, list a \
    dead end that changes the same position to an earlier letter.";
const DEAD_ENDS_AFTER: &str = "Add a ladder of three words. Just after the second and the third, \
    list a dead end that changes the same position to a later letter.";

pub const END_NOT_CHECKED: Lesson = lesson(
    Kind::EndNotChecked,
    "accepts an end word that is not listed",
    "Leave the end word out of a list that would otherwise lead to it.",
);
pub const COUNTS_CHANGES: Lesson =
    lesson(Kind::CountsChanges, "counts changes instead of words", ANY_LADDER);
pub const COUNTS_ONE_TOO_MANY: Lesson =
    lesson(Kind::CountsOneTooMany, "counts one word too many", ANY_LADDER);
pub const MINUS_ONE: Lesson = lesson(
    Kind::NoLadderValue,
    "returns -1 when there is no ladder",
    "List an end word that cannot be reached.",
);
pub const LAST_DEPTH: Lesson = lesson(
    Kind::NoLadderValue,
    "returns its last depth when there is no ladder",
    "List a neighbour of the begin word, and an end word that cannot be reached.",
);
pub const BEGIN_REQUIRED: Lesson = lesson(
    Kind::BeginRequired,
    "needs the begin word in the list",
    "Add a ladder whose begin word is not listed.",
);
pub const BEGIN_LISTED: Lesson = lesson(
    Kind::BeginListed,
    "fails when the begin word is listed",
    "Add a ladder whose begin word is in the list.",
);
pub const LETTER_DIFFERENCE: Lesson = lesson(
    Kind::LetterDifference,
    "only counts the letters in which the begin and end words differ",
    "List the end word, but leave out a word that every direct path needs.",
);
pub const ONE_STEP: Lesson = lesson(Kind::StopsEarly, "stops after the first word", TWO_STEPS);

pub const NO_Z: Lesson = lesson(
    Kind::LetterNeverTried,
    "stops its alphabet before z",
    "Add a ladder that must change a letter to `z`.",
);
pub const NO_A: Lesson = lesson(
    Kind::LetterNeverTried,
    "starts its alphabet after a",
    "Add a ladder that must change a letter to `a`.",
);
pub const ALPHABET_TYPO: Lesson = lesson(
    Kind::LetterNeverTried,
    "has a typo in the middle of its alphabet",
    "For each letter from `b` to `y`, add a ladder that must change a letter to it.",
);
pub const NO_FIRST_POSITION: Lesson = lesson(
    Kind::PositionNeverChanged,
    "never changes the first letter",
    "Add a ladder whose begin and end words differ in their first letter.",
);
pub const NO_LAST_POSITION: Lesson = lesson(
    Kind::PositionNeverChanged,
    "never changes the last letter",
    "Add a ladder whose begin and end words differ in their last letter.",
);
pub const NO_LATE_POSITIONS: Lesson = lesson(
    Kind::PositionNeverChanged,
    "assumes that words are short",
    "Add a ladder whose begin and end words differ in their sixth letter, or a later one.",
);
pub const LETTER_NOT_RESTORED: Lesson = lesson(
    Kind::LetterNotRestored,
    "does not restore a letter after trying it",
    "Add a ladder without `y` or `z` that must change a letter other than the first.",
);
pub const TWO_LETTER_STEPS: Lesson =
    lesson(Kind::TwoLetterSteps, "lets a step change two letters", TWO_STEPS);
pub const COMPARES_LETTER_COUNTS: Lesson = lesson(
    Kind::IgnoresPositions,
    "compares letters without their positions",
    "List only the end word. Make it by changing one letter of the begin word, and then swapping \
     two others.",
);
pub const NO_WILDCARD: Lesson = lesson(
    Kind::IgnoresPositions,
    "deletes a letter instead of using a wildcard",
    "List only the end word. Make it by dropping the begin word's first letter, and adding a \
     last one.",
);
pub const REPLACES_WRONG_COPIES: Lesson = lesson(
    Kind::ReplacesWrongCopies,
    "replaces the wrong occurrences of a repeated letter",
    "Add a ladder that must change the second of two equal letters in a word.",
);
pub const LAST_LETTER_NOT_COMPARED: Lesson = lesson(
    Kind::WrongNeighbours,
    "does not compare the last letters",
    "List only the end word, and make it differ from the begin word in its last letter and one other.",
);
pub const TOWARD_END: Lesson = lesson(
    Kind::OnlyMovesTowardEnd,
    "never moves away from the end word",
    "Add a ladder that must change a letter that already matches the end word.",
);

pub const DEPTH_FIRST_BY_RECURSION: Lesson = lesson(
    Kind::DepthFirst,
    "uses recursive DFS instead of BFS",
    "Add a two-step path and a separate longer one. List the long path first, and start it by \
     changing an earlier position.",
);
pub const DEPTH_FIRST_BY_STACK: Lesson = lesson(
    Kind::DepthFirst,
    "uses a stack instead of a queue",
    "Add a two-step path and a separate five-step path. List the long path last, and start it by \
     changing a later position.",
);
pub const ALPHABETICAL_ORDER: Lesson = lesson(
    Kind::WrongOrder,
    "takes words in alphabetical order",
    "Add a two-step path and a separate longer one, whose words all come earlier in the \
     alphabet than the short path's middle word.",
);
pub const TWO_WAY_BY_WORD: Lesson = lesson(
    Kind::TwoWayByWord,
    "searches from both ends, one word at a time",
    "Add two cases, with paths of four steps and five, and of three and four. At both ends, list \
     the long path's word first and let it change an earlier position. In the smaller case, give \
     those two words a dead end each.",
);
pub const OVERWRITES_FIRST_VISIT: Lesson = lesson(
    Kind::OverwritesFirstVisit,
    "lets a later path to a word overwrite the first",
    DEAD_END_BEFORE,
);
pub const FIRST_NEIGHBOUR_ONLY: Lesson =
    lesson(Kind::NeighbourDropped, "follows only one neighbour of each word", DEAD_END_BEFORE);
pub const FIRST_AT_EACH_POSITION: Lesson =
    lesson(Kind::NeighbourDropped, "follows only one letter at each position", DEAD_END_BEFORE);
pub const LAST_OF_EACH_BUCKET: Lesson = lesson(
    Kind::NeighbourDropped,
    "keeps only one word for each wildcard pattern",
    DEAD_ENDS_AFTER,
);
pub const STOPS_AT_DEAD_END: Lesson =
    lesson(Kind::StopsEarly, "gives up at the first dead end", DEAD_END_BEFORE);
pub const REMOVES_WHILE_ITERATING: Lesson = lesson(
    Kind::RemovesWhileIterating,
    "removes words from a list while iterating over it",
    DEAD_END_BEFORE,
);
pub const COUNTS_EVERY_WORD: Lesson =
    lesson(Kind::LevelMiscounted, "counts every word that it visits", DEAD_END_BEFORE);
pub const REREADS_LENGTH: Lesson =
    lesson(Kind::LevelMiscounted, "rereads its queue's length inside a level", DEAD_ENDS_AFTER);

pub const REVERSED: Lesson =
    lesson(Kind::LadderReversed, "returns its ladder backwards", ANY_LADDER);
pub const LEAVES_OUT_AN_END: Lesson =
    lesson(Kind::LeavesOutAnEnd, "leaves the begin or end word out of its ladder", ANY_LADDER);
pub const SAVED_WITHOUT_A_COPY: Lesson =
    lesson(Kind::SharesOnePath, "saves its path without copying it", ANY_LADDER);
pub const KEEPS_ONE_PARENT: Lesson = lesson(
    Kind::KeepsOneParent,
    "keeps one parent for each word",
    "Add a case with more than one shortest ladder.",
);
pub const NEVER_UNMARKS: Lesson = lesson(
    Kind::MarksTooSoon,
    "lets a word be on only one ladder",
    "Add shortest ladders that merge at a middle word, and that split at a middle word.",
);
pub const REPEATS_LADDERS: Lesson = lesson(
    Kind::LaddersRepeated,
    "expands a word once for each parent",
    "Add two shortest ladders that merge before the end word.",
);
pub const STEPS_WITHIN_A_LEVEL: Lesson = lesson(
    Kind::StepsWithinALevel,
    "links words that are equally far from the begin word",
    "Add two shortest ladders whose words at one level are neighbours.",
);
pub const PAST_LAST_LEVEL: Lesson = lesson(
    Kind::PastLastLevel,
    "keeps searching after it reaches the end word",
    "Add a ladder, and a neighbour of its end word that is as far from the begin word as the end \
     word is.",
);
