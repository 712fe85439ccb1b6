//! Finds code of a given shape, such as `$set . add ( $item )`.
//!
//! A pattern is the code's names and signs with spaces between them. `$a` stands for any expression,
//! type or statement, and for the same one wherever it is repeated. `$a=pop|poll` stands for one of
//! those words.

use super::Node;

/// The code that each `$name` stood for.
#[derive(Clone, Default)]
pub struct Holes<'a>(pub Vec<(&'static str, Node<'a>)>);

pub struct Pattern(Vec<&'static str>);

impl Pattern {
    pub fn new(pattern: &'static str) -> Self {
        Self(pattern.split_whitespace().collect())
    }

    /// Whether the whole of `node` has this shape. The holes in `known` must be filled as they are
    /// there.
    pub fn of<'a>(&self, node: Node<'a>, known: &Holes<'a>) -> Option<Holes<'a>> {
        // Nearly every node is ruled out by its text, which is far quicker than walking it.
        let (text, is_hole) = (node.text(), |token: &str| token.starts_with('$'));
        let (first, last) = (self.0.first()?, self.0.last()?);
        let may_match = (is_hole(first) || text.starts_with(first))
            && (is_hole(last) || text.ends_with(last))
            && self.0.iter().all(|token| is_hole(token) || text.contains(token));
        if !may_match {
            return None;
        }
        let mut holes = known.clone();
        matches(&self.0, &node.parts(), &mut holes).then_some(holes)
    }
}

/// A token takes the first node whole, or else the node is opened into its parts.
fn matches<'a>(tokens: &[&'static str], nodes: &[Node<'a>], holes: &mut Holes<'a>) -> bool {
    let (Some((token, later_tokens)), Some((node, later_nodes))) =
        (tokens.split_first(), nodes.split_first())
    else {
        return tokens.is_empty() && nodes.is_empty();
    };
    let filled_before = holes.0.len();
    if holes.take(token, *node) && matches(later_tokens, later_nodes, holes) {
        return true;
    }
    holes.0.truncate(filled_before);
    let parts = node.parts();
    let can_open = !parts.is_empty() && !node.is_string();
    can_open
        && nodes.len() <= tokens.len()
        && matches(tokens, &[&parts, later_nodes].concat(), holes)
}

impl<'a> Holes<'a> {
    pub fn get(&self, name: &str) -> Option<Node<'a>> {
        self.0.iter().find(|(known, _)| *known == name).map(|(_, node)| *node)
    }

    /// The template with each `$name` replaced by its code.
    pub fn fill(&self, template: &str) -> String {
        let mut pieces = template.split('$');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let end = piece.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(piece.len());
            match self.get(&format!("${}", &piece[..end])) {
                Some(node) => text.extend([node.text(), &piece[end..]]),
                None => text.extend(["$", piece]),
            }
        }
        text
    }

    fn take(&mut self, token: &'static str, node: Node<'a>) -> bool {
        if !token.starts_with('$') {
            return node.text() == token;
        }
        let (name, fits) = match token.split_once('=') {
            Some((name, words)) => (name, words.split('|').any(|word| word == node.text())),
            None => (token, node.is_named()),
        };
        match self.get(name) {
            Some(earlier) => fits && earlier.text() == node.text(),
            None => {
                self.0.push((name, node));
                fits
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::Parsed;

    #[test]
    fn holes_take_whole_expressions_and_agree_when_repeated() {
        let found = |pattern, code: &str, template| {
            let file = Parsed::new(code, tree_sitter_python::LANGUAGE);
            let nodes = file.root().descendants().into_iter().rev();
            nodes
                .filter_map(|node| Pattern::new(pattern).of(node, &Holes::default()))
                .map(|holes| holes.fill(template))
                .next()
        };
        let adding = "$s . $m=add|update ( $a )";
        assert_eq!(
            found(adding, "self.seen.add(w[:i] + c)", "$s $m $a $other").unwrap(),
            "self.seen add w[:i] + c $other"
        );
        assert_eq!(found(adding, "seen.remove(w); seen.add(a, b); 'seen.add(w)'", ""), None);
        assert_eq!(found("$a = $a + 1", "n = n + 1", "$a").unwrap(), "n");
        assert_eq!(found("$a = $a + 1", "n = m + 1", ""), None);
    }
}
