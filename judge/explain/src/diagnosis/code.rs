//! The constructs that a solution's syntax tree shows, so that advice names none that it lacks.

use std::ops::RangeInclusive;

use runner::build::Language;
use runner::syntax::Node;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Construct {
    /// All code has this.
    Any,
    Queue,
    Heap,
    Recursion,
    Break,
}

#[derive(Default)]
pub struct Code {
    constructs: Vec<Construct>,
    /// The lines of each function's body.
    functions: Vec<RangeInclusive<usize>>,
}

impl Code {
    pub fn new(root: Node, language: &Language) -> Self {
        let (kinds, methods) = (language.node_kinds, &language.vocabulary.methods);
        let mut code = Self::default();
        if root.mentions(methods.heaps) {
            code.constructs.push(Construct::Heap);
        } else if kinds.called_names(root).iter().any(|name| methods.oldest.contains(name)) {
            code.constructs.push(Construct::Queue);
        }
        if root.mentions(&["break"]) {
            code.constructs.push(Construct::Break);
        }
        for function in root.find(kinds.functions) {
            if kinds.calls_itself(function) {
                code.constructs.push(Construct::Recursion);
            }
            code.functions
                .extend(function.field("body").map(|body| body.line()..=body.last_line()));
        }
        code
    }

    pub fn has(&self, construct: Construct) -> bool {
        construct == Construct::Any || self.constructs.contains(&construct)
    }

    pub fn is_in_a_function(&self, line: usize) -> bool {
        self.functions.iter().any(|lines| lines.contains(&line))
    }
}
