//! The part of a simulation that says which words count as neighbours.

use problem::{MAX_LETTERS, differences, first_difference};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Neighbours {
    #[default]
    Right,
    /// It brings in none of these letters. Bit 0 stands for `a`.
    WithoutLetters(u32),
    /// It changes none of these positions, whose bits are in the order of [`positions`].
    WithoutPositions(u64),
    UpToTwoLettersApart,
    AnyTwoWords,
    OneLetterMatches,
    /// Two words are joined if dropping a letter from each makes them equal.
    NoWildcard,
    /// `joins_equals` is for a test of `<= 1` in place of `== 1`.
    FirstLetterNotCompared {
        joins_equals: bool,
    },
    LastLetterNotCompared {
        joins_equals: bool,
    },
    Unordered {
        measure: Unordered,
        joins_equals: bool,
    },
    /// Each position keeps the last letter that was tried there.
    LetterNotRestored {
        skips_own_letter: bool,
    },
    /// It builds a candidate by replacing a letter, wherever that stands.
    ReplacesInCandidate(Occurrences),
    /// It does the same to build a wildcard pattern.
    ReplacesInPattern(Occurrences),
    TowardEnd {
        allows_sideways: bool,
    },
}

/// Which occurrences of a letter in a word are replaced.
#[derive(Clone, Copy, PartialEq)]
pub enum Occurrences {
    First,
    All,
}

/// A measure of how far apart two words are that ignores positions.
#[derive(Clone, Copy, PartialEq)]
pub enum Unordered {
    SurplusCopies,
    LettersNotInTarget,
    LettersNotInSource,
    SetMinusTarget,
    SetMinusSource,
    HalfOfSymmetricDifference,
    LengthMinusSharedSet,
    DifferencesOnceSorted,
}

impl Neighbours {
    pub fn without_letters(letters: impl IntoIterator<Item = u8>) -> Self {
        Self::WithoutLetters(letter_set(letters))
    }

    /// `is_left_alone` is given the length of a word and a position in it.
    pub fn without_positions(is_left_alone: impl Fn(usize, usize) -> bool) -> Self {
        let left_alone = positions().filter(|&(letters, at)| is_left_alone(letters, at));
        Self::WithoutPositions(left_alone.map(|(letters, at)| position_bit(letters, at)).sum())
    }

    pub fn all_unordered() -> Vec<Self> {
        let all =
            |joins_equals| Unordered::ALL.map(|measure| Self::Unordered { measure, joins_equals });
        [all(false), all(true)].concat()
    }

    /// Whether a search for `end` steps from one word to the other.
    pub fn joins(self, from: &str, to: &str, end: &str) -> bool {
        let (letters, apart) = (from.len(), differences(from, to));
        let changed = || first_difference(from, to).filter(|_| apart == 1);
        let is_one = |apart: usize, joins_equals: bool| apart == 1 || (apart == 0 && joins_equals);
        match self {
            Self::Right => apart == 1,
            Self::WithoutLetters(set) => {
                changed().is_some_and(|at| set & letter_set([to.as_bytes()[at]]) == 0)
            }
            Self::WithoutPositions(set) => {
                changed().is_some_and(|at| set & position_bit(letters, at) == 0)
            }
            Self::UpToTwoLettersApart => apart <= 2,
            Self::AnyTwoWords => true,
            Self::OneLetterMatches => apart + 1 == letters,
            Self::NoWildcard => share_a_pattern(from, to, |word, at| {
                word[..at].bytes().chain(word[at + 1..].bytes())
            }),
            Self::FirstLetterNotCompared { joins_equals } => {
                is_one(differences(&from[1..], &to[1..]), joins_equals)
            }
            Self::LastLetterNotCompared { joins_equals } => {
                is_one(differences(&from[..letters - 1], to), joins_equals)
            }
            Self::Unordered { measure, joins_equals } => is_one(measure.of(from, to), joins_equals),
            Self::LetterNotRestored { skips_own_letter } => {
                is_candidate_without_restoring(from, to, skips_own_letter)
            }
            Self::ReplacesInCandidate(occurrences) => first_difference(from, to)
                .is_some_and(|at| occurrences.replaced(from, at, to.as_bytes()[at]).eq(to.bytes())),
            Self::ReplacesInPattern(occurrences) => {
                share_a_pattern(from, to, |word, at| occurrences.replaced(word, at, b'*'))
            }
            Self::TowardEnd { allows_sideways } => {
                let (before, after) = (differences(from, end), differences(to, end));
                apart == 1 && (after < before || (after == before && allows_sideways))
            }
        }
    }
}

impl Occurrences {
    /// The word, with `new` in place of occurrences of the letter that stands at `at`.
    fn replaced(self, word: &str, at: usize, new: u8) -> impl Iterator<Item = u8> {
        let old = word.as_bytes()[at];
        let first = word.bytes().position(|letter| letter == old);
        word.bytes().enumerate().map(move |(position, letter)| {
            let is_replaced = letter == old && (self == Self::All || Some(position) == first);
            if is_replaced { new } else { letter }
        })
    }
}

impl Unordered {
    const ALL: [Self; 8] = [
        Self::SurplusCopies,
        Self::LettersNotInTarget,
        Self::LettersNotInSource,
        Self::SetMinusTarget,
        Self::SetMinusSource,
        Self::HalfOfSymmetricDifference,
        Self::LengthMinusSharedSet,
        Self::DifferencesOnceSorted,
    ];

    fn of(self, source: &str, target: &str) -> usize {
        let [source_set, target_set] = [source, target].map(|word| letter_set(word.bytes()));
        let size = |set: u32| set.count_ones() as usize;
        let not_in = |word: &str, other: &str| word.chars().filter(|&c| !other.contains(c)).count();
        match self {
            Self::SurplusCopies => {
                let mut surplus = [0_isize; 26];
                source.bytes().for_each(|letter| surplus[usize::from(letter - b'a')] += 1);
                target.bytes().for_each(|letter| surplus[usize::from(letter - b'a')] -= 1);
                surplus.iter().map(|&copies| copies.max(0) as usize).sum()
            }
            Self::LettersNotInTarget => not_in(source, target),
            Self::LettersNotInSource => not_in(target, source),
            Self::SetMinusTarget => size(source_set & !target_set),
            Self::SetMinusSource => size(target_set & !source_set),
            Self::HalfOfSymmetricDifference => size(source_set ^ target_set).div_ceil(2),
            Self::LengthMinusSharedSet => source.len() - size(source_set & target_set),
            Self::DifferencesOnceSorted => {
                let [mut source, mut target] =
                    [source, target].map(|word| word.as_bytes().to_vec());
                source.sort_unstable();
                target.sort_unstable();
                source.iter().zip(&target).filter(|(a, b)| a != b).count()
            }
        }
    }
}

/// Every word length with each of its positions.
pub fn positions() -> impl Iterator<Item = (usize, usize)> {
    (1..=MAX_LETTERS).flat_map(|letters| (0..letters).map(move |position| (letters, position)))
}

fn letter_set(letters: impl IntoIterator<Item = u8>) -> u32 {
    letters.into_iter().fold(0, |set, letter| set | 1 << (letter - b'a'))
}

/// No bit stands for a position in a word that is longer than LeetCode's.
fn position_bit(letters: usize, at: usize) -> u64 {
    if letters <= MAX_LETTERS { 1 << (letters * (letters - 1) / 2 + at) } else { 0 }
}

fn share_a_pattern<'a, Pattern: Iterator<Item = u8>>(
    a: &'a str,
    b: &'a str,
    pattern: impl Fn(&'a str, usize) -> Pattern,
) -> bool {
    (0..a.len()).any(|i| (0..b.len()).any(|j| pattern(a, i).eq(pattern(b, j))))
}

/// Whether `to` is a candidate once each earlier position has kept the last letter tried there.
fn is_candidate_without_restoring(from: &str, to: &str, skips_own_letter: bool) -> bool {
    let left_behind = |own| if skips_own_letter && own == b'z' { b'y' } else { b'z' };
    let kept = from.bytes().zip(to.bytes()).take_while(|&(own, new)| new == left_behind(own));
    (0..from.len().min(kept.count() + 1)).any(|at| {
        from[at + 1..] == to[at + 1..] && !(skips_own_letter && from[at..=at] == to[at..=at])
    })
}
