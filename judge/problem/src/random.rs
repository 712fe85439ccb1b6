//! Seeded choices that are the same on every platform and in every release.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use super::with_letter;

pub const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

/// ChaCha's stream is fixed, but `rand`'s ranges and shuffles may change between versions, so those
/// are derived here.
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Both ends are included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn word(&mut self, letters: usize, alphabet: &[u8]) -> String {
        (0..letters).map(|_| char::from(*self.pick(alphabet))).collect()
    }

    /// The word with one position drawn again, which may leave it as it was.
    pub fn mutate(&mut self, word: &str, alphabet: &[u8]) -> String {
        with_letter(word, self.below(word.len()), *self.pick(alphabet))
    }
}
