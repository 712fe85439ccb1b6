//! Tries edits from the likeliest on, and holds one that passes the quick inputs to the whole suite.

use std::cmp::Reverse;
use std::sync::Arc;

use similar::{DiffOp, TextDiff};

use super::Obstacle;
use super::batches::{Batches, BuiltPart, edits_allowed};
use super::screening::{self, Baseline, MOST_WORDS_IN_A_PROBE, Screened, Screening};
use crate::build::Source;
use crate::case::Case;
use crate::edits::{self, Candidate, EditKind, Editor};
use crate::process::{Response, RunError, unless_broken};
use crate::program::{Program, Session};
use crate::trials::{self, TrialResult, Trials, Version};
use crate::verdict::{FailedCall, Verdict};

/// This many edits that mend a part are each given a second edit, from a quarter of the budget.
const MOST_FIRST_EDITS: usize = 2;
const SHARE_FOR_SECOND_EDITS: usize = 4;
/// A full check costs as much as a verdict.
const MOST_FULL_CHECKS: usize = 4;
/// An edit this near to the suspected line is tried with those that are two steps likelier.
const LINES_NEAR: usize = 2;
const STEPS_EARLIER: usize = 2;

pub struct Mending {
    pub changes: Vec<Change>,
    /// For one of the language's traps, what is wrong and what to write.
    pub advice: Option<String>,
    /// The whole file.
    pub text: String,
    /// It gave no wrong answer and no crash, but ran into a limit on a large case.
    pub is_too_slow: bool,
}

/// One of the user's lines, and what was done to it.
#[derive(Clone, Copy)]
pub struct Change {
    pub line: usize,
    pub kind: EditKind,
}

pub struct MendingSearch<'a> {
    /// Edits near this line are tried early.
    pub suspected: Option<usize>,
    pub edits_tried: usize,
    pub obstacle: Option<Obstacle>,
    judged: &'a Session,
    suite: Vec<Case>,
    failure: &'a FailedCall,
    screening: Screening,
    /// The edits that mend a part of the failure and break nothing.
    partial_edits: Vec<PartialEdit>,
    full_checks_left: usize,
    progress: &'a dyn Fn(usize),
}

struct PartialEdit {
    candidate: Candidate,
    failures_mended: usize,
}

enum FullCheck {
    Passed(Mending),
    /// With the case that it got wrong, if there is one.
    Failed(Option<Box<Case>>),
}

/// The most that a search tries, with its second edits.
pub fn most_edits(source: &Source) -> usize {
    let (budget, bytes) = (source.language.vocabulary.budget.most_edits, source.text.len());
    let second_edits = edits_allowed(budget / SHARE_FOR_SECOND_EDITS, bytes);
    edits_allowed(budget, bytes) + MOST_FIRST_EDITS * second_edits
}

impl<'a> MendingSearch<'a> {
    pub fn new(
        judged: &'a Session,
        suite: Vec<Case>,
        failure: &'a FailedCall,
        probes: Vec<Case>,
        progress: &'a dyn Fn(usize),
    ) -> Self {
        Self {
            suspected: None,
            edits_tried: 0,
            obstacle: None,
            judged,
            suite,
            failure,
            screening: Screening::new(probes),
            partial_edits: Vec::new(),
            full_checks_left: MOST_FULL_CHECKS,
            progress,
        }
    }

    pub fn run(&mut self) -> Result<Option<Mending>, RunError> {
        let original = Version::of(&self.judged.program);
        if let Some(line) =
            trials::line_that_reaches_outside(&original.judged, &self.judged.program)
            && !self.runs_as_a_copy(&original)?
        {
            self.obstacle = Some(Obstacle::ReachesOutside { line });
            return Ok(None);
        }
        if screening::is_slow_on_a_large_case(self.failure)
            && let Some(mending) = self.try_speedup(&original)?
        {
            return Ok(Some(mending));
        }
        let budget = self.judged.program.source.language.vocabulary.budget.most_edits;
        match self.try_edits(&original, budget)? {
            Some(mending) => Ok(Some(mending)),
            None => self.try_second_edits(&original, budget / SHARE_FOR_SECOND_EDITS),
        }
    }

    /// Whether the unedited copy may run, and crashes only where the solution itself does.
    fn runs_as_a_copy(&self, original: &Version) -> Result<bool, RunError> {
        let (program, limits) = (&self.judged.program, self.judged.limits);
        let texts = [original.judged.clone()];
        let Some(mut trials) = Trials::counting(&texts, program, limits)? else { return Ok(false) };
        let mut session = self.judged.fresh();
        for case in self.screening.baseline(&mut trials)?.fails {
            if trials.ask(0, &case)? == TrialResult::Crashed
                && !matches!(session.call(&case.input)?.response, Response::Crash(_))
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn candidates(&self, version: &Version, list: fn(&Editor) -> Vec<Candidate>) -> Vec<Candidate> {
        let Program { source, built, .. } = &*self.judged.program;
        let file = source.language.parse(&version.judged);
        let mut found = list(&Editor::new(&file, source.language, &built.choice, self.suspected));
        found.sort_by_key(|candidate| {
            let is_near =
                self.suspected.is_some_and(|line| line.abs_diff(candidate.line) <= LINES_NEAR);
            let rank = candidate.likelihood as usize;
            if is_near { rank } else { rank + STEPS_EARLIER }
        });
        found
    }

    /// Only the whole suite can tell whether an edit makes a solution quick enough.
    fn try_speedup(&mut self, version: &Version) -> Result<Option<Mending>, RunError> {
        let speedups = self.candidates(version, edits::speedups);
        let Some(candidate) = speedups.first() else { return Ok(None) };
        self.edits_tried += 1;
        Ok(match self.check_fully(version, candidate)? {
            FullCheck::Passed(mending) => Some(mending),
            FullCheck::Failed(_) => None,
        })
    }

    fn try_second_edits(
        &mut self,
        original: &Version,
        budget: usize,
    ) -> Result<Option<Mending>, RunError> {
        let mut firsts = std::mem::take(&mut self.partial_edits);
        firsts.sort_by_key(|first| Reverse(first.failures_mended));
        firsts.dedup_by_key(|first| first.candidate.line);
        for PartialEdit { candidate: first, .. } in firsts.into_iter().take(MOST_FIRST_EDITS) {
            let version = original.with(&first.edits);
            if let Some(mut mending) = self.try_edits(&version, budget)? {
                let second = &mut mending.changes[0];
                second.line = line_before(second.line, &original.whole, &version.whole);
                mending.changes.push(Change { line: first.line, kind: first.kind });
                mending.changes.sort_by_key(|change| change.line);
                mending.changes.dedup_by_key(|change| change.line);
                return Ok(Some(Mending { advice: None, ..mending }));
            }
        }
        Ok(None)
    }

    /// A mending that is too slow is given only if its batch has no better one.
    fn try_edits(&mut self, version: &Version, budget: usize) -> Result<Option<Mending>, RunError> {
        let first_batch = self.judged.program.source.language.vocabulary.budget.first_batch;
        let candidates = self.candidates(version, edits::all_edits);
        let mut batches = Batches::new(version, candidates, first_batch, budget);
        let (mut baseline, mut found) = (None, None);
        while found.is_none() && self.full_checks_left > 0 {
            let parts = batches.build_next(self.judged)?;
            if parts.is_empty() {
                break;
            }
            for BuiltPart { candidates, trials } in parts {
                let Some(mut trials) = trials else {
                    self.give_up(Obstacle::CannotBeCopied);
                    return Ok(found);
                };
                let baseline = match &baseline {
                    Some(baseline) => baseline,
                    None => baseline.insert(self.screening.baseline(&mut trials)?),
                };
                if baseline.fails.is_empty() {
                    self.give_up(Obstacle::NoQuickFailure);
                    return Ok(None);
                }
                match self.try_copies(&mut trials, &candidates, version, baseline)? {
                    Some(mending) if !mending.is_too_slow => return Ok(Some(mending)),
                    too_slow => found = found.or(too_slow),
                }
            }
        }
        Ok(found)
    }

    fn give_up(&mut self, obstacle: Obstacle) {
        if self.edits_tried == 0 {
            self.obstacle = Some(obstacle);
        }
    }

    fn try_copies(
        &mut self,
        trials: &mut Trials,
        candidates: &[Candidate],
        version: &Version,
        baseline: &Baseline,
    ) -> Result<Option<Mending>, RunError> {
        let (tried_before, mut too_slow) = (self.edits_tried, None);
        for copy in trials.edited_copies() {
            if self.full_checks_left == 0 {
                return Ok(too_slow);
            }
            self.edits_tried = tried_before + copy;
            (self.progress)(self.edits_tried);
            let candidate = &candidates[copy - 1];
            let failures_mended = match self.screening.screen(trials, copy, baseline)? {
                Screened::Useless => continue,
                Screened::MendsSome(count) => count,
                Screened::PassesAll => match self.check_fully(version, candidate)? {
                    FullCheck::Passed(mending) if mending.is_too_slow => {
                        // Such a check costs a whole time limit, so only one more is made.
                        self.full_checks_left = self.full_checks_left.min(1);
                        too_slow.get_or_insert(mending);
                        continue;
                    }
                    FullCheck::Passed(mending) => return Ok(Some(mending)),
                    FullCheck::Failed(case) => {
                        // The case that it failed will rule out the next edit like it.
                        self.screening.probes.splice(..0, case.map(|case| *case));
                        baseline.fails.len() + 1
                    }
                },
            };
            self.partial_edits.push(PartialEdit { candidate: candidate.clone(), failures_mended });
        }
        self.edits_tried = tried_before + candidates.len();
        Ok(too_slow)
    }

    /// Builds the edited file as any other, and runs the whole suite on it, confined.
    fn check_fully(
        &mut self,
        version: &Version,
        candidate: &Candidate,
    ) -> Result<FullCheck, RunError> {
        self.full_checks_left -= 1;
        let Program { source, builder, .. } = &*self.judged.program;
        let (mended, failing) = (version.with(&candidate.edits), &self.failure.case);
        if !trials::may_run(&mended.judged, &self.judged.program) {
            return Ok(FullCheck::Failed(None));
        }
        let source =
            Source { text: mended.judged, question: Some(failing.question), ..source.clone() };
        let Some(program) = unless_broken(Program::build(source, &builder.confined()))? else {
            return Ok(FullCheck::Failed(None));
        };
        let mut session = Session::new(Arc::new(program), self.judged.limits);
        let mut is_too_slow = false;
        for case in &self.suite {
            // Once it is known to be slow, the other cases only have to show no wrong answer.
            let time = if is_too_slow { session.limits.time / 20 } else { session.limits.time };
            let Some(call) = unless_broken(session.call_within(&case.input, time))? else {
                return Ok(FullCheck::Failed(None));
            };
            if call.response.hit_a_limit() {
                // Being too slow on the failing case is the failure itself.
                if case.input == failing.input || case.input.words.len() <= MOST_WORDS_IN_A_PROBE {
                    return Ok(FullCheck::Failed(None));
                }
                is_too_slow = true;
            } else if Verdict::of(case, &call.response) != Verdict::Accepted {
                return Ok(FullCheck::Failed(Some(Box::new(case.clone()))));
            }
        }
        Ok(FullCheck::Passed(Mending {
            changes: vec![Change { line: candidate.line, kind: candidate.kind }],
            advice: candidate.advice.clone(),
            text: mended.whole,
            is_too_slow,
        }))
    }
}

/// The line of `before` that a line of `after` came from, or is nearest to.
fn line_before(line: usize, before: &str, after: &str) -> usize {
    let diff = TextDiff::from_lines(before, after);
    let found = diff.ops().iter().find(|op| op.new_range().contains(&(line - 1)));
    match found {
        Some(op @ (DiffOp::Equal { .. } | DiffOp::Replace { .. })) => {
            (op.old_range().start + line - op.new_range().start).min(op.old_range().end)
        }
        Some(op) => op.old_range().start.max(1),
        None => line,
    }
}
