//! Causes that name the inputs on which a solution fails, and on no others.

use foldhash::HashSet;
use problem::text::{count, grouped};
use problem::{Input, LANGUAGE_WORDS, Rules, differences, without_repeats};

use super::evidence::{Evidence, Failure, Found, Observation};
use super::measured;
use super::probes::{self, SHORT_LIST, SHORT_WORD, bare_ladder};
use crate::Kind;
use crate::diagnosis::Cause;

/// One failure alone meets every condition that it happens to have.
const FAILURES_NEEDED: usize = 3;

/// Something that an input may or may not have.
struct Condition {
    holds: fn(&Observation) -> bool,
    kind: Kind,
    /// It completes "only where".
    clause: &'static str,
    help: &'static str,
}

const NO_NEIGHBOURS: &str = "Handle a word with no neighbours like any other.";
const RUNS_OUT: &str = "Check what happens when no word is left to visit.";

/// The narrowest first.
const CONDITIONS: &[Condition] = &[
    Condition {
        holds: |seen| ends_apart(seen) == 0,
        kind: Kind::EqualEnds,
        clause: "the begin and end words are equal",
        help: "That ladder has just one word, so check for it first.",
    },
    Condition {
        holds: |seen| !lists_end(seen) && seen.case.rules == Rules::LeetCode,
        kind: Kind::EndNotChecked,
        clause: "the end word is not in the list",
        help: "Check for that before you search or look it up.",
    },
    Condition {
        holds: |seen| !lists_end(seen) && seen.case.rules == Rules::LintCode,
        kind: Kind::EndRequired,
        clause: "the end word is not in the list",
        help: "LintCode's rules allow that, so add it first.",
    },
    Condition {
        holds: |seen| is_isolated(&seen.input().begin, seen.input()),
        kind: Kind::NoLadderValue,
        clause: "the begin word has no neighbour",
        help: NO_NEIGHBOURS,
    },
    Condition {
        holds: |seen| is_isolated(&seen.input().end, seen.input()),
        kind: Kind::NoLadderValue,
        clause: "the end word has no neighbour",
        help: NO_NEIGHBOURS,
    },
    Condition {
        holds: |seen| seen.case.expected == 0 && lists_end(seen),
        kind: Kind::NoLadderValue,
        clause: "the end word is listed but cannot be reached",
        help: RUNS_OUT,
    },
    Condition {
        holds: |seen| seen.case.expected == 0,
        kind: Kind::NoLadderValue,
        clause: "there is no ladder",
        help: RUNS_OUT,
    },
    Condition {
        holds: lists_begin,
        kind: Kind::BeginListed,
        clause: "the begin word is in the list",
        help: "It may be listed. Treat it as visited, and count it once.",
    },
    Condition {
        holds: |seen| !lists_begin(seen),
        kind: Kind::BeginRequired,
        clause: "the begin word is not in the list",
        help: measured::BEGIN_NEED_NOT_BE_LISTED,
    },
    Condition {
        holds: |seen| seen.input().letters() == 1,
        kind: Kind::TinyInputShortcut,
        clause: "the words have one letter",
        help: "Any two such words are neighbours, and need no special case.",
    },
    Condition {
        holds: |seen| seen.input().words.len() == 1,
        kind: Kind::TinyInputShortcut,
        clause: "the list has one word",
        help: "The end word alone can make a ladder of two words.",
    },
    Condition {
        holds: |seen| seen.input().words.len() <= 2,
        kind: Kind::TinyInputShortcut,
        clause: "the list has one or two words",
        help: "Look for code that depends on the list's length.",
    },
    Condition {
        holds: |seen| ends_apart(seen) == 1,
        kind: Kind::TinyInputShortcut,
        clause: "the begin and end words are one letter apart",
        help: "The very first step can reach the end word.",
    },
    Condition {
        holds: |seen| ends_apart(seen) == 2,
        kind: Kind::TinyInputShortcut,
        clause: "the begin and end words are two letters apart",
        help: "The word between them must be listed, like any other.",
    },
];

fn lists_begin(seen: &Observation) -> bool {
    seen.input().lists(&seen.input().begin)
}

fn lists_end(seen: &Observation) -> bool {
    seen.input().lists(&seen.input().end)
}

fn is_isolated(word: &str, input: &Input) -> bool {
    input.words.iter().chain([&input.begin]).all(|other| differences(word, other) != 1)
}

fn ends_apart(seen: &Observation) -> usize {
    differences(&seen.input().begin, &seen.input().end)
}

/// How many different inputs have a response that passes a test.
fn inputs_where(evidence: &Evidence, test: impl Fn(&Observation) -> bool) -> usize {
    let passing = evidence.seen().iter().filter(|seen| test(seen));
    passing.map(Observation::input).collect::<HashSet<_>>().len()
}

/// A condition is named if every failure meets it, and every input that meets it fails. The second is
/// asked only of inputs like the failing one, since many bugs can show only with a ladder, say, or
/// only past a check for the end word.
pub fn only_where(evidence: &mut Evidence, failure: &Failure) -> Found {
    let seen = &failure.seen;
    if seen.ran_away() {
        return Ok(None);
    }
    evidence.survey(failure)?;
    let group = |one: &Observation| (one.case.expected > 0, lists_begin(one), lists_end(one));
    let fails_alike = |one: &Observation| one.fails_like(seen);
    // A claim about wrong answers would mislead if other inputs crash.
    let must_meet_it =
        |one: &Observation| fails_alike(one) || (failure.is_a_wrong_answer() && !one.is_right);
    for Condition { holds, kind, clause, help } in CONDITIONS {
        let is_like = |one: &Observation| holds(one) && group(one) == group(seen);
        let is_a_control = |one: &Observation| !holds(one) && lists_end(one) && !fails_alike(one);
        if holds(seen)
            && evidence.always(|one| holds(one) || !must_meet_it(one))
            && evidence.always(|one| fails_alike(one) || !is_like(one))
            && inputs_where(evidence, is_like) >= FAILURES_NEEDED
            && evidence.seen().iter().any(is_a_control)
        {
            let fails =
                if failure.is_a_wrong_answer() { "get a wrong answer" } else { "crash here" };
            let text = format!("On the inputs tried, you {fails} only when {clause}.");
            return Ok(Some(Cause::new(*kind, text, *help)));
        }
    }
    Ok(None)
}

/// For a word such as `length`, which a language may take for something else.
pub fn word_with_a_meaning(evidence: &mut Evidence, Failure { seen, .. }: &Failure) -> Found {
    let has_a_meaning = |word: &&String| {
        LANGUAGE_WORDS.iter().flat_map(|row| row.split(' ')).any(|known| known == *word)
    };
    let input = seen.input();
    if input.words.len() > SHORT_LIST || seen.ran_away() {
        return Ok(None);
    }
    let words = without_repeats(input.all_words().filter(has_a_meaning).cloned().collect());
    let [word] = &words[..] else { return Ok(None) };
    let holds = evidence.passes(probes::renamings(input))?
        && evidence
            .always(|one| one.is_right || one.input().all_words().any(|w| has_a_meaning(&w)));
    Ok(holds.then(|| {
        Cause::new(
            Kind::DependsOnLetters,
            format!(
                "The word `{word}` is special in your code or your language. The same input passes \
                 with its letters renamed."
            ),
            "Use a real set or map, and do not use a word as a sentinel.",
        )
    }))
}

pub fn crash_on_ladders(evidence: &mut Evidence, failure: &Failure) -> Found {
    let is_a_crash = !failure.is_a_wrong_answer() && !failure.seen.ran_away();
    let crashes = |seen: &Observation| seen.fails_like(&failure.seen);
    if !is_a_crash || !evidence.on_each([3, 5].map(bare_ladder), crashes)? {
        return Ok(None);
    }
    let one_step = evidence.ask(&bare_ladder(2))?;
    Ok(if one_step.has_answered() {
        Some(Cause::new(
            Kind::Crashes,
            "You crash on simple ladders of three and five words, but not on one step.",
            "Compare what you store for a new word with what you read back.",
        ))
    } else if !crashes(&one_step) {
        None
    } else if evidence.passes([Input::of("cde", "hij", "cdf cgf cge hij")])?
        && evidence.always(|seen| crashes(seen) == (seen.case.expected > 0))
    {
        Some(Cause::new(
            Kind::AlwaysCrashes,
            "You crash on every input tried that has a ladder, and on none without one.",
            "Look at what you do once the end word is found.",
        ))
    } else {
        Some(Cause::new(
            Kind::AlwaysCrashes,
            "You crash even on simple ladders of 2, 3 and 5 words.",
            "This is not an edge case, so start from the error.",
        ))
    })
}

/// For a failure that shrinking could not make small.
pub fn only_large_inputs(evidence: &mut Evidence, Failure { seen, .. }: &Failure) -> Found {
    let (words, letters) = (seen.input().words.len(), seen.input().letters());
    if seen.ran_away() || !evidence.passes([bare_ladder(5)])? {
        return Ok(None);
    }
    if words <= SHORT_LIST {
        // Long words are needed for a wide detour too, but that also needs many of them.
        let holds = letters > SHORT_WORD
            && words <= letters + 2
            && evidence.always(|one| one.is_right || one.input().letters() > SHORT_WORD);
        let text =
            format!("You pass every input tried whose words have up to {SHORT_WORD} letters.");
        let help = "Check that a packed or hashed key has room for every letter.";
        return Ok(holds.then(|| Cause::new(Kind::OnlyLargeInputs, text, help)));
    }
    let is_small = |one: &Observation| one.input().words.len() <= SHORT_LIST;
    if !evidence.always(|one| one.is_right || !is_small(one)) {
        return Ok(None);
    }
    let widest = seen.search().levels.iter().map(Vec::len).max().unwrap_or(0);
    let (shape, help) = if seen.case.expected > words {
        (
            ", all on the ladder".into(),
            "Look for a depth limit, or a counter type that is too small.",
        )
    } else if 2 * widest > words {
        let shape = format!(", {} of them in one level", grouped(widest));
        (shape, "Look for a limit on the size of the queue.")
    } else {
        (String::new(), "Look for a fixed size, pruning, or numbers compared by reference.")
    };
    let (passed, words) =
        (count(inputs_where(evidence, is_small), "small input"), count(words, "word"));
    let text = format!(
        "Of the inputs tried, only large ones fail. Your code handles {passed}, but this input has {words}{shape}."
    );
    Ok(Some(Cause::new(Kind::OnlyLargeInputs, text, help)))
}
