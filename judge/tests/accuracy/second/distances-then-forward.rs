use std::collections::{HashMap, VecDeque};

type Graph = HashMap<String, Vec<String>>;

fn make_graph(words: &[String]) -> Graph {
    let mut graph = Graph::new();
    for a in words {
        let entry = graph.entry(a.clone()).or_default();
        for b in words {
            if a.chars().zip(b.chars()).filter(|(x, y)| x != y).count() == 1 {
                entry.push(b.clone());
            }
        }
    }
    graph
}

fn distances(graph: &Graph, start: &str) -> HashMap<String, usize> {
    let mut dist = HashMap::from([(start.to_string(), 0)]);
    let mut queue = VecDeque::from([start.to_string()]);
    while let Some(w) = queue.pop_front() {
        for n in &graph[&w] {
            if !dist.contains_key(n) {
                dist.insert(n.clone(), dist[&w] + 1);
                queue.push_back(n.clone());
            }
        }
    }
    dist
}

fn dfs(graph: &Graph, dist: &HashMap<String, usize>, end: &str, path: &mut Vec<String>, out: &mut Vec<Vec<String>>) {
    let w = path[path.len() - 1].clone();
    if w == end {
        out.push(path.clone());
        return;
    }
    for n in &graph[&w] {
        if dist[n] == dist[&w] + 1 {
            path.push(n.clone());
            dfs(graph, dist, end, path, out);
            path.pop();
        }
    }
}

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut words = word_list;
        if !words.contains(&begin_word) {
            words.push(begin_word.clone());
        }
        let graph = make_graph(&words);
        let dist = distances(&graph, &begin_word);
        let mut out = vec![];
        if dist.contains_key(&end_word) {
            dfs(&graph, &dist, &end_word, &mut vec![begin_word], &mut out);
        }
        out
    }
}
