//! Runs the tests through libtest-mimic.

use std::env;
use std::process::ExitCode;
use std::sync::{Arc, Mutex};

use libtest_mimic::Trial;
use problem::files::solution_path;

use super::arguments::CommandLine;
use super::cargo::CargoTest;
use super::functions::Functions;
use super::run::Run;
use super::tests::{self, Task, Test};
use crate::history::Visibility;

/// The whole of the test program.
pub fn main(mut functions: Functions) -> ExitCode {
    if let Some(exit_code) = functions.serve_if_asked() {
        return exit_code;
    }
    // An editor's debugger starts the program in a directory of its own choosing.
    if !solution_path().exists()
        && let Some(checkout) = env::var_os("CARGO_MANIFEST_DIR")
    {
        let _ = env::set_current_dir(checkout);
    }
    let cargo = CargoTest::of_parent();
    let command_line = CommandLine::read(&cargo);
    let mut run = Run::new(command_line.clone());
    let tests = find_tests(&functions, &command_line, &cargo, &mut run);

    let run = Arc::new(Mutex::new(run));
    let trials: Vec<Trial> = tests.into_iter().map(|test| trial(test, run.clone())).collect();
    let mut arguments = command_line.arguments_for(&trials);
    // All cases go to one process, as on LeetCode, and a fixed order makes its verdicts repeat.
    arguments.test_threads = Some(1);
    run.lock().unwrap().output.relay_from(&mut arguments);
    let conclusion = libtest_mimic::run(&arguments, trials);

    let ran_every_test = command_line.only_test().is_none() && conclusion.num_filtered_out == 0;
    run.lock().unwrap().finish(ran_every_test);
    conclusion.exit_code()
}

fn find_tests(
    functions: &Functions,
    command_line: &CommandLine,
    cargo: &CargoTest,
    run: &mut Run,
) -> Vec<Test> {
    let suite = tests::read_cases(command_line.only_test());
    suite.notes.iter().for_each(|note| run.note(note));
    let mut tests = tests::of_cases(&suite, functions);
    let names_a_case = tests.iter().any(|test| Some(&*test.name) == command_line.only_test());
    if !names_a_case {
        tests.splice(..0, tests::own(cargo));
    }
    for filter in &command_line.filters {
        if !tests.iter().any(|test| command_line.matches(filter, &test.name)) {
            run.note(tests::note_on_filter(filter, &tests::read_cases(None)));
        }
    }
    if command_line.shows_every_test() && run.visibility != Visibility::Full {
        hide_names_of_cases(&mut tests);
    }
    tests
}

/// The name of a case that fails would give the mistake away.
fn hide_names_of_cases(tests: &mut [Test]) {
    for (index, test) in tests.iter_mut().enumerate() {
        if matches!(test.task, Task::Judge(..)) {
            test.name = format!("hidden/{}", index + 1);
        }
    }
}

fn trial(test: Test, run: Arc<Mutex<Run>>) -> Trial {
    let is_ignored = matches!(&test.task, Task::Own(own) if own.is_ignored);
    Trial::ignorable_test(test.name.clone(), move || run.lock().unwrap().test(&test))
        .with_ignored_flag(is_ignored)
}
