//! Goes on with the verdict's search, and holds each mutant that passes the quick tests to the whole
//! suite.

use std::cmp::Reverse;
use std::mem;
use std::sync::Arc;

use problem::case::Case;
use runner::build::Source;
use runner::process::{RunError, unless_broken};
use runner::program::{Program, Session};
use runner::verdict::{FailedCall, Verdict};
use similar::{DiffOp, TextDiff};

use super::quick_tests::is_slow_on_a_large_case;
use super::{FixSearch, Obstacle, share_of};
use crate::cause::probes::SHORT_LIST;
use crate::mutation::{self, Mutant, Mutator};
use crate::{Explanation, Suspect};

/// This many mutants that fix a part of the failure are each given a second mutation.
const MOST_FIRST_FIXES: usize = 2;
/// The search for a second mutation gets the budget divided by this.
const SECOND_FIX_BUDGET_DIVISOR: usize = 4;
/// A mutant that fixes fewer of the failures that are tried has often done so by luck.
const FEWEST_FIXED_TO_TELL: usize = 6;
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
    /// Every case that a fix must pass, with the stress test's.
    suite: &'a [Case],
    failed: &'a FailedCall,
    full_checks_left: usize,
    /// Hears how many mutants have been tried, and how many may be.
    progress: &'a dyn Fn(usize, usize),
}

/// `search` is the one that the verdict began, and `explanation` is the verdict's for `failed`.
pub fn locate(
    judged: &Session,
    suite: &[Case],
    failed: &FailedCall,
    mut explanation: Explanation,
    search: Option<FixSearch>,
    progress: &dyn Fn(usize, usize),
) -> Result<Location, RunError> {
    let Some(mut search) = search else {
        return Ok(Location { explanation, fix: None, mutants_tried: 0, obstacle: None });
    };
    let lines = Vec::from_iter(explanation.labels.iter().map(|label| label.line));
    mutation::move_nearby_forward(search.untried.make_contiguous(), &lines);

    let mut locator =
        Locator { judged, suite, failed, full_checks_left: MOST_FULL_CHECKS, progress };
    let fix = locator.find_fix(&mut search)?;
    if let Some(fix) = &fix {
        explanation.suspects = fix.suspects();
        // The advice would speak of only one of two mutations.
        if let [Mutant { advice: Some(advice), .. }] = &fix.mutants[..] {
            explanation.help = Some(advice.clone());
        }
    } else if let Some((mutant, fixed)) = search.partial.first()
        && *fixed >= FEWEST_FIXED_TO_TELL
    {
        explanation.suspects = vec![mutant.suspect("fixes some of the failures")];
    }
    Ok(Location { explanation, fix, mutants_tried: search.tried, obstacle: search.obstacle })
}

impl Location {
    /// Those of the fix, or else the best that are known.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines =
            Vec::from_iter(self.explanation.suspects.iter().map(|suspect| suspect.line));
        if self.fix.is_none() {
            lines.extend(self.explanation.labels.first().map(|label| label.line));
            lines.dedup();
        }
        lines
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
    fn find_fix(&mut self, search: &mut FixSearch) -> Result<Option<Fix>, RunError> {
        if matches!(search.obstacle, Some(Obstacle::ReachesOutside(_))) {
            return Ok(None);
        }
        if is_slow_on_a_large_case(self.failed)
            && search.passing.is_empty()
            && let Some(fix) = self.try_speedup(search)?
        {
            return Ok(Some(fix));
        }
        let source = &self.judged.program.source;
        let budget = source.language.vocabulary.budget.most_mutants;
        if let Some(fix) = self.search_within(search, share_of(budget, source))? {
            return Ok(Some(fix));
        }
        search.partial.sort_by_key(|(_, fixed)| Reverse(*fixed));
        search.partial.dedup_by_key(|(mutant, _)| mutant.line);
        search.partial.truncate(MOST_FIRST_FIXES);
        for (first, _) in search.partial.clone() {
            let budget = share_of(budget / SECOND_FIX_BUDGET_DIVISOR, source);
            if let Some(fix) = self.try_second_fix(search, first, budget)? {
                return Ok(Some(fix));
            }
        }
        Ok(None)
    }

    /// Only the whole suite can tell whether a mutant is quick enough.
    fn try_speedup(&mut self, search: &mut FixSearch) -> Result<Option<Fix>, RunError> {
        let program = &self.judged.program;
        let file = program.source.language.parse(&search.version.judged);
        let speedups = mutation::speedups(&Mutator::of(&file, program, None));
        let Some(mutant) = speedups.into_iter().next() else { return Ok(None) };
        search.tried += 1;
        self.check_fully(search, mutant)
    }

    /// Goes on until `budget` mutants have been tried in all. A fix that is too slow is given only if
    /// the next batch has no better one.
    fn search_within(
        &mut self,
        search: &mut FixSearch,
        budget: usize,
    ) -> Result<Option<Fix>, RunError> {
        let batch_size = self.judged.program.source.language.vocabulary.budget.later_batches;
        let batch_size = share_of(batch_size, &self.judged.program.source);
        let mut slow_fix = None;
        loop {
            let had_a_slow_fix = slow_fix.is_some();
            while let Some(place) =
                search.passing.iter().position(|one| !search.only_switches_off(one))
            {
                let mutant = search.passing.remove(place);
                match self.check_fully(search, mutant)? {
                    Some(fix) if fix.is_too_slow => slow_fix = slow_fix.or(Some(fix)),
                    Some(fix) => return Ok(Some(fix)),
                    None => {}
                }
            }
            (self.progress)(search.tried, budget);
            let most = batch_size.min(budget.saturating_sub(search.tried));
            if had_a_slow_fix
                || self.full_checks_left == 0
                || !search.try_more(self.judged, most)?
            {
                break;
            }
        }
        match mem::take(&mut search.passing).into_iter().next() {
            Some(switching_off) if slow_fix.is_none() => self.check_fully(search, switching_off),
            _ => Ok(slow_fix),
        }
    }

    /// Makes one mutation that fixes a part of the failure, and looks for another that fixes the rest.
    fn try_second_fix(
        &mut self,
        search: &mut FixSearch,
        first: Mutant,
        budget: usize,
    ) -> Result<Option<Fix>, RunError> {
        let (version, tests) =
            (search.version.with(&first.edits), search.tests.for_another_baseline());
        let mut second_search = FixSearch::of_version(version, self.judged, None, None, tests);
        let found = self.search_within(&mut second_search, budget)?;
        search.tried += second_search.tried;
        let Some(mut fix) = found else { return Ok(None) };
        // The first mutation may have moved lines, and the user knows only the original numbers.
        let second = &mut fix.mutants[0];
        second.line =
            line_before_edit(second.line, &search.version.whole, &second_search.version.whole);
        fix.mutants.push(first);
        Ok(Some(fix))
    }

    /// Builds the mutant as any other file, and runs the whole suite on it, confined.
    fn check_fully(
        &mut self,
        search: &mut FixSearch,
        mutant: Mutant,
    ) -> Result<Option<Fix>, RunError> {
        let Program { source, builder, .. } = &*self.judged.program;
        let fixed = search.version.with(&mutant.edits);
        if self.full_checks_left == 0 || fixed.way_outside(&self.judged.program).is_some() {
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
            let Some(call) = unless_broken(session.call_within(&case.input, time))? else {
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
                search.tests.add(case.clone());
                // It has passed every quick test, so it ranks above any that passed only some.
                search.partial.push((mutant, usize::MAX));
                return Ok(None);
            }
        }
        Ok(Some(Fix { mutants: vec![mutant], text: fixed.whole, is_too_slow }))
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
