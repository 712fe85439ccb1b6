//! A small change that might fix a solution.

use std::ops::RangeInclusive;

use runner::syntax::Edit;

use crate::Suspect;

#[derive(Clone, PartialEq)]
pub struct Mutant {
    pub edits: Vec<Edit>,
    pub line: usize,
    pub kind: MutationKind,
    pub likelihood: Likelihood,
    /// Its likelihood, given the cause of the failure. The lowest is tried first.
    pub rank: usize,
    /// For one of the language's traps, what is wrong and what to write.
    pub advice: Option<String>,
    /// For the removal of a whole block, the bytes of the statement that has it.
    pub part_switched_off: Option<RangeInclusive<usize>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MutationKind {
    Change,
    Removal,
    Move,
    /// A new statement in the function of this name.
    Addition(String),
    /// It reaches beyond its line.
    Wrapping,
}

/// Mutants that leave a plainer program come early, and those that could hide a bug, such as a `+ 1`,
/// come late.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    /// The code does not do what it seems to, and right code seldom looks like it.
    Trap,
    Likeliest,
    Likely,
    Fair,
    Unlikely,
    Remote,
}

impl Mutant {
    pub fn new(edits: Vec<Edit>, line: usize, kind: MutationKind, likelihood: Likelihood) -> Self {
        let rank = likelihood as usize;
        Self { edits, line, kind, likelihood, rank, advice: None, part_switched_off: None }
    }

    /// Names its line without giving the change away. `result` is what it was seen to do.
    pub fn suspect(&self, result: &str) -> Suspect {
        let change = match &self.kind {
            MutationKind::Change => "a small change to this line".into(),
            MutationKind::Removal => "removing this statement".into(),
            MutationKind::Move => "moving this statement".into(),
            MutationKind::Addition(function) if function.is_empty() => {
                "new code near this line".into()
            }
            MutationKind::Addition(function) => format!("new code here in `{function}`"),
            MutationKind::Wrapping => "a change around this line".into(),
        };
        Suspect { line: self.line, reason: format!("{change} {result}") }
    }
}
