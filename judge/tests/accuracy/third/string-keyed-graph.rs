use std::collections::{HashMap, HashSet};

impl Solution {
    fn is_edge(a: String, b: String) -> bool {
        let a: Vec<char> = a.chars().collect();
        let b: Vec<char> = b.chars().collect();
        let positions: Vec<usize> = (0..a.len()).filter(|&i| a[i] != b[i]).collect();
        positions.len() == 1
    }

    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut vertices = word_list.clone();
        vertices.push(begin_word.clone());

        let mut graph: HashMap<String, Vec<String>> = HashMap::new();
        for a in vertices.iter() {
            let mut edges = vec![];
            for b in word_list.iter() {
                if Self::is_edge(a.clone(), b.clone()) {
                    edges.push(b.clone());
                }
            }
            graph.insert(a.clone(), edges);
        }

        let mut explored = HashSet::from([&begin_word]);
        let mut wave = vec![&begin_word];
        let mut result = 1;
        while !wave.is_empty() {
            if wave.contains(&&end_word) {
                return result;
            }
            wave = wave.iter().flat_map(|w| &graph[*w]).filter(|w| explored.insert(*w)).collect();
            result += 1;
        }
        0
    }
}
