//! What `ladder check --score` costs, beside `ladder check` on the same cases.

use problem::case::{Case, to_yaml};
use problem::{Input, Random, Rules, stress};

use crate::support::{CLASSIC, Directory};
use crate::{at_most, medians};

const ROUNDS: usize = 5;

pub fn run() {
    let mut random = Random::new(0);
    let mut varied = || yaml(stress::random_input(&mut random, 12));
    for cases in [100, 1_000, 10_000] {
        time("varied", (0..cases).map(|_| varied()).collect(), 5.0);
    }
    // The search for the cases that catch a mistake ends at the second, so the slowest cases are
    // those that catch little.
    for cases in [100, 1_000, 10_000] {
        time("alike", vec![CLASSIC.into(); cases], 25.0);
    }
}

fn yaml(input: Input) -> String {
    to_yaml(&Case::made_up("", input, Rules::LeetCode))
}

fn time(description: &str, cases: Vec<String>, most_checks: f64) {
    let directory = Directory::new().with("cases/mine.yaml", cases.join("\n---\n"));
    let run = |arguments| drop(directory.ladder(arguments).exits(0));
    let times = medians(ROUNDS, &[&|| run("check"), &|| run("check --score")]);
    println!(
        "{} {description} cases: {:.0} ms to score, which is {:.0} µs a case and {:.1} times a check {}",
        cases.len(),
        times[1] * 1e3,
        times[1] * 1e6 / cases.len() as f64,
        times[1] / times[0],
        at_most(most_checks, times[1] / times[0])
    );
}
