use std::collections::{HashMap, HashSet, VecDeque};

fn mutations(word: &str) -> Vec<String> {
    let mut all = vec![];
    for i in 0..word.len() {
        let mut chars: Vec<char> = word.chars().collect();
        for c in 'a'..='z' {
            chars[i] = c;
            all.push(chars.iter().collect());
        }
    }
    all
}

fn walk(word: &str, depth: &HashMap<String, i32>, seq: &mut Vec<String>, ans: &mut Vec<Vec<String>>) {
    seq.push(word.to_owned());
    if depth[word] == 0 {
        ans.push(seq.clone());
    } else {
        for m in mutations(word) {
            if depth.get(&m) == Some(&(depth[word] - 1)) {
                walk(&m, depth, seq, ans);
            }
        }
    }
    seq.pop();
}

impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let st: HashSet<String> = word_list.into_iter().collect();
        let mut depth = HashMap::new();
        let mut q = VecDeque::new();
        depth.insert(begin_word.clone(), 0);
        q.push_back(begin_word);

        while let Some(word) = q.pop_front() {
            if word == end_word {
                break;
            }
            let d = depth[&word];
            for m in mutations(&word) {
                if st.contains(&m) && !depth.contains_key(&m) {
                    depth.insert(m.clone(), d + 1);
                    q.push_back(m);
                }
            }
        }

        let mut ans = vec![];
        if depth.contains_key(&end_word) {
            walk(&end_word, &depth, &mut vec![], &mut ans);
        }
        ans
    }
}
