//! One run of one solution, step by step. `ladder judge` and `cargo test` both drive this.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use explain::Explainer;
use problem::Input;
use problem::case::{Case, Skip};
use runner::process::{Call, Limits, RunError};
use runner::program::{Program, Session};

use super::plan::stress_cases;
use super::recurrence::{self, FirstCall, Outcome};
use super::reduced_limit::ReducedLimit;
use super::{
    FailedCall, Failure, Plan, Recurrence, Step, Stress, Summary, Verdict, grouping, timing,
};

/// A backstop for a right solution that has a large fixed cost for each call.
const STRESS_BACKSTOP: Duration = Duration::from_secs(30);
const QUADRATIC: &str = "Your time is quadratic in the number of words; interviewers want linear.";
const MEMORY_BUILDS_UP: &str =
    "Memory builds up from call to call: something is allocated and never freed.";

pub enum CaseResult {
    /// For the stress test, this is the slowest call.
    Passed(Call),
    /// Its index among the summary's failures.
    Failed(usize),
    Skipped(Skip),
}

/// Judges one solution, in one process for as long as that lives.
pub struct Judge {
    pub summary: Summary,
    session: Session,
    /// What the current process has been asked, for telling whether earlier calls matter.
    history: Vec<Input>,
    reduced_limit: ReducedLimit,
    explainer: Explainer,
    /// How many of the failures have all of their explanation.
    completed: usize,
    /// A call ran out of memory only because of the calls before it, and was forgiven.
    memory_builds_up: bool,
}

impl Judge {
    pub fn new(program: Arc<Program>, limits: Limits) -> Self {
        let summary =
            Summary { question: program.question(), limits: Some(limits), ..Summary::default() };
        let session = Session::new(program, limits);
        Self {
            summary,
            explainer: Explainer::new(&session),
            completed: 0,
            memory_builds_up: false,
            session,
            history: Vec::new(),
            reduced_limit: ReducedLimit::default(),
        }
    }

    /// Keeps this much of each call's prints, for showing them whole.
    pub fn keep_prints(&mut self, bytes: usize) {
        self.session.printed_bytes_kept = bytes;
    }

    /// Takes the plan's steps in order. `first` is an earlier run's failure, which is tried before
    /// them and counts only if it fails again. `progress` hears how many are done, and which is next.
    pub fn run(
        mut self,
        plan: &Plan,
        first: Option<&Case>,
        stops_at_failure: bool,
        progress: &dyn Fn(usize, &str),
    ) -> Result<Summary, RunError> {
        self.summary.stops_at_failure = stops_at_failure;
        let mut steps: Vec<&Step> = plan.steps.iter().collect();
        if let Some(case) = first
            && let CaseResult::Failed(_) = self.case(case)?
        {
            steps.retain(|step| step.name() != case.name);
            self.summary.total += plan.steps.len() - steps.len();
            self.summary.stopped_at_earlier_failure = stops_at_failure;
        }
        for (done, step) in steps.into_iter().enumerate() {
            if stops_at_failure && !self.summary.failures.is_empty() {
                self.summary.total += 1;
            } else {
                progress(done, step.name());
                self.step(step)?;
            }
        }
        self.finish()
    }

    pub fn step(&mut self, step: &Step) -> Result<CaseResult, RunError> {
        let result = match step {
            Step::Case(case) => self.case(case)?,
            Step::Stress { seed } => self.stress(*seed)?,
        };
        let summary = &mut self.summary;
        match &result {
            CaseResult::Passed(call) => {
                summary.passed += 1;
                if summary.slowest.as_ref().is_none_or(|(_, slowest)| call.cpu_time > *slowest) {
                    summary.slowest = Some((step.name().into(), call.cpu_time));
                }
            }
            CaseResult::Failed(_) => {}
            CaseResult::Skipped(reason) => summary.skipped.push((step.name().into(), *reason)),
        }
        // A case that cannot be put to this solution is no part of the total.
        if !matches!(result, CaseResult::Skipped(reason) if reason != Skip::CutShort) {
            summary.total += 1;
        }
        Ok(result)
    }

    /// Explains a failure that was met outside a run.
    pub fn explain(mut self, failed: FailedCall) -> Result<Summary, RunError> {
        // A second try shows state that is kept between calls.
        for _ in 0..2 {
            if let CaseResult::Failed(_) = self.call(failed.case.clone())? {
                return self.finish();
            }
        }
        self.record(Failure::new(failed, &self.session, Recurrence::Erratic))?;
        self.finish()
    }

    /// Waits for the build that the first failure started, and adds the lines to the explanations.
    /// [`Self::finish`] does this too, so it is needed only for reporting a failure at once.
    pub fn complete_explanations(&mut self) -> Result<(), RunError> {
        while self.completed < self.summary.failures.len() {
            grouping::complete(&mut self.summary.failures, self.completed, &mut self.explainer)?;
            self.completed += 1;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Summary, RunError> {
        self.complete_explanations()?;
        self.summary.search =
            self.explainer.take_search().map(|search| Arc::new(Mutex::new(search)));
        // A leak's peak is merely the limit at which it was stopped.
        if self.memory_builds_up {
            self.summary.notes.push(MEMORY_BUILDS_UP.into());
        } else {
            self.summary.peak_memory = self.session.peak_memory();
        }
        if self.summary.failures.is_empty() {
            if self.summary.passed == 0 {
                let reason =
                    self.summary.skipped.first().map_or("there is none", |(_, why)| why.reason());
                return Err(RunError::Fault(format!("no case can be judged: {reason}")));
            }
            self.summary.notes.extend(self.session.note_on_wrapping());
            // A run of chosen cases is meant to call the solution on those alone.
            if self.summary.stress.is_some()
                && let Some((_, slowest)) = self.summary.slowest
                && timing::is_plainly_quadratic(&mut self.session, slowest)?
            {
                self.summary.notes.push(QUADRATIC.into());
            }
        }
        Ok(self.summary)
    }

    fn case(&mut self, case: &Case) -> Result<CaseResult, RunError> {
        match case.translated(self.summary.question, self.session.program.source.rules) {
            Ok(case) => self.call(case),
            Err(reason) => Ok(CaseResult::Skipped(reason)),
        }
    }

    /// Runs seeded inputs up to the first that fails.
    fn stress(&mut self, seed: u64) -> Result<CaseResult, RunError> {
        let (question, rules) = (self.summary.question, self.session.program.source.rules);
        let (sender, cases) = mpsc::channel();
        // The judge and the solution take turns, which leaves a core free for making the cases.
        thread::scope(|scope| {
            scope.spawn(move || {
                stress_cases(seed, question, rules).all(|case| sender.send(case).is_ok())
            });
            self.stress_with(seed, cases)
        })
    }

    fn stress_with(&mut self, seed: u64, cases: Receiver<Case>) -> Result<CaseResult, RunError> {
        let (question, rules) = (self.summary.question, self.session.program.source.rules);
        let mut stress = Stress { seed, question, rules, passed: 0, is_finished: false };
        let (mut spent, mut slowest) = (Duration::ZERO, None::<Call>);
        let result = loop {
            let Ok(case) = cases.recv() else {
                stress.is_finished = true;
                break None;
            };
            let call = match self.call(case)? {
                CaseResult::Passed(call) => call,
                other => break Some(other),
            };
            stress.passed += 1;
            spent += call.time_spent();
            if slowest.as_ref().is_none_or(|slowest| call.cpu_time > slowest.cpu_time) {
                slowest = Some(call);
            }
            if spent > STRESS_BACKSTOP {
                break None;
            }
        };
        self.summary.stress = Some(stress);
        let passed = slowest.map_or(CaseResult::Skipped(Skip::CutShort), CaseResult::Passed);
        Ok(result.unwrap_or(passed))
    }

    fn call(&mut self, case: Case) -> Result<CaseResult, RunError> {
        // Its calls cannot be cut short, so each would take the whole limit.
        if self.reduced_limit.is_on() && self.session.program.reaches_outside {
            return Ok(CaseResult::Skipped(Skip::CutShort));
        }
        let FirstCall { call, alone } = self.ask(&case)?;
        match Verdict::of(&case, &call.response) {
            Verdict::Accepted => {
                self.reduced_limit.note_pass();
                self.explainer.note_pass(&case);
                self.history.push(case.input);
                Ok(CaseResult::Passed(call))
            }
            Verdict::TimeLimitExceeded if self.reduced_limit.is_on() => {
                self.reduced_limit.note_cut_short(&case, &call);
                Ok(CaseResult::Skipped(Skip::CutShort))
            }
            _ => self.look_into(FailedCall { case, call }, alone),
        }
    }

    /// Puts a case to the current process, and keeps the history true of that process.
    fn ask(&mut self, case: &Case) -> Result<FirstCall, RunError> {
        if self.session.calls() == 0 {
            self.history.clear();
        }
        let time = self.reduced_limit.time_for(case, &self.session);
        let limit = self.session.limits.time;
        let asked = recurrence::first_call(&mut self.session, &case.input, time)?;
        // On a slow machine, the call was retried in a new process with a higher limit.
        if self.session.limits.time > limit {
            self.summary.limits = Some(self.session.limits);
            self.history.clear();
        }
        Ok(asked)
    }

    /// A call that went wrong may be forgiven, if it passes alone and would have passed on LeetCode.
    fn look_into(
        &mut self,
        failed: FailedCall,
        alone: Option<Call>,
    ) -> Result<CaseResult, RunError> {
        let (earlier, first) = (&self.summary.failures, failed.clone());
        let outcome = if grouping::is_familiar(&failed, earlier) {
            Outcome::Failed(Box::new(failed), Recurrence::Alone)
        } else {
            recurrence::investigate(
                &self.session,
                &self.history,
                failed,
                alone,
                earlier.is_empty(),
            )?
        };
        self.history.push(first.case.input.clone());
        match outcome {
            Outcome::Forgiven { alone, memory_builds_up } => {
                self.memory_builds_up |= memory_builds_up;
                Ok(CaseResult::Passed(alone))
            }
            Outcome::Failed(failed, recurrence) => {
                self.reduced_limit.note_failure(&first.case, &first.call, self.session.limits.time);
                self.record(Failure::new(*failed, &self.session, recurrence))
            }
        }
    }

    fn record(&mut self, failure: Failure) -> Result<CaseResult, RunError> {
        let failures = &mut self.summary.failures;
        failures.push(grouping::explained(failure, failures, &self.session, &mut self.explainer)?);
        Ok(CaseResult::Failed(failures.len() - 1))
    }
}
