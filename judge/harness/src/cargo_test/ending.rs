//! What follows the tests' rows: one report for each bug, libtest's totals, and the verdict.

use std::{env, ptr};

use problem::case::{STRESS, Skip};
use problem::files::solution_path;
use problem::stress;
use problem::text::{count, grouped};

use crate::history::{Standing, VisibleSummary};
use crate::judge::{Failure, Recurrence, Summary, Verdict};
use crate::report::{self, BAD, DIM, Detail, GOOD, Layout, as_argument, paint};

/// libtest's totals take one row, and have a blank one above them.
const ROWS_OF_TOTALS: usize = 2;

pub struct FunctionResult {
    pub summary: VisibleSummary,
    /// The name of the test of each of the summary's failures.
    pub failed_tests: Vec<String>,
    pub standing: Option<Standing>,
}

/// A test that failed without a verdict on the solution.
pub struct Fault {
    pub test: String,
    pub message: String,
}

pub struct Ending {
    /// In the order of the questions.
    pub results: Vec<FunctionResult>,
    pub faults: Vec<Fault>,
    /// The names of tests, and why they were skipped.
    pub skipped: Vec<(String, Skip)>,
    /// Every test ran, and could be judged.
    pub is_whole_run: bool,
    pub has_filter: bool,
    pub is_terse: bool,
    pub layout: Layout,
}

/// The first failure that one bug caused.
struct Bug<'a> {
    summary: &'a Summary,
    failure: &'a Failure,
    test: &'a str,
}

impl FunctionResult {
    fn failures(&self) -> impl Iterator<Item = (&Failure, &String)> {
        self.summary.failures.iter().zip(&self.failed_tests)
    }

    fn is_rejected(&self) -> bool {
        self.summary.verdict() != Verdict::Accepted
    }
}

impl Ending {
    /// What goes above libtest's totals.
    pub fn failures(&self) -> String {
        let bugs = self.reported_bugs();
        let reports: Vec<String> = bugs.iter().map(|bug| self.report(bug)).collect();
        let summaries = Vec::from_iter(self.results.iter().map(|result| &*result.summary));
        let has_report = |failure: &Failure| bugs.iter().any(|bug| ptr::eq(bug.failure, failure));
        let others =
            [self.other_failures(), report::own_cases(&summaries, has_report, self.layout)];

        let mut entries = self.fault_entries();
        if self.has_filter {
            entries.extend(reports.into_iter().chain(others));
        } else {
            // A whole run's output is long, so the first bug goes last, where it stays on the screen.
            entries.extend(others.into_iter().chain(reports.into_iter().rev()));
        }
        entries.retain(|entry| !entry.is_empty());
        entries.join("\n")
    }

    fn reported_bugs(&self) -> Vec<Bug<'_>> {
        let mut bugs = Vec::new();
        for result in &self.results {
            for (failure, test) in result.failures().filter(|(failure, _)| failure.is_explained) {
                bugs.push(Bug { summary: &result.summary, failure, test });
            }
        }
        if self.is_terse {
            bugs.truncate(1);
        }
        bugs
    }

    fn report(&self, &Bug { summary, failure, test }: &Bug) -> String {
        let heading = self.heading(summary);
        let case = &failure.original.case.name;
        let alike = summary.failures.iter().filter(|other| other.resembles.as_ref() == Some(case));
        let footer = format!("\n{}{}", same_way(alike.count()), rerun(failure, summary, test));

        // The user chose or wrote this case, and so wants to see it as it was written.
        let detail = if self.has_filter || failure.is_of_own_case() {
            Detail::Verbose
        } else {
            let around = self.layout.rows(&format!("{heading}{footer}{}", self.verdict()));
            Detail::Rows(self.layout.height.saturating_sub(around + ROWS_OF_TOTALS))
        };
        heading + &report::failure(failure, detail, self.layout) + &footer
    }

    /// Each message once.
    fn fault_entries(&self) -> Vec<String> {
        let entry = |faults: &[Fault]| {
            let Fault { test, message } = &faults[0];
            format!("---- {test} ----\n{message}\n{}", same_way(faults.len() - 1))
        };
        self.faults.chunk_by(|one, next| one.message == next.message).map(entry).collect()
    }

    /// The built-in cases that fail in a way that no report covers.
    fn other_failures(&self) -> String {
        let failures = self.results.iter().flat_map(FunctionResult::failures);
        let uncovered = failures.filter(|(failure, _)| {
            !failure.is_explained && failure.resembles.is_none() && !failure.is_of_own_case()
        });
        if self.is_terse { String::new() } else { report::also_failed(uncovered) }
    }

    /// What goes below libtest's totals.
    pub fn verdict(&self) -> String {
        let is_rejected = self.results.iter().any(FunctionResult::is_rejected);
        let is_accepted = self.is_whole_run && !is_rejected;
        let mut text = String::new();
        for result in &self.results {
            let summary = &result.summary;
            if is_accepted {
                text += &(self.heading(summary) + &report::accepted(summary));
            } else if is_rejected && self.results.len() > 1 {
                text += &self.function_line(result);
            }
            if is_accepted || result.is_rejected() {
                text += &report::notes(summary, self.layout);
            }
        }
        let summaries = Vec::from_iter(self.results.iter().map(|result| &*result.summary));
        text += &report::own_cases_failed(&summaries);
        text += &report::skipped(&self.skipped, self.layout);
        if !is_rejected && !self.faults.is_empty() {
            text += "There is no verdict until you fix the errors above.\n";
        } else if !is_rejected && !is_accepted && !self.results.is_empty() {
            text += "Only some tests ran. Run `cargo test` with no filter to get a verdict.\n";
        }
        for standing in self.results.iter().flat_map(|result| &result.standing) {
            text += &report::round_line(standing, self.layout);
        }
        if is_accepted {
            text += &self.next_question();
        }
        text
    }

    /// The function's name, if there are several.
    fn heading(&self, summary: &Summary) -> String {
        if self.results.len() == 1 {
            return String::new();
        }
        format!("{}\n", paint(DIM, format!("{}:", summary.question.function_in_snake_case())))
    }

    fn function_line(&self, result: &FunctionResult) -> String {
        let title = result.summary.verdict().title();
        let verdict = if result.is_rejected() {
            paint(BAD, title)
        } else if self.is_whole_run {
            paint(GOOD, title)
        } else {
            format!("{} passed", count(result.summary.passed, "case"))
        };
        format!("{}: {verdict}\n", result.summary.question.function_in_snake_case())
    }

    /// After the last question, only the end of a round brings the advice to start again.
    fn next_question(&self) -> String {
        let latest = self.results.iter().map(|result| result.summary.question).max();
        let ended = self.results.iter().rev().find_map(|result| result.standing.as_ref());
        match latest {
            Some(done) if done.next().is_some() || ended.is_some() => {
                let round = ended.map(|standing| &standing.round);
                report::next_round(done, round, &solution_path(), self.layout)
            }
            _ => String::new(),
        }
    }
}

fn same_way(tests: usize) -> String {
    match tests {
        0 => String::new(),
        1 => "1 more test fails in the same way.\n".into(),
        _ => format!("{} more tests fail in the same way.\n", grouped(tests)),
    }
}

/// The line with the command that repeats the failure of this test.
pub fn rerun(failure: &Failure, summary: &Summary, test: &str) -> String {
    let mut command = if failure.recurrence == Recurrence::Alone {
        let end_of_flags = if test.starts_with('-') { "-- " } else { "" };
        format!("cargo test -- --nocapture --exact {end_of_flags}{}", as_argument(test))
    } else {
        // Only the same choice of tests repeats the calls before it.
        let arguments = Vec::from_iter(env::args().skip(1).map(|text| as_argument(&text)));
        if arguments.is_empty() {
            "cargo test".into()
        } else {
            format!("cargo test -- {}", arguments.join(" "))
        }
    };
    let case = &failure.original.case;
    if let Some(stress) = summary.stress
        && stress.seed != stress::DEFAULT_SEED
        && (case.name == STRESS || case.is_hidden)
    {
        command = report::with_variable("LADDER_SEED", &stress.seed.to_string(), &command);
    }
    format!("{} {command}\n", paint(DIM, "Rerun:"))
}
