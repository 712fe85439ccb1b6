//! A ladder that breaks solutions which take a word's hash for the word.

use std::collections::HashMap;

use problem::{ALPHABET, Input, Random, shapes};

use super::walks::{walk, without_shortcuts};

const BASES: [u64; 7] = [26, 27, 29, 31, 33, 37, 131];
const MODULI: [u64; 4] = [1 << 32, 1_000_000_007, 1_000_000_009, 998_244_353];

pub fn ladder() -> Input {
    let mut random = Random::new(1);
    let hashes = BASES.iter().flat_map(|&base| MODULI.map(|modulus| (base, modulus)));
    let pairs = hashes.flat_map(|(base, modulus)| colliding(&mut random, base, modulus));
    // Reversed, a pair collides for a hash that starts from the last letter.
    let mut stops: Vec<String> = pairs.collect();
    stops.extend(stops.clone().iter().map(|word| word.chars().rev().collect::<String>()));
    without_shortcuts(|random| {
        let mut words = vec![stops[0].clone()];
        words.extend(stops.windows(2).flat_map(|pair| walk(&pair[0], &pair[1], 0..10)));
        let length = words.len();
        (shapes::along(random, words), length)
    })
}

/// Two words with the same polynomial hash, whatever number stands for `a`.
fn colliding(random: &mut Random, base: u64, modulus: u64) -> [String; 2] {
    let mut seen = HashMap::new();
    loop {
        let word = random.word(10, ALPHABET);
        let hash = word.bytes().fold(0, |hash, letter| (hash * base + u64::from(letter)) % modulus);
        if let Some(other) = seen.insert(hash, word.clone()).filter(|other| *other != word) {
            return [other, word];
        }
    }
}
