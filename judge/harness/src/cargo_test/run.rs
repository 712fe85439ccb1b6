//! What the tests of one run share: a judge for each function, and what is kept for the end.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Write;
use std::sync::Arc;
use std::{env, mem, process};

use languages::{RUST, rust};
use libtest_mimic::{Completion, Failed};
use problem::Question;
use problem::files::solution_path;
use problem::text::printable;
use runner::build::{Builder, Source};
use runner::process::{Cancel, Prints, RunError};
use runner::program::Program;

use super::arguments::CommandLine;
use super::ending::{Ending, Fault, FunctionResult, rerun};
use super::functions::SERVE_FLAG;
use super::output::Output;
use super::own_tests::OwnTest;
use super::tests::{Task, Test, seed_flag};
use crate::history::{self, Visibility};
use crate::judge::{CaseResult, Judge, Step, Summary};
use crate::report::{self, Detail, Layout};

/// With `--nocapture`, this much of each case's prints is shown.
const PRINTED_BYTES_KEPT: usize = 64 << 10;

pub struct Run {
    pub output: Output,
    pub visibility: Visibility,
    command_line: CommandLine,
    layout: Layout,
    /// Made for the first case that runs, so that listing tests starts nothing.
    solution: Option<Solution>,
    judges: BTreeMap<Question, Judge>,
    faults: Vec<Fault>,
    notes: Vec<String>,
}

struct Solution {
    source: Source,
    builder: Builder,
}

impl Run {
    pub fn new(command_line: CommandLine) -> Self {
        Self {
            output: Output::new(&command_line),
            visibility: Visibility::of(&solution_path()),
            command_line,
            // Cargo adds a line of its own after a failed run.
            layout: Layout::of_stdout("cargo ladder").with_rows_after(1),
            solution: None,
            judges: BTreeMap::new(),
            faults: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Notes are kept for the end, where they are seen.
    pub fn note(&mut self, note: impl Display) {
        self.notes.push(format!("note: {note}\n"));
    }

    pub fn test(&mut self, test: &Test) -> Result<Completion, Failed> {
        self.output.print("");
        let cause = match &test.task {
            Task::Fail(message) => return Err(self.fault(test, message)),
            Task::Own(own) => return self.own_test(test, own),
            Task::Judge(question, step) => match self.step(*question, step) {
                Ok(result) => return self.completion(*question, result),
                Err(RunError::Fault(cause)) => cause,
                Err(RunError::CompileError(error)) => error.to_string(),
                Err(RunError::Cancelled) => self.exit_on_signal(),
            },
        };
        Err(self.fault(test, &format!("The solution could not be judged: {cause}")))
    }

    fn own_test(&mut self, test: &Test, own: &OwnTest) -> Result<Completion, Failed> {
        match own.run() {
            Ok(text) => {
                self.show_prints(&Prints { total_bytes: text.len(), text, is_cut: false });
                Ok(Completion::Completed)
            }
            Err(printed) => Err(self.fault(test, &printable(&printed))),
        }
    }

    fn fault(&mut self, test: &Test, message: &str) -> Failed {
        self.faults.push(Fault {
            test: test.name.clone(),
            message: message.trim_end().into(),
            is_own: matches!(test.task, Task::Own(_)),
        });
        self.failed(message)
    }

    fn step(&mut self, question: Question, step: &Step) -> Result<CaseResult, RunError> {
        let judge = match self.judges.remove(&question) {
            Some(judge) => judge,
            None => self.new_judge(question)?,
        };
        self.judges.entry(question).or_insert(judge).step(step)
    }

    fn new_judge(&mut self, question: Question) -> Result<Judge, RunError> {
        let Solution { source, builder } = match &mut self.solution {
            Some(solution) => solution,
            none => none.insert(Solution {
                source: Source::read(&solution_path(), &RUST)?,
                builder: Builder::new(Cancel::on_signals())?,
            }),
        };
        // Cargo leaves every dependency unoptimised, for the sake of the judge's first build.
        let program = if rust::uses_leetcodes_crates(source) {
            Program::build(Source { question: Some(question), ..source.clone() }, builder)?
        } else {
            this_program(question, source, builder)?
        };
        let mut judge = Judge::new(Arc::new(program), RUST.limits());
        if self.command_line.shows_prints() {
            judge.keep_prints(PRINTED_BYTES_KEPT);
        }
        Ok(judge)
    }

    fn completion(&mut self, question: Question, result: CaseResult) -> Result<Completion, Failed> {
        match result {
            CaseResult::Skipped(skip) => Ok(Completion::ignored_with(skip.reason())),
            CaseResult::Passed(call) => {
                self.show_prints(&call.prints);
                Ok(Completion::Completed)
            }
            CaseResult::Failed(index) => Err(self.failure(question, index)),
        }
    }

    fn failure(&mut self, question: Question, index: usize) -> Failed {
        let summary = &self.judges[&question].summary;
        let mut failure = self.visibility.failure(summary, index);
        failure.flags = seed_flag();
        let message = if failure.is_explained {
            report::failure(&failure, Detail::Verbose, self.layout) + &rerun(&failure, summary)
        } else {
            report::failure_in_a_line(&failure)
        };
        self.show_prints(&failure.original.call.prints);
        self.failed(&message)
    }

    /// Prints the verdicts below all else, where they stay on the screen. `ran_every_test` is false
    /// after a filter, since some cases passing is not Accepted.
    pub fn finish(&mut self, ran_every_test: bool) {
        let judges = mem::take(&mut self.judges);
        if !self.command_line.is_for_people() {
            return;
        }
        let is_whole_run = ran_every_test && self.faults.is_empty();
        let mut results = Vec::new();
        for judge in judges.into_values() {
            match judge.finish() {
                Ok(summary) => results.push(self.conclude(summary, is_whole_run)),
                Err(RunError::Cancelled) => self.exit_on_signal(),
                // Its tests were all ignored, or have each said why they could not run.
                Err(RunError::Fault(_) | RunError::CompileError(_)) => {}
            }
        }
        // The first question that fails goes last, and so stays on the screen.
        results.sort_by_key(|result| (result.is_rejected(), Reverse(result.summary.question)));
        let ending = Ending {
            results,
            faults: mem::take(&mut self.faults),
            is_whole_run,
            is_one_test: self.command_line.only_test().is_some(),
            is_terse: self.command_line.is_terse(),
            layout: self.layout,
        };
        self.output.print_results(&ending.failures());
        let _ = write!(anstream::stderr(), "{}", self.notes.concat());
        self.output.print(&ending.verdicts());
    }

    /// Records the verdict in the round, and takes out of it what a mock round withholds.
    fn conclude(&mut self, mut summary: Summary, is_whole_run: bool) -> FunctionResult {
        let mut standing = None;
        if let Some(Solution { source, .. }) = &self.solution {
            match history::record(source, &summary, is_whole_run) {
                Ok(recorded) => standing = recorded,
                Err(error) => self.note(format!("this verdict is not in your history: {error}")),
            }
        }
        summary.set_flags(&seed_flag());
        FunctionResult { summary: self.visibility.summary(summary), standing }
    }

    fn show_prints(&mut self, prints: &Prints) {
        let is_wanted = self.command_line.shows_prints() && self.command_line.is_for_people();
        if is_wanted && !prints.text.trim().is_empty() {
            self.output.print(&format!("\n{}", report::printed(prints, usize::MAX, self.layout)));
        }
    }

    fn failed(&self, message: &str) -> Failed {
        if self.command_line.is_for_people() {
            message.into()
        } else {
            anstream::adapter::strip_str(message).into()
        }
    }

    /// Exiting runs no destructors, so the children and the temporary files go first.
    fn exit_on_signal(&mut self) -> ! {
        self.judges.clear();
        self.solution = None;
        self.output.remove_file();
        process::exit(Cancel::EXIT_STATUS.into())
    }
}

/// The test program itself, which calls the solution that Cargo built into it.
fn this_program(
    question: Question,
    source: &Source,
    builder: &Builder,
) -> Result<Program, RunError> {
    let path = env::current_exe().map_err(RunError::cannot("find the test program"))?;
    let arguments = vec![SERVE_FLAG.into(), question.name().into()];
    let built = rust::built_by_cargo(path, arguments, question, source);
    let mut program = Program::built_elsewhere(built, source, builder);
    program.is_profiled = env::var_os("LLVM_PROFILE_FILE").is_some();
    Ok(program)
}
