//! Runs the tests through libtest-mimic.

use std::process::ExitCode;

use libtest_mimic::{ColorSetting, Completion, Trial};

use super::arguments::CommandLine;
use super::state::Task;
use super::{Functions, Test, TestResult, TestRun};

/// The whole of the test program.
pub fn main(mut functions: Functions) -> ExitCode {
    if let Some(exit_code) = functions.serve_if_asked() {
        return exit_code;
    }
    let command_line = CommandLine::read();
    let options = command_line.options();
    let reads_every_file = options.only.is_none();
    let run = TestRun::new(options);
    run.state().is_terse = command_line.is_terse();

    let mut tests = run.tests(&functions);
    if command_line.shows_every_test() && run.state().mock_round.is_some() {
        hide_names_of_cases(&mut tests);
    }
    let trials: Vec<Trial> = tests.into_iter().map(trial).collect();
    let mut arguments = command_line.arguments_for(&trials);
    // All cases go to one process, as on LeetCode, and a fixed order makes its verdicts repeat.
    arguments.test_threads = Some(1);
    if arguments.logfile.is_none()
        && let Some(log_file) = run.log_file()
    {
        (arguments.logfile, arguments.color) = (Some(log_file), Some(ColorSetting::Always));
    }

    let conclusion = libtest_mimic::run(&arguments, trials);
    run.finish(reads_every_file && conclusion.num_filtered_out == 0);
    conclusion.exit_code()
}

/// The name of a case that fails would give the mistake away.
fn hide_names_of_cases(tests: &mut [Test]) {
    for (index, test) in tests.iter_mut().enumerate() {
        if matches!(test.task, Task::Judge(..)) {
            test.name = format!("hidden/{}", index + 1);
        }
    }
}

fn trial(test: Test) -> Trial {
    let is_ignored = test.is_ignored;
    Trial::ignorable_test(test.name.clone(), move || match test.run() {
        TestResult::Passed => Ok(Completion::Completed),
        TestResult::Ignored(reason) => Ok(Completion::ignored_with(reason)),
        TestResult::Failed(message) => Err(message.into()),
    })
    .with_ignored_flag(is_ignored)
}
