//! Words that mean something to a programming language, and so break a solution that keeps its
//! words where the language keeps its own names: `"map" in []` is true in JavaScript.

use super::{Input, with_letter};

/// A row for each length, from two letters to ten. They are the members of JavaScript's arrays,
/// strings, maps, sets and functions and of Python's dictionaries, the spellings of special values,
/// and common sentinels. A plain JavaScript object has no member that is ten letters or fewer of a-z.
pub const LANGUAGE_WORDS: [&str; 9] = [
    "at in if no",
    "map get set has add big sub sup nil nan inf end eof def yes pop",
    "find fill flat join push some sort with size name call bind trim link bold copy then this \
     self null none true void root done stop head word keys",
    "every slice clear union apply split match blink fixed small items false begin start empty \
     class shift",
    "length concat reduce splice values delete caller search repeat anchor strike substr update \
     parent source target object filter",
    "entries unshift replace italics popitem default visited reverse",
    "includes fontsize fromkeys function infinity",
    "undefined prototype arguments substring normalize fontcolor",
    "difference setdefault instanceof",
];

/// For each word, a ladder that begins with it, one that ends with it, and one that lacks only it.
pub fn inputs() -> Vec<Input> {
    let mut inputs = Vec::new();
    for word in LANGUAGE_WORDS.iter().flat_map(|row| row.split(' ')) {
        // These and the word are the corners of a square, in which `far` is opposite the word.
        let last = word.len() - 1;
        let (left, right) = (with_letter(word, 0, b'q'), with_letter(word, last, b'q'));
        let far = with_letter(&left, last, b'q');
        inputs.push(Input::new(word.into(), far.clone(), vec![left.clone(), far.clone()]));
        inputs.push(Input::new(far, word.into(), vec![left.clone(), word.into()]));
        inputs.push(Input::new(left, right.clone(), vec![right]));
    }
    inputs
}
