//! A function that might be the solution, as far as its declaration shows.

use std::ops::Range;

use crate::problem::Question;
use crate::syntax::Node;

const COLLECTIONS: [&str; 21] = [
    "Vec",
    "VecDeque",
    "HashSet",
    "BTreeSet",
    "vector",
    "unordered_set",
    "set",
    "deque",
    "list",
    "List",
    "ArrayList",
    "LinkedList",
    "Collection",
    "Iterable",
    "Set",
    "LinkedHashSet",
    "TreeSet",
    "Vector",
    "Array",
    "Sequence",
    "frozenset",
];
const WORDS: [&str; 4] = ["str", "String", "string", "string_view"];
/// No word or list of words has one of these in its type.
const OTHERS: [&str; 21] = [
    "int",
    "long",
    "short",
    "size_t",
    "bool",
    "boolean",
    "char",
    "double",
    "number",
    "Integer",
    "usize",
    "i32",
    "u8",
    "byte",
    "map",
    "Map",
    "HashMap",
    "unordered_map",
    "dict",
    "Dict",
    "Record",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Function {
    pub name: String,
    /// The class or type that it belongs to, or empty for a free function.
    pub owner: String,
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
    /// Whether only the file's own code may call it.
    pub is_private: bool,
    /// The tree does not show it, but the language may find it, as by inheritance or a macro. The
    /// rest is then empty, or else that of the method which it may inherit.
    pub is_assumed: bool,
}

/// What a declared type says. An alias or an absent type says nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Type {
    /// How many collections deep it is.
    pub depth: usize,
    /// The outermost of those, if it has a name.
    pub collection: Option<&'static str>,
    holds_words: bool,
    holds_others: bool,
}

impl Type {
    pub fn of(declared: Option<Node>) -> Self {
        let leaves = declared.map(Node::leaves).unwrap_or_default();
        Self::spelt(leaves.iter().map(|leaf| leaf.text()))
    }

    /// From the names and signs that spell it.
    pub fn spelt<'a>(leaves: impl IntoIterator<Item = &'a str>) -> Self {
        let (mut found, mut follows_collection) = (Self::default(), false);
        for leaf in leaves {
            let collection = COLLECTIONS.into_iter().find(|name| *name == leaf);
            // In `List[str]` the bracket opens no second collection.
            let is_array = ["[", "..."].contains(&leaf) && !follows_collection;
            found.depth += usize::from(collection.is_some() || is_array);
            found.collection = found.collection.or(collection);
            found.holds_words |= WORDS.contains(&leaf);
            found.holds_others |= OTHERS.contains(&leaf);
            follows_collection = collection.is_some();
        }
        found
    }

    pub fn is_set(&self) -> bool {
        self.collection.is_some_and(|name| name.to_lowercase().ends_with("set"))
    }
}

impl Function {
    /// One that `definition` gives this name. The language fills in the rest.
    pub fn new(name: Node, definition: Node) -> Self {
        let (range, line) = (definition.range(), name.line());
        Self { name: name.text().into(), range, line, ..Self::default() }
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
        let names = self.scope.iter().chain([&self.owner]).map(String::as_str);
        names.filter(|name| !name.is_empty()).collect()
    }

    pub fn full_name(&self, separator: &str) -> String {
        [self.path(), vec![&self.name]].concat().join(separator)
    }
}
