//! What a traced copy did on one input.

use std::rc::Rc;

use super::instrument::Instrumented;
use super::plan::{FunctionId, Site, SiteKind, TracePlan, VariableId};
use super::value::Value;

/// A driver prints each report between these two, as a call's number, a space and a value.
const REPORT_START: char = '\x1d';
const REPORT_END: char = '\x1c';
/// The value of a variable that a driver cannot print.
const UNPRINTABLE: &str = "?";

pub struct Trace<'a> {
    pub plan: &'a TracePlan,
    pub steps: Vec<Step<'a>>,
    /// The call went on for longer than is watched.
    pub is_cut: bool,
}

/// One arrival at a site. Its index among the steps is its time.
pub struct Step<'a> {
    pub site: &'a Site,
    pub changes: Vec<Change>,
}

pub struct Change {
    pub variable: VariableId,
    pub old: Option<Rc<Value>>,
    pub new: Rc<Value>,
}

impl<'a> Trace<'a> {
    /// `printed` is all that the copy printed, with the solution's own prints among the reports.
    pub fn read(printed: &str, is_cut: bool, copy: &'a Instrumented, letters: usize) -> Self {
        let mut steps: Vec<Step> = Vec::new();
        let mut latest: Vec<Option<(&str, Rc<Value>)>> = vec![None; copy.plan.variables.len()];
        for piece in printed.split(REPORT_START).skip(1) {
            let Some((report, _)) = piece.split_once(REPORT_END) else { continue };
            let (number, text) = report.split_once(' ').unwrap_or_default();
            let Some(call) = number.parse().ok().and_then(|number: usize| copy.calls.get(number))
            else {
                continue;
            };
            let site = &copy.plan.sites[call.site];
            let Some(report) = call.report else {
                steps.push(Step { site, changes: Vec::new() });
                continue;
            };
            let variable = site.reports[report].variable;
            let known = &mut latest[variable];
            if text == UNPRINTABLE || known.as_ref().is_some_and(|(known, _)| *known == text) {
                continue;
            }
            let new = Rc::new(Value::parse(text, letters));
            let old = known.replace((text, new.clone())).map(|(_, old)| old);
            if let Some(step) = steps.last_mut().filter(|_| old.as_ref() != Some(&new)) {
                step.changes.push(Change { variable, old, new });
            }
        }
        Self { plan: &copy.plan, steps, is_cut }
    }

    pub fn name(&self, variable: VariableId) -> &'a str {
        &self.plan.variables[variable].name
    }

    /// Each change of a variable, with its time.
    pub fn changes_of(&self, variable: VariableId) -> impl Iterator<Item = (usize, &Change)> {
        self.changes().filter(move |(_, change)| change.variable == variable)
    }

    pub fn changes(&self) -> impl Iterator<Item = (usize, &Change)> {
        let steps = self.steps.iter().enumerate();
        steps.flat_map(|(time, step)| step.changes.iter().map(move |change| (time, change)))
    }

    pub fn site_at(&self, time: usize) -> &'a Site {
        self.steps[time].site
    }

    pub fn line_at(&self, time: usize) -> usize {
        self.steps[time].site.line
    }

    /// A parameter gets its value from the call, which follows the step before the function's start.
    pub fn time_of_cause(&self, time: usize) -> usize {
        if self.site_at(time).kind == SiteKind::Entry { time.saturating_sub(1) } else { time }
    }

    pub fn calls_of(&self, function: Option<FunctionId>) -> usize {
        let is_entry = |site: &Site| site.kind == SiteKind::Entry && site.function == function;
        self.steps.iter().filter(|step| is_entry(step.site)).count()
    }

    /// The times at which the copy arrived at a site.
    pub fn times_at(&self, site: &Site) -> Vec<usize> {
        (0..self.steps.len()).filter(|&time| std::ptr::eq(self.steps[time].site, site)).collect()
    }
}
