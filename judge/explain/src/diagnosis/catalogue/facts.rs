//! What is said about a watched call.

use problem::Answer;
use problem::text::{clipped, count, grouped, printable, series};
use runner::verdict::prober::ran_away;
use runner::verdict::{FailedCall, SMALL_LIST};

use super::{Kind, Sharpness, Why, named, numbers};
use crate::tracing::{Counter, Fact, Finding, Method, Place, WrongMethod};

const UNSUITABLE: &str = "does not suit shortest ladders: see `ladder hint`.";

/// About four lines of a report.
const LONGEST_WHY: usize = 260;

/// Whether watching this call could show anything. A crash has its own line, and a long list is more
/// than can be followed.
pub fn may_show_in(failed: &FailedCall) -> bool {
    let response = &failed.call.response;
    (response.answer().is_some() || ran_away(response))
        && failed.case.input.words.len() <= SMALL_LIST
}

/// The Why that a fact makes of one that was not specific. A pattern in the inputs stays if it fits.
pub(in crate::diagnosis) fn in_place_of(why: Why, fact: &Fact, answer: Option<&Answer>) -> Why {
    let watched = sentences(fact, answer);
    if why.sharpness == Sharpness::Vague {
        let is_plain = [Kind::TooLong, Kind::TooShort, Kind::LadderMissed, Kind::LadderInvented]
            .contains(&why.kind);
        return Why::new(kind(fact).filter(|_| is_plain).unwrap_or(why.kind), watched, &[]);
    }
    let both = format!("{} {watched}", why.fact);
    Why::new(why.kind, if both.len() <= LONGEST_WHY { both } else { watched }, &[])
}

/// The kind of mistake that a fact shows by itself, if it shows one.
fn kind(fact: &Fact) -> Option<Kind> {
    match (&fact.finding, fact.wrong_method) {
        (Finding::FalseStep { .. }, _) => Some(Kind::WrongNeighbours),
        (Finding::UnlistedEnd { .. }, _) => Some(Kind::EndNotChecked),
        (Finding::OutOfOrder { is_newest: true, .. }, _) => Some(Kind::DepthFirst),
        (Finding::OutOfOrder { .. }, _) => Some(Kind::WrongOrder),
        (Finding::LeftWaiting { .. }, _) => Some(Kind::StopsEarly),
        (Finding::TurnedAway { .. } | Finding::NeverMade { .. }, None) => {
            Some(Kind::StepNeverTaken)
        }
        _ => None,
    }
}

/// `answer` is what the solution returned, if it did.
pub fn sentences(fact: &Fact, answer: Option<&Answer>) -> String {
    let value = match answer {
        Some(Answer::Number(number)) => number.to_string(),
        Some(Answer::Other(described)) => described.clone(),
        Some(answer) if answer.ladders().is_empty() => "an empty list".into(),
        _ => "your answer".into(),
    };
    let mut text = what_happened(fact, &value);
    match (fact.wrong_method, &fact.finding) {
        (Some(WrongMethod { method: Method::Recursion, line }), _) => {
            text += &format!(
                " Line {line} recurses word by word, which is depth-first search. That {UNSUITABLE}"
            );
        }
        (Some(WrongMethod { line, .. }), _) => {
            text += &format!(
                " Line {line} goes on from only one word, which is greedy. That {UNSUITABLE}"
            );
        }
        (None, Finding::OutOfOrder { is_newest: true, .. }) => {
            text += &format!(
                " Going on from the newest word is depth-first search, which {UNSUITABLE}"
            );
        }
        (None, _) => {}
    }
    printable(&text)
}

fn what_happened(fact: &Fact, value: &str) -> String {
    let line = fact.line;
    match &fact.finding {
        Finding::FalseStep { word, reached_on, reached, helper } => {
            let others = match &reached[..] {
                [only] => format!("`{only}`, the only word before it"),
                _ => format!("any word before it ({})", named(reached)),
            };
            let step = format!(
                "Line {reached_on} reaches `{word}`, which is not one letter away from {others}."
            );
            match helper {
                None if line == *reached_on => step,
                _ => format!("{step} The test on line {line}{} lets it through.", asking(helper)),
            }
        }
        Finding::UnlistedEnd { word } => {
            format!("Line {line} reaches the end word `{word}`, though it is not in the list.")
        }
        Finding::OutOfOrder { word, level, waiting, its_level, .. } => format!(
            "Line {line} takes `{word}`, of level {level}, while `{waiting}`, of level {its_level}, \
             is waiting."
        ),
        Finding::Lost { word, collection, is_removed } => {
            let deed = if *is_removed {
                format!("removes `{word}` from")
            } else {
                format!("adds `{word}` to")
            };
            format!(
                "Line {line} {deed} `{collection}`, and the search never goes on to it, though a shortest ladder does."
            )
        }
        Finding::LeftWaiting { word, from, queue } => format!(
            "The search ends at line {line} while `{from}` is still waiting in `{queue}`, so it never \
             reaches that word's neighbour `{word}`."
        ),
        Finding::TurnedAway { word, from, met_on, helper } => format!(
            "You reach `{from}`, and line {met_on} comes to its neighbour `{word}`, but the search \
             never goes on to that. The last test that it meets is on line {line}{}.",
            asking(helper).trim_end_matches(',')
        ),
        Finding::NeverMade { word, from, made } => {
            let made =
                Vec::from_iter(made.iter().map(|string| format!("`{}`", clipped(string, 20))));
            format!(
                "You reach `{from}`, but never its neighbour `{word}`. Line {line} makes strings such \
                 as {}, and never that one.",
                series(&made, "and")
            )
        }
        Finding::NeverAdded { word, from, queue, adds_on, is_a_loop, helper } => {
            let asking = asking(helper);
            let cause = match is_a_loop {
                true => format!("the loop on line {line}{asking} then makes no pass"),
                false => format!(
                    "nothing then gets past the test on line {line}{}",
                    asking.trim_end_matches(',')
                ),
            };
            format!(
                "You reach `{from}`, but never its neighbour `{word}`. Line {adds_on} would add that to `{queue}`, but {cause}."
            )
        }
        Finding::NeverReached { word, from, held_on } => {
            format!("You have `{from}` on line {held_on}, and never reach its neighbour `{word}`.")
        }
        Finding::StartsWithout { word, begin, first } => format!(
            "The search starts from `{first}`, which line {line} picks, and without `{word}`, which \
             is a neighbour of `{begin}` too."
        ),
        Finding::DroppedResult { function: Place { name, line: returned_on } } => format!(
            "`{name}` returns a value from line {returned_on}, and the call on line {line} drops it."
        ),
        Finding::EarlyReturn { returned_on } if *returned_on == line => {
            format!(
                "The test on line {line} holds, so you return {value} before the search starts."
            )
        }
        Finding::EarlyReturn { returned_on } => format!(
            "The test on line {line} holds, so line {returned_on} returns {value} before the search starts."
        ),
        Finding::AnswerFromNowhere { end, returned_on, helper, is_listed } => {
            let why_not = if *is_listed { "the search has not reached" } else { "the list lacks" };
            let returned = format!("Line {returned_on} returns {value}, though {why_not} `{end}`.");
            match helper {
                None if line == *returned_on => returned,
                _ => format!("{returned} The test on line {line}{} leads there.", asking(helper)),
            }
        }
        Finding::WrongResult { word, reached_on, goes_on, breaks_on, returned_on, counter } => {
            let going_on = if *goes_on { ", go on," } else { "," };
            let from = returned_on.map_or(String::new(), |line| format!(" from line {line}"));
            let more = match breaks_on {
                Some(line) => format!(" The `break` on line {line} leaves only its own loop."),
                None => last_change(counter),
            };
            format!(
                "You reach `{word}` on line {reached_on}{going_on} and yet return {value}{from}.{more}"
            )
        }
        Finding::WrongFirstStep { returned_on, counter } => format!(
            "The end word is one step away, and line {returned_on} returns {value}.{}",
            last_change(counter)
        ),
        Finding::NoReturn => {
            format!(
                "The function runs off its end below line {line} with no `return`, and so gives {value}."
            )
        }
        Finding::Returned { returned_on, counter } => {
            format!("Line {returned_on} returns {value}.{}", last_change(counter))
        }
        Finding::Repeated { word, times, words } => format!(
            "Line {line} reaches `{word}` at least {} times, with {} in the list. Mark each word as \
             soon as you find it, so that it is reached once.",
            grouped(*times),
            count(*words, "word")
        ),
        Finding::EndlessLoop { still } => {
            let still = still
                .as_ref()
                .map_or(String::new(), |name| format!(", and `{name}` no longer changes"));
            format!("The loop on line {line} is still going when the call is stopped{still}.")
        }
        Finding::ManyCalls { function, calls, words } => format!(
            "`{function}` on line {line} is called at least {} times, with {} in the list.",
            grouped(*calls),
            count(*words, "word")
        ),
        Finding::Quadratic { words, passes: [fewer, more] } => format!(
            "The loop on line {line} makes {fewer} passes for a ladder of {words} words, and at least {} for \
             one twice as long, so its work grows with the square of the list.",
            grouped(*more)
        ),
    }
}

fn asking(helper: &Option<Place>) -> String {
    let Some(Place { name, line }) = helper else { return String::new() };
    format!(", which relies on `{name}` (line {line}),")
}

fn last_change(counter: &Option<Counter>) -> String {
    match counter {
        None => String::new(),
        Some(Counter::Queued { queue, lines }) => {
            let noun = if lines.len() == 1 { "line" } else { "lines" };
            format!(" The counts in `{queue}` come from {noun} {}.", numbers(lines))
        }
        Some(Counter::Variable { name, first_line, last_line, .. }) if first_line == last_line => {
            format!(" `{name}` gets its last value on line {last_line}.")
        }
        Some(Counter::Variable { name, first_value, first_line, last_line }) => format!(
            " `{name}` starts at {} on line {first_line}, and gets its last value on line {last_line}.",
            clipped(first_value, 20)
        ),
    }
}
