//! A solution's variables: where each is in scope, and how it is used. No name has a meaning here.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::outline::Outline;
use crate::syntax::{Holes, Node};

const ARITHMETIC: [&str; 11] = ["+", "-", "*", "<", "<=", ">", ">=", "+=", "-=", "++", "--"];
const EQUALITY: [&str; 6] = ["==", "!=", "===", "!==", "is", "is not"];
const RECEIVERS: [&str; 2] = ["self", "cls"];

pub struct Variables<'a> {
    pub declared: Vec<Declaration<'a>>,
    /// Every place where one is read or assigned.
    pub mentions: Vec<Node<'a>>,
    /// The judged function's parameters, as `$begin`, `$end` and `$list`.
    pub parameters: Holes<'a>,
    uses: HashMap<&'a str, HashSet<String>>,
    words: HashSet<&'a str>,
}

pub struct Declaration<'a> {
    pub name: Node<'a>,
    pub scope: Range<usize>,
}

impl<'a> Variables<'a> {
    pub fn new(outline: &Outline<'a>) -> Self {
        let (mut declared, mut uses) = (Vec::new(), HashMap::<_, HashSet<_>>::default());
        for &node in &outline.nodes {
            for name in names_declared(node, outline) {
                declared.push(Declaration { name, scope: scope(node, name, outline) });
                let written =
                    node.field("type").or_else(|| node.parent()?.field("type")).map(Node::text);
                let stated = written.filter(|written| !["auto", "var"].contains(written));
                uses.entry(name.text())
                    .or_default()
                    .extend(stated.map(|stated| format!("a {stated}")));
            }
        }
        let mut mentions = outline.nodes.clone();
        mentions.retain(|node| {
            node.kind() == "identifier" && uses.contains_key(node.text()) && !is_member(*node)
        });
        mentions.retain(|node| {
            outline.vocabulary.is_indented || declared.iter().all(|one| one.name != *node)
        });
        for mention in &mentions {
            uses.entry(mention.text()).or_default().extend(use_of(*mention));
        }

        let in_function = |one: &&Declaration| {
            outline.function.is_some_and(|f| f.range().contains(&one.name.range().start))
        };
        let own = declared.iter().filter(in_function).map(|one| one.name);
        let parameters = Holes(["$begin", "$end", "$list"].into_iter().zip(own).collect());
        let mut variables =
            Self { declared, mentions, parameters, uses, words: HashSet::default() };
        variables.find_words();
        variables
    }

    /// The two ends are words, and so is whatever is compared with a word or assigned from one, or
    /// looked up as a word is.
    fn find_words(&mut self) {
        self.words.extend(self.parameters.0.iter().take(2).map(|(_, name)| name.text()));
        let links: Vec<(&str, &str)> =
            self.mentions.iter().filter_map(|mention| link(*mention)).collect();
        while let Some((a, b)) =
            links.iter().find(|(a, b)| self.words.contains(a) != self.words.contains(b))
        {
            self.words.extend([a, b]);
        }
    }

    pub fn holds_a_word(&self, name: &str) -> bool {
        self.words.contains(name) && self.uses.contains_key(name)
    }

    /// The innermost declaration of this name that is in scope at an offset.
    pub fn at(&self, name: &str, offset: usize) -> Option<&Declaration<'a>> {
        self.declared.iter().rfind(|one| one.name.text() == name && one.scope.contains(&offset))
    }

    pub fn in_scope(&self, offset: usize) -> Vec<&'a str> {
        let mut names: Vec<&str> = self
            .declared
            .iter()
            .filter(|one| one.scope.contains(&offset))
            .map(|one| one.name.text())
            .collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Whether every variable that `code` takes from outside itself is in scope at an offset.
    pub fn allows(&self, code: Node, offset: usize) -> bool {
        let is_inside = |node: Node| code.range().contains(&node.range().start);
        self.mentions.iter().filter(|mention| is_inside(**mention)).all(|mention| {
            let own = self.at(mention.text(), mention.range().start);
            own.is_none_or(|own| is_inside(own.name)) || self.at(mention.text(), offset).is_some()
        })
    }

    pub fn is_used_as(&self, name: &str, usage: &str) -> bool {
        self.uses.get(name).is_some_and(|uses| uses.contains(usage))
    }

    pub fn are_alike(&self, a: &str, b: &str) -> bool {
        let share_a_use =
            self.uses.get(a).is_some_and(|uses| uses.iter().any(|usage| self.is_used_as(b, usage)));
        share_a_use || (self.words.contains(a) && self.words.contains(b))
    }
}

fn names_declared<'a>(node: Node<'a>, outline: &Outline) -> Vec<Node<'a>> {
    let Some((_, field)) =
        outline.vocabulary.declarations.iter().find(|(kind, _)| *kind == node.kind())
    else {
        return Vec::new();
    };
    let mut targets = if field.is_empty() { node.children() } else { node.fields(field) };
    targets.retain(|target| {
        !field.is_empty() || target.kind() == "identifier" || target.kind().ends_with("pattern")
    });
    targets.into_iter().flat_map(names_in).collect()
}

/// The names that a pattern or a declarator binds. `a[i]` and `a.b` bind none.
fn names_in(target: Node) -> Vec<Node> {
    let kind = target.kind();
    if target.is(&["identifier", "field_identifier", "shorthand_property_identifier_pattern"]) {
        let is_variable =
            !RECEIVERS.contains(&target.text()) && !["_", "None"].contains(&target.text());
        Vec::from_iter(is_variable.then_some(target))
    } else if let Some(inner) = target.field("declarator") {
        names_in(inner)
    } else if kind.contains("pattern") || kind.ends_with("declarator") || kind == "expression_list"
    {
        let bound =
            target.children().into_iter().filter(|child| Some(*child) != target.field("type"));
        bound.flat_map(names_in).collect()
    } else {
        Vec::new()
    }
}

fn scope(declaration: Node, name: Node, outline: &Outline) -> Range<usize> {
    let vocabulary = outline.vocabulary;
    let ends_it = |node: &Node| {
        let is_block = node.is(vocabulary.blocks)
            || node.is(vocabulary.loops)
            || node.is(&["if_expression", "match_arm"]);
        node.is(vocabulary.functions)
            || node.is(&["closure_expression", "generator_expression"])
            || node.kind().ends_with("comprehension")
            || (is_block && !vocabulary.is_indented)
    };
    match [declaration].into_iter().chain(declaration.ancestors()).find(ends_it) {
        Some(around) if around.is(vocabulary.blocks) => {
            declaration.range().end..around.range().end + 1
        }
        Some(around) if declaration.kind() == "for_in_clause" => around.range(),
        // A variable that a loop or a function declares ends before whatever follows that.
        Some(around) => name.range().end..around.range().end + usize::from(vocabulary.is_indented),
        None => 0..outline.text.len(),
    }
}

/// The parts on either side of a node, looking through a borrow.
fn neighbours(node: Node<'_>) -> (Option<Node<'_>>, Option<Node<'_>>, Node<'_>) {
    let Some(parent) = node.parent() else { return (None, None, node) };
    let parts = parent.parts();
    let at = parts.iter().position(|part| *part == node).unwrap_or(0);
    if parts.len() == 1 || (parts.len() == 2 && at == 1 && ["&", "*"].contains(&parts[0].text())) {
        return neighbours(parent);
    }
    (at.checked_sub(1).map(|before| parts[before]), parts.get(at + 1).copied(), parent)
}

fn is_member(name: Node) -> bool {
    name.previous().is_some_and(|before| [".", "::"].contains(&before.text()))
}

/// How a variable is used in one place, if that tells what kind of thing it holds.
pub fn use_of(mention: Node) -> Option<String> {
    let (before, after, parent) = neighbours(mention);
    let (before, after) = (before.map_or("", Node::text), after.map_or("", Node::text));
    let is_beside = |signs: &[&str]| signs.contains(&before) || signs.contains(&after);
    Some(if after == "." {
        format!("with {}", parent.children().get(1)?.text())
    } else if after.starts_with('[') {
        "indexed".into()
    } else if before == "[" && !parent.text().starts_with('[') {
        format!("an index of {}", parent.text().split('[').next()?)
    } else if parent.kind().contains("argument") {
        let callee = parent.parent()?.text().strip_suffix(parent.text())?;
        format!("given to {}", callee.rsplit('.').next()?)
    } else if is_beside(&ARITHMETIC) {
        "a number".into()
    } else if ["in", "of", "not in", "range"].contains(&before) {
        "a collection".into()
    } else if ["in", "not in"].contains(&after) {
        "an item".into()
    } else {
        return None;
    })
}

/// A variable, and another or a collection whose items are of the same kind as it.
fn link<'a>(mention: Node<'a>) -> Option<(&'a str, &'a str)> {
    let (before, after, parent) = neighbours(mention);
    let parts = parent.parts();
    let signs = [before, after].map(|sign| sign.map_or("", Node::text));
    let other = match &parts[..] {
        [left, _, right]
            if signs.iter().any(|sign| EQUALITY.contains(sign))
                || ["=", ":="].contains(&signs[0]) =>
        {
            let other = if left.range().contains(&mention.range().start) { right } else { left };
            Some(other.text())
                .filter(|_| other.leaves().len() == 1 && other.leaves()[0].kind() == "identifier")?
        }
        [_, _, _]
            if ["in", "not in"].contains(&signs[1]) && parent.kind().contains("comparison") =>
        {
            "(an item)"
        }
        [_, _, _] if parent.kind().contains("argument") => {
            let (receiver, method) =
                parent.parent()?.text().strip_suffix(parent.text())?.rsplit_once('.')?;
            match method {
                "equals" => receiver,
                "has" | "contains" | "count" | "includes" => "(an item)",
                _ => return None,
            }
        }
        _ => return None,
    };
    Some((mention.text(), other))
}
