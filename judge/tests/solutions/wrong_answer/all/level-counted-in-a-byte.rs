// Counts a level's words in a `u8`, and so loses most of a level of over 255.
// diagnosis: only-large-inputs
impl Solution {
    pub fn find_ladders(begin: String, end: String, mut unused: Vec<String>) -> Vec<Vec<String>> {
        let touch =
            |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1;
        unused.retain(|word| *word != begin);
        let mut levels = vec![vec![begin]];
        while !levels[levels.len() - 1].contains(&end) {
            let last = &levels[levels.len() - 1];
            let (mut level, rest): (Vec<_>, Vec<_>) =
                unused.into_iter().partition(|new| last.iter().any(|old| touch(old, new)));
            level.truncate(usize::from(level.len() as u8));
            if level.is_empty() {
                return Vec::new();
            }
            levels.push(level);
            unused = rest;
        }
        let mut ladders = vec![vec![end]];
        for level in levels.iter().rev().skip(1) {
            let mut longer = Vec::new();
            for ladder in &ladders {
                for word in level.iter().filter(|word| touch(word, &ladder[0])) {
                    longer.push([std::slice::from_ref(word), ladder].concat());
                }
            }
            ladders = longer;
        }
        ladders
    }
}
