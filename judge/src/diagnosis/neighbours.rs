//! The part of a model that says which words count as neighbours.

use super::examiner::Examiner;
use super::probes;
use crate::problem::{ALPHABET, Input, differences, first_difference};
use crate::process::Explanation;
use crate::text::series;

/// Whether a search steps from one word to another, given the end word.
pub type Steps = dyn Fn(&str, &str, &str) -> bool;

pub struct Neighbours {
    pub mistake: Option<Explanation>,
    pub steps: Box<Steps>,
}

const NOT_RESTORED: &str = "After trying every letter at a position, you leave the last one there. Restore the original letter, or start from a fresh copy of the word, before moving to the next position.";
const WRONG_COPIES: &str = "When a word repeats a letter, you replace every copy of it, or the first, instead of the one at your position. Build the new word by position, not with `replace`.";
const IGNORES_POSITIONS: &str = "You compare which letters two words have, and not their positions, so anagrams look alike. Compare position by position.";
const NO_WILDCARD: &str = "You drop a letter without marking its position, so `ab` and `ba` both become `a`. Put a wildcard in its place.";
pub const TOWARD_END: &str = "You greedily follow words that look closer to the end word. The shortest ladder may need a detour, so try every neighbour, level by level.";

/// The right idea first, and then the wrong ones.
pub fn all(examiner: &Examiner) -> Vec<Neighbours> {
    let right = Neighbours { mistake: None, steps: Box::new(|a, b, _| differences(a, b) == 1) };
    let mut all = vec![right];
    let mut add = |mistake, steps| all.push(Neighbours { mistake: Some(mistake), steps });

    for is_brought_in in [true, false] {
        let probe = |letter| probes::needing_letter(letter, is_brought_in);
        for missing in answered_alike(examiner, ALPHABET.iter().copied(), probe) {
            let mistake = letters_never_tried(&missing);
            let is_tried = move |b: &str, at: usize| !missing.contains(&b.as_bytes()[at]);
            add(mistake, Box::new(move |a, b, _| changed(a, b).is_some_and(|at| is_tried(b, at))));
        }
    }
    let probe = |(letters, position)| probes::needing_position(letters, position);
    for missed in answered_alike(examiner, probes::positions(), probe) {
        let mistake = positions_never_changed(&missed);
        let is_tried = move |b: &str, at: usize| !missed.contains(&(b.len(), at));
        add(mistake, Box::new(move |a, b, _| changed(a, b).is_some_and(|at| is_tried(b, at))));
    }

    let mut add = |kind, message: &str, steps| add(Explanation::new(kind, message), steps);
    let two = "You let a step change two letters. Neighbours differ at exactly one position, so check the bound on your count of differences.";
    add("two-letter-steps", two, Box::new(|a, b, _| differences(a, b) <= 2));
    let any = "You take any two words for neighbours, however many letters differ. Check your test for neighbours, or that a pattern hides one letter and keeps all the others.";
    add("wrong-neighbours", any, Box::new(|_, _, _| true));
    let matches = "You take words for neighbours when exactly one letter matches. Count the positions that differ, not those that agree.";
    add("wrong-neighbours", matches, Box::new(|a, b, _| differences(a, b) + 1 == a.len()));
    let without = |word: &str, at: usize| [&word[..at], &word[at + 1..]].concat();
    let share_a_pattern = move |a: &str, b: &str, _: &str| {
        (0..a.len()).any(|i| (0..b.len()).any(|j| without(a, i) == without(b, j)))
    };
    add("ignores-positions", NO_WILDCARD, Box::new(share_a_pattern));

    // Each of these has two codings, which differ in some answers.
    for coding in [false, true] {
        let least = usize::from(coding);
        for (which, skipped) in [("first", 1), ("last", 0)] {
            let message = format!(
                "You never compare the {which} letters of two words. Check the bounds of the loop that counts their differences."
            );
            let compared = move |word: &str| word[skipped..word.len() - 1 + skipped].to_owned();
            let apart = move |a: &str, b: &str| differences(&compared(a), &compared(b));
            let steps = move |a: &str, b: &str, _: &str| (least..=1).contains(&apart(a, b));
            add("wrong-neighbours", &message, Box::new(steps));
        }
        for apart in UNORDERED_DISTANCES {
            let steps = move |a: &str, b: &str, _: &str| (least..=1).contains(&apart(a, b));
            add("ignores-positions", IGNORES_POSITIONS, Box::new(steps));
        }
        add("letter-not-restored", NOT_RESTORED, Box::new(move |a, b, _| spoils(a, b, coding)));

        let copies = if coding { 1 } else { usize::MAX };
        let replaces = move |a: &str, b: &str, _: &str| {
            first_difference(a, b).is_some_and(|i| a.replacen(&a[i..=i], &b[i..=i], copies) == b)
        };
        add("replaces-wrong-copies", WRONG_COPIES, Box::new(replaces));
        let pattern = move |word: &str, at: usize| word.replacen(&word[at..=at], "*", copies);
        let share_a_pattern = move |a: &str, b: &str, _: &str| {
            (0..a.len()).any(|i| (0..b.len()).any(|j| pattern(a, i) == pattern(b, j)))
        };
        add("replaces-wrong-copies", WRONG_COPIES, Box::new(share_a_pattern));

        let approaches = move |a: &str, b: &str, end: &str| {
            differences(a, b) == 1 && differences(b, end) + least <= differences(a, end)
        };
        add("only-moves-toward-end", TOWARD_END, Box::new(approaches));
    }
    all
}

/// Where a family of probes gets two answers and should get one, either group may be the missed one.
fn answered_alike<T: Copy>(
    examiner: &Examiner,
    family: impl Iterator<Item = T>,
    probe: impl Fn(T) -> Input,
) -> Vec<Vec<T>> {
    let answers: Vec<(T, i128)> =
        family.filter_map(|one| Some((one, examiner.recall(&probe(one))?.length?))).collect();
    let (alike, others): (Vec<_>, Vec<_>) = answers.iter().partition(|one| one.1 == answers[0].1);
    if others.is_empty() {
        return Vec::new();
    }
    [alike, others].map(|group: Vec<&(T, i128)>| group.iter().map(|one| one.0).collect()).into()
}

/// The position at which two neighbours differ.
fn changed(a: &str, b: &str) -> Option<usize> {
    first_difference(a, b).filter(|_| differences(a, b) == 1)
}

/// Whether `b` is a candidate once each earlier position has kept the last letter tried there.
fn spoils(a: &str, b: &str, skips_own_letter: bool) -> bool {
    let left_behind = |own| if skips_own_letter && own == b'z' { b'y' } else { b'z' };
    let spoiled = a.bytes().zip(b.bytes()).take_while(|&(x, y)| y == left_behind(x)).count();
    (0..a.len().min(spoiled + 1))
        .any(|at| a[at + 1..] == b[at + 1..] && !(skips_own_letter && a[at..=at] == b[at..=at]))
}

const UNORDERED_DISTANCES: [fn(&str, &str) -> usize; 8] = [
    |a, b| {
        let copies = |word: &str, letter| word.bytes().filter(|&other| other == letter).count();
        ALPHABET.iter().map(|&letter| copies(a, letter).saturating_sub(copies(b, letter))).sum()
    },
    |a, b| a.chars().filter(|&letter| !b.contains(letter)).count(),
    |a, b| b.chars().filter(|&letter| !a.contains(letter)).count(),
    |a, b| (set(a) & !set(b)).count_ones() as usize,
    |a, b| (set(b) & !set(a)).count_ones() as usize,
    |a, b| (set(a) ^ set(b)).count_ones().div_ceil(2) as usize,
    |a, b| a.len() - (set(a) & set(b)).count_ones() as usize,
    |a, b| {
        let [mut a, mut b] = [a, b].map(|word| word.as_bytes().to_vec());
        a.sort_unstable();
        b.sort_unstable();
        a.iter().zip(&b).filter(|(x, y)| x != y).count()
    },
];

fn set(word: &str) -> u32 {
    word.bytes().fold(0, |set, letter| set | 1 << (letter - b'a'))
}

pub fn letters_never_tried(letters: &[u8]) -> Explanation {
    let mut names = Vec::new();
    for run in letters.chunk_by(|a, b| a + 1 == *b) {
        match run {
            [first, _, .., last] => names.push(format!("{} to {}", *first as char, *last as char)),
            _ => names.extend(run.iter().map(|&letter| char::from(letter).to_string())),
        }
    }
    let (noun, names) =
        (if letters.len() == 1 { "letter" } else { "letters" }, series(&names, "and"));
    let message = format!(
        "You never try the {noun} {names}. Check that your alphabet, or your loop over it, covers all 26."
    );
    Explanation::new("letter-never-tried", message)
}

/// `missed` holds word lengths and positions, and is not empty.
fn positions_never_changed(missed: &[(usize, usize)]) -> Explanation {
    let ((shortest, first), (longest, _)) = (missed[0], missed[missed.len() - 1]);
    let is_exactly = |rule: &dyn Fn(usize, usize) -> bool| {
        let named =
            probes::positions().filter(|&(letters, at)| letters <= longest && rule(letters, at));
        longest > shortest && named.eq(missed.iter().copied())
    };
    if is_exactly(&|letters, _| letters > 1) {
        let why = "You find ladders only for words of one letter. Check whether a word is split into its letters, as when it is passed where a list of words is expected, and that a candidate keeps the letters on both sides of the change.";
        return Explanation::new("ladder-missed", why);
    }
    let which = if is_exactly(&|_, at| at == 0) {
        "the first letter of a word".into()
    } else if is_exactly(&|letters, at| at + 1 == letters) {
        "the last letter of a word".into()
    } else if is_exactly(&|_, at| at > 0) {
        "any letter but the first".into()
    } else if is_exactly(&|_, at| at >= first) {
        format!("any letter after the first {first} of a word")
    } else {
        format!("some positions, such as letter {} of a {shortest}-letter word", first + 1)
    };
    let message = format!(
        "You never change {which}. Check the bounds of your loop over positions, and that a candidate keeps the word's own letters on both sides of the changed one."
    );
    Explanation::new("position-never-changed", message)
}
