// Takes Solution from `use crate::*`, and only mentions a struct and a main.
use crate::*;

// pub struct Solution;
/* Before: /* nested */
struct Solution;
fn main() {}
fn ladder_length(begin: &str, end: &str, words: &[&str]) -> usize { 0 }
*/
const QUOTE: char = '"';
const TEMPLATE: &str = r#"a "quoted" starter:
struct Solution;
fn main() { ladder_length(); }
#[cfg(test)] mod tests {
"#;

fn adjacent<'a>(a: &'a str, b: &'a str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        assert!(TEMPLATE.contains(QUOTE), "\" struct Solution; fn main() {{");
        let (mut level, mut rest) = (vec![begin_word], word_list);
        for length in 1.. {
            if level.contains(&end_word) {
                return length;
            }
            (level, rest) = rest.into_iter().partition(|w| level.iter().any(|v| adjacent(v, w)));
            if level.is_empty() {
                break;
            }
        }
        0
    }
}
