//! Which of a file's definitions never run under the judge, going by their names.

use std::ops::Range;

use foldhash::HashMap;

use super::Language;
use crate::syntax::Node;

/// Code that runs only if other code names it.
struct Definition<'a> {
    node: Node<'a>,
    name: Option<Node<'a>>,
    names_inside: Vec<&'a str>,
}

/// The definitions that neither the function named `judged` nor the code around them leads to, such
/// as a `main` and the tests.
pub fn never_run(root: Node, language: &Language, judged: &str) -> Vec<Range<usize>> {
    let (definitions, mut names) = taken_apart(root, language, judged);
    let mut unreached: HashMap<Option<&str>, Vec<&Definition>> = HashMap::default();
    for definition in &definitions {
        unreached.entry(definition.name.map(Node::text)).or_default().push(definition);
    }
    names.push(judged);
    while let Some(name) = names.pop() {
        for definition in unreached.remove(&Some(name)).unwrap_or_default() {
            names.extend(&definition.names_inside);
        }
    }
    let is_unreached = |one: &&Definition| unreached.contains_key(&one.name.map(Node::text));
    definitions.iter().filter(is_unreached).map(|one| one.node.range()).collect()
}

/// The outermost definitions, and the names in all other code.
fn taken_apart<'a>(
    root: Node<'a>,
    language: &Language,
    judged: &str,
) -> (Vec<Definition<'a>>, Vec<&'a str>) {
    let kinds = language.node_kinds;
    let name_of = |node: Node<'a>| match node.is(kinds.functions) {
        true => (kinds.name_of_function)(node),
        false => node.field("name"),
    };
    // The judge finds the class of its function though no code names it.
    let holds_judged = |node: Node<'a>| {
        let is_judged = |one| name_of(one).is_some_and(|name| name.text() == judged);
        !node.is(kinds.functions) && node.find(kinds.functions).into_iter().any(is_judged)
    };
    let mut definitions: Vec<Definition> = Vec::new();
    let mut names_around = Vec::new();
    for node in root.descendants() {
        if let Some(around) = definitions.last_mut().filter(|last| last.node.holds(node)) {
            if node.is_leaf() && around.name != Some(node) {
                around.names_inside.extend(names_in(node));
            }
        } else if node.is_leaf() {
            names_around.extend(names_in(node));
        } else if (language.screen_rules.runs_only_by_name)(node) && !holds_judged(node) {
            definitions.push(Definition { node, name: name_of(node), names_inside: Vec::new() });
        }
    }
    // A variable that holds a function is named just outside it, which is no use of it.
    for definition in &definitions {
        if let Some(name) = definition.name.filter(|name| !definition.node.holds(*name))
            && let Some(place) = names_around.iter().position(|one| *one == name.text())
        {
            names_around.swap_remove(place);
        }
    }
    (definitions, names_around)
}

/// The text of a C++ macro is a single token, with many names in it.
fn names_in(token: Node<'_>) -> Vec<&str> {
    let names =
        Vec::from_iter(token.text().split(|c: char| !c.is_alphanumeric() && !"_$".contains(c)));
    let has_words = names.len() > 1 && token.is_named() && !token.is_text();
    if has_words { names } else { vec![token.text()] }
}

/// Whether a node lies in one of these ranges, which are in order and apart.
pub fn lies_in(ranges: &[Range<usize>], node: Node) -> bool {
    let start = node.range().start;
    let next = ranges.partition_point(|range| range.end <= start);
    ranges.get(next).is_some_and(|range| range.contains(&start) && node.range().end <= range.end)
}
