//! The places and variables that the planner chooses, with no toolchain.

use problem::Question;
use runner::build::Choice;

use super::plan::{RETURNED, Site, SiteKind, TracePlan, Way};
use super::planner;
use crate::mutation::Mutator;
use crate::test_languages::language_named;

const SEARCH: &str = "\
def f(begin, end, words):
    queue, steps = [begin], {}
    for word in queue:
        for other in words:
            if near(word, other):
                queue.append(other)
                steps[other] = 1
    return 0
def near(a, b):
    return a[0] == b[0]
";

fn plan() -> TracePlan {
    let language = language_named("python");
    let file = language.parse(SEARCH);
    let function = (language.functions)(file.root()).into_iter().find(|one| one.fits()).unwrap();
    let choice = Choice { function, question: Question::Length, note: None };
    planner::plan(&Mutator::new(&file, language, &choice)).0
}

fn site(plan: &TracePlan, line: usize, kind: SiteKind) -> &Site {
    plan.sites.iter().find(|site| site.line == line && site.kind == kind).unwrap()
}

fn reports(plan: &TracePlan, site: &Site, name: &str, way: Way) -> bool {
    site.reports.iter().any(|one| plan.variables[one.variable].name == name && one.way == way)
}

#[test]
fn a_site_knows_its_loops_and_its_guard() {
    let plan = plan();
    let push = site(&plan, 6, SiteKind::Statement);
    let test = site(&plan, 5, SiteKind::Branch(true));
    assert_eq!(push.loops, [3, 4].map(|line| site(&plan, line, SiteKind::Pass).id));
    assert_eq!(push.guard, Some(test.id));
    assert_eq!(plan.functions[test.calls[0]].name, "near");
    assert!(site(&plan, 8, SiteKind::Return).loops.is_empty());
}

#[test]
fn a_statement_reports_what_it_may_change() {
    let plan = plan();
    let statement = |line| site(&plan, line, SiteKind::Statement);
    assert!(reports(&plan, statement(2), "queue", Way::Whole));
    assert!(reports(&plan, statement(6), "queue", Way::InPlace) && statement(6).adds);
    assert!(reports(&plan, statement(7), "steps", Way::Element) && !statement(7).adds);
}

#[test]
fn a_helper_of_two_words_reports_its_result() {
    let plan = plan();
    assert!(reports(&plan, site(&plan, 10, SiteKind::Statement), RETURNED, Way::Read));
}
