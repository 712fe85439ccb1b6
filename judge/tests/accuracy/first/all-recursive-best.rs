impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        let mut shortest = usize::MAX;
        let mut path = vec![begin_word];
        Self::explore(&end_word, &word_list, &mut path, &mut shortest, &mut found);
        found
    }

    fn explore(end: &String, list: &Vec<String>, path: &mut Vec<String>, shortest: &mut usize, found: &mut Vec<Vec<String>>) {
        if path.len() > *shortest {
            return;
        }
        let last = path[path.len() - 1].clone();
        if &last == end {
            *shortest = path.len();
            found.push(path.clone());
            return;
        }
        for word in list {
            let changes = word.chars().zip(last.chars()).filter(|(a, b)| a != b).count();
            if changes == 1 && !path.contains(word) {
                path.push(word.clone());
                Self::explore(end, list, path, shortest, found);
                path.pop();
            }
        }
    }
}
