impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        const INF: i32 = 1_000_000;
        let n = word_list.len();
        // dp[i] = words in the best ladder ending at word i
        let mut dp = vec![INF; n];

        for i in 0..n {
            if can_move(&begin_word, &word_list[i]) {
                dp[i] = 2;
            }
            for j in 0..i {
                if can_move(&word_list[j], &word_list[i]) {
                    dp[i] = std::cmp::min(dp[i], dp[j] + 1);
                }
            }
        }

        for i in 0..n {
            if word_list[i] == end_word && dp[i] < INF {
                return dp[i];
            }
        }
        0
    }
}

fn can_move(from: &str, to: &str) -> bool {
    let mut it = from.bytes().zip(to.bytes()).filter(|(a, b)| a != b);
    it.next().is_some() && it.next().is_none()
}
