//! What follows the tests' results: the list of failures, and below it the verdicts.
//!
//! Each report is in one or the other. The verdicts hold the first failure of each question, and
//! the first test that could not be judged.

use std::env;

use super::{solution_path, test_name};
use crate::case::STRESS;
use crate::history::Standing;
use crate::judge::{Failure, Rerun, Summary, Verdict};
use crate::problem::stress;
use crate::report::{self, BAD, DIM, Detail, Layout, as_argument, paint, with_variable};
use crate::text::{count, grouped};

/// Of the failures that no report covers, this many get a line each.
const MOST_LISTED: usize = 10;

/// How one question went.
pub struct Outcome {
    pub summary: Summary,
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
    pub outcomes: Vec<Outcome>,
    pub faults: Vec<Fault>,
    /// Every test ran, and could be judged.
    pub is_whole_run: bool,
    /// The test's report is then verbose, and leaves nothing for the list of failures.
    pub is_one_test: bool,
    pub is_terse: bool,
    pub layout: Layout,
}

impl Outcome {
    pub fn is_rejected(&self) -> bool {
        self.summary.verdict() != Verdict::Accepted
    }
}

impl Ending {
    /// An entry for each mistake, however many tests it fails.
    pub fn failures(&self) -> String {
        if self.is_terse || self.is_one_test {
            return String::new();
        }
        let mut entries = self.later_faults();
        for Outcome { summary, .. } in &self.outcomes {
            entries.extend(uncovered_failures(summary));
            // The first mistake goes last, next to its report.
            let mistakes = summary.failures.iter().enumerate().rev();
            for (index, failure) in mistakes.filter(|(_, failure)| failure.is_explained) {
                entries.push(self.mistake(failure, summary, index == 0));
            }
        }
        entries.join("\n")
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
        if is_reported_below {
            text += &report::case_as_written(failure, self.layout);
            text += "Its report is below.\n";
        } else {
            text += &report::failure(failure, Detail::Verbose, self.layout);
            text += &rerun(failure, summary);
        }
        let alike = summary.failures.iter().filter(|other| other.resembles.as_ref() == Some(case));
        text + &more_like_it(alike.count())
    }

    pub fn verdicts(&self) -> String {
        let mut text = String::new();
        for (index, outcome) in self.outcomes.iter().enumerate() {
            if self.outcomes.len() > 1 {
                let function = outcome.summary.question.function_in_snake_case();
                text += &format!("{}\n", paint(DIM, format!("{function}:")));
            }
            text += &self.verdict(outcome, index + 1 == self.outcomes.len());
        }
        let Some(first) = self.faults.first() else { return text + &self.next_question() };
        let faults = if first.is_own {
            format!(
                "{}\n{}\n",
                paint(BAD, format!("Your own test `{}` failed:", first.test)),
                first.message
            )
        } else {
            let heading = format!("{} could not be judged.", count(self.faults.len(), "test"));
            format!("{} {}\n", paint(BAD, heading), first.message)
        };
        if self.outcomes.iter().any(Outcome::is_rejected) {
            format!("{faults}\n{text}")
        } else {
            text + &faults
        }
    }

    fn verdict(&self, Outcome { summary, standing }: &Outcome, is_last: bool) -> String {
        let round = standing.as_ref().map(|standing| report::round_line(standing, self.layout));
        let round = round.unwrap_or_default();
        match summary.failures.first() {
            None if self.is_whole_run => report::ending(summary, &round, false, self.layout),
            None => {
                let passed = count(summary.passed, "case");
                format!("{passed} passed; a verdict needs every test to pass.\n{round}")
            }
            Some(_) if self.is_terse && !is_last => {
                let title = paint(BAD, summary.verdict().title());
                let (passed, total) = (grouped(summary.passed), count(summary.total, "case"));
                format!("{title}: {passed} of {total} passed.\n{round}")
            }
            Some(failure) => {
                let footer = round + &rerun(failure, summary);
                report::ending(summary, &footer, self.is_one_test, self.layout)
            }
        }
    }

    /// Once all that is written is accepted. After the last question, only the end of a round
    /// brings the advice to start again.
    fn next_question(&self) -> String {
        let is_accepted = self.is_whole_run && !self.outcomes.iter().any(Outcome::is_rejected);
        let latest = self.outcomes.iter().map(|outcome| outcome.summary.question).max();
        let ended = self.outcomes.iter().find_map(|outcome| outcome.standing.as_ref());
        match latest {
            Some(done) if is_accepted && (done.next().is_some() || ended.is_some()) => {
                let is_mock = ended.is_some_and(|standing| standing.round.is_mock);
                report::next_round(done, is_mock, &solution_path(), self.layout)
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
    let is_uncovered = |failure: &&Failure| !failure.is_explained && failure.resembles.is_none();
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
