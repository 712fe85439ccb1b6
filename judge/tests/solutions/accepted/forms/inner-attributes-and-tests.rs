//! Inner docs and attributes, its own struct, and tests that need absent crates and macros.
#![allow(dead_code)]
#![allow(clippy::needless_pass_by_value)]

pub struct Solution {}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, mut word_list: Vec<String>) -> i32 {
        let mut level = vec![begin_word];
        let mut length = 1;
        while !level.is_empty() && !level.contains(&end_word) {
            let near = |w: &mut String| level.iter().any(|v| distance(v, w) == 1);
            level = word_list.extract_if(.., near).collect();
            length += 1;
        }
        if level.is_empty() { 0 } else { length }
    }
}

fn distance(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count()
}

#[test]
fn one_step() {
    assert_eq!(Solution::ladder_length("a".into(), "c".into(), vec_string!["c"]), 2);
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;
    use rustgym_util::vec_string;

    #[rstest::rstest]
    fn no_ladder() {
        assert_eq!(Solution::ladder_length("a".into(), "c".into(), vec_string!["b"]), 0);
    }
}
