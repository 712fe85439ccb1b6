use std::collections::VecDeque;

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, mut word_list: Vec<String>) -> Vec<Vec<String>> {
        word_list.retain(|w| w != &begin_word);
        word_list.push(begin_word);
        let n = word_list.len();
        let s = n - 1;
        let Some(t) = word_list.iter().position(|w| w == &end_word) else {
            return vec![];
        };

        let g: Vec<Vec<usize>> = word_list
            .iter()
            .map(|a| {
                (0..n)
                    .filter(|&j| a.bytes().zip(word_list[j].bytes()).filter(|(x, y)| x != y).count() == 1)
                    .collect()
            })
            .collect();

        let mut dist = vec![usize::MAX; n];
        let mut preds = vec![vec![]; n];
        dist[s] = 0;
        let mut q = VecDeque::from([s]);
        while let Some(u) = q.pop_front() {
            if u == t {
                break;
            }
            for &v in &g[u] {
                if dist[u] + 1 <= dist[v] {
                    dist[v] = dist[u] + 1;
                    preds[v].push(u);
                    q.push_back(v);
                }
            }
        }

        let mut answer = vec![];
        let mut stack = vec![vec![t]];
        while let Some(p) = stack.pop() {
            let last = p[p.len() - 1];
            if last == s {
                answer.push(p.iter().rev().map(|&i| word_list[i].clone()).collect());
            }
            for &u in &preds[last] {
                let mut longer = p.clone();
                longer.push(u);
                stack.push(longer);
            }
        }
        answer
    }
}
