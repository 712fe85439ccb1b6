//! How a wrong answer came about: in the search, or after it.

use super::Watched;
use super::departures::{self, helper_of_test};
use super::fact::{Counter, Fact, Finding, Place};
use super::frontier::{Frontier, Method, MoveKind};
use super::plan::{Site, SiteKind};
use super::trace::Change;
use crate::problem::{Answer, Question};

/// An answer of at least this much stands for "infinity".
const LEAST_INFINITY: i128 = 9_999;

pub fn explain(watched: &Watched, answer: &Answer) -> Option<Fact> {
    if watched.trace.is_cut || watched.trace.steps.is_empty() {
        return departures::first(watched);
    }
    let (length, expected) = (length_claimed(answer), watched.case.expected);
    if let Some(fact) = early_return(watched) {
        return Some(fact);
    }
    let Some(frontier) = &watched.frontier else {
        return dropped_result(watched, length).or_else(|| plain_return(watched));
    };

    // A step too many cannot make an answer too long, and a step too few cannot make it too short.
    let is_too_short = length.is_some_and(|length| expected == 0 || length < expected);
    // An answer that comes when the search has run out may be a count left over from it.
    let has_run_out = watched
        .trace
        .steps
        .iter()
        .rfind(|step| !step.site.loops.is_empty())
        .is_some_and(|last| ![SiteKind::Return, SiteKind::Break].contains(&last.site.kind));
    let is_broken = watched.case.question != Question::Length && length.is_some();
    let mut facts = Vec::new();
    if is_too_short || is_broken {
        facts.extend(departures::false_step(watched, frontier));
    }
    if !is_too_short || has_run_out {
        facts.extend(departures::start_without_a_neighbour(watched, frontier));
        facts.extend(departures::out_of_order(watched, frontier));
        facts.extend(departures::inner_word_missed(watched, frontier));
    }
    if let Some(first) = facts.into_iter().min_by_key(|fact| fact.time) {
        return Some(first);
    }
    let found = match length {
        Some(_) if expected == 0 => ladder_invented(watched, frontier),
        Some(_)
            if is_too_short
                && has_run_out
                && frontier.arrival_of(&watched.case.input.end).is_none() =>
        {
            ladder_missed(watched, frontier)
        }
        Some(length) => ladder_miscounted(watched, frontier, length),
        None if expected == 0 => None,
        None => dropped_result(watched, length).or_else(|| ladder_missed(watched, frontier)),
    };
    found.or_else(|| plain_return(watched))
}

/// The number of words in the ladder that an answer speaks of, if it speaks of one.
fn length_claimed(answer: &Answer) -> Option<usize> {
    match answer.number() {
        Some(number) => (1..LEAST_INFINITY).contains(&number).then_some(number as usize),
        None => answer.ladders().iter().map(Vec::len).min().filter(|&length| length > 0),
    }
}

/// When the answer is returned. Where the judged function returns a helper's result, it is the
/// helper's `return`. In a recursion, the trace does not tell which call a `return` belongs to.
fn time_of_return(watched: &Watched) -> Option<usize> {
    let (steps, plan) = (&watched.trace.steps, watched.trace.plan);
    let last_in = |function| steps.iter().rposition(|step| step.site.function == Some(function));
    let is_return = |time: &usize| steps[*time].site.kind == SiteKind::Return;
    let is_called_once = |function: usize| {
        !plan.functions[function].calls_itself || watched.trace.calls_of(Some(function)) == 1
    };
    let judged = plan.judged.filter(|&judged| is_called_once(judged))?;
    let mut time = steps.iter().rposition(|step| {
        step.site.function == Some(judged) && step.site.kind == SiteKind::Return
    })?;
    while let [helper] = steps[time].site.calls[..]
        && is_called_once(helper)
        && steps[time].site.returns_a_call
        && let Some(later) = last_in(helper).filter(is_return).filter(|later| *later > time)
    {
        time = later;
    }
    Some(time)
}

fn is_searching(watched: &Watched, site: &Site) -> bool {
    !site.loops.is_empty() || watched.trace.plan.is_in_a_recursion(site)
}

fn early_return(watched: &Watched) -> Option<Fact> {
    let (trace, time) = (&watched.trace, time_of_return(watched)?);
    let site = trace.site_at(time);
    let has_searched = trace.steps.iter().any(|step| is_searching(watched, step.site));
    let is_more_to_come = trace.plan.sites.iter().any(|site| is_searching(watched, site));
    let line = site.guard.filter(|_| !has_searched && is_more_to_come)?;
    Some(Fact {
        line,
        wrong_method: None,
        ..watched.fact_at(time, Finding::EarlyReturn { returned_on: site.line })
    })
}

/// Only where a ladder is missed, since a right solution may have no use for a result.
fn dropped_result(watched: &Watched, length: Option<usize>) -> Option<Fact> {
    let (steps, plan) = (&watched.trace.steps, watched.trace.plan);
    if length.is_some() || watched.case.expected == 0 {
        return None;
    }
    for (time, pair) in steps.windows(2).enumerate() {
        let (returning, caller) = (pair[0].site, pair[1].site);
        // A helper that fills a collection for its caller has done its job.
        let has_another_use = !pair[1].changes.is_empty() && !plan.is_in_a_recursion(returning);
        if caller.kind == SiteKind::BareCall
            && !has_another_use
            && returning.kind == SiteKind::Return
            && !returning.mentions.is_empty()
            && let Some(function) =
                returning.function.filter(|one| caller.calls.first() == Some(one))
        {
            let function =
                Place { name: plan.functions[function].name.clone(), line: returning.line };
            return Some(watched.fact_at(time + 1, Finding::DroppedResult { function }));
        }
    }
    None
}

fn ladder_invented(watched: &Watched, frontier: &Frontier) -> Option<Fact> {
    let input = &watched.case.input;
    let goal = departures::as_searched(watched, frontier).end;
    if let Some(arrival) = frontier.arrival_of(&input.end).filter(|_| !input.lists(&input.end)) {
        return Some(
            watched.fact_at(arrival.time, Finding::UnlistedEnd { word: input.end.clone() }),
        );
    }
    let is_reached = frontier.arrival_of(&goal).is_some();
    (!is_reached).then(|| answer_from_nowhere(watched, goal))?
}

fn answer_from_nowhere(watched: &Watched, end: String) -> Option<Fact> {
    let (input, time) = (&watched.case.input, time_of_return(watched)?);
    let site = watched.trace.site_at(time);
    let is_listed = end == input.begin || input.lists(&end);
    let helper = helper_of_test(watched, site.guard, time);
    let finding = Finding::AnswerFromNowhere { end, returned_on: site.line, helper, is_listed };
    Some(Fact { line: site.guard.unwrap_or(site.line), ..watched.fact_at(time, finding) })
}

fn ladder_miscounted(watched: &Watched, frontier: &Frontier, length: usize) -> Option<Fact> {
    let (ladder, reached) = departures::furthest_ladder(watched, frontier)?;
    let goal = &ladder[ladder.len() - 1];
    // A search may stop on seeing the end word, before that waits anywhere.
    let is_seen = watched.trace.changes().any(|(time, change)| {
        change.new.words().chain(change.new.word()).any(|word| word == goal)
            && is_searching(watched, watched.trace.site_at(time))
    });
    if length < ladder.len() && frontier.arrival_of(goal).is_none() && !is_seen {
        return answer_from_nowhere(watched, goal.clone());
    }
    if reached + 1 < ladder.len() {
        return None;
    }
    // In the follow-ups, the ladders are put together by code that the search does not show.
    let is_of_length = watched.case.question == Question::Length;
    is_of_length.then(|| wrong_result(watched, frontier, &ladder[reached - 1]))?
}

fn ladder_missed(watched: &Watched, frontier: &Frontier) -> Option<Fact> {
    let (ladder, reached) = departures::furthest_ladder(watched, frontier)?;
    let returning = time_of_return(watched).map(|time| watched.trace.site_at(time));
    // A search that stops on seeing the end word may have a count of 0 by then.
    let returns_a_count =
        returning.is_some_and(|site| !site.loops.is_empty() && !site.mentions.is_empty());
    if reached == ladder.len() || returns_a_count {
        return wrong_result(watched, frontier, &ladder[reached - 1]);
    }
    departures::how_it_is_missed(watched, frontier, &ladder[reached - 1], &ladder[reached])
}

/// `word` is the furthest that the search reaches of a shortest ladder.
fn wrong_result(watched: &Watched, frontier: &Frontier, word: &str) -> Option<Fact> {
    let trace = &watched.trace;
    let (arrival, returning) = (frontier.arrival_of(word)?, time_of_return(watched));
    if arrival.kind == MoveKind::Start {
        let (returned_on, counter) = (trace.line_at(returning?), counter(watched, returning?));
        let line = counter.as_ref().and_then(Counter::last_line).unwrap_or(returned_on);
        let finding = Finding::WrongFirstStep { returned_on, counter };
        return Some(Fact { line, ..watched.fact_at(returning?, finding) });
    }
    let has_left = frontier
        .moves
        .iter()
        .find(|one| one.time > arrival.time && one.word == word && !one.is_coming());
    let goes_on = word == departures::as_searched(watched, frontier).end
        && has_left.is_some()
        && returning.is_some_and(|time| trace.site_at(time).loops.is_empty())
        && frontier
            .moves
            .last()
            .is_some_and(|last| last.kind == MoveKind::Replaced || last.word != word);
    let counter = returning.and_then(|time| counter(watched, time));
    let breaking =
        trace.steps.iter().skip(arrival.time).rfind(|step| step.site.kind == SiteKind::Break);

    let returned_on = returning.map(|time| trace.line_at(time));
    let breaks_on = breaking.filter(|_| goes_on).map(|step| step.site.line);
    let counts_on = counter.as_ref().and_then(Counter::last_line).filter(|_| !goes_on);
    let line = breaks_on.or(counts_on).or(returned_on).unwrap_or(trace.line_at(arrival.time));
    let reached_on = trace.line_at(arrival.time);
    let finding = Finding::WrongResult {
        word: word.into(),
        reached_on,
        goes_on,
        breaks_on,
        returned_on,
        counter,
    };
    Some(Fact { line, ..watched.fact_at(returning.unwrap_or(trace.steps.len() - 1), finding) })
}

/// The number that the `return` at this time names, and where it comes from.
fn counter(watched: &Watched, time: usize) -> Option<Counter> {
    let trace = &watched.trace;
    let is_returned = |change: &Change| {
        change.new.text.parse::<i64>().is_ok()
            && trace.site_at(time).mentions.contains(&change.variable)
    };
    let (last_time, last) = trace.changes().filter(|(_, change)| is_returned(change)).last()?;
    let (first_time, first) = trace.changes_of(last.variable).next()?;
    let name = trace.name(last.variable).to_owned();
    if let Some(frontier) = watched.frontier.as_ref().filter(|one| one.method == Method::Queue) {
        let (home, queue) = (trace.site_at(first_time), frontier.holders[0]);
        let is_word_and_count = |(_, change): (usize, &Change)| {
            change.new.items().iter().any(|item| item.text.contains(|c: char| c.is_ascii_digit()))
        };
        if !home.loops.is_empty() && trace.changes_of(queue).any(is_word_and_count) {
            let coming = frontier.moves.iter().filter(|one| one.is_coming());
            let mut lines: Vec<usize> = coming.map(|one| trace.line_at(one.time)).collect();
            lines.sort_unstable();
            lines.dedup();
            return Some(Counter::Queued { queue: trace.name(queue).into(), lines });
        }
    }
    let [first_line, last_line] =
        [first_time, last_time].map(|time| trace.line_at(trace.time_of_cause(time)));
    Some(Counter::Variable { name, first_value: first.new.text.clone(), first_line, last_line })
}

fn plain_return(watched: &Watched) -> Option<Fact> {
    let (trace, plan) = (&watched.trace, watched.trace.plan);
    if let Some(time) = time_of_return(watched) {
        let finding =
            Finding::Returned { returned_on: trace.line_at(time), counter: counter(watched, time) };
        return Some(watched.fact_at(time, finding));
    }
    let judged = plan.judged.filter(|&judged| !plan.functions[judged].calls_itself)?;
    let last = plan
        .sites
        .iter()
        .filter(|site| site.function == Some(judged))
        .map(|site| site.line)
        .max()?;
    Some(Fact { line: last, ..watched.fact_at(trace.steps.len() - 1, Finding::NoReturn) })
}
