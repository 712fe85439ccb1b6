//! What one mention of a variable tells about the kind of thing that it holds.

use runner::build::Language;
use runner::syntax::Node;

const ARITHMETIC: [&str; 10] = ["+", "-", "<", "<=", ">", ">=", "+=", "-=", "++", "--"];
const MIXING: [&str; 7] = ["*", "*=", "%", "%=", "^", "^=", "**"];
const EQUALITY: [&str; 6] = ["==", "!=", "===", "!==", "is", "is not"];
const MEMBERSHIP: [&str; 2] = ["in", "not in"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Usage<'a> {
    DeclaredAs(&'a str),
    /// It starts as, or is assigned, this code.
    Given(&'a str),
    /// It has the method or field of this name.
    Has(&'a str),
    Indexed,
    IndexOf(&'a str),
    ArgumentOf(&'a str),
    Number,
    /// A factor or a modulus, as in a hash.
    Mixer,
    Collection,
    Item,
}

/// What a variable holds the same kind of thing as.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Peer<'a> {
    Variable(&'a str),
    /// Whatever else is looked up in a collection.
    LookedUp,
}

/// The code on either side of a node, looking through a borrow.
pub struct Surroundings<'a> {
    node: Node<'a>,
    parent: Node<'a>,
    before: &'a str,
    after: &'a str,
}

impl<'a> Surroundings<'a> {
    pub fn of(node: Node<'a>) -> Self {
        let Some(parent) = node.parent() else {
            return Self { node, parent: node, before: "", after: "" };
        };
        let parts = parent.parts();
        let place = parts.iter().position(|part| *part == node).unwrap_or(0);
        let is_borrowed = parts.len() == 2 && place == 1 && ["&", "*"].contains(&parts[0].text());
        if parts.len() == 1 || is_borrowed {
            return Self::of(parent);
        }
        let before = if place > 0 { parts[place - 1].text() } else { "" };
        Self { node, parent, before, after: parts.get(place + 1).map_or("", |part| part.text()) }
    }

    fn is_beside(&self, signs: &[&str]) -> bool {
        signs.contains(&self.before) || signs.contains(&self.after)
    }

    /// The code before the arguments, if this is one of them.
    fn callee(&self, language: &Language) -> Option<&'a str> {
        if !self.parent.is(language.node_kinds.argument_lists) {
            return None;
        }
        self.parent.parent()?.text().strip_suffix(self.parent.text())
    }

    pub fn usage(&self, language: &Language) -> Option<Usage<'a>> {
        let around = self.parent.text();
        if self.after == "." {
            Some(Usage::Has(self.parent.children().get(1)?.text()))
        } else if self.after.starts_with('[') {
            Some(Usage::Indexed)
        } else if self.before == "[" && !around.starts_with('[') {
            around.split('[').next().map(Usage::IndexOf)
        } else if let Some(callee) = self.callee(language) {
            callee.rsplit('.').next().map(Usage::ArgumentOf)
        } else if self.is_beside(&MIXING) {
            Some(Usage::Mixer)
        } else if self.is_beside(&ARITHMETIC) {
            Some(Usage::Number)
        } else if ["in", "of", "not in", "range"].contains(&self.before) {
            Some(Usage::Collection)
        } else if MEMBERSHIP.contains(&self.after) {
            Some(Usage::Item)
        } else {
            None
        }
    }

    pub fn peer(&self, language: &Language) -> Option<Peer<'a>> {
        let [left, _, right] = self.parent.parts()[..] else { return None };
        if self.is_beside(&EQUALITY) || ["=", ":="].contains(&self.before) {
            let other = if left == self.node { right } else { left };
            let [name] = other.leaves()[..] else { return None };
            return (name.kind() == language.node_kinds.name)
                .then_some(Peer::Variable(name.text()));
        }
        if MEMBERSHIP.contains(&self.after) {
            return Some(Peer::LookedUp);
        }
        let (receiver, method) = self.callee(language)?.rsplit_once('.')?;
        let methods = &language.vocabulary.methods;
        if methods.equals.contains(&method) {
            Some(Peer::Variable(receiver))
        } else {
            methods.contains.contains(&method).then_some(Peer::LookedUp)
        }
    }
}
