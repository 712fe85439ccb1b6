//! Which words are one letter apart.

use std::hash::BuildHasher;
use std::iter::successors;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

/// Words, numbered from 0, and the steps between them. It takes space linear in the letters,
/// however many steps there are.
pub struct Graph<'a> {
    pub words: Vec<&'a str>,
    /// For each position, the words that agree everywhere else form a ring: `rings[position][word]`
    /// is the next word in that ring.
    rings: Vec<Vec<u32>>,
}

impl<'a> Graph<'a> {
    /// The words are distinct, ASCII and of one length.
    pub fn new(words: Vec<&'a str>) -> Self {
        let letters = words.first().map_or(0, |word| word.len());
        // A table of numbers, unlike a map keyed by letters, stays in the cache on a long list.
        let (mut firsts, hasher) = (HashTable::with_capacity(words.len()), RandomState::default());
        let rings = (0..letters).map(|position| {
            let other_letters = |&word: &u32| {
                let word = words[word as usize].as_bytes();
                (&word[..position], &word[position + 1..])
            };
            let hash = |word: &u32| hasher.hash_one(other_letters(word));
            let mut next: Vec<u32> = (0..).take(words.len()).collect();
            firsts.clear();
            // Each word joins right after the ring's first, so going backwards keeps list order.
            for word in (0..words.len() as u32).rev() {
                let agrees = |other: &u32| other_letters(other) == other_letters(&word);
                let first = *firsts.entry(hash(&word), agrees, hash).or_insert(word).get();
                next.swap(first as usize, word as usize);
            }
            next
        });
        let rings = rings.collect();
        Self { words, rings }
    }

    pub fn neighbours(&self, word: usize) -> impl Iterator<Item = usize> {
        self.rings.iter().flat_map(move |next| {
            successors(Some(word), |&at| Some(next[at] as usize))
                .skip(1)
                .take_while(move |&other| other != word)
        })
    }
}
