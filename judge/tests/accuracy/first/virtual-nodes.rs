use std::collections::{HashMap, VecDeque};

#[derive(Default)]
struct Graph {
    ids: HashMap<Vec<u8>, usize>,
    edges: Vec<Vec<usize>>,
}

impl Graph {
    fn id(&mut self, key: &[u8]) -> usize {
        if let Some(&id) = self.ids.get(key) {
            return id;
        }
        self.ids.insert(key.to_vec(), self.edges.len());
        self.edges.push(Vec::new());
        self.edges.len() - 1
    }

    fn add_word(&mut self, word: &str) -> usize {
        let a = self.id(word.as_bytes());
        for i in 0..word.len() {
            let mut key = word.as_bytes().to_vec();
            key[i] = b'?';
            let b = self.id(&key);
            self.edges[a].push(b);
            self.edges[b].push(a);
        }
        a
    }
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut graph = Graph::default();
        for w in &word_list {
            graph.add_word(w);
        }
        let start = graph.add_word(&begin_word);
        let end = match graph.ids.get(end_word.as_bytes()) {
            Some(&id) => id,
            None => return 0,
        };
        let mut dist = vec![-1; graph.edges.len()];
        dist[start] = 0;
        let mut queue = VecDeque::from([start]);
        while let Some(u) = queue.pop_front() {
            if u == end {
                return dist[u] + 1;
            }
            for &v in &graph.edges[u] {
                if dist[v] < 0 {
                    dist[v] = dist[u] + 1;
                    queue.push_back(v);
                }
            }
        }
        0
    }
}
