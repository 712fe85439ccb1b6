//! All parents: search a level at a time, store each word's parents in the previous level,
//! and walk back from the end. Each parent leads to the begin word, so that walk meets no dead end.
//!
//! For N words of L letters and an answer of A words: O(26 · N · L² + A · L) time, and
//! O(26 · N · L² + A · L) space.

use std::collections::{HashMap, HashSet};

pub struct Solution;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        let mut unvisited: HashSet<String> = word_list.into_iter().collect();
        unvisited.remove(&begin_word);

        let mut parents: HashMap<String, Vec<String>> = HashMap::new();
        let mut level = vec![begin_word];
        while !level.is_empty() && !parents.contains_key(&end_word) {
            let mut next_level = Vec::new();
            for word in &level {
                for neighbour in neighbours(word, &unvisited) {
                    if !parents.contains_key(&neighbour) {
                        next_level.push(neighbour.clone());
                    }
                    parents.entry(neighbour).or_default().push(word.clone());
                }
            }
            // Words are marked only now, so that each can be reached from several in one level.
            for word in &next_level {
                unvisited.remove(word);
            }
            level = next_level;
        }

        let mut ladders = Vec::new();
        if parents.contains_key(&end_word) {
            walk_back(&end_word, &parents, &mut Vec::new(), &mut ladders);
        }
        ladders
    }
}

fn walk_back(
    word: &str,
    parents: &HashMap<String, Vec<String>>,
    path: &mut Vec<String>,
    ladders: &mut Vec<Vec<String>>,
) {
    path.push(word.to_string());
    if let Some(previous) = parents.get(word) {
        for parent in previous {
            walk_back(parent, parents, path, ladders);
        }
    } else {
        ladders.push(path.iter().rev().cloned().collect());
    }
    path.pop();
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
