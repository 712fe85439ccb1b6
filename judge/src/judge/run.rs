//! One run of one solution, step by step. `ladder judge` and `cargo test` both drive this.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::plan::stress_cases;
use super::recurrence::{self, Finding};
use super::{
    FailedCall, Failure, Plan, Recurrence, SMALL_LIST, Step, Stress, Summary, Verdict, shrink,
    timing,
};
use crate::case::{Case, Skip};
use crate::diagnosis::Diagnoser;
use crate::problem::Input;
use crate::process::{Call, Limits, RunError};
use crate::program::{Program, Session};

/// More reports than this would push the first off the screen, and mending one changes the rest.
const MOST_MISTAKES: usize = 3;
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
    time_spent_failing: Duration,
    /// Set once failures have been slow: what the remaining large cases have to share.
    spare_time: Option<Duration>,
    diagnoser: Diagnoser,
}

impl Judge {
    pub fn new(program: Arc<Program>, limits: Limits) -> Self {
        let summary =
            Summary { question: program.question(), limits: Some(limits), ..Summary::default() };
        let session = Session::new(program, limits);
        Self {
            summary,
            diagnoser: Diagnoser::new(&session),
            session,
            history: Vec::new(),
            time_spent_failing: Duration::ZERO,
            spare_time: None,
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
                return Ok(self.summary);
            }
        }
        self.record(Failure::new(failed, &self.session, Recurrence::Erratic))?;
        Ok(self.summary)
    }

    pub fn finish(mut self) -> Result<Summary, RunError> {
        // A leak's peak is merely the limit at which it was stopped.
        if !self.summary.notes.iter().any(|note| note == MEMORY_BUILDS_UP) {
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
            if self.summary.stress.is_some() && timing::is_plainly_quadratic(&mut self.session)? {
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
        let mut stress = Stress { seed, passed: 0, total: 0 };
        let (mut spent, mut result) = (Duration::ZERO, CaseResult::Skipped(Skip::CutShort));
        for case in &cases {
            stress.total += 1;
            let call = match self.call(case)? {
                CaseResult::Passed(call) => call,
                other => {
                    result = other;
                    break;
                }
            };
            stress.passed += 1;
            spent += call.cpu_time + call.waiting;
            if !matches!(&result, CaseResult::Passed(slowest) if slowest.cpu_time >= call.cpu_time)
            {
                result = CaseResult::Passed(call);
            }
            if spent > STRESS_BACKSTOP {
                break;
            }
        }
        stress.total += cases.iter().count();
        self.summary.stress = Some(stress);
        Ok(result)
    }

    fn call(&mut self, case: Case) -> Result<CaseResult, RunError> {
        if self.session.calls() == 0 {
            self.history.clear();
        }
        let limit_before = self.session.limits.time;
        let call = self.session.call_within(&case.input, self.time_for(&case))?;
        // The call was repeated under the higher limit, in a new process.
        if self.session.limits.time > limit_before {
            self.summary.limits = Some(self.session.limits);
            self.history.clear();
        }
        let (verdict, spent) = (Verdict::of(&case, &call.response), call.cpu_time + call.waiting);
        if verdict == Verdict::Accepted {
            self.diagnoser.note_pass(&case);
            self.history.push(case.input);
            return Ok(CaseResult::Passed(call));
        }
        let timed_out = verdict == Verdict::TimeLimitExceeded;
        if timed_out && let Some(spare) = &mut self.spare_time {
            if case.input.words.len() > SMALL_LIST {
                *spare = spare.saturating_sub(spent);
            }
            return Ok(CaseResult::Skipped(Skip::CutShort));
        }

        let (input, hit_a_limit) = (case.input.clone(), call.response.hit_a_limit());
        let is_first_failure = self.summary.failures.is_empty();
        let failed = FailedCall { case, call };
        let finding =
            recurrence::investigate(&self.session, &self.history, failed, is_first_failure)?;
        self.history.push(input);
        match finding {
            Finding::Forgiven { alone, memory_builds_up } => {
                if memory_builds_up && self.summary.notes.is_empty() {
                    self.summary.notes.push(MEMORY_BUILDS_UP.into());
                }
                Ok(CaseResult::Passed(alone))
            }
            Finding::Failed(failed, recurrence) => {
                let limit = self.session.limits.time;
                self.time_spent_failing += spent;
                if (hit_a_limit && spent > limit / 10) || self.time_spent_failing > 3 * limit {
                    self.spare_time.get_or_insert(limit / 2);
                }
                self.record(Failure::new(*failed, &self.session, recurrence))
            }
        }
    }

    /// After slow failures the solution is rejected whatever else it does, so the other cases get
    /// just enough time to pass, and an endless loop costs under three limits over a whole suite.
    fn time_for(&self, case: &Case) -> Duration {
        let limit = self.session.limits.time;
        // A runtime that compiles as it goes is slow on its first call.
        let warm_up = self.session.program.source.language.warm_up;
        let least =
            limit / 300 + if self.session.calls() == 0 { warm_up / 8 } else { Duration::ZERO };
        let is_small = |failure: &Failure| failure.original.case.input.words.len() <= SMALL_LIST;
        match self.spare_time {
            None => limit,
            Some(_) if case.input.words.len() <= SMALL_LIST => least,
            // A solution that has failed every small case will pass no large one.
            Some(_) if self.summary.passed == 0 && self.summary.failures.iter().any(is_small) => {
                least
            }
            Some(spare) => (spare / 3).max(least),
        }
    }

    /// Explains a failure unless it resembles one that is explained already.
    fn record(&mut self, mut failure: Failure) -> Result<CaseResult, RunError> {
        if failure.recurrence == Recurrence::Alone {
            self.diagnoser.note_failure(&failure.original);
        }
        let earlier = &self.summary.failures;
        let explained = || earlier.iter().filter(|other| other.is_explained);
        let name_of = |other: &Failure| other.original.case.name.clone();
        failure.resembles = (earlier.iter().find(|other| other.has_same_symptom(&failure)))
            .and_then(|other| {
                other.is_explained.then(|| name_of(other)).or(other.resembles.clone())
            });

        if failure.resembles.is_none() && explained().count() < MOST_MISTAKES {
            if failure.recurrence == Recurrence::Alone
                && !failure.original.call.response.hit_a_limit()
            {
                failure.shrunk = shrink::shrink(&self.session, &failure.original)?;
            }
            failure.diagnosis =
                Some(self.diagnoser.diagnose(failure.smallest(), &failure.recurrence)?);
            failure.resembles =
                explained().find(|other| other.is_same_mistake(&failure)).map(name_of);
            failure.is_explained = failure.resembles.is_none();
        }
        self.summary.failures.push(failure);
        Ok(CaseResult::Failed(self.summary.failures.len() - 1))
    }
}
