// A free function that borrows its arguments as &str and &[&str].
pub fn ladder_length(begin: &str, end: &str, words: &[&str]) -> i32 {
    let mut rest = words.to_vec();
    let mut queue = std::collections::VecDeque::from([(begin, 1)]);
    while let Some((word, length)) = queue.pop_front() {
        if word == end {
            return length;
        }
        rest.retain(|&other| {
            let near = word.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() == 1;
            if near {
                queue.push_back((other, length + 1));
            }
            !near
        });
    }
    0
}
