//! A function that might be the solution, as far as its declaration shows.

use std::ops::Range;

use problem::Question;
use problem::text::words;
use serde::{Deserialize, Serialize};

use crate::syntax::Node;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Function {
    pub name: String,
    /// The class or type that it belongs to, unless it is a free function.
    pub owner: Option<String>,
    /// The modules, namespaces or classes around that, from the outside in.
    pub scope: Vec<String>,
    /// Where its definition is, and the line of its name.
    pub range: Range<usize>,
    pub line: usize,
    /// Without a receiver such as `self`.
    pub parameters: Vec<Type>,
    /// How many of the last parameters may be left out.
    pub optional: usize,
    pub returned: Type,
    /// Whether it needs a receiver, in a language where LeetCode passes none.
    pub takes_self: bool,
    /// Whether only the file's own code may call it.
    pub is_private: bool,
    /// The tree does not show it, but the language may find it, as by inheritance or a macro. The
    /// rest is then empty, or else that of the method which it may inherit.
    pub is_assumed: bool,
}

/// What a declared type says. An alias or an absent type says nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Type {
    /// How many collections deep it is.
    pub depth: usize,
    /// The outermost of those, if it has a name.
    pub collection: Option<String>,
    pub is_set: bool,
    /// Its names and signs.
    pub(super) spelling: Vec<String>,
    holds_words: bool,
    holds_others: bool,
}

/// How a language spells the types that matter here.
pub struct TypeNames {
    pub lists: &'static [&'static str],
    pub sets: &'static [&'static str],
    /// Signs that make an array or a slice of a type.
    pub array_signs: &'static [&'static str],
    pub words: &'static [&'static str],
    /// No word or list of words has one of these in its type.
    pub others: &'static [&'static str],
}

impl TypeNames {
    pub fn read(&self, declared: Option<Node>) -> Type {
        self.read_leaves(&declared.map(Node::leaves).unwrap_or_default())
    }

    pub fn read_leaves(&self, leaves: &[Node]) -> Type {
        let mut spelling = Vec::new();
        for leaf in leaves {
            // A type may be written inside a string.
            if leaf.is_named() {
                spelling.extend(words(leaf.text()));
            } else {
                spelling.push(leaf.text());
            }
        }
        let mut found = Type::default();
        let mut follows_collection = false;
        for piece in spelling {
            let is_collection = self.lists.contains(&piece) || self.sets.contains(&piece);
            // In `List[str]` the bracket opens no second collection.
            if is_collection || (self.array_signs.contains(&piece) && !follows_collection) {
                found.depth += 1;
            }
            if is_collection && found.collection.is_none() {
                found.collection = Some(piece.into());
                found.is_set = self.sets.contains(&piece);
            }
            found.holds_words |= self.words.contains(&piece);
            found.holds_others |= self.others.contains(&piece);
            found.spelling.push(piece.into());
            follows_collection = is_collection;
        }
        found
    }
}

impl Type {
    /// For a language that spells one in some other way than by a name.
    pub fn into_set_of_words(self) -> Self {
        Self { depth: 1, is_set: true, holds_words: true, holds_others: false, ..self }
    }
}

impl Function {
    /// One that `definition` gives this name. The language fills in the rest.
    pub fn new(name: Node, definition: Node) -> Self {
        let (range, line) = (definition.range(), name.line());
        Self { name: name.text().into(), range, line, ..Self::default() }
    }

    /// One that the tree does not show.
    pub fn assumed(name: &str, owner: Option<&str>) -> Self {
        Self {
            name: name.into(),
            owner: owner.map(String::from),
            is_assumed: true,
            ..Self::default()
        }
    }

    /// Whether nothing in its declaration rules out a call with two words and a list.
    pub fn fits(&self) -> bool {
        let [begin, end, list, further @ ..] = &self.parameters[..] else { return false };
        let may_be_word = |one: &Type| one.depth == 0 && !one.holds_others;
        let may_be_list =
            !list.holds_others && list.depth <= 1 && (list.depth == 1 || !list.holds_words);
        let needs_no_more = further.len() <= self.optional;
        may_be_word(begin) && may_be_word(end) && may_be_list && needs_no_more && !self.is_private
    }

    /// The type of the list of words.
    pub fn list(&self) -> Type {
        self.parameters.get(2).cloned().unwrap_or_default()
    }

    /// The follow-up that its return type suits, if any.
    pub fn follow_up(&self) -> Option<Question> {
        match self.returned.depth {
            1 => Some(Question::One),
            2 => Some(Question::All),
            _ => None,
        }
    }

    /// The names that lead to it, without its own.
    pub fn path(&self) -> Vec<&str> {
        self.scope.iter().chain(&self.owner).map(String::as_str).collect()
    }

    pub fn full_name(&self, separator: &str) -> String {
        [self.path(), vec![&self.name]].concat().join(separator)
    }
}
