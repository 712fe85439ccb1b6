use std::collections::HashSet;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut bank = word_list.iter().map(|w| w.chars().collect()).collect::<HashSet<Vec<char>>>();
        let start = begin_word.chars().collect::<Vec<_>>();
        let stop = end_word.chars().collect::<Vec<_>>();
        bank.remove(&start);

        let mut work = vec![(start, 0)];
        while let Some((w, k)) = work.pop() {
            if w == stop { return k }
            (0..w.len()).for_each(|p| {
                ('a'..='z').for_each(|c| {
                    let mut v = w.clone();
                    v[p] = c;
                    if let Some(v) = bank.take(&v) {
                        work.push((v, k + 1));
                    }
                })
            });
        }
        0
    }
}
