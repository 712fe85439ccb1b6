//! Reads a Python file's tree. The driver has the last word on what a name is bound to.

use problem::Rules;
use problem::text::words;
use runner::build::{Function, Scaffolding, Source, Stage, Type, TypeNames};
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

pub fn is_main_block(node: Node) -> bool {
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
        return list.is_set;
    }
    let file = source.submitted();
    let body = file.root().covering(function.range.clone()).field("body");
    let docstring = body.and_then(|body| body.children().first()?.part("string"));
    source.rules == Rules::LintCode
        || docstring.is_some_and(|text| text.text().lines().any(describes_a_set))
}

/// For a docstring's line on a parameter: `:type words: Set[str]`, or `@param dict: a set of string`.
fn describes_a_set(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"', '\'']);
    let said: Vec<&str> =
        words(line).filter(|word| !["type", "param", "a", "A"].contains(word)).collect();
    let is_tagged = [":type", ":param", "@type", "@param"].iter().any(|tag| line.starts_with(tag));
    let is_of_words = said.get(2) == Some(&"str");
    said.get(1).is_some_and(|kind| TYPES.sets.contains(kind)) && (is_tagged || is_of_words)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_parameters_own_type_asks_for_a_set() {
        for line in
            [":type wordList: Set[str]", "@param: dict: a set of string", "words (set[str]): all"]
        {
            assert!(describes_a_set(line), "{line}");
        }
        for line in [":type wordList: List[str]", "We keep a Set[str] of seen words.", "Use a set."]
        {
            assert!(!describes_a_set(line), "{line}");
        }
    }
}
