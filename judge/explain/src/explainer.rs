//! Fills in the explanations of one solution's failures.
//!
//! [`Explainer::begin`] finds the cause, and starts one build in the background, so that the other
//! cases can run meanwhile. That build holds the traced copy and the mutants.
//! [`Explainer::complete`] waits for it, and adds the labels and the suspected line.

use std::panic;
use std::thread::{self, JoinHandle};

use problem::case::Case;
use runner::process::{Response, RunError, unless_broken};
use runner::program::Session;
use runner::verdict::prober::{Budget, Prober};
use runner::verdict::{FailedCall, Recurrence, SMALL_LIST, Verdict};

use crate::batch::Batch;
use crate::cause::{self, Evidence, Failure, Observation};
use crate::fixes::FixSearch;
use crate::labels::{self, Slice};
use crate::scaling::{self, Pair};
use crate::tracing::{Table, Trace};
use crate::{Explanation, Label, SearchLeft, stub};

/// For the experiments on all the failures of one run.
const BUDGET: Budget = Budget { calls: 1_000, words: 30_000, starts: 24 };

pub struct Explainer {
    judged: Session,
    evidence: Evidence,
    building: Option<JoinHandle<Result<FixSearch, RunError>>>,
    search: Option<FixSearch>,
    /// For tracing a call that needs no mutants.
    without_mutants: Option<FixSearch>,
}

/// Why a call has no trace.
pub enum NoTrace {
    DoesNotCompile,
    AnotherResult,
    CouldLoseData,
}

pub struct Traced {
    pub table: Result<Table, NoTrace>,
    /// A right answer has none.
    pub explanation: Option<Explanation>,
}

impl Explainer {
    pub fn new(judged: &Session) -> Self {
        let mut prober = Prober::new(judged, BUDGET);
        prober.is_always_brief = true;
        let solution = Box::new(move |input: &_| Ok(prober.ask(input)?.response));
        let evidence =
            Evidence::new(solution, judged.program.question(), judged.program.source.rules);
        Self {
            judged: judged.fresh(),
            evidence,
            building: None,
            search: None,
            without_mutants: None,
        }
    }

    /// No later cause may be at odds with a case that has passed.
    pub fn note_pass(&mut self, case: &Case) {
        self.evidence.remember(Observation::passed(case));
    }

    /// The same for a failure, which may get no explanation of its own.
    pub fn note_failure(&mut self, failed: &FailedCall) {
        self.evidence.remember(Observation::new(&failed.case, failed.call.response.clone()));
    }

    /// The explanation so far has a cause, but no line other than a crash's.
    pub fn begin(
        &mut self,
        failed: &FailedCall,
        recurrence: &Recurrence,
    ) -> Result<Explanation, RunError> {
        let failure = Failure::new(failed, recurrence, stub::is_a_stub(&self.judged.program));
        if *recurrence == Recurrence::Alone {
            self.note_failure(failed);
        }
        let found = cause::find(&mut self.evidence, &failure)?;
        let mut explanation = Explanation::new(found, cause::kind_of_result(&failure.seen));
        if let Response::Crash(crash) = &failed.call.response {
            explanation.labels.extend(Label::of_crash(crash));
        }
        let kind = explanation.kind;
        if kind.is_in_the_code() && self.building.is_none() && self.search.is_none() {
            let (judged, failed) = (self.judged.fresh(), failed.clone());
            self.building =
                Some(thread::spawn(move || FixSearch::build(&judged, Some((&failed, kind)))));
        }
        Ok(explanation)
    }

    /// Adds what the traced run and the mutants show.
    pub fn complete(
        &mut self,
        explanation: &mut Explanation,
        failed: &FailedCall,
    ) -> Result<(), RunError> {
        self.finish_building()?;
        if let Some(search) = self.search.as_mut().filter(|_| explanation.kind.is_in_the_code()) {
            examine(explanation, failed, search)?;
        }
        Ok(())
    }

    /// Traces a call for a person to read, and explains it too unless it was right.
    pub fn trace(&mut self, call: &FailedCall) -> Result<Traced, RunError> {
        let mut explanation = None;
        if call.verdict() != Verdict::Accepted {
            explanation = Some(self.begin(call, &Recurrence::Alone)?);
        }
        self.finish_building()?;
        let search = match (&mut self.search, &mut self.without_mutants) {
            (Some(search), _) | (_, Some(search)) => search,
            (None, empty) => empty.insert(FixSearch::build(&self.judged, None)?),
        };
        let table = match explanation.as_mut().filter(|one| one.kind.is_in_the_code()) {
            Some(explanation) => examine(explanation, call, search)?,
            None => None,
        };
        let table = match (table, search.batch().filter(|batch| batch.has_tracer())) {
            (Some(table), _) => Ok(table),
            (None, None) => Err(NoTrace::DoesNotCompile),
            (None, Some(batch)) if batch.could_lose_data(&call.call.response) => {
                Err(NoTrace::CouldLoseData)
            }
            (None, Some(batch)) => match batch.trace_again(&call.case, &call.call.response)? {
                Some(trace) => Ok(Table::of(&trace, None)),
                None => Err(NoTrace::AnotherResult),
            },
        };
        Ok(Traced { table, explanation })
    }

    fn finish_building(&mut self) -> Result<(), RunError> {
        if let Some(building) = self.building.take() {
            self.search =
                Some(building.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?);
        }
        Ok(())
    }

    /// The search for a fix, as far as the verdict has taken it.
    pub fn take_search(&mut self) -> Option<FixSearch> {
        self.search.take()
    }
}

/// The build's files and processes must be gone before the judge exits.
impl Drop for Explainer {
    fn drop(&mut self) {
        if let Some(building) = self.building.take() {
            let _ = building.join();
        }
    }
}

/// Adds what the trace and the mutants show, and gives the trace's table if there is one. A fault of
/// the judge's own, such as a copy that does not start, must not cost the verdict.
fn examine(
    explanation: &mut Explanation,
    failed: &FailedCall,
    search: &mut FixSearch,
) -> Result<Option<Table>, RunError> {
    let Some(batch) = search.batch() else { return Ok(None) };
    let traced = unless_broken(traced(batch, failed))?.flatten();
    let mut table = None;
    let mut searching_lines = Vec::new();
    let mut last_resort = None;
    if let Some((trace, case, slice)) = traced {
        explanation.is_traceable = case.input == failed.case.input;
        table = explanation
            .is_traceable
            .then(|| Table::of(&trace, slice.labels.first().map(|first| first.time)));
        searching_lines = labels::searching_lines(&trace);
        if let (Some(advice), Some(help)) = (explanation.advice, explanation.help.clone()) {
            (explanation.advice, explanation.help) =
                labels::fitting_help(&trace, &case.input, advice, help).unzip();
        }
        explanation.suspects.extend(slice.suspect());
        last_resort = slice.last_resort;
        let labels = slice.labels.into_iter().map(|one| one.label);
        explanation
            .labels
            .extend(labels.filter(|label| Some(label.line) != failed.call.response.crash_line()));
    }
    if let Some(found) =
        unless_broken(search.fix_of(failed, searching_lines, explanation.line()))?.flatten()
    {
        let suspect = found.mutant.suspect(found.result);
        explanation.blame(&[found.mutant], vec![suspect]);
        explanation.search = SearchLeft::Fix;
    } else if search.has_more_for(failed) {
        explanation.search = SearchLeft::Mutants;
    }
    if explanation.labels.is_empty() && explanation.suspects.is_empty() {
        explanation.labels.extend(last_resort);
    }
    Ok(table)
}

/// A trace that shows the failure, the case that it is of, and what it shows. A large case on which the
/// solution is too slow is traced at two small sizes.
fn traced<'a>(
    batch: &'a Batch,
    failed: &FailedCall,
) -> Result<Option<(Trace<'a>, Case, Slice)>, RunError> {
    let seen = Observation::new(&failed.case, failed.call.response.clone());
    // A call that ran away on more words than a pair has may only be slow, and not endless.
    let most_words = if seen.ran_away() { scaling::WORDS } else { SMALL_LIST };
    if failed.case.input.words.len() <= most_words {
        let trace = batch.trace_again(&failed.case, &failed.call.response)?;
        return Ok(trace.map(|trace| {
            let slice = labels::choose(&trace, &seen);
            (trace, failed.case.clone(), slice)
        }));
    }
    if !seen.ran_away() {
        return Ok(None);
    }
    let mut found = None;
    for pair in Pair::all_like(&failed.case) {
        let (Some(small), Some(large)) = (batch.trace(&pair.small)?, batch.trace(&pair.large)?)
        else {
            continue;
        };
        match labels::fastest_growing(&pair, &small, &large) {
            Some(slice) => return Ok(Some((large, pair.large, slice))),
            None => found = Some((large, pair.large, Slice::default())),
        }
    }
    Ok(found)
}
