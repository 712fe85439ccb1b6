//! A solution's variables: where each is in scope, and how it is used. No name has a meaning here.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use runner::syntax::{Holes, Node};

use super::outline::Outline;
use super::usage::{Peer, Surroundings, Usage};

pub struct Variables<'a> {
    /// In the order of the text.
    pub declared: Vec<Declaration<'a>>,
    /// Every place where one is read or assigned.
    pub mentions: Vec<Node<'a>>,
    /// The judged function's parameters, as `$begin`, `$end` and `$list`.
    pub parameters: Holes<'a>,
    usages: HashMap<&'a str, HashSet<Usage<'a>>>,
    words: HashSet<Peer<'a>>,
}

pub struct Declaration<'a> {
    pub name: Node<'a>,
    pub scope: Range<usize>,
}

impl<'a> Variables<'a> {
    pub fn new(outline: &Outline<'a>) -> Self {
        let kinds = outline.kinds;
        let mut declared = Vec::new();
        let mut usages: HashMap<&str, HashSet<Usage>> = HashMap::default();
        for &node in &outline.nodes {
            for name in kinds.names_bound(kinds.declarations, node) {
                declared.push(Declaration { name, scope: scope(node, name, outline) });
                usages.entry(name.text()).or_default().extend(stated_type(node));
            }
        }
        for &node in &outline.nodes {
            let value = node.field("value").or(node.field("right"));
            let names =
                [kinds.declarations, kinds.assignments].map(|table| kinds.names_bound(table, node));
            if let (Some(value), [name] | [name, _]) = (value, &names.concat()[..])
                && !node.is(kinds.loops)
            {
                // A variable that is given another's value is like that one.
                for name in [name.text(), value.text()] {
                    usages.entry(name).and_modify(|own| _ = own.insert(Usage::Given(value.text())));
                }
            }
        }
        declared.sort_by_key(|declaration| declaration.name.range().start);

        let mut mentions = Vec::new();
        for &node in outline.nodes.iter().filter(|node| node.kind() == kinds.name) {
            let Some(usages) = usages.get_mut(node.text()) else { continue };
            let only_declares = !kinds.is_indented && declared.iter().any(|one| one.name == node);
            if !only_declares && !is_member(node) {
                usages.extend(Surroundings::of(node).usage(outline.language));
                mentions.push(node);
            }
        }

        let mut own_names = declared.iter().map(|one| one.name).collect::<Vec<_>>();
        own_names.retain(|name| outline.function.is_some_and(|function| function.holds(*name)));
        let parameters = Holes(["$begin", "$end", "$list"].into_iter().zip(own_names).collect());
        let words = find_words(&parameters, &mentions, outline);
        Self { declared, mentions, parameters, usages, words }
    }

    pub fn holds_a_word(&self, name: &str) -> bool {
        self.words.contains(&Peer::Variable(name)) && self.usages.contains_key(name)
    }

    /// The innermost declaration of this name that is in scope at an offset.
    pub fn at(&self, name: &str, offset: usize) -> Option<&Declaration<'a>> {
        self.declared.iter().rfind(|one| one.scope.contains(&offset) && one.name.text() == name)
    }

    /// The names in scope at an offset, with the latest declared first.
    pub fn in_scope(&self, offset: usize) -> Vec<&'a str> {
        let mut names = Vec::new();
        for declaration in self.declared.iter().rev() {
            if declaration.scope.contains(&offset) && !names.contains(&declaration.name.text()) {
                names.push(declaration.name.text());
            }
        }
        names
    }

    pub fn mentions_in(&self, code: Node) -> &[Node<'a>] {
        let first = self.mentions.partition_point(|one| one.range().start < code.range().start);
        let after = self.mentions.partition_point(|one| one.range().start < code.range().end);
        &self.mentions[first..after]
    }

    /// Whether every variable that `code` takes from outside itself is in scope at an offset.
    pub fn allows(&self, code: Node, offset: usize) -> bool {
        self.mentions_in(code).iter().all(|mention| {
            let own = self.at(mention.text(), mention.range().start);
            own.is_none_or(|own| code.holds(own.name)) || self.at(mention.text(), offset).is_some()
        })
    }

    pub fn is_used_as(&self, name: &str, usage: Usage) -> bool {
        self.usages.get(name).is_some_and(|usages| usages.contains(&usage))
    }

    pub fn are_alike(&self, one: &str, other: &str) -> bool {
        let mut usages = self.usages.get(one).into_iter().flatten();
        usages.any(|usage| self.is_used_as(other, *usage))
            || (self.holds_a_word(one) && self.holds_a_word(other))
    }
}

/// The two ends are words, and so is whatever is compared with a word or assigned from one, or
/// looked up as a word is.
fn find_words<'a>(
    parameters: &Holes<'a>,
    mentions: &[Node<'a>],
    outline: &Outline,
) -> HashSet<Peer<'a>> {
    let ends = parameters.0.iter().take(2);
    let mut words: HashSet<Peer> = ends.map(|(_, name)| Peer::Variable(name.text())).collect();
    let mut pairs = Vec::new();
    for &mention in mentions {
        if let Some(peer) = Surroundings::of(mention).peer(outline.language) {
            pairs.push([Peer::Variable(mention.text()), peer]);
        }
    }
    while let Some(pair) = pairs.iter().find(|[a, b]| words.contains(a) != words.contains(b)) {
        words.extend(pair);
    }
    words
}

fn stated_type(declaration: Node<'_>) -> Option<Usage<'_>> {
    let written = declaration.field("type").or_else(|| declaration.parent()?.field("type"))?;
    let is_inferred = ["auto", "var"].contains(&written.text());
    (!is_inferred).then_some(Usage::DeclaredAs(written.text()))
}

fn scope(declaration: Node, name: Node, outline: &Outline) -> Range<usize> {
    let kinds = outline.kinds;
    for around in [declaration].into_iter().chain(declaration.ancestors()) {
        if around.is(kinds.comprehensions) {
            return around.range();
        }
        if around.is(kinds.scopes) && around.is(kinds.blocks) {
            // The gap after a block's last statement is still inside it.
            return declaration.range().end..around.range().end + 1;
        }
        if around.is(kinds.scopes) || around.is(kinds.functions) {
            return name.range().end..around.range().end + usize::from(kinds.is_indented);
        }
    }
    0..outline.text.len()
}

fn is_member(name: Node) -> bool {
    name.previous().is_some_and(|before| [".", "::"].contains(&before.text()))
}
