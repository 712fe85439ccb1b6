impl Solution {
    pub fn find_ladders(begin_word: String, end_word: String, word_list: Vec<String>) -> Vec<Vec<String>> {
        let names: Vec<String> = std::iter::once(begin_word.clone())
            .chain(word_list.into_iter().filter(|w| *w != begin_word))
            .collect();
        if !names.contains(&end_word) {
            return vec![];
        }
        let size = names.len();
        let mut matrix = vec![vec![false; size]; size];
        for r in 0..size {
            for c in 0..size {
                matrix[r][c] = names[r].bytes().zip(names[c].bytes()).filter(|t| t.0 != t.1).count() == 1;
            }
        }

        let mut routes = vec![];
        explore(0, &names, &matrix, &end_word, &mut vec![false; size], vec![], &mut routes);

        let shortest = routes.iter().map(|r| r.len()).min().unwrap();
        routes.into_iter().filter(|r| r.len() == shortest).collect()
    }
}

fn explore(v: usize, names: &[String], matrix: &[Vec<bool>], end: &str, visited: &mut Vec<bool>, mut route: Vec<String>, routes: &mut Vec<Vec<String>>) {
    route.push(names[v].clone());
    if names[v] == end {
        routes.push(route);
        return;
    }
    visited[v] = true;
    for u in 0..names.len() {
        if matrix[v][u] && !visited[u] {
            explore(u, names, matrix, end, visited, route.clone(), routes);
        }
    }
}
