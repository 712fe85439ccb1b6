//! Chooses the mutant to name, among those that fix a failure.

use std::cmp::Reverse;

use runner::process::RunError;

use super::Calls;
use super::trial::{Progress, Trial};
use crate::mutation::{Likelihood, MutantKind};

/// A mutant that fixes the shown input and a smaller percentage of the other failures than this has
/// often done so by luck.
const LEAST_SHARE_FIXED: usize = 30;

/// This many mutants that fix a part of the failures are each paired with every other.
const MOST_FIRST_FIXES: usize = 3;

/// A mutant this near to a blamed line is about the same code.
const LINES_NEAR: usize = 2;

/// What a passing mutant does to the code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    /// It switches off a part of the search, and so hides the bug.
    Hides,
    /// It switches off code that does nothing for the search, such as a wrong shortcut.
    SwitchesOff,
    Corrects,
}

impl<C: Calls> Trial<C> {
    /// The index of the best mutant. One that passes every test is better than one that fixes only
    /// some, and one that corrects code is better than one that switches it off.
    ///
    /// Where the trace has `blamed` a line, a fix there comes first. One elsewhere may only make up for
    /// the bug, so it must pass every test, and be a change that people often need.
    pub fn best(
        &mut self,
        deciding: usize,
        named: &[usize],
        blamed: Option<usize>,
    ) -> Result<Option<(usize, Progress)>, RunError> {
        for &index in named {
            if let Some(progress) = self.progress(&[index], deciding)? {
                return Ok(Some((index, progress)));
            }
        }
        let mutants = self.mutants.clone();
        let mutant = |index: usize| &mutants[index].1.mutant;
        let distance = |index: usize| blamed.map_or(0, |line| line.abs_diff(mutant(index).line));
        let is_elsewhere = |index: usize| distance(index) > LINES_NEAR;
        let mut order: Vec<usize> = (0..self.mutants.len()).collect();
        let is_often_needed = |index: usize| match mutant(index).kind {
            MutantKind::Addition(_) => mutant(index).likelihood <= Likelihood::Likeliest,
            _ => mutant(index).likelihood <= Likelihood::Fair,
        };
        order.retain(|&index| !is_elsewhere(index) || is_often_needed(index));
        order.sort_by_key(|&index| {
            (mutant(index).likelihood != Likelihood::Trap, is_elsewhere(index), distance(index) > 0)
        });
        let mut others = Vec::new();
        for index in order {
            match self.progress(&[index], deciding)? {
                Some(Progress::PassesAll) if self.merit(&[index], deciding)? == Merit::Corrects => {
                    let switches_off_the_blamed = |(other, progress): &(usize, Progress)| {
                        *progress == Progress::PassesAll
                            && distance(index) > 0
                            && distance(*other) == 0
                    };
                    if !others.iter().any(switches_off_the_blamed) {
                        return Ok(Some((index, Progress::PassesAll)));
                    }
                    others.push((index, Progress::PassesAll));
                    break;
                }
                Some(Progress::Fixes(share))
                    if share < LEAST_SHARE_FIXED
                        || is_elsewhere(index)
                        || !is_often_needed(index) => {}
                Some(Progress::Breaks) | None => {}
                Some(progress) => others.push((index, progress)),
            }
        }
        // If a change only switches its statement off, the removal says so more plainly. The fix
        // for a known mistake is plainer still.
        others.sort_by_key(|&(index, progress)| {
            let is_known = mutant(index).likelihood == Likelihood::Trap;
            (Reverse(progress), !is_known, mutant(index).kind != MutantKind::Removal)
        });
        for (index, progress) in others {
            if self.breaks_nothing(&[index])? && self.merit(&[index], deciding)? > Merit::Hides {
                return Ok(Some((index, progress)));
            }
        }
        // The shown input may need two fixes, each of which cures other inputs by itself.
        if blamed.is_none() {
            for (first, failing) in self.first_fixes(deciding)? {
                if self.second_fix(first, failing, &mut 0)?.is_some() {
                    return Ok(Some((first, Progress::HalfOfAPair)));
                }
            }
        }
        Ok(None)
    }

    /// The first mutant from the index `next` on that passes every test together with `first`, which
    /// fails the test `failing` by itself.
    pub fn second_fix(
        &mut self,
        first: usize,
        failing: usize,
        next: &mut usize,
    ) -> Result<Option<usize>, RunError> {
        let mutants = self.mutants.clone();
        let (copy, own) = &mutants[first];
        while let Some((other_copy, other)) = mutants.get(*next) {
            let pair = [first, *next];
            *next += 1;
            if other_copy == copy
                && own.can_join(other)
                && self.progress(&pair, failing)? == Some(Progress::PassesAll)
                && self.merit(&pair, failing)? > Merit::Hides
            {
                return Ok(Some(pair[1]));
            }
        }
        Ok(None)
    }

    /// The mutants that fix the most failures, on different lines, each with a test that it still
    /// fails. The shown input may need both of a pair, so other failures are tried too.
    pub fn first_fixes(&mut self, deciding: usize) -> Result<Vec<(usize, usize)>, RunError> {
        let failed = self.tests_where(Some(false));
        let others =
            [0, failed.len() / 2].into_iter().filter_map(|place| failed.get(place).copied());
        let mut partial = Vec::new();
        for test in [deciding].into_iter().chain(others) {
            for index in 0..self.mutants.len() {
                if let Some(Progress::Fixes(share)) = self.progress(&[index], test)? {
                    partial.push((Reverse(share), index, test));
                }
            }
        }
        partial.sort();
        let mut firsts: Vec<(usize, usize)> = Vec::new();
        for (_, index, test) in partial {
            let line = |index: usize| self.mutant(index).line;
            if firsts.len() < MOST_FIRST_FIXES
                && firsts.iter().all(|(first, _)| line(*first) != line(index))
                && self.merit(&[index], test)? > Merit::Hides
            {
                firsts.extend(self.first_failure(&[index])?.map(|failing| (index, failing)));
            }
        }
        Ok(firsts)
    }

    pub fn merit(&mut self, candidate: &[usize], deciding: usize) -> Result<Merit, RunError> {
        let switched_off = self.switched_off(candidate, deciding)?;
        let merit_of = |statement: usize| {
            let is_searching = self.searching_lines.contains(&self.statements[statement].line);
            if is_searching { Merit::Hides } else { Merit::SwitchesOff }
        };
        Ok(switched_off.into_iter().map(merit_of).min().unwrap_or(Merit::Corrects))
    }
}
