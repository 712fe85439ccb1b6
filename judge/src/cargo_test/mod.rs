//! The `cargo test` front: a test for each step of the judge's plan, and the end of the run.
//!
//! `tests/cases.rs` hands the user's functions to [`main`].

mod arguments;
mod ending;
mod functions;
mod harness;
mod own_tests;
mod relay;
mod state;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use self::functions::{Functions, Length, StandIns, Unwritten};
pub use self::harness::main;
use self::state::{State, Task};
use crate::build::Source;
use crate::case::Suite;
use crate::judge::Plan;
use crate::languages::rust;
use crate::problem::{Question, stress};
use crate::report::bad_case;

/// What the test program's arguments ask for.
pub struct Options {
    /// The one test that `--exact` names.
    pub only: Option<String>,
    pub shows_prints: bool,
    /// The output is for a person, and not a list or JSON for a program.
    pub is_for_people: bool,
    /// `None` leaves it to the terminal.
    pub colour: Option<bool>,
}

pub enum TestResult {
    Passed,
    Ignored(&'static str),
    Failed(String),
}

pub struct Test {
    pub name: String,
    /// Only one of the user's own tests can be.
    pub is_ignored: bool,
    task: Task,
    run: TestRun,
}

/// What the tests of one run share. They must run one at a time, in the order given.
#[derive(Clone)]
pub struct TestRun(Arc<Mutex<State>>);

impl Test {
    pub fn run(self) -> TestResult {
        self.run.state().run(&self.name, &self.task)
    }
}

impl TestRun {
    pub fn new(options: Options) -> Self {
        if !solution_path().exists()
            && let Some(checkout) = env::var_os("CARGO_MANIFEST_DIR")
        {
            let _ = env::set_current_dir(checkout);
        }
        Self(Arc::new(Mutex::new(State::new(options))))
    }

    /// The file to which libtest-mimic should write, so that its output can be shortened.
    pub fn log_file(&self) -> Option<String> {
        self.state().start_relay()
    }

    pub fn tests(&self, functions: &Functions) -> Vec<Test> {
        // nextest starts the program once for each test, so `--exact` reads only that test's file.
        let only = self.state().options.only.clone();
        let suite = Suite::of_checkout(|file| {
            let names_file = |name: &String, question| {
                name.strip_prefix(&test_name(question, ""))
                    .is_some_and(|name| name.starts_with(file))
            };
            only.as_ref()
                .is_none_or(|name| Question::ALL.into_iter().any(|one| names_file(name, one)))
        });
        suite.notes.iter().for_each(|note| self.state().note(note));

        let mut tasks: Vec<(String, Task)> = Vec::new();
        // One of the user's own tests is in a module, or else is no case.
        let may_be_own = |name: &String| name.contains("::") || suite.entries.is_empty();
        match only.as_ref().is_none_or(may_be_own).then(own_tests::find) {
            Some(Ok(own)) => {
                tasks.extend(own.into_iter().map(|test| (test.name.clone(), Task::Own(test))))
            }
            Some(Err(errors)) => tasks.push((
                "src".into(),
                Task::Fail(format!("Your own tests do not compile:\n{errors}")),
            )),
            None => {}
        }
        for entry in &suite.entries {
            if let Err(errors) = &entry.case {
                tasks.push((entry.name.clone(), Task::Fail(bad_case(errors))));
            }
        }
        let seed = match env::var("LADDER_SEED").map(|seed| seed.parse()) {
            Ok(Err(_)) => {
                tasks.push((
                    "stress".into(),
                    Task::Fail("LADDER_SEED must be a whole number".into()),
                ));
                None
            }
            Ok(Ok(seed)) => Some(seed),
            Err(_) => Some(stress::DEFAULT_SEED),
        };
        let source = Source::read(&solution_path());
        let is_written =
            |question| source.as_ref().is_ok_and(|file| rust::defines_function(file, question));
        let has_none = !Question::ALL
            .into_iter()
            .any(|question| functions.has(question) || is_written(question));
        for question in Question::ALL {
            let function = question.function_in_snake_case();
            if functions.has(question) {
                let steps = Plan::new(suite.cases(), seed, question).steps.into_iter();
                tasks.extend(
                    steps.map(|step| {
                        (test_name(question, step.name()), Task::Judge(question, step))
                    }),
                );
            } else if is_written(question) || (has_none && question == Question::Length) {
                let advice =
                    format!("src/solution.rs needs `pub fn {function}` inside `impl Solution`.");
                tasks.push((function.into(), Task::Fail(advice)));
            }
        }
        let test = |(name, task)| {
            let is_ignored = matches!(&task, Task::Own(own) if own.is_ignored);
            Test { name, is_ignored, task, run: self.clone() }
        };
        tasks.into_iter().map(test).collect()
    }

    /// Prints the verdict below all else, where it stays on the screen. `ran_every_test` is false
    /// after a filter, since some cases passing is not Accepted.
    pub fn finish(&self, ran_every_test: bool) {
        self.state().finish(ran_every_test);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn solution_path() -> PathBuf {
    Path::new("src").join("solution.rs")
}

fn test_name(question: Question, case: &str) -> String {
    match question {
        Question::Length => case.into(),
        _ => format!("{}::{case}", question.function_in_snake_case()),
    }
}
