//! Tries mutants on the quick tests, and tells a real fix from one that only switches code off.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use runner::process::RunError;
use runner::verdict::FailedCall;

use super::quick_tests::QuickTests;
use super::{Calls, note_places};
use crate::batch::Outcome;
use crate::mutation::{Counted, Effect, Mutant, MutantKind, Mutation, Switched};

/// The indexes of a batch's mutants that are on together.
pub type Candidate = Vec<usize>;

/// A test with more steps than this is tried only on a mutant that passes a few cheap ones.
const COSTLY_STEPS: usize = 4_000;
const CHEAP_TESTS_FIRST: usize = 4;
/// A call that ends its process costs about as much as this many steps.
const STEPS_FOR_A_START: usize = 20_000;
/// The steps that a verdict's mutants may take in all.
const STEPS_FOR_A_VERDICT: usize = 3_000_000;

/// A batch's mutants, and what is known of them.
pub struct Trial<C> {
    pub calls: C,
    pub mutants: Arc<[(usize, Switched)]>,
    pub statements: Vec<Counted>,
    pub tests: QuickTests,
    /// The lines on which a trace has shown the search itself at work. To switch one of those off
    /// only hides a bug, as when a two-way search becomes a one-way search.
    pub searching_lines: Vec<usize>,
    /// The work that it may still do. Once that is used up, every new test counts as failed.
    pub steps_left: usize,
    results: HashMap<(Candidate, usize), bool>,
    reached: HashMap<Candidate, Vec<bool>>,
}

/// What a mutant does besides passing the deciding test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    /// It fails an input that the solution passes.
    Breaks,
    /// It passes this percentage of the inputs that the solution fails.
    Fixes(usize),
    /// It passes every test together with one other mutant.
    HalfOfAPair,
    PassesAll,
}

impl<C: Calls> Trial<C> {
    pub fn new(calls: C, mutants: Arc<[(usize, Switched)]>, statements: Vec<Counted>) -> Self {
        Self {
            calls,
            mutants,
            statements,
            tests: QuickTests::default(),
            searching_lines: Vec::new(),
            steps_left: STEPS_FOR_A_VERDICT,
            results: HashMap::default(),
            reached: HashMap::default(),
        }
    }

    pub fn mutant(&self, index: usize) -> &Mutant {
        &self.mutants[index].1.mutant
    }

    /// There is none if there is no mutant, or if no small input fails.
    pub fn deciding_test(&mut self, failed: &FailedCall) -> Result<Option<usize>, RunError> {
        if self.mutants.is_empty() {
            return Ok(None);
        }
        if self.tests.all.is_empty() {
            self.tests = QuickTests::new(failed, &mut self.calls)?;
        }
        self.tests.deciding(failed, &mut self.calls)
    }

    pub fn passes(&mut self, candidate: &[usize], test: usize) -> Result<bool, RunError> {
        let key = (candidate.to_vec(), test);
        if let Some(&known) = self.results.get(&key) {
            return Ok(known);
        }
        if self.steps_left == 0 {
            return Ok(false);
        }
        let test = &self.tests.all[test];
        let run = self.calls.run(candidate, &test.case, test.steps)?;
        let cost = run.counts.first().copied().unwrap_or(STEPS_FOR_A_START);
        self.steps_left = self.steps_left.saturating_sub(cost);
        note_places(self.reached.entry(key.0.clone()).or_default(), &run.counts);
        self.results.insert(key, run.outcome == Outcome::Passed);
        Ok(run.outcome == Outcome::Passed)
    }

    /// There is none unless the candidate passes the `deciding` test.
    pub fn progress(
        &mut self,
        candidate: &[usize],
        deciding: usize,
    ) -> Result<Option<Progress>, RunError> {
        let passed = self.tests_where(Some(true));
        let cheap = &passed[..passed.len().min(CHEAP_TESTS_FIRST)];
        let is_costly = self.tests.all[deciding].steps > COSTLY_STEPS;
        if (is_costly && !self.passes_all(candidate, cheap)?)
            || !self.passes(candidate, deciding)?
        {
            return Ok(None);
        }
        if !self.passes_all(candidate, cheap)? {
            return Ok(Some(Progress::Breaks));
        }
        let failed = self.tests_where(Some(false));
        let mut fixed = 0;
        for &test in &failed {
            fixed += usize::from(self.passes(candidate, test)?);
        }
        if fixed == failed.len() {
            if !self.passes_all(candidate, &passed)? {
                return Ok(Some(Progress::Breaks));
            }
            if self.passes_all(candidate, &self.tests_where(None))? {
                return Ok(Some(Progress::PassesAll));
            }
        }
        Ok(Some(Progress::Fixes(100 * fixed / failed.len())))
    }

    /// Whether it still passes all that the solution is known to pass.
    pub fn breaks_nothing(&mut self, candidate: &[usize]) -> Result<bool, RunError> {
        self.passes_all(candidate, &self.tests_where(Some(true)))
    }

    /// The first test that the solution fails, or has not been tried on, and that the candidate fails.
    pub fn first_failure(&mut self, candidate: &[usize]) -> Result<Option<usize>, RunError> {
        for test in [self.tests_where(Some(false)), self.tests_where(None)].concat() {
            if !self.passes(candidate, test)? {
                return Ok(Some(test));
            }
        }
        Ok(None)
    }

    /// The indexes of the statements that a candidate puts out of use: those that ran before and never
    /// run with it, and any that it changes, if removing that would do as well.
    pub fn switched_off(
        &mut self,
        candidate: &[usize],
        deciding: usize,
    ) -> Result<Vec<usize>, RunError> {
        let mutants = self.mutants.clone();
        let own: Vec<&Switched> = candidate.iter().map(|&index| &mutants[index].1).collect();
        // Neither a copy without switches nor the statements inside an arm are counted.
        let is_counted = |range: &Range<usize>| {
            own.iter()
                .all(|one| !one.arms.is_empty() && !one.slots.iter().any(|slot| slot.hides(range)))
        };
        let mut found = Vec::new();
        for (statement, Counted { range, .. }) in self.statements.iter().enumerate() {
            let has_run = |places: &[bool]| places.get(statement + 1) == Some(&true);
            if has_run(&self.tests.reached)
                && !has_run(&self.reached[candidate])
                && is_counted(range)
            {
                found.push(statement);
            }
        }
        for (place, Switched { mutant, .. }) in own.iter().enumerate() {
            let is_its_removal = |(_, other): &(usize, Switched)| {
                other.mutant.kind == MutantKind::Removal && other.mutant.line == mutant.line
            };
            let removal = mutants.iter().position(is_its_removal);
            let removing = removal.map_or(mutant, |removal| &mutants[removal].1.mutant);
            let Effect::Removes(first) = removing.mutations[0].effect else { continue };
            // A `return` of another value still has its effect.
            if (self.statements[first].is_exit && mutant.kind != MutantKind::Removal)
                || stays_in_a_block(mutant, &self.statements)
            {
                continue;
            }
            // A removal that is in another build cannot be shown to do worse.
            let mut with_removal = candidate.to_vec();
            with_removal[place] = removal.unwrap_or(candidate[place]);
            if self.progress(&with_removal, deciding)? >= self.progress(candidate, deciding)? {
                let is_inside = |one: &usize| {
                    self.statements[first].range.contains(&self.statements[*one].range.start)
                };
                found.extend((first..self.statements.len()).take_while(is_inside));
            }
        }
        Ok(found)
    }

    fn passes_all(&mut self, candidate: &[usize], tests: &[usize]) -> Result<bool, RunError> {
        for &test in tests {
            if !self.passes(candidate, test)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn tests_where(&self, is_passed: Option<bool>) -> Vec<usize> {
        (0..self.tests.all.len())
            .filter(|&test| self.tests.all[test].is_passed == is_passed)
            .collect()
    }
}

/// Whether it moves a statement to another place inside a loop or a branch, where that still runs.
fn stays_in_a_block(mutant: &Mutant, statements: &[Counted]) -> bool {
    let is_nested = |mutation: &Mutation| match &mutation.effect {
        Effect::Inserts(gap, _) => statements[gap.statement()].is_nested,
        _ => false,
    };
    mutant.kind == MutantKind::Move && mutant.mutations.iter().any(is_nested)
}
