//! Small inputs among many words that they cannot reach, since a solution may choose its method by
//! the length of the list.

use super::{ALPHABET, Input, Random};

/// Shorter words leave too few that are out of reach.
const LEAST_LETTERS: usize = 3;

/// An input with the same answer and a list of this size. Its own words stay together and in order.
pub fn padded(random: &mut Random, small: &Input, size: usize) -> Input {
    let suffix = random.word(LEAST_LETTERS.saturating_sub(small.letters()), ALPHABET);
    let small = small.map_words(|word| format!("{word}{suffix}"));

    // Each new word differs from all of the input's in both its first letter and its last.
    let unused_at = |position: usize| -> Vec<u8> {
        let is_used = |letter| small.all_words().any(|word| word.as_bytes()[position] == letter);
        ALPHABET.iter().copied().filter(|&letter| !is_used(letter)).collect()
    };
    let firsts = unused_at(0);
    let lasts = unused_at(small.letters() - 1);
    let mut words = Vec::with_capacity(size);
    let wanted = size - small.words.len();
    'filling: for &second in ALPHABET {
        let rest = random.word(small.letters() - LEAST_LETTERS, ALPHABET);
        for &first in &firsts {
            let start = format!("{}{}{rest}", char::from(first), char::from(second));
            for &last in &lasts {
                if words.len() == wanted {
                    break 'filling;
                }
                words.push(format!("{start}{}", char::from(last)));
            }
        }
    }
    let place = random.between(0, words.len());
    words.splice(place..place, small.words.iter().cloned());
    Input { words: words.into(), ..small }
}
