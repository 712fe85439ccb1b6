//! Judges `src/solution.rs` on every case in `cases/`, and then on the stress test.

use std::process::ExitCode;

use libtest_mimic::{Arguments, ColorSetting, Completion, FormatSetting, Trial};
use word_ladder::solution::Solution;
use word_ladder_judge::cargo_test::{Functions, Options, Test, TestResult, TestRun};

pub fn main() -> ExitCode {
    #[allow(unused_imports)]
    use word_ladder_judge::cargo_test::StandIns;
    let mut functions =
        Functions::new(Solution::ladder_length, Solution::find_ladder, Solution::find_ladders);
    if let Some(exit_code) = functions.serve_if_asked() {
        return exit_code;
    }

    let mut arguments = Arguments::from_args();
    let run = TestRun::new(Options {
        only: arguments.filter.clone().filter(|_| arguments.exact),
        shows_prints: arguments.nocapture || arguments.show_output,
        is_for_people: !arguments.list && arguments.format != Some(FormatSetting::Json),
        colour: arguments
            .color
            .filter(|&when| when != ColorSetting::Auto)
            .map(|when| when == ColorSetting::Always),
    });
    // All cases go to one process, as on LeetCode, and a fixed order makes its verdicts repeat.
    arguments.test_threads = Some(1);
    if arguments.logfile.is_none()
        && let Some(log_file) = run.log_file()
    {
        (arguments.logfile, arguments.color) = (Some(log_file), Some(ColorSetting::Always));
    }

    let conclusion =
        libtest_mimic::run(&arguments, run.tests(&functions).into_iter().map(trial).collect());
    run.finish(conclusion.num_filtered_out == 0 && !arguments.exact);
    conclusion.exit_code()
}

fn trial(test: Test) -> Trial {
    Trial::ignorable_test(test.name.clone(), move || match test.run() {
        TestResult::Passed => Ok(Completion::Completed),
        TestResult::Ignored(reason) => Ok(Completion::ignored_with(reason)),
        TestResult::Failed(message) => Err(message.into()),
    })
}
