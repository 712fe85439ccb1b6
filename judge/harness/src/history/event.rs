//! One thing that happened in a round, and its line in the history file.

use crate::judge::Failure;
use explain::Advice;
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

#[derive(Deserialize, Serialize)]
pub struct RoundEvent {
    version: u64,
    /// Seconds since 1970.
    pub time: u64,
    pub file: String,
    #[serde(flatten)]
    pub kind: EventKind,
}

/// The names of the fields are the file's format, and tell the kinds apart. `source` is a
/// fingerprint, which tells one text of the file from another.
#[derive(Deserialize, Serialize)]
#[serde(untagged)]
pub enum EventKind {
    Start {
        source: String,
        #[serde(default)]
        kept: KeptCode,
        start: Question,
        mock: Option<bool>,
        drill: Option<MistakePutIn>,
    },
    /// The file was Accepted for a question other than its round's. The round may be over.
    AlsoAccepted { also_accepted: Question },
    Help {
        helped: bool,
        /// The number of the hint, if the help was one for the round's own question.
        hint: Option<usize>,
    },
    Verdict {
        source: String,
        #[serde(default)]
        kept: KeptCode,
        verdict: Option<Verdict>,
        accepted: bool,
        /// The name of the diagnosis's kind.
        mistake: Option<String>,
        /// The technique that its help advised.
        advice: Option<Advice>,
        /// Only a mock round or a drill keeps this, for its debrief.
        rejection: Option<Rejection>,
    },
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

/// All that a line of any release is sure to have.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

impl RoundEvent {
    pub fn now(file: String, kind: EventKind) -> Self {
        Self { version: VERSION, time: super::now(), file, kind }
    }

    pub fn from_line(text: &str) -> Result<Self, &'static str> {
        match serde_json::from_str(text) {
            Ok(Versioned { version }) if version > VERSION => Err(FROM_LATER_RELEASE),
            _ => serde_json::from_str(text).map_err(|_| DAMAGED),
        }
    }
}
