//! Goes on with the verdict's search, and holds each mutant that passes the quick tests to the whole
//! suite.

use std::sync::Arc;

use problem::case::Case;
use runner::build::Source;
use runner::process::{RunError, unless_broken};
use runner::program::{Program, Session};
use runner::verdict::{FailedCall, Verdict};

use super::quick_tests::is_slow_on_a_large_case;
use super::ranking::Merit;
use super::trial::{Progress, Trial};
use super::{FixSearch, Obstacle};
use crate::batch::{Batch, Draft};
use crate::cause::probes::SHORT_LIST;
use crate::mutation::Mutant;
use crate::{Explanation, Suspect};

/// The steps that its mutants may take in all.
const MOST_STEPS: usize = 12_000_000;
/// A full check costs as much as a verdict.
const MOST_FULL_CHECKS: usize = 4;
/// Once a fix is known to be slow, the other cases only have to show no wrong answer, so each gets
/// the time limit divided by this.
const SLOW_FIX_TIME_DIVISOR: u32 = 20;

pub struct Location {
    /// The verdict's own, with the lines that the search has singled out.
    pub explanation: Explanation,
    pub fix: Option<Fix>,
    pub mutants_tried: usize,
    pub obstacle: Option<Obstacle>,
    crash_line: Option<usize>,
}

/// One or two mutations with which the solution gives no wrong answer on the whole suite.
pub struct Fix {
    mutants: Vec<Mutant>,
    /// The whole file.
    pub text: String,
    /// It gave no wrong answer and no crash, but ran into a limit on a large case.
    pub is_too_slow: bool,
}

struct Locator<'a> {
    judged: &'a Session,
    draft: &'a Draft,
    trial: &'a mut Trial<Batch>,
    /// Every case that a fix must pass, with the stress test's.
    suite: &'a [Case],
    failed: &'a FailedCall,
    full_checks_left: usize,
    mutants_tried: usize,
    /// Hears how many mutants have been tried, and how many there are so far.
    progress: &'a dyn Fn(usize, usize),
}

/// `search` is the one that the verdict began, and `explanation` is the verdict's for `failed`.
pub fn locate(
    judged: &Session,
    suite: &[Case],
    failed: &FailedCall,
    mut explanation: Explanation,
    search: Option<&mut FixSearch>,
    progress: &dyn Fn(usize, usize),
) -> Result<Location, RunError> {
    let crash_line = failed.call.response.crash_line();
    let obstacle = search.as_ref().and_then(|search| search.obstacle());
    let Some(FixSearch { draft, trial: Some(trial), speedup, .. }) =
        search.filter(|_| obstacle.is_none())
    else {
        return Ok(Location { explanation, fix: None, mutants_tried: 0, obstacle, crash_line });
    };
    let mut locator = Locator {
        judged,
        draft,
        trial,
        suite,
        failed,
        full_checks_left: MOST_FULL_CHECKS,
        mutants_tried: 0,
        progress,
    };
    let fix = locator.find_fix(speedup.clone())?;
    if let Some(fix) = &fix {
        explanation.blame(&fix.mutants, fix.suspects());
    }
    Ok(Location { explanation, fix, mutants_tried: locator.mutants_tried, obstacle, crash_line })
}

impl Location {
    /// Those of the fix, or else any that the verdict has named.
    pub fn lines(&self) -> Vec<usize> {
        let lines: Vec<usize> =
            self.explanation.suspects.iter().map(|suspect| suspect.line).collect();
        if lines.is_empty() { Vec::from_iter(self.crash_line) } else { lines }
    }
}

impl Fix {
    fn suspects(&self) -> Vec<Suspect> {
        let result = if self.is_too_slow { "leaves only a timeout" } else { "passes every test" };
        match &self.mutants[..] {
            [first, second] if first.line != second.line => {
                let mut suspects = vec![
                    first.suspect(&format!("{result}, with line {}", second.line)),
                    second.suspect(&format!("{result}, with line {}", first.line)),
                ];
                suspects.sort_by_key(|suspect| suspect.line);
                suspects
            }
            mutants => vec![mutants[0].suspect(result)],
        }
    }
}

impl Locator<'_> {
    /// A fix that is too slow is given only if there is no better one.
    fn find_fix(&mut self, speedup: Option<Mutant>) -> Result<Option<Fix>, RunError> {
        if let Some(speedup) = speedup.filter(|_| is_slow_on_a_large_case(self.failed)) {
            self.mutants_tried += 1;
            if let Some(fix) = self.check_fully(vec![speedup])? {
                return Ok(Some(fix));
            }
        }
        let Some(deciding) = self.trial.deciding_test(self.failed)? else { return Ok(None) };
        self.trial.steps_left = MOST_STEPS;
        match self.try_each(deciding)? {
            None => self.try_pairs(deciding),
            fix => Ok(fix),
        }
    }

    /// Tries each mutant, with those that only switch code off last.
    fn try_each(&mut self, deciding: usize) -> Result<Option<Fix>, RunError> {
        let total = self.mutants_tried + self.trial.mutants.len();
        let mut slow_fix = None;
        for wanted in [Merit::Corrects, Merit::SwitchesOff] {
            for index in 0..self.trial.mutants.len() {
                self.mutants_tried += usize::from(wanted == Merit::Corrects);
                (self.progress)(self.mutants_tried, total);
                if self.trial.progress(&[index], deciding)? == Some(Progress::PassesAll)
                    && self.trial.merit(&[index], deciding)? == wanted
                {
                    match self.check_fully(vec![self.trial.mutant(index).clone()])? {
                        Some(fix) if fix.is_too_slow => slow_fix = slow_fix.or(Some(fix)),
                        Some(fix) => return Ok(Some(fix)),
                        None => {}
                    }
                }
                if self.full_checks_left == 0 {
                    return Ok(slow_fix);
                }
            }
        }
        Ok(slow_fix)
    }

    /// Takes the mutants that fix the most failures, and looks for a second that fixes the rest.
    fn try_pairs(&mut self, deciding: usize) -> Result<Option<Fix>, RunError> {
        for (first, failing) in self.trial.first_fixes(deciding)? {
            let mut next = 0;
            while self.full_checks_left > 0
                && let Some(second) = self.trial.second_fix(first, failing, &mut next)?
            {
                let pair = [first, second].map(|index| self.trial.mutant(index).clone());
                if let Some(fix) = self.check_fully(pair.into())? {
                    self.mutants_tried += next;
                    return Ok(Some(fix));
                }
            }
            self.mutants_tried += next;
            (self.progress)(self.mutants_tried, self.mutants_tried);
        }
        Ok(None)
    }

    /// Builds the fixed file as any other, and runs the whole suite on it, confined.
    fn check_fully(&mut self, mutants: Vec<Mutant>) -> Result<Option<Fix>, RunError> {
        let Program { source, builder, .. } = &*self.judged.program;
        let mut edits: Vec<_> = mutants.iter().flat_map(Mutant::edits).collect();
        edits.sort_by_key(|edit| edit.range.start);
        edits.dedup();
        let fixed = self.draft.with(&edits, &self.judged.program);
        if self.full_checks_left == 0 || fixed.side_effect.is_some() {
            return Ok(None);
        }
        self.full_checks_left -= 1;
        let failing = &self.failed.case;
        let source =
            Source { text: fixed.judged, question: Some(failing.question), ..source.clone() };
        let Some(program) = unless_broken(Program::build(source, &builder.confined()))? else {
            return Ok(None);
        };
        let mut session = Session::new(Arc::new(program), self.judged.limits);
        let mut is_too_slow = false;
        for case in self.suite {
            let time = session.limits.time / if is_too_slow { SLOW_FIX_TIME_DIVISOR } else { 1 };
            let Some(call) = unless_broken(session.call_and_calibrate(&case.input, time))? else {
                return Ok(None);
            };
            if call.response.hit_a_limit() {
                // A limit is forgiven only on a large case, and never on the one to be fixed.
                if case.input.words.len() <= SHORT_LIST || case.input == failing.input {
                    return Ok(None);
                }
                is_too_slow = true;
                // Such a check costs a whole time limit, so only one more is made.
                self.full_checks_left = self.full_checks_left.min(1);
            } else if Verdict::of(case, &call.response) != Verdict::Accepted {
                self.trial.tests.add_counterexample(case.clone());
                return Ok(None);
            }
        }
        Ok(Some(Fix { mutants, text: fixed.whole, is_too_slow }))
    }
}
