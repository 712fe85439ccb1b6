//! What the tests of one run share: a judge for each function, and what is kept for the end.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Write;
use std::sync::Arc;
use std::{env, mem, process};

use languages::{RUST, rust};
use libtest_mimic::{Completion, Conclusion, Failed};
use problem::Question;
use problem::case::Skip;
use problem::files::solution_path;
use problem::text::printable;
use runner::build::{Builder, Source};
use runner::process::{Cancel, Prints, RunError};
use runner::program::Program;

use super::arguments::CommandLine;
use super::discovery::seed_flag;
use super::ending::{Ending, Fault, FunctionResult, rerun};
use super::functions::SERVE_FLAG;
use super::output::Output;
use super::own_tests::OwnTest;
use super::test::{Task, Test, test_name};
use crate::history::{self, HiddenNumbers};
use crate::judge::{CaseResult, Failure, Judge, Step, Summary};
use crate::report::{self, BAD, Detail, Layout, paint};

/// With `--nocapture`, this much of each case's prints is shown.
const PRINTED_BYTES_KEPT: usize = 64 << 10;

pub struct Run {
    pub output: Output,
    command_line: CommandLine,
    layout: Layout,
    /// Made for the first case that runs, so that listing tests starts nothing.
    solution: Option<Solution>,
    judges: BTreeMap<Question, Judge>,
    hidden_numbers: BTreeMap<Question, HiddenNumbers>,
    faults: Vec<Fault>,
    skipped: Vec<(String, Skip)>,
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
            command_line,
            // Cargo adds a line of its own after a failed run.
            layout: Layout::of_stdout("cargo ladder").with_rows_after(1),
            solution: None,
            judges: BTreeMap::new(),
            hidden_numbers: BTreeMap::new(),
            faults: Vec::new(),
            skipped: Vec::new(),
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
            Task::Fail { message, .. } => return Err(self.fault(test, message)),
            Task::Own(own) => return self.own_test(test, own),
            Task::Judge { question, step, hidden_number } => {
                match self.step(*question, step, *hidden_number) {
                    Ok(result) => return self.completion(test, *question, result),
                    Err(RunError::Cancelled) => self.exit_on_signal(),
                    Err(error) => error,
                }
            }
        };
        Err(self.fault(test, &format!("The solution could not be judged: {cause}")))
    }

    fn own_test(&mut self, test: &Test, own: &OwnTest) -> Result<Completion, Failed> {
        match own.run() {
            Ok(text) => {
                self.show_prints(&Prints { total_bytes: text.len(), text, is_cut: false });
                Ok(Completion::Completed)
            }
            Err(printed) => {
                let heading = paint(BAD, "Your own test failed:");
                Err(self.fault(test, &format!("{heading}\n{}", printable(&printed))))
            }
        }
    }

    fn fault(&mut self, test: &Test, message: &str) -> Failed {
        self.faults.push(Fault { test: test.name().into(), message: message.trim_end().into() });
        self.failed(message)
    }

    fn step(
        &mut self,
        question: Question,
        step: &Step,
        hidden_number: Option<usize>,
    ) -> Result<CaseResult, RunError> {
        let numbers = self.hidden_numbers.entry(question).or_default();
        numbers.extend(hidden_number.map(|number| (step.name().into(), number)));
        let judge = match self.judges.remove(&question) {
            Some(judge) => judge,
            None => self.new_judge(question)?,
        };
        let judge = self.judges.entry(question).or_insert(judge);
        let result = judge.step(step)?;
        // JSON has no ending, so each test's own message must hold the whole explanation.
        if !self.command_line.is_for_people() {
            judge.complete_explanations()?;
        }
        Ok(result)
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

    fn completion(
        &mut self,
        test: &Test,
        question: Question,
        result: CaseResult,
    ) -> Result<Completion, Failed> {
        match result {
            CaseResult::Skipped(skip) => {
                self.skipped.push((test.name().into(), skip));
                Ok(Completion::ignored())
            }
            CaseResult::Passed(call) => {
                self.show_prints(&call.prints);
                Ok(Completion::Completed)
            }
            CaseResult::Failed(index) => Err(self.failure(test, question, index)),
        }
    }

    fn failure(&mut self, test: &Test, question: Question, index: usize) -> Failed {
        let summary = &self.judges[&question].summary;
        let mut failure = self
            .command_line
            .visibility
            .failure(summary.failures[index].clone(), &self.hidden_numbers[&question]);
        failure.flags = seed_flag();
        let message = if failure.is_explained {
            report::failure(&failure, Detail::Verbose, self.layout)
                + &rerun(&failure, summary, test.name())
        } else {
            report::failure_in_a_line(&failure)
        };
        self.show_prints(&failure.original.call.prints);
        self.failed(&message)
    }

    /// Prints the verdicts below all else, where they stay on the screen.
    pub fn finish(&mut self, conclusion: &Conclusion) {
        let judges = mem::take(&mut self.judges);
        if !self.command_line.is_for_people() {
            return;
        }
        let ran_every_test =
            self.command_line.only_test().is_none() && conclusion.num_filtered_out == 0;
        let mut summaries = Vec::new();
        for (question, judge) in judges {
            let has_run = judge.summary.passed > 0 || !judge.summary.failures.is_empty();
            match judge.finish() {
                Ok(summary) => summaries.push(summary),
                Err(RunError::Cancelled) => self.exit_on_signal(),
                // Without this function's verdict, the others must not be called Accepted.
                Err(RunError::Fault(message)) if has_run => {
                    let test = question.function_in_snake_case().into();
                    self.faults.push(Fault { test, message });
                }
                // Its tests were all ignored, or have each said why they could not run.
                Err(RunError::Fault(_) | RunError::CompileError(_)) => {}
            }
        }
        let is_whole_run = ran_every_test && self.faults.is_empty();
        let results = summaries.into_iter().map(|one| self.conclude(one, is_whole_run)).collect();
        let ending = Ending {
            results,
            faults: mem::take(&mut self.faults),
            skipped: mem::take(&mut self.skipped),
            is_whole_run,
            has_filter: !self.command_line.filters.is_empty(),
            is_terse: self.command_line.is_terse(),
            layout: self.layout,
        };
        self.output.print_results(&ending.failures());
        let _ = write!(anstream::stderr(), "{}", self.notes.concat());
        self.output.print(&ending.verdict());
    }

    /// Records the verdict in the round, and leaves out what a mock round hides.
    fn conclude(&mut self, mut summary: Summary, is_whole_run: bool) -> FunctionResult {
        let mut standing = None;
        if let Some(Solution { source, .. }) = &self.solution {
            match history::record(source, &summary, is_whole_run) {
                Ok(recorded) => standing = recorded,
                Err(error) => {
                    self.note(format!("could not save this verdict in your history: {error}"))
                }
            }
        }
        summary.set_flags(&seed_flag());
        summary.set_in_a_round(standing.is_some());
        let numbers = &self.hidden_numbers[&summary.question];
        let test_of = |failure: &Failure| {
            let case = &failure.original.case.name;
            test_name(summary.question, case, numbers.get(case).copied())
        };
        let failed_tests = summary.failures.iter().map(test_of).collect();
        let summary = self.command_line.visibility.numbered_summary(summary, numbers);
        FunctionResult { summary, failed_tests, standing }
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

    /// Stops the solution's processes and removes the temporary files. A run is never dropped.
    pub fn clean_up(&mut self) {
        self.judges.clear();
        self.solution = None;
        self.output.remove_file();
    }

    fn exit_on_signal(&mut self) -> ! {
        self.clean_up();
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
