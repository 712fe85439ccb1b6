//! Gives verdicts and explains them. Everything here returns values and prints nothing.

mod diagnosis;
mod failure;
mod outcome;
mod recurrence;
mod shrink;
pub mod timing;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub use self::diagnosis::Diagnosis;
use self::diagnosis::Examiner;
pub use self::failure::{Attempt, Failure, Recurrence, Shrunk, Verdict};
pub use self::outcome::{Outcome, Plan, Stress};
use crate::case::{Case, SAME_ENDS};
use crate::problem::{Input, Rules};
use crate::runner::{Halt, Limits, Program, Run, Session};

/// Once failures have taken this long, the remaining cases get little time, so that an endless loop
/// costs seconds over a whole suite. The solution is rejected by then, whatever they do.
const PATIENCE: Duration = Duration::from_secs(6);
/// For shrinking one failure, and for explaining all of a run's failures.
const SHRINK_TIME: Duration = Duration::from_secs(5);
const EXPLAIN_TIME: Duration = Duration::from_secs(12);
/// Any sound solution answers a list this long at once.
const SMALL_LIST: usize = 100;

/// What became of one case.
pub enum Judged {
    Passed(Duration),
    Failed(Box<Failure>),
    /// The solution's rules have no such case.
    Untranslatable,
    /// It outran the short time given once the judge's patience was spent, which proves nothing.
    CutShort,
}

impl Judged {
    pub fn skip_reason(&self) -> Option<&'static str> {
        match self {
            Self::Untranslatable => Some(SAME_ENDS),
            Self::CutShort => Some("cut short to save time, after slow failures; mend those first"),
            Self::Passed(_) | Self::Failed(_) => None,
        }
    }
}

/// Judges one solution, in one process for as long as that lives.
pub struct Judge {
    session: Session,
    rules: Rules,
    /// What the current process has been asked, for telling whether earlier calls matter.
    history: Vec<Input>,
    spent_failing: Duration,
    spent_explaining: Duration,
    examiner: Examiner,
}

impl Judge {
    pub fn new(program: Arc<Program>, rules: Rules, limits: Limits) -> Self {
        let session = Session::new(program, limits);
        let examiner = Examiner::new(prober(&session), rules);
        Self {
            session,
            rules,
            history: Vec::new(),
            spent_failing: Duration::ZERO,
            spent_explaining: Duration::ZERO,
            examiner,
        }
    }

    pub fn case(&mut self, case: &Case) -> Result<Judged, Halt> {
        case.translated(self.rules).map_or(Ok(Judged::Untranslatable), |case| self.run(case))
    }

    fn run(&mut self, case: Case) -> Result<Judged, Halt> {
        if self.session.calls() == 0 {
            self.history.clear();
        }
        let started = Instant::now();
        let is_hurried = self.spent_failing > PATIENCE;
        let share = if case.input.words.len() <= SMALL_LIST { 40 } else { 10 };
        let time = self.session.limits.time / if is_hurried { share } else { 1 };
        let attempt = Attempt { run: self.session.call_within(&case.input, time)?, case };

        if attempt.verdict() == Verdict::Accepted {
            self.history.push(attempt.case.input);
            return Ok(Judged::Passed(attempt.run.time));
        }
        if is_hurried && attempt.verdict() == Verdict::TimeLimitExceeded {
            return Ok(Judged::CutShort);
        }
        let input = attempt.case.input.clone();
        let judged = recurrence::investigate(&self.session, &self.history, attempt)?;
        self.history.push(input);
        if let Judged::Failed(_) = judged {
            self.spent_failing += started.elapsed();
        }
        Ok(judged)
    }

    /// Shrinks the failure and diagnoses it, as far as time allows.
    pub fn explain(&mut self, failure: &mut Failure) -> Result<(), Halt> {
        failure.diagnosis = diagnosis::without_probing(failure);
        let can_shrink =
            !failure.attempt.run.ending.hit_a_limit() && failure.recurrence == Recurrence::Alone;
        if can_shrink && self.spent_explaining < EXPLAIN_TIME {
            let started = Instant::now();
            failure.shrunk =
                shrink::shrink(&self.session, &failure.attempt, started + SHRINK_TIME)?;
            failure.diagnosis = match diagnosis::without_probing(failure) {
                None => self.examiner.diagnose(failure)?,
                plain => plain,
            };
            self.spent_explaining += started.elapsed();
        }
        Ok(())
    }
}

/// A session for many quick questions, apart from the one that is being judged.
fn prober(session: &Session) -> Session {
    let mut prober = session.fresh();
    prober.outlives_exceptions = true;
    prober
}

/// Asks with little patience, since a probe that hangs tells nothing and there are many more.
fn probe(prober: &mut Session, input: &Input) -> Result<Run, Halt> {
    let full = prober.limits.time;
    let brief = full.min((full / 4).max(Duration::from_millis(500)));
    prober.call_within(input, if input.words.len() <= SMALL_LIST { brief } else { full })
}
