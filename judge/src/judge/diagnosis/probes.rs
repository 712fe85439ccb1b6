//! The small inputs that a failing solution is asked.

use crate::problem::{ALPHABET, Input, MAX_LETTERS, Random, Rules, stress, with_letter};

const RANDOM_PROBES: usize = 500;

pub fn inputs() -> Vec<Input> {
    let mut inputs: Vec<Input> = ALPHABET.iter().map(|&letter| needing_letter(letter)).collect();
    inputs.extend(positions().map(|(letters, position)| needing_position(letters, position)));
    inputs.extend(
        [
            ("a", "b", "b"),
            ("a", "b", "a"),
            ("a", "b", "a b"),
            ("a", "z", "b z"),
            ("a", "b", "z b"),
            ("ab", "ba", "ba"),
            ("aa", "bb", "bb"),
            ("aa", "bb", "ab bb"),
            ("aa", "bb", "az bb bz"),
            ("za", "zb", "zb"),
            ("aa", "zb", "zb"),
            ("aa", "bb", "bb bc ca cc ac"),
            ("abc", "bcd", "bcd"),
            ("abc", "cad", "cad"),
        ]
        .map(|(begin, end, words)| Input::of(begin, end, words)),
    );
    inputs.extend(stress::tiniest(&["c", "d", "e"], Rules::LeetCode));
    let mut random = Random::new(0);
    inputs
        .extend((0..RANDOM_PROBES).map(|index| stress::random_input(&mut random, 4 + index / 20)));
    inputs
}

/// Its only ladder brings the letter in and takes it out again, so that a search from either end must
/// try it. The other letters are common ones, which a mistyped alphabet is unlikely to lack too.
pub fn needing_letter(letter: u8) -> Input {
    let others: Vec<char> = "ehmpt".chars().filter(|&other| other != char::from(letter)).collect();
    let (needed, [a, b, c, d]) = (char::from(letter), [0, 1, 2, 3].map(|index| others[index]));
    Input::of(&format!("{a}{b}"), &format!("{c}{d}"), &format!("{needed}{b} {needed}{d} {c}{d}"))
}

/// Every word length with each of its positions.
pub fn positions() -> impl Iterator<Item = (usize, usize)> {
    (1..=MAX_LETTERS).flat_map(|letters| (0..letters).map(move |position| (letters, position)))
}

/// One step, at this position.
pub fn needing_position(letters: usize, position: usize) -> Input {
    let begin = &"cdefghijkl"[..letters];
    let end = with_letter(begin, position, b'm');
    Input::of(begin, &end, &end)
}

/// A ladder of this many words that never moves away from its end, and no other words.
pub fn straight_ladder(length: usize) -> Input {
    let letters = (length - 1).min(4);
    let word = |steps: usize| {
        (0..letters)
            .map(|position| char::from(b'a' + ((steps + position) / letters) as u8))
            .collect::<String>()
    };
    Input::new(word(0), word(length - 1), (1..length).map(word).collect())
}
