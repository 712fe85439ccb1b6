// Marks a word as soon as one ladder finds it, so no other ladder can pass through that word.
// diagnosis: marks-too-soon
use std::collections::HashSet;

impl Solution {
    pub fn find_ladders(begin: String, end: String, list: Vec<String>) -> Vec<Vec<String>> {
        let mut visited = HashSet::from([begin.clone()]);
        let mut paths = vec![vec![begin]];
        let mut ladders = Vec::new();
        while !paths.is_empty() && ladders.is_empty() {
            let mut longer = Vec::new();
            for path in &paths {
                for next in list.iter().filter(|word| is_step(path.last().unwrap(), word)) {
                    if visited.contains(next) {
                        continue;
                    }
                    let extended = [path.clone(), vec![next.clone()]].concat();
                    if *next == end {
                        ladders.push(extended);
                    } else {
                        visited.insert(next.clone());
                        longer.push(extended);
                    }
                }
            }
            paths = longer;
        }
        ladders
    }
}

fn is_step(from: &str, to: &str) -> bool {
    from.bytes().zip(to.bytes()).filter(|(a, b)| a != b).count() == 1
}
