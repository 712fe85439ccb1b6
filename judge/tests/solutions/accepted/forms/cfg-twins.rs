#[cfg(any())]
impl Solution {
    pub fn ladder_length(begin_word: &str, end_word: &str, word_list: &[&str]) -> usize { todo!() }
}

#[cfg(not(any()))]
impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut words: std::collections::HashSet<Vec<u8>> = word_list.into_iter().map(|w| w.into_bytes()).collect();
        let mut ring = vec![begin_word.into_bytes()];
        let mut depth = 1;
        while !ring.is_empty() {
            for mut w in std::mem::take(&mut ring) {
                if w.as_slice() == end_word.as_bytes() { return depth; }
                for i in 0..w.len() {
                    let old = w[i];
                    for c in b'a'..=b'z' {
                        w[i] = c;
                        if let Some(x) = words.take(&w) { ring.push(x); }
                    }
                    w[i] = old;
                }
            }
            depth += 1;
        }
        0
    }
}

#[cfg(any())]
struct Solution;

#[cfg(any())]
fn main() { println!("{}", Solution::ladder_length("a", "c", &["c"])); }
