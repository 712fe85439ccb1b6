//! Where a traced copy reports, and which variables it reports there.

use std::ops::Range;

use crate::Label;

/// The places and variables of one file.
#[derive(Default)]
pub struct TracePlan {
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
    pub functions: Vec<TracedFunction>,
    /// The judged function, and its begin word, end word and list.
    pub judged: Option<FunctionId>,
    pub parameters: Vec<VariableId>,
    /// The variables that stand between square brackets somewhere.
    pub indexes: Vec<VariableId>,
}

/// The variable in which the traced copy keeps what a helper returns.
pub const RETURNED: &str = "ladder_returned";

pub type SiteId = usize;
pub type VariableId = usize;
pub type FunctionId = usize;

/// A place that the copy reports each time that it gets there.
pub struct Site {
    pub id: SiteId,
    pub kind: SiteKind,
    /// The code that it stands for: a statement, a condition, or the heading of a loop or a function.
    /// Of code that has several lines, this is only one.
    pub line: usize,
    pub columns: Range<usize>,
    pub code: String,
    /// Where in the file it stands.
    pub offset: usize,
    pub function: Option<FunctionId>,
    /// The loops of its function that it lies in, from the outside in. A pass lies in its own loop.
    pub loops: Vec<SiteId>,
    pub is_in_a_closure: bool,
    /// The start of the innermost block that a test must hold for it to be in.
    pub guard: Option<SiteId>,
    /// The variables that its code names, once for each time, and those that it indexes.
    pub mentions: Vec<VariableId>,
    pub indexed: Vec<VariableId>,
    pub reports: Vec<Report>,
    /// The file's own functions that its code calls.
    pub calls: Vec<FunctionId>,
    /// It calls something that adds to a collection.
    pub adds: bool,
    /// It gives a variable a value that depends on the old one, as `+=` does.
    pub updates: bool,
}

#[derive(Clone, PartialEq)]
pub enum SiteKind {
    /// The start of a function.
    Entry,
    /// The start of a loop's body, or of a closure's.
    Pass,
    /// The start of a block of an `if`, with the outcome of the test that leads there.
    Branch(bool),
    /// Just after an `if` that has no `else`, and whose block has these bytes.
    AfterTest(Range<usize>),
    /// Just after any other statement, or at the start of any other block.
    Statement,
    /// Just before a function returns.
    Return,
}

pub struct Report {
    pub variable: VariableId,
    pub way: Way,
    /// The code that gives its value.
    pub expression: String,
}

/// What a site may do with a variable.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// A test or a `return` only reads it.
    Read,
    /// It may change by a method, or as an argument.
    InPlace,
    /// It changes through an index or a key.
    Element,
    /// It is declared, or assigned as a whole.
    Whole,
}

#[derive(PartialEq)]
pub struct Variable {
    pub name: String,
    pub function: Option<FunctionId>,
    /// Where it is declared, in a language in which one variable can hide another of its function.
    pub declared_at: Option<usize>,
}

pub struct TracedFunction {
    pub name: String,
    pub range: Range<usize>,
    pub calls_itself: bool,
}

impl Site {
    pub fn calls_its_own_function(&self) -> bool {
        self.function.is_some_and(|own| self.calls.contains(&own))
    }

    pub fn way_of(&self, variable: VariableId) -> Option<Way> {
        self.reports.iter().find(|report| report.variable == variable).map(|report| report.way)
    }

    pub fn label(&self, text: String) -> Label {
        Label { columns: self.columns.clone(), ..Label::of_line(self.line, text) }
    }
}

impl TracePlan {
    pub fn is_in_a_recursion(&self, site: &Site) -> bool {
        site.function.is_some_and(|function| self.functions[function].calls_itself)
    }
}
