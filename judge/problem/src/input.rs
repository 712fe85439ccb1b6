//! The three arguments of one call.

use std::sync::Arc;

use foldhash::HashSet;

/// The most letters in a word on LeetCode.
pub const MAX_LETTERS: usize = 10;
/// The most words in a list on LeetCode.
pub const MAX_WORDS: usize = 5_000;

/// One that a solution returned may hold any text.
pub type Ladder = Vec<String>;

/// All words are a-z and of one length, and the list has no repeats. Whatever reads users' text
/// checks the first two before it builds one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    pub begin: String,
    pub end: String,
    /// Shared, since many cases may name one dictionary.
    pub words: Arc<[String]>,
}

impl Input {
    /// Keeps the first of each repeated word.
    pub fn new(begin: String, end: String, words: Vec<String>) -> Self {
        Self { begin, end, words: without_repeats(words) }
    }

    /// From literals, with the list separated by spaces.
    pub fn of(begin: &str, end: &str, words: &str) -> Self {
        let words = words.split_whitespace().map(String::from).collect();
        Self::new(begin.into(), end.into(), words)
    }

    pub fn letters(&self) -> usize {
        self.begin.len()
    }

    /// Orders inputs by how much there is to read.
    pub fn size(&self) -> (usize, usize) {
        (self.words.len(), self.letters())
    }

    /// `begin`, `end`, and then the list.
    pub fn all_words(&self) -> impl Iterator<Item = &String> {
        [&self.begin, &self.end].into_iter().chain(self.words.iter())
    }

    pub fn lists(&self, word: &str) -> bool {
        self.words.iter().any(|listed| listed == word)
    }

    pub fn with_words(&self, words: Vec<String>) -> Self {
        Self::new(self.begin.clone(), self.end.clone(), words)
    }

    /// With only those listed words that pass the test.
    pub fn keeping(&self, keeps: impl Fn(&String) -> bool) -> Self {
        let words = self.words.iter().filter(|word| keeps(word)).cloned().collect();
        Self { words, ..self.clone() }
    }

    /// Rewrites `begin`, `end` and every listed word.
    pub fn map_words(&self, change: impl Fn(&str) -> String) -> Self {
        let words = self.words.iter().map(|word| change(word)).collect();
        Self::new(change(&self.begin), change(&self.end), words)
    }
}

/// Keeps the first of each repeated word.
pub fn without_repeats(mut words: Vec<String>) -> Arc<[String]> {
    let mut seen = HashSet::with_capacity_and_hasher(words.len(), Default::default());
    let is_first: Vec<bool> = words.iter().map(|word| seen.insert(word)).collect();
    let mut is_first = is_first.into_iter();
    words.retain(|_| is_first.next() == Some(true));
    words.into()
}

/// The number of positions at which two words differ.
pub fn differences(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count()
}

pub fn first_difference(a: &str, b: &str) -> Option<usize> {
    a.bytes().zip(b.bytes()).position(|(x, y)| x != y)
}

pub fn with_letter(word: &str, position: usize, letter: u8) -> String {
    let mut changed = String::with_capacity(word.len());
    changed.push_str(&word[..position]);
    changed.push(char::from(letter));
    changed.push_str(&word[position + 1..]);
    changed
}
