//! Ladders that break solutions which pack a word into an integer that is too small for it.
//!
//! Two words collide when their letters differ by the digits of a multiple of 2^32 or 2^64. That
//! holds whatever number stands for `a`.

use std::collections::BTreeMap;

use problem::{ALPHABET, Input, Random, with_letter};

use super::walks::through_in_order;

const BASES: [i128; 16] = [26, 27, 28, 29, 30, 31, 32, 33, 37, 64, 100, 101, 127, 128, 131, 256];
const WIDTHS: [u32; 2] = [32, 64];

/// One ladder for each length at which some packing first has a collision.
pub fn ladders() -> Vec<Input> {
    let mut random = Random::new(1);
    let mut stops: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    for base in BASES {
        for bits in WIDTHS {
            let shortest = (1..=10).find_map(|letters| colliding_shifts(base, bits, letters));
            let Some(shifts) = shortest else { continue };
            let reversed = shifts.iter().rev().copied().collect();
            for shifts in [shifts, reversed] {
                stops.entry(shifts.len()).or_default().extend(stops_for(&mut random, &shifts));
            }
        }
    }
    stops
        .values()
        .map(|stops| through_in_order(&Vec::from_iter(stops.iter().map(String::as_str))))
        .collect()
}

/// A set of visited words takes `second` for `first`. A set of listed words takes `unlisted` for
/// `twin`, which opens a shortcut from `before` to `after`. The stops are close together on the
/// ladder, so that a failure shrinks to a few words.
fn stops_for(random: &mut Random, shifts: &[i128]) -> [String; 5] {
    let [first, second] = colliding_pair(random, shifts);
    let [unlisted, twin] = colliding_pair(random, shifts);
    let [before, after] = [1, 2].map(|position| {
        let other = if unlisted.as_bytes()[position] == b'a' { b'b' } else { b'a' };
        with_letter(&unlisted, position, other)
    });
    [before, first, second, after, twin]
}

fn colliding_pair(random: &mut Random, shifts: &[i128]) -> [String; 2] {
    let mut pair = [String::new(), String::new()];
    for shift in shifts {
        let gap = shift.unsigned_abs() as usize;
        let low = random.between(0, 25 - gap);
        let letters = if *shift < 0 { [low + gap, low] } else { [low, low + gap] };
        for (word, letter) in pair.iter_mut().zip(letters) {
            word.push(char::from(ALPHABET[letter]));
        }
    }
    pair
}

/// How far to shift each letter of a word so that its packing stays the same. The fewer letters
/// change, the more of the two words' wildcard patterns collide too.
fn colliding_shifts(base: i128, bits: u32, letters: u32) -> Option<Vec<i128>> {
    let largest: i128 = (0..letters).map(|place| 25 * base.pow(place)).sum();
    let multiples = (1..=largest >> bits).map(|factor| factor << bits);
    let all = multiples.flat_map(|multiple| spellings(multiple, base, letters));
    all.min_by_key(|shifts| shifts.iter().filter(|&&shift| shift != 0).count())
}

/// Every way to write the number with this many digits from -25 to 25.
fn spellings(number: i128, base: i128, digits: u32) -> Vec<Vec<i128>> {
    if digits == 0 {
        return if number == 0 { vec![Vec::new()] } else { Vec::new() };
    }
    let mut all = Vec::new();
    for last in (-25..=25).filter(|last| (number - last) % base == 0) {
        for mut spelling in spellings((number - last) / base, base, digits - 1) {
            spelling.push(last);
            all.push(spelling);
        }
    }
    all
}
