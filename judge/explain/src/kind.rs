//! The kinds of bug. Scripts and the history store their names, so a name keeps its meaning.

use serde::{Deserialize, Serialize};

/// Declares [`Kind`] from rows of a variant, its name and its sentence.
macro_rules! kinds {
    ($($variant:ident $name:literal $sentence:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Kind { $(#[serde(rename = $name)] $variant),* }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),*
                }
            }

            /// What every solution with this kind of bug does, as a sentence that stands alone.
            pub fn sentence(self) -> &'static str {
                match self {
                    $(Self::$variant => $sentence),*
                }
            }
        }
    };
}

impl Kind {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// Whether a trace or a mutant could tell more about it.
    pub fn is_in_the_code(self) -> bool {
        ![Self::NotWritten, Self::FailsToLoad, Self::OutsideMarkers, Self::Breakpoint]
            .contains(&self)
    }

    /// The sentence for a name in the history, which another release may have written.
    pub fn describe(name: &str) -> String {
        let retired =
            RETIRED.iter().find(|(known, _)| *known == name).map(|(_, sentence)| *sentence);
        match Self::from_name(name).map(Self::sentence).or(retired) {
            Some(sentence) => sentence.into(),
            None => problem::text::one_line(name),
        }
    }
}

/// Kinds that earlier releases stored, and that nothing finds any more.
const RETIRED: [(&str, &str); 2] = [
    ("depends-on-list-length", "It passes once an unneeded word is added to the list."),
    ("step-never-taken", "It misses a step between two words that are neighbours."),
];

kinds! {
    NotWritten "not-written" "It is not written yet."
    AlwaysZero "always-zero" "It returns 0, or an empty list, whatever the input."
    ConstantAnswer "constant-answer" "It returns the same non-zero number for every list."
    CountsChanges "counts-changes" "It counts changes, not words, so a ladder is one too short."
    CountsOneTooMany "counts-one-too-many" "Its count is one too high."
    CountOffset "count-offset" "Its count is off by a fixed amount other than one."
    LevelMiscounted "level-miscounted" "It counts something other than the steps of the ladder."
    NoLadderValue "no-ladder-value" "It fails when there is no ladder."

    EndNotChecked "end-not-checked" "It fails when the end word is not in the list."
    EndRequired "end-required" "It needs the end word to be listed, which LintCode does not."
    BeginRequired "begin-required" "It works only when the begin word is in the list."
    BeginListed "begin-listed" "It fails when the begin word is in the list."
    EqualEnds "equal-ends" "It fails when the begin and end words are equal."
    TinyInputShortcut "tiny-input-shortcut"
        "It fails on a very short list, very short words, or similar begin and end words."
    DependsOnLetters "depends-on-letters"
        "It depends on the words' spelling, not just on the graph."
    OrderDependent "order-dependent" "It passes when the same list is reordered."
    OnlyLargeInputs "only-large-inputs" "It fails only on long lists, ladders or words."

    LetterNeverTried "letter-never-tried" "It never tries some letters."
    PositionNeverChanged "position-never-changed" "It never changes some positions of a word."
    LetterNotRestored "letter-not-restored"
        "It does not restore a letter before changing the next position."
    ReplacesWrongCopies "replaces-wrong-copies"
        "It changes the wrong occurrence of a repeated letter."
    IgnoresPositions "ignores-positions" "It compares the letters of words without their positions."
    TwoLetterSteps "two-letter-steps" "It lets one step change two letters."
    WrongNeighbours "wrong-neighbours" "It treats non-neighbours as neighbours."
    LetterDifference "letter-difference"
        "It only counts differing letters, and ignores the list."

    DepthFirst "depth-first" "It searches depth-first, so it may find a long ladder first."
    WrongOrder "wrong-order" "It does not visit words in order of distance."
    TwoWayByWord "two-way-by-word" "Its two-way search changes sides in the middle of a level."
    OnlyMovesTowardEnd "only-moves-toward-end"
        "It favours words that look like the end word, and so misses detours."
    OverwritesFirstVisit "overwrites-first-visit"
        "It lets a longer path to a word overwrite the first."
    NeighbourDropped "neighbour-dropped" "It follows only some of a word's neighbours."
    RemovesWhileIterating "removes-while-iterating"
        "It removes words from a list while iterating, and so skips others."
    StopsEarly "stops-early" "It ends the search, or a level of it, too soon."
    TooLong "too-long" "Its answer is longer than the shortest ladder."
    TooShort "too-short" "Its answer is shorter than any ladder."
    LadderMissed "ladder-missed" "It finds no ladder where there is one."
    LadderInvented "ladder-invented" "It finds a ladder where there is none."

    LadderReversed "ladder-reversed" "Its ladder runs from the end word to the begin word."
    LeavesOutAnEnd "leaves-out-an-end" "Its ladder is missing the begin or end word."
    WordRepeated "word-repeated" "Its ladder has one word twice in a row."
    LadderBroken "ladder-broken" "It returns a list that is not a valid ladder."
    SharesOnePath "shares-one-path"
        "Its ladders lose or gain words, as they do when one path list is shared."
    MarksTooSoon "marks-too-soon" "The first ladder to reach a word blocks the others."
    KeepsOneParent "keeps-one-parent" "It keeps only one path to each word."
    LaddersMissing "ladders-missing" "It returns only some of the shortest ladders."
    PastLastLevel "past-last-level" "It also returns ladders that are too long."
    StepsWithinALevel "steps-within-a-level"
        "It returns ladders that step between two words of the same level."
    LaddersRepeated "ladders-repeated" "It returns a ladder more than once."

    NotAnInteger "not-an-integer" "It returns something other than an integer."
    WrongShape "wrong-shape" "It does not return the required type of list."
    AnswerTooLarge "answer-too-large" "Its answer is over the size limit."
    KeepsState "keeps-state" "It passes an input alone, and fails it after other calls."
    Unstable "unstable" "It passes and fails the same input at random."
    TimeLimit "time-limit" "It runs out of time."
    MemoryLimit "memory-limit" "It runs out of memory."
    StackOverflow "stack-overflow" "It overflows the stack."
    Exits "exits" "It exits instead of returning."
    FailsToLoad "fails-to-load" "The file fails as it loads, before the judge calls it."
    AlwaysCrashes "always-crashes" "It crashes even on the simplest ladders."
    Crashes "crashes" "It crashes on some inputs, for an unknown reason."

    LanguageTrap "language-trap" "It hits a common pitfall of its language."
    UndefinedName "undefined-name" "It uses a name that is not defined."
    Misuse "misuse" "It misuses a value's type."
    ArithmeticOverflow "arithmetic-overflow" "In Rust, its arithmetic overflows."
    IntegerOverflow "integer-overflow" "In C++, its signed arithmetic overflows."
    DivisionByZero "division-by-zero" "It divides by zero."
    OutOfBounds "out-of-bounds" "It has an out-of-bounds access."
    EmptyContainer "empty-container" "It reads or pops an element of an empty container."
    UseAfterFree "use-after-free" "It uses a dangling reference."
    BadDelete "bad-delete" "It frees memory twice, or in the wrong way."
    BadAddress "bad-address" "It uses an invalid pointer, iterator or index."
    ChangedWhileIterating "changed-while-iterating"
        "It modifies a collection while iterating over it."
    Breakpoint "breakpoint" "It hits a breakpoint with no debugger attached."
    OutsideMarkers "outside-markers"
        "It needs code outside the LeetCode plug-in's markers."
}
