//! An edit that might fix a solution.

use runner::syntax::Edit;

#[derive(Clone)]
pub struct Mutant {
    pub edits: Vec<Edit>,
    pub line: usize,
    pub kind: MutationKind,
    pub likelihood: Likelihood,
    /// For one of the language's traps, what is wrong and what to write.
    pub advice: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MutationKind {
    Change,
    Removal,
    Move,
    Addition,
    /// It reaches beyond its line.
    Wrapping,
}

/// Edits are tried in this order. Those that leave a plainer program come early, and those that
/// could hide a mistake, such as a `+ 1`, come late.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    Trap,
    Likeliest,
    Likely,
    Fair,
    Unlikely,
    Remote,
}

impl Mutant {
    pub fn new(edits: Vec<Edit>, line: usize, kind: MutationKind, likelihood: Likelihood) -> Self {
        Self { edits, line, kind, likelihood, advice: None }
    }
}
