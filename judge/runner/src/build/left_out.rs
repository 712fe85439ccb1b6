//! Tells the user what a plug-in's markers leave out, where the solution needs it.

use super::markers::submitted;
use super::names::SOLUTION;
use super::{Language, Message, Source};
use crate::syntax::Node;

/// Each search parses the file.
const MOST_NAMES_SOUGHT: usize = 20;

/// The line outside the markers that imports or defines this name, unless one inside them does too.
pub fn line_left_out(source: &Source, name: &str) -> Option<usize> {
    let submitted = submitted(&source.text);
    if submitted.trim_end() == source.text.trim_end() || name == SOLUTION {
        return None;
    }
    let language = source.language;
    let whole = language.parse(&source.text);
    let mut line = None;
    for node in whole.root().descendants() {
        let names = names_introduced(node, whole.root(), language);
        for place in names.into_iter().filter(|one| one.text() == name) {
            if !is_left_out(place, &submitted) {
                return None;
            } else if language.node_kinds.function_around(node).is_none() {
                line = line.or(Some(place.line()));
            }
        }
    }
    let is_supplied = language.leetcode.libraries.iter().any(|one| one.supplied.contains(&name));
    line.filter(|_| !is_supplied)
}

/// For the first name that these errors complain of, and that is left out.
pub fn note_on_a_name(source: &Source, errors: &[Message]) -> Option<String> {
    let mut names = errors.iter().flat_map(|error| error.names(source)).take(MOST_NAMES_SOUGHT);
    let (name, line) = names.find_map(|name| Some((name, line_left_out(source, name)?)))?;
    Some(format!(
        "`{name}` on line {line} is outside the plug-in's markers, so it is not submitted; \
         move it inside them"
    ))
}

/// The names that this code defines or imports.
fn names_introduced<'a>(node: Node<'a>, root: Node<'a>, language: &Language) -> Vec<Node<'a>> {
    let kinds = language.node_kinds;
    let mut names = kinds.names_bound(kinds.declarations, node);
    if node.is(kinds.functions) {
        names.extend((kinds.name_of_function)(node));
    } else if node.field("body").is_some() || node.field("value").is_some() {
        names.extend(node.field("name"));
    } else if node.parent() == Some(root) && (language.screen_rules.import)(node).is_some() {
        names.extend(node.leaves().into_iter().filter(|leaf| leaf.is_named()));
    } else if node.field("type").is_some() {
        names.extend(node.field("name").or(node.field("declarator")));
    }
    names
}

fn is_left_out(code: Node, submitted: &str) -> bool {
    !code.text().trim().is_empty() && submitted[code.range()].trim().is_empty()
}
