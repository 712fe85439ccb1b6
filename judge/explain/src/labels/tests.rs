//! Finds the wrong step in the traces of small Rust solutions, with no mutant.

use languages::RUST;

use super::{choose, fastest_growing, searching_lines};
use crate::batch::{Batch, Draft};
use crate::cause::Observation;
use crate::mutation::Mutator;
use crate::scaling::Pair;
use crate::test_languages::{case_of, session_of};
use crate::tracing::Instrumented;

/// A right search over a table of neighbours that is built first. Each row of a test changes a part.
const OVER_NUMBERS: &str = "use std::collections::*;
fn near(a: &str, b: &str) -> bool {
    a.chars().zip(b.chars()).filter(|(x, y)| x != y).count() == 1
}
fn ladder_length(begin: String, end: String, mut words: Vec<String>) -> i32 {
    words.push(begin);
    let mut graph = vec![Vec::new(); words.len()];
    for i in 0..words.len() {
        for j in 0..words.len() {
            if near(&words[i], &words[j]) {
                graph[i].push(j);
            }
        }
    }
    let mut queue = VecDeque::from([(words.len() - 1, 1)]);
    let mut seen = vec![false; words.len()];
    while let Some((at, steps)) = queue.pop_front() {
        if words[at] == end {
            return steps;
        }
        for &next in &graph[at] {
            if !seen[next] {
                seen[next] = true;
                queue.push_back((next, steps + 1));
            }
        }
    }
    0
}";

const OVER_BUCKETS: &str = "use std::collections::*;
fn ladder_length(begin: String, end: String, words: Vec<String>) -> i32 {
    let mut buckets: HashMap<String, Vec<String>> = HashMap::new();
    for word in &words {
        for i in 0..word.len() {
            let key = format!(\"{}*{}\", &word[..i], &word[i + 1..]);
            buckets.entry(key).or_default().push(word.clone());
        }
    }
    let mut seen = HashSet::from([begin.clone()]);
    let mut queue = VecDeque::from([(begin, 1)]);
    while let Some((word, steps)) = queue.pop_front() {
        if word == end {
            return steps;
        }
        for i in 0..word.len() {
            let key = format!(\"{}*{}\", &word[..i], &word[i + 1..]);
            for next in buckets.get(&key).cloned().unwrap_or_default() {
                if seen.insert(next.clone()) {
                    queue.push_back((next, steps + 1));
                }
            }
        }
    }
    0
}";

/// The line that is blamed, and all the labels.
fn slice_of(text: &str, input: &str) -> (Option<usize>, String) {
    let mut judged = session_of(&RUST, text);
    let case = case_of(input, &judged);
    let response = judged.call(&case.input).ok().unwrap().response;
    let batch = tracer_of(&judged);
    let trace = batch.trace_again(&case, &response).ok().flatten().unwrap();
    let slice = choose(&trace, &Observation::new(&case, response));
    let labels: Vec<&str> = slice.labels.iter().map(|one| one.label.text.as_str()).collect();
    (slice.suspect().map(|suspect| suspect.line), labels.join("; "))
}

fn tracer_of(judged: &runner::program::Session) -> Batch {
    let draft = Draft::of(&judged.program);
    let file = RUST.parse(&draft.judged);
    let traced = Instrumented::new(Mutator::of(&file, &judged.program));
    Batch::build(judged, &draft, traced, Vec::new()).ok().flatten().unwrap()
}

fn assert_blames(right: &str, rows: &[(&str, &str, &str, usize, &str)]) {
    for (old, new, input, line, label) in rows {
        assert!(right.contains(old), "{old}");
        let (blamed, labels) = slice_of(&right.replace(old, new), input);
        assert!(blamed == Some(*line) && labels.contains(label), "{new}: {blamed:?} {labels}");
    }
}

#[test]
fn wrong_steps_over_numbered_words() {
    assert_blames(
        OVER_NUMBERS,
        &[
            (
                "count() == 1",
                "count() <= 2",
                "aa bb bb",
                3,
                "true for `bb` and `aa`, 2 letters apart",
            ),
            (
                "graph[i].push(j)",
                "graph[i].push((j + 1) % 3)",
                "aa cc ab cc",
                10,
                "joins `aa` and `cc`",
            ),
            (
                "pop_front",
                "pop_back",
                "aa bb ba ac bc bb",
                17,
                "`queue` yields (2, 3) before (0, 2)",
            ),
            ("if !seen[next]", "if !seen[next] && next > 0", "a b b", 22, "false when `next` is 0"),
            ("}\n    0", "}\n    -1", "aa bb bb", 28, "returns -1 where there is no ladder"),
        ],
    );
}

#[test]
fn wrong_steps_over_buckets() {
    let entry = "buckets.entry(key).or_default().push(word.clone())";
    assert_blames(
        OVER_BUCKETS,
        &[
            ("{}*{}", "{}{}", "aa bc ab bc", 6, "joins `ab` and `bc`"),
            ("{}*{}", "{}{}", "ab bc bc", 6, "`bc` is not a neighbour of `ab`"),
            (
                entry,
                "buckets.insert(key, vec![word.clone()])",
                "a b b c",
                7,
                "the entry for `*` loses `b`",
            ),
        ],
    );
}

#[test]
fn a_wrong_count_has_labels_and_no_line() {
    let (blamed, labels) = slice_of(&OVER_BUCKETS.replace("steps + 1", "steps + 2"), "a b b");
    assert_eq!(
        (blamed, labels.as_str()),
        (None, "`queue` becomes [(b, 3)]; `queue` starts as [(a, 1)]")
    );
}

#[test]
fn the_outermost_loop_that_grows_fastest_is_blamed_and_a_linear_search_has_none() {
    let growing = |text: &str| {
        let judged = session_of(&RUST, text);
        let pair =
            Pair::all_like(&case_of("a b b", &judged).with_input(problem::shapes::chain(200)))
                .remove(0);
        let batch = tracer_of(&judged);
        let [small, large] =
            [&pair.small, &pair.large].map(|case| batch.trace(case).ok().flatten().unwrap());
        let first = fastest_growing(&pair, &small, &large)?.labels.remove(0).label;
        Some((first.line, first.text))
    };
    assert_eq!(
        growing(OVER_NUMBERS),
        Some((9, "loops 289 times for 16 words, 1,089 for 32".into()))
    );
    assert_eq!(growing(OVER_BUCKETS), None);
}

#[test]
fn an_exchange_is_a_part_of_the_search_and_a_return_is_not() {
    let judged = session_of(&RUST, RUST.approach("two-way").unwrap());
    let batch = tracer_of(&judged);
    let trace =
        batch.trace(&case_of("aaa bbb baa aba aab bba bbb", &judged)).ok().flatten().unwrap();
    let lines = searching_lines(&trace);
    let code: Vec<&str> =
        lines.iter().map(|&line| judged.program.source.line(line).unwrap()).collect();
    assert!(code.iter().any(|line| line.contains("swap(")), "{code:?}");
    assert!(!code.iter().any(|line| line.starts_with("return")), "{code:?}");
}
