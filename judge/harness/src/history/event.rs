//! One thing that happened in a round, and its line in the history file.

use crate::judge::Failure;
use problem::Input;
use problem::Question;
use runner::verdict::SMALL_LIST;
use runner::verdict::Verdict;
use serde::{Deserialize, Serialize};

use super::kept::KeptCode;

/// Every line is written in this version. Version 3 lacks the line for another accepted question.
/// Version 2 also lacks drills, kept code and each verdict's code, and version 1 the line for help.
const VERSION: u64 = 4;
const DAMAGED: &str = "this line is damaged, so it was skipped";
const FROM_LATER_RELEASE: &str = "this line is from a later release, so it was skipped";

pub struct RoundEvent {
    /// Seconds since 1970.
    pub time: u64,
    pub file: String,
    pub kind: EventKind,
}

/// A `fingerprint` tells one text of the file from another.
pub enum EventKind {
    Start {
        fingerprint: String,
        code: KeptCode,
        question: Question,
        kind: RoundKind,
    },
    Verdict {
        fingerprint: String,
        code: KeptCode,
        verdict: Option<Verdict>,
        is_accepted: bool,
        /// The name of the diagnosis's kind.
        mistake: Option<String>,
        /// Only a mock round or a drill keeps this, for its debrief.
        rejection: Option<Rejection>,
    },
    Help {
        /// The number of the hint, if the help was one for the round's own question.
        hint: Option<usize>,
    },
    /// The file was Accepted for a question other than its round's. The round may be over.
    AlsoAccepted(Question),
}

#[derive(Clone, Default, PartialEq)]
pub enum RoundKind {
    #[default]
    Plain,
    Mock,
    Drill(MistakePutIn),
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct MistakePutIn {
    pub seed: u64,
    /// From the reference solution to the drill, in the unified format.
    pub diff: String,
    /// The name of its kind. Drills that older releases generated may lack one.
    pub kind: Option<String>,
    /// What the bug is, in two sentences. Those earlier drills all lack this.
    pub debrief: Option<String>,
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct Rejection {
    /// The verdict's title.
    pub verdict: String,
    /// The explanation in plain sentences.
    pub why: Option<String>,
    /// The begin word, the end word and the list, if the input was small.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub input: Vec<String>,
    /// An [`explain::Explanation`]. It is read only when it is drawn, so that a kind from another
    /// release cannot make the whole line unreadable.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explanation: Option<serde_json::Value>,
}

impl Rejection {
    pub(super) fn new(verdict: Verdict, failure: Option<&Failure>) -> Self {
        let explanation = failure.and_then(|failure| failure.explanation.as_ref());
        let input = failure.map(|failure| &failure.smallest().case.input);
        let small_input = input.filter(|input| input.words.len() <= SMALL_LIST);
        Self {
            verdict: verdict.title().into(),
            why: explanation.map(|explanation| explanation.message()),
            input: small_input.into_iter().flat_map(Input::all_words).cloned().collect(),
            explanation: explanation.and_then(|explanation| serde_json::to_value(explanation).ok()),
        }
    }
}

#[derive(Default, Deserialize, Serialize)]
struct Line {
    version: u64,
    time: u64,
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kept: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mock: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drill: Option<MistakePutIn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    accepted: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rejection: Option<Rejection>,
    #[serde(skip_serializing_if = "Option::is_none")]
    helped: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    also_accepted: Option<String>,
}

/// All that a line of any release is sure to have.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

impl RoundEvent {
    pub fn into_line(self) -> serde_json::Result<String> {
        let common = Line { version: VERSION, time: self.time, file: self.file, ..Line::default() };
        serde_json::to_string(&match self.kind {
            EventKind::Start { fingerprint, code, question, kind } => Line {
                source: Some(fingerprint),
                kept: code.name,
                start: Some(question.name().into()),
                mock: (kind == RoundKind::Mock).then_some(true),
                drill: if let RoundKind::Drill(put_in) = kind { Some(put_in) } else { None },
                ..common
            },
            EventKind::Verdict { fingerprint, code, verdict, is_accepted, mistake, rejection } => {
                Line {
                    source: Some(fingerprint),
                    kept: code.name,
                    verdict: verdict.map(|verdict| verdict.code().into()),
                    accepted: Some(is_accepted),
                    mistake,
                    rejection,
                    ..common
                }
            }
            EventKind::Help { hint } => Line { helped: Some(true), hint, ..common },
            EventKind::AlsoAccepted(question) => {
                Line { also_accepted: Some(question.name().into()), ..common }
            }
        })
    }

    pub fn from_line(text: &str) -> Result<Self, &'static str> {
        match serde_json::from_str::<Line>(text) {
            Ok(line) if line.version <= VERSION => line.into_event().ok_or(DAMAGED),
            _ => match serde_json::from_str(text) {
                Ok(Versioned { version }) if version > VERSION => Err(FROM_LATER_RELEASE),
                _ => Err(DAMAGED),
            },
        }
    }
}

impl Line {
    fn into_event(self) -> Option<RoundEvent> {
        let code = KeptCode { name: self.kept };
        let kind = if let Some(question) = self.start {
            EventKind::Start {
                fingerprint: self.source?,
                question: question.parse().ok()?,
                code,
                kind: match self.drill {
                    Some(put_in) => RoundKind::Drill(put_in),
                    None if self.mock == Some(true) => RoundKind::Mock,
                    None => RoundKind::Plain,
                },
            }
        } else if let Some(question) = self.also_accepted {
            EventKind::AlsoAccepted(question.parse().ok()?)
        } else if self.helped == Some(true) {
            EventKind::Help { hint: self.hint }
        } else {
            EventKind::Verdict {
                fingerprint: self.source?,
                code,
                verdict: self.verdict.as_deref().and_then(Verdict::from_code),
                is_accepted: self.accepted?,
                mistake: self.mistake,
                rejection: self.rejection,
            }
        };
        Some(RoundEvent { time: self.time, file: self.file, kind })
    }
}
