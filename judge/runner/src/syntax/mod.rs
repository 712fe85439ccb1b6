//! A parsed file, queries over it, and the one way in which source is changed.
//!
//! Only this module knows tree-sitter. Any text gives a tree: what the grammar cannot read becomes
//! an `ERROR` node, and it is for the language's own compiler to say whether that is a fault.

mod edit;
mod node;
mod pattern;

use tree_sitter::{Parser, Tree};

pub use self::edit::{Edit, edited};
pub use self::node::Node;
pub use self::pattern::{Holes, Pattern};

pub type Grammar = tree_sitter_language::LanguageFn;

pub struct Parsed {
    pub text: String,
    tree: Tree,
}

impl Parsed {
    pub fn new(text: &str, grammar: Grammar) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the grammars suit this version of the parser");
        let tree = parser.parse(text, None).expect("a parser that is never cancelled gives a tree");
        Self { text: text.into(), tree }
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self.tree.root_node(), &self.text)
    }
}
