use std::collections::VecDeque;

fn adjacent(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

fn build_graph(words: &[String]) -> Vec<Vec<usize>> {
    let n = words.len();
    let mut g = vec![Vec::new(); n];
    for i in 0..n {
        for j in i + 1..n {
            if adjacent(&words[i], &words[j]) {
                g[i].push(j);
            }
        }
    }
    g
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut words = vec![begin_word];
        words.extend(word_list);
        let target = match words.iter().position(|w| *w == end_word) {
            Some(t) => t,
            None => return 0,
        };
        let g = build_graph(&words);

        let mut dist = vec![0; words.len()];
        dist[0] = 1;
        let mut q = VecDeque::from([0]);
        while let Some(u) = q.pop_front() {
            for &v in &g[u] {
                if dist[v] == 0 {
                    dist[v] = dist[u] + 1;
                    q.push_back(v);
                }
            }
        }
        dist[target]
    }
}
