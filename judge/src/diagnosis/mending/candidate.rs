//! An edit that might mend a solution, and the versions of the file that edits lead to.

use crate::program::Program;
use crate::syntax::{Edit, edited};

#[derive(Clone)]
pub struct Candidate {
    pub edits: Vec<Edit>,
    pub line: usize,
    pub shape: Shape,
    pub odds: Odds,
    /// For one of the language's traps, what is wrong and what to write.
    pub advice: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Change,
    Removal,
    Move,
    Addition,
    /// It reaches beyond its line.
    Wrapping,
}

/// Edits are tried in this order. Those that leave a plainer program come early, and those that
/// could hide a mistake, such as a `+ 1`, come late.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    Trap,
    Likeliest,
    Likely,
    Fair,
    Unlikely,
    Remote,
}

impl Candidate {
    pub fn new(edits: Vec<Edit>, line: usize, shape: Shape, odds: Odds) -> Self {
        Self { edits, line, shape, odds, advice: None }
    }
}

/// The two texts have every byte at the same place, so one edit serves both.
#[derive(Clone)]
pub struct Version {
    /// As the user would save it.
    pub whole: String,
    /// Without what is outside a plug-in's markers, or was set aside.
    pub judged: String,
}

impl Version {
    pub fn of(program: &Program) -> Self {
        let submitted = program.source.submitted().text;
        let judged = edited(&submitted, &program.built.recipe.blanks(&submitted));
        Self { whole: program.source.text.clone(), judged }
    }

    pub fn with(&self, edits: &[Edit]) -> Self {
        Self { whole: edited(&self.whole, edits), judged: edited(&self.judged, edits) }
    }
}
