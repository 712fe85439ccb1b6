//! Finds the loop or the recursion in which a solution searches, and the variables that last through
//! its passes. This only decides what is shown, so a wrong guess makes nothing false.

use super::plan::{Site, SiteKind, VariableId, Way};
use super::trace::{Change, MainLoop, Trace};

/// A search uses up a collection: a queue, a level or the list. Where no loop does, it is the last
/// outermost one to start, since a graph is built before it is searched.
fn find<'a>(trace: &Trace<'a>) -> Option<MainLoop<'a>> {
    let plan = trace.plan;
    let outermost_around = |site: &'a Site| match plan.is_in_a_recursion(site) {
        true => plan
            .sites
            .iter()
            .find(|one| one.kind == SiteKind::Entry && one.function == site.function),
        false => site.loops.first().map(|&pass| &plan.sites[pass]),
    };
    let mut started: Vec<&Site> = Vec::new();
    for outermost in trace.steps.iter().filter_map(|step| outermost_around(step.site)) {
        if started.iter().all(|known| known.id != outermost.id) {
            started.push(outermost);
        }
    }
    let runs_once =
        |main: &&Site| main.kind == SiteKind::Entry || trace.calls_of(main.function) == 1;
    let mut born_in_a_loop = vec![None; plan.variables.len()];
    let using_up = trace.changes().find_map(|(time, change)| {
        let site = trace.site_at(time);
        let is_inner = *born_in_a_loop[change.variable].get_or_insert(!site.loops.is_empty());
        // An item that is only replaced, as in a table of distances, is not used up.
        let is_replaced_whole = site.way_of(change.variable) == Some(Way::Whole);
        let is_taken_from =
            !change.lost().is_empty() && (is_replaced_whole || change.gained().is_empty());
        outermost_around(site).filter(|main| !is_inner && is_taken_from && runs_once(main))
    });
    let is_a_real_loop = |main: &&Site| !main.is_in_a_closure;
    let site = using_up
        .or_else(|| started.iter().copied().filter(is_a_real_loop).rfind(runs_once))
        .or_else(|| {
            started.iter().copied().filter(runs_once).max_by_key(|main| steps_in(main, trace))
        })
        .or_else(|| started.first().copied())
        .or_else(|| plan.sites.iter().filter_map(outermost_around).find(is_a_real_loop))?;
    let start = trace.steps.iter().position(|step| step.site.id == site.id);
    Some(MainLoop { site, start, lasting: lasting_variables(trace, site, start) })
}

fn steps_in(pass: &Site, trace: &Trace) -> usize {
    trace.steps.iter().filter(|step| step.site.loops.contains(&pass.id)).count()
}

/// What belongs to an inner loop or to a helper changes many times in a pass, and says little at its end.
fn lasting_variables(trace: &Trace, main: &Site, start: Option<usize>) -> Vec<bool> {
    let mut lasting = vec![false; trace.plan.variables.len()];
    for (time, change) in trace.changes().filter(|(_, change)| change.old.is_none()) {
        let (function, home) =
            (trace.plan.variables[change.variable].function, trace.site_at(time));
        lasting[change.variable] = if function.is_none() {
            true
        } else if function == main.function {
            main.loops.starts_with(&home.loops)
        } else {
            home.loops.is_empty() && Some(time) < start
        };
    }
    lasting
}

impl Trace<'_> {
    pub fn with_main_loop(self) -> Self {
        Self { main_loop: find(&self), ..self }
    }

    pub fn search_start(&self) -> Option<usize> {
        self.main_loop.as_ref()?.start
    }

    /// The call by which the search recurses from inside a loop, as a depth-first search does.
    pub fn depth_first_call(&self) -> Option<&Site> {
        let main = self.main_loop.as_ref()?.site;
        self.plan.sites.iter().find(|site| {
            site.function == main.function
                && site.calls_its_own_function()
                && !site.loops.is_empty()
        })
    }

    /// Whether the search is a loop in a function that was called once, and has returned a value.
    pub fn search_has_returned(&self) -> bool {
        let Some(MainLoop { site: main, .. }) = self.main_loop else { return false };
        let last = self.steps.iter().rfind(|step| step.site.function == main.function);
        self.calls_of(main.function) == 1
            && last.is_some_and(|step| {
                step.site.kind == SiteKind::Return && step.site.calls.is_empty()
            })
    }

    /// Whether a variable still has its value at the end of a pass of the main loop.
    pub fn lasts(&self, variable: VariableId) -> bool {
        self.main_loop.as_ref().is_some_and(|main| main.lasting[variable])
    }

    pub fn changes_in_the_search(&self) -> impl Iterator<Item = (usize, &Change)> {
        let start = self.search_start().unwrap_or(usize::MAX);
        self.changes().filter(move |(time, _)| *time >= start)
    }
}
