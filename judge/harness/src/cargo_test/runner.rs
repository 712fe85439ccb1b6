//! What libtest-mimic needs: the tests, its arguments, and a way to run each test.

use std::sync::Mutex;

use libtest_mimic::{Arguments, Completion, Conclusion, Failed};
use problem::case::Suite;

use super::arguments::CommandLine;
use super::discovery;
use super::functions::Functions;
use super::run::Run;
use super::test::Test;

pub struct Runner {
    tests: Vec<Test>,
    arguments: Arguments,
    run: Mutex<Run>,
}

impl Runner {
    /// It lives until the program ends, because a `Trial` can borrow nothing that does not.
    pub fn new(command_line: &CommandLine, suite: Suite, functions: &Functions) -> &'static Self {
        let mut run = Run::new(command_line.clone());
        suite.notes.iter().for_each(|note| run.note(note));
        let tests = discovery::all(&suite, functions, command_line);
        for filter in &command_line.filters {
            if !tests.iter().any(|test| filter.matches(test)) {
                run.note(filter.note_on_no_match(&discovery::read_cases(None)));
            }
        }
        let mut arguments = command_line.arguments_for(&tests);
        // All cases go to one process, as on LeetCode, and a fixed order makes its verdicts repeat.
        arguments.test_threads = Some(1);
        run.output.relay_from(&mut arguments);
        Box::leak(Box::new(Self { tests, arguments, run: Mutex::new(run) }))
    }

    pub fn tests(&self) -> &[Test] {
        &self.tests
    }

    pub fn arguments(&self) -> &Arguments {
        &self.arguments
    }

    pub fn run(&self, test: &Test) -> Result<Completion, Failed> {
        self.run.lock().unwrap().test(test)
    }

    pub fn print_diffs_and_verdict(&self, conclusion: &Conclusion) {
        let mut run = self.run.lock().unwrap();
        run.finish(conclusion);
        run.clean_up();
    }
}
