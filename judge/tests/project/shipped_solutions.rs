//! The two solutions that the project ships, inside and far outside LeetCode's bounds.

// Users overwrite `src/solution.rs`, so this tests the same code where `ladder approaches` has it.
#[path = "../../languages/src/rust/approaches/two-way.rs"]
mod plain;
#[path = "../../../src/tuned.rs"]
mod tuned;

use problem::{Question, Random, Rules, shapes, stress};

use crate::support::brute_force;

/// The answer of both, which must be the same.
fn ladder_length(begin: String, end: String, list: Vec<String>) -> i32 {
    let answer = plain::Solution::ladder_length(begin.clone(), end.clone(), list.clone());
    assert_eq!(tuned::Solution::ladder_length(begin, end, list), answer);
    answer
}

#[test]
#[ignore = "slow"]
fn agrees_with_the_reference() {
    let small = (0..4).flat_map(|seed| stress::inputs(seed, Question::Length, Rules::LeetCode));
    let large = shapes::SHAPES.iter().flat_map(|shape| [64, 700, 5_000].map(shape.build));
    // Padding crowds one half of every word, and then makes the words too long to pack.
    let padded = large.flat_map(|input| {
        [0, 2, 7, 20].map(|letters| input.map_words(|word| "x".repeat(letters) + word))
    });
    for input in small.chain(padded).filter(|input| input.begin != input.end) {
        let answer = ladder_length(input.begin.clone(), input.end.clone(), input.words.to_vec());
        assert_eq!(
            answer as usize,
            input.answer(Rules::LeetCode),
            "{} to {}",
            input.begin,
            input.end
        );
    }
}

#[test]
fn takes_any_strings() {
    let mut random = Random::new(1);
    let mut ladders = 0;
    for _ in 0..6_000 {
        let alphabet: Vec<char> =
            random.pick(&["aA", "aé日", "`a{", "ab\0", "a!A", "🪜z"]).chars().collect();
        let (letters, start) = (random.between(0, 3), "k".repeat(*random.pick(&[0, 0, 3, 11])));
        let mut word = || {
            let letters = letters + usize::from(random.one_in(8));
            start.chars().chain((0..letters).map(|_| *random.pick(&alphabet))).collect::<String>()
        };
        let (begin, end, list) =
            (word(), word(), std::iter::repeat_with(word).take(12).collect::<Vec<_>>());
        let expected = if begin == end {
            usize::from(list.contains(&end))
        } else {
            brute_force(&begin, &end, &list)
        };
        ladders += usize::from(expected > 2);
        assert_eq!(
            ladder_length(begin.clone(), end.clone(), list.clone()) as usize,
            expected,
            "{begin:?} {end:?} {list:?}"
        );
    }
    assert!(ladders > 300);
    assert_eq!(ladder_length("a".into(), "b".into(), Vec::new()), 0);
}
