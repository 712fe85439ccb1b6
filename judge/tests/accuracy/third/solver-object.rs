use std::collections::VecDeque;

struct Finder {
    words: Vec<String>,
    to_end: Vec<i32>,
    path: Vec<usize>,
    found: Vec<Vec<String>>,
}

impl Finder {
    fn touches(&self, i: usize, j: usize) -> bool {
        let same = self.words[i].bytes().zip(self.words[j].bytes()).filter(|(a, b)| a == b).count();
        same + 1 == self.words[i].len()
    }

    fn measure(&mut self, end: usize) {
        self.to_end[end] = 0;
        let mut queue = VecDeque::from([end]);
        while let Some(i) = queue.pop_front() {
            for j in 0..self.words.len() {
                if self.to_end[j] < 0 && self.touches(i, j) {
                    self.to_end[j] = self.to_end[i] + 1;
                    queue.push_back(j);
                }
            }
        }
    }

    fn descend(&mut self, i: usize) {
        self.path.push(i);
        if self.to_end[i] == 0 {
            let ladder = self.path.iter().map(|&k| self.words[k].clone()).collect();
            self.found.push(ladder);
        } else {
            for j in 0..self.words.len() {
                if self.to_end[j] > self.to_end[i] {
                    continue;
                }
                if self.touches(i, j) && !self.path.contains(&j) {
                    self.descend(j);
                }
            }
        }
        self.path.pop();
    }
}

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut words = word_list;
        if !words.contains(&end_word) {
            return vec![];
        }
        if !words.contains(&begin_word) {
            words.push(begin_word.clone());
        }
        let begin = words.iter().position(|w| *w == begin_word).unwrap();
        let end = words.iter().position(|w| *w == end_word).unwrap();
        let mut finder = Finder { to_end: vec![-1; words.len()], words, path: vec![], found: vec![] };
        finder.measure(end);
        if finder.to_end[begin] > 0 {
            finder.descend(begin);
        }
        finder.found
    }
}
