//! The kinds of bug. Scripts and the history store their names, so a name keeps its meaning.

use serde::{Deserialize, Serialize};

/// The part of a solution that a bug is in. It decides the first hint, and the first mutants to try.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Unknown,
    /// The numbers that lengths are made from.
    Count,
    /// Building a word's neighbours, or comparing two words.
    Neighbours,
    /// The end of the queue from which words are taken.
    Order,
    /// What is returned.
    Answer,
    /// When a loop is left.
    Stopping,
    /// Adding words to collections, and taking them out.
    Marking,
    /// Which of the ways to a word are kept.
    Parents,
    /// Putting a ladder together once the search is over.
    Ladder,
}

/// Declares [`Kind`] from rows of a variant, its name, its subject and its sentence.
macro_rules! kinds {
    ($($variant:ident $name:literal $subject:ident $sentence:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Kind { $(#[serde(rename = $name)] $variant),* }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),*
                }
            }

            pub fn subject(self) -> Subject {
                match self {
                    $(Self::$variant => Subject::$subject),*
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
    ("depends-on-list-length", "Its answer depends on the length of the list."),
    ("step-never-taken", "It misses a step between two words that are neighbours."),
];

kinds! {
    NotWritten "not-written" Unknown "It is not written yet."
    AlwaysZero "always-zero" Unknown "It returns 0, or an empty list, whatever the input."
    ConstantAnswer "constant-answer" Unknown "It returns the same non-zero number for every list."
    CountsChanges "counts-changes" Count
        "It counts changes, not words, so a ladder is one too short."
    CountsOneTooMany "counts-one-too-many" Count "Its count is one too high."
    CountOffset "count-offset" Count "Its count is off by a fixed amount other than one."
    LevelMiscounted "level-miscounted" Count
        "It counts something other than the steps of the ladder."
    NoLadderValue "no-ladder-value" Answer "It fails when there is no ladder."

    EndNotChecked "end-not-checked" Answer "It fails when the end word is not in the list."
    EndRequired "end-required" Answer "It needs the end word to be listed, which LintCode does not."
    BeginRequired "begin-required" Marking "It fails unless the begin word is in the list."
    BeginListed "begin-listed" Marking "It fails when the begin word is in the list."
    EqualEnds "equal-ends" Answer "It fails when the begin and end words are equal."
    TinyInputShortcut "tiny-input-shortcut" Unknown
        "It fails on a very short list, very short words, or similar begin and end words."
    DependsOnLetters "depends-on-letters" Unknown
        "It depends on the words' spelling, not just on the graph."
    OrderDependent "order-dependent" Unknown "Its answer depends on the order of the list."
    OnlyLargeInputs "only-large-inputs" Unknown "It fails on long lists, ladders or words."

    LetterNeverTried "letter-never-tried" Neighbours "It never tries some letters."
    PositionNeverChanged "position-never-changed" Neighbours
        "It never changes some positions of a word."
    LetterNotRestored "letter-not-restored" Neighbours
        "It does not restore a letter before changing the next position."
    ReplacesWrongCopies "replaces-wrong-copies" Neighbours
        "It changes the wrong occurrence of a repeated letter."
    IgnoresPositions "ignores-positions" Neighbours
        "It compares the letters of words without their positions."
    TwoLetterSteps "two-letter-steps" Neighbours "It lets one step change two letters."
    WrongNeighbours "wrong-neighbours" Neighbours "It treats non-neighbours as neighbours."
    LetterDifference "letter-difference" Unknown
        "It only counts differing letters, and ignores the list."

    DepthFirst "depth-first" Order "It searches depth-first, so it may find a long ladder first."
    WrongOrder "wrong-order" Order "It does not visit words in order of distance."
    TwoWayByWord "two-way-by-word" Unknown
        "Its two-way search changes sides in the middle of a level."
    OnlyMovesTowardEnd "only-moves-toward-end" Order
        "It favours words that look like the end word, and so misses detours."
    OverwritesFirstVisit "overwrites-first-visit" Parents
        "It lets a longer path to a word overwrite the first."
    NeighbourDropped "neighbour-dropped" Stopping "It follows only some of a word's neighbours."
    RemovesWhileIterating "removes-while-iterating" Marking
        "It removes words from a list while iterating, and so skips others."
    StopsEarly "stops-early" Stopping "It ends the search, or a level of it, too soon."
    TooLong "too-long" Unknown "Its answer is longer than the shortest ladder."
    TooShort "too-short" Unknown "Its answer is shorter than any ladder."
    LadderMissed "ladder-missed" Unknown "It finds no ladder where there is one."
    LadderInvented "ladder-invented" Unknown "It finds a ladder where there is none."

    LadderReversed "ladder-reversed" Ladder "Its ladder runs from the end word to the begin word."
    LeavesOutAnEnd "leaves-out-an-end" Ladder "Its ladder is missing the begin or end word."
    WordRepeated "word-repeated" Ladder "Its ladder has one word twice in a row."
    LadderBroken "ladder-broken" Ladder "It returns a list that is not a valid ladder."
    SharesOnePath "shares-one-path" Ladder
        "Its ladders lose or gain words, as they do when one path list is shared."
    MarksTooSoon "marks-too-soon" Parents "The first ladder to reach a word blocks the others."
    KeepsOneParent "keeps-one-parent" Parents "It keeps only one path to each word."
    LaddersMissing "ladders-missing" Parents "It returns only some of the shortest ladders."
    PastLastLevel "past-last-level" Stopping "It also returns ladders that are too long."
    StepsWithinALevel "steps-within-a-level" Unknown
        "It returns ladders that step between two words of the same level."
    LaddersRepeated "ladders-repeated" Parents "It returns a ladder more than once."

    NotAnInteger "not-an-integer" Answer "It returns something other than an integer."
    WrongShape "wrong-shape" Answer "It does not return the required type of list."
    AnswerTooLarge "answer-too-large" Unknown "Its answer is over the size limit."
    KeepsState "keeps-state" Unknown "It keeps state from one call to the next."
    Unstable "unstable" Unknown "Its result on the same input varies from run to run."
    TimeLimit "time-limit" Marking "It runs out of time."
    MemoryLimit "memory-limit" Marking "It runs out of memory."
    StackOverflow "stack-overflow" Marking "It overflows the stack."
    Exits "exits" Unknown "It exits instead of returning."
    FailsToLoad "fails-to-load" Unknown "The file fails as it loads, before the judge calls it."
    AlwaysCrashes "always-crashes" Unknown "It crashes even on the simplest ladders."
    Crashes "crashes" Unknown "It crashes on some inputs."

    LanguageTrap "language-trap" Unknown "It hits a common pitfall of its language."
    UndefinedName "undefined-name" Unknown "It uses a name that is not defined."
    Misuse "misuse" Unknown "It uses a name or a value in an unsupported way."
    ArithmeticOverflow "arithmetic-overflow" Unknown "In Rust, its arithmetic overflows."
    IntegerOverflow "integer-overflow" Unknown "In C++, its signed arithmetic overflows."
    DivisionByZero "division-by-zero" Unknown "It divides by zero."
    OutOfBounds "out-of-bounds" Unknown "It has an out-of-bounds access."
    EmptyContainer "empty-container" Unknown "It reads or pops an element of an empty container."
    UseAfterFree "use-after-free" Unknown "It uses a dangling reference."
    BadDelete "bad-delete" Unknown "It frees memory twice, or in the wrong way."
    BadAddress "bad-address" Unknown "It uses an invalid pointer, iterator or index."
    ChangedWhileIterating "changed-while-iterating" Unknown
        "It modifies a collection while iterating over it."
    Breakpoint "breakpoint" Unknown "It hits a breakpoint with no debugger attached."
    OutsideMarkers "outside-markers" Unknown "It needs code outside the LeetCode plug-in's markers."
}
