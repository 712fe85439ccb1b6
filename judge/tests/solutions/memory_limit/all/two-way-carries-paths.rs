// Grows whichever end has fewer paths, and keeps every path whole.
use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn find_ladders(begin: String, end: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        if !word_list.contains(&end) {
            return Vec::new();
        }
        let words: HashSet<&str> = word_list.iter().chain([&begin]).map(String::as_str).collect();
        let touch = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1;
        // Each side has the paths to each word of its latest level, and the words that it has seen.
        let mut sides = [&begin, &end].map(|word| {
            (HashMap::from([(word.as_str(), vec![vec![word.as_str()]])]), HashSet::new())
        });
        loop {
            let mut ladders = Vec::new();
            for (word, heads) in &sides[0].0 {
                for tail in sides[1].0.get(word).into_iter().flatten() {
                    for head in heads {
                        let ladder = head.iter().chain(tail.iter().rev().skip(1));
                        ladders.push(ladder.map(|word| word.to_string()).collect());
                    }
                }
            }
            let (level, seen) = sides
                .iter_mut()
                .min_by_key(|(level, _)| level.values().map(Vec::len).sum::<usize>())
                .unwrap();
            if !ladders.is_empty() || level.is_empty() {
                return ladders;
            }
            seen.extend(level.keys().copied());
            for (word, paths) in std::mem::take(level) {
                for &next in words.iter().filter(|next| touch(word, next) && !seen.contains(*next)) {
                    let longer = paths.iter().map(|path| [&path[..], &[next]].concat());
                    level.entry(next).or_default().extend(longer);
                }
            }
        }
    }
}
