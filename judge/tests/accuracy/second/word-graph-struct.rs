use std::collections::{HashMap, VecDeque};

#[derive(Default)]
struct WordGraph {
    ids: HashMap<String, usize>,
    edges: Vec<Vec<usize>>,
}

impl WordGraph {
    fn intern(&mut self, key: String) -> usize {
        if let Some(&id) = self.ids.get(&key) {
            return id;
        }
        let id = self.edges.len();
        self.ids.insert(key, id);
        self.edges.push(vec![]);
        id
    }

    fn add_word(&mut self, word: &str) {
        let id = self.intern(word.to_string());
        for i in 0..word.len() {
            let mut masked = word.to_string();
            masked.replace_range(i..=i, "*");
            let hub = self.intern(masked);
            self.edges[id].push(hub);
            self.edges[hub].push(id);
        }
    }

    fn distance(&self, from: usize, to: usize) -> Option<i32> {
        let mut dist = vec![None; self.edges.len()];
        let mut queue = VecDeque::new();
        dist[from] = Some(0);
        queue.push_back(from);
        while let Some(node) = queue.pop_front() {
            for &next in &self.edges[node] {
                if dist[next].is_none() {
                    dist[next] = dist[node].map(|d| d + 1);
                    queue.push_back(next);
                }
            }
        }
        dist[to]
    }
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut graph = WordGraph::default();
        graph.add_word(&begin_word);
        for word in &word_list {
            graph.add_word(word);
        }
        let from = graph.ids[&begin_word];
        let to = graph.ids[&end_word];
        graph.distance(from, to).map_or(0, |d| d / 2 + 1)
    }
}
