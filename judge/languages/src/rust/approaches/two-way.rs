//! Two-way search: grow a level from whichever end has the smaller one, until the two touch.
//!
//! For N words of L letters: O(26 · N · L²) time at worst and O(N) extra space, as for substitution.
//! Where each word has b neighbours and the ladder d steps, it visits about 2 · b^(d/2) words
//! instead of b^d.

use std::collections::HashMap;

pub struct Solution;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Begin,
    End,
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut reached_from: HashMap<&[u8], Option<Side>> =
            word_list.iter().map(|word| (word.as_bytes(), None)).collect();
        if reached_from.insert(end_word.as_bytes(), Some(Side::End)).is_none() {
            return 0;
        }
        reached_from.insert(begin_word.as_bytes(), Some(Side::Begin));

        let mut near = (Side::Begin, vec![begin_word.as_bytes().to_vec()]);
        let mut far = (Side::End, vec![end_word.as_bytes().to_vec()]);
        let mut length = 2;
        while !near.1.is_empty() {
            if near.1.len() > far.1.len() {
                std::mem::swap(&mut near, &mut far);
            }
            let (side, level) = &mut near;
            for mut word in std::mem::take(level) {
                for position in 0..word.len() {
                    let original = word[position];
                    for letter in (b'a'..=b'z').filter(|&letter| letter != original) {
                        word[position] = letter;
                        match reached_from.get_mut(word.as_slice()) {
                            Some(Some(other)) if other != side => return length,
                            Some(unreached @ None) => {
                                *unreached = Some(*side);
                                level.push(word.clone());
                            }
                            _ => {}
                        }
                    }
                    word[position] = original;
                }
            }
            length += 1;
        }
        0
    }
}
