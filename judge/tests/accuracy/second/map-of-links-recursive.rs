use std::collections::{HashMap, HashSet};

type Links<'a> = HashMap<&'a str, Vec<&'a str>>;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut links: Links = HashMap::new();
        for a in word_list.iter().chain(std::iter::once(&begin_word)) {
            let near = word_list
                .iter()
                .filter(|b| Self::linked(a, b))
                .map(|b| b.as_str())
                .collect();
            links.insert(a, near);
        }
        let mut visited = HashSet::new();
        Self::shortest(&begin_word, &end_word, &links, &mut visited).unwrap_or(0)
    }

    fn linked(a: &str, b: &str) -> bool {
        a.bytes().zip(b.bytes()).filter(|p| p.0 != p.1).take(2).count() == 1
    }

    fn shortest<'a>(
        at: &'a str,
        goal: &str,
        links: &Links<'a>,
        visited: &mut HashSet<&'a str>,
    ) -> Option<i32> {
        if at == goal {
            return Some(1);
        }
        visited.insert(at);
        let mut best: Option<i32> = None;
        for &next in &links[at] {
            if visited.contains(next) {
                continue;
            }
            if let Some(n) = Self::shortest(next, goal, links, visited) {
                best = Some(best.map_or(n + 1, |b| b.min(n + 1)));
            }
        }
        best
    }
}
