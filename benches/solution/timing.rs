//! Times whole calls, the dropping of their arguments included.

use std::hint::black_box;
use std::time::{Duration, Instant};

use word_ladder::internal::Input;

pub struct Contender {
    pub name: &'static str,
    pub call: fn(String, String, Vec<String>) -> i32,
    pub expected: Option<i32>,
}

/// What no solution can avoid: reading each word once and dropping the list.
pub fn floor() -> Contender {
    let call = |_, _, words: Vec<String>| {
        let letters = words.iter().flat_map(|word| word.bytes());
        letters.fold(0, |mixed, letter| mixed ^ letter).into()
    };
    Contender { name: "floor", call, expected: None }
}

/// Each contender's median call in its best round. Contenders take turns, so that a busy spell on
/// the machine costs each of them a round and none of them its result.
pub fn median_seconds(
    contenders: &[Contender],
    input: &Input,
    rounds: usize,
    turn: Duration,
) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; contenders.len()];
    for _ in 0..rounds {
        for (contender, best) in contenders.iter().zip(&mut best) {
            let started = Instant::now();
            let mut calls = vec![time_call(contender, input)];
            while started.elapsed() < turn {
                calls.push(time_call(contender, input));
            }
            calls.sort();
            *best = best.min(calls[calls.len() / 2].as_secs_f64());
        }
    }
    best
}

fn time_call(contender: &Contender, input: &Input) -> Duration {
    let Input { begin, end, words } = black_box(input.clone());
    let started = Instant::now();
    let answer = black_box((contender.call)(begin, end, words));
    let elapsed = started.elapsed();
    if let Some(expected) = contender.expected {
        assert_eq!(answer, expected, "{} disagrees with the reference", contender.name);
    }
    elapsed
}
