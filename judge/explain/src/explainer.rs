//! Fills in the explanations of one solution's failures.
//!
//! [`Explainer::begin`] finds the cause, and starts one build in the background, so that the other
//! cases can run meanwhile. That build holds the traced copy and the first batch of mutants.
//! [`Explainer::complete`] waits for it, and adds the labels and the suspected line.

use std::panic;
use std::thread::{self, JoinHandle};

use problem::case::Case;
use problem::shapes;
use runner::process::{CrashCause, Response, RunError, unless_broken};
use runner::program::Session;
use runner::verdict::prober::{Budget, Prober};
use runner::verdict::{FailedCall, Recurrence, SMALL_LIST, Verdict};

use crate::batch::{Batch, Version};
use crate::cause::{self, Evidence, Failure, Observation};
use crate::fixes::FixSearch;
use crate::labels::{self, Labelled};
use crate::tracing::{Table, Trace};
use crate::{Explanation, Kind, Label, Suspect, Warning, source_checks};

/// For the experiments on all the failures of one run.
const BUDGET: Budget = Budget { calls: 1_000, words: 30_000, starts: 24 };
/// Loops are counted on a ladder this long, and on one twice as long.
const SHORT_LADDER: usize = 8;

pub struct Explainer {
    judged: Session,
    evidence: Evidence,
    building: Option<JoinHandle<Result<FirstBuild, RunError>>>,
    built: Option<FirstBuild>,
    /// For tracing a call that needs no mutants.
    without_mutants: Option<Batch>,
}

struct FirstBuild {
    search: FixSearch,
    /// `None` if the file does not compile beside copies of itself.
    batch: Option<Batch>,
}

/// Why a call has no trace.
pub enum NoTrace {
    DoesNotCompile,
    AnotherResult,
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
            built: None,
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
        let program = self.judged.program.clone();
        let failure = Failure::new(failed, recurrence, source_checks::is_a_stub(&program));
        if *recurrence == Recurrence::Alone {
            self.note_failure(failed);
        }
        let found = cause::find(&mut self.evidence, &failure)?;
        let mut explanation = Explanation::new(found, cause::kind_of_result(&failure.seen));
        if let Response::Crash(crash) = &failed.call.response {
            explanation.labels.extend(Label::of_crash(crash, &program.source));
            if let (Some(CrashCause::UndefinedName(name)), Some(line)) = (&crash.cause, crash.line)
                && let Some(help) = source_checks::help_for_undefined(name, line, &program)
            {
                explanation.help = Some(help);
            }
        }
        let kind = explanation.kind;
        if kind.is_in_the_code() && self.building.is_none() && self.built.is_none() {
            let (judged, failed) = (self.judged.fresh(), failed.clone());
            self.building = Some(thread::spawn(move || {
                let mut search = FixSearch::new(&judged, &failed, kind);
                let batch = search.build_first_batch(&judged)?;
                Ok(FirstBuild { search, batch })
            }));
        }
        Ok(explanation)
    }

    /// Adds what the traced run and the first batch of mutants show.
    pub fn complete(
        &mut self,
        explanation: &mut Explanation,
        failed: &FailedCall,
    ) -> Result<(), RunError> {
        let Some(batch) = self.finish_building()? else { return Ok(()) };
        if !explanation.kind.is_in_the_code() {
            return Ok(());
        }
        // A fault of the judge's own, such as a copy that does not start, must not cost the verdict.
        if failed.case.input.words.len() <= SMALL_LIST
            && let Some(trace) =
                unless_broken(batch.trace_again(&failed.case, &failed.call.response))?.flatten()
        {
            add_labels(explanation, &trace, failed);
        }
        self.add_suspect(explanation, failed)
    }

    /// Traces a call for a person to read, and explains it too unless it was right.
    pub fn trace(&mut self, call: &FailedCall) -> Result<Traced, RunError> {
        let mut explanation = None;
        if call.verdict() != Verdict::Accepted {
            explanation = Some(self.begin(call, &Recurrence::Alone)?);
        }
        let mut examined = explanation.as_mut().filter(|one| one.kind.is_in_the_code());
        let table = match self.any_batch()?.filter(|batch| batch.has_tracer()) {
            None => Err(NoTrace::DoesNotCompile),
            Some(batch) => match batch.trace_again(&call.case, &call.call.response)? {
                None => Err(NoTrace::AnotherResult),
                Some(trace) => {
                    let marked = examined.as_mut().and_then(|one| add_labels(one, &trace, call));
                    Ok(Table::of(&trace, marked))
                }
            },
        };
        if let Some(explanation) = examined {
            self.add_suspect(explanation, call)?;
        }
        Ok(Traced { table, explanation })
    }

    fn any_batch(&mut self) -> Result<Option<&Batch>, RunError> {
        if self.building.is_some() || self.built.is_some() {
            return self.finish_building();
        }
        if self.without_mutants.is_none() {
            let version = Version::of(&self.judged.program);
            self.without_mutants = Batch::with_tracer(&self.judged, &version, Vec::new())?;
        }
        Ok(self.without_mutants.as_ref())
    }

    fn finish_building(&mut self) -> Result<Option<&Batch>, RunError> {
        if let Some(building) = self.building.take() {
            self.built = Some(building.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?);
        }
        Ok(self.built.as_ref().and_then(|built| built.batch.as_ref()))
    }

    fn add_suspect(
        &mut self,
        explanation: &mut Explanation,
        failed: &FailedCall,
    ) -> Result<(), RunError> {
        let Some(FirstBuild { search, batch: Some(batch) }) = &mut self.built else {
            return Ok(());
        };
        if let Some(mutant) = unless_broken(search.first_fix_of(failed, batch))?.flatten() {
            explanation.suspects = vec![mutant.suspect("passes the quick tests")];
            if let Some(advice) = mutant.advice {
                explanation.help = Some(advice);
                if explanation.kind == Kind::Crashes {
                    explanation.kind = Kind::LanguageTrap;
                }
            }
        } else if explanation.cause.as_deref().is_some_and(cause::is_quadratic) {
            explanation
                .suspects
                .extend(unless_broken(quadratic_loop(batch, &failed.case))?.flatten());
        }
        explanation.warning = warning_on_a_shown_line(explanation, batch);
        Ok(())
    }

    /// The search for a fix, as far as the first batch has taken it.
    pub fn take_search(&mut self) -> Option<FixSearch> {
        self.built.take().map(|built| built.search)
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

/// Gives the time of the step that the first of the new labels is about.
fn add_labels(explanation: &mut Explanation, trace: &Trace, failed: &FailedCall) -> Option<usize> {
    let seen = Observation::new(&failed.case, failed.call.response.clone());
    let mut chosen = labels::choose(trace, &seen, explanation.kind);
    let time = chosen.first().map(|first| first.time);
    chosen.retain(|one| Some(one.label.line) != failed.call.response.crash_line());
    explanation.labels.extend(chosen.into_iter().map(|Labelled { label, .. }| label));
    explanation.is_traceable = true;
    time
}

fn quadratic_loop(batch: &Batch, failing: &Case) -> Result<Option<Suspect>, RunError> {
    let [short, long] = [1, 2].map(|times| failing.with_input(shapes::chain(times * SHORT_LADDER)));
    let (Some(short), Some(long)) = (batch.trace(&short)?, batch.trace(&long)?) else {
        return Ok(None);
    };
    Ok(labels::quadratic_loop(&short, &long, SHORT_LADDER))
}

fn warning_on_a_shown_line(explanation: &Explanation, batch: &Batch) -> Option<Warning> {
    let suspects = explanation.suspects.iter().map(|suspect| suspect.line);
    let mut lines = suspects.chain(explanation.labels.iter().map(|label| label.line));
    lines.find_map(|line| batch.warnings.iter().find(|warning| warning.line == line)).cloned()
}
