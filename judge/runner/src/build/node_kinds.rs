//! What a language's grammar calls the parts that every language has.
//!
//! Code that mutates or traces a solution is written once, over these.

use crate::syntax::Node;

pub struct NodeKinds {
    /// Functions and loops each have a `body`.
    pub functions: &'static [&'static str],
    pub loops: &'static [&'static str],
    /// An `if`, which has a `condition`, a `consequence` and perhaps an `alternative`.
    pub branches: &'static [&'static str],
    /// The children of these are statements, apart from any of `not_statements`.
    pub blocks: &'static [&'static str],
    pub not_statements: &'static [&'static str],
    /// Where one statement may stand in place of a block.
    pub bare_bodies: &'static [Part],
    /// Functions with no name that the language runs as it runs a loop's body, and bodies that are
    /// only a value. A trace follows both, and no statement is moved in or out of either.
    pub closures: &'static [&'static str],
    pub value_bodies: &'static [Part],
    /// What may stand around a condition, as its last child.
    pub parentheses: &'static [&'static str],
    /// A call, and the part that names what is called.
    pub calls: &'static [Part],
    pub argument_lists: &'static [&'static str],
    /// A sign in one of these is no operator, like the `<` of a type.
    pub signs_as_syntax: &'static [&'static str],

    /// A plain name, where it is read or assigned.
    pub name: &'static str,
    /// What declares variables, and the part that holds their names.
    pub declarations: &'static [Part],
    /// What gives variables new values, and the part that holds their names.
    pub assignments: &'static [Part],
    /// In such a part, these are the names, and `binders` are what may stand around them.
    pub bound_names: &'static [&'static str],
    pub binders: &'static [Part],
    /// Names that look like variables there, and are none.
    pub not_variables: &'static [&'static str],
    /// Besides a function, a variable ends with the innermost of these that holds it.
    pub scopes: &'static [&'static str],
    /// The same, for those whose variables are used above their declaration.
    pub comprehensions: &'static [&'static str],
    /// Blocks are shown by indentation, and an assignment is also a declaration.
    pub is_indented: bool,

    /// The name by which a function is called, which may be that of a variable that holds it.
    pub name_of_function: fn(Node) -> Option<Node>,
    /// Whether a function may run while compiling, and so cannot call the driver.
    pub is_constant: fn(Node) -> bool,
    /// Whether a statement is the value of its block.
    pub is_block_value: fn(Node) -> bool,
}

/// A part of each node of one kind.
pub struct Part {
    pub kind: &'static str,
    /// With none, the parts are the node's own children.
    pub field: Option<&'static str>,
}

impl Part {
    pub const fn field(kind: &'static str, field: &'static str) -> Self {
        Self { kind, field: Some(field) }
    }

    pub const fn children(kind: &'static str) -> Self {
        Self { kind, field: None }
    }

    /// The parts of `node` that this table names.
    pub fn all_of<'a>(table: &[Self], node: Node<'a>) -> Vec<Node<'a>> {
        let mut found = Vec::new();
        for part in table.iter().filter(|part| part.kind == node.kind()) {
            match part.field {
                Some(field) => found.extend(node.fields(field)),
                None => found.extend(node.children()),
            }
        }
        found
    }
}

impl NodeKinds {
    /// The names that one of this table's nodes binds. `a[i]` and `a.b` bind none.
    pub fn names_bound<'a>(&self, table: &[Part], node: Node<'a>) -> Vec<Node<'a>> {
        let mut names = Vec::new();
        for part in Part::all_of(table, node) {
            if !part.is(self.bound_names) {
                names.extend(self.names_bound(self.binders, part));
            } else if Some(part) != node.field("type") && !self.not_variables.contains(&part.text())
            {
                names.push(part);
            }
        }
        names
    }

    pub fn is_assignment(&self, node: Node) -> bool {
        self.assignments.iter().any(|part| part.kind == node.kind())
    }

    /// The last name before a call's arguments: `pop` in `self.words.pop()`.
    pub fn called_name<'a>(&self, call: Node<'a>) -> Option<&'a str> {
        let callee = Part::all_of(self.calls, call).pop()?;
        callee.leaves().pop().map(Node::text)
    }

    pub fn calls_itself(&self, function: Node) -> bool {
        let Some(name) = (self.name_of_function)(function) else { return false };
        function.descendants().into_iter().any(|node| self.called_name(node) == Some(name.text()))
    }

    /// The innermost function that holds this code.
    pub fn function_around<'a>(&self, code: Node<'a>) -> Option<Node<'a>> {
        code.ancestors().find(|around| around.is(self.functions))
    }
}
