//! The code that may be edited, and its statements.

use crate::build::vocabulary::Vocabulary;
use crate::build::{Function, Language};
use crate::syntax::{Edit, Node, Parsed};

pub struct Outline<'a> {
    pub text: &'a str,
    pub vocabulary: &'static Vocabulary,
    /// Every node outside the file's tests and its `main`.
    pub nodes: Vec<Node<'a>>,
    /// Those in functions, in the order of the text.
    pub statements: Vec<Statement<'a>>,
    /// The judged function, if the tree shows it.
    pub function: Option<Node<'a>>,
}

pub struct Statement<'a> {
    pub node: Node<'a>,
    /// The block that holds it. A body without braces is its own block.
    pub block: Node<'a>,
    /// The index of the statement that it lies in.
    pub parent: Option<usize>,
}

/// A place for a statement, beside the one of this index.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    Before(usize),
    After(usize),
}

impl<'a> Outline<'a> {
    /// `chosen` is the judged function, as it was found before any edit.
    pub fn new(file: &'a Parsed, language: &Language, chosen: &Function) -> Self {
        let (vocabulary, root) = (language.vocabulary, file.root());
        let namesakes =
            (language.functions)(root).into_iter().filter(|one| one.name == chosen.name);
        let judged = namesakes.min_by_key(|one| one.line.abs_diff(chosen.line));
        let spare =
            (language.spare_parts)(root, judged.as_ref()).into_iter().map(|part| part.range);
        let mains = root
            .find(vocabulary.functions)
            .into_iter()
            .filter(|one| one.field_text("name") == "main");
        let left_alone: Vec<_> = spare.chain(mains.map(Node::range)).collect();

        let mut nodes = root.descendants();
        nodes.retain(|node| !left_alone.iter().any(|range| range.contains(&node.range().start)));
        let function = judged.map(|function| root.covering(function.range));
        let mut outline =
            Self { text: &file.text, vocabulary, nodes, statements: Vec::new(), function };
        outline.statements = outline.find_statements();
        outline
    }

    fn find_statements(&self) -> Vec<Statement<'a>> {
        let Vocabulary { blocks, functions, .. } = self.vocabulary;
        let mut found: Vec<(Node, Node)> = Vec::new();
        for &node in &self.nodes {
            if node.is(blocks) && node.ancestors().any(|around| around.is(functions)) {
                let statements = node
                    .children()
                    .into_iter()
                    .filter(|one| !one.is(&["label", "empty_statement"]));
                found.extend(statements.map(|statement| (statement, node)));
            } else if let Some(body) = self.bare_body(node) {
                found.push((body, body));
            }
        }
        found.sort_by_key(|(node, _)| node.range().start);
        let mut statements: Vec<Statement> = Vec::new();
        for (node, block) in found {
            let parent = statements
                .iter()
                .rposition(|other| other.node.range().contains(&node.range().start));
            statements.push(Statement { node, block, parent });
        }
        statements
    }

    /// The body of an `if` or a loop, if it is one statement without braces.
    fn bare_body(&self, node: Node<'a>) -> Option<Node<'a>> {
        let body = match node.kind() {
            "if_statement" => node.field("consequence"),
            _ => node.field("body").filter(|_| node.is(self.vocabulary.loops)),
        };
        body.filter(|body| !body.text().starts_with('{') && !body.is(self.vocabulary.blocks))
    }

    /// The innermost statement that holds this code.
    pub fn statement_of(&self, node: Node) -> Option<usize> {
        self.statements
            .iter()
            .rposition(|statement| statement.node.range().contains(&node.range().start))
    }

    /// The statements of its block, with itself.
    pub fn siblings(&self, index: usize) -> Vec<usize> {
        let block = self.statements[index].block;
        (0..self.statements.len()).filter(|&other| self.statements[other].block == block).collect()
    }

    /// The start and the end of each block that it has.
    pub fn gaps_inside(&self, index: usize) -> Vec<Gap> {
        let mut gaps = Vec::new();
        for child in
            (0..self.statements.len()).filter(|&other| self.statements[other].parent == Some(index))
        {
            let siblings = self.siblings(child);
            gaps.extend((siblings.first() == Some(&child)).then_some(Gap::Before(child)));
            gaps.extend((siblings.last() == Some(&child)).then_some(Gap::After(child)));
        }
        gaps
    }

    /// The statements that it lies in, from the inside out.
    pub fn parents(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.statements[index].parent, |&parent| {
            self.statements[parent].parent
        })
    }

    /// The start of the judged function.
    pub fn entry(&self) -> Option<Gap> {
        let range = self.function?.range();
        self.statements
            .iter()
            .position(|one| range.contains(&one.node.range().start))
            .map(Gap::Before)
    }

    /// The loop that a statement is, if it is one. In Rust, a statement only wraps the loop.
    pub fn loop_of(&self, index: usize) -> Option<Node<'a>> {
        let node = self.statements[index].node;
        [node]
            .into_iter()
            .chain(node.children().first().copied())
            .find(|one| one.is(self.vocabulary.loops) && one.range().start == node.range().start)
    }

    pub fn beside(&self, gap: Gap) -> &Statement<'a> {
        let (Gap::Before(index) | Gap::After(index)) = gap;
        &self.statements[index]
    }

    pub fn offset(&self, gap: Gap) -> usize {
        let range = self.beside(gap).node.range();
        if matches!(gap, Gap::Before(_)) { range.start } else { range.end }
    }

    /// What stands before a node on its line.
    fn margin(&self, node: Node) -> &'a str {
        let before = &self.text[..node.range().start];
        before.rsplit('\n').next().unwrap_or(before)
    }

    /// What follows a node on its line.
    fn rest_of_line(&self, node: Node) -> &'a str {
        self.text[node.range().end..].split('\n').next().unwrap_or_default()
    }

    fn ends_its_line(&self, node: Node) -> bool {
        let rest = self.rest_of_line(node).trim_start();
        rest.is_empty() || rest.starts_with("//") || rest.starts_with('#')
    }

    /// A statement's code, with its later lines no longer indented.
    pub fn code(&self, index: usize) -> String {
        let node = self.statements[index].node;
        node.text().replace(&format!("\n{}", indent(self.margin(node))), "\n")
    }

    /// The first line of `code` opens a block, which holds the other lines.
    pub fn block_of(&self, code: &str) -> String {
        let first = self.statements.first().map_or("", |one| indent(self.margin(one.node)));
        let step = if first.starts_with('\t') { "\n\t" } else { "\n    " };
        let closing = if self.vocabulary.is_indented { "" } else { "\n}" };
        code.replace('\n', step) + closing
    }

    /// Puts lines of code in a statement's place, indented as that was.
    pub fn replacement(&self, statement: Node, code: &str) -> Edit {
        let line_break = format!("\n{}", indent(self.margin(statement)));
        Edit::new(statement.range(), code.replace('\n', &line_break))
    }

    pub fn insertion(&self, gap: Gap, code: &str) -> Edit {
        let Statement { node, block, .. } = *self.beside(gap);
        let margin = self.margin(node);
        let line_break = format!("\n{}", indent(margin));
        let code = code.replace('\n', &line_break);
        let is_inline = !margin.trim().is_empty();
        let between = if self.vocabulary.is_indented && is_inline { "; " } else { &line_break };
        match gap {
            Gap::Before(_) if block == node => {
                Edit::new(node.range(), format!("{{ {code} {} }}", node.text()))
            }
            Gap::After(_) if block == node => {
                Edit::new(node.range(), format!("{{ {} {code} }}", node.text()))
            }
            Gap::Before(_) => Edit::insert(node.range().start, code + between),
            // A comment stays with its own statement.
            Gap::After(_) if self.ends_its_line(node) && !is_inline => Edit::insert(
                node.range().end + self.rest_of_line(node).len(),
                between.to_owned() + &code,
            ),
            Gap::After(_) => Edit::insert(node.range().end, between.to_owned() + &code),
        }
    }

    pub fn removal(&self, index: usize) -> Edit {
        let Statement { node, block, .. } = self.statements[index];
        let (range, margin) = (node.range(), self.margin(node));
        if block == node {
            Edit::new(range, "{}")
        } else if self.vocabulary.is_indented
            && (block.children().len() == 1 || !margin.trim().is_empty())
        {
            Edit::new(range, "pass")
        } else if margin.trim().is_empty() && self.ends_its_line(node) {
            // Its lines go with the break before them, so that an insertion just above still fits.
            Edit::new(
                (range.start - margin.len()).saturating_sub(1)
                    ..range.end + self.rest_of_line(node).len(),
                "",
            )
        } else {
            Edit::new(range, "")
        }
    }
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}
