//! The one value that says why a solution fails, and where.

use std::ops::Range;

use runner::process::Crash;
use serde::{Deserialize, Serialize};

use crate::diagnosis::{Advice, Cause};
use crate::mutation::{Mutant, MutantKind};
use crate::{Kind, cause};

/// No file is longer, so an underline that ends here covers its whole line.
const LONGEST_LINE: usize = 1 << 20;

/// Any part but the kind may be missing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub kind: Kind,
    pub cause: Option<String>,
    /// The lines that an experiment has singled out, such as that of a mutant which passes.
    pub suspects: Vec<Suspect>,
    /// The likeliest to be at the bug comes first.
    pub labels: Vec<Label>,
    pub help: Option<String>,
    /// The technique that the help advises, if any.
    #[serde(skip)]
    pub advice: Option<Advice>,
    /// The failing call could be traced, so `ladder run --trace` has more to show.
    #[serde(skip)]
    pub is_traceable: bool,
    #[serde(skip)]
    pub search: SearchLeft,
}

/// What `ladder locate` could add.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SearchLeft {
    #[default]
    Nothing,
    /// It has mutants left to try.
    Mutants,
    /// It would check and show the fix that has been named.
    Fix,
}

/// What a line did on the input that is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub line: usize,
    /// The bytes of that line to underline.
    pub columns: Range<usize>,
    pub text: String,
    /// It comes from a mutant, and not from the trace.
    #[serde(skip)]
    pub is_of_missing_code: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suspect {
    pub line: usize,
    /// What the experiment showed, such as "changing this line fixes every small input tried".
    pub reason: String,
}

impl Label {
    pub fn of_line(line: usize, text: String) -> Self {
        Self { line, columns: 0..LONGEST_LINE, text, is_of_missing_code: false }
    }

    pub(crate) fn of_crash(crash: &Crash) -> Option<Self> {
        Some(Self::of_line(crash.line?, "crashes here".into()))
    }
}

impl Explanation {
    /// A failure with no known cause gets the kind `otherwise`.
    pub(crate) fn new(found: Option<Cause>, otherwise: Kind) -> Self {
        let kind = found.as_ref().map_or(otherwise, |cause| cause.kind);
        let advice = found.as_ref().and_then(|cause| cause.advice);
        let (cause, help) = found.map(|cause| (cause.text, cause.help)).unzip();
        Self {
            kind,
            cause,
            suspects: Vec::new(),
            labels: Vec::new(),
            help,
            advice,
            is_traceable: false,
            search: SearchLeft::Nothing,
        }
    }

    /// Names the lines of a fix, in place of any that were named before.
    pub(crate) fn blame(&mut self, fix: &[Mutant], suspects: Vec<Suspect>) {
        self.suspects = suspects;
        self.labels.retain(|label| !label.is_of_missing_code);
        for mutant in fix {
            if let MutantKind::Addition(missing) = &mutant.kind {
                self.labels.retain(|label| label.line != mutant.line);
                let label = Label::of_line(mutant.line, missing.clone());
                self.labels.insert(0, Label { is_of_missing_code: true, ..label });
            }
        }
        // The advice would speak of only one of two mutations.
        if let [Mutant { advice: Some(advice), .. }] = fix {
            self.help = Some(advice.clone());
            self.advice = None;
            if self.kind == Kind::Crashes {
                self.kind = Kind::LanguageTrap;
            }
        }
    }

    /// All that a crash tells by itself, with no further run.
    pub fn of_crash(crash: &Crash) -> Option<Self> {
        let found = crash.cause.as_ref().map(cause::of_crash);
        let mut explanation = Self::new(found, Kind::Crashes);
        explanation.labels.extend(Label::of_crash(crash));
        (!explanation.is_empty()).then_some(explanation)
    }

    /// The line that a fix or a wrong step has singled out.
    pub fn line(&self) -> Option<usize> {
        self.suspects.first().map(|suspect| suspect.line)
    }

    /// Whether it has anything to say.
    pub fn is_empty(&self) -> bool {
        self.cause.is_none() && self.suspects.is_empty() && self.labels.is_empty()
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
        sentences.extend(self.help.clone());
        sentences.join(" ")
    }
}
