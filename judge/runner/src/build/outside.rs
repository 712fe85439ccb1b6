//! What the screen must be told about a language, and the view of a file that it gives in return.
//!
//! The screen reads tokens, since the tree does not take a macro's arguments apart.

use foldhash::HashMap;

use super::Part;
use crate::syntax::Node;

/// How a language's code could reach outside its process.
pub struct ScreenRules {
    /// What joins names into a path, such as `::`.
    pub separators: &'static [&'static str],
    /// The kinds of token that are names, besides the identifiers.
    pub other_names: &'static [&'static str],
    /// What declares a name, besides functions and variables, and the part that is the name.
    pub definitions: &'static [Part],
    /// What holds the members of a class.
    pub classes: &'static [&'static str],
    /// Whether a definition runs only if some code names it, unlike an operator or a destructor.
    pub runs_only_by_name: fn(Node) -> bool,
    /// What a node brings in, if it is an import.
    pub import: for<'a> fn(Node<'a>) -> Option<Vec<Import<'a>>>,
    /// Whether all that lies under an import's path is known to be harmless.
    pub is_known: fn(&Code, &[&str]) -> bool,
    /// Whether a path in the code is the file's own, or is known to be harmless.
    pub is_harmless: fn(&Code, &Path) -> bool,
}

pub struct Import<'a> {
    /// There is none if the import matters without being named, as a wildcard does, or a module
    /// that runs its own code as it loads.
    pub name: Option<&'a str>,
    pub path: Vec<&'a str>,
}

/// A keyword, or names with separators between them, such as `std::fs::write`.
pub struct Path<'a> {
    pub start: Node<'a>,
    pub names: Vec<&'a str>,
    /// The tokens on either side of it.
    pub before: &'a str,
    pub after: &'a str,
}

pub struct Declaration<'a> {
    pub name: Node<'a>,
    pub node: Node<'a>,
    pub scope: Node<'a>,
}

/// The names that a file imports and declares.
#[derive(Default)]
pub struct Code<'a> {
    pub imports: HashMap<&'a str, Vec<Vec<&'a str>>>,
    pub declarations: HashMap<&'a str, Vec<Declaration<'a>>>,
}

impl<'a> Code<'a> {
    /// The path in full, for each import that gives its first name.
    pub fn expansions<'b>(&'b self, path: &[&'b str]) -> Vec<Vec<&'b str>> {
        let imported = self.imports.get(path[0]).into_iter().flatten();
        imported.map(|start| [start, &path[1..]].concat()).collect()
    }

    /// Whether the file declares this name anywhere.
    pub fn declares(&self, name: &str) -> bool {
        self.declarations.contains_key(name)
    }

    pub fn declarations_of(&self, name: &str) -> &[Declaration<'a>] {
        self.declarations.get(name).map_or(&[], Vec::as_slice)
    }

    /// The declarations that are in scope where a name stands. `open = open` does not explain its
    /// own value.
    pub fn in_scope(&self, name: Node<'a>) -> impl Iterator<Item = &Declaration<'a>> {
        self.declarations_of(name.text()).iter().filter(move |one| {
            let is_value = |field| one.node.field(field) == Some(name);
            one.scope.holds(name) && !is_value("right") && !is_value("value")
        })
    }
}

/// Whether a name is in a list that has spaces between its names.
pub fn is_listed(list: &str, name: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}

/// Whether a path starts with one of those in a list, such as `math os.path`.
pub fn starts_with_listed(list: &str, path: &[&str]) -> bool {
    list.split(' ').any(|listed| {
        let mut names = path.iter();
        listed.split('.').all(|name| names.next() == Some(&name))
    })
}
