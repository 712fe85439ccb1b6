use std::collections::VecDeque;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut words = vec![begin_word];
        words.extend(word_list);
        let target = match words.iter().position(|w| *w == end_word) {
            Some(i) => i,
            None => return 0,
        };
        let adj = Self::build(&words);
        let mut dist = vec![0; words.len()];
        dist[0] = 1;
        let mut q = VecDeque::new();
        q.push_back(0);
        while let Some(u) = q.pop_front() {
            for &v in &adj[u] {
                if dist[v] == 0 {
                    dist[v] = dist[u] + 1;
                    q.push_back(v);
                }
            }
        }
        dist[target]
    }

    fn build(words: &[String]) -> Vec<Vec<usize>> {
        let mut adj = vec![vec![]; words.len()];
        for i in 0..words.len() {
            for j in i + 1..words.len() {
                if Self::linked(words[i].as_bytes(), words[j].as_bytes()) {
                    adj[i].push(j);
                }
            }
        }
        adj
    }

    fn linked(a: &[u8], b: &[u8]) -> bool {
        let mut diff = 0;
        for k in 0..a.len() {
            if a[k] != b[k] {
                diff += 1;
                if diff > 1 {
                    return false;
                }
            }
        }
        diff == 1
    }
}
