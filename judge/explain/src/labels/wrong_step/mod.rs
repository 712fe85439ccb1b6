//! Finds the first step of a trace that a right solution could not have taken.
//!
//! Each check knows one thing that is true of the graph. It is made only if a step against that could
//! have led to this answer, since a solution may be wrong in ways that do no harm here.

mod answer;
mod neighbours;
mod order;

use problem::Flaw;

pub use self::order::repeated_discovery;
use super::search::Search;
use super::{Labelled, Slice, slice};
use crate::cause::Observation;
use crate::tracing::Trace;

/// Enough to find the ladder that the search follows furthest, on any list that can be traced.
const MOST_LADDERS: usize = 500;

/// The graph, and the ways in which the answer departs from it.
struct Truth<'a> {
    seen: &'a Observation,
    search: problem::Search<'a>,
    /// It is shorter than any ladder, or has a step that no ladder may take.
    has_a_false_step: bool,
    /// A step of a shortest ladder that the answer shows to be missing.
    missed: Option<(String, String)>,
}

type Check = fn(&Search, &Truth) -> Option<(usize, Slice)>;

const CHECKS: [Check; 11] = [
    neighbours::helper_disagrees,
    neighbours::table_joins_non_neighbours,
    neighbours::word_does_not_belong,
    order::entry_is_overwritten,
    order::step_leads_no_further,
    order::word_is_taken_too_soon,
    order::word_is_queued_twice,
    order::step_is_never_taken,
    answer::result_is_lost,
    answer::wrong_ladder_is_kept,
    answer::wrong_value_is_returned,
];

/// A step that a line can be blamed for comes before any that can only be shown.
pub fn first(search: &Search, seen: &Observation) -> Option<Slice> {
    let truth = Truth::new(search, seen);
    let found = CHECKS.iter().filter_map(|check| check(search, &truth));
    found.min_by_key(|(time, slice)| (slice.blame.is_none(), *time)).map(|(_, slice)| slice)
}

impl<'a> Truth<'a> {
    fn new(traced: &Search, seen: &'a Observation) -> Self {
        let search = seen.search();
        let expected = seen.case.expected as i128;
        let is_too_short = !seen.finds_none()
            && (expected == 0 || seen.length.is_some_and(|length| length < expected));
        let steps_of = |ladder: &Vec<String>| -> Vec<(String, String)> {
            ladder.windows(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect()
        };
        let missed = match seen.flaw() {
            // A ladder that was put together wrongly lacks steps that the search did take.
            _ if seen.broken_ladder().is_some() => None,
            Some(Flaw::Ladders(diff)) if seen.has_right_length() => {
                let returned: Vec<_> = seen.ladders().iter().flat_map(steps_of).collect();
                // The last such step is where the ladder would have joined another.
                diff.missing.first().and_then(|ladder| {
                    steps_of(ladder).into_iter().rfind(|step| !returned.contains(step))
                })
            }
            _ if seen.finds_none() || seen.is_too_long() => {
                let ladders = search.ladders(MOST_LADDERS);
                let taken = |ladder: &&Vec<String>| {
                    ladder
                        .iter()
                        .skip(1)
                        .take_while(|word| traced.first_discovery(word).is_some())
                        .count()
                };
                let furthest = ladders.iter().rev().max_by_key(taken);
                furthest.and_then(|ladder| steps_of(ladder).into_iter().nth(taken(&ladder)))
            }
            _ => None,
        };
        Self {
            seen,
            search,
            has_a_false_step: is_too_short || seen.broken_ladder().is_some(),
            missed,
        }
    }

    fn depth(&self, word: &str) -> Option<usize> {
        self.search.levels.iter().position(|level| self.search.spell(level).contains(&word))
    }

    fn has_a_long_ladder(&self) -> bool {
        self.seen.case.expected > 0
            && (self.seen.is_too_long()
                || self.seen.ladders().iter().any(|one| one.len() > self.seen.case.expected))
    }
}

/// The test that let a step happen comes before the step's own label.
fn with_guard(trace: &Trace, own: Labelled) -> Vec<Labelled> {
    let guard = slice::guard_of(trace, own.time).and_then(|test| slice::outcome(trace, test));
    guard.into_iter().chain([own]).collect()
}
