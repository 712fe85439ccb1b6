//! What a trace shows about a solution's method, so that neither help nor a mutant works against it.

use problem::Input;

use super::search::Search;
use super::work::scanned_list;
use crate::Advice;
use crate::tracing::{Site, SiteKind, Trace};

const WRONG_METHOD: &str = "Trying every path is the wrong method here. Use BFS.";

/// What to say in place of help that gives this advice, which is nothing if the code already follows
/// it.
pub fn fitting_help(
    trace: &Trace,
    input: &Input,
    advice: Advice,
    help: String,
) -> Option<(Advice, String)> {
    let search = Search::new(trace, input);
    let sites = &trace.plan.sites;
    let is_depth_first = trace.depth_first_call().is_some();
    let is_tested = |variable| {
        let mut tests = sites
            .iter()
            .filter(|site| matches!(site.kind, SiteKind::Branch(_)) || site.is_in_a_closure);
        tests.any(|site| !site.loops.is_empty() && site.mentions.contains(&variable))
    };
    let mut changes =
        trace.changes_in_the_search().filter(|(_, change)| trace.lasts(change.variable));
    let is_followed = match advice {
        // To mark words for good would make such a search miss the shortest path.
        Advice::Mark | Advice::StoreParents if is_depth_first => {
            return Some((Advice::UseBfs, WRONG_METHOD.into()));
        }
        Advice::Mark => changes.any(|(_, change)| {
            let is_a_collection = !change.gained().is_empty() || !change.lost().is_empty();
            is_a_collection && !search.is_a_queue(change.variable) && is_tested(change.variable)
        }),
        Advice::StoreParents => search.entries.iter().any(|entry| {
            Some(entry.time) >= trace.search_start()
                && search.is_a_word(entry.key)
                && !entry.after.contains(&entry.key)
        }),
        Advice::UseSet => {
            sites.iter().all(|site| scanned_list(trace, site, input.words.len()).is_none())
        }
        Advice::UseBfs => {
            !is_depth_first
                && changes.any(|(_, change)| {
                    let oldest = change.old.as_ref().and_then(|old| old.items().first());
                    let is_one_of_several =
                        change.new.is_a_list() && !change.new.items().is_empty();
                    is_one_of_several
                        && search.is_a_queue(change.variable)
                        && oldest.is_some_and(|oldest| change.lost() == [oldest])
                })
                && !trace.plan.sites.iter().any(|site| {
                    site.code.to_lowercase().contains("heap")
                        || site.code.to_lowercase().contains("priority")
                })
        }
    };
    (!is_followed).then_some((advice, help))
}

/// The lines that loop, call the solution's own functions, or exchange two variables.
pub fn searching_lines(trace: &Trace) -> Vec<usize> {
    let is_searching = |site: &&Site| match site.kind {
        SiteKind::Pass => !site.is_in_a_closure,
        SiteKind::Statement | SiteKind::Return => !site.calls.is_empty(),
        _ => false,
    };
    let mut lines: Vec<usize> =
        trace.plan.sites.iter().filter(is_searching).map(|site| site.line).collect();
    let changes: Vec<_> = trace.changes_in_the_search().collect();
    for pair in changes.windows(2) {
        let [(first, one), (second, other)] = pair else { continue };
        if one.old.as_ref() == Some(&other.new)
            && other.old.as_ref() == Some(&one.new)
            && one.variable != other.variable
        {
            lines.extend([first, second].map(|time| trace.site_at(*time).line));
        }
    }
    lines
}
