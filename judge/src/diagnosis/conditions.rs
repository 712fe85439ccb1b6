//! Finds the kind of input on which a solution fails, and on no other.

use super::examiner::{Examiner, Observation};
use super::{FEW_WORDS, Finding, found, mistakes, probes};
use crate::problem::{Input, Rules, differences};
use crate::process::Response;
use crate::verdict::prober::{Stop, within_budget};

/// A kind, the condition in words, its test, and advice.
type Condition = (&'static str, &'static str, fn(&Observation) -> bool, &'static str);

const SHORTCUT: &str = "Look for a special case or an early return that covers such input, or for a check that comes too late for it.";
const RUNS_OUT: &str =
    "Look at what happens when the search runs out of words without reaching the end word.";
#[rustfmt::skip]
const CONDITIONS: [Condition; 11] = [
    ("equal-ends", "the begin and end words are equal", |seen| seen.input.begin == seen.input.end, "That ladder is the one word alone, so check for it before you take a step."),
    ("end-not-checked", "the end word is not in the list", |seen| !seen.input.lists(&seen.input.end), "Check for that first, before you search or look up its index or distance."),
    ("no-ladder-value", "there is no ladder", |seen| seen.expected == 0, RUNS_OUT),
    ("no-ladder-value", "the end word is listed and cannot be reached", |seen| seen.expected == 0 && seen.input.lists(&seen.input.end), RUNS_OUT),
    ("begin-listed", "the begin word is in the list", |seen| seen.input.lists(&seen.input.begin), "That should change nothing: treat it as already visited, and count it once."),
    ("begin-required", "the begin word is not in the list", |seen| !seen.input.lists(&seen.input.begin), "It need not be there, so do not count on finding it in, or removing it from, anything built from the list."),
    ("tiny-input-shortcut", "the words have one letter", |seen| seen.input.letters() == 1, SHORTCUT),
    ("tiny-input-shortcut", "the list has one word", |seen| seen.input.words.len() == 1, SHORTCUT),
    ("tiny-input-shortcut", "the list has one or two words", |seen| seen.input.words.len() <= 2, SHORTCUT),
    ("tiny-input-shortcut", "the begin and end words are one letter apart", |seen| differences(&seen.input.begin, &seen.input.end) == 1, SHORTCUT),
    ("tiny-input-shortcut", "the begin and end words are two letters apart", |seen| differences(&seen.input.begin, &seen.input.end) == 2, SHORTCUT),
];

/// Names a condition that every failure meets, once it is also shown to be enough: every input that
/// meets it fails, or the failing input passes when changed so as not to meet it. The first is asked
/// only of inputs that, like the failing one, have a ladder or have none, since many mistakes can show
/// in only one of those groups.
pub fn explain(examiner: &mut Examiner, failing: &Observation) -> Finding {
    let is_crash = |seen: &Observation| matches!(seen.response, Response::Crash(_));
    let fails = |seen: &&Observation| !seen.is_right && is_crash(seen) == is_crash(failing);
    let mut mended = Vec::new();
    // One failure alone meets every condition that it happens to have.
    if failing.input.words.len() <= FEW_WORDS
        && examiner.observations.iter().any(|seen| fails(&seen))
    {
        mended = within_budget(mended_by_an_end(examiner, &failing.input))
            .map_err(Stop::Error)?
            .unwrap_or_default();
    }
    let observations = || examiner.observations.iter().chain([failing]);
    let is_enough = |&&(_, _, holds, _): &&Condition| {
        let is_alike =
            |seen: &&Observation| holds(seen) && (seen.expected > 0) == (failing.expected > 0);
        observations().filter(is_alike).all(|seen| fails(&seen))
            && observations().any(|seen| is_alike(&seen) && seen.input != failing.input)
            && observations().any(|seen| !holds(seen) && seen.expected > 0)
    };
    let needed: Vec<_> =
        CONDITIONS.iter().filter(|one| observations().filter(fails).all(one.2)).collect();
    let undone = needed.iter().copied().find(|one| mended.contains(&one.0));
    let Some(&(kind, condition, _, advice)) = needed.into_iter().find(is_enough).or(undone) else {
        return Ok(None);
    };
    if kind == "end-not-checked" && examiner.rules == Rules::LintCode {
        return Ok(Some(mistakes::other_rules(examiner.rules)));
    }
    let verb = if is_crash(failing) { "crash" } else { "fail" };
    found(kind, format!("Of the inputs tried, you {verb} only where {condition}. {advice}"))
}

/// The kinds of condition that listing or unlisting an end undoes.
fn mended_by_an_end(examiner: &mut Examiner, input: &Input) -> Result<Vec<&'static str>, Stop> {
    let with = |word: &String| [&input.words[..], std::slice::from_ref(word)].concat();
    let without_begin = input.words.iter().filter(|word| **word != input.begin).cloned().collect();
    let mut kinds = Vec::new();
    for (kind, words) in [
        ("end-not-checked", with(&input.end)),
        ("begin-required", with(&input.begin)),
        ("begin-listed", without_begin),
    ] {
        let changed = input.with_words(words);
        let can_ask = changed != *input && !changed.words.is_empty();
        if can_ask && examiner.ask(&changed)?.is_right {
            kinds.push(kind);
        }
    }
    // Listing the begin word also makes the list longer, which may be all that helps.
    if kinds.contains(&"begin-required")
        && examiner.ask(&probes::with_needless_word(input))?.is_right
    {
        kinds.retain(|&kind| kind != "begin-required");
    }
    Ok(kinds)
}

/// A crash names its own line, and may cost a process each time, so only a few inputs are tried.
pub fn explain_crash(examiner: &mut Examiner, failing: &Observation) -> Finding {
    let panel = probes::panel(examiner.rules);
    examiner.ask_all(panel.clone())?;
    if let Some(explanation) = explain(examiner, failing)? {
        return Ok(Some(explanation));
    }
    let Response::Crash(crash) = &failing.response else { return Ok(None) };
    let place = crash.line.map_or("the error above".into(), |line| format!("line {line}"));
    let crashes = |seen: &&Observation| matches!(&seen.response, Response::Crash(other) if other.line == crash.line);
    let tried: Vec<_> = panel.iter().filter_map(|input| examiner.recall(input)).collect();
    if tried.len() > 1 && tried.iter().filter(|seen| seen.expected > 1).all(crashes) {
        let why = format!(
            "It crashes like this on every ladder tried, even one of a single step, so no unusual input is to blame. Start from {place}."
        );
        return found("always-crashes", why);
    }
    Ok(None)
}
