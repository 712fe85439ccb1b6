//! The code that may be edited, and its statements.

use foldhash::HashSet;
use runner::build::used_code::{lies_in, never_run};
use runner::build::{Function, Language, NodeKinds, Part};
use runner::syntax::{Edit, Node, Parsed};

use super::mutant::{Effect, Mutation};

/// About 300 lines. Reading more would take longer than the edits that the budget allows.
const MOST_NODES: usize = 5_000;
const ENDLESS: [&str; 4] = ["loop", "for", "for(;;)", "while(true)"];
const EXITS: [&str; 5] = ["return", "break", "continue", "throw", "raise"];

pub struct Outline<'a> {
    pub text: &'a str,
    pub root: Node<'a>,
    pub language: &'static Language,
    pub kinds: &'static NodeKinds,
    /// The nodes of the code that can run, in the order of the text.
    pub nodes: Vec<Node<'a>>,
    /// The statements that lie in functions, in the order of the text.
    pub statements: Vec<Statement<'a>>,
    /// The judged function, if the tree shows it.
    pub function: Option<Node<'a>>,
}

#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub node: Node<'a>,
    /// The block that holds it. A body without braces is its own block.
    pub block: Node<'a>,
    /// The index of the statement that it lies in.
    pub parent: Option<usize>,
    /// It may run while compiling, and so cannot call the driver.
    pub is_constant: bool,
}

/// A place for a statement, beside the one of this index.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    Before(usize),
    After(usize),
}

impl Gap {
    pub fn statement(self) -> usize {
        let (Self::Before(index) | Self::After(index)) = self;
        index
    }
}

impl Statement<'_> {
    /// Whether it is the whole body of an `if` or a loop that has no braces.
    pub fn is_bare_body(&self) -> bool {
        self.block == self.node
    }

    /// Whether it leaves its block, so that nothing after it runs.
    pub fn is_exit(&self) -> bool {
        EXITS.contains(&self.first_word())
    }

    /// Whether later statements of its block may need it, in a language whose blocks are scopes.
    pub fn is_a_declaration(&self) -> bool {
        ["declaration", "definition", "_item", "_specifier"]
            .iter()
            .any(|end| self.node.kind().ends_with(end))
    }

    pub fn first_word(&self) -> &str {
        let mut words = self.node.text().split(|c: char| !c.is_alphanumeric() && c != '_');
        words.next().unwrap_or_default()
    }
}

impl<'a> Outline<'a> {
    /// `chosen` is the judged function, as it was found before any edit. Of a long file, this keeps
    /// the code around that.
    pub fn new(file: &'a Parsed, language: &'static Language, chosen: &Function) -> Self {
        let kinds = language.node_kinds;
        let root = file.root();
        // An edit may have moved the function, so it is found again by its name and the nearest
        // line.
        let namesakes =
            (language.functions)(root).into_iter().filter(|one| one.name == chosen.name);
        let judged = namesakes.min_by_key(|one| one.line.abs_diff(chosen.line));

        let scaffolding = (language.scaffolding)(root, judged.as_ref());
        let unused = never_run(root, language, &chosen.name);
        let mut nodes = root.descendants();
        nodes.retain(|node| !lies_in(&unused, *node));
        for part in scaffolding {
            let first = nodes.partition_point(|node| node.range().start < part.range.start);
            let after = nodes.partition_point(|node| node.range().start < part.range.end);
            nodes.drain(first..after);
        }

        let function = judged.map(|function| root.covering(function.range));
        let start = nodes.iter().position(|node| Some(*node) == function).unwrap_or(0);
        nodes.truncate(MOST_NODES.max(start + MOST_NODES / 2));
        nodes.drain(..nodes.len().saturating_sub(MOST_NODES));
        let statements = statements_among(&nodes, kinds, kinds.bare_bodies);
        Self { text: &file.text, root, language, kinds, nodes, statements, function }
    }

    /// Counts the body of a closure or of a `match` arm as a statement too, even where it has no braces.
    pub fn include_value_bodies(&mut self) {
        if !self.kinds.value_bodies.is_empty() {
            self.statements = statements_among(&self.nodes, self.kinds, self.kinds.value_bodies);
        }
    }

    /// The innermost statement that holds this code.
    pub fn statement_of(&self, node: Node) -> Option<usize> {
        self.statements.iter().rposition(|statement| statement.node.holds(node))
    }

    /// All the statements of the block that holds this one, itself included.
    pub fn siblings(&self, index: usize) -> Vec<usize> {
        let block = self.statements[index].block;
        (0..self.statements.len()).filter(|&other| self.statements[other].block == block).collect()
    }

    /// The gaps at the start and the end of each block directly inside this statement.
    pub fn gaps_inside(&self, index: usize) -> Vec<Gap> {
        let mut gaps = Vec::new();
        for child in self.children(index) {
            let owner = self.statements[child].block.parent();
            if owner.is_some_and(|owner| owner.is(self.kinds.closures)) {
                continue;
            }
            let siblings = self.siblings(child);
            if siblings.first() == Some(&child) {
                gaps.push(Gap::Before(child));
            }
            if siblings.last() == Some(&child) {
                gaps.push(Gap::After(child));
            }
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
        let first =
            self.statements.iter().position(|one| range.contains(&one.node.range().start))?;
        Some(Gap::Before(first))
    }

    /// The loop that a statement is, if it is one.
    pub fn loop_of(&self, index: usize) -> Option<Node<'a>> {
        self.statement_as(index, self.kinds.loops)
    }

    /// The node of one of these kinds that a statement is, if it is one.
    pub fn statement_as(&self, index: usize, kinds: &[&str]) -> Option<Node<'a>> {
        let node = self.statements[index].node;
        if node.is(kinds) {
            return Some(node);
        }
        // In Rust's tree, a loop or an `if` is an expression that a statement only wraps.
        let wrapped = node.parts().into_iter().next()?;
        if wrapped.is(kinds) { Some(wrapped) } else { None }
    }

    /// The statements that lie directly in this one.
    pub fn children(&self, index: usize) -> Vec<usize> {
        let later = index + 1..self.statements.len();
        later.filter(|&other| self.statements[other].parent == Some(index)).collect()
    }

    /// The statement that a gap is before or after.
    pub fn beside(&self, gap: Gap) -> &Statement<'a> {
        &self.statements[gap.statement()]
    }

    /// Whether a statement there would ever run.
    pub fn is_reached(&self, gap: Gap) -> bool {
        let Gap::After(index) = gap else { return true };
        let statement = self.statements[index];
        if let Some(looping) = self.loop_of(index) {
            let heading = looping.text().split('{').next().unwrap_or_default().replace(' ', "");
            return !ENDLESS.contains(&heading.as_str()) || looping.mentions(&["break"]);
        }
        match self.statement_as(index, self.kinds.branches) {
            Some(branch) if branch.field("alternative").is_none() => true,
            Some(_) => {
                let mut ends = self.gaps_inside(index).into_iter();
                ends.any(|end| matches!(end, Gap::After(_)) && self.is_reached(end))
            }
            None => !statement.is_exit() && !(self.kinds.is_block_value)(statement.node),
        }
    }

    pub fn offset(&self, gap: Gap) -> usize {
        let range = self.beside(gap).node.range();
        if matches!(gap, Gap::Before(_)) { range.start } else { range.end }
    }

    /// What stands before a node on its line.
    pub fn margin(&self, node: Node) -> &'a str {
        let before = &self.text[..node.range().start];
        before.rsplit('\n').next().unwrap_or(before)
    }

    /// What follows a node on its line.
    pub fn rest_of_line(&self, node: Node) -> &'a str {
        self.text[node.range().end..].split('\n').next().unwrap_or_default()
    }

    pub fn starts_its_line(&self, node: Node) -> bool {
        self.margin(node).trim().is_empty()
    }

    /// A line break, and the indentation of the line on which a node starts.
    pub fn line_break_at(&self, node: Node) -> String {
        format!("\n{}", indent(self.margin(node)))
    }

    /// Whether nothing but a comment follows a node on its line.
    fn ends_its_line(&self, node: Node) -> bool {
        let rest = self.rest_of_line(node).trim_start();
        rest.is_empty() || rest.starts_with("//") || rest.starts_with('#')
    }

    /// A statement's code, with its later lines no longer indented.
    pub fn code(&self, index: usize) -> String {
        let node = self.statements[index].node;
        node.text().replace(&self.line_break_at(node), "\n")
    }

    /// Lays `code` out as a block in the file's style. Its first line opens the block, and the
    /// others are indented inside it.
    pub fn block_of(&self, code: &str) -> String {
        let uses_tabs =
            self.statements.first().is_some_and(|first| self.margin(first.node).starts_with('\t'));
        let indented_break = if uses_tabs { "\n\t" } else { "\n    " };
        let closing = if self.kinds.is_indented { "" } else { "\n}" };
        code.replace('\n', indented_break) + closing
    }

    /// Puts lines of code in a statement's place, indented as that was.
    pub fn replacement(&self, statement: Node, code: &str) -> Mutation {
        Edit::new(statement.range(), code.replace('\n', &self.line_break_at(statement))).into()
    }

    /// Puts lines of code in a gap, indented as the statement beside it is.
    pub fn insertion(&self, gap: Gap, code: &str) -> Mutation {
        Mutation { edit: self.inserting(gap, code), effect: Effect::Inserts(gap, code.into()) }
    }

    fn inserting(&self, gap: Gap, code: &str) -> Edit {
        let statement = self.beside(gap);
        let node = statement.node;
        let line_break = self.line_break_at(node);
        let code = code.replace('\n', &line_break);
        if statement.is_bare_body() {
            // The body needs braces to hold a second statement.
            let braced = match gap {
                Gap::Before(_) => format!("{{ {code} {} }}", node.text()),
                Gap::After(_) => format!("{{ {} {code} }}", node.text()),
            };
            return Edit::new(node.range(), braced);
        }

        // In Python's `if done: return`, a new line would fall outside the block.
        let must_stay_on_its_line = self.kinds.is_indented && !self.starts_its_line(node);
        let separator = if must_stay_on_its_line { "; " } else { &line_break };
        match gap {
            Gap::Before(_) => Edit::insert(node.range().start, code + separator),
            Gap::After(_) => {
                let mut offset = node.range().end;
                if self.starts_its_line(node) && self.ends_its_line(node) {
                    // A comment at the end of the line stays with its own statement.
                    offset += self.rest_of_line(node).len();
                }
                Edit::insert(offset, separator.to_owned() + &code)
            }
        }
    }

    /// Takes a statement out, and leaves an empty one where the language needs something there.
    pub fn removal(&self, index: usize) -> Mutation {
        Mutation { edit: self.removing(index), effect: Effect::Removes(index) }
    }

    fn removing(&self, index: usize) -> Edit {
        let statement = self.statements[index];
        let node = statement.node;
        let range = node.range();
        if statement.is_bare_body() {
            return Edit::new(range, "{}");
        }
        if self.kinds.is_indented {
            let is_alone_in_block = statement.block.children().len() == 1;
            if is_alone_in_block || !self.starts_its_line(node) {
                return Edit::new(range, "pass");
            }
        }
        if self.starts_its_line(node) && self.ends_its_line(node) {
            // Its lines go with the break before them, so that an insertion just above still fits.
            let line_start = range.start - self.margin(node).len();
            let line_end = range.end + self.rest_of_line(node).len();
            return Edit::new(line_start.saturating_sub(1)..line_end, "");
        }
        Edit::new(range, "")
    }
}

fn statements_among<'a>(
    nodes: &[Node<'a>],
    kinds: &NodeKinds,
    bare_bodies: &[Part],
) -> Vec<Statement<'a>> {
    let mut statements = Vec::new();
    for &node in nodes {
        let mut found = Vec::new();
        if node.is(kinds.blocks) {
            let children = node.children().into_iter().filter(|one| !one.is(kinds.not_statements));
            found.extend(children.map(|child| (child, node)));
        }
        let bodies =
            Part::all_of(bare_bodies, node).into_iter().filter(|body| !body.is(kinds.blocks));
        found.extend(bodies.map(|body| (body, body)));
        if let Some(function) = found.first().and_then(|(first, _)| kinds.function_around(*first)) {
            let is_constant = (kinds.is_constant)(function);
            for (node, block) in found {
                statements.push(Statement { node, block, parent: None, is_constant });
            }
        }
    }
    // A block that was kept may have statements that were left out.
    let starts: HashSet<usize> = nodes.iter().map(|node| node.range().start).collect();
    statements.retain(|statement| starts.contains(&statement.node.range().start));
    statements.sort_by_key(|statement| statement.node.range().start);
    // In the order of the text, the last earlier statement that holds one is the innermost.
    for index in 0..statements.len() {
        let node = statements[index].node;
        statements[index].parent = statements[..index].iter().rposition(|one| one.node.holds(node));
    }
    statements
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}
