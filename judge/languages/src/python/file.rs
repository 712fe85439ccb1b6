//! Reads a Python file's tree. The driver has the last word on what a name is bound to.

use problem::Rules;
use runner::build::{Function, Scaffolding, Stage, Type, TypeNames};
use runner::syntax::Node;

const TYPES: TypeNames = TypeNames {
    lists: &["list", "List", "Sequence", "Collection", "Iterable", "deque", "Deque"],
    sets: &["set", "Set", "frozenset", "FrozenSet", "AbstractSet", "MutableSet"],
    array_signs: &["[", "..."],
    words: &["str"],
    others: &["int", "bool", "dict", "Dict"],
};

/// A later definition replaces an earlier one, so it comes first.
pub fn functions(root: Node) -> Vec<Function> {
    let mut found = Vec::new();
    for definition in root.find(&["function_definition"]).into_iter().rev() {
        let around: Vec<Node> = definition.ancestors().collect();
        let classes: Vec<&Node> =
            around.iter().filter(|one| one.kind() == "class_definition").collect();
        let is_hidden = |node: &Node| node.kind() == "function_definition" || is_main_block(*node);
        let Some(name) = definition.field("name") else { continue };
        if classes.len() > 1 || around.iter().any(is_hidden) || name.text().ends_with("__") {
            continue;
        }
        let mut parameters = definition.field("parameters").map(Node::children).unwrap_or_default();
        parameters
            .retain(|parameter| !parameter.is(&["positional_separator", "keyword_separator"]));
        let is_static = is_static(around[0]);
        // A method that was pasted without its class still has its `self`.
        let has_receiver = match parameters.first() {
            Some(first) if is_starred(*first) => false,
            Some(first) if classes.is_empty() => first.text() == "self",
            first => first.is_some() && !is_static,
        };
        parameters.drain(..usize::from(has_receiver));

        let mut types: Vec<Type> =
            parameters.iter().map(|one| TYPES.read(one.field("type"))).collect();
        if parameters.iter().any(|parameter| is_starred(*parameter)) && types.len() < 3 {
            types.resize(3, Type::default());
        }
        let is_optional = |one: &&Node| one.field("value").is_some() || is_starred(**one);
        found.push(Function {
            owner: classes.first().map(|class| class.field_text("name").into()),
            parameters: types,
            optional: parameters.iter().rev().take_while(is_optional).count(),
            returned: TYPES.read(definition.field("return_type")),
            ..Function::new(name, definition)
        });
    }
    found
}

/// `parent` holds the definition, and may be a module or a class with thousands of others.
fn is_static(parent: Node) -> bool {
    let says_so = |one: &Node| one.kind() == "decorator" && one.mentions(&["staticmethod"]);
    parent.kind() == "decorated_definition" && parent.children().iter().any(says_so)
}

fn is_starred(parameter: Node) -> bool {
    parameter.text().starts_with('*')
}

fn is_main_block(node: Node) -> bool {
    let condition = node.field("condition").filter(|_| node.kind() == "if_statement");
    condition.is_some_and(|test| test.mentions(&["__name__"]) && test.mentions(&["=="]))
}

/// A `__main__` block never runs under the judge, so only its syntax can stand in the way.
pub fn scaffolding(root: Node, _: Option<&Function>) -> Vec<Scaffolding> {
    let may_not_parse = |block: Node| block.has_error() || is_python_2(block);
    let blocks =
        root.children().into_iter().filter(|one| is_main_block(*one) && may_not_parse(*one));
    blocks.map(|block| Scaffolding { stage: Stage::Loading, ..Scaffolding::of(block) }).collect()
}

/// Whether it has syntax that only Python 2 allows.
fn is_python_2(code: Node) -> bool {
    code.descendants().iter().any(|node| match node.kind() {
        "print_statement" | "exec_statement" | "<>" => true,
        "except_clause" => node.part(",").is_some(),
        _ => false,
    })
}

/// LeetCode passes a list, whatever the code says. LintCode passes a set, but its rules also serve
/// InterviewBit, whose solutions take a list.
pub fn takes_a_set(function: &Function, rules: Rules) -> bool {
    let declared = function.list();
    rules == Rules::LintCode && (declared.is_set || declared.depth == 0)
}
