//! Reads a Python file's tree. The driver has the last word on what a name is bound to.

use crate::build::{Function, Source, Spare, Stage, Type};
use crate::problem::Rules;
use crate::syntax::Node;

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
        let decorators = around[0].children().into_iter().filter(|one| one.kind() == "decorator");
        let is_static = decorators.into_iter().any(|one| one.mentions(&["staticmethod"]));
        // A method that was pasted without its class still has its `self`.
        let has_receiver = match parameters.first() {
            Some(first) if is_starred(*first) => false,
            Some(first) if classes.is_empty() => first.text() == "self",
            first => first.is_some() && !is_static,
        };
        parameters.drain(..usize::from(has_receiver));

        let mut types: Vec<Type> =
            parameters.iter().map(|one| Type::of(one.field("type"))).collect();
        if parameters.iter().any(|parameter| is_starred(*parameter)) && types.len() < 3 {
            types.resize(3, Type::default());
        }
        let is_optional = |one: &&Node| one.field("value").is_some() || is_starred(**one);
        found.push(Function {
            owner: classes.first().map_or("", |class| class.field_text("name")).into(),
            parameters: types,
            optional: parameters.iter().rev().take_while(is_optional).count(),
            returned: Type::of(definition.field("return_type")),
            ..Function::new(name, definition)
        });
    }
    found
}

fn is_starred(parameter: Node) -> bool {
    parameter.text().starts_with('*')
}

pub fn is_main_block(node: Node) -> bool {
    let condition = node.field("condition").filter(|_| node.kind() == "if_statement");
    condition.is_some_and(|test| test.mentions(&["__name__"]) && test.mentions(&["=="]))
}

/// A `__main__` block never runs under the judge, so only its syntax can stand in the way.
pub fn spare_parts(root: Node, _: Option<&Function>) -> Vec<Spare> {
    let may_not_parse = |block: Node| block.has_error() || is_python_2(block);
    let blocks =
        root.children().into_iter().filter(|one| is_main_block(*one) && may_not_parse(*one));
    blocks.map(|block| Spare { stage: Stage::Loading, ..Spare::of(block) }).collect()
}

/// Whether it has syntax that only Python 2 allows.
pub fn is_python_2(code: Node) -> bool {
    code.descendants().iter().any(|node| match node.kind() {
        "print_statement" | "exec_statement" | "<>" => true,
        "except_clause" => node.part(",").is_some(),
        _ => false,
    })
}

/// By the list's annotation, or else by the docstring or the rules.
pub fn asks_for_a_set(function: &Function, source: &Source) -> bool {
    let list = function.list();
    if list.depth > 0 {
        return list.is_set();
    }
    let file = source.submitted();
    let body = file.root().covering(function.range.clone()).field("body");
    let docstring = body.and_then(|body| body.children().first()?.part("string"));
    source.rules == Rules::LintCode || docstring.is_some_and(|text| text.text().contains("Set["))
}

/// For a function that is defined twice, outside any condition.
pub fn note_on_replacing(root: Node, judged: &Function) -> Option<String> {
    let is_certain = |function: &Function| {
        let mut around = root.covering(function.range.clone()).ancestors();
        !around.any(|node| node.is(&["if_statement", "try_statement"]))
    };
    let is_replaced = |other: &Function| {
        other.full_name(".") == judged.full_name(".")
            && other.line < judged.line
            && is_certain(other)
    };
    let earlier = functions(root).into_iter().find(is_replaced).filter(|_| is_certain(judged))?;
    let Function { name, line, .. } = judged;
    Some(format!("the `{name}` on line {line} replaces the one on line {}", earlier.line))
}
