//! All parents: search a level at a time, note every word of the level before that leads to a word,
//! and walk back from the end. Each parent leads to the begin word, so that walk meets no dead end.
//!
//! For N words of L letters and an answer of A words: O(26 · N · L² + A · L) time, and
//! O(26 · N · L + A · L) space.

use std::collections::{HashMap, HashSet};

pub struct Solution;

type Parents<'a> = HashMap<&'a str, Vec<&'a str>>;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        let mut unseen: HashMap<&[u8], &str> =
            word_list.iter().map(|word| (word.as_bytes(), word.as_str())).collect();
        let mut parents = Parents::new();
        let mut level = HashSet::from([begin_word.as_str()]);
        while !level.contains(end_word.as_str()) {
            if level.is_empty() {
                return Vec::new();
            }
            // Words are marked only now, so that each can be reached from several in one level.
            for word in &level {
                unseen.remove(word.as_bytes());
            }
            for word in std::mem::take(&mut level) {
                for position in 0..word.len() {
                    let mut letters = word.as_bytes().to_vec();
                    for letter in b'a'..=b'z' {
                        letters[position] = letter;
                        if let Some(&neighbour) = unseen.get(letters.as_slice()) {
                            parents.entry(neighbour).or_default().push(word);
                            level.insert(neighbour);
                        }
                    }
                }
            }
        }
        ladders_to(&end_word, &parents)
    }
}

fn ladders_to(word: &str, parents: &Parents) -> Vec<Vec<String>> {
    let mut ladders = match parents.get(word) {
        Some(before) => before.iter().flat_map(|parent| ladders_to(parent, parents)).collect(),
        None => vec![Vec::new()],
    };
    for ladder in &mut ladders {
        ladder.push(word.to_owned());
    }
    ladders
}
