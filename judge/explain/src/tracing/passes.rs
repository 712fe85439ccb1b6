//! A trace as people read it: what changed in each pass of the main loop, or each call of a recursion.

use std::rc::Rc;

use super::Watched;
use super::fact::Fact;
use super::plan::{Site, SiteKind, VariableId};
use super::value::{Form, Value};

/// A list this short says more as a whole than by what it gained and lost.
const SHORT_VALUE: usize = 40;

pub struct Passes {
    pub unit: Unit,
    /// The line of the loop or the function, and its code or its name.
    pub line: usize,
    pub code: String,
    /// What stands before the first pass, and then each pass. It is empty if there is no pass.
    pub rows: Vec<Row>,
    /// The call went on for longer than is watched.
    pub is_cut: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Pass,
    Call,
}

#[derive(Default)]
pub struct Row {
    pub changes: Vec<ShownChange>,
    pub returns_on: Option<usize>,
    /// The fact that was given showed during this pass.
    pub is_parting: bool,
}

pub struct ShownChange {
    pub name: String,
    pub difference: Difference,
    /// The strings in its new value, or in what it gained.
    pub words: Vec<String>,
}

pub enum Difference {
    Value(String),
    Items { gained: Vec<String>, lost: Vec<String> },
}

/// There are none if the solution has no loop and no recursion.
pub(super) fn of(watched: &Watched, fact: Option<&Fact>) -> Option<Passes> {
    let (trace, main) = (&watched.trace, main_site(watched)?);
    let (unit, code) = match main.function.filter(|_| main.kind == SiteKind::Entry) {
        Some(function) => (Unit::Call, trace.plan.functions[function].name.clone()),
        None => (Unit::Pass, main.code.trim_end_matches([' ', ':', '{']).into()),
    };
    // A pass ends where the next starts, and a call's row ends once its parameters are known.
    let starts = trace.times_at(main);
    let mut ends: Vec<usize> =
        starts.iter().map(|time| time + usize::from(unit == Unit::Call)).collect();
    if !starts.is_empty() {
        ends.push(trace.steps.len());
    }

    let shown = shown_variables(watched, main);
    let mut before: Vec<Option<Rc<Value>>> = vec![None; trace.plan.variables.len()];
    let (mut rows, mut start) = (Vec::new(), 0);
    for end in ends {
        let (mut after, mut order, mut row) = (before.clone(), Vec::new(), Row::default());
        for step in &trace.steps[start..end] {
            for change in step.changes.iter().filter(|change| shown.contains(&change.variable)) {
                after[change.variable] = Some(change.new.clone());
                if !order.contains(&change.variable) {
                    order.push(change.variable);
                }
            }
            if step.site.kind == SiteKind::Return && step.site.function == main.function {
                row.returns_on = Some(step.site.line);
            }
        }
        for variable in order {
            if let Some(new) =
                after[variable].as_deref().filter(|_| after[variable] != before[variable])
            {
                row.changes.push(shown_change(
                    trace.name(variable),
                    before[variable].as_deref(),
                    new,
                ));
            }
        }
        row.is_parting = fact.is_some_and(|fact| (start..end).contains(&fact.time));
        rows.push(row);
        (before, start) = (after, end);
    }
    // The first row has every variable, and those that never change would crowd out the rest.
    if let [first, later @ ..] = &mut rows[..] {
        let changing: Vec<&str> =
            later.iter().flat_map(|row| &row.changes).map(|one| one.name.as_str()).collect();
        first
            .changes
            .retain(|change| changing.is_empty() || changing.contains(&change.name.as_str()));
    }
    Some(Passes { unit, line: main.line, code, rows, is_cut: trace.is_cut })
}

/// The loop or the recursion in which the search moves. Without a search to follow, it is the last
/// outermost one to start, since a graph is built before it is searched.
fn main_site<'a>(watched: &Watched<'a>) -> Option<&'a Site> {
    let (trace, plan) = (&watched.trace, watched.trace.plan);
    let main_around = |site: &'a Site| {
        let entry = || {
            plan.sites
                .iter()
                .find(|one| one.kind == SiteKind::Entry && one.function == site.function)
        };
        if plan.is_in_a_recursion(site) {
            entry()
        } else {
            site.loops.first().map(|&pass| &plan.sites[pass])
        }
    };
    let moves = watched.frontier.iter().flat_map(|frontier| &frontier.moves);
    if let Some(main) =
        moves.filter(|one| !one.is_coming()).find_map(|one| main_around(trace.site_at(one.time)))
    {
        return Some(main);
    }
    let mut started: Vec<&Site> = Vec::new();
    for main in trace.steps.iter().filter_map(|step| main_around(step.site)) {
        if !started.iter().any(|known| std::ptr::eq(*known, main)) {
            started.push(main);
        }
    }
    let is_called_once =
        |main: &&Site| main.kind == SiteKind::Entry || trace.calls_of(main.function) == 1;
    let chosen = started.iter().copied().rfind(is_called_once).or(started.first().copied());
    chosen.or_else(|| plan.sites.iter().find_map(main_around))
}

/// What belongs to an inner loop or to a helper changes many times in a pass, and says little at its end.
fn shown_variables(watched: &Watched, main: &Site) -> Vec<VariableId> {
    let trace = &watched.trace;
    let (mut shown, start) = (Vec::new(), trace.times_at(main).first().copied());
    for (variable, described) in trace.plan.variables.iter().enumerate() {
        let Some((time, _)) = trace.changes_of(variable).next() else { continue };
        let home = trace.site_at(time);
        let is_outer = if described.function.is_none() {
            true
        } else if described.function == main.function {
            main.loops.starts_with(&home.loops)
        } else {
            home.loops.is_empty() && Some(time) < start
        };
        if is_outer || watched.frontier.as_ref().is_some_and(|one| one.holders.contains(&variable))
        {
            shown.push(variable);
        }
    }
    shown
}

fn shown_change(name: &str, old: Option<&Value>, new: &Value) -> ShownChange {
    let (gained, name) = (new.items_beyond(old), name.to_owned());
    let keeps_some = gained.len() < new.items().len();
    let is_short_list = matches!(new.form, Form::Collection { is_ordered: true, .. })
        && new.text.len() <= SHORT_VALUE;
    let mut lost = old.map_or(Vec::new(), |old| old.items_beyond(Some(new)));
    // A key that gets a new value has lost nothing.
    lost.retain(|item| {
        item.key().is_none_or(|key| gained.iter().all(|new| new.key() != Some(key)))
    });
    let mut words: Vec<String> = gained.iter().flat_map(|item| item.words.clone()).collect();
    words.extend(new.word().map(String::from));
    if !keeps_some || is_short_list || (gained.is_empty() && lost.is_empty()) {
        return ShownChange { name, difference: Difference::Value(new.text.clone()), words };
    }
    let [gained, lost] =
        [gained, lost].map(|items| items.iter().map(|item| item.text.clone()).collect());
    ShownChange { name, difference: Difference::Items { gained, lost }, words }
}
