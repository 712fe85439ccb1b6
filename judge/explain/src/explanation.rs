//! The one value that says why a solution fails, and where.

use std::ops::Range;

use runner::build::Source;
use runner::process::Crash;
use serde::{Deserialize, Serialize};

use crate::Kind;
use crate::cause::{self, Cause};

/// Any part but the kind may be missing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub kind: Kind,
    pub cause: Option<String>,
    /// The lines that an experiment has singled out, such as that of a mutant which passes.
    pub suspects: Vec<Suspect>,
    /// The likeliest to be at the bug comes first.
    pub labels: Vec<Label>,
    /// What the compiler says about one of those lines.
    pub warning: Option<Warning>,
    pub help: Option<String>,
    /// The failing call could be traced, so `ladder run --trace` has more to show.
    #[serde(skip)]
    pub is_traceable: bool,
}

/// What a line did on the input that is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub line: usize,
    /// The bytes of that line to underline.
    pub columns: Range<usize>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suspect {
    pub line: usize,
    /// What the experiment showed, such as "a small change to this line passes the quick tests".
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Warning {
    pub line: usize,
    pub text: String,
}

impl Label {
    pub(crate) fn of_crash(crash: &Crash, source: &Source) -> Option<Self> {
        let line = crash.line?;
        let code = source.text.lines().nth(line - 1)?.trim_end();
        let columns = code.len() - code.trim_start().len()..code.len();
        Some(Self { line, columns, text: "crashes here".into() })
    }
}

impl Explanation {
    /// A failure with no known cause gets the kind `otherwise`.
    pub(crate) fn new(found: Option<Cause>, otherwise: Kind) -> Self {
        let kind = found.as_ref().map_or(otherwise, |cause| cause.kind);
        let (cause, help) = found.map(|cause| (cause.text, cause.help)).unzip();
        let labels = Vec::new();
        Self { kind, cause, suspects: Vec::new(), labels, warning: None, help, is_traceable: false }
    }

    /// All that a crash tells by itself, with no further run.
    pub fn of_crash(crash: &Crash, source: &Source) -> Option<Self> {
        let found = crash.cause.as_ref().map(cause::of_crash);
        let mut explanation = Self::new(found, Kind::Crashes);
        explanation.labels.extend(Label::of_crash(crash, source));
        (!explanation.is_empty()).then_some(explanation)
    }

    /// The best line known: a suspect's, or else the first label's. A crash has the first label.
    pub fn line(&self) -> Option<usize> {
        let suspect = self.suspects.first().map(|suspect| suspect.line);
        suspect.or(self.labels.first().map(|label| label.line))
    }

    /// Whether it has anything to say.
    pub fn is_empty(&self) -> bool {
        self.cause.is_none() && self.line().is_none()
    }

    /// All of it as plain sentences, for a script.
    pub fn message(&self) -> String {
        if self.is_empty() {
            return self.kind.sentence().into();
        }
        let mut sentences = Vec::from_iter(self.cause.clone());
        let mut on_line = |line: usize, text: &str| sentences.push(format!("Line {line}: {text}."));
        for suspect in &self.suspects {
            on_line(suspect.line, &suspect.reason);
        }
        for label in &self.labels {
            on_line(label.line, &label.text);
        }
        if let Some(warning) = &self.warning {
            on_line(warning.line, &warning.text);
        }
        sentences.extend(self.help.clone());
        sentences.join(" ")
    }
}
