//! Says what is wrong with a solution, as sharply as can be established.
//!
//! The sharpest account is a line whose mending makes the input pass ([`traps`]). Next comes a model
//! of a mistake that predicts every answer of the solution's ([`model`]). Failing that, further
//! questions establish a fact about it ([`conditions`], [`facts`], [`ladders`], [`limits`]).

mod catalogue;
mod conditions;
mod contrasts;
mod examiner;
mod facts;
mod ladders;
mod limits;
pub mod mending;
mod mistakes;
mod model;
mod neighbours;
mod probes;
mod walk;

pub use self::catalogue::Kind;
use self::examiner::{Examiner, Observation};
use crate::problem::{Answer, Flaw, MAX_ANSWER_BYTES, Question};
use crate::process::{CrashKind, Explanation, Response, RunError};
use crate::program::Session;
use crate::text::{count, mebibytes};
use crate::verdict::prober::{Stop, ran_away, within_budget};
use crate::verdict::{FailedCall, Recurrence};

/// With more words than this, an input is too large to take apart word by word.
const FEW_WORDS: usize = 16;

/// An explanation, if this way of looking has one.
type Finding = Result<Option<Explanation>, Stop>;

fn found(kind: &'static str, message: impl Into<String>) -> Finding {
    Ok(Some(Explanation::new(kind, message)))
}

fn named(kind: &str) -> Kind {
    Kind::from_name(kind).unwrap_or(Kind::Crashes)
}

/// The Why of a failure.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    pub kind: Kind,
    pub message: String,
    /// The user's line whose mending makes the failure pass, if one was found.
    pub line: Option<usize>,
}

/// Diagnoses any number of one solution's failures, and asks it no question twice.
pub struct Diagnoser {
    judged: Session,
    examiner: Examiner,
    traps: mending::Traps,
}

impl Diagnoser {
    pub fn new(judged: &Session) -> Self {
        Self { judged: judged.fresh(), examiner: Examiner::new(judged), traps: Default::default() }
    }

    pub fn diagnose(
        &mut self,
        failed: &FailedCall,
        recurrence: &Recurrence,
    ) -> Result<Option<Diagnosis>, RunError> {
        let without_line =
            |Explanation { kind, message }| Diagnosis { kind: named(kind), message, line: None };
        if let Response::Crash(crash) = &failed.call.response
            && crash.explanation.is_some()
        {
            return Ok(crash.explanation.clone().map(without_line));
        }
        let behaviour = self.describe_behaviour(failed, recurrence)?;
        let Some((line, message)) = self.traps.explain(&self.judged, failed, recurrence)? else {
            return Ok(behaviour.map(without_line));
        };
        // The kind says what the solution does, so it is the same whether or not a line is found.
        let kind = named(behaviour.map_or("language-trap", |behaviour| behaviour.kind));
        Ok(Some(Diagnosis { kind, message, line: Some(line) }))
    }

    fn describe_behaviour(
        &mut self,
        failed: &FailedCall,
        recurrence: &Recurrence,
    ) -> Result<Option<Explanation>, RunError> {
        let response = &failed.call.response;
        if let Some(plain) = evident(failed, recurrence) {
            return Ok(Some(plain));
        }
        if ran_away(response) && *recurrence == Recurrence::Alone {
            return limits::explain(&mut self.examiner, failed).map(Some);
        }

        let failing = Observation::new(&failed.case, response.clone());
        let is_erratic = *recurrence == Recurrence::Erratic;
        let inquiries: &[fn(&mut Examiner, &Observation) -> Finding] = match response {
            Response::Returned(_) if is_erratic => &[ladders::explain, facts::by_chance],
            Response::Returned(_) => &[
                contrasts::ignores_the_list,
                ladders::explain,
                facts::unsteady,
                facts::one_answer,
                model::explain,
                conditions::explain,
                facts::explain,
            ],
            _ if is_erratic => &[],
            _ => &[conditions::explain_crash],
        };
        for inquiry in inquiries {
            if let Some(Some(explanation)) = within_budget(inquiry(&mut self.examiner, &failing))? {
                return Ok(Some(explanation));
            }
        }
        Ok(if is_erratic { Some(facts::unstable()) } else { facts::compared(&failing) })
    }
}

/// The diagnosis, where the failure alone is enough to give one.
fn evident(failed: &FailedCall, recurrence: &Recurrence) -> Option<Explanation> {
    let (case, response) = (&failed.case, &failed.call.response);
    let (kind, message) = match (recurrence, response) {
        (Recurrence::After(_) | Recurrence::Erratic, Response::MemoryLimit) => (
            "keeps-state",
            "Memory builds up from call to call: this input passes alone, and runs out after other calls in the same process. Free what each call allocates, and keep nothing in static or global collections.".into(),
        ),
        (Recurrence::After(earlier), _) => {
            let when = match &earlier[..] {
                [only] if *only == case.input => "when it is asked a second time".into(),
                _ => format!("after {}", count(earlier.len(), "other call")),
            };
            ("keeps-state", format!("Your solution keeps state between calls: this input passes alone, and fails {when} in the same process. Reset static, global, class-level and default-argument values on every call."))
        }
        (_, Response::Crash(crash)) if crash.kind == CrashKind::Exit => (
            "exits",
            "Your solution ends the process. Return the answer from the function instead.".into(),
        ),
        (_, Response::Crash(crash)) if crash.kind == CrashKind::WhileLoading => (
            "fails-to-load",
            "The file fails as it loads, before any input is tried. Look at its imports, and at code outside the function.".into(),
        ),
        (_, Response::Returned(answer)) => match failed.flaw()? {
            Flaw::TooLarge => {
                let limit = mebibytes(MAX_ANSWER_BYTES as u64);
                ("answer-too-large", format!("Your answer is larger than the {limit} that the judge reads, and the right one is far smaller. Return each shortest ladder once, and nothing else."))
            }
            Flaw::Shape(value) => wrong_shape(case.question, case.expected > 0, answer, &value),
            _ => return None,
        },
        _ => return None,
    };
    Some(Explanation::new(kind, message))
}

fn wrong_shape(
    question: Question,
    has_ladder: bool,
    answer: &Answer,
    value: &str,
) -> (&'static str, String) {
    let holds_only_empty_lists = matches!(answer, Answer::Ladders(_)) && question == Question::All;
    if has_ladder && holds_only_empty_lists {
        return ("shares-one-path", ladders::SAVED_WITHOUT_A_COPY.into());
    }
    let advice = match (question, has_ladder) {
        (Question::Length, _) if !answer.ladders().is_empty() => {
            "Return the number of words. If this answers a follow-up, give `--question one` or `--question all`."
        }
        (Question::Length, false) => "When there is no ladder, return 0.",
        (_, false) => "When there is no ladder, return an empty list.",
        (Question::Length, true) => "There is a ladder here: return its number of words.",
        (Question::One, true) => "There is a ladder here: return its words, in one flat list.",
        (Question::All, true) => "Each ladder is a list of its own, even if there is only one.",
    };
    let kind = if question == Question::Length { "not-an-integer" } else { "wrong-shape" };
    (kind, format!("You return {value} instead of {}. {advice}", question.answer_shape()))
}
