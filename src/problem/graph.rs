//! Which words are one letter apart.

use std::iter::successors;

use foldhash::HashMap;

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
        let mut first_with = HashMap::with_capacity_and_hasher(words.len(), Default::default());
        let rings = (0..letters).map(|position| {
            first_with.clear();
            let mut next: Vec<u32> = (0..).take(words.len()).collect();
            // Each word joins right after the ring's first, so going backwards keeps list order.
            for (index, word) in words.iter().enumerate().rev() {
                let other_letters = (&word[..position], &word[position + 1..]);
                let first = *first_with.entry(other_letters).or_insert(index);
                next.swap(first, index);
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
