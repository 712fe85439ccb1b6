//! Judges `src/solution.rs` on every case in `cases/`, and then on the stress test.

use std::io::Write;
use std::path::Path;
use std::process::{self, ExitCode};
use std::sync::{Arc, Mutex, PoisonError};
use std::{env, io};

use libtest_mimic::{Arguments, Completion, Failed, FormatSetting, Trial};
use word_ladder::internal::{
    Cancel, Case, Entry, Failure, Halt, Judge, Judged, Limits, Page, Program, Recurrence, Rules,
    STRESS, Suite, Workshop, bad_case, lesson, repeated_failure, report_failure, stress,
};

const SOLUTION: &str = "src/solution.rs";
const RUN_ALL: &str = "cargo test --test cases";

pub fn main() -> io::Result<ExitCode> {
    let mut arguments = Arguments::from_args();
    // All cases go to one process, as on LeetCode, and a fixed order makes its verdicts repeat.
    arguments.test_threads = Some(1);
    if !Path::new(SOLUTION).exists() {
        env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    }

    // nextest starts this program once for each test, so `--exact` reads only that test's file.
    let only = arguments.filter.as_ref().filter(|_| arguments.exact);
    let mut suite = Suite::from_paths_where(&["cases".into()], |file| {
        only.is_none_or(|name| name.starts_with(file))
    });
    suite
        .entries
        .sort_by_key(|entry| entry.case.as_ref().is_ok_and(|case| case.input.words.len() > 100));
    let is_for_people = !arguments.list && arguments.format != Some(FormatSetting::Json);
    for note in suite.notes.iter().filter(|_| is_for_people) {
        eprintln!("note: {note}");
    }

    let court = Arc::new(Mutex::new(Court {
        draws: arguments.exact,
        colours: is_for_people,
        ..Court::default()
    }));
    let trial = |name: String, case: Option<Case>| {
        let court = court.clone();
        Trial::ignorable_test(name, move || {
            court.lock().unwrap_or_else(PoisonError::into_inner).hear(case.as_ref())
        })
    };
    let mut trials: Vec<Trial> = (suite.entries.into_iter())
        .map(|Entry { name, case }| match case {
            Ok(case) => trial(name, Some(case)),
            Err(error) => Trial::test(name, move || Err(bad_case(&error).into())),
        })
        .collect();
    trials.push(trial(STRESS.into(), None));

    let conclusion = libtest_mimic::run(&arguments, trials);
    let court = court.lock().unwrap_or_else(PoisonError::into_inner);
    // The list of failed tests is what stays on the screen, so the plainest lesson goes below it.
    let plainest = court.lessons.iter().min_by_key(|failure| failure.smallest().case.input.size());
    if let Some(failure) = plainest.filter(|_| is_for_people && !arguments.exact) {
        let (verdict, name) = (failure.attempt.verdict().title(), &failure.attempt.case.name);
        let lesson = lesson(failure, Page::of_stdout(), true);
        writeln!(anstream::stdout(), "Start here: {verdict} on {name}\n\n{lesson}")?;
    }
    Ok(conclusion.exit_code())
}

/// What the tests share.
#[derive(Default)]
struct Court {
    /// Built for the first test that runs, so that listing tests compiles nothing.
    judge: Option<Result<Judge, Halt>>,
    /// The first failure that shrank to each input.
    lessons: Vec<Failure>,
    draws: bool,
    colours: bool,
}

impl Court {
    /// Judges a case, or with `None` the stress test.
    fn hear(&mut self, case: Option<&Case>) -> Result<Completion, Failed> {
        match self.judge(case) {
            Ok(Judged::Failed(failure)) => Err(self.report(*failure).into()),
            Ok(judged) => {
                Ok(judged.skip_reason().map_or(Completion::Completed, Completion::ignored_with))
            }
            Err(Halt::CompileError(message)) => Err(format!("Compile Error\n\n{message}").into()),
            Err(Halt::Fault(message)) => {
                Err(format!("The solution could not be judged: {message}").into())
            }
            Err(Halt::Cancelled) => {
                self.judge = None;
                process::exit(Cancel::EXIT_STATUS.into())
            }
        }
    }

    fn judge(&mut self, case: Option<&Case>) -> Result<Judged, Halt> {
        let judge = self.judge.get_or_insert_with(build).as_mut().map_err(|halt| halt.clone())?;
        let mut judged = match case {
            Some(case) => judge.case(case)?,
            None => judge.stress(seed()?)?.1,
        };
        if let Judged::Failed(failure) = &mut judged {
            judge.explain(failure)?;
        }
        Ok(judged)
    }

    fn report(&mut self, failure: Failure) -> String {
        let name = &failure.attempt.case.name;
        let mut rerun = match failure.recurrence {
            Recurrence::After(_) if name != STRESS => RUN_ALL.into(),
            _ => format!(
                "{RUN_ALL} -- --exact {}{}",
                if name.starts_with('-') { "-- " } else { "" },
                shell_words::quote(name)
            ),
        };
        if let Some(seed) =
            seed().ok().filter(|&seed| name == STRESS && seed != stress::DEFAULT_SEED)
        {
            rerun = format!("LADDER_SEED={seed} {rerun}");
        }
        let is_alike = |earlier: &&Failure| {
            let (earlier, this) = (earlier.smallest(), failure.smallest());
            failure.shrunk.is_some()
                && (&earlier.case.input, &earlier.run.ending)
                    == (&this.case.input, &this.run.ending)
        };
        let page = Page::of_stdout();
        let report = match self.lessons.iter().find(is_alike) {
            Some(earlier) => repeated_failure(&failure, &earlier.attempt.case.name, page),
            None => {
                let report = report_failure(&failure, page, self.draws);
                self.lessons.push(failure);
                report
            }
        };
        let report = format!("{report}\nRerun: {rerun}");
        if self.colours { report } else { anstream::adapter::strip_str(&report).to_string() }
    }
}

fn build() -> Result<Judge, Halt> {
    let program = Program::from_file(
        Path::new(SOLUTION),
        Rules::LeetCode,
        &Workshop::new(Cancel::on_signals())?,
    )?;
    let limits = Limits::of(program.language());
    Ok(Judge::new(Arc::new(program), Rules::LeetCode, limits))
}

fn seed() -> Result<u64, Halt> {
    env::var("LADDER_SEED").map_or(Ok(stress::DEFAULT_SEED), |seed| {
        seed.parse().map_err(|_| Halt::Fault("LADDER_SEED must be a whole number".into()))
    })
}
