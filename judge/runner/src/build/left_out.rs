//! Tells the user what a plug-in's markers leave out, where the solution needs it.

use foldhash::HashSet;

use super::markers::submitted;
use super::{Language, Message, Source};
use crate::syntax::Node;

const MOST_NOTES: usize = 3;

/// A name that is defined or imported outside the markers, and not inside them.
struct OutsideName {
    name: String,
    line: usize,
    /// The tree shows that it is the file's own, and that the code inside uses it. An import may be
    /// one that LeetCode supplies, and a method's name may be a library's too.
    is_plainly_used: bool,
}

/// The line outside the markers that imports or defines this name, if there is one.
pub fn line_left_out(source: &Source, name: &str) -> Option<usize> {
    outside_names(source).into_iter().find(|outside| outside.name == name).map(|one| one.line)
}

/// For the names that these errors complain of, and for those that other errors may have hidden.
pub fn notes_on_names(source: &Source, errors: &[Message]) -> Vec<String> {
    let missed: Vec<&str> = errors.iter().flat_map(|error| error.names(source)).collect();
    let mut notes = Vec::new();
    for OutsideName { name, line, is_plainly_used } in outside_names(source) {
        if (is_plainly_used || missed.contains(&name.as_str())) && notes.len() < MOST_NOTES {
            notes.push(format!(
                "`{name}` on line {line} is outside the plug-in's markers, so it is not submitted; \
                 move it inside them"
            ));
        }
    }
    notes
}

fn outside_names(source: &Source) -> Vec<OutsideName> {
    let (language, submitted) = (source.language, submitted(&source.text));
    if submitted.trim_end() == source.text.trim_end() {
        return Vec::new();
    }
    let whole = language.parse(&source.text);
    let mut accounted_for = HashSet::from_iter(["Solution"]);
    let mut outside = Vec::new();
    for name in introduced_names(whole.root(), language) {
        if !is_left_out(name.node, &submitted) {
            accounted_for.insert(name.node.text());
        } else if name.is_visible {
            outside.push(name);
        }
    }
    accounted_for.extend(language.leetcode.libraries.iter().flat_map(|library| library.supplied));

    let mut leaves = whole.root().leaves();
    leaves.retain(|leaf| !is_left_out(*leaf, &submitted));
    let uses = leaves.windows(2).filter(|pair| pair[0].text() != ".");
    let used: HashSet<&str> = uses.map(|pair| pair[1].text()).collect();
    let mut names = Vec::new();
    for Introduced { node, is_global, .. } in outside {
        let name = node.text();
        if accounted_for.insert(name) {
            let is_plainly_used = is_global && used.contains(name);
            names.push(OutsideName { name: name.into(), line: node.line(), is_plainly_used });
        }
    }
    names
}

/// A name, where the code defines or imports it.
struct Introduced<'a> {
    node: Node<'a>,
    /// It is no local variable or parameter.
    is_visible: bool,
    /// It is a function, a variable or a type of the top level.
    is_global: bool,
}

fn introduced_names<'a>(root: Node<'a>, language: &Language) -> Vec<Introduced<'a>> {
    let kinds = language.node_kinds;
    let mut found = Vec::new();
    for node in root.descendants() {
        let mut defined = kinds.names_bound(kinds.declarations, node);
        let mut mentioned = Vec::new();
        if node.is(kinds.functions) {
            defined.extend((kinds.name_of_function)(node));
        } else if node.field("body").is_some() || node.field("value").is_some() {
            defined.extend(node.field("name"));
        } else if node.parent() == Some(root) && (language.ways_outside.import)(node).is_some() {
            mentioned = node.leaves();
        } else if node.field("type").is_some() {
            mentioned.extend(node.field("name").or(node.field("declarator")));
        }
        mentioned.retain(|name| name.is_named() && !defined.contains(name));
        if defined.is_empty() && mentioned.is_empty() {
            continue;
        }
        let is_visible = kinds.function_around(node).is_none();
        let is_global = is_visible && node.ancestors().all(|around| around.field("body").is_none());
        found.extend(defined.into_iter().map(|node| Introduced { node, is_visible, is_global }));
        found.extend(mentioned.into_iter().map(|node| Introduced {
            node,
            is_visible,
            is_global: false,
        }));
    }
    found
}

fn is_left_out(code: Node, submitted: &str) -> bool {
    !code.text().trim().is_empty() && submitted[code.range()].trim().is_empty()
}

/// For a marker that stands inside a class or a function.
pub fn note_on_a_cut(source: &Source) -> Option<String> {
    let submitted = submitted(&source.text);
    if submitted.trim_end() == source.text.trim_end() {
        return None;
    }
    let whole = source.language.parse(&source.text);
    for item in whole.root().children().into_iter().filter(|item| !item.has_error()) {
        let (left_out, kept): (Vec<Node>, Vec<Node>) =
            item.leaves().into_iter().partition(|leaf| is_left_out(*leaf, &submitted));
        let (Some(first), Some(last)) = (kept.first(), kept.last()) else { continue };
        if let Some(below) = left_out.iter().find(|leaf| leaf.line() > last.line()) {
            return Some(format!(
                "the code from line {} on is below the plug-in's end marker, so it is left out; \
                 move the marker down",
                below.line()
            ));
        }
        if let Some(above) = left_out.iter().rfind(|leaf| leaf.line() < first.line()) {
            return Some(format!(
                "the code up to line {} is above the plug-in's start marker, so it is left out; \
                 move the marker up",
                above.line()
            ));
        }
    }
    None
}
