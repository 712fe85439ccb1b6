use std::collections::{HashMap, VecDeque};

type Links<'a> = HashMap<&'a str, Vec<&'a str>>;

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<(&str, &str), Vec<&str>> = HashMap::new();
        for w in &word_list {
            for i in 0..w.len() {
                groups.entry((&w[..i], &w[i + 1..])).or_default().push(w);
            }
        }
        let mut prev: Links = HashMap::new();
        let mut dist = HashMap::from([(begin_word.as_str(), 0)]);
        let mut queue = VecDeque::from([begin_word.as_str()]);
        while let Some(w) = queue.pop_front() {
            let d = dist[w];
            for i in 0..w.len() {
                for &n in groups.get(&(&w[..i], &w[i + 1..])).into_iter().flatten() {
                    if !dist.contains_key(n) {
                        dist.insert(n, d + 1);
                        queue.push_back(n);
                    }
                    if dist[n] == d + 1 {
                        prev.entry(n).or_default().push(w);
                    }
                }
            }
        }
        let mut ans = vec![];
        Self::backtrack(&end_word, &begin_word, &prev, &mut vec![], &mut ans);
        ans
    }

    fn backtrack(w: &str, begin: &str, prev: &Links, stack: &mut Vec<String>, ans: &mut Vec<Vec<String>>) {
        stack.push(w.to_owned());
        if w == begin {
            ans.push(stack.iter().rev().cloned().collect());
            return;
        }
        if let Some(list) = prev.get(w) {
            for p in list {
                Self::backtrack(p, begin, prev, stack, ans);
            }
        }
        stack.pop();
    }
}
