//! Judges `src/solution.rs` on every YAML case in `cases/`, and then on the stress test.
//!
//! Cargo compiles this file after every edit, so the work is in `judge/harness/src/cargo_test`.

use std::process::ExitCode;

use word_ladder::solution::Solution;
#[allow(unused_imports)]
use word_ladder_harness::cargo_test::StandIns;
use word_ladder_harness::cargo_test::{CommandLine, Functions, Runner, discover_cases};
use word_ladder_harness::libtest_mimic::{self, Trial};

fn main() -> ExitCode {
    let mut functions =
        Functions::new(Solution::ladder_length, Solution::find_ladder, Solution::find_ladders);
    // The solution runs in a second copy of this program, under time and memory limits.
    if let Some(exit_code) = functions.serve_if_asked() {
        return exit_code;
    }

    let command_line = CommandLine::read();
    let runner = Runner::new(&command_line, discover_cases(&command_line), &functions);

    let mut trials = Vec::new();
    for test in runner.tests() {
        let trial = Trial::ignorable_test(test.name(), move || runner.run(test));
        trials.push(trial.with_ignored_flag(test.is_ignored()));
    }

    let conclusion = libtest_mimic::run(runner.arguments(), trials);
    runner.print_diffs_and_verdict(&conclusion);
    conclusion.exit_code()
}
