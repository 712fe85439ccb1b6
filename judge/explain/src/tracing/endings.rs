//! How a wrong answer came about: in the search, or after it.

use problem::{Answer, Question};

use super::fact::{Counter, Fact, Finding, Method, Place};
use super::frontier::{Frontier, Move, MoveKind};
use super::misses::{helper_of_test, how_it_is_missed};
use super::plan::{FunctionId, Site, SiteKind};
use super::trace::Change;
use super::{Watched, departures};

/// An answer of at least this much stands for "infinity".
const LEAST_INFINITY: i128 = 9_999;

pub fn explain(watched: &Watched, answer: &Answer) -> Option<Fact> {
    if watched.trace.is_cut || watched.trace.steps.is_empty() {
        return departures::first(watched);
    }
    let length = length_claimed(answer);
    if let Some(fact) = early_return(watched) {
        return Some(fact);
    }
    let Some(frontier) = &watched.frontier else {
        return dropped_result(watched, length).or_else(|| plain_return(watched, answer));
    };
    if let Some(fact) = earliest_departure(watched, frontier, length) {
        return Some(fact);
    }
    explain_ending(watched, frontier, length).or_else(|| plain_return(watched, answer))
}

/// The first departure from a right search that could lead to an answer of this length.
fn earliest_departure(
    watched: &Watched,
    frontier: &Frontier,
    length: Option<usize>,
) -> Option<Fact> {
    let is_short = length.is_some_and(|length| is_too_short(watched, length));
    let gives_ladders = watched.case.question != Question::Length && length.is_some();
    let mut facts = Vec::new();
    // A false step cannot make an answer too long, but it can spoil a ladder of any length.
    if is_short || gives_ladders {
        facts.extend(departures::false_step(watched, frontier));
    }
    // A missed step cannot make an answer too short, unless that is a count left over from a search
    // that has run out.
    if !is_short || has_run_out(watched) {
        facts.extend(departures::start_without_a_neighbour(watched, frontier));
        facts.extend(departures::out_of_order(watched, frontier));
        facts.extend(departures::inner_word_missed(watched, frontier));
    }
    facts.into_iter().min_by_key(|fact| fact.time)
}

/// Where no departure explains the answer, the mistake lies in how the search ends.
fn explain_ending(watched: &Watched, frontier: &Frontier, length: Option<usize>) -> Option<Fact> {
    let has_a_ladder = watched.case.expected != 0;
    let Some(length) = length else {
        if !has_a_ladder {
            return None;
        }
        return dropped_result(watched, None).or_else(|| ladder_missed(watched, frontier));
    };
    if !has_a_ladder {
        return ladder_invented(watched, frontier);
    }
    // An answer that comes when the search has run out may be a count left over from it.
    let reaches_the_end = frontier.arrival_of(&watched.case.input.end).is_some();
    if is_too_short(watched, length) && has_run_out(watched) && !reaches_the_end {
        return ladder_missed(watched, frontier);
    }
    ladder_miscounted(watched, frontier, length)
}

/// Where there is no ladder, any length is too short.
fn is_too_short(watched: &Watched, length: usize) -> bool {
    watched.case.expected == 0 || length < watched.case.expected
}

/// Whether the last loop ended by itself, with no `return` or `break`.
fn has_run_out(watched: &Watched) -> bool {
    let last_in_a_loop = watched.trace.steps.iter().rfind(|step| !step.site.loops.is_empty());
    let Some(last) = last_in_a_loop else { return false };
    !matches!(last.site.kind, SiteKind::Return | SiteKind::Break)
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
    let judged = watched.trace.plan.judged?;
    if may_have_recursed(watched, judged) {
        return None;
    }
    let mut time = watched.trace.steps.iter().rposition(|step| {
        step.site.function == Some(judged) && step.site.kind == SiteKind::Return
    })?;
    while let Some(later) = time_of_helpers_return(watched, time) {
        time = later;
    }
    Some(time)
}

/// Where the `return` at this time only hands on a helper's result, when that helper returns. That
/// is later, since a `return` is reported before its value is worked out.
fn time_of_helpers_return(watched: &Watched, time: usize) -> Option<usize> {
    let steps = &watched.trace.steps;
    let site = steps[time].site;
    let [helper] = site.calls[..] else { return None };
    if !site.returns_a_call || may_have_recursed(watched, helper) {
        return None;
    }
    let last = steps.iter().rposition(|step| step.site.function == Some(helper))?;
    if last <= time || steps[last].site.kind != SiteKind::Return {
        return None;
    }
    Some(last)
}

/// A function that can call itself has not done so if it was entered just once.
fn may_have_recursed(watched: &Watched, function: FunctionId) -> bool {
    let trace = &watched.trace;
    trace.plan.functions[function].calls_itself && trace.calls_of(Some(function)) != 1
}

fn is_searching(watched: &Watched, site: &Site) -> bool {
    !site.loops.is_empty() || watched.trace.plan.is_in_a_recursion(site)
}

fn early_return(watched: &Watched) -> Option<Fact> {
    let (trace, time) = (&watched.trace, time_of_return(watched)?);
    let site = trace.site_at(time);
    let has_searched = trace.steps.iter().any(|step| is_searching(watched, step.site));
    let is_more_to_come = trace.plan.sites.iter().any(|site| is_searching(watched, site));
    if has_searched || !is_more_to_come {
        return None;
    }
    let line = site.guard?;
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
    if !input.lists(&input.end)
        && let Some(arrival) = frontier.arrival_of(&input.end)
    {
        return Some(
            watched.fact_at(arrival.time, Finding::UnlistedEnd { word: input.end.clone() }),
        );
    }
    if frontier.arrival_of(&goal).is_some() {
        return None;
    }
    answer_from_nowhere(watched, goal)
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
    if watched.case.question != Question::Length {
        return None;
    }
    wrong_result(watched, frontier, &ladder[reached - 1])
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
    how_it_is_missed(watched, frontier, &ladder[reached - 1], &ladder[reached])
}

/// `word` is the furthest that the search reaches of a shortest ladder.
fn wrong_result(watched: &Watched, frontier: &Frontier, word: &str) -> Option<Fact> {
    let trace = &watched.trace;
    let arrival = frontier.arrival_of(word)?;
    if arrival.kind == MoveKind::Start {
        return wrong_first_step(watched);
    }
    let returning = time_of_return(watched);
    let reached_on = trace.line_at(arrival.time);
    let returned_on = returning.map(|time| trace.line_at(time));
    let counter = returning.and_then(|time| counter(watched, time));
    let goes_on = goes_on_past_the_end(watched, frontier, arrival);

    // A search that goes on has failed to stop, perhaps by a `break` that leaves too few loops.
    // One that stops has miscounted.
    let mut breaks_on = None;
    let mut line = returned_on.unwrap_or(reached_on);
    if goes_on {
        let since_arrival = &trace.steps[arrival.time..];
        if let Some(step) = since_arrival.iter().rfind(|step| step.site.kind == SiteKind::Break) {
            breaks_on = Some(step.site.line);
            line = step.site.line;
        }
    } else if let Some(counts_on) = counter.as_ref().and_then(Counter::last_line) {
        line = counts_on;
    }
    let finding = Finding::WrongResult {
        word: word.into(),
        reached_on,
        goes_on,
        breaks_on,
        returned_on,
        counter,
    };
    let time = returning.unwrap_or(trace.steps.len() - 1);
    Some(Fact { line, ..watched.fact_at(time, finding) })
}

/// For a wrong answer from a search that has reached only the first word of a shortest ladder.
fn wrong_first_step(watched: &Watched) -> Option<Fact> {
    let time = time_of_return(watched)?;
    let returned_on = watched.trace.line_at(time);
    let counter = counter(watched, time);
    let line = counter.as_ref().and_then(Counter::last_line).unwrap_or(returned_on);
    let finding = Finding::WrongFirstStep { returned_on, counter };
    Some(Fact { line, ..watched.fact_at(time, finding) })
}

/// Whether this is the arrival of the end word, and the search carries on after that word has left.
fn goes_on_past_the_end(watched: &Watched, frontier: &Frontier, arrival: &Move) -> bool {
    let end = departures::as_searched(watched, frontier).end;
    if arrival.word != end {
        return false;
    }
    let is_its_leaving =
        |one: &Move| one.time > arrival.time && one.word == end && !one.is_coming();
    if !frontier.moves.iter().any(is_its_leaving) {
        return false;
    }
    // A `return` inside a loop has stopped the search.
    let Some(returning) = time_of_return(watched) else { return false };
    if !watched.trace.site_at(returning).loops.is_empty() {
        return false;
    }
    // A search whose last move is to take the end word has stopped there too.
    let Some(last) = frontier.moves.last() else { return false };
    last.kind == MoveKind::Replaced || last.word != end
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

fn plain_return(watched: &Watched, answer: &Answer) -> Option<Fact> {
    let (trace, plan) = (&watched.trace, watched.trace.plan);
    if let Some(time) = time_of_return(watched) {
        let finding =
            Finding::Returned { returned_on: trace.line_at(time), counter: counter(watched, time) };
        return Some(watched.fact_at(time, finding));
    }
    // A real answer came from a `return` that is not watched, such as one in an arm of a `match`.
    if !matches!(answer, Answer::Other(_)) {
        return None;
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
