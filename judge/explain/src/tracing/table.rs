//! A trace as people read it: what changed in each pass of the main loop, or each call of a recursion.

use std::rc::Rc;

use super::plan::{SiteKind, Way};
use super::trace::{Change, Trace};
use super::value::{Item, Value};

/// A list this short says more as a whole than by what it gained and lost.
const SHORT_VALUE: usize = 40;

pub struct Table {
    /// `None` if the solution has no loop and no recursion.
    pub main_loop: Option<Heading>,
    /// What stands before the first pass, and then each pass. It is empty if there is no pass.
    pub rows: Vec<Row>,
    /// The call went on for longer than is traced.
    pub is_cut: bool,
}

pub struct Heading {
    pub unit: Unit,
    /// The line of the loop or the function, and its code or its name.
    pub line: usize,
    pub code: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Pass,
    Call,
}

#[derive(Default)]
pub struct Row {
    /// A phrase for each variable that changed, such as "queue gains hot".
    pub changes: Vec<String>,
    /// The strings that those variables gained, or now hold.
    pub words: Vec<String>,
    pub returns_on: Option<usize>,
    /// The explanation's first label is about this pass.
    pub is_marked: bool,
}

impl Table {
    /// `marked` is the time of the step to mark, if there is one.
    pub(crate) fn of(trace: &Trace, marked: Option<usize>) -> Self {
        let is_cut = trace.is_cut && !trace.search_has_returned();
        let Some(main) = trace.main_loop.as_ref().map(|main| main.site) else {
            return Self { main_loop: None, rows: Vec::new(), is_cut };
        };
        let (unit, code) = match main.function.filter(|_| main.kind == SiteKind::Entry) {
            Some(function) => (Unit::Call, trace.plan.functions[function].name.clone()),
            None => (Unit::Pass, main.code.clone()),
        };
        // A pass ends where the next starts, and a call's row ends once its parameters are known.
        let starts = trace.times_at(main);
        let mut ends =
            Vec::from_iter(starts.iter().map(|time| time + usize::from(unit == Unit::Call)));
        if !starts.is_empty() {
            ends.push(trace.steps.len());
        }

        let mut before: Vec<Option<Rc<Value>>> = vec![None; trace.plan.variables.len()];
        let (mut rows, mut start) = (Vec::new(), 0);
        for end in ends {
            let (mut after, mut order, mut row) = (before.clone(), Vec::new(), Row::default());
            let mut indexed = Vec::new();
            for step in &trace.steps[start..end] {
                for change in step.changes.iter().filter(|change| trace.lasts(change.variable)) {
                    after[change.variable] = Some(change.new.clone());
                    if !order.contains(&change.variable) {
                        order.push(change.variable);
                    }
                    if step.site.way_of(change.variable) == Some(Way::Element)
                        || step.site.indexed.contains(&change.variable)
                    {
                        indexed.push(change.variable);
                    }
                }
                if step.site.kind == SiteKind::Return
                    && step.site.function == main.function
                    && !main.is_in_a_closure
                {
                    row.returns_on = Some(step.site.line);
                }
            }
            for variable in order.into_iter().filter(|&one| after[one] != before[one]) {
                let Some(new) = after[variable].clone() else { continue };
                let change = Change { variable, old: before[variable].clone(), new };
                if start > 0 || is_worth_a_first_row(&change, trace) {
                    let is_indexed = indexed.contains(&variable);
                    row.changes.push(phrase(trace.name(variable), &change, is_indexed));
                    row.words.extend(change.gained().iter().flat_map(|item| item.words.clone()));
                    row.words.extend(change.new.word().map(String::from));
                }
            }
            row.is_marked = marked.is_some_and(|time| (start..end).contains(&time));
            rows.push(row);
            (before, start) = (after, end);
        }
        Self { main_loop: Some(Heading { unit, line: main.line, code }), rows, is_cut }
    }
}

/// The first row has every variable, and those that never change would crowd out the rest. But a
/// search over numbered words means nothing without its tables, or the list that gives the numbers.
fn is_worth_a_first_row(change: &Change, trace: &Trace) -> bool {
    let changes_later =
        trace.changes_in_the_search().any(|(_, later)| later.variable == change.variable);
    let is_indexed = trace.plan.sites.iter().any(|site| site.indexed.contains(&change.variable));
    let is_the_list = trace.plan.parameters.get(2) == Some(&change.variable);
    let has_no_words = || {
        let mut changes = trace.changes_in_the_search();
        !changes.any(|(_, later)| trace.lasts(later.variable) && later.new.words().next().is_some())
    };
    changes_later
        || (!change.new.items().is_empty() && (is_indexed || is_the_list) && has_no_words())
}

fn phrase(name: &str, change: &Change, is_indexed: bool) -> String {
    if let Some(elements) = change.new_elements().filter(|_| is_indexed) {
        let assignments =
            elements.iter().map(|(index, item)| format!("{name}[{index}] = {}", item.text));
        return Vec::from_iter(assignments).join(", ");
    }
    let (new, gained, mut lost) = (&change.new, change.gained(), change.lost());
    // A key that gets a new value has lost nothing.
    lost.retain(|item| {
        item.key().is_none_or(|key| gained.iter().all(|new| new.key() != Some(key)))
    });
    let keeps_some = gained.len() < new.items().len();
    let is_short = new.is_a_list() && new.text.len() <= SHORT_VALUE;
    if !keeps_some || is_short || (gained.is_empty() && lost.is_empty()) {
        return format!("{name} = {}", new.text);
    }
    let listed = |items: &[&Item]| Vec::from_iter(items.iter().map(|item| &*item.text)).join(", ");
    match (&gained[..], &lost[..]) {
        (_, []) => format!("{name} gains {}", listed(&gained)),
        ([], _) => format!("{name} loses {}", listed(&lost)),
        _ => format!("{name} gains {} and loses {}", listed(&gained), listed(&lost)),
    }
}
