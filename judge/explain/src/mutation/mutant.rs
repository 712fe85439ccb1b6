//! A small change that might fix a solution.

use runner::syntax::Edit;

use super::outline::Gap;
use crate::Suspect;

#[derive(Clone, PartialEq)]
pub struct Mutant {
    pub mutations: Vec<Mutation>,
    pub line: usize,
    pub kind: MutantKind,
    pub likelihood: Likelihood,
    /// For a typo, or one of the language's traps, what is wrong and what to write.
    pub advice: Option<String>,
}

/// One edit of the file, and what it does to the statements there.
#[derive(Clone, PartialEq)]
pub struct Mutation {
    pub edit: Edit,
    pub effect: Effect,
}

#[derive(Clone, PartialEq)]
pub enum Effect {
    Replaces,
    /// The statement of this index goes.
    Removes(usize),
    Inserts(Gap, String),
    /// It lets a variable be changed, which by itself changes nothing.
    Permits,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MutantKind {
    Change,
    Removal,
    Move,
    /// A new statement, with the label that says what was missing and where.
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

impl From<Edit> for Mutation {
    fn from(edit: Edit) -> Self {
        Self { edit, effect: Effect::Replaces }
    }
}

impl Mutation {
    pub fn permitting(edit: Edit) -> Self {
        Self { edit, effect: Effect::Permits }
    }
}

impl Mutant {
    pub fn new(
        mutations: Vec<Mutation>,
        line: usize,
        kind: MutantKind,
        likelihood: Likelihood,
    ) -> Self {
        Self { mutations, line, kind, likelihood, advice: None }
    }

    pub fn edits(&self) -> Vec<Edit> {
        self.mutations.iter().map(|mutation| mutation.edit.clone()).collect()
    }

    /// Names its line without giving the change away. `result` is what it was seen to do.
    pub fn suspect(&self, result: &str) -> Suspect {
        let change = match &self.kind {
            MutantKind::Change => "changing this line",
            MutantKind::Removal => "removing this statement",
            MutantKind::Move => "moving this statement",
            MutantKind::Addition(_) => "adding code here",
            MutantKind::Wrapping => "a change around this line",
        };
        Suspect { line: self.line, reason: format!("{change} {result}") }
    }
}
