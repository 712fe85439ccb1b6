//! How often a verdict names the line of a bug, on model-written solutions with model-labelled lines.

use std::collections::BTreeMap;
use std::fs;

use cli::language_of;
use serde::Deserialize;
use serde_json::Value;

use crate::support::{Directory, in_checkout};

/// Each was written after the method had been tuned on those before it.
const SETS: [&str; 3] = ["first", "second", "third"];

#[derive(Deserialize)]
struct Bugs {
    lines: Vec<u64>,
}

#[derive(Default)]
struct Score {
    solutions: usize,
    named: usize,
    right: usize,
    /// The solutions for which `locate` finds a fix on one line, and those whose verdict has a fix too.
    fixed_by_locate: usize,
    fixed_by_both: usize,
}

pub fn run() {
    for set in SETS {
        let Score { solutions, named, right, fixed_by_locate, fixed_by_both } = score(set);
        println!(
            "{set}: a right line for {right} of {solutions}, and {right} of the {named} named are right"
        );
        println!(
            "{set}: the verdict finds {fixed_by_both} of `locate`'s {fixed_by_locate} one-change fixes"
        );
    }
}

fn score(set: &str) -> Score {
    let directory = in_checkout("judge/tests/accuracy").join(set);
    let labels = fs::read_to_string(directory.join("bugs.yaml")).unwrap();
    let labels: BTreeMap<String, Bugs> = serde_yaml::from_str(&labels).unwrap();
    let mut score = Score::default();
    for (name, bugs) in labels {
        let path = directory.join(&name);
        if !language_of(&path).unwrap().is_installed() {
            continue;
        }
        let scratch = Directory::new().with(&name, fs::read(path).unwrap());
        let run =
            |command: &str| scratch.ladder(&format!("{command} {name} --json")).exits(1).json();
        let verdict = run("judge");
        let line = verdict["line"].as_u64();
        let is_right =
            line.is_some_and(|line| bugs.lines.iter().any(|bug| bug.abs_diff(line) <= 1));
        score.solutions += 1;
        score.named += usize::from(line.is_some());
        score.right += usize::from(is_right);
        if !is_right {
            println!("  {name}: names {}, and the bugs are on {:?}", verdict["line"], bugs.lines);
        }
        let located = run("locate");
        if located["mended"].is_string() && located["lines"].as_array().unwrap().len() == 1 {
            score.fixed_by_locate += 1;
            score.fixed_by_both += usize::from(has_a_fix(&verdict));
        }
    }
    score
}

fn has_a_fix(verdict: &Value) -> bool {
    let reason = &verdict["failure"]["diagnosis"]["suspects"][0]["reason"];
    reason.as_str().is_some_and(|reason| reason.contains("fixes"))
}
