//! What a whole run found.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use explain::fixes::FixSearch;
use problem::case::Skip;
use problem::{Question, Rules, stress};
use runner::process::{CompileError, Limits};

use super::{Failure, Plan, Verdict};

#[derive(Default)]
pub struct Summary {
    pub question: Question,
    /// The stress test counts as one case.
    pub passed: usize,
    pub total: usize,
    pub failures: Vec<Failure>,
    /// The search for a fix of the first, which `ladder locate` goes on with.
    pub search: Option<Arc<Mutex<FixSearch>>>,
    /// It was not to go on after a failure.
    pub stops_at_failure: bool,
    /// An earlier run's failure was tried first and failed again, so nothing else was run.
    pub stopped_at_earlier_failure: bool,
    /// The user chose some of the cases, so passing them is not yet Accepted.
    pub is_of_chosen_cases: bool,
    pub compile_error: Option<CompileError>,
    /// Names and reasons.
    pub skipped: Vec<(String, Skip)>,
    pub stress: Option<Stress>,
    /// The passing case that took the most CPU time.
    pub slowest: Option<(String, Duration)>,
    pub peak_memory: Option<u64>,
    pub limits: Option<Limits>,
    /// What is worth knowing about a solution, though it fails no case.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Stress {
    pub seed: u64,
    pub question: Question,
    pub rules: Rules,
    pub passed: usize,
    pub is_finished: bool,
}

impl Stress {
    /// Counting the inputs that were not reached means making them, so it waits until it is needed.
    pub fn total(self) -> usize {
        if self.is_finished {
            self.passed
        } else {
            stress::inputs(self.seed, self.question, self.rules).count()
        }
    }
}

impl Summary {
    /// Lets the reports say which commands count as help.
    pub fn set_in_a_round(&mut self, is_in_a_round: bool) {
        self.failures.iter_mut().for_each(|failure| failure.is_in_a_round = is_in_a_round);
    }

    /// Sets [`Failure::flags`], which only the command that made the run knows.
    pub fn set_flags(&mut self, flags: &str) {
        for failure in &mut self.failures {
            failure.flags = flags.into();
        }
    }

    pub fn of_compile_error(error: CompileError, question: Question, plan: &Plan) -> Self {
        Self { question, total: plan.steps.len(), compile_error: Some(error), ..Self::default() }
    }

    /// How many cases were left once one had failed.
    pub fn not_run(&self) -> usize {
        let cut_short = self.skipped.iter().filter(|(_, why)| *why == Skip::CutShort).count();
        self.total.saturating_sub(self.passed + self.failures.len() + cut_short)
    }

    pub fn verdict(&self) -> Verdict {
        match (&self.compile_error, self.failures.first()) {
            (Some(_), _) => Verdict::CompileError,
            (None, Some(failure)) => failure.original.verdict(),
            (None, None) => Verdict::Accepted,
        }
    }
}
