// Its own struct, which also implements a Solution trait from the parent module.
pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut seen = vec![false; word_list.len()];
        let mut queue = std::collections::VecDeque::from([(&begin_word, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if *word == end_word {
                return length;
            }
            for (other, seen) in word_list.iter().zip(&mut seen) {
                if !*seen && word.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() == 1 {
                    *seen = true;
                    queue.push_back((other, length + 1));
                }
            }
        }
        0
    }
}

impl super::Solution for Solution {
    fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        Self::ladder_length(begin_word, end_word, word_list)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn examples() {
        super::super::tests::check::<super::Solution>();
    }
}
