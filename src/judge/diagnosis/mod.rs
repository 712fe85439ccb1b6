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

use std::time::{Duration, Instant};

use self::mistake::Mistake;
use self::models::Model;
use super::{Attempt, Failure, Recurrence, Verdict, probe};
use crate::problem::{Input, Random, Rules, stress};
use crate::runner::{CrashKind, Ending, Halt, Session};
use crate::text::count;

const PROBE_TIME: Duration = Duration::from_secs(5);
/// Models compare all pairs of words, so they are not run on longer lists.
const LONGEST_MODELLED_LIST: usize = 300;
/// Wrong answers that a model must predict, so that it does not fit by luck.
const WITNESSES: usize = 8;
const WITNESS_TRIES: usize = 4_000;

#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// Fixed, for scripts.
    pub kind: &'static str,
    pub message: String,
}

impl Diagnosis {
    fn new(kind: &'static str, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }
}

/// One question and the solution's response.
struct Observation {
    input: Input,
    expected: usize,
    ending: Ending,
}

impl Observation {
    fn answer(&self) -> Option<i128> {
        if let Ending::Answer(answer) = self.ending { Some(answer) } else { None }
    }

    fn is_right(&self) -> bool {
        Verdict::of(&self.ending, self.expected) == Verdict::Accepted
    }
}

impl From<&Attempt> for Observation {
    fn from(Attempt { case, run }: &Attempt) -> Self {
        Self { input: case.input.clone(), expected: case.expected, ending: run.ending.clone() }
    }
}

/// The diagnosis, if the failure alone is enough to give one.
pub fn without_probing(failure: &Failure) -> Option<Diagnosis> {
    let attempt = failure.smallest();
    Some(match (&failure.recurrence, &attempt.run.ending) {
        (Recurrence::After(earlier), _) => {
            let calls = if earlier[..] == [attempt.case.input.clone()] {
                "when it is asked a second time".into()
            } else {
                format!("after {}", count(earlier.len(), "other call"))
            };
            Diagnosis::new(
                "keeps-state",
                format!(
                    "Your solution keeps state between calls: this input passes alone, and fails {calls} in the same process. Reset static, global and default-argument values on every call."
                ),
            )
        }
        (Recurrence::Erratic, _) => evidence::unstable(),
        (_, Ending::TimeLimit(_) | Ending::MemoryLimit) => resources::diagnose(attempt),
        (_, Ending::NotAnInteger(value)) => {
            let advice = match attempt.case.expected {
                0 => "When there is no ladder, return 0.",
                _ if value.starts_with("nothing") => {
                    "Every path needs a `return`, even the one where your search runs out."
                }
                _ => "Return the number of words in the ladder.",
            };
            Diagnosis::new(
                "not-an-integer",
                format!("You return {value} instead of an integer. {advice}"),
            )
        }
        (_, Ending::Crash(crash)) if crash.kind == CrashKind::StackOverflow => Diagnosis::new(
            "stack-overflow",
            "The stack ran out, though it has room for a call per word. Usually a recursion has no case for an empty level, or returns to words that it has visited.",
        ),
        (_, Ending::Crash(crash)) if crash.kind == CrashKind::Exit => Diagnosis::new(
            "exits",
            "Your solution ends the process. Return the answer from the function instead.",
        ),
        (_, Ending::Crash(crash)) if crash.kind == CrashKind::WhileLoading => Diagnosis::new(
            "fails-to-load",
            "The file fails as it loads, before any input is tried. Look at its imports, and at code outside the function.",
        ),
        (_, Ending::Crash(_) | Ending::Answer(_)) => return None,
    })
}

/// Probes one solution, once, and diagnoses any number of its failures.
pub struct Examiner {
    prober: Session,
    rules: Rules,
    observations: Vec<Observation>,
    /// Those that agree with every observation.
    models: Vec<Model>,
}

impl Examiner {
    pub fn new(prober: Session, rules: Rules) -> Self {
        Self { prober, rules, observations: Vec::new(), models: Vec::new() }
    }

    pub fn diagnose(&mut self, failure: &Failure) -> Result<Option<Diagnosis>, Halt> {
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

    fn ask(&mut self, input: Input) -> Result<Observation, Halt> {
        let ending = probe(&mut self.prober, &input)?.ending;
        Ok(Observation { expected: input.answer(self.rules), input, ending })
    }

    fn examine(&mut self) -> Result<(), Halt> {
        let deadline = Instant::now() + PROBE_TIME;
        for input in probes::inputs() {
            let observation = self.ask(input)?;
            self.observations.push(observation);
            if Instant::now() > deadline {
                // Too few answers to tell the mistakes apart.
                return Ok(());
            }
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
            if models.is_empty()
                || (witnesses >= WITNESSES && !has_rivals)
                || Instant::now() > deadline
            {
                break;
            }
            let input = stress::random_input(&mut random, 40);
            let expected = input.answer(rules);
            let right = Observation { expected, ending: Ending::Answer(expected as i128), input };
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
