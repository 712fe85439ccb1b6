//! Small shapes, set deep in a long ladder and far down the list.
//!
//! Java's `Integer ==` works up to 127 and Python's `is` up to 256, and a byte holds as much. A
//! mistake of that kind shows only where a search has a choice to make beyond those numbers.

use super::shapes::snake_from;
use super::{ALPHABET, Input, Question, Random};

/// A depth, and a place in the list, that is past 256.
const FAR: usize = 260;
/// The most that every question allows.
const LETTERS: usize = 5;
/// A shape leaves a position free, at which the long ladder can join it.
pub const MOST_LETTERS_IN_SHAPE: usize = LETTERS - 1;

/// One shape for each choice that a search must get right. The order of each list matters.
pub fn choices() -> Vec<Input> {
    vec![
        // Shortest ladders part, cross and merge.
        Input::of("aaa", "bbb", "bab aab bbb abb baa bba aba"),
        // Two shortest ladders have a step between them at each level.
        Input::of("aa", "db", "ba ca bb cb db"),
        // The words of a level are neighbours, and one gives a longer way into the end.
        Input::of("aa", "dd", "ba ca da dc dd ea"),
        // The long way comes first, and then last.
        Input::of("aa", "cc", "ab bb bc ca cc"),
        Input::of("aa", "bb", "ba bb ac cc cb"),
        // A search from both ends that changes sides within a level meets on a longer ladder.
        Input::of("caa", "bcc", "bcc cca dcc dad dca daa dcd cac ccb dac bac"),
        Input::of("bbc", "acb", "acb cbc adb cdb cdc adc bdc"),
        // There is a ring, and no ladder.
        Input::of("aa", "zz", "ab bb ba zz"),
    ]
}

/// The shape far from the begin word, far from the end word, and as far from both as the question
/// allows.
pub fn placings(random: &mut Random, shape: &Input, question: Question) -> [Input; 3] {
    let padding = random.word(LETTERS - shape.letters(), ALPHABET);
    let shape = shape.map_words(|word| format!("{word}{padding}"));
    let mut taken: Vec<String> = shape.all_words().cloned().collect();
    let before = snake_from(random, shape.begin.clone(), FAR + 1, ALPHABET, &taken);
    taken.extend_from_slice(&before);
    let after = snake_from(random, shape.end.clone(), FAR + 1, ALPHABET, &taken);

    let (_, most_words) = question.bounds();
    let half = FAR.min((most_words - shape.words.len()) / 2);
    [
        joined(random, &before, &shape, &after[..1]),
        joined(random, &before[..1], &shape, &after),
        joined(random, &before[..=half], &shape, &after[..=half]),
    ]
}

/// `before` leads away from the shape's begin word and `after` from its end word, with which they
/// start.
fn joined(random: &mut Random, before: &[String], shape: &Input, after: &[String]) -> Input {
    let mut words = [&before[..before.len() - 1], &after[1..]].concat();
    words.retain(|word| !shape.lists(word));
    random.shuffle(&mut words);
    let place = FAR.min(words.len());
    words.splice(place..place, shape.words.iter().cloned());
    let (begin, end) = (before[before.len() - 1].clone(), after[after.len() - 1].clone());
    Input { begin, end, words: words.into() }
}
