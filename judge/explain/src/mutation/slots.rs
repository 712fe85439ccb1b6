//! Finds the smallest pieces of a file at which a mutant can be switched on as the program runs.

use std::cmp::Reverse;
use std::ops::Range;

use runner::build::Part;
use runner::syntax::{Edit, Node, edited};

use super::mutant::{Effect, Mutant, Mutation};
use super::mutator::Mutator;
use super::outline::{Gap, Outline};
use super::ownership::Ownership;

const EXITS: [&str; 3] = ["return_expression", "break_expression", "continue_expression"];

/// The type of such an iterator holds every closure in its chain, so no two arms would have one type.
const ADAPTERS: [&str; 9] =
    ["map", "filter", "flat_map", "filter_map", "flatten", "cloned", "copied", "chain", "zip"];

/// Code that a schema puts something around.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Slot {
    pub range: Range<usize>,
    pub form: Form,
    /// A line break, and the indentation of the code's statement.
    pub line_break: String,
}

/// Of two slots with one range, the earlier form lies around the later.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Form {
    /// All the statements of a block, since a declaration in a switch would go out of scope.
    Block,
    /// What follows a declaration that leaves its type open. The compiler is shown this as it was
    /// written first, so that no arm can decide that type.
    Inferring,
    /// A statement that needs braces, or a line of its own, before others can stand beside it.
    NeedsBlock,
    Before,
    After,
    /// A statement whose runs are counted at this place.
    Counted(usize),
    Statement,
    Value,
    Condition,
    /// Text that always takes the place of the code.
    Permission(String),
}

/// A slot, and what a mutant runs there instead.
pub type Arm = (Slot, String);

pub enum Placement {
    Arms(Vec<Arm>),
    /// No switch can hold it, as none can a change to a signature.
    OwnCopy,
    /// It could not compile.
    Nowhere,
}

pub struct Slots<'a> {
    mutator: &'a Mutator<'a>,
    outline: &'a Outline<'a>,
    ownership: Ownership<'a>,
    /// The conditions and values, in the order of the text.
    expressions: Vec<(Node<'a>, Form)>,
}

impl Slot {
    /// Sorts slots in the order of the text, and from the outside in.
    pub fn order(&self) -> (usize, Reverse<usize>, Form) {
        (self.range.start, Reverse(self.range.end), self.form.clone())
    }

    /// Where its arms run.
    fn offset(&self) -> usize {
        if self.form == Form::After { self.range.end } else { self.range.start }
    }

    /// Whether an arm of this slot runs in place of all the code at `range`.
    pub fn hides(&self, range: &Range<usize>) -> bool {
        let replaces =
            matches!(self.form, Form::Block | Form::Statement | Form::Value | Form::Condition);
        replaces && holds(&self.range, range)
    }
}

impl<'a> Slots<'a> {
    pub fn new(mutator: &'a Mutator<'a>) -> Self {
        let outline = &mutator.outline;
        let kinds = outline.kinds;
        let switches = &outline.language.vocabulary.switches;
        let mut expressions = Vec::new();
        for &node in &outline.nodes {
            if node.is(kinds.branches) || node.is(kinds.loops) || node.kind() == "for_clause" {
                expressions.extend(condition_of(node, outline).map(|test| (test, Form::Condition)));
            }
            // A switch would end a borrowed temporary too soon, and no two closures have one type.
            let values = Part::all_of(switches.values, node).into_iter().filter(|value| {
                !value.text().starts_with(['&', '{'])
                    && !value.is(&EXITS)
                    && !value.is(kinds.argument_lists)
                    && !value.is(kinds.closures)
                    && !value.is(kinds.functions)
            });
            // A value may be coerced to a stated type of reference, which only a whole block shows.
            let values = values.filter(|_| !node.field_text("type").contains('&'));
            // In `a ? b : c`, the arms of any other type than `int` would be converted to one another's.
            let stated = node.parent().map_or("", |declaration| declaration.field_text("type"));
            let values = values.filter(|_| ["", "int"].contains(&stated));
            expressions.extend(values.map(|value| (value, Form::Value)));
        }
        for (index, statement) in outline.statements.iter().enumerate() {
            let is_a_block =
                statement.node.text().ends_with('}') && !outline.children(index).is_empty();
            if (kinds.is_block_value)(statement.node) && !is_a_block && !statement.is_exit() {
                expressions.push((statement.node, Form::Value));
            }
        }
        expressions.retain(|(node, _)| !is_an_adapter(*node, outline));
        expressions.sort_by_key(|(node, _)| (node.range().start, Reverse(node.range().end)));
        Self { mutator, outline, ownership: Ownership::new(mutator), expressions }
    }

    /// What every schema has, whichever mutants it holds. A statement's place is its index plus one.
    pub fn fixed(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        for (index, statement) in self.outline.statements.iter().enumerate() {
            if statement.is_constant {
                continue;
            }
            let shares_a_line =
                self.outline.kinds.is_indented && !self.outline.starts_its_line(statement.node);
            if statement.is_bare_body() || shares_a_line {
                slots.push(self.of_statement(index, Form::NeedsBlock));
            }
            slots.push(self.of_statement(index, Form::Counted(index + 1)));
        }
        if self.mutator.vocabulary.switches.cloning.is_some() {
            slots.extend(
                (0..self.outline.statements.len()).filter_map(|index| self.inferring_from(index)),
            );
            let names = self.mutator.variables.declared.iter().map(|declared| declared.name);
            slots.extend(names.filter_map(self.mutator.vocabulary.make_changeable).map(permitting));
        }
        slots
    }

    pub fn placement(&self, mutant: &Mutant) -> Placement {
        let mut arms: Vec<Arm> = Vec::new();
        let mut changes = Vec::new();
        for mutation in &mutant.mutations {
            match mutation.effect {
                Effect::Permits => arms.push((permitting(mutation.edit.clone()), String::new())),
                _ => changes.push(mutation),
            }
        }
        if changes.iter().any(|change| self.spoils_a_value(change)) {
            return Placement::Nowhere;
        }
        let own: Option<Vec<Arm>> = changes.iter().map(|mutation| self.arm_of(mutation)).collect();
        let mut own = own.filter(|own| are_apart(own.iter().map(|(slot, _)| slot)));
        for (slot, code) in own.iter().flatten() {
            if let Some(moved) = self.ownership.move_before(slot.offset(), code) {
                // If the mutant takes that move away, it compiles in a block of its own.
                let is_nested = |change: &Mutation| {
                    let index = self.statement_of(change);
                    index.is_some_and(|index| self.outline.statements[index].parent.is_some())
                };
                if !changes
                    .iter()
                    .any(|change| change.edit.range.contains(&moved) && is_nested(change))
                {
                    return Placement::Nowhere;
                }
                own = None;
                break;
            }
        }
        let Some(own) = own.or_else(|| Some(vec![self.block_around(&changes, &mutant.edits())?]))
        else {
            return Placement::OwnCopy;
        };
        for (slot, code) in own {
            let original =
                if slot.hides(&slot.range) { &self.outline.text[slot.range.clone()] } else { "" };
            let code = self.ownership.without_new_moves(slot.offset(), &code, original);
            arms.push((slot, code));
        }
        Placement::Arms(arms)
    }

    /// In `let x = a else { return; }`, the `return` stands in for a value, and cannot go.
    fn spoils_a_value(&self, Mutation { effect, .. }: &Mutation) -> bool {
        let Effect::Removes(index) = *effect else { return false };
        let statement = self.outline.statements[index];
        let is_in_a_declaration = statement
            .parent
            .is_some_and(|parent| self.outline.statements[parent].node.kind() == "let_declaration");
        statement.is_exit() && is_in_a_declaration
    }

    /// The rest of a block, from the first statement after some declarations with open types.
    fn inferring_from(&self, index: usize) -> Option<Slot> {
        let statements = &self.outline.statements;
        let siblings = self.outline.siblings(index);
        let above = siblings.iter().rev().filter(|&&one| one < index).map(|&one| statements[one]);
        let mut declarations = above.take_while(|one| one.is_a_declaration());
        let is_open = |value: &str| {
            value.contains(|c: char| c.is_ascii_digit())
                || ["new()", "![]", "with_capacity", "default()", "None"]
                    .iter()
                    .any(|sign| value.contains(sign))
        };
        let leaves_a_type_open = declarations
            .any(|one| one.node.field("type").is_none() && is_open(one.node.field_text("value")));
        // An item may be used above its definition, so none may end up in an inner block.
        let has_an_item = siblings
            .iter()
            .any(|&one| one > index && statements[one].node.kind().ends_with("_item"));
        let range = statements[index].node.range().start
            ..statements[index].block.children().pop()?.range().end;
        (leaves_a_type_open
            && !has_an_item
            && !statements[index].is_a_declaration()
            && !statements[index].is_constant)
            .then(|| Slot { range, ..self.of_statement(index, Form::Inferring) })
    }

    fn arm_of(&self, mutation: &Mutation) -> Option<Arm> {
        let Mutation { edit, effect } = mutation;
        let outline = self.outline;
        let index = self.statement_of(mutation)?;
        match effect {
            Effect::Inserts(gap, code) if !self.declares(code) => {
                let form = if matches!(gap, Gap::Before(_)) { Form::Before } else { Form::After };
                let slot = self.of_statement(index, form);
                let code = code.replace('\n', &slot.line_break);
                Some((slot, code))
            }
            Effect::Removes(_) if !self.is_a_declaration(index) => {
                let nothing = if outline.kinds.is_indented { "pass" } else { "" };
                Some((self.of_statement(index, Form::Statement), nothing.into()))
            }
            Effect::Replaces => {
                let mut slot = self.of_statement(index, Form::Statement);
                let expression =
                    self.expressions.iter().rfind(|(node, _)| holds(&node.range(), &edit.range));
                match expression.filter(|(node, _)| holds(&slot.range, &node.range())) {
                    Some((node, form)) => (slot.range, slot.form) = (node.range(), form.clone()),
                    None if self.is_a_declaration(index) => return None,
                    None => {}
                }
                let code = self.code_with(&slot.range, std::slice::from_ref(edit));
                Some((slot, code))
            }
            _ => None,
        }
    }

    /// The smallest block that holds all these mutations, with the edits made in it.
    fn block_around(&self, mutations: &[&Mutation], edits: &[Edit]) -> Option<Arm> {
        let outline = self.outline;
        let indexes = mutations.iter().map(|one| self.statement_of(one));
        let indexes: Vec<usize> = indexes.collect::<Option<_>>()?;
        let holds_all = |&index: &usize| {
            let statement = outline.statements[index];
            let has_its_lines =
                !outline.kinds.is_indented || outline.starts_its_line(statement.block);
            !statement.is_bare_body()
                && has_its_lines
                && indexes.iter().all(|&one| statement.block.holds(outline.statements[one].node))
        };
        let index = [indexes[0]].into_iter().chain(outline.parents(indexes[0])).find(holds_all)?;
        let mut statements = outline.statements[index].block.children();
        statements.retain(|statement| statement.kind() != "label");
        let range = statements.first()?.range().start..statements.last()?.range().end;
        let code = self.code_with(&range, edits);
        Some((Slot { range, ..self.of_statement(index, Form::Block) }, code))
    }

    fn statement_of(&self, Mutation { edit, effect }: &Mutation) -> Option<usize> {
        let mut statements = self.outline.statements.iter();
        let index = match effect {
            Effect::Removes(index) => *index,
            Effect::Inserts(gap, _) => gap.statement(),
            _ => statements.rposition(|statement| {
                holds(&statement.node.range(), &edit.range)
                    && !is_an_adapter(statement.node, self.outline)
            })?,
        };
        (!self.outline.statements[index].is_constant).then_some(index)
    }

    /// A removal takes its line with it, and an insertion follows any comment, so both are clipped.
    fn code_with(&self, range: &Range<usize>, edits: &[Edit]) -> String {
        let mut inside = Vec::new();
        for edit in edits {
            let clipped = |offset: usize| offset.clamp(range.start, range.end) - range.start;
            if edit.range.end >= range.start {
                inside.push(Edit::new(
                    clipped(edit.range.start)..clipped(edit.range.end),
                    &edit.text,
                ));
            }
        }
        edited(&self.outline.text[range.clone()], &inside)
    }

    fn of_statement(&self, index: usize, form: Form) -> Slot {
        let statement = self.outline.statements[index];
        let mut line_break = self.outline.line_break_at(statement.node);
        if self.outline.kinds.is_indented && !self.outline.starts_its_line(statement.block) {
            line_break.push(' ');
        }
        Slot { range: statement.node.range(), form, line_break }
    }

    fn is_a_declaration(&self, index: usize) -> bool {
        !self.outline.kinds.is_indented && self.outline.statements[index].is_a_declaration()
    }

    /// New code is a declaration only if it moves one, or saves a letter.
    fn declares(&self, code: &str) -> bool {
        let saving = self.outline.language.vocabulary.save.trim_end_matches(['$', 'a', ';']);
        let first_line = code.lines().next().unwrap_or_default();
        let is_repeated = |index: usize| {
            self.outline.statements[index].node.text().starts_with(first_line)
                && self.is_a_declaration(index)
        };
        !self.outline.kinds.is_indented
            && (code.starts_with(saving) || (0..self.outline.statements.len()).any(is_repeated))
    }
}

fn is_an_adapter(node: Node, outline: &Outline) -> bool {
    outline.language.vocabulary.switches.cloning.is_some()
        && outline.kinds.called_name(node).is_some_and(|name| ADAPTERS.contains(&name))
}

fn permitting(Edit { range, text }: Edit) -> Slot {
    Slot { range, form: Form::Permission(text), line_break: String::new() }
}

/// Whether arms in all these slots can be on at once.
pub fn are_apart<'a>(slots: impl Iterator<Item = &'a Slot> + Clone) -> bool {
    let numbered = slots.enumerate();
    numbered.clone().all(|(index, slot)| {
        let mut others = numbered.clone().filter(|(other, _)| *other != index);
        others.all(|(_, other)| other != slot && !slot.hides(&other.range))
    })
}

/// The test of an `if` or a loop, unless it declares something, as `if let` does.
fn condition_of<'a>(owner: Node<'a>, outline: &Outline) -> Option<Node<'a>> {
    let kinds = outline.kinds;
    let mut condition = owner.field("condition")?;
    if condition.is(kinds.parentheses) {
        condition = condition.children().pop()?;
    }
    let declares =
        condition.kind().starts_with("let_") || condition.kind().ends_with("declaration");
    (!declares && condition.text() != "true").then_some(condition)
}

fn holds(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}
