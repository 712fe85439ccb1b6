const INF: i32 = 1_000_000;

fn solve(u: usize, goal: usize, g: &Vec<Vec<usize>>, active: &mut Vec<bool>, memo: &mut Vec<i32>) -> i32 {
    if u == goal {
        return 1;
    }
    if memo[u] != -1 {
        return memo[u];
    }
    active[u] = true;
    let mut best = INF;
    for &v in &g[u] {
        if !active[v] {
            best = best.min(1 + solve(v, goal, g, active, memo));
        }
    }
    active[u] = false;
    memo[u] = best;
    best
}

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, mut word_list: Vec<String>) -> i32 {
        let Some(goal) = word_list.iter().position(|w| w == &end_word) else {
            return 0;
        };
        word_list.push(begin_word);
        let n = word_list.len();
        let mut g = vec![Vec::new(); n];
        for i in 0..n {
            for j in 0..i {
                let pairs = word_list[i].bytes().zip(word_list[j].bytes());
                if pairs.filter(|(a, b)| a != b).count() == 1 {
                    g[i].push(j);
                    g[j].push(i);
                }
            }
        }
        let res = solve(n - 1, goal, &g, &mut vec![false; n], &mut vec![-1; n]);
        if res >= INF {
            0
        } else {
            res
        }
    }
}
