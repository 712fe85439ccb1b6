//! One parent: search as for the length, store each word's parent, and walk back.
//!
//! For N words of L letters: O(26 · N · L²) time and O(N · L) space. Queueing whole paths instead
//! would copy O(N) words at each step.

use std::collections::{HashMap, HashSet, VecDeque};

pub struct Solution;

impl Solution {
    pub fn find_ladder(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<String> {
        let mut unvisited: HashSet<String> = word_list.into_iter().collect();
        unvisited.remove(&begin_word);

        let mut parents: HashMap<String, String> = HashMap::new();
        let mut queue = VecDeque::from([begin_word]);
        while let Some(word) = queue.pop_front() {
            for neighbour in neighbours(&word, &unvisited) {
                unvisited.remove(&neighbour);
                parents.insert(neighbour.clone(), word.clone());
                if neighbour == end_word {
                    return ladder_to(&end_word, &parents);
                }
                queue.push_back(neighbour);
            }
        }
        Vec::new()
    }
}

fn ladder_to(end_word: &str, parents: &HashMap<String, String>) -> Vec<String> {
    let mut ladder = vec![end_word.to_string()];
    let mut word = end_word;
    while let Some(parent) = parents.get(word) {
        ladder.push(parent.clone());
        word = parent;
    }
    ladder.reverse();
    ladder
}

fn neighbours(word: &str, words: &HashSet<String>) -> Vec<String> {
    let mut found = Vec::new();
    for i in 0..word.len() {
        let mut letters = word.as_bytes().to_vec();
        for letter in b'a'..=b'z' {
            letters[i] = letter;
            let candidate = std::str::from_utf8(&letters).unwrap();
            if words.contains(candidate) {
                found.push(candidate.to_string());
            }
        }
    }
    found
}
