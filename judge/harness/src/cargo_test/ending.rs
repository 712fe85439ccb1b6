//! What follows the tests' results: the list of failures, and below it the verdicts.
//!
//! Each report is in one or the other. The verdicts hold the first failure of the first function
//! that fails, and the first test that could not be judged.

use std::env;

use problem::case::STRESS;
use problem::files::solution_path;
use problem::stress;
use problem::text::{count, grouped};

use super::tests::test_name;
use crate::history::{Standing, VisibleSummary};
use crate::judge::{Failure, Rerun, Summary, Verdict};
use crate::report::{self, BAD, DIM, Detail, Layout, as_argument, paint, with_variable};

/// Of the failures that no report covers, this many get a line each.
const MOST_LISTED: usize = 10;

pub struct FunctionResult {
    pub summary: VisibleSummary,
    pub standing: Option<Standing>,
}

/// A test that failed without a verdict on the solution.
pub struct Fault {
    pub test: String,
    pub message: String,
    /// It is one of the user's own `#[test]`s.
    pub is_own: bool,
}

pub struct Ending {
    /// In the order in which they are shown.
    pub results: Vec<FunctionResult>,
    pub faults: Vec<Fault>,
    /// Every test ran, and could be judged.
    pub is_whole_run: bool,
    /// The test's report is then verbose, and leaves nothing for the list of failures.
    pub is_one_test: bool,
    pub is_terse: bool,
    pub layout: Layout,
}

impl FunctionResult {
    pub fn is_rejected(&self) -> bool {
        self.summary.verdict() != Verdict::Accepted
    }
}

impl Ending {
    /// An entry for each mistake, however many tests it fails, and then the user's own cases.
    pub fn failures(&self) -> String {
        if self.is_one_test {
            return String::new();
        }
        let mut entries = if self.is_terse { Vec::new() } else { self.mistakes() };
        let summaries = Vec::from_iter(self.results.iter().rev().map(|result| &*result.summary));
        entries.push(report::own_cases(&summaries, self.layout));
        entries.retain(|entry| !entry.is_empty());
        entries.join("\n")
    }

    fn mistakes(&self) -> Vec<String> {
        let mut entries = self.later_faults();
        for (place, FunctionResult { summary, .. }) in self.results.iter().enumerate() {
            entries.extend(uncovered_failures(summary));
            let is_last_function = place + 1 == self.results.len();
            // The first mistake goes last, next to its report.
            for (index, failure) in summary.failures.iter().enumerate().rev() {
                if failure.is_explained {
                    entries.push(self.mistake(failure, summary, is_last_function && index == 0));
                }
            }
        }
        entries
    }

    /// Each message once, but for the first, which is with the verdicts.
    fn later_faults(&self) -> Vec<String> {
        let alike = self.faults.chunk_by(|one, next| one.message == next.message).skip(1);
        let entry = |faults: &[Fault]| {
            let Fault { test, message, .. } = &faults[0];
            format!("---- {test} ----\n{message}\n{}", more_like_it(faults.len() - 1))
        };
        alike.map(entry).collect()
    }

    fn mistake(&self, failure: &Failure, summary: &Summary, is_reported_below: bool) -> String {
        let case = &failure.original.case.name;
        let mut text = format!("---- {} ----\n", test_name(summary.question, case));
        // One of the user's own cases is shown as it was written further down.
        let is_own = failure.is_of_own_case();
        if is_reported_below {
            if !is_own {
                text += &report::case_as_written(failure, self.layout);
            }
            text += "Its report is below.\n";
        } else {
            let detail = if is_own { Detail::Rows(self.layout.height) } else { Detail::Verbose };
            text += &report::failure(failure, detail, self.layout);
            text += &rerun(failure, summary);
        }
        let alike = summary.failures.iter().filter(|other| other.resembles.as_ref() == Some(case));
        text + &more_like_it(alike.count())
    }

    /// A rejection goes last. Otherwise whatever stands in the way of a verdict does.
    pub fn verdicts(&self) -> String {
        let mut passes = String::new();
        for result in self.results.iter().filter(|result| !result.is_rejected()) {
            passes += &(self.heading(result) + &self.pass(result));
        }
        let fault = self.first_fault();
        match self.results.last().filter(|result| result.is_rejected()) {
            Some(rejected) if fault.is_empty() => passes + &self.rejection(rejected),
            Some(rejected) => format!("{fault}\n{passes}{}", self.rejection(rejected)),
            None => passes + &fault + &self.next_question(),
        }
    }

    fn first_fault(&self) -> String {
        let Some(Fault { test, message, is_own }) = self.faults.first() else {
            return String::new();
        };
        if *is_own {
            return format!(
                "{}\n{message}\n",
                paint(BAD, format!("Your own test `{test}` failed:"))
            );
        }
        let heading = format!("{} could not be judged.", count(self.faults.len(), "test"));
        format!("{} {message}\n", paint(BAD, heading))
    }

    /// The function's name, if there are several.
    fn heading(&self, result: &FunctionResult) -> String {
        if self.results.len() == 1 {
            return String::new();
        }
        format!(
            "{}\n",
            paint(DIM, format!("{}:", result.summary.question.function_in_snake_case()))
        )
    }

    fn round_line(&self, result: &FunctionResult) -> String {
        result.standing.as_ref().map_or(String::new(), |one| report::round_line(one, self.layout))
    }

    fn pass(&self, result: &FunctionResult) -> String {
        let round = self.round_line(result);
        if self.is_whole_run {
            return report::ending(&result.summary, &round, false, self.layout);
        }
        let passed = count(result.summary.passed, "case");
        format!("{passed} passed; a verdict needs every test to pass.\n{round}")
    }

    /// One function's report, and on the same screen a line for each function that failed.
    fn rejection(&self, shown: &FunctionResult) -> String {
        let mut footer = String::new();
        for result in self.results.iter().rev().filter(|result| result.is_rejected()) {
            if self.results.len() > 1 {
                let function = result.summary.question.function_in_snake_case();
                let verdict = paint(BAD, result.summary.verdict().title());
                footer += &format!("{function}: {verdict}. {}\n", report::tally(&result.summary));
            }
            footer += &self.round_line(result);
        }
        footer += &rerun(&shown.summary.failures[0], &shown.summary);
        let heading = self.heading(shown);
        let layout = self.layout.with_rows_after(self.layout.rows(&heading));
        heading + &report::ending(&shown.summary, &footer, self.is_one_test, layout)
    }

    /// Once all that is written is accepted. After the last question, only the end of a round
    /// brings the advice to start again.
    fn next_question(&self) -> String {
        let is_accepted =
            self.is_whole_run && !self.results.iter().any(FunctionResult::is_rejected);
        let latest = self.results.iter().map(|result| result.summary.question).max();
        let ended = self.results.iter().find_map(|result| result.standing.as_ref());
        match latest {
            Some(done) if is_accepted && (done.next().is_some() || ended.is_some()) => {
                let kind = ended.map(|standing| standing.round.kind.clone()).unwrap_or_default();
                report::next_round(done, &kind, &solution_path(), self.layout)
            }
            _ => String::new(),
        }
    }
}

fn more_like_it(tests: usize) -> String {
    match tests {
        0 => String::new(),
        1 => "1 more test fails like it.\n".into(),
        _ => format!("{} more tests fail like it.\n", grouped(tests)),
    }
}

fn uncovered_failures(summary: &Summary) -> Option<String> {
    let is_uncovered = |failure: &&Failure| {
        !failure.is_explained && failure.resembles.is_none() && !failure.is_of_own_case()
    };
    let failures: Vec<&Failure> = summary.failures.iter().filter(is_uncovered).collect();
    if failures.is_empty() {
        return None;
    }
    let mut text = format!("---- {} without a report ----\n", count(failures.len(), "failure"));
    for failure in failures.iter().take(MOST_LISTED) {
        let name = test_name(summary.question, &failure.original.case.name);
        text += &format!("{name}: {}\n", report::failure_in_a_line(failure));
    }
    if failures.len() > MOST_LISTED {
        text += &format!("and {} more\n", grouped(failures.len() - MOST_LISTED));
    }
    Some(text)
}

/// The line with the command that repeats the failure.
pub fn rerun(failure: &Failure, summary: &Summary) -> String {
    let case = &failure.original.case.name;
    // No test has the name of a hidden case.
    let least = if failure.original.case.is_hidden { Rerun::WholeRun } else { failure.rerun() };
    let mut command = match least {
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
