//! Reads a file's tree, and decides what a traced copy reports and where.

use std::ops::Range;

use problem::text::line_at;
use runner::syntax::Node;

use super::plan::{
    FunctionId, RETURNED, Report, Site, SiteId, SiteKind, TracePlan, TracedFunction, Variable,
    VariableId, Way,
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
    /// Between working out what it returns and returning that.
    pub returning: Option<SiteId>,
}

struct Planner<'a> {
    mutator: &'a Mutator<'a>,
    outline: &'a Outline<'a>,
    plan: TracePlan,
    /// Each loop that has a site, with that site.
    loops: Vec<(Node<'a>, SiteId)>,
    /// The same for each block that a test must hold for.
    guarded: Vec<(Node<'a>, SiteId)>,
}

/// The plan, and the sites of each of the outline's statements.
pub fn plan<'a>(mutator: &'a Mutator<'a>) -> (TracePlan, Vec<SitesOfStatement>) {
    let outline = &mutator.outline;
    let mut planner = Planner {
        mutator,
        outline,
        plan: TracePlan::default(),
        loops: Vec::new(),
        guarded: Vec::new(),
    };
    planner.describe_the_file();
    let mut sites = Vec::new();
    for index in 0..outline.statements.len() {
        sites.push(SitesOfStatement {
            opening: planner.add_opening_site(index),
            before: planner.add_site_before(index),
            after: planner.add_site_after(index),
            returning: planner.add_site_for_value(index),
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
            let parameter = self.declared_variable(*name);
            self.plan.parameters.push(parameter);
        }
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
        if owner.is(kinds.functions) {
            let head = self.nodes_in(owner.range().start..start);
            let reports = self.reports(&head, start);
            return self.add_site(SiteKind::Entry, heading(owner), statement.node, &head, reports);
        }
        let mut head = self.own_nodes(statement.parent?);
        // A closure must leave alone what the call that it is given to has borrowed.
        let is_around = |node: &&Node| node.is(kinds.argument_lists) && node.holds(statement.node);
        let first = head.iter().rfind(is_around).map_or(0, |list| list.range().start);
        head.retain(|node| (first..start).contains(&node.range().start));
        let mut reports = self.reports(&head, start);
        let (mut kind, mut code) = (SiteKind::Statement, heading(owner));
        if owner.is(kinds.loops) || owner.is(kinds.closures) {
            kind = SiteKind::Pass;
            self.loops.push((owner, self.plan.sites.len()));
        } else if let Some(condition) =
            owner.field("condition").filter(|_| owner.is(kinds.branches))
        {
            let has_held =
                owner.field("consequence").is_some_and(|then| then.holds(statement.node));
            (kind, code) = (SiteKind::Branch(has_held), condition.range());
            head.retain(|node| condition.holds(*node));
            self.add_reads(&head, start, &mut reports);
        }
        let is_guarded = kind == SiteKind::Branch(true);
        let site = self.add_site(kind, code, statement.node, &head, reports)?;
        if is_guarded {
            self.guarded.push((statement.block, site));
        }
        Some(site)
    }

    /// A `return` in a closure ends only the closure, so it has no site.
    fn add_site_before(&mut self, index: usize) -> Option<SiteId> {
        let statement = self.outline.statements[index];
        let (node, mut code) = (statement.node, statement.node.range());
        if statement.first_word() != "return" {
            if !self.is_value_of_its_function(index) {
                return None;
            }
            // The value of a chain of calls is that of the last.
            code.start += node.text().rfind('\n').map_or(0, |line_break| line_break + 1);
        }
        if self.is_in_a_closure(node) {
            return None;
        }
        let (own, mut reports) = (self.own_nodes(index), Vec::new());
        self.add_reads(&own, node.range().start, &mut reports);
        self.add_site(SiteKind::Return, code, node, &own, reports)
    }

    /// Records what a helper that is given two things works out, since it may be a test of two words.
    fn add_site_for_value(&mut self, index: usize) -> Option<SiteId> {
        let statement = self.outline.statements[index];
        let node = statement.node;
        let function = self.function_of(node).filter(|&own| Some(own) != self.plan.judged)?;
        let is_its_entry =
            |site: &&Site| site.kind == SiteKind::Entry && site.function == Some(function);
        let takes_two = self.plan.sites.iter().find(is_its_entry)?.reports.len() == 2;
        let returns = statement.first_word() == "return" || self.is_value_of_its_function(index);
        let is_worked_out =
            ["==", "<", ">", "!", "sum", "count"].iter().any(|sign| node.text().contains(sign));
        if !takes_two
            || !returns
            || !is_worked_out
            || self.is_in_a_closure(node)
            || self.plan.functions[function].calls_itself
        {
            return None;
        }
        let variable = self.variable(Variable {
            name: RETURNED.into(),
            function: Some(function),
            declared_at: None,
        });
        let report = Report { variable, way: Way::Read, expression: RETURNED.into() };
        self.add_site(SiteKind::Statement, node.range(), node, &[], vec![report])
    }

    /// A loop, or an `if` with an `else`, has said all at the starts of its blocks.
    fn add_site_after(&mut self, index: usize) -> Option<SiteId> {
        let (outline, kinds) = (self.outline, self.outline.kinds);
        let statement = outline.statements[index];
        let (node, end) = (statement.node, statement.node.range().end);
        let branch = outline.statement_as(index, kinds.branches);
        let own = self.own_nodes(index);
        if statement.is_exit()
            || self.is_value_of_its_function(index)
            || outline.statement_as(index, kinds.functions).is_some()
            || own.iter().any(|node| node.is(kinds.loops))
            || branch.is_some_and(|branch| branch.field("alternative").is_some())
        {
            return None;
        }
        // A variable's scope starts at the end of its declaration, and its block's ends no sooner.
        let mut reports = self.reports(&own, end);
        if let Some(branch) = branch {
            let (condition, block) = (branch.field("condition")?, branch.field("consequence")?);
            // An empty block has no site of its own, which would show that the test held.
            outline
                .children(index)
                .iter()
                .find(|&&child| block.holds(outline.statements[child].node))?;
            self.add_reads(&own, end, &mut reports);
            return self.add_site(
                SiteKind::AfterTest(block.range()),
                condition.range(),
                node,
                &own,
                reports,
            );
        }
        let mut called = own.iter().filter_map(|node| kinds.called_name(*node));
        let calls_own_code = called.any(|name| self.function_named(name).is_some());
        if reports.is_empty() && (!calls_own_code || (kinds.is_block_value)(node)) {
            return None;
        }
        self.add_site(SiteKind::Statement, node.range(), node, &own, reports)
    }

    /// `code` is the bytes that the site stands for, and `place` is the statement beside it.
    fn add_site(
        &mut self,
        kind: SiteKind,
        code: Range<usize>,
        place: Node<'a>,
        nodes: &[Node<'a>],
        reports: Vec<Report>,
    ) -> Option<SiteId> {
        let (kinds, text) = (self.outline.kinds, self.outline.text);
        if kinds.function_around(place).is_some_and(kinds.is_constant) {
            return None;
        }
        let (mut mentions, mut indexed, mut calls, mut adds) =
            (Vec::new(), Vec::new(), Vec::new(), false);
        for &node in nodes {
            if let Some(variable) = self.named_variable(node, node.range().start) {
                mentions.push(variable);
                if text[..node.range().start].ends_with('[')
                    && text[node.range().end..].starts_with(']')
                {
                    self.plan.indexes.push(variable);
                }
                indexed.extend(text[node.range().end..].starts_with('[').then_some(variable));
            }
            if let Some(name) = kinds.called_name(node) {
                calls.extend(self.function_named(name));
                adds |= self.mutator.vocabulary.methods.adding.contains(&name);
            }
        }
        let is_an_update = |node: &Node| kinds.is_assignment(*node) && node.part("=").is_none();

        let start = code.end - text[code.clone()].trim_start().len();
        let first_line = text[start..code.end].lines().next().unwrap_or_default();
        let shown = first_line.trim_end_matches([' ', '\t', ':', '{', ';']);
        let column = start - text[..start].rfind('\n').map_or(0, |line_break| line_break + 1);
        let id = self.plan.sites.len();
        self.plan.sites.push(Site {
            id,
            kind,
            line: line_at(text, start),
            columns: column..column + shown.len(),
            code: shown.into(),
            offset: place.range().start,
            function: self.function_of(place),
            loops: self.sites_around(place, &self.loops),
            is_in_a_closure: self.is_in_a_closure(place),
            guard: self.sites_around(place, &self.guarded).pop(),
            mentions,
            indexed,
            reports,
            calls,
            adds,
            updates: nodes.iter().any(is_an_update),
        });
        Some(id)
    }

    /// What a statement lies in, from the inside out, as far as its own function.
    fn surroundings(&self, place: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        let kinds = self.outline.kinds;
        [place]
            .into_iter()
            .chain(place.ancestors())
            .take_while(|around| !around.is(kinds.functions))
    }

    /// The sites of those of these nodes that a statement lies in, with the outermost first.
    fn sites_around(&self, place: Node<'a>, sites: &[(Node<'a>, SiteId)]) -> Vec<SiteId> {
        let site_of =
            |around| sites.iter().find(|(node, _)| *node == around).map(|(_, site)| *site);
        let mut found = Vec::from_iter(self.surroundings(place).filter_map(site_of));
        found.reverse();
        found
    }

    fn is_in_a_closure(&self, place: Node<'a>) -> bool {
        self.surroundings(place).skip(1).any(|around| around.is(self.outline.kinds.closures))
    }

    /// Adds the words and numbers that a test or a `return` reads. A collection would cost too much
    /// to print each time.
    fn add_reads(&mut self, nodes: &[Node<'a>], offset: usize, reports: &mut Vec<Report>) {
        for &node in nodes {
            let Some(variable) = self.named_variable(node, node.range().start) else { continue };
            let is_plain = match Surroundings::of(node).usage(self.outline.language) {
                Some(Usage::Has(_)) => self.mutator.variables.holds_a_word(node.text()),
                Some(Usage::Indexed | Usage::Collection) => false,
                _ => true,
            };
            let is_in_scope = self.named_variable(node, offset) == Some(variable);
            if is_plain && is_in_scope && reports.iter().all(|known| known.variable != variable) {
                reports.push(Report { variable, way: Way::Read, expression: node.text().into() });
            }
        }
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
        let chain = Vec::from_iter(mention.ancestors().take_while(starts_it));
        for &around in &chain {
            if let Some(target) = around.field("left")
                && kinds.is_assignment(around)
            {
                return Some(if target == mention { Way::Whole } else { Way::Element });
            }
        }
        let usage = Surroundings::of(mention).usage(self.outline.language);
        let may_change = match vocabulary.methods.changing {
            // The language lists the methods that change a value, as Rust does. Any other change
            // needs a `&mut`, or a method of the learner's own.
            Some(changing) => {
                let mut methods = chain.iter().filter_map(|call| kinds.called_name(*call));
                methods.any(|method| {
                    changing.contains(&method) || self.function_named(method).is_some()
                }) || self.outline.text[..mention.range().start].ends_with("&mut ")
            }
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
            Some(self.variable(Variable { name: name.into(), function: None, declared_at: None }))
        } else if self.mutator.variables.mentions_in(node) == [node] {
            self.variable_at(node.text(), offset)
        } else {
            None
        }
    }

    fn variable_at(&mut self, name: &str, offset: usize) -> Option<VariableId> {
        let declaration = self.mutator.variables.at(name, offset)?;
        Some(self.declared_variable(declaration.name))
    }

    fn declared_variable(&mut self, name: Node) -> VariableId {
        // Where an assignment is also a declaration, one name is one variable throughout a function.
        let declared_at = (!self.outline.kinds.is_indented).then_some(name.range().start);
        let function = self.function_of(name);
        self.variable(Variable { name: name.text().into(), function, declared_at })
    }

    fn variable(&mut self, variable: Variable) -> VariableId {
        let variables = &mut self.plan.variables;
        variables.iter().position(|known| *known == variable).unwrap_or_else(|| {
            variables.push(variable);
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
                || around.is(kinds.closures)
                || around.is(kinds.branches)
                || Some(*around) == parent
        })
    }

    /// In Rust, the last expression of a function is what it returns.
    fn is_value_of_its_function(&self, index: usize) -> bool {
        let (outline, kinds) = (self.outline, self.outline.kinds);
        let is_closure = |owner: Option<Node>| owner.is_some_and(|owner| owner.is(kinds.closures));
        if !outline.children(index).into_iter().all(|child| is_closure(self.owner(child))) {
            return false;
        }
        for one in [index].into_iter().chain(outline.parents(index)) {
            let owner = self.owner(one);
            if !(kinds.is_block_value)(outline.statements[one].node)
                || is_closure(owner)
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

/// The bytes of some code that come before its body.
fn heading(code: Node) -> Range<usize> {
    code.range().start..code.field("body").map_or(code.range().end, |body| body.range().start)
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
