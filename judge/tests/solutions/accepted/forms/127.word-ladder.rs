// Plug-in markers, with a struct and a main outside them that need absent crates.
use anyhow::Result;
use leetgo_rs::*;

pub struct Solution;

// @lc code=begin
impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let (mut level, mut rest) = (vec![begin_word], word_list);
        let mut length = 1;
        while !level.contains(&end_word) {
            (level, rest) = rest.into_iter().partition(|w| level.iter().any(|v| Self::near(v, w)));
            if level.is_empty() {
                return 0;
            }
            length += 1;
        }
        length
    }

    fn near(a: &str, b: &str) -> bool {
        a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).take(2).count() == 1
    }
}
// @lc code=end

fn main() -> Result<()> {
    let answer = Solution::ladder_length(read()?, read()?, read()?);
    println!("{}", serialize(answer)?);
    Ok(())
}
