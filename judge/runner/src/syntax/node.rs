//! A place in a syntax tree, and the queries that start from it.

use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    node: tree_sitter::Node<'a>,
    file: &'a str,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl<'a> Node<'a> {
    pub(super) fn new(node: tree_sitter::Node<'a>, file: &'a str) -> Self {
        Self { node, file }
    }

    fn at(self, node: tree_sitter::Node<'a>) -> Self {
        Self { node, ..self }
    }

    /// The grammar's name for it, such as `while_statement`, or the text of a keyword or a sign.
    pub fn kind(self) -> &'static str {
        self.node.kind()
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub fn text(self) -> &'a str {
        self.file.get(self.range()).unwrap_or_default()
    }

    pub fn range(self) -> Range<usize> {
        self.node.byte_range()
    }

    /// Its first line, counted from 1.
    pub fn line(self) -> usize {
        self.node.start_position().row + 1
    }

    pub fn last_line(self) -> usize {
        let trailing = &self.text()[self.text().trim_end().len()..];
        self.node.end_position().row + 1 - trailing.matches('\n').count()
    }

    /// Whether it is more than a keyword or a sign.
    pub fn is_named(self) -> bool {
        self.node.is_named()
    }

    pub fn is_comment(self) -> bool {
        self.node.is_extra() && !self.node.is_error()
    }

    /// Whether it has no parts, as a name or a sign has none.
    pub fn is_leaf(self) -> bool {
        self.node.child_count() == 0
    }

    /// Whether it is a string, whose parts are no code.
    pub fn is_string(self) -> bool {
        let is_quote = |part: &Self| ["\"", "'", "`", "\"\"\"", "'''"].contains(&part.text());
        self.text().ends_with(['"', '\'', '`']) && self.parts().last().is_some_and(is_quote)
    }

    /// Whether it is one of the parts of a string.
    pub fn is_text(self) -> bool {
        self.parent().is_some_and(Self::is_string)
    }

    /// Whether `other` is this or lies in it.
    pub fn holds(self, other: Self) -> bool {
        self.range().start <= other.range().start && other.range().end <= self.range().end
    }

    /// The smallest node in it that holds these bytes.
    pub fn covering(self, range: Range<usize>) -> Self {
        self.at(self.node.descendant_for_byte_range(range.start, range.end).unwrap_or(self.node))
    }

    /// The part or comment that comes before it in its parent.
    pub fn previous(self) -> Option<Self> {
        self.node.prev_sibling().map(|sibling| self.at(sibling))
    }

    /// The part that comes after it in its parent, past any comments.
    pub fn next(self) -> Option<Self> {
        let later = std::iter::successors(self.node.next_sibling(), |node| node.next_sibling());
        later.map(|sibling| self.at(sibling)).find(|part| !part.is_comment())
    }

    /// The child that the grammar labels with this name, such as `body`.
    pub fn field(self, name: &str) -> Option<Self> {
        self.node.child_by_field_name(name).map(|child| self.at(child))
    }

    /// As [`Self::field`], where several children have the label.
    pub fn fields(self, name: &str) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let children = self.node.children_by_field_name(name, &mut cursor);
        children.filter(|child| child.is_named()).map(|child| self.at(child)).collect()
    }

    /// The text of [`Self::field`], or nothing.
    pub fn field_text(self, name: &str) -> &'a str {
        self.field(name).map_or("", Self::text)
    }

    /// Its parts, without keywords, signs and comments.
    pub fn children(self) -> Vec<Self> {
        let mut parts = self.parts();
        parts.retain(|part| part.is_named());
        parts
    }

    /// Its parts with the keywords and signs, but without comments.
    pub fn parts(self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let parts = self.node.children(&mut cursor).map(|child| self.at(child));
        parts.filter(|part| !part.is_comment()).collect()
    }

    /// Its first part of this kind.
    pub fn part(self, kind: &str) -> Option<Self> {
        self.parts().into_iter().find(|part| part.kind() == kind)
    }

    pub fn parent(self) -> Option<Self> {
        self.node.parent().map(|parent| self.at(parent))
    }

    /// What it lies in, from the inside out.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// Itself and everything in it but comments, in the order of the text.
    pub fn descendants(self) -> Vec<Self> {
        let (mut found, mut cursor) = (Vec::new(), self.node.walk());
        loop {
            let node = self.at(cursor.node());
            if !node.is_comment() {
                found.push(node);
            }
            if node.is_comment() || !cursor.goto_first_child() {
                while !cursor.goto_next_sibling() {
                    if !cursor.goto_parent() {
                        return found;
                    }
                }
            }
        }
    }

    /// The first node that lies in more than this many others. A bracket that is never closed makes
    /// no node, so those are counted too.
    pub fn first_deeper_than(self, levels: usize) -> Option<Self> {
        let (mut cursor, mut depth, mut brackets) = (self.node.walk(), 0, 0_usize);
        while depth.max(brackets) <= levels {
            if cursor.goto_first_child() {
                depth += 1;
                continue;
            }
            match cursor.node().kind() {
                "(" | "[" | "{" => brackets += 1,
                ")" | "]" | "}" => brackets = brackets.saturating_sub(1),
                _ => {}
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return None;
                }
                depth -= 1;
            }
        }
        Some(self.at(cursor.node()))
    }

    /// The descendants of these kinds.
    pub fn find(self, kinds: &[&str]) -> Vec<Self> {
        self.descendants().into_iter().filter(|node| node.is(kinds)).collect()
    }

    /// Its smallest parts: names, literals, keywords and signs.
    pub fn leaves(self) -> Vec<Self> {
        self.descendants().into_iter().filter(|node| node.is_leaf()).collect()
    }

    /// Whether one of these names or keywords stands in its code.
    pub fn mentions(self, names: &[&str]) -> bool {
        self.leaves().iter().any(|leaf| names.contains(&leaf.text()))
    }

    /// Whether it is itself what the grammar could not read, or found missing.
    pub fn is_unreadable(self) -> bool {
        self.node.is_error() || self.node.is_missing()
    }

    /// Whether the grammar could not read some of it.
    pub fn has_error(self) -> bool {
        self.node.has_error()
    }
}
