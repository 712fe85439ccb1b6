use std::collections::VecDeque;

impl Solution {
  pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
    let mut used = vec![false; word_list.len()];
    let mut line: VecDeque<&String> = VecDeque::new();
    line.push_back(&begin_word);
    let mut count = 1;

    while line.len() > 0 {
      let front = line.pop_front().unwrap();
      count += 1;
      for (idx, candidate) in word_list.iter().enumerate() {
        if !used[idx] && Solution::distance(front, candidate) == 1 {
          if candidate == &end_word {
            return count;
          }
          used[idx] = true;
          line.push_back(candidate);
        }
      }
    }
    0
  }

  fn distance(x: &str, y: &str) -> usize {
    let (x, y) = (x.as_bytes(), y.as_bytes());
    let mut total = 0;
    for i in 0..x.len() {
      if x[i] != y[i] { total += 1; }
    }
    total
  }
}
