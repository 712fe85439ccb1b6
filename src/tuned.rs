//! The fastest solution that we know. It needs nothing else, so it can be pasted into LeetCode.

pub struct Solution;

// A breadth-first search from both ends, over words packed into integers.
//
// Words one letter apart agree on one of their halves, so linking the words that share a half into
// rings finds every neighbour with two hashes a word. When those rings prove crowded, the search
// starts again with rings for each position (`*ot`, `h*t`, `ho*`). They take longer to build, but
// each is a set of neighbours that needs one walk, so the cost stays linear.

use std::mem::{replace, take};
use std::ops::Range;

const LETTER_BITS: usize = 5;
const LETTER: u64 = (1 << LETTER_BITS) - 1;
const MOST_LETTERS: usize = 64 / LETTER_BITS;
/// Linking loads this many slots before it stores any, so that no load waits on a store.
const BATCH: usize = 8;

impl Solution {
    // Inline functions are compiled only where they are used, so `cargo test` skips this file.
    #[inline]
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if begin_word == end_word {
            return word_list.contains(&end_word).into();
        }
        // The list is dropped last, because allocating just after thousands of frees is slow.
        search_packed(&begin_word, &end_word, &word_list)
            .unwrap_or_else(|| search_any_strings(&begin_word, &end_word, &word_list))
    }
}

/// `None` unless every word can be packed.
#[inline]
fn search_packed(begin: &str, end: &str, list: &[String]) -> Option<i32> {
    let letters = begin.len();
    let (begin, end) = (pack(begin, letters)?, pack(end, letters)?);
    // Word 0 is `begin`, and harmless repeats of it fill the last batch.
    let mut words = vec![begin; (list.len() + 1).next_multiple_of(BATCH)];
    // A constant length unrolls the loops of `pack`, which outweigh the work on short words.
    match letters {
        3 => pack_all(list, 3, &mut words[1..])?,
        4 => pack_all(list, 4, &mut words[1..])?,
        5 => pack_all(list, 5, &mut words[1..])?,
        _ => pack_all(list, letters, &mut words[1..])?,
    }
    let Some(end) = words.iter().position(|&word| word == end) else { return Some(0) };

    let varying = words.iter().fold(0, |varying, word| varying | (word ^ begin));
    let positions = (0..letters).map(|position| LETTER << (position * LETTER_BITS));
    let positions: Vec<u64> = positions.filter(|position| position & varying != 0).collect();
    let (low, high) = positions.split_at(positions.len() / 2);
    let halves = [low.iter().sum(), high.iter().sum()];
    // Halves of one or two letters are too few to spread a long list.
    let by_halves = if high.len() > 2 { search::<true>(&words, end, &halves) } else { None };
    by_halves.or_else(|| search::<false>(&words, end, &positions))
}

#[inline(always)]
fn pack_all(list: &[String], letters: usize, packed: &mut [u64]) -> Option<()> {
    for (packed, word) in packed.iter_mut().zip(list) {
        *packed = pack(word, letters)?;
    }
    Some(())
}

/// `None` unless the word has that many letters, all in 0x60..0x80 as a-z are.
#[inline(always)]
fn pack(word: &str, letters: usize) -> Option<u64> {
    if word.len() != letters || letters > MOST_LETTERS {
        return None;
    }
    let (mut packed, mut all_bits, mut rest) = (0, 0, word.as_bytes());
    while let Some((&four, after)) = rest.split_first_chunk() {
        let four = u32::from_le_bytes(four) ^ 0x6060_6060;
        let pairs = (four & 0x001f_001f) | ((four & 0x1f00_1f00) >> 3);
        packed = (packed << (4 * LETTER_BITS)) | u64::from((pairs & 0x3ff) | (pairs >> 16 << 10));
        all_bits |= four;
        rest = after;
    }
    for byte in rest {
        packed = (packed << LETTER_BITS) | u64::from(byte ^ 0x60);
        all_bits |= u32::from(byte ^ 0x60);
    }
    (all_bits & 0xe0e0_e0e0 == 0).then_some(packed)
}

#[inline]
fn at_most_one_letter(difference: u64) -> bool {
    const LOW_BITS: u64 = (1 << (MOST_LETTERS * LETTER_BITS)) / LETTER * 0b01111;
    // Adding carries into the top bit of each letter that differs.
    let changed = (((difference & LOW_BITS) + LOW_BITS) | difference) & !LOW_BITS;
    changed & changed.wrapping_sub(1) == 0
}

/// Each word's successor in a ring of the words that agree outside `blank`. Rings whose hashes
/// collide are merged. `table` is scratch space, a power of two long.
#[inline]
fn link(words: &[u64], blank: u64, table: &mut [u32]) -> Vec<u32> {
    let shift = 64 - table.len().ilog2();
    let slot = |word: &u64| ((word | blank).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> shift) as u32;
    let mut ring: Vec<u32> = words.iter().map(slot).collect();
    // Each word points at the one before it in its slot. A rehearsal leaves each slot holding its
    // last word, so the first points at the last and closes the ring.
    for is_rehearsal in [true, false] {
        for (number, batch) in ring.chunks_exact_mut(BATCH).enumerate() {
            let slots: [u32; BATCH] = std::array::from_fn(|index| batch[index]);
            for (index, &slot) in slots.iter().enumerate() {
                let previous = replace(&mut table[slot as usize], (number * BATCH + index) as u32);
                batch[index] = if is_rehearsal { slot } else { previous };
            }
        }
    }
    ring
}

/// Searches between word 0 and `end`. By halves, it gives up with `None` once its rings have cost
/// about as much as rings by position would.
fn search<const BY_HALVES: bool>(words: &[u64], end: usize, blanks: &[u64]) -> Option<i32> {
    const STEPS_PER_WORD: usize = 10;
    let mut table = vec![0; 4 << words.len().ilog2()];
    let rings: Vec<_> = blanks.iter().map(|&blank| link(words, blank, &mut table)).collect();
    let mut steps_left = words.len() / 2;

    // When each word was reached: an even time from word 0, and an odd one from `end`.
    let mut reached = vec![u32::MAX; words.len()];
    (reached[0], reached[end]) = (0, 1);
    // Both sides' levels are ranges of one queue, which takes over the table's space.
    let mut queue = table;
    (queue[0], queue[1]) = (0, end as u32);
    let (mut near, mut far, mut queued) = (0..1, 1..2, 2);
    let (mut length, mut side) = (2, 0);
    while !near.is_empty() {
        if near.len() > far.len() {
            (near, far, side) = (far, near, side ^ 1);
        }
        let (now, next_level) = (2 * length + side, queued);
        steps_left += STEPS_PER_WORD * near.len();
        for (ring, blank) in rings.iter().zip(blanks) {
            let ring = &ring[..words.len()];
            for index in near.clone() {
                let from = queue[index] as usize;
                let mut to = ring[from] as usize;
                while to != from {
                    let difference = words[from] ^ words[to];
                    let is_neighbour = if BY_HALVES {
                        steps_left = steps_left.checked_sub(1)?;
                        at_most_one_letter(difference)
                    } else {
                        difference & !blank == 0
                    };
                    if is_neighbour {
                        if reached[to] >= now {
                            // Counting only new words spares a branch that is hard to predict.
                            queue[queued] = to as u32;
                            queued += usize::from(replace(&mut reached[to], now) != now);
                        } else if reached[to] % 2 != side {
                            return Some(length as i32);
                        } else if !BY_HALVES {
                            // `to` has the same neighbours in this ring, and covers the rest.
                            break;
                        }
                    }
                    to = ring[to] as usize;
                }
            }
        }
        near = next_level..queued;
        length += 1;
    }
    Some(0)
}

/// A plain search from `begin`, for words of any length and alphabet.
#[inline]
fn search_any_strings(begin: &str, end: &str, list: &[String]) -> i32 {
    let letters = begin.chars().count();
    let mut words: Vec<Vec<char>> = vec![begin.chars().collect()];
    words.extend(list.iter().map(|word| word.chars().collect()));
    words.retain(|word| word.len() == letters);
    let end: Vec<char> = end.chars().collect();
    let Some(end) = words.iter().position(|word| *word == end) else { return 0 };

    let mut cliques = find_cliques(&words, &mut (0..words.len()).collect::<Vec<_>>(), 0..letters);
    let mut cliques_of = vec![Vec::new(); words.len()];
    for (clique, members) in cliques.iter().enumerate() {
        members.iter().for_each(|&word| cliques_of[word].push(clique));
    }
    let (mut level, mut length) = (vec![0], 1);
    while !level.is_empty() && !level.contains(&end) {
        // Taking leaves each word and clique empty, so none is expanded twice.
        let touched = level.iter().flat_map(|&word| take(&mut cliques_of[word]));
        level = touched.flat_map(|clique| take(&mut cliques[clique])).collect();
        length += 1;
    }
    if level.is_empty() { 0 } else { length }
}

/// Among words that agree outside `free`, the sets that agree on all but one position.
#[inline]
fn find_cliques(words: &[Vec<char>], group: &mut [usize], free: Range<usize>) -> Vec<Vec<usize>> {
    if free.len() == 1 {
        return vec![group.to_vec()];
    }
    let middle = free.start + free.len() / 2;
    let (left, right) = (free.start..middle, middle..free.end);
    let mut cliques = Vec::new();
    for (shared, free) in [(&left, &right), (&right, &left)] {
        let half = |word: &usize| &words[*word][shared.clone()];
        group.sort_unstable_by_key(half);
        for group in group.chunk_by_mut(|a, b| half(a) == half(b)).filter(|group| group.len() > 1) {
            cliques.extend(find_cliques(words, group, free.clone()));
        }
    }
    cliques
}
