//! The constructs that a solution's syntax tree shows, so that advice names none that it lacks.

use std::ops::RangeInclusive;

use crate::syntax::Node;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Construct {
    /// All code has this.
    Any,
    Queue,
    Heap,
    Recursion,
    Break,
}

/// Methods that take the oldest element of a queue, in any of the languages.
const QUEUE_METHODS: &[&str] =
    &["popleft", "pop_front", "front", "poll", "pollFirst", "removeFirst", "shift", "dequeue"];
const HEAP_NAMES: &[&str] =
    &["heappop", "BinaryHeap", "priority_queue", "PriorityQueue", "MinPriorityQueue", "heap"];
const CALLS: &[&str] = &["call", "call_expression", "method_invocation"];
const FUNCTIONS: &[&str] = &[
    "function_definition",
    "function_declaration",
    "function_expression",
    "function_item",
    "method_declaration",
    "method_definition",
    "arrow_function",
    "func_literal",
    "lambda_expression",
];

#[derive(Default)]
pub struct Code {
    constructs: Vec<Construct>,
    /// The lines of each function's body.
    functions: Vec<RangeInclusive<usize>>,
}

impl Code {
    pub fn new(root: Node) -> Self {
        let (calls, functions) = (root.find(CALLS), root.find(FUNCTIONS));
        let has_heap = root.mentions(HEAP_NAMES);
        let has_queue = calls.iter().any(|&call| QUEUE_METHODS.contains(&called_name(call)));
        let constructs = [
            (Construct::Heap, has_heap),
            (Construct::Queue, has_queue && !has_heap),
            (Construct::Recursion, functions.iter().any(|one| calls_itself(*one))),
            (Construct::Break, root.mentions(&["break"])),
        ];
        let lines = |body: Node| body.line()..=body.line() + body.text().matches('\n').count();
        Self {
            constructs: constructs
                .into_iter()
                .filter_map(|(one, is_in)| is_in.then_some(one))
                .collect(),
            functions: functions.iter().filter_map(|one| one.field("body")).map(lines).collect(),
        }
    }

    pub fn has(&self, construct: Construct) -> bool {
        construct == Construct::Any || self.constructs.contains(&construct)
    }

    pub fn is_in_a_function(&self, line: usize) -> bool {
        self.functions.iter().any(|lines| lines.contains(&line))
    }
}

pub fn calls_itself(function: Node) -> bool {
    let name = defined_name(function);
    function.find(CALLS).into_iter().any(|call| Some(called_name(call)) == name)
}

/// The last name before the arguments: `pop` in `self.words.pop()`.
fn called_name(call: Node<'_>) -> &str {
    let callee = call.field("function").or(call.field("name"));
    callee.and_then(|callee| callee.leaves().pop()).map_or("", Node::text)
}

/// A function's own name, or that of the variable which holds it.
fn defined_name(function: Node<'_>) -> Option<&str> {
    let holders = [function].into_iter().chain(function.ancestors().take(2));
    let mut names = holders
        .flat_map(|node| ["name", "declarator", "left"].map(|one| node.field(one)))
        .flatten();
    let name = names.find(|name| name.kind() != "abstract_function_declarator");
    // In C++ the name lies inside declarators, which add a type's signs and the parameters.
    let declarators = std::iter::successors(name, |one| one.field("declarator"));
    declarators.last()?.leaves().pop().map(Node::text)
}
