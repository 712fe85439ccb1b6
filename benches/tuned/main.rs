//! Compares `src/tuned.rs` with the standard approaches, with the floor, and with itself on
//! longer lists. It checks every answer.

#[path = "../../judge/languages/src/rust/approaches/buckets.rs"]
mod buckets;
#[path = "../../judge/languages/src/rust/approaches/pairwise.rs"]
mod pairwise;
#[path = "../../judge/languages/src/rust/approaches/substitution.rs"]
mod substitution;
#[path = "../../judge/languages/src/rust/approaches/two-way.rs"]
mod two_way;

mod inputs;
mod memory;
mod timing;

use problem::{Input, Rules};
use timing::{Call, Contender, floor, hash_set, median_seconds};

const APPROACHES: [(&str, Call); 4] = [
    ("substitution", substitution::Solution::ladder_length),
    ("pairwise", pairwise::Solution::ladder_length),
    ("buckets", buckets::Solution::ladder_length),
    ("two-way", two_way::Solution::ladder_length),
];
const SIZES: [usize; 3] = [5_000, 50_000, 500_000];

fn main() {
    if memory::is_child() {
        memory::run_child();
    } else {
        compare_with_approaches();
        println!();
        show_growth();
    }
}

fn compare_with_approaches() {
    println!(
        "{:<30} {:>10} {:>9}  {:<13} {:>14} {:>15}",
        "shape", "tuned µs", "floor µs", "best approach", "best / tuned", "tuned / floor"
    );
    let mut speedups = Vec::new();
    for (name, input) in inputs::six_shapes() {
        let answer = reference_answer(&input);
        let mut contenders = vec![tuned(answer), floor()];
        contenders.extend(APPROACHES.map(|(name, call)| Contender {
            name,
            call,
            expected: Some(answer),
        }));
        let seconds = median_seconds(&contenders, &input, 15);
        let (tuned, floor) = (seconds[0], seconds[1]);
        let approaches = seconds[2..].iter().zip(&APPROACHES);
        let (best, approach) = approaches.min_by(|a, b| a.0.total_cmp(b.0)).expect("an approach");
        println!(
            "{name:<30} {:>10.0} {:>9.0}  {:<13} {:>14.1} {:>15.1}",
            tuned * 1e6,
            floor * 1e6,
            approach.0,
            best / tuned,
            tuned / floor,
        );
        speedups.push(best / tuned);
    }
    let mean = speedups.iter().product::<f64>().powf(1.0 / speedups.len() as f64);
    println!("{:<66} {mean:>14.1}", "geometric mean");
}

fn show_growth() {
    println!("Per word, at about {SIZES:?} words. Exponent 1 is linear and 2 is quadratic.");
    println!(
        "Filling a hash set is linear work: its exponent shows what outgrowing the caches costs."
    );
    println!(
        "{:<30} {:>20} exponent {:>20} exponent  hash set's exponent",
        "shape", "nanoseconds", "peak bytes"
    );
    for (name, build) in inputs::GROWING {
        let (mut words, mut nanoseconds, mut bytes) = (Vec::new(), Vec::new(), Vec::new());
        let mut hash_set_seconds = Vec::new();
        for input in SIZES.map(build) {
            let contenders = [tuned(reference_answer(&input)), hash_set()];
            let seconds = median_seconds(&contenders, &input, 3);
            words.push(input.words.len() as f64);
            nanoseconds.push(seconds[0] * 1e9);
            hash_set_seconds.push(seconds[1]);
            bytes.extend(memory::peak_bytes(&input));
        }
        let (time, memory) = (growth(&words, &nanoseconds), growth(&words, &bytes));
        let of_hash_set = exponent(&words, &hash_set_seconds);
        println!("{name:<30} {time} {memory} {of_hash_set:>20.2}");
    }
}

/// The cost per word at each size, then its exponent.
fn growth(words: &[f64], costs: &[f64]) -> String {
    if costs.len() != words.len() {
        return format!("{:>29}", "not measured");
    }
    let per_word = costs.iter().zip(words).map(|(cost, words)| format!("{:>6.0} ", cost / words));
    format!("{}{:>8.2}", per_word.collect::<String>(), exponent(words, costs))
}

/// The power of the number of words that takes the first cost to the last.
fn exponent(words: &[f64], costs: &[f64]) -> f64 {
    let last = words.len() - 1;
    (costs[last] / costs[0]).log(words[last] / words[0])
}

fn tuned(answer: i32) -> Contender {
    Contender {
        name: "tuned",
        call: word_ladder::tuned::Solution::ladder_length,
        expected: Some(answer),
    }
}

fn reference_answer(input: &Input) -> i32 {
    input.answer(Rules::LeetCode).try_into().expect("a ladder that fits in an i32")
}
