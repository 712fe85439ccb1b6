//! Runs the tests of `cargo test` through the judge, and words their results.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Write, stdout};
use std::sync::{Arc, LazyLock};
use std::{env, process};

use anstream::{AutoStream, ColorChoice};

use super::ending::{Ending, Fault, Outcome, rerun};
use super::functions::SERVE_FLAG;
use super::own_tests::OwnTest;
use super::relay::Relay;
use super::{Options, TestResult, solution_path};
use crate::build::{Builder, Source};
use crate::history::{self, MockRound, Standing};
use crate::judge::{CaseResult, Judge, Step, Summary};
use crate::languages::{Language, rust};
use crate::problem::Question;
use crate::process::{Cancel, Prints, RunError};
use crate::program::Program;
use crate::report::{self, Detail, Layout};
use crate::text::printable;

/// With `--nocapture`, this much of each case's prints is shown.
const PRINTED_BYTES_KEPT: usize = 64 << 10;

pub enum Task {
    Judge(Question, Step),
    Own(OwnTest),
    /// Something is wrong that is no verdict on the solution.
    Fail(String),
}

pub struct State {
    pub options: Options,
    /// Each test shows as one character, and only one failure gets a report.
    pub is_terse: bool,
    layout: Layout,
    relay: Option<Relay>,
    /// Made for the first test that runs, so that listing tests starts nothing.
    tools: Option<(Source, Builder)>,
    judges: BTreeMap<Question, Judge>,
    faults: Vec<Fault>,
    notes: Vec<String>,
    pub mock_round: LazyLock<Option<MockRound>>,
}

impl State {
    pub fn new(options: Options) -> Self {
        // Cargo adds a line of its own after a failed run.
        let layout = Layout::of_stdout("cargo ladder").with_rows_after(1);
        let (judges, faults, notes) = Default::default();
        Self {
            options,
            is_terse: false,
            layout,
            relay: None,
            tools: None,
            judges,
            faults,
            notes,
            mock_round: LazyLock::new(|| MockRound::of(&solution_path())),
        }
    }

    pub fn start_relay(&mut self) -> Option<String> {
        self.relay = Relay::new().ok().filter(|_| self.options.is_for_people);
        self.relay.as_ref()?.path()
    }

    /// Notes are kept for the end, where they are seen.
    pub fn note(&mut self, note: impl Display) {
        self.notes.push(format!("note: {note}\n"));
    }

    pub fn run(&mut self, name: &str, task: &Task) -> TestResult {
        self.print("");
        let fault = match task {
            Task::Fail(message) => message.clone(),
            Task::Own(test) => match test.run() {
                Ok(text) => {
                    self.show_prints(&Prints { total_bytes: text.len(), text, is_cut: false });
                    return TestResult::Passed;
                }
                Err(printed) => printable(&printed),
            },
            Task::Judge(question, step) => match self.judge(*question, step) {
                Ok(result) => return result,
                Err(RunError::Fault(cause)) => format!("The solution could not be judged: {cause}"),
                Err(RunError::CompileError(error)) => {
                    format!("The solution could not be judged: {error}")
                }
                Err(RunError::Cancelled) => self.exit_on_signal(),
            },
        };
        let is_own = matches!(task, Task::Own(_));
        self.faults.push(Fault { test: name.into(), message: fault.trim_end().into(), is_own });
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
                let failure = &match *self.mock_round {
                    Some(mock_round) => mock_round.bare_failure(&judge.summary, index),
                    None => judge.summary.failures[index].clone(),
                };
                self.show_prints(&failure.original.call.prints);
                let message = if failure.is_explained {
                    report::failure(failure, Detail::Verbose, self.layout)
                        + &rerun(failure, &judge.summary)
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
        let built = rust::built_by_cargo(this_program, arguments, question, source);
        let program = Program::built_elsewhere(built, source, builder);
        let mut judge = Judge::new(Arc::new(program), Language::RUST.limits());
        if self.options.shows_prints {
            judge.keep_prints(PRINTED_BYTES_KEPT);
        }
        Ok(judge)
    }

    pub fn finish(&mut self, ran_every_test: bool) {
        if !self.options.is_for_people {
            return;
        }
        let is_whole_run = ran_every_test && self.faults.is_empty();
        let mut outcomes = Vec::new();
        for judge in std::mem::take(&mut self.judges).into_values() {
            match judge.finish() {
                Ok(mut summary) => {
                    let standing = self.record_in_round(&summary, is_whole_run);
                    if let Some(mock_round) = *self.mock_round {
                        mock_round.withhold_from_summary(&mut summary);
                    }
                    outcomes.push(Outcome { summary, standing });
                }
                Err(RunError::Cancelled) => self.exit_on_signal(),
                // Its tests were all ignored, or have each said why they could not run.
                Err(RunError::Fault(_) | RunError::CompileError(_)) => {}
            }
        }
        // The first question that fails goes last, and so stays on the screen.
        outcomes.sort_by_key(|outcome| (outcome.is_rejected(), Reverse(outcome.summary.question)));
        let ending = Ending {
            outcomes,
            faults: std::mem::take(&mut self.faults),
            is_whole_run,
            is_one_test: self.options.only.is_some(),
            is_terse: self.is_terse,
            layout: self.layout,
        };

        let relayed = self.relay.as_mut().map(|relay| relay.take_last(&ending.failures()));
        self.print(&relayed.unwrap_or_default());
        let _ = write!(anstream::stderr(), "{}", self.notes.concat());
        self.print(&ending.verdicts());
    }

    fn record_in_round(&mut self, summary: &Summary, is_whole_run: bool) -> Option<Standing> {
        let (source, _) = self.tools.as_ref()?;
        history::record(source, summary, is_whole_run).unwrap_or_else(|error| {
            self.note(format!("this verdict is not in your history: {error}"));
            None
        })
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
