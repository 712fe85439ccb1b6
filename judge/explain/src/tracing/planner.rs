//! Reads a file's tree, and decides what a traced copy reports and where.

use std::ops::Range;

use runner::syntax::Node;

use super::plan::{
    FunctionId, Report, Site, SiteId, SiteKind, TracePlan, TracedFunction, Variable, VariableId,
    Way,
};
use crate::mutation::{Mutator, Outline, Surroundings, Usage};

const RECEIVERS: [&str; 2] = ["self", "this"];

/// The sites that go with one statement.
#[derive(Clone, Copy, Default)]
pub struct SitesOfStatement {
    /// The start of its block, if it is the first there.
    pub opening: Option<SiteId>,
    pub before: Option<SiteId>,
    pub after: Option<SiteId>,
}

struct Planner<'a> {
    mutator: &'a Mutator<'a>,
    outline: &'a Outline<'a>,
    plan: TracePlan,
    /// Each loop that has a site, with that site.
    loops: Vec<(Node<'a>, SiteId)>,
}

/// The plan, and the sites of each of the outline's statements.
pub fn plan<'a>(mutator: &'a Mutator<'a>) -> (TracePlan, Vec<SitesOfStatement>) {
    let outline = &mutator.outline;
    let mut planner = Planner { mutator, outline, plan: TracePlan::default(), loops: Vec::new() };
    planner.describe_the_file();
    let mut sites = Vec::new();
    for index in 0..outline.statements.len() {
        sites.push(SitesOfStatement {
            opening: planner.add_opening_site(index),
            before: planner.add_site_before(index),
            after: planner.add_site_after(index),
        });
    }
    (planner.plan, sites)
}

impl<'a> Planner<'a> {
    fn describe_the_file(&mut self) {
        let (outline, kinds) = (self.outline, self.outline.kinds);
        for &function in outline.nodes.iter().filter(|node| node.is(kinds.functions)) {
            self.plan.functions.push(TracedFunction {
                name: (kinds.name_of_function)(function).map_or("", Node::text).into(),
                range: function.range(),
                calls_itself: kinds.calls_itself(function),
            });
        }
        let body = outline.entry().map(|entry| outline.beside(entry).node);
        self.plan.judged = body.and_then(|body| self.function_of(body));
        if let Some(judged) = self.plan.judged {
            let is_meant = self.function_named(&self.plan.functions[judged].name) == Some(judged);
            self.plan.functions[judged].calls_itself &= is_meant;
        }
        for (_, name) in &self.mutator.variables.parameters.0 {
            let parameter = self.variable(name.text(), self.plan.judged);
            self.plan.parameters.push(parameter);
        }
        let methods = &self.mutator.vocabulary.methods;
        let has_any =
            |names: &[&str]| outline.nodes.iter().any(|node| names.contains(&node.text()));
        self.plan.has_a_heap = has_any(methods.heaps);
        self.plan.has_a_queue = self.plan.has_a_heap || has_any(methods.oldest);
        self.plan.is_whole = outline.is_whole;
    }

    /// The judged function may hand its work to another of the same name, which is then the one meant.
    fn function_named(&self, name: &str) -> Option<FunctionId> {
        let functions = &self.plan.functions;
        let namesakes = (0..functions.len()).filter(|&function| functions[function].name == name);
        namesakes.min_by_key(|&function| Some(function) == self.plan.judged)
    }

    /// The start of a block reports what the code that leads into it may have changed.
    fn add_opening_site(&mut self, index: usize) -> Option<SiteId> {
        let (outline, kinds) = (self.outline, self.outline.kinds);
        let statement = outline.statements[index];
        if outline.siblings(index)[0] != index {
            return None;
        }
        let owner = self.owner(index)?;
        let start = statement.node.range().start;
        let (kind, head) = if owner.is(kinds.functions) {
            (SiteKind::Entry, self.nodes_in(owner.range().start..start))
        } else {
            let mut head = self.own_nodes(statement.parent?);
            // A closure must leave alone what the call that it is given to has borrowed.
            let is_around =
                |node: &&Node| node.is(kinds.argument_lists) && node.holds(statement.node);
            let first = head.iter().rfind(is_around).map_or(0, |list| list.range().start);
            head.retain(|node| (first..start).contains(&node.range().start));
            let kind = if owner.is(kinds.loops) {
                SiteKind::Pass
            } else if owner.is(kinds.branches) {
                SiteKind::Test
            } else {
                SiteKind::Statement
            };
            (kind, head)
        };
        if kind == SiteKind::Pass {
            self.loops.push((owner, self.plan.sites.len()));
        }
        let reports = self.reports(&head, start);
        self.add_site(kind, owner, statement.node, &head, reports)
    }

    fn add_site_before(&mut self, index: usize) -> Option<SiteId> {
        let statement = self.outline.statements[index];
        let kind = match statement.first_word() {
            "return" => SiteKind::Return,
            "break" => SiteKind::Break,
            _ if self.is_value_of_its_function(index) => SiteKind::Return,
            _ => return None,
        };
        self.add_site(kind, statement.node, statement.node, &self.own_nodes(index), Vec::new())
    }

    /// A loop, or an `if` with an `else`, has said all at the starts of its blocks.
    fn add_site_after(&mut self, index: usize) -> Option<SiteId> {
        let (outline, kinds) = (self.outline, self.outline.kinds);
        let statement = outline.statements[index];
        let branch = outline.statement_as(index, kinds.branches);
        let own = self.own_nodes(index);
        let is_definition = outline.statement_as(index, kinds.functions).is_some();
        if statement.is_exit()
            || is_definition
            || own.iter().any(|node| node.is(kinds.loops))
            || branch.is_some_and(|branch| branch.field("alternative").is_some())
        {
            return None;
        }
        // A variable's scope starts at the end of its declaration, and its block's ends no sooner.
        let reports = self.reports(&own, statement.node.range().end);
        let is_a_call = statement.node.children().first().is_some_and(|first| {
            kinds.called_name(*first).is_some()
                && first.range().start == statement.node.range().start
        });
        let kind = if branch.is_some() {
            SiteKind::Test
        } else if is_a_call && !(kinds.is_block_value)(statement.node) {
            SiteKind::BareCall
        } else if reports.is_empty() {
            return None;
        } else {
            SiteKind::Statement
        };
        self.add_site(kind, statement.node, statement.node, &own, reports)
    }

    /// `code` gives the site its line, and `place` is the statement beside which it stands.
    fn add_site(
        &mut self,
        kind: SiteKind,
        code: Node<'a>,
        place: Node<'a>,
        nodes: &[Node<'a>],
        reports: Vec<Report>,
    ) -> Option<SiteId> {
        let kinds = self.outline.kinds;
        if kinds.function_around(place).is_some_and(kinds.is_constant) {
            return None;
        }
        let (mut mentions, mut calls) = (Vec::new(), Vec::new());
        for &node in nodes {
            mentions.extend(self.named_variable(node, node.range().start));
            if let Some(name) = kinds.called_name(node) {
                calls.extend(self.function_named(name));
            }
        }
        let adding = self.mutator.vocabulary.methods.adding;
        let adds = nodes
            .iter()
            .filter_map(|node| kinds.called_name(*node))
            .any(|name| adding.contains(&name));
        self.plan.sites.push(Site {
            kind,
            line: code.line(),
            code: heading(code).into(),
            function: self.function_of(place),
            loops: self.loops_around(place),
            guard: self.guard_of(place),
            mentions,
            reports,
            calls,
            adds,
            returns_a_call: kind == SiteKind::Return && self.returns_a_call(place, nodes),
        });
        Some(self.plan.sites.len() - 1)
    }

    /// The sites of the loops around a statement in its own function, with the outermost first.
    fn loops_around(&self, place: Node<'a>) -> Vec<SiteId> {
        let mut loops = Vec::new();
        for around in place.ancestors() {
            if around.is(self.outline.kinds.functions) {
                break;
            }
            if let Some((_, pass)) = self.loops.iter().find(|(looping, _)| *looping == around) {
                loops.push(*pass);
            }
        }
        loops.reverse();
        loops
    }

    /// The line of the nearest `if` in its own function whose test must hold for a statement to run.
    fn guard_of(&self, place: Node<'a>) -> Option<usize> {
        let kinds = self.outline.kinds;
        for around in place.ancestors() {
            if around.is(kinds.functions) {
                break;
            }
            let is_in_branch = around.field("consequence").is_some_and(|then| then.holds(place));
            if around.is(kinds.branches) && is_in_branch {
                return Some(around.line());
            }
        }
        None
    }

    /// Whether the whole value that a statement returns is one call.
    fn returns_a_call(&self, statement: Node<'a>, nodes: &[Node<'a>]) -> bool {
        let kinds = self.outline.kinds;
        let value = statement.text().trim_start_matches("return").trim_end_matches(';').trim();
        nodes.iter().any(|node| kinds.called_name(*node).is_some() && node.text() == value)
    }

    /// The variables that these nodes may change, and that are in scope at an offset.
    fn reports(&mut self, nodes: &[Node<'a>], offset: usize) -> Vec<Report> {
        let kinds = self.outline.kinds;
        let mut changed: Vec<(Node, Way)> = Vec::new();
        for &node in nodes {
            for name in kinds.names_bound(kinds.declarations, node) {
                let has_no_value = self.outline.text[name.range().end..].starts_with(';');
                if !has_no_value {
                    changed.push((name, Way::Whole));
                }
            }
            for name in kinds.names_bound(kinds.assignments, node) {
                changed.push((name, Way::Whole));
            }
            if self.named_variable(node, node.range().start).is_some() {
                changed.extend(self.way_of_changing(node).map(|way| (node, way)));
            }
        }
        let mut reports: Vec<Report> = Vec::new();
        for (name, way) in changed {
            let variable = match member_name(name) {
                Some(_) => self.named_variable(name, offset),
                None => self.variable_at(name.text(), offset),
            };
            let Some(variable) = variable else { continue };
            match reports.iter_mut().find(|report| report.variable == variable) {
                Some(report) => report.way = report.way.max(way),
                None => reports.push(Report { variable, way, expression: name.text().into() }),
            }
        }
        reports
    }

    /// How the code around a mention may change it, other than by naming it as a target.
    fn way_of_changing(&self, mention: Node) -> Option<Way> {
        let (kinds, vocabulary) = (self.outline.kinds, self.mutator.vocabulary);
        let starts_it = |code: &Node| code.range().start == mention.range().start;
        for around in mention.ancestors().take_while(starts_it) {
            if let Some(target) = around.field("left")
                && kinds.is_assignment(around)
            {
                return Some(if target == mention { Way::Whole } else { Way::Element });
            }
        }
        let usage = Surroundings::of(mention).usage(self.outline.language);
        let may_change = match vocabulary.methods.changing {
            // The language lists the methods that change a value, as Rust does. Any other change
            // needs a `&mut`.
            Some(changing) => match usage {
                Some(Usage::Has(method)) => changing.contains(&method),
                _ => self.outline.text[..mention.range().start].ends_with("&mut "),
            },
            // The language has no such list, so any call or index may change the value, except for
            // a method that only asks whether it contains something.
            None => match usage {
                Some(Usage::Has(method)) => !vocabulary.methods.contains.contains(&method),
                Some(Usage::ArgumentOf(_) | Usage::Indexed) => true,
                _ => false,
            },
        };
        may_change.then_some(Way::InPlace)
    }

    /// The variable that this node names: a plain one, or a member such as `self.seen`.
    fn named_variable(&mut self, node: Node, offset: usize) -> Option<VariableId> {
        let is_called = self.outline.text[node.range().end..].starts_with('(');
        if is_called {
            None
        } else if let Some(name) = member_name(node) {
            Some(self.variable(name, None))
        } else if self.mutator.variables.mentions_in(node) == [node] {
            self.variable_at(node.text(), offset)
        } else {
            None
        }
    }

    fn variable_at(&mut self, name: &str, offset: usize) -> Option<VariableId> {
        let declaration = self.mutator.variables.at(name, offset)?;
        Some(self.variable(name, self.function_of(declaration.name)))
    }

    fn variable(&mut self, name: &str, function: Option<FunctionId>) -> VariableId {
        let variables = &mut self.plan.variables;
        let known = variables.iter().position(|one| one.name == name && one.function == function);
        known.unwrap_or_else(|| {
            variables.push(Variable { name: name.into(), function, is_followed: true });
            variables.len() - 1
        })
    }

    fn function_of(&self, node: Node) -> Option<FunctionId> {
        let holds_it = |function: &TracedFunction| {
            function.range.contains(&node.range().start) && function.range != node.range()
        };
        self.plan.functions.iter().rposition(holds_it)
    }

    /// The function, loop or `if` that a statement's block belongs to, or else the statement around it.
    fn owner(&self, index: usize) -> Option<Node<'a>> {
        let (statement, kinds) = (self.outline.statements[index], self.outline.kinds);
        let parent = statement.parent.map(|parent| self.outline.statements[parent].node);
        statement.block.ancestors().find(|around| {
            around.is(kinds.functions)
                || around.is(kinds.loops)
                || around.is(kinds.branches)
                || Some(*around) == parent
        })
    }

    /// In Rust, the last expression of a function is what it returns.
    fn is_value_of_its_function(&self, index: usize) -> bool {
        let (outline, kinds) = (self.outline, self.outline.kinds);
        if !outline.children(index).is_empty() {
            return false;
        }
        for one in [index].into_iter().chain(outline.parents(index)) {
            let owner = self.owner(one);
            if !(kinds.is_block_value)(outline.statements[one].node)
                || owner.is_some_and(|owner| owner.is(kinds.loops))
            {
                return false;
            }
            if owner.is_some_and(|owner| owner.is(kinds.functions)) {
                return true;
            }
        }
        false
    }

    /// The nodes of a statement that lie in none of the statements inside it.
    fn own_nodes(&self, index: usize) -> Vec<Node<'a>> {
        let mut nodes = self.nodes_in(self.outline.statements[index].node.range());
        for child in self.outline.children(index) {
            nodes.retain(|node| !self.outline.statements[child].node.holds(*node));
        }
        nodes
    }

    fn nodes_in(&self, range: Range<usize>) -> Vec<Node<'a>> {
        let nodes = &self.outline.nodes;
        let first = nodes.partition_point(|node| node.range().start < range.start);
        let inside = nodes[first..].iter().take_while(|node| node.range().start < range.end);
        inside.copied().filter(|node| node.range().end <= range.end).collect()
    }
}

/// The first line of some code, without its body.
fn heading(code: Node<'_>) -> &str {
    let body = code.field("body").map_or(code.range().end, |body| body.range().start);
    code.text()[..body - code.range().start].lines().next().unwrap_or_default()
}

/// `seen`, for `self.seen`.
fn member_name(node: Node<'_>) -> Option<&str> {
    if !RECEIVERS.iter().any(|receiver| node.text().starts_with(receiver)) {
        return None;
    }
    let [receiver, sign, name] = node.parts()[..] else { return None };
    let is_member = RECEIVERS.contains(&receiver.text()) && [".", "->"].contains(&sign.text());
    is_member.then(|| name.text())
}
