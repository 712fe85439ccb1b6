//! What is said about the known mistakes that a set of cases misses.
//!
//! The advice says what kind of input would catch a mistake, and leaves the input to the user.

use super::Kind;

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

const ANY_LADDER: &str = "Add any input that has a ladder.";
const DEAD_ENDS: &str = "Put dead ends beside the ladder, before and after its words in both the list and the alphabet.";
const LONGER_WAY: &str =
    "Offer a long way and a short way, so that the long one comes first, and then last.";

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
    "returns -1 when the search runs out",
    "List an end word that cannot be reached.",
);
pub const LAST_DEPTH: Lesson = lesson(
    Kind::NoLadderValue,
    "returns its last depth when the search runs out",
    "Let the search take a step or more, and still not reach a listed end word.",
);
pub const BEGIN_REQUIRED: Lesson = lesson(
    Kind::BeginRequired,
    "needs the begin word in the list",
    "Add a ladder whose begin word is not listed.",
);
pub const BEGIN_LISTED: Lesson = lesson(
    Kind::BeginListed,
    "goes wrong when the begin word is listed",
    "Add a ladder whose begin word is in the list.",
);
pub const LETTER_DIFFERENCE: Lesson = lesson(
    Kind::LetterDifference,
    "only counts the letters in which the ends differ",
    "List the end word, but leave out a word that the direct way needs.",
);
pub const ONE_STEP: Lesson =
    lesson(Kind::StopsEarly, "stops after the first word", "Add a ladder of more than one step.");

pub const NO_Z: Lesson = lesson(
    Kind::LetterNeverTried,
    "stops its alphabet before z",
    "Make the ladder need the last letter of the alphabet.",
);
pub const NO_A: Lesson = lesson(
    Kind::LetterNeverTried,
    "starts its alphabet after a",
    "Make the ladder need the first letter of the alphabet.",
);
pub const ALPHABET_TYPO: Lesson = lesson(
    Kind::LetterNeverTried,
    "has a typo in the middle of its alphabet",
    "Let your ladders, between them, need every letter.",
);
pub const NO_FIRST_POSITION: Lesson = lesson(
    Kind::PositionNeverChanged,
    "never changes the first letter",
    "Make the ends differ in their first letter.",
);
pub const NO_LAST_POSITION: Lesson = lesson(
    Kind::PositionNeverChanged,
    "never changes the last letter",
    "Make the ends differ in their last letter.",
);
pub const NO_LATE_POSITIONS: Lesson = lesson(
    Kind::PositionNeverChanged,
    "assumes that words are short",
    "Use long words that differ near their end.",
);
pub const LETTER_NOT_RESTORED: Lesson = lesson(
    Kind::LetterNotRestored,
    "does not restore a letter after trying it",
    "Make the ladder change a letter other than the first.",
);
pub const TWO_LETTER_STEPS: Lesson = lesson(
    Kind::TwoLetterSteps,
    "lets a step change two letters",
    "Offer a short cut between two words that differ in two places.",
);
pub const COMPARES_LETTER_COUNTS: Lesson = lesson(
    Kind::IgnoresPositions,
    "compares letters without their positions",
    "Offer a short cut through a word that has nearly the same letters in other places.",
);
pub const NO_WILDCARD: Lesson = lesson(
    Kind::IgnoresPositions,
    "drops a letter in place of using a wildcard",
    "Offer a short cut through a word whose letters are shifted along by one.",
);
pub const REPLACES_WRONG_COPIES: Lesson = lesson(
    Kind::ReplacesWrongCopies,
    "replaces a letter wherever it stands",
    "Make the ladder change the second of two equal letters in a word.",
);
pub const LAST_LETTER_NOT_COMPARED: Lesson = lesson(
    Kind::WrongNeighbours,
    "does not compare the last letters",
    "Offer a short cut that changes the last letter and one other at once.",
);
pub const TOWARD_END: Lesson = lesson(
    Kind::OnlyMovesTowardEnd,
    "never moves away from the end word",
    "Make the ladder spoil a letter that is already right.",
);

pub const DEPTH_FIRST: Lesson = lesson(Kind::DepthFirst, "searches depth-first", LONGER_WAY);
pub const ALPHABETICAL_ORDER: Lesson = lesson(
    Kind::WrongOrder,
    "takes words in alphabetical order",
    "Offer a long way whose words all come early in the alphabet.",
);
pub const TWO_WAY_BY_WORD: Lesson = lesson(
    Kind::TwoWayByWord,
    "searches from both ends, one word at a time",
    "Let the two ends branch, so that a longer way's halves can meet first.",
);
pub const OVERWRITES_FIRST_VISIT: Lesson = lesson(
    Kind::OverwritesFirstVisit,
    "lets a later way to a word replace the first",
    "Give a word of the ladder neighbours at its own distance, before and after it.",
);
pub const FIRST_NEIGHBOUR_ONLY: Lesson =
    lesson(Kind::NeighbourDropped, "follows only one neighbour of each word", DEAD_ENDS);
pub const FIRST_AT_EACH_POSITION: Lesson = lesson(
    Kind::NeighbourDropped,
    "follows only one letter at each position",
    "Let several letters work at one position, of which only a late one leads on.",
);
pub const LAST_OF_EACH_BUCKET: Lesson = lesson(
    Kind::NeighbourDropped,
    "keeps only one word for each wildcard pattern",
    "Let several letters work at one position, of which only an early one leads on.",
);
pub const STOPS_AT_DEAD_END: Lesson =
    lesson(Kind::StopsEarly, "gives up at the first dead end", DEAD_ENDS);
pub const REMOVES_WHILE_ITERATING: Lesson = lesson(
    Kind::RemovesWhileIterating,
    "removes words from a list while walking it",
    "List a needed word right after one that differs from it at the position being changed.",
);
pub const COUNTS_EVERY_WORD: Lesson =
    lesson(Kind::LevelMiscounted, "counts every word that it visits", DEAD_ENDS);
pub const REREADS_LENGTH: Lesson = lesson(
    Kind::LevelMiscounted,
    "rereads its queue's length inside a level",
    "Let the search widen and narrow on its way to the end word.",
);

pub const REVERSED: Lesson =
    lesson(Kind::LadderReversed, "returns its ladder backwards", ANY_LADDER);
pub const LEAVES_OUT_AN_END: Lesson =
    lesson(Kind::LeavesOutAnEnd, "leaves an end out of its ladder", ANY_LADDER);
pub const SAVED_WITHOUT_A_COPY: Lesson =
    lesson(Kind::SharesOnePath, "saves its path without copying it", ANY_LADDER);
pub const KEEPS_ONE_PARENT: Lesson = lesson(
    Kind::KeepsOneParent,
    "keeps one parent for each word",
    "Add an input with more than one shortest ladder.",
);
pub const NEVER_UNMARKS: Lesson = lesson(
    Kind::MarksTooSoon,
    "lets a word be on only one ladder",
    "Let shortest ladders merge before the end word, and part after a shared word.",
);
pub const REPEATS_LADDERS: Lesson = lesson(
    Kind::LaddersRepeated,
    "goes on from a word once for each parent",
    "Let two shortest ladders merge before the end word.",
);
pub const STEPS_WITHIN_A_LEVEL: Lesson = lesson(
    Kind::StepsWithinALevel,
    "links words that are equally far from the begin word",
    "Let two shortest ladders run through words that are each other's neighbours.",
);
pub const PAST_LAST_LEVEL: Lesson = lesson(
    Kind::PastLastLevel,
    "goes on after the end word is reached",
    "Offer a longer way into the end word, beside the shortest.",
);
