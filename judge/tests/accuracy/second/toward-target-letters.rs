use std::collections::HashSet;

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let valid: HashSet<String> = word_list.iter().cloned().collect();
        let target: Vec<char> = end_word.chars().collect();
        let mut output = Vec::new();
        let mut so_far = vec![begin_word.clone()];
        transform(begin_word.chars().collect(), &target, &valid, &mut so_far, &mut output);
        output
    }
}

fn transform(
    word: Vec<char>,
    target: &Vec<char>,
    valid: &HashSet<String>,
    so_far: &mut Vec<String>,
    output: &mut Vec<Vec<String>>,
) {
    if word == *target {
        output.push(so_far.clone());
        return;
    }
    for position in 0..word.len() {
        if word[position] != target[position] {
            let mut changed = word.clone();
            changed[position] = target[position];
            let text: String = changed.iter().collect();
            if valid.contains(&text) {
                so_far.push(text);
                transform(changed, target, valid, so_far, output);
                so_far.pop();
            }
        }
    }
}
