//! Which tests there are.

use std::env;

use languages::{RUST, rust};
use problem::case::{STRESS, Suite};
use problem::files::solution_path;
use problem::{Question, stress};
use runner::build::Source;

use super::cargo::CargoTest;
use super::functions::Functions;
use super::own_tests::{self, OwnTest};
use crate::judge::{Plan, Step};
use crate::report::bad_case;

const MOST_SUGGESTED: usize = 3;

pub struct Test {
    pub name: String,
    pub task: Task,
}

pub enum Task {
    Judge(Question, Step),
    Own(OwnTest),
    /// Something is wrong that is no verdict on the solution.
    Fail(String),
}

impl Test {
    fn failing(name: &str, message: String) -> Self {
        Self { name: name.into(), task: Task::Fail(message) }
    }
}

pub fn test_name(question: Question, case: &str) -> String {
    match question {
        Question::Length => case.into(),
        _ => format!("{}::{case}", question.function_in_snake_case()),
    }
}

/// nextest starts the program once for each test, so only that test's file is then read.
pub fn read_cases(only_test: Option<&str>) -> Suite {
    Suite::of_checkout(|file| match only_test {
        Some(name) => Question::ALL.iter().any(|&one| name.starts_with(&test_name(one, file))),
        None => true,
    })
}

pub fn own(cargo: &CargoTest) -> Vec<Test> {
    match own_tests::find(cargo) {
        Ok(found) => found
            .into_iter()
            .map(|own| Test { name: own.name.clone(), task: Task::Own(own) })
            .collect(),
        Err(errors) => {
            vec![Test::failing("src", format!("Your own tests do not compile:\n{errors}"))]
        }
    }
}

/// Whatever cannot be judged comes first, and then each function's plan.
pub fn of_cases(suite: &Suite, functions: &Functions) -> Vec<Test> {
    let mut tests = Vec::new();
    for entry in &suite.entries {
        if let Err(errors) = &entry.case {
            tests.push(Test::failing(&entry.name, bad_case(errors)));
        }
    }
    let seed = seed();
    if seed.is_none() {
        tests.push(Test::failing(STRESS, "LADDER_SEED must be a whole number".into()));
    }
    for question in out_of_reach(functions) {
        let function = question.function_in_snake_case();
        let advice = format!("src/solution.rs needs `pub fn {function}` inside `impl Solution`.");
        tests.push(Test::failing(function, advice));
    }
    for question in Question::ALL.into_iter().filter(|&question| functions.has(question)) {
        for step in Plan::new(suite.cases(), seed, question).steps {
            let name = test_name(question, step.name());
            tests.push(Test { name, task: Task::Judge(question, step) });
        }
    }
    tests
}

/// The stress test's seed, unless the one that the user gave is no number.
fn seed() -> Option<u64> {
    env::var("LADDER_SEED").map_or(Some(stress::DEFAULT_SEED), |seed| seed.parse().ok())
}

/// What gives `ladder` the same seed, after a space.
pub fn seed_flag() -> String {
    let chosen = seed().filter(|&seed| seed != stress::DEFAULT_SEED);
    chosen.map(|seed| format!(" --seed {seed}")).unwrap_or_default()
}

/// The functions that are written but cannot be called, or else the first if none is written.
fn out_of_reach(functions: &Functions) -> Vec<Question> {
    let mut written = Vec::new();
    if let Ok(source) = Source::read(&solution_path(), &RUST) {
        written
            .extend(Question::ALL.into_iter().filter(|&one| rust::defines_function(&source, one)));
    }
    if written.is_empty() && !Question::ALL.into_iter().any(|question| functions.has(question)) {
        return vec![Question::Length];
    }
    written.retain(|&question| !functions.has(question));
    written
}

/// For a filter that chooses no test.
pub fn note_on_filter(filter: &str, suite: &Suite) -> String {
    let mut names = Vec::from_iter(suite.entries.iter().map(|entry| entry.name.as_str()));
    names.push(STRESS);
    names.sort_by(|a, b| likeness(filter, b).total_cmp(&likeness(filter, a)));
    names.truncate(MOST_SUGGESTED);
    format!("no case matches `{filter}`; the nearest names are {}", names.join(", "))
}

/// A filter is meant as a part of a name, so it is compared with each run of the name's words.
fn likeness(filter: &str, name: &str) -> f64 {
    let filter = filter.to_lowercase();
    let length = filter.split(|c: char| !c.is_alphanumeric()).count();
    let words = Vec::from_iter(name.split(|c: char| !c.is_alphanumeric()));
    let runs = words.windows(length.min(words.len())).map(|run| run.join("-").to_lowercase());
    runs.map(|run| strsim::normalized_damerau_levenshtein(&filter, &run)).fold(0.0, f64::max)
}
