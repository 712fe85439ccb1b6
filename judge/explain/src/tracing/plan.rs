//! Where a traced copy reports, and which variables it reports there.

use std::ops::Range;

/// The places and variables of one file.
#[derive(Default)]
pub struct TracePlan {
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
    pub functions: Vec<TracedFunction>,
    /// The judged function, and its begin word, end word and list.
    pub judged: Option<FunctionId>,
    pub parameters: Vec<VariableId>,
    /// Whether the code names a queue's or a heap's methods.
    pub has_a_queue: bool,
    pub has_a_heap: bool,
    /// False if the file is so long that some code which may run is not watched.
    pub is_whole: bool,
}

pub type SiteId = usize;
pub type VariableId = usize;
pub type FunctionId = usize;

/// A place that the copy reports each time that it gets there.
pub struct Site {
    pub kind: SiteKind,
    pub line: usize,
    /// The first line of its code.
    pub code: String,
    pub function: Option<FunctionId>,
    /// The loops of its function that it lies in, from the outside in. A pass lies in its own loop.
    pub loops: Vec<SiteId>,
    /// The line of the innermost test that must hold for it to run.
    pub guard: Option<usize>,
    /// The variables that its code names.
    pub mentions: Vec<VariableId>,
    /// Those that it may change, whose values it reports.
    pub reports: Vec<Report>,
    /// The file's own functions that its code calls.
    pub calls: Vec<FunctionId>,
    /// It calls something that adds to a collection.
    pub adds: bool,
    /// It is a `return` of a call, and of nothing more.
    pub returns_a_call: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SiteKind {
    /// The start of a function.
    Entry,
    /// The start of a loop's body.
    Pass,
    /// Just after a test, whichever way that went.
    Test,
    /// Just after a statement that is a call and nothing more.
    BareCall,
    /// Just after any other statement, or at the start of any other block.
    Statement,
    /// Just before these.
    Return,
    Break,
}

pub struct Report {
    pub variable: VariableId,
    pub way: Way,
    /// The code that gives its value.
    pub expression: String,
}

/// How a site may change a variable.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// By a method, or as an argument.
    InPlace,
    /// Through an index or a key.
    Element,
    /// It is declared, or assigned as a whole.
    Whole,
}

/// All the variables of one name in one function count as one.
pub struct Variable {
    pub name: String,
    pub function: Option<FunctionId>,
    /// False if some report of it did not compile, so that a change may have gone unseen.
    pub is_followed: bool,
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
}

impl TracePlan {
    pub fn is_in_a_recursion(&self, site: &Site) -> bool {
        site.function.is_some_and(|function| self.functions[function].calls_itself)
    }
}
