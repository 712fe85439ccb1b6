//! Causes of running out of time, memory or stack.
//!
//! An experiment that runs away is costly, so most are tried only if the failing input has what the
//! experiment is about.

use problem::text::{count, mebibytes};
use problem::{Input, Question, Search, shapes};
use runner::process::Response;
use runner::verdict::SMALL_LIST;
use runner::verdict::prober::Stop;

use super::evidence::{Evidence, Failure, Found, Observation, kind_of_result};
use super::probes::{self, bare_ladder, step};
use crate::Kind;
use crate::diagnosis::{Advice, Cause};

/// So few words have too few paths for any search that ends to reach a limit.
const TINY_LIST: usize = 10;
/// Each cycle at most doubles the number of paths, so this few cannot explain a failure.
const FEW_CYCLES: usize = 10;
/// Printing this much takes a good part of a time limit.
const FLOOD_BYTES: usize = 1 << 20;

const GROWS_TOO_FAST: &str = "Your solution does not scale.";

fn runs_away(seen: &Observation) -> &'static str {
    match kind_of_result(seen) {
        Kind::MemoryLimit => "You run out of memory",
        Kind::StackOverflow => "You overflow the stack",
        _ => "You do not finish",
    }
}

/// Marking a word as soon as it is found would lose some of the shortest ladders.
fn mark_words(kind: Kind, text: String, question: Question) -> Cause {
    let help = match question {
        Question::All => "Mark a level's words as visited once that level is done.",
        _ => "Mark each word as visited when you find it, and skip visited words.",
    };
    Cause::new(kind, text, help).advising(Advice::Mark)
}

fn store_parents(kind: Kind, text: &str) -> Cause {
    let help = "Store only parents, then build the ladders back from the end.";
    Cause::new(kind, text, help).advising(Advice::StoreParents)
}

/// Whether the solution runs away on an input, and gets through its control.
fn only_on(evidence: &mut Evidence, input: Input, control: Input) -> Result<bool, Stop> {
    Ok(evidence.ask(&control)?.has_answered() && evidence.ask(&input)?.ran_away())
}

pub fn never_ends(evidence: &mut Evidence, Failure { seen, .. }: &Failure) -> Found {
    if !seen.ran_away() {
        return Ok(None);
    }
    let (input, fails) = (seen.input(), runs_away(seen));
    let found = |when: &str, help: &str| {
        Ok(Some(Cause::new(kind_of_result(seen), format!("{fails} {when}."), help)))
    };
    if seen.case.expected == 0 {
        if only_on(evidence, step("aa", "zz"), step("aa", "ab"))? {
            let when = "even when the begin word has no neighbour";
            return found(when, "Look for a loop that goes on when no word is left to visit.");
        }
        if only_on(evidence, Input::of("aaa", "zzz", "aab aac abb zzz"), step("aa", "zz"))? {
            let text = format!("{fails} when a few words can be reached but the end word cannot.");
            return Ok(Some(mark_words(kind_of_result(seen), text, evidence.question)));
        }
    }
    if input.words.len() > TINY_LIST {
        return Ok(None);
    }
    if input.lists(&input.begin) && evidence.passes([input.keeping(|word| *word != input.begin)])? {
        let when = "when the begin word is in the list. The same input passes without it";
        return found(when, "Look at what happens when the search comes back to the begin word.");
    }
    if seen.case.expected > 0 && evidence.ask(&probes::with_end_out_of_reach(input))?.has_answered()
    {
        let when = "here, but finish on the same list when the end word cannot be reached";
        return found(when, "Look at what you do once the end word is found.");
    }
    Ok(None)
}

pub fn too_many_paths(evidence: &mut Evidence, Failure { seen, .. }: &Failure) -> Found {
    if !seen.ran_away() || seen.input().words.len() <= TINY_LIST || seen.cycles() <= FEW_CYCLES {
        return Ok(None);
    }
    let (search, kind) = (seen.search(), kind_of_result(seen));
    let wants_all = evidence.question == Question::All;
    let diamonds = probes::diamonds(30);
    for probe in [probes::clique(), diamonds.clone()] {
        let words = probe.words.len();
        if only_on(evidence, probe, bare_ladder(words + 1))? {
            let text = format!(
                "Your work grows with the number of paths. You exceed a limit on {words} words \
                 with many paths, but not on a single ladder that long."
            );
            let cause = if wants_all {
                store_parents(kind, &text)
            } else {
                mark_words(kind, text, evidence.question)
            };
            return Ok(Some(cause));
        }
    }
    if !wants_all && search.count_ladders() > 1_000 {
        let words = diamonds.words.len();
        let to_far_corner = Input { end: diamonds.words[words - 1].clone(), ..diamonds.clone() };
        if only_on(evidence, to_far_corner, diamonds)? {
            let text = format!(
                "Your work grows with the number of shortest ladders. You exceed a limit on \
                 {words} words with a billion ladders, but not when there is no ladder."
            );
            return Ok(Some(mark_words(kind, text, evidence.question)));
        }
    }
    let holds = wants_all
        && seen.case.expected > 0
        && has_many_dead_ends(&search)
        && evidence.passes([seen.ladder_alone()])?;
    let text = "This input has a huge number of dead ends. Without them, your code passes.";
    Ok(holds.then(|| store_parents(kind, text)))
}

/// Whether the shortest paths from the begin word outnumber the ladders a thousand to one.
fn has_many_dead_ends(search: &Search) -> bool {
    let depths = search.depths();
    let mut ways = vec![0.0; depths.len()];
    ways[0] = 1.0;
    for &word in search.levels.iter().flatten() {
        for next in search.graph.neighbours(word).filter(|&next| depths[next] > depths[word]) {
            ways[next] += ways[word];
        }
    }
    ways.iter().any(|&paths| paths > 1e3 * search.count_ladders().max(1) as f64)
}

pub fn prints_too_much(_: &mut Evidence, Failure { seen, printed_bytes, .. }: &Failure) -> Found {
    let words = seen.input().words.len();
    let timed_out = matches!(seen.response, Some(Response::TimeLimit(_)));
    Ok((timed_out && *printed_bytes > FLOOD_BYTES && words > SMALL_LIST).then(|| {
        let (printed, words) = (mebibytes(*printed_bytes as u64), count(words, "word"));
        let text = format!("You printed {printed} on a list of {words}.");
        Cause::new(Kind::TimeLimit, text, "Take the prints out of your inner loops.")
    }))
}

/// With only one way to each word, no word need be visited twice. So if such a list is too long, the
/// work for each word must grow with the list.
pub fn quadratic(evidence: &mut Evidence, Failure { seen, .. }: &Failure) -> Found {
    let words = seen.input().words.len();
    if !seen.ran_away() || words <= 2 * SMALL_LIST {
        return Ok(None);
    }
    if seen.cycles() > 0 || !evidence.passes([shapes::chain(SMALL_LIST / 2)])? {
        return Ok(None);
    }
    let kind = kind_of_result(seen);
    let help = match kind {
        Kind::MemoryLimit => "Store a fixed amount per word, not a whole path or list.",
        Kind::StackOverflow => "Use a loop instead of recursion.",
        _ => "Look for quadratic work: comparing all pairs, or searching a list.",
    };
    let text = format!(
        "{GROWS_TOO_FAST} {} on {}, with only one path to each, but a ladder of {} passes.",
        runs_away(seen),
        count(words, "word"),
        SMALL_LIST / 2
    );
    let advice = (kind == Kind::TimeLimit).then_some(Advice::UseSet);
    Ok(Some(Cause { advice, ..Cause::new(kind, text, help) }))
}
