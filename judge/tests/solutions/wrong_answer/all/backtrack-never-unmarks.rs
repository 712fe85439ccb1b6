// The walk back marks words as used and never unmarks them, so ladders that merge at a word are lost.
// diagnosis: marks-too-soon
use std::collections::VecDeque;

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut words = vec![begin_word.clone()];
        words.extend(word_list.into_iter().filter(|w| *w != begin_word));
        let goal = match words.iter().position(|w| *w == end_word) {
            Some(i) => i,
            None => return Vec::new(),
        };
        let n = words.len();
        let mut depth = vec![0usize; n];
        let mut parents: Vec<Vec<usize>> = vec![Vec::new(); n];
        let mut queue: VecDeque<usize> = VecDeque::new();
        depth[0] = 1;
        queue.push_back(0);
        while let Some(u) = queue.pop_front() {
            for v in 0..n {
                if words[u].bytes().zip(words[v].bytes()).filter(|(a, b)| a != b).count() != 1 {
                    continue;
                }
                if depth[v] == 0 {
                    depth[v] = depth[u] + 1;
                    queue.push_back(v);
                }
                if depth[v] == depth[u] + 1 {
                    parents[v].push(u);
                }
            }
        }
        let mut found: Vec<Vec<usize>> = Vec::new();
        Self::back(goal, &parents, &mut vec![false; n], &mut Vec::new(), &mut found);
        found
            .iter()
            .map(|path| path.iter().rev().map(|&i| words[i].clone()).collect::<Vec<String>>())
            .collect()
    }

    fn back(v: usize, parents: &[Vec<usize>], used: &mut Vec<bool>, path: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
        path.push(v);
        if v == 0 {
            found.push(path.clone());
        } else if !used[v] {
            used[v] = true;
            for &u in &parents[v] {
                Self::back(u, parents, used, path, found);
            }
        }
        path.pop();
    }
}
