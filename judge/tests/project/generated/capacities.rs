//! Inputs that overflow a table which was sized for the tests that its author had seen. Each comes
//! within one per cent of the most that so many words of so many letters allow.

use std::collections::HashSet;

use problem::{ALPHABET, Input, Random, differences, shapes, with_letter};

use super::walks::walk;

/// The first words in alphabetical order have the most edges that any list of their number can have
/// (Lindsey's theorem). The end is at the tip of a tail, so a search crosses every edge, and a queue
/// that takes duplicates gets an entry for each.
pub fn most_edges(words: usize, letters: usize) -> Input {
    const TAIL: usize = 2;
    let mut list: Vec<String> = (0..=words - TAIL).map(|rank| nth_word(rank, letters)).collect();
    let last = list.last().unwrap().clone();
    list.extend(walk(&last, &"z".repeat(letters), 0..TAIL));
    shapes::along(&mut Random::new(1), list)
}

fn nth_word(rank: usize, letters: usize) -> String {
    let letter = |place| char::from(ALPHABET[rank / 26usize.pow(place) % 26]);
    (0..letters as u32).rev().map(letter).collect()
}

/// Apart from one short ladder, no two words share a wildcard pattern. They share as few prefixes
/// and suffixes as they can, which gives a trie the most nodes.
pub fn most_patterns(words: usize, letters: usize) -> Input {
    let mut random = Random::new(1);
    let ladder = shapes::snake(&mut random, 3, letters, ALPHABET);
    // The fewest letters that can tell this many words apart.
    let width = words.ilog(26) as usize + 1;
    let (mut prefixes, mut suffixes) = (HashSet::new(), HashSet::new());
    let mut list = ladder.clone();
    while list.len() <= words {
        let word = random.word(letters, ALPHABET);
        let (prefix, suffix) = (&word[..width], &word[letters - width..]);
        let is_new = !prefixes.contains(prefix) && !suffixes.contains(suffix);
        if is_new && list.iter().all(|other| differences(other, &word) > 1) {
            prefixes.insert(prefix.to_owned());
            suffixes.insert(suffix.to_owned());
            list.push(word);
        }
    }
    list.swap(ladder.len() - 1, words);
    shapes::along(&mut random, list)
}

/// As few neighbours of the begin word as can lead to all the other words, which are then on one
/// level, and in the queue together. The end is one step beyond that level.
pub fn fullest_level(words: usize, letters: usize) -> Input {
    let begin = "a".repeat(letters);
    let mut list = vec![begin.clone()];
    for &first in &ALPHABET[1..] {
        let parent = with_letter(&begin, 0, first);
        list.push(parent.clone());
        for position in 1..letters {
            list.extend(ALPHABET[1..].iter().map(|&letter| with_letter(&parent, position, letter)));
        }
    }
    list.truncate(words);
    list.push(with_letter(list.last().unwrap(), 1, b'z'));
    shapes::along(&mut Random::new(1), list)
}
