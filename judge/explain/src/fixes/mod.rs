//! Searches the mutants of a solution for one that fixes it.
//!
//! The verdict tries the first batch on the [`quick_tests`]. [`locate`] goes on with the same search,
//! and believes a mutant only once it has passed the whole suite.

mod locate;
mod quick_tests;

use std::collections::VecDeque;
use std::hash::BuildHasher;
use std::{panic, thread};

use foldhash::HashSet;
use runner::build::Source;
use runner::process::RunError;
use runner::program::Session;
use runner::syntax::edited;
use runner::verdict::FailedCall;

pub use self::locate::{Fix, Location, locate};
use self::quick_tests::{Progress, QuickTests, always_passes, is_slow_on_a_large_case};
use crate::Kind;
use crate::batch::{Batch, Version};
pub use crate::mutation::screen::WayOutside;
use crate::mutation::{self, Mutant, MutationKind, Mutator};

/// A longer file gets fewer mutants, so that it costs no more than one of this size.
const BYTES_FOR_A_WHOLE_BUDGET: usize = 4 << 10;
/// However long the file is, it gets this many.
const FEWEST_MUTANTS: usize = 8;

#[derive(Clone)]
pub struct FixSearch {
    /// The text that is mutated.
    version: Version,
    untried: VecDeque<Mutant>,
    /// The hashes of the texts so far, since two mutations often make the same one.
    seen: HashSet<u64>,
    tests: QuickTests,
    /// The mutants that pass the quick tests, in the order in which they were tried.
    passing: Vec<Mutant>,
    /// Those that fix some failures and break nothing, with the number that each fixes.
    partial: Vec<(Mutant, usize)>,
    tried: usize,
    obstacle: Option<Obstacle>,
}

/// Why no mutant was tried.
#[derive(Clone, PartialEq)]
pub enum Obstacle {
    /// The file does not compile beside copies of itself.
    CannotBeCopied,
    /// Nothing could tell a fix from any harmless change.
    NoQuickFailure,
    /// The solution does not pass the screen.
    ReachesOutside(WayOutside),
}

/// How many of a budget's mutants a file gets.
fn share_of(budget: usize, source: &Source) -> usize {
    let bytes = source.text.len().max(BYTES_FOR_A_WHOLE_BUDGET);
    (budget * BYTES_FOR_A_WHOLE_BUDGET / bytes).max(FEWEST_MUTANTS)
}

impl FixSearch {
    pub(crate) fn new(judged: &Session, failed: &FailedCall, kind: Kind) -> Self {
        let line = failed.call.response.crash_line();
        Self::of_version(
            Version::of(&judged.program),
            judged,
            Some(kind),
            line,
            QuickTests::new(failed),
        )
    }

    fn of_version(
        version: Version,
        judged: &Session,
        kind: Option<Kind>,
        suspected: Option<usize>,
        tests: QuickTests,
    ) -> Self {
        let program = &judged.program;
        let obstacle = version.way_outside(program).map(Obstacle::ReachesOutside);
        let mut mutants = Vec::new();
        if obstacle.is_none() {
            let file = program.source.language.parse(&version.judged);
            mutants = mutation::ranked(&Mutator::of(&file, program, suspected), kind, suspected);
        }
        let mut seen = HashSet::default();
        seen.insert(seen.hasher().hash_one(&version.judged));
        Self {
            version,
            untried: mutants.into(),
            seen,
            tests,
            passing: Vec::new(),
            partial: Vec::new(),
            tried: 0,
            obstacle,
        }
    }

    /// The build that a verdict makes, which holds the traced copy too.
    pub(crate) fn build_first_batch(
        &mut self,
        judged: &Session,
    ) -> Result<Option<Batch>, RunError> {
        let source = &judged.program.source;
        let mutants = self.take(share_of(source.language.vocabulary.budget.first_batch, source));
        let batch = Batch::with_tracer(judged, &self.version, mutants)?;
        if batch.is_none() {
            self.obstacle.get_or_insert(Obstacle::CannotBeCopied);
        }
        Ok(batch)
    }

    /// The first mutant of the first batch that passes the quick tests and this failure.
    pub(crate) fn first_fix_of(
        &mut self,
        failed: &FailedCall,
        batch: &mut Batch,
    ) -> Result<Option<Mutant>, RunError> {
        if self.tried == 0 {
            self.try_batch(batch)?;
        }
        for (number, mutant) in batch.mutants.clone() {
            if self.passing.contains(&mutant)
                && !self.only_switches_off(&mutant)
                && (is_slow_on_a_large_case(failed) || always_passes(batch, number, &failed.case)?)
            {
                return Ok(Some(mutant));
            }
        }
        Ok(None)
    }

    /// Whether a mutant does no more than take a part of the code out of use. Such a fix hides a bug in
    /// that part, so it ranks last.
    fn only_switches_off(&self, mutant: &Mutant) -> bool {
        let parts = self.passing.iter().filter_map(|other| other.part_switched_off.as_ref());
        let at = mutant.edits[0].range.end;
        parts.filter(|part| part.contains(&at)).any(|part| {
            // A change below the part's condition corrects what the part does.
            let is_in_the_body = self.version.judged[*part.start()..at].contains('\n');
            mutant.kind != MutationKind::Change || !is_in_the_body
        })
    }

    /// The next mutants that make a new text.
    fn take(&mut self, most: usize) -> Vec<Mutant> {
        let mut taken = Vec::new();
        while taken.len() < most
            && let Some(mutant) = self.untried.pop_front()
        {
            if self.seen.insert(self.hash_of(&mutant)) {
                taken.push(mutant);
            }
        }
        taken
    }

    /// Builds up to this many more mutants, in parts side by side, and tries them. Says whether there
    /// were any.
    fn try_more(&mut self, judged: &Session, most: usize) -> Result<bool, RunError> {
        let mutants = if self.obstacle.is_none() { self.take(most) } else { Vec::new() };
        if mutants.is_empty() {
            return Ok(false);
        }
        let builds = judged.program.source.language.vocabulary.budget.builds_at_once;
        let batches: Vec<_> = thread::scope(|scope| {
            let mut threads = Vec::new();
            for part in mutants.chunks(mutants.len().div_ceil(builds)) {
                let (judged, version) = (judged.fresh(), &self.version);
                threads
                    .push(scope.spawn(move || Batch::new(&judged, version, part.to_vec(), None)));
            }
            let results = threads.into_iter().map(|thread| thread.join());
            results
                .map(|result| result.unwrap_or_else(|cause| panic::resume_unwind(cause)))
                .collect()
        });
        for batch in batches {
            match batch? {
                Some(mut batch) => self.try_batch(&mut batch)?,
                None => return Ok(false),
            }
        }
        Ok(true)
    }

    /// Stops at the first mutant that is worth naming, and puts the later ones back.
    fn try_batch(&mut self, batch: &mut Batch) -> Result<(), RunError> {
        if self.obstacle.is_some() {
            return Ok(());
        }
        if !self.tests.can_tell(batch)? {
            self.obstacle = Some(Obstacle::NoQuickFailure);
            return Ok(());
        }
        // Whether a change only switches a part off is known once that part's removal has been tried.
        let mut mutants = VecDeque::from(batch.mutants.clone());
        mutants.make_contiguous().sort_by_key(|(_, mutant)| mutant.part_switched_off.is_none());
        while let Some((number, mutant)) = mutants.pop_front() {
            match self.tests.try_mutant(batch, number)? {
                Progress::None => {}
                Progress::FixesSome(fixed) => self.partial.push((mutant, fixed)),
                Progress::PassesAll => {
                    self.passing.push(mutant.clone());
                    if !self.only_switches_off(&mutant) {
                        break;
                    }
                }
            }
        }
        self.tried += batch.size - mutants.len();
        for (_, mutant) in mutants.into_iter().rev() {
            self.seen.remove(&self.hash_of(&mutant));
            self.untried.push_front(mutant);
        }
        Ok(())
    }

    fn hash_of(&self, mutant: &Mutant) -> u64 {
        self.seen.hasher().hash_one(edited(&self.version.judged, &mutant.edits))
    }
}
