//! Inputs that break solutions which take the hash of a word or a pattern for the thing itself.

use std::collections::HashMap;

use problem::{ALPHABET, Input, Random, shapes};

use super::walks::{walk, without_shortcuts};

const BASES: [u64; 7] = [26, 27, 29, 31, 33, 37, 131];
const MODULI: [u64; 4] = [1 << 32, 1_000_000_007, 1_000_000_009, 998_244_353];

type Step = fn(u32, u32) -> u32;
/// FNV-1a, FNV-1, djb2 with xor, and CRC-32: each one's first value, and how it takes a letter.
const OTHER_HASHES: [(u32, Step); 4] = [
    (0x811c_9dc5, |hash, letter| (hash ^ letter).wrapping_mul(16_777_619)),
    (0x811c_9dc5, |hash, letter| hash.wrapping_mul(16_777_619) ^ letter),
    (5_381, |hash, letter| hash.wrapping_mul(33) ^ letter),
    (u32::MAX, crc_32),
];

pub fn ladder() -> Input {
    let mut random = Random::new(1);
    let hashes = BASES.iter().flat_map(|&base| MODULI.map(|modulus| (base, modulus)));
    let pairs =
        hashes.flat_map(|(base, modulus)| colliding(&mut random, 10, polynomial(base, modulus)));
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

/// Inputs with no ladder, whose ends have one hash once the last letter is a wildcard. The hashes
/// agree before that letter, so it does not matter what stands for it, or whether anything does.
pub fn patterns() -> Vec<Input> {
    let mut random = Random::new(2);
    let mut pairs = Vec::new();
    for base in BASES {
        pairs.extend(MODULI.map(|modulus| colliding(&mut random, 9, polynomial(base, modulus))));
    }
    // Shifts into 32 bits, and sdbm.
    for base in [32, 64, 128, 256, 65_599] {
        pairs.push(colliding(&mut random, 9, polynomial(base, 1 << 32)));
    }
    for (start, step) in OTHER_HASHES {
        let hash = |word: &str| u64::from(word.bytes().map(u32::from).fold(start, step));
        pairs.push(colliding(&mut random, 9, hash));
    }
    let mut inputs = Vec::new();
    for [first, second] in pairs {
        let end = format!("{second}b");
        let input = Input::of(&format!("{first}a"), &end, &end);
        inputs.push(input.map_words(|word| word.chars().rev().collect()));
        inputs.push(input);
    }
    inputs
}

/// Words of one length collide or not whatever number stands for `a`.
fn polynomial(base: u64, modulus: u64) -> impl Fn(&str) -> u64 {
    move |word| word.bytes().fold(0, |hash, letter| (hash * base + u64::from(letter)) % modulus)
}

fn crc_32(hash: u32, letter: u32) -> u32 {
    (0..8).fold(hash ^ letter, |hash, _| (hash >> 1) ^ ((hash & 1) * 0xedb8_8320))
}

/// Two words with the same hash.
fn colliding(random: &mut Random, letters: usize, hash: impl Fn(&str) -> u64) -> [String; 2] {
    let mut seen = HashMap::new();
    loop {
        let word = random.word(letters, ALPHABET);
        if let Some(other) = seen.insert(hash(&word), word.clone()).filter(|other| *other != word) {
            return [other, word];
        }
    }
}
