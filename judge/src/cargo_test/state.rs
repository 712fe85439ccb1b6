//! Runs the tests of `cargo test` through the judge, and words their results.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, process};

use anstream::{AutoStream, ColorChoice};

use super::functions::SERVE_FLAG;
use super::relay::Relay;
use super::{Options, TestResult, test_name};
use crate::build::{Builder, Source};
use crate::case::STRESS;
use crate::history;
use crate::judge::{CaseResult, Failure, Judge, Rerun, Step, Summary, Verdict};
use crate::languages::{Language, rust};
use crate::problem::{Question, stress};
use crate::process::{Cancel, Limits, Prints, RunError};
use crate::report::{self, BAD, DIM, Detail, Layout, as_argument, paint, with_variable};
use crate::text::count;

/// With `--nocapture`, this much of each case's prints is shown.
const PRINTED_BYTES_KEPT: usize = 64 << 10;

pub enum Task {
    Judge(Question, Step),
    /// Something is wrong that is no verdict on the solution.
    Fail(String),
}

pub struct State {
    pub options: Options,
    layout: Layout,
    relay: Option<Relay>,
    /// Made for the first test that runs, so that listing tests starts nothing.
    tools: Option<(Source, Builder)>,
    judges: BTreeMap<Question, Judge>,
    /// The messages of tests that failed without a verdict.
    faults: Vec<String>,
    notes: Vec<String>,
}

pub fn solution_path() -> PathBuf {
    Path::new("src").join("solution.rs")
}

impl State {
    pub fn new(options: Options) -> Self {
        // Cargo adds a line of its own after a failed run.
        let layout = Layout::of_stdout("cargo ladder").with_rows_after(1);
        let (judges, faults, notes) = Default::default();
        Self { options, layout, relay: None, tools: None, judges, faults, notes }
    }

    pub fn start_relay(&mut self) -> Option<String> {
        self.relay = Relay::new().ok().filter(|_| self.options.is_for_people);
        self.relay.as_ref()?.path()
    }

    /// Notes are kept for the end, where they are seen.
    pub fn note(&mut self, note: impl Display) {
        self.notes.push(format!("note: {note}\n"));
    }

    pub fn run(&mut self, task: &Task) -> TestResult {
        self.print("");
        let fault = match task {
            Task::Fail(message) => message.clone(),
            Task::Judge(question, step) => match self.judge(*question, step) {
                Ok(result) => return result,
                Err(RunError::Fault(cause) | RunError::CompileError(cause)) => {
                    format!("The solution could not be judged: {cause}")
                }
                Err(RunError::Cancelled) => self.exit_on_signal(),
            },
        };
        self.faults.push(fault.trim_end().into());
        TestResult::Failed(self.for_harness(&fault))
    }

    fn judge(&mut self, question: Question, step: &Step) -> Result<TestResult, RunError> {
        let mut judge = match self.judges.remove(&question) {
            Some(judge) => judge,
            None => self.new_judge(question)?,
        };
        let result = judge.step(step).map(|result| match result {
            CaseResult::Skipped(reason) => TestResult::Ignored(reason.reason()),
            CaseResult::Passed(call) => {
                self.show_prints(&call.prints);
                TestResult::Passed
            }
            CaseResult::Failed(index) => {
                let failure = &judge.summary.failures[index];
                self.show_prints(&failure.original.call.prints);
                let message = if failure.is_explained {
                    report::failure(failure, Detail::Verbose, self.layout)
                        + &next_command(failure, &judge.summary)
                } else {
                    report::failure_in_a_line(failure)
                };
                TestResult::Failed(self.for_harness(&message))
            }
        });
        self.judges.insert(question, judge);
        result
    }

    fn new_judge(&mut self, question: Question) -> Result<Judge, RunError> {
        let (source, builder) = match &mut self.tools {
            Some(tools) => tools,
            none => {
                none.insert((Source::read(&solution_path())?, Builder::new(Cancel::on_signals())?))
            }
        };
        let this_program = env::current_exe()
            .map_err(|error| RunError::Fault(format!("cannot find the test program: {error}")))?;
        let arguments = vec![SERVE_FLAG.into(), question.name().into()];
        let program = rust::built_by_cargo(this_program, arguments, question, source, builder);
        let mut judge = Judge::new(Arc::new(program), Limits::of(Language::RUST));
        if self.options.shows_prints {
            judge.keep_prints(PRINTED_BYTES_KEPT);
        }
        Ok(judge)
    }

    pub fn finish(&mut self, ran_every_test: bool) {
        self.print("");
        if !self.options.is_for_people {
            return;
        }
        let mut summaries = Vec::new();
        for judge in std::mem::take(&mut self.judges).into_values() {
            match judge.finish() {
                Ok(summary) => summaries.push(summary),
                Err(RunError::Cancelled) => self.exit_on_signal(),
                // Its tests were all ignored, or have each said why they could not run.
                Err(RunError::Fault(_) | RunError::CompileError(_)) => {}
            }
        }
        // The first question that fails goes last, and so stays on the screen.
        summaries.sort_by_key(|summary| {
            (summary.verdict() != Verdict::Accepted, std::cmp::Reverse(summary.question))
        });
        let is_rejected = summaries.iter().any(|summary| summary.verdict() != Verdict::Accepted);

        let mut text = String::new();
        for summary in &summaries {
            if summaries.len() > 1 {
                text += &format!(
                    "{}\n",
                    paint(DIM, format!("{}:", summary.question.function_in_snake_case()))
                );
            }
            let is_whole_run = ran_every_test && self.faults.is_empty();
            let clock = self.record_in_round(summary, is_whole_run);
            text += &match summary.failures.first() {
                None if !is_whole_run => {
                    format!(
                        "{} passed; a verdict needs them all.\n{clock}",
                        count(summary.passed, "case")
                    )
                }
                failure => {
                    let command = failure.map(|failure| next_command(failure, summary));
                    report::ending(
                        summary,
                        &(clock + &command.unwrap_or_default()),
                        false,
                        self.layout,
                    )
                }
            };
        }
        if let Some(first) = self.faults.first() {
            let heading =
                paint(BAD, format!("{} could not be judged.", count(self.faults.len(), "test")));
            let faults = format!("{heading} {first}\n");
            text = if is_rejected { format!("{faults}\n{text}") } else { text + &faults };
        }
        let _ = write!(anstream::stderr(), "{}", self.notes.concat());
        self.print(&text);
    }

    /// Gives the lines about the round, if one is going.
    fn record_in_round(&mut self, summary: &Summary, is_whole_run: bool) -> String {
        let Some((source, _)) = &self.tools else { return String::new() };
        match history::record(source, summary, is_whole_run) {
            Ok(Some(standing)) => return report::standing(&standing, &source.path, self.layout),
            Ok(None) => {}
            Err(error) => self.note(format!("this verdict is not in your history: {error}")),
        }
        String::new()
    }

    fn show_prints(&mut self, prints: &Prints) {
        if self.options.shows_prints && self.options.is_for_people && !prints.text.trim().is_empty()
        {
            self.print(&format!("\n{}", report::printed(prints, usize::MAX, self.layout)));
        }
    }

    /// Prints what libtest-mimic has written so far, and then `text`.
    fn print(&mut self, text: &str) {
        let relayed = self.relay.as_mut().map(Relay::take).unwrap_or_default();
        let choice = match self.options.colour {
            None => ColorChoice::Auto,
            Some(true) => ColorChoice::Always,
            Some(false) => ColorChoice::Never,
        };
        let mut output = AutoStream::new(stdout().lock(), choice);
        let _ = write!(output, "{relayed}{text}").and_then(|()| output.flush());
    }

    fn for_harness(&self, message: &str) -> String {
        match self.options.is_for_people {
            true => message.into(),
            false => anstream::adapter::strip_str(message).to_string(),
        }
    }

    /// Exiting runs no destructors, so the children and the temporary files go first.
    fn exit_on_signal(&mut self) -> ! {
        self.judges.clear();
        (self.relay, self.tools) = (None, None);
        process::exit(Cancel::EXIT_STATUS.into())
    }
}

fn next_command(failure: &Failure, summary: &Summary) -> String {
    let case = &failure.original.case.name;
    let mut command = match failure.rerun() {
        // The calls before it are repeated only by the same choice of tests.
        Rerun::WholeRun => {
            let arguments: String =
                env::args().skip(1).map(|text| format!(" {}", as_argument(&text))).collect();
            if arguments.is_empty() {
                "cargo test".into()
            } else {
                format!("cargo test --{arguments}")
            }
        }
        Rerun::Input(_) | Rerun::Case => {
            let name = test_name(summary.question, case);
            let end_of_flags = if name.starts_with('-') { "-- " } else { "" };
            format!("cargo test -- --nocapture --exact {end_of_flags}{}", as_argument(&name))
        }
    };
    if let Some(stress) =
        summary.stress.filter(|stress| case == STRESS && stress.seed != stress::DEFAULT_SEED)
    {
        command = with_variable("LADDER_SEED", &stress.seed.to_string(), &command);
    }
    format!("{} {command}\n", paint(DIM, "Rerun:"))
}
