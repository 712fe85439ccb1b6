//! Which tests there are.

use std::env;

use languages::{RUST, rust};
use problem::case::{STRESS, Suite};
use problem::files::solution_path;
use problem::{Question, stress};
use runner::build::Source;

use super::arguments::CommandLine;
use super::cargo::CargoTest;
use super::functions::Functions;
use super::own_tests;
use super::test::{Task, Test, test_name};
use crate::history::Visibility;
use crate::judge::{Plan, Step};
use crate::report::bad_case;

const CLASSIC_EXAMPLE: &str = "examples/hit-to-cog";

/// Finds and reads the YAML files in `cases/`.
pub fn discover_cases(command_line: &CommandLine) -> Suite {
    // A hidden case's number depends on all the others.
    read_cases(command_line.only_test().filter(|_| command_line.visibility == Visibility::Full))
}

/// nextest starts the program once for each test, so only that test's file is then read.
pub fn read_cases(only_test: Option<&str>) -> Suite {
    Suite::of_checkout(|file| match only_test {
        Some(name) => {
            Question::ALL.iter().any(|&one| name.starts_with(&test_name(one, file, None)))
        }
        None => true,
    })
}

/// The user's own `#[test]`s come first, then whatever cannot be judged, and then each function's cases.
pub fn all(suite: &Suite, functions: &Functions, command_line: &CommandLine) -> Vec<Test> {
    let mut tests = of_faults(suite, functions);
    for question in Question::ALL.into_iter().filter(|&question| functions.has(question)) {
        tests.extend(of_function(question, suite, command_line));
    }
    // Finding the user's own tests takes a build, which a run of one case does not need.
    if !tests.iter().any(|test| Some(test.name()) == command_line.only_test()) {
        tests.splice(..0, own(&command_line.cargo));
    }
    tests
}

fn own(cargo: &CargoTest) -> Vec<Test> {
    match own_tests::find(cargo) {
        Ok(found) => {
            found.into_iter().map(|own| Test::new(&own.name.clone(), Task::Own(own))).collect()
        }
        Err(errors) => {
            vec![Test::failing("src", format!("Your own tests do not compile:\n{errors}"))]
        }
    }
}

fn of_faults(suite: &Suite, functions: &Functions) -> Vec<Test> {
    let mut tests = Vec::new();
    for entry in &suite.entries {
        if let Err(errors) = &entry.case {
            let file = errors.first().map(|error| error.file.clone());
            tests.push(Test::new(&entry.name, Task::Fail { message: bad_case(errors), file }));
        }
    }
    if seed().is_none() {
        tests.push(Test::failing(STRESS, "LADDER_SEED must be a whole number.".into()));
    }
    for question in out_of_reach(functions) {
        let function = question.function_in_snake_case();
        let advice = format!("src/solution.rs needs `pub fn {function}` inside `impl Solution`.");
        tests.push(Test::failing(function, advice));
    }
    tests
}

fn of_function(question: Question, suite: &Suite, command_line: &CommandLine) -> Vec<Test> {
    let mut numbers = 1..;
    let mut tests = Vec::new();
    for step in Plan::new(suite.cases(), seed(), question).steps {
        // The name of a built-in case that fails would give the bug away.
        let is_own = matches!(&step, Step::Case(case) if !case.is_built_in);
        let is_hidden = command_line.visibility != Visibility::Full && !is_own;
        let hidden_number = if is_hidden { numbers.next() } else { None };
        tests.push(Test {
            name: test_name(question, step.name(), hidden_number),
            real_name: test_name(question, step.name(), None),
            task: Task::Judge { question, step, hidden_number },
        });
    }
    // With a filter, a report shows its case as written, so the best-known case goes first.
    if !command_line.filters.is_empty() {
        let classic = test_name(question, CLASSIC_EXAMPLE, None);
        tests.sort_by_key(|test| test.real_name != classic);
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
