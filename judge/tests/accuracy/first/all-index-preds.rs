use std::collections::VecDeque;

fn build_graph(words: &[String]) -> Vec<Vec<usize>> {
    let mut graph = vec![vec![]; words.len()];
    for (i, a) in words.iter().enumerate() {
        for (j, b) in words.iter().enumerate() {
            if a.chars().zip(b.chars()).filter(|(x, y)| x != y).count() == 1 {
                graph[i].push(j);
            }
        }
    }
    graph
}

fn unwind(node: usize, start: usize, preds: &[Vec<usize>]) -> Vec<Vec<usize>> {
    if node == start {
        return vec![vec![start]];
    }
    preds[node]
        .iter()
        .flat_map(|&p| unwind(p, start, preds))
        .map(|mut path| {
            path.push(node);
            path
        })
        .collect()
}

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut words = word_list;
        if !words.contains(&begin_word) {
            words.push(begin_word.clone());
        }
        let start = words.iter().position(|w| *w == begin_word).unwrap();
        let end = words.iter().position(|w| *w == end_word).unwrap();
        let graph = build_graph(&words);
        let mut preds = vec![vec![]; words.len()];
        let mut finished = vec![false; words.len()];
        let mut queue = VecDeque::from([start]);
        while let Some(u) = queue.pop_front() {
            finished[u] = true;
            for &v in &graph[u] {
                if !finished[v] {
                    if preds[v].is_empty() {
                        queue.push_back(v);
                    }
                    preds[v].push(u);
                }
            }
        }
        unwind(end, start, &preds)
            .into_iter()
            .map(|path| path.into_iter().map(|i| words[i].clone()).collect())
            .collect()
    }
}
