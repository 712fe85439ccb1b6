//! Tries edits from the likeliest on, and holds one that passes the quick inputs to the whole suite.

use std::cmp::Reverse;
use std::sync::Arc;

use problem::case::Case;
use runner::build::Source;
use runner::process::{RunError, unless_broken};
use runner::program::{Program, Session};
use runner::verdict::{FailedCall, Verdict};
use similar::{DiffOp, TextDiff};

use super::Obstacle;
use super::batches::{Batches, BuiltPart, edits_allowed};
use super::screening::{self, Baseline, MOST_WORDS_IN_A_PROBE, Screened, Screening};
use crate::batch::{Batch, Version};
use crate::mutation::{self, Mutant, MutationKind, Mutator};

/// This many edits that fix a part of the failure are each given a second edit.
const MOST_FIRST_EDITS: usize = 2;
/// The search for a second edit gets the budget divided by this.
const SECOND_EDIT_BUDGET_DIVISOR: usize = 4;
/// An edit that fixes fewer of the failures that are tried has often done so by luck.
const LEAST_FIXED_TO_TELL: usize = 6;
/// A full check costs as much as a verdict.
const MOST_FULL_CHECKS: usize = 4;
/// An edit this near to the suspected line is tried with those that are two steps likelier.
const LINES_NEAR: usize = 2;
const STEPS_EARLIER: usize = 2;
/// Once an edit is known to be slow, the other cases only have to show no wrong answer, so each
/// gets the time limit divided by this.
const SLOW_EDIT_TIME_DIVISOR: u32 = 20;

/// One or two edits with which the solution gives no wrong answer on the whole suite.
pub struct Fix {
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
    pub kind: MutationKind,
}

pub struct FixSearch<'a> {
    /// Edits near this line are tried early.
    pub suspected: Option<usize>,
    /// The line of the edit that fixes the most, short of all.
    pub partly_fixed: Option<usize>,
    pub edits_tried: usize,
    pub obstacle: Option<Obstacle>,
    /// The session of the user's unedited solution.
    judged: &'a Session,
    suite: Vec<Case>,
    failure: &'a FailedCall,
    screening: Screening,
    /// The edits that fix a part of the failure and break nothing.
    partial_edits: Vec<PartialEdit>,
    full_checks_left: usize,
    progress: &'a dyn Fn(usize),
}

struct PartialEdit {
    mutant: Mutant,
    failures_fixed: usize,
}

enum FullCheck {
    Passed(Fix),
    /// With the case that it got wrong, if there is one.
    Failed(Option<Box<Case>>),
}

/// The most edits that a search tries, second edits included.
pub fn most_edits(source: &Source) -> usize {
    let budget = source.language.vocabulary.budget.most_edits;
    let bytes = source.text.len();
    let second_edits = edits_allowed(budget / SECOND_EDIT_BUDGET_DIVISOR, bytes);
    edits_allowed(budget, bytes) + MOST_FIRST_EDITS * second_edits
}

impl<'a> FixSearch<'a> {
    pub fn new(
        judged: &'a Session,
        suite: Vec<Case>,
        failure: &'a FailedCall,
        probes: Vec<Case>,
        progress: &'a dyn Fn(usize),
    ) -> Self {
        Self {
            suspected: None,
            partly_fixed: None,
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

    pub fn run(&mut self) -> Result<Option<Fix>, RunError> {
        let original = Version::of(&self.judged.program);
        if let Some(way) = original.way_outside(&self.judged.program) {
            self.obstacle = Some(Obstacle::ReachesOutside(way));
            return Ok(None);
        }
        if screening::is_slow_on_a_large_case(self.failure)
            && let Some(fix) = self.try_speedup(&original)?
        {
            return Ok(Some(fix));
        }
        let budget = self.judged.program.source.language.vocabulary.budget.most_edits;
        match self.try_edits(&original, budget)? {
            Some(fix) => Ok(Some(fix)),
            None => self.try_second_edits(&original, budget / SECOND_EDIT_BUDGET_DIVISOR),
        }
    }

    /// The edits that `propose` finds, in the order in which to try them.
    fn ranked_mutants(
        &self,
        version: &Version,
        propose: fn(&Mutator) -> Vec<Mutant>,
    ) -> Vec<Mutant> {
        let Program { source, built, .. } = &*self.judged.program;
        let file = source.language.parse(&version.judged);
        let mut found =
            propose(&Mutator::new(&file, source.language, &built.choice, self.suspected));
        found.sort_by_key(|mutant| {
            let is_near =
                self.suspected.is_some_and(|line| line.abs_diff(mutant.line) <= LINES_NEAR);
            let rank = mutant.likelihood as usize;
            if is_near { rank } else { rank + STEPS_EARLIER }
        });
        found
    }

    /// Only the whole suite can tell whether an edit makes a solution quick enough.
    fn try_speedup(&mut self, version: &Version) -> Result<Option<Fix>, RunError> {
        let speedups = self.ranked_mutants(version, mutation::speedups);
        let Some(mutant) = speedups.first() else { return Ok(None) };
        self.edits_tried += 1;
        match self.check_fully(version, mutant)? {
            FullCheck::Passed(fix) => Ok(Some(fix)),
            FullCheck::Failed(_) => Ok(None),
        }
    }

    /// Makes each of the best partial edits in turn, and looks for another edit that fixes the
    /// rest.
    fn try_second_edits(
        &mut self,
        original: &Version,
        budget: usize,
    ) -> Result<Option<Fix>, RunError> {
        let mut partial_edits = std::mem::take(&mut self.partial_edits);
        partial_edits.sort_by_key(|edit| Reverse(edit.failures_fixed));
        partial_edits.dedup_by_key(|edit| edit.mutant.line);
        partial_edits.truncate(MOST_FIRST_EDITS);
        if let Some(best) = partial_edits.first()
            && best.failures_fixed >= LEAST_FIXED_TO_TELL
        {
            self.partly_fixed = Some(best.mutant.line);
        }
        for partial_edit in partial_edits {
            let first = partial_edit.mutant;
            let version = original.with(&first.edits);
            let Some(mut fix) = self.try_edits(&version, budget)? else { continue };

            // The first edit may have moved lines, and the user knows only the original numbers.
            let second = &mut fix.changes[0];
            second.line = line_before_edit(second.line, &original.whole, &version.whole);
            fix.changes.push(Change { line: first.line, kind: first.kind });
            fix.changes.sort_by_key(|change| change.line);
            fix.changes.dedup_by_key(|change| change.line);
            // The advice would speak of only one of the two edits.
            fix.advice = None;
            return Ok(Some(fix));
        }
        Ok(None)
    }

    /// A fix that is too slow is given only if its batch has no better one.
    fn try_edits(&mut self, version: &Version, budget: usize) -> Result<Option<Fix>, RunError> {
        let first_batch = self.judged.program.source.language.vocabulary.budget.first_batch;
        let mutants = self.ranked_mutants(version, mutation::all_mutants);
        let mut batches = Batches::new(version, mutants, first_batch, budget);
        // The baseline needs a built copy, so it is taken from the first part and then kept.
        let mut known_baseline = None;
        let mut slow_fix = None;
        while slow_fix.is_none() && self.full_checks_left > 0 {
            let parts = batches.build_next(self.judged)?;
            if parts.is_empty() {
                break;
            }
            for BuiltPart { mutants, batch } in parts {
                let Some(mut batch) = batch else {
                    self.note_obstacle(Obstacle::CannotBeCopied);
                    return Ok(slow_fix);
                };
                let baseline = match &known_baseline {
                    Some(baseline) => baseline,
                    None => known_baseline.insert(self.screening.baseline(&mut batch)?),
                };
                if baseline.fails.is_empty() {
                    self.note_obstacle(Obstacle::NoQuickFailure);
                    return Ok(None);
                }
                let found = self.try_copies(&mut batch, &mutants, version, baseline)?;
                let Some(fix) = found else { continue };
                if !fix.is_too_slow {
                    return Ok(Some(fix));
                }
                if slow_fix.is_none() {
                    slow_fix = Some(fix);
                }
            }
        }
        Ok(slow_fix)
    }

    /// An obstacle explains why no edit could be tried, so it is dropped once some have been.
    fn note_obstacle(&mut self, obstacle: Obstacle) {
        if self.edits_tried == 0 {
            self.obstacle = Some(obstacle);
        }
    }

    /// Screens each edited copy, and checks fully those that pass. Edits that fix only a part are
    /// kept for [`Self::try_second_edits`].
    fn try_copies(
        &mut self,
        batch: &mut Batch,
        mutants: &[Mutant],
        version: &Version,
        baseline: &Baseline,
    ) -> Result<Option<Fix>, RunError> {
        let tried_before = self.edits_tried;
        let mut slow_fix = None;
        for copy in batch.edited_copies() {
            if self.full_checks_left == 0 {
                return Ok(slow_fix);
            }
            self.edits_tried = tried_before + copy;
            (self.progress)(self.edits_tried);
            // Copy 0 is the unedited one.
            let mutant = &mutants[copy - 1];
            let failures_fixed = match self.screening.screen(batch, copy, baseline)? {
                Screened::Useless => continue,
                Screened::FixesSome(count) => count,
                Screened::PassesAll => match self.check_fully(version, mutant)? {
                    FullCheck::Passed(fix) if fix.is_too_slow => {
                        // Such a check costs a whole time limit, so only one more is made.
                        self.full_checks_left = self.full_checks_left.min(1);
                        if slow_fix.is_none() {
                            slow_fix = Some(fix);
                        }
                        continue;
                    }
                    FullCheck::Passed(fix) => return Ok(Some(fix)),
                    FullCheck::Failed(case) => {
                        // The case that it failed will rule out the next edit like it.
                        if let Some(case) = case {
                            self.screening.probes.insert(0, *case);
                        }
                        // It passed every probe, so it ranks above any edit that passed only some.
                        baseline.fails.len() + 1
                    }
                },
            };
            self.partial_edits.push(PartialEdit { mutant: mutant.clone(), failures_fixed });
        }
        self.edits_tried = tried_before + mutants.len();
        Ok(slow_fix)
    }

    /// Builds the edited file as any other, and runs the whole suite on it, confined.
    fn check_fully(&mut self, version: &Version, mutant: &Mutant) -> Result<FullCheck, RunError> {
        self.full_checks_left -= 1;
        let Program { source, builder, .. } = &*self.judged.program;
        let fixed = version.with(&mutant.edits);
        let failing = &self.failure.case;
        if fixed.way_outside(&self.judged.program).is_some() {
            return Ok(FullCheck::Failed(None));
        }
        let source =
            Source { text: fixed.judged, question: Some(failing.question), ..source.clone() };
        let Some(program) = unless_broken(Program::build(source, &builder.confined()))? else {
            return Ok(FullCheck::Failed(None));
        };
        let mut session = Session::new(Arc::new(program), self.judged.limits);
        let mut is_too_slow = false;
        for case in &self.suite {
            let time = if is_too_slow {
                session.limits.time / SLOW_EDIT_TIME_DIVISOR
            } else {
                session.limits.time
            };
            let Some(call) = unless_broken(session.call_within(&case.input, time))? else {
                return Ok(FullCheck::Failed(None));
            };
            if call.response.hit_a_limit() {
                // A limit is forgiven only on a large case, and never on the one to be fixed.
                let is_small = case.input.words.len() <= MOST_WORDS_IN_A_PROBE;
                if is_small || case.input == failing.input {
                    return Ok(FullCheck::Failed(None));
                }
                is_too_slow = true;
            } else if Verdict::of(case, &call.response) != Verdict::Accepted {
                return Ok(FullCheck::Failed(Some(Box::new(case.clone()))));
            }
        }
        Ok(FullCheck::Passed(Fix {
            changes: vec![Change { line: mutant.line, kind: mutant.kind }],
            advice: mutant.advice.clone(),
            text: fixed.whole,
            is_too_slow,
        }))
    }
}

/// The line of `before` that a line of `after` came from, or is nearest to.
fn line_before_edit(line: usize, before: &str, after: &str) -> usize {
    // Lines are counted from 1, and the diff's ranges from 0.
    let diff = TextDiff::from_lines(before, after);
    let Some(hunk) = diff.ops().iter().find(|hunk| hunk.new_range().contains(&(line - 1))) else {
        return line;
    };
    let old_lines = hunk.old_range();
    if matches!(hunk, DiffOp::Equal { .. } | DiffOp::Replace { .. }) {
        let line_in_hunk = line - hunk.new_range().start;
        (old_lines.start + line_in_hunk).min(old_lines.end)
    } else {
        // An inserted line came from nowhere, so the line above it stands in.
        old_lines.start.max(1)
    }
}
