//! How a language's code can write a file or start a program.

use crate::syntax::Node;

pub struct WaysOutside {
    /// Code that has none of these names, and uses no unknown import, can do neither.
    pub names: &'static [&'static str],
    /// What a node brings in, if it is an import.
    pub import: fn(Node) -> Option<Import>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Import {
    /// What it brings in is harmless, or is among the language's ways outside by its own name.
    Known,
    /// Each name in it may stand for anything.
    Unknown,
    /// It may bring in anything, under names that it does not spell out.
    Wildcard,
}
