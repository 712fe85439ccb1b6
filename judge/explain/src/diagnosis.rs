//! What is said about a bug: its kind, its cause and one line of help.

use serde::{Deserialize, Serialize};

use crate::Kind;

#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    pub kind: Kind,
    pub text: String,
    /// One line on what to do about it.
    pub help: String,
    pub advice: Option<Advice>,
}

/// A technique that a line of help advises. Answers alone cannot show whether the code uses it
/// already, or would be made wrong by it. The history stores these names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Advice {
    /// Mark words as visited.
    Mark,
    /// Store each word's parents, instead of whole paths.
    StoreParents,
    /// Look words up in a set or a map, instead of scanning the list.
    UseSet,
    UseBfs,
}

impl Cause {
    pub fn new(kind: Kind, text: impl Into<String>, help: impl Into<String>) -> Self {
        Self { kind, text: text.into(), help: help.into(), advice: None }
    }

    pub fn advising(self, advice: Advice) -> Self {
        Self { advice: Some(advice), ..self }
    }
}
