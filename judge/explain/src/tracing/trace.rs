//! What a traced copy did on one input.

use std::rc::Rc;

use super::instrument::Instrumented;
use super::plan::{FunctionId, RETURNED, Site, SiteKind, TracePlan, VariableId};
use super::value::{Item, Value};

/// A driver prints each report between these two, as a call's number, a space and a value.
const REPORT_START: char = '\x1d';
const REPORT_END: char = '\x1c';
/// The value of a variable that a driver cannot print.
const UNPRINTABLE: &str = "?";

pub struct Trace<'a> {
    pub plan: &'a TracePlan,
    pub steps: Vec<Step<'a>>,
    /// The call went on for longer than is traced.
    pub is_cut: bool,
    /// It was stopped, so even its counts are only of a part of it.
    pub is_stopped: bool,
    /// How often each site was reached, even after the recording had stopped.
    pub counts: Vec<usize>,
    pub main_loop: Option<MainLoop<'a>>,
}

pub struct MainLoop<'a> {
    /// The start of the loop's body, or of the recursive function.
    pub site: &'a Site,
    /// The time of its first pass, if it made one.
    pub start: Option<usize>,
    /// For each variable, whether it belongs to no inner loop and no helper.
    pub(super) lasting: Vec<bool>,
}

/// One arrival at a site. Its index among the steps is its time.
pub struct Step<'a> {
    pub site: &'a Site,
    /// All that it reported, and those reports that differ from the variable's last.
    pub values: Vec<(VariableId, Rc<Value>)>,
    pub changes: Vec<Change>,
    /// That of a test which has just been made.
    pub outcome: Option<bool>,
}

pub struct Change {
    pub variable: VariableId,
    pub old: Option<Rc<Value>>,
    pub new: Rc<Value>,
}

impl Step<'_> {
    pub fn value_of(&self, variable: VariableId) -> Option<&Value> {
        self.values.iter().find(|(reported, _)| *reported == variable).map(|(_, value)| &**value)
    }
}

impl Change {
    /// Nothing is known of a collection that is, or was, too long to print whole.
    fn is_known(&self) -> bool {
        self.new.is_whole() && self.old.as_ref().is_none_or(|old| old.is_whole())
    }

    pub fn gained(&self) -> Vec<&Item> {
        if self.is_known() { self.new.items_beyond(self.old.as_deref()) } else { Vec::new() }
    }

    /// The indexes at which a list has new values, with those, if its length has not changed.
    pub fn new_elements(&self) -> Option<Vec<(usize, &Item)>> {
        let (old, new) = (self.old.as_ref()?.items(), self.new.items());
        let pairs = old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new);
        (self.new.is_a_list() && old.len() == new.len())
            .then(|| pairs.map(|(index, (_, new))| (index, new)).collect())
    }

    pub fn lost(&self) -> Vec<&Item> {
        let old = self.old.as_ref().filter(|_| self.is_known());
        old.map_or(Vec::new(), |old| old.items_beyond(Some(&self.new)))
    }
}

impl<'a> Trace<'a> {
    /// `printed` is all that the copy printed, with the solution's own prints among the reports.
    pub fn read(
        printed: &str,
        is_cut: bool,
        counts: Option<&[usize]>,
        copy: &'a Instrumented,
        letters: usize,
    ) -> Self {
        let mut steps: Vec<Step> = Vec::new();
        let mut latest: Vec<Option<(&str, Rc<Value>)>> = vec![None; copy.plan.variables.len()];
        for piece in printed.split(REPORT_START).skip(1) {
            let Some((report, _)) = piece.split_once(REPORT_END) else { continue };
            let (number, text) = report.split_once(' ').unwrap_or_default();
            let Some(call) = number
                .parse()
                .ok()
                .and_then(|number: usize| copy.calls.get(number.checked_sub(1)?))
            else {
                continue;
            };
            let site = &copy.plan.sites[call.site];
            let Some(report) = call.report else {
                let outcome = outcome_at(site, &steps);
                steps.push(Step { site, values: Vec::new(), changes: Vec::new(), outcome });
                continue;
            };
            // Another thread's step may have come between a site and its reports.
            let Some(step) = steps.last_mut().filter(|step| step.site.id == site.id) else {
                continue;
            };
            if text == UNPRINTABLE {
                continue;
            }
            let variable = site.reports[report].variable;
            let new = match &latest[variable] {
                Some((known, value)) if *known == text => value.clone(),
                _ => Rc::new(Value::parse(text, letters)),
            };
            let old = latest[variable].replace((text, new.clone())).map(|(_, old)| old);
            step.values.push((variable, new.clone()));
            if old.as_ref() != Some(&new) {
                step.changes.push(Change { variable, old, new });
            }
        }
        let mut of_sites = vec![0; copy.plan.sites.len()];
        for (call, count) in copy.calls.iter().zip(counts.unwrap_or_default().iter().skip(1)) {
            if call.report.is_none() {
                of_sites[call.site] = *count;
            }
        }
        Self {
            plan: &copy.plan,
            steps,
            is_cut,
            is_stopped: false,
            counts: of_sites,
            main_loop: None,
        }
    }

    pub fn name(&self, variable: VariableId) -> &'a str {
        &self.plan.variables[variable].name
    }

    /// Each change, with its time.
    pub fn changes(&self) -> impl Iterator<Item = (usize, &Change)> {
        let steps = self.steps.iter().enumerate();
        steps.flat_map(|(time, step)| step.changes.iter().map(move |change| (time, change)))
    }

    pub fn changes_of(&self, variable: VariableId) -> impl Iterator<Item = (usize, &Change)> {
        self.changes().filter(move |(_, change)| change.variable == variable)
    }

    pub fn site_at(&self, time: usize) -> &'a Site {
        self.steps[time].site
    }

    /// The times at which the copy arrived at a site.
    pub fn times_at(&self, site: &Site) -> Vec<usize> {
        (0..self.steps.len()).filter(|&time| self.steps[time].site.id == site.id).collect()
    }

    pub fn calls_of(&self, function: Option<FunctionId>) -> usize {
        let is_entry = |site: &Site| site.kind == SiteKind::Entry && site.function == function;
        self.steps.iter().filter(|step| is_entry(step.site)).count()
    }

    /// What the `return` at this time gives, if that is a literal or has been recorded.
    pub fn value_returned(&self, time: usize) -> Option<&str> {
        let step = &self.steps[time];
        let code = step.site.code.trim_start_matches("return").trim();
        if ["true", "false", "True", "False"].contains(&code) {
            return Some(code);
        }
        let is_its_value = |variable: VariableId| [code, RETURNED].contains(&self.name(variable));
        let later =
            self.steps[time..].iter().take_while(|later| later.site.function == step.site.function);
        let mut values = later.flat_map(|later| &later.values);
        values.find(|(variable, _)| is_its_value(*variable)).map(|(_, value)| value.text.as_str())
    }

    /// A parameter gets its value from the call, which follows the step before the function's start.
    pub fn time_of_cause(&self, time: usize) -> usize {
        if self.site_at(time).kind == SiteKind::Entry { time.saturating_sub(1) } else { time }
    }

    /// The `return` of the judged function itself. In a recursion, the trace does not tell which call
    /// a `return` belongs to.
    pub fn time_of_return(&self) -> Option<usize> {
        let judged = self.plan.judged.filter(|&judged| self.calls_of(Some(judged)) == 1)?;
        self.last_return_of(judged)
    }

    /// The same, or where that `return` names only words and calls a helper, the helper's `return`.
    pub fn time_of_value_returned(&self, returned: usize) -> usize {
        let helpers = self.site_at(returned).calls.iter();
        let later = helpers.filter_map(|&helper| self.last_return_of(helper)).max();
        later
            .filter(|&later| later > returned)
            .map_or(returned, |later| self.time_of_value_returned(later))
    }

    fn last_return_of(&self, function: FunctionId) -> Option<usize> {
        let is_own =
            |step: &Step| step.site.function == Some(function) && !step.site.is_in_a_closure;
        let only_reads = |step: &Step| {
            step.site.kind == SiteKind::Statement
                && step.site.reports.iter().any(|one| one.expression == RETURNED)
        };
        let last = self.steps.iter().rposition(|step| is_own(step) && !only_reads(step))?;
        (self.site_at(last).kind == SiteKind::Return).then_some(last)
    }
}

/// After an `if` with no `else`, the test was false unless the function's last step was in its block.
fn outcome_at(site: &Site, earlier: &[Step]) -> Option<bool> {
    match &site.kind {
        SiteKind::Branch(outcome) => Some(*outcome),
        SiteKind::AfterTest(block) => {
            // A closure or a helper that the block calls has its steps elsewhere.
            let last = earlier.iter().rfind(|step| {
                let is_elsewhere = step.site.is_in_a_closure && step.site.loops != site.loops;
                step.site.function == site.function && !is_elsewhere
            })?;
            (!block.contains(&last.site.offset)).then_some(false)
        }
        _ => None,
    }
}
