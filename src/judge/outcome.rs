//! A whole run: the cases, smallest first, and then the stress test.

use std::time::{Duration, Instant};

use super::{Failure, Judge, Judged, Verdict};
use crate::case::{Case, STRESS};
use crate::problem::stress;
use crate::runner::{Halt, Limits};

/// A solution with a large fixed cost per call is still right, and should not take many minutes.
const STRESS_TIME: Duration = Duration::from_secs(30);

pub struct Plan<'a> {
    pub cases: Vec<&'a Case>,
    /// An earlier run's failure, tried before anything else. It counts only if it fails again.
    pub first: Option<&'a Case>,
    /// `None` leaves out the stress test.
    pub seed: Option<u64>,
    pub stops_at_failure: bool,
}

#[derive(Default)]
pub struct Outcome {
    /// The stress test counts as one case.
    pub passed: usize,
    pub total: usize,
    /// Only the first is shrunk and diagnosed.
    pub failures: Vec<Failure>,
    pub compile_error: Option<String>,
    /// Names and reasons.
    pub skipped: Vec<(String, &'static str)>,
    pub stress: Option<Stress>,
    pub slowest: Option<(String, Duration)>,
    pub peak_memory: Option<u64>,
    pub limits: Option<Limits>,
}

#[derive(Clone, Copy)]
pub struct Stress {
    pub seed: u64,
    pub passed: usize,
    pub total: usize,
}

impl Plan<'_> {
    pub fn size(&self) -> usize {
        self.cases.len() + usize::from(self.seed.is_some())
    }
}

impl Outcome {
    pub fn of_compile_error(message: String, plan: &Plan) -> Self {
        Self { total: plan.size(), compile_error: Some(message), ..Self::default() }
    }

    pub fn verdict(&self) -> Verdict {
        match (&self.compile_error, self.failures.first()) {
            (Some(_), _) => Verdict::CompileError,
            (None, Some(failure)) => failure.attempt.verdict(),
            (None, None) => Verdict::Accepted,
        }
    }

    fn record(&mut self, name: &str, judged: Judged) {
        self.skipped.extend(judged.skip_reason().map(|reason| (name.to_owned(), reason)));
        match judged {
            Judged::Passed(time) => {
                self.passed += 1;
                if self.slowest.as_ref().is_none_or(|(_, slowest)| time > *slowest) {
                    self.slowest = Some((name.into(), time));
                }
            }
            Judged::Failed(failure) => self.failures.push(*failure),
            Judged::Untranslatable => self.total -= 1,
            Judged::CutShort => {}
        }
    }
}

impl Judge {
    /// `progress` hears how many cases are done, and what is under way.
    pub fn suite(&mut self, plan: &Plan, progress: &dyn Fn(usize, &str)) -> Result<Outcome, Halt> {
        let mut outcome =
            Outcome { total: plan.size(), limits: Some(self.session.limits), ..Outcome::default() };
        if let Some(case) = plan.first {
            progress(0, &case.name);
            if let judged @ Judged::Failed(_) = self.case(case)? {
                outcome.record(&case.name, judged);
            }
        }
        let failed_first =
            plan.first.filter(|_| !outcome.failures.is_empty()).map(|case| case.name.as_str());
        let goes_on = |outcome: &Outcome| !plan.stops_at_failure || outcome.failures.is_empty();
        let mut cases = plan.cases.clone();
        cases.sort_by_key(|case| (case.input.size(), &case.input.begin, &case.input.end));
        for (done, case) in cases.into_iter().enumerate() {
            if goes_on(&outcome) && failed_first != Some(&case.name) {
                progress(done, &case.name);
                outcome.record(&case.name, self.case(case)?);
            }
        }
        if let Some(seed) = plan.seed.filter(|_| goes_on(&outcome) && failed_first != Some(STRESS))
        {
            progress(plan.cases.len(), STRESS);
            let (stress, judged) = self.stress(seed)?;
            outcome.stress = Some(stress);
            outcome.record(STRESS, judged);
        }

        outcome.peak_memory = self.session.peak_memory();
        match outcome.failures.first_mut() {
            Some(failure) => {
                progress(outcome.passed, "shrinking the failure");
                self.explain(failure)?;
            }
            None if outcome.passed == 0 => {
                return Err(Halt::Fault(format!(
                    "no case can be judged under `--rules {}`",
                    self.rules
                )));
            }
            None => {}
        }
        Ok(outcome)
    }

    /// Runs seeded inputs up to the first that fails. A pass gives the slowest one's time.
    pub fn stress(&mut self, seed: u64) -> Result<(Stress, Judged), Halt> {
        let inputs = stress::inputs(seed, self.rules);
        let mut stress = Stress { seed, passed: 0, total: inputs.len() };
        let (started, mut slowest) = (Instant::now(), Duration::ZERO);
        for input in inputs.into_iter().take_while(|_| started.elapsed() < STRESS_TIME) {
            match self.run(Case::made_up(STRESS, input, self.rules))? {
                Judged::Passed(time) => slowest = slowest.max(time),
                mut judged => {
                    if let Judged::Failed(failure) = &mut judged {
                        let number = stress.passed + 1;
                        failure.attempt.case.description =
                            Some(format!("Generated input {number} of seed {seed}."));
                    }
                    return Ok((stress, judged));
                }
            }
            stress.passed += 1;
        }
        Ok((stress, Judged::Passed(slowest)))
    }
}
