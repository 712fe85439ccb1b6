//! Times whole calls, the dropping of their arguments included.

use std::collections::HashSet;
use std::hint::black_box;
use std::time::{Duration, Instant};

use problem::Input;

const TURN: Duration = Duration::from_millis(8);

pub type Call = fn(String, String, Vec<String>) -> i32;

pub struct Contender {
    pub name: &'static str,
    pub call: Call,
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

/// Linear work with scattered memory accesses, as a calibration for growth.
pub fn hash_set() -> Contender {
    let call = |_, _, words: Vec<String>| words.iter().collect::<HashSet<_>>().len() as i32;
    Contender { name: "hash set", call, expected: None }
}

/// The median over the rounds of each contender's median call. Contenders take turns, so that a
/// busy spell on the machine falls on all of them.
pub fn median_seconds(contenders: &[Contender], input: &Input, rounds: usize) -> Vec<f64> {
    let mut turns = vec![Vec::new(); contenders.len()];
    for _ in 0..rounds {
        for (contender, turns) in contenders.iter().zip(&mut turns) {
            let started = Instant::now();
            let mut calls = vec![time_call(contender, input)];
            while started.elapsed() < TURN {
                calls.push(time_call(contender, input));
            }
            turns.push(median(calls));
        }
    }
    turns.into_iter().map(|turns| median(turns).as_secs_f64()).collect()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn time_call(contender: &Contender, input: &Input) -> Duration {
    let (begin, end, words) =
        black_box((input.begin.clone(), input.end.clone(), input.words.to_vec()));
    let started = Instant::now();
    let answer = black_box((contender.call)(begin, end, words));
    let elapsed = started.elapsed();
    if let Some(expected) = contender.expected {
        assert_eq!(answer, expected, "{} disagrees with the reference", contender.name);
    }
    elapsed
}
