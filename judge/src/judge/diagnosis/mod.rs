//! Says what is wrong with a solution, from its behaviour alone.
//!
//! The solution answers a few hundred small probes. A mistake is named only when an executable model
//! of it gives every one of those answers and the failing one, and no other mistake's model does.
//! Failing that, the diagnosis states only what the answers show.

mod evidence;
mod mistake;
mod models;
mod probes;
mod puzzle;
mod resources;
mod searches;

use self::mistake::Mistake;
use self::models::Model;
use super::prober::Prober;
use super::{FailedCall, Failure, Recurrence};
use crate::problem::{Answer, Flaw, Input, Question, Random, Rules, stress};
use crate::runner::{CrashKind, Explanation, Response, RunError, Session};
use crate::text::count;

/// Models compare all pairs of words, so they are not run on longer lists.
const LONGEST_MODELLED_LIST: usize = 300;
/// Wrong answers that a model must predict, so that it does not fit by luck.
const WITNESSES: usize = 8;
const WITNESS_TRIES: usize = 4_000;

/// One question and the solution's response.
struct Observation {
    input: Input,
    expected: usize,
    response: Response,
}

impl Observation {
    fn answer(&self) -> Option<i128> {
        self.response.answer()?.number()
    }

    fn is_right(&self) -> bool {
        self.answer() == Some(self.expected as i128)
    }
}

impl From<&FailedCall> for Observation {
    fn from(FailedCall { case, call }: &FailedCall) -> Self {
        Self { input: case.input.clone(), expected: case.expected, response: call.response.clone() }
    }
}

/// The diagnosis, if the failure alone is enough to give one.
fn without_probing(failure: &Failure) -> Option<Explanation> {
    let attempt = failure.smallest();
    Some(match (&failure.recurrence, &attempt.call.response) {
        (Recurrence::After(earlier), _) => {
            let calls = if earlier[..] == [attempt.case.input.clone()] {
                "when it is asked a second time".into()
            } else {
                format!("after {}", count(earlier.len(), "other call"))
            };
            Explanation::new(
                "keeps-state",
                format!(
                    "Your solution keeps state between calls: this input passes alone, and fails {calls} in the same process. Reset static, global and default-argument values on every call."
                ),
            )
        }
        (Recurrence::Erratic, _) => evidence::unstable(),
        (_, Response::TimeLimit(_) | Response::MemoryLimit) => resources::diagnose(attempt),
        (_, Response::Crash(crash)) if crash.explanation.is_some() => crash.explanation.clone()?,
        (_, Response::Returned(_)) if attempt.case.question != Question::Length => return None,
        (_, Response::Returned(_)) => {
            let Flaw::Shape(value) = attempt.flaw()? else { return None };
            let advice = match attempt.case.expected {
                0 => "When there is no ladder, return 0.",
                _ if value.starts_with("nothing") => {
                    "Every path needs a `return`, even the one where your search runs out."
                }
                _ => "Return the number of words in the ladder.",
            };
            Explanation::new(
                "not-an-integer",
                format!("You return {value} instead of an integer. {advice}"),
            )
        }
        (_, Response::Crash(crash)) if crash.kind == CrashKind::StackOverflow => Explanation::new(
            "stack-overflow",
            "The stack ran out, though it has room for a call per word. Usually a recursion has no case for an empty level, or returns to words that it has visited.",
        ),
        (_, Response::Crash(crash)) if crash.kind == CrashKind::Exit => Explanation::new(
            "exits",
            "Your solution ends the process. Return the answer from the function instead.",
        ),
        (_, Response::Crash(crash)) if crash.kind == CrashKind::WhileLoading => Explanation::new(
            "fails-to-load",
            "The file fails as it loads, before any input is tried. Look at its imports, and at code outside the function.",
        ),
        (_, Response::Crash(_)) => return None,
    })
}

/// Probes one solution, once, and diagnoses any number of its failures.
pub struct Diagnoser {
    prober: Prober,
    rules: Rules,
    observations: Vec<Observation>,
    /// Those that agree with every observation.
    models: Vec<Model>,
}

impl Diagnoser {
    pub fn new(judged: &Session) -> Self {
        Self {
            prober: Prober::new(judged, 2_000, 100_000),
            rules: judged.program.source.rules,
            observations: Vec::new(),
            models: Vec::new(),
        }
    }

    pub fn diagnose(&mut self, failure: &Failure) -> Result<Option<Explanation>, RunError> {
        let plain = without_probing(failure);
        if plain.is_some() || failure.original.case.question != Question::Length {
            return Ok(plain);
        }
        if self.observations.is_empty() {
            self.examine()?;
        }
        let failing = Observation::from(failure.smallest());
        if failing.answer().is_some()
            && failing.input.words.len() <= LONGEST_MODELLED_LIST
            && failing.input.begin != failing.input.end
        {
            let agreeing: Vec<&Mistake> = self
                .models
                .iter()
                .filter(|model| model.agrees(&failing, self.rules))
                .map(|model| &model.mistake)
                .collect();
            if let Some(first) =
                agreeing.first().filter(|first| agreeing.iter().all(|other| other == *first))
            {
                return Ok(Some(first.diagnosis()));
            }
        }
        evidence::diagnose(self, &failing)
    }

    fn ask(&mut self, input: Input) -> Result<Observation, RunError> {
        let response = self.prober.ask(&input)?.map_or(Response::MemoryLimit, |call| call.response);
        Ok(Observation { expected: input.answer(self.rules), input, response })
    }

    fn examine(&mut self) -> Result<(), RunError> {
        for input in probes::inputs() {
            let observation = self.ask(input)?;
            self.observations.push(observation);
        }
        let rules = self.rules;
        let mut models = models::all(&self.observations, rules);
        // A probe that crashed or hung shows a second fault, and says nothing about this one.
        let answered =
            || self.observations.iter().filter(|observation| observation.answer().is_some());
        models.retain(|model| answered().all(|observation| model.agrees(observation, rules)));

        // Ask more wherever a surviving model expects a wrong answer, or a rival expects another.
        let mut witnesses = answered().filter(|observation| !observation.is_right()).count();
        let mut random = Random::new(1);
        for _ in 0..WITNESS_TRIES {
            let has_rivals = models.iter().any(|model| model.mistake != models[0].mistake);
            if models.is_empty() || (witnesses >= WITNESSES && !has_rivals) {
                break;
            }
            let input = stress::random_input(&mut random, 40);
            let expected = input.answer(rules);
            let right = Observation {
                expected,
                response: Response::Returned(Answer::Number(expected as i128)),
                input,
            };
            if models.iter().any(|model| !model.agrees(&right, rules)) {
                let observation = self.ask(right.input)?;
                if observation.answer().is_some() {
                    models.retain(|model| model.agrees(&observation, rules));
                    witnesses += usize::from(!observation.is_right());
                }
                self.observations.push(observation);
            }
        }
        if witnesses >= WITNESSES {
            self.models = models;
        }
        Ok(())
    }
}
