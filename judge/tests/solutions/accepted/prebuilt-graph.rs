// Builds the whole graph first, then searches it by index.
use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, mut word_list: Vec<String>) -> i32 {
        let Some(end) = word_list.iter().position(|w| *w == end_word) else {
            return 0;
        };
        word_list.push(begin_word);
        let graph = Self::build(&word_list);
        let start = graph.len() - 1;
        let mut length = vec![0; graph.len()];
        length[start] = 1;
        let mut queue = VecDeque::from([start]);
        while let Some(u) = queue.pop_front() {
            for &v in &graph[u] {
                if length[v] == 0 {
                    length[v] = length[u] + 1;
                    queue.push_back(v);
                }
            }
        }
        length[end]
    }

    fn build(words: &[String]) -> Vec<Vec<usize>> {
        let mut groups: HashMap<(&str, &str), Vec<usize>> = HashMap::new();
        let mut graph = vec![Vec::new(); words.len()];
        for (u, word) in words.iter().enumerate() {
            for i in 0..word.len() {
                let group = groups.entry((&word[..i], &word[i + 1..])).or_default();
                for &v in group.iter() {
                    graph[u].push(v);
                    graph[v].push(u);
                }
                group.push(u);
            }
        }
        graph
    }
}
