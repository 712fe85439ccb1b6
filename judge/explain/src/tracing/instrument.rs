//! Writes the traced copy: the solution as it is, with calls that report what it does.

use std::ops::Range;

use runner::build::vocabulary::Vocabulary;
use runner::syntax::{Edit, edited};

use super::plan::{RETURNED, SiteId, SiteKind, TracePlan};
use super::planner::{self, SitesOfStatement};
use crate::mutation::Mutator;

/// One call of the driver's function. It stands on a line of its own where the language allows, so
/// that a compiler's error tells which call to leave out.
pub struct Call {
    pub site: SiteId,
    /// The index of one of the site's reports. With none, it says only that the site is reached.
    pub report: Option<usize>,
    code: String,
    is_left_out: bool,
}

pub struct Instrumented {
    pub plan: TracePlan,
    /// Each call reports under its index plus one, since place 0 counts the steps.
    pub calls: Vec<Call>,
    text: String,
    is_indented: bool,
    insertions: Vec<Insertion>,
}

/// A site's calls, with the code that lets them stand at an offset.
struct Insertion {
    /// It is empty, except where a `return` gives way to a declaration.
    range: Range<usize>,
    opening: String,
    site: Option<SiteId>,
    closing: String,
}

impl Instrumented {
    pub fn new(mut mutator: Mutator) -> Self {
        mutator.outline.include_value_bodies();
        let mutator = &mutator;
        let (plan, sites) = planner::plan(mutator);
        let mut copy = Self {
            calls: calls(&plan, mutator.vocabulary),
            plan,
            text: mutator.outline.text.into(),
            is_indented: mutator.outline.kinds.is_indented,
            insertions: Vec::new(),
        };
        for (index, statement) in mutator.outline.statements.iter().enumerate() {
            if statement.parent.is_none() {
                copy.insert_around(index, mutator, &sites);
            }
        }
        copy
    }

    pub fn text(&self) -> String {
        let between = if self.is_indented { "; " } else { "\n" };
        let mut edits = Vec::new();
        for Insertion { range, opening, site, closing } in &self.insertions {
            let calls =
                self.calls.iter().filter(|call| Some(call.site) == *site && !call.is_left_out);
            let code = Vec::from_iter(calls.map(|call| call.code.as_str())).join(between);
            edits.push(Edit::new(range.clone(), format!("{opening}{code}{closing}")));
        }
        edited(&self.text, &edits)
    }

    /// Leaves out the call on each of these lines of [`Self::text`]. An error on a line of the learner's
    /// is put down to the sites on either side of it. Says whether anything was left out.
    pub fn leave_out(&mut self, error_lines: &[usize]) -> bool {
        let text = self.text();
        let mut call_on_line: Vec<Option<usize>> = vec![None];
        call_on_line
            .extend(text.lines().map(|row| self.calls.iter().position(|call| call.code == row)));
        let mut blamed = Vec::new();
        for &line in error_lines {
            let (above, below) = call_on_line.split_at(line.min(call_on_line.len()));
            match below.first() {
                Some(&Some(call)) if self.calls[call].report.is_some() => blamed.push(call),
                Some(&Some(call)) => blamed.extend(self.calls_beside(call)),
                _ => {
                    let nearest =
                        [above.iter().flatten().next_back(), below.iter().flatten().next()];
                    blamed.extend(
                        nearest.into_iter().flatten().flat_map(|&call| self.calls_beside(call)),
                    );
                }
            }
        }
        let mut is_changed = false;
        for index in blamed {
            let call = &mut self.calls[index];
            let site = &self.plan.sites[call.site];
            // Without its loops, calls, tests and returns, a trace would be false.
            if call.report.is_none() && site.kind != SiteKind::Statement {
                continue;
            }
            is_changed |= !call.is_left_out;
            call.is_left_out = true;
        }
        is_changed
    }

    /// The indexes of all the calls at the site of this one.
    fn calls_beside(&self, index: usize) -> Vec<usize> {
        let site = self.calls[index].site;
        (0..self.calls.len()).filter(|&other| self.calls[other].site == site).collect()
    }

    /// Insertions at one offset keep their order, so the inner statements' come between these.
    fn insert_around(&mut self, index: usize, mutator: &Mutator, sites: &[SitesOfStatement]) {
        let (outline, statement) = (&mutator.outline, mutator.outline.statements[index]);
        let (range, SitesOfStatement { opening, before, after, returning }) =
            (statement.node.range(), sites[index]);
        let margin = outline.margin(statement.node);
        let new_line = match (self.is_indented, margin.trim().is_empty()) {
            (false, _) => "\n".to_owned(),
            (true, true) => format!("\n{margin}"),
            (true, false) => "; ".to_owned(),
        };
        let lead = if self.is_indented { "" } else { "\n" };
        let has_no_braces = statement.block == statement.node;
        let keeper = mutator.vocabulary.keeping_a_value.as_ref();
        let keeper =
            keeper.filter(|_| after.is_some() && (outline.kinds.is_block_value)(statement.node));

        if has_no_braces {
            self.insert(range.start, "{", None, "");
        }
        for site in [opening, before].into_iter().flatten() {
            self.insert(range.start, lead, Some(site), &new_line);
        }
        if let Some(keeper) = keeper {
            self.insert(range.start, keeper.before, None, "");
        }
        let (declaring, ending) = mutator.vocabulary.save.split_once("$a").unwrap_or_default();
        if returning.is_some() {
            let keyword = if statement.is_exit() { "return".len() } else { 0 };
            let opening =
                declaring.replace("savedLetter", RETURNED).replace("saved_letter", RETURNED);
            self.insertions.push(Insertion {
                range: range.start..range.start + keyword,
                opening,
                site: None,
                closing: String::new(),
            });
        }
        for child in outline.children(index) {
            self.insert_around(child, mutator, sites);
        }
        if returning.is_some() {
            let returns = mutator.vocabulary.returning.replace("$a", RETURNED);
            self.insert(
                range.end,
                &format!(
                    "{}{new_line}",
                    if statement.node.text().ends_with(';') { "" } else { ending }
                ),
                returning,
                &format!("{new_line}{returns}"),
            );
        }
        if let Some(keeper) = keeper {
            self.insert(
                range.end,
                &format!("{}\n", keeper.after),
                after,
                &format!("\n{}", keeper.value),
            );
        } else if after.is_some() {
            self.insert(range.end, &new_line, after, lead);
        }
        if has_no_braces {
            self.insert(range.end, "}", None, "");
        }
    }

    fn insert(&mut self, offset: usize, opening: &str, site: Option<SiteId>, closing: &str) {
        let (opening, closing) = (opening.into(), closing.into());
        self.insertions.push(Insertion { range: offset..offset, opening, site, closing });
    }
}

fn calls(plan: &TracePlan, vocabulary: &Vocabulary) -> Vec<Call> {
    let mut calls = Vec::new();
    for (id, site) in plan.sites.iter().enumerate() {
        for report in [None].into_iter().chain((0..site.reports.len()).map(Some)) {
            let value = report.map_or("0", |index| &site.reports[index].expression);
            let code = vocabulary
                .show
                .replace("$NUMBER", &(calls.len() + 1).to_string())
                .replace("$a", value);
            calls.push(Call { site: id, report, code, is_left_out: false });
        }
    }
    calls
}
