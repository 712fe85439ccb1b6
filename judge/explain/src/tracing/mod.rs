//! Watches what a solution does on one input, in the same way for every language.
//!
//! The [`planner`] chooses the places and variables to watch, and [`copy`] adds a call for each to an
//! otherwise unedited copy. Its prints become a [`Trace`], in which [`frontier`] finds the learner's
//! search. [`departures`] sets that beside a right search, [`misses`] tells how it misses a word,
//! [`endings`] looks at how a wrong answer came about, and [`runaways`] at where time goes. Each
//! gives a [`Fact`].

mod departures;
mod endings;
mod fact;
mod frontier;
mod instrument;
mod misses;
pub mod passes;
mod plan;
mod planner;
mod runaways;
mod trace;
mod value;

use problem::case::Case;
use problem::{Answer, Question};
use runner::process::{Response, RunError};
use runner::program::Session;
use runner::verdict::FailedCall;
use runner::verdict::prober::ran_away;

pub use self::fact::{Counter, Fact, Finding, Method, Place, WrongMethod};
use self::frontier::Frontier;
use self::instrument::Instrumented;
use self::trace::Trace;
use crate::batch::{Batch, Building, Outcome, TracedRun, Version};
use crate::mutation::Mutator;

/// A compiler reports one phase's errors at a time, so it may take several builds to find every
/// value that cannot be printed.
const MOST_BUILDS: usize = 5;
/// A solution that follows a hash set's order may need a few tries to repeat its answer.
const TRIES: usize = 3;

pub struct Tracer {
    /// The traced copy is number 0.
    pub batch: Batch,
    copy: Instrumented,
}

pub enum Traced {
    /// There are no passes if the solution has no loop and no recursion.
    Watched {
        passes: Option<passes::Passes>,
        fact: Option<Box<Fact>>,
    },
    AnswersDiffer,
    CannotBeCopied,
}

/// Watches one call of a solution that has given this response.
pub fn trace(judged: &Session, case: &Case, response: &Response) -> Result<Traced, RunError> {
    match Tracer::build(judged, &[])? {
        Some(mut tracer) => tracer.traced(case, response),
        None => Ok(Traced::CannotBeCopied),
    }
}

/// One watched call.
struct Watched<'a> {
    trace: Trace<'a>,
    frontier: Option<Frontier>,
    case: &'a Case,
}

impl Tracer {
    /// `others` are further copies, which share the build and are numbered from 1. There is no
    /// tracer if the solution does not compile as a copy.
    pub fn build(judged: &Session, others: &[String]) -> Result<Option<Self>, RunError> {
        let (program, language) = (&judged.program, judged.program.source.language);
        let file = language.parse(&Version::of(program).judged);
        let mut copy =
            Instrumented::new(&Mutator::new(&file, language, &program.built.choice, None));
        let mut texts = vec![String::new()];
        texts.extend_from_slice(others);
        for _ in 0..MOST_BUILDS {
            texts[0] = copy.text();
            match Batch::build(&texts, program, judged.limits)? {
                Building::Done(batch) => return Ok(Some(Self { batch: *batch, copy })),
                Building::FirstFails { lines } if copy.leave_out(&lines) => {}
                Building::FirstFails { .. } => break,
            }
        }
        Ok(None)
    }

    /// There is nothing to tell unless the copy gives the solution's own `response`.
    fn watch<'a>(
        &'a mut self,
        case: &'a Case,
        response: &Response,
    ) -> Result<Option<Watched<'a>>, RunError> {
        for _ in 0..TRIES {
            let run = self.batch.watch(case)?;
            let is_the_same = match (run.result, response) {
                _ if run.is_cut() => true,
                (Outcome::Crashed, response) => {
                    matches!(response, Response::Crash(_)) || ran_away(response)
                }
                (_, response) => is_alike(run.answer.as_ref(), response.answer()),
            };
            if is_the_same {
                return Ok(Some(self.read(&run, case)));
            }
        }
        Ok(None)
    }

    pub fn first_fact(&mut self, failed: &FailedCall) -> Result<Option<Fact>, RunError> {
        let response = &failed.call.response;
        Ok(self.watch(&failed.case, response)?.and_then(|watched| watched.first_fact(response)))
    }

    /// For a person to read. `response` is the solution's own, whether right or wrong.
    fn traced(&mut self, case: &Case, response: &Response) -> Result<Traced, RunError> {
        let Some(watched) = self.watch(case, response)? else { return Ok(Traced::AnswersDiffer) };
        let fact = watched.first_fact(response).filter(Fact::is_telling);
        Ok(Traced::Watched {
            passes: passes::of(&watched, fact.as_ref()),
            fact: fact.map(Box::new),
        })
    }

    /// For a solution that is too slow on a large case: where its work goes on small ones.
    pub fn cause_of_slowness(&mut self, failing: &Case) -> Result<Option<Fact>, RunError> {
        let cases = runaways::inputs().map(|input| failing.with_input(input));
        let mut runs = Vec::new();
        for case in &cases {
            runs.push(self.batch.watch(case)?);
        }
        let [crowd, short, long] = [0, 1, 2].map(|index| self.read(&runs[index], &cases[index]));
        Ok(runaways::slowness(&crowd, &short, &long))
    }

    fn read<'a>(&'a self, run: &TracedRun, case: &'a Case) -> Watched<'a> {
        let trace = Trace::read(&run.printed, run.is_cut(), &self.copy, case.input.letters());
        let frontier = frontier::find(&trace, &case.input).filter(|_| trace.plan.is_whole);
        Watched { trace, frontier, case }
    }
}

impl Watched<'_> {
    /// The first thing that a right search could not have done. `response` is the solution's own.
    fn first_fact(&self, response: &Response) -> Option<Fact> {
        if ran_away(response) {
            return runaways::endless(self);
        }
        let answer = response.answer()?;
        if self.case.flaw_in(answer).is_none() {
            departures::first(self)
        } else {
            endings::explain(self, answer)
        }
    }

    /// A fact at the line of the step at this time.
    fn fact_at(&self, time: usize, finding: Finding) -> Fact {
        let wrong_method = match &self.frontier {
            Some(frontier) => frontier.wrong_method(&self.trace),
            None if self.case.question == Question::Length => {
                frontier::recursion_on_numbers(&self.trace)
            }
            None => None,
        };
        Fact { line: self.trace.line_at(time), time, finding, wrong_method }
    }
}

/// Ladders may come in any order.
fn is_alike(one: Option<&Answer>, other: Option<&Answer>) -> bool {
    match (one, other) {
        (Some(Answer::Ladders(one)), Some(Answer::Ladders(other))) => {
            one.len() == other.len() && one.iter().all(|ladder| other.contains(ladder))
        }
        (one, other) => one == other,
    }
}
