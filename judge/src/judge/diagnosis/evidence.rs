//! For a failure that no model explains: what the answers show, and its usual causes.

use std::cmp::Ordering;

use super::{Diagnoser, Explanation, Observation, probes};
use crate::problem::{ALPHABET, Input, Rules, Search, differences};
use crate::runner::RunError;
use crate::text::{count, series};

/// Fewer probes than this, cut short by a slow solution, cannot show that failures share a trait.
const ENOUGH_PROBES: usize = 300;
/// More words than any probe has.
const LARGE_LIST: usize = 40;
const LONG_WORD: usize = 5;
const LONG_LADDER: usize = 7;
const REPEATS: usize = 5;

pub(super) fn diagnose(
    diagnoser: &mut Diagnoser,
    failing: &Observation,
) -> Result<Option<Explanation>, RunError> {
    let is_small = failing.input.words.len() <= LARGE_LIST;
    for _ in 0..if is_small { REPEATS } else { 0 } {
        if diagnoser.ask(failing.input.clone())?.is_right() {
            return Ok(Some(unstable()));
        }
    }
    if diagnoser.observations.len() >= ENOUGH_PROBES {
        // A long ladder also gives a flawed search more chances, so its length alone proves no cap.
        let caps_ladders = (LONG_LADDER..=LARGE_LIST + 1).contains(&failing.expected)
            && !diagnoser.ask(probes::straight_ladder(failing.expected))?.is_right();
        let observations = &diagnoser.observations;
        let diagnosis = shared_trait(observations, failing)
            .or_else(|| only_large(observations, failing, caps_ladders))
            .or_else(|| counts_dead_ends(observations, failing, diagnoser.rules));
        if diagnosis.is_some() {
            return Ok(diagnosis);
        }
    }
    let Some(answer) = failing.answer() else { return Ok(None) };
    // Nearly every search that finds long ladders depends on order, so that would be no news.
    let is_too_long = failing.expected > 0 && answer > failing.expected as i128;
    let by_order =
        if is_small && !is_too_long { order_dependence(diagnoser, &failing.input)? } else { None };
    Ok(by_order.or_else(|| Some(compared(failing, answer))))
}

fn order_dependence(
    diagnoser: &mut Diagnoser,
    input: &Input,
) -> Result<Option<Explanation>, RunError> {
    // A list of one word has one order, so a word that is no use is added to it.
    let mut useless =
        ALPHABET.iter().map(|&letter| char::from(letter).to_string().repeat(input.letters()));
    let useless =
        Vec::from_iter(useless.find(|word| input.all_words().all(|other| other[..1] != word[..1])));
    let lists = match input.words.len() {
        1 => vec![[&input.words[..], &useless].concat(), [&useless, &input.words[..]].concat()],
        _ => vec![input.words.to_vec()],
    };
    for list in lists {
        let mut is_right = |words: &[String]| {
            Ok::<_, RunError>(diagnoser.ask(input.with_words(words.to_vec()))?.is_right())
        };
        for other in reorderings(&list) {
            if is_right(&other)? && !is_right(&list)? {
                let (wrong, right) = (list.join(", "), other.join(", "));
                let message = format!(
                    "Your answer depends on the order of the list: it is wrong for [{wrong}] and right for [{right}]. Look for a single pass over it, a word that is skipped, or a search that needs it sorted."
                );
                return Ok(Some(Explanation::new("order-dependent", message)));
            }
        }
    }
    Ok(None)
}

pub fn unstable() -> Explanation {
    Explanation::new(
        "unstable",
        "The same input sometimes passes and sometimes fails. Usual causes are depending on the order of a hash set, and reading memory that was never set.",
    )
}

fn reorderings(words: &[String]) -> Vec<Vec<String>> {
    let changes: [fn(&mut [String]); 4] =
        [<[_]>::reverse, <[_]>::sort, |words| words.rotate_left(1), |words| words.rotate_right(1)];
    let reordered = changes.iter().filter(|_| words.len() > 1).map(|change| {
        let mut words = words.to_vec();
        change(&mut words);
        words
    });
    reordered.filter(|other| other != words).collect()
}

struct Trait {
    kind: &'static str,
    holds: fn(&Observation) -> bool,
    condition: &'static str,
    advice: &'static str,
}

const SHORTCUT: &str = "Look for a special case, or an early return, that covers such input.";
const TRAITS: [Trait; 9] = [
    Trait {
        kind: "begin-listed",
        holds: |seen| seen.input.lists(&seen.input.begin),
        condition: "the begin word is in the list",
        advice: "Treat it as already visited, and count it once.",
    },
    Trait {
        kind: "begin-required",
        holds: |seen| !seen.input.lists(&seen.input.begin),
        condition: "the begin word is not in the list",
        advice: "It need not be there, so start from it either way.",
    },
    Trait {
        kind: "end-not-checked",
        holds: |seen| !seen.input.lists(&seen.input.end),
        condition: "the end word is not in the list",
        advice: "Check for that before you search.",
    },
    Trait {
        kind: "no-ladder-value",
        holds: |seen| seen.expected == 0,
        condition: "there is no ladder",
        advice: "Return 0 when the search runs out of words.",
    },
    Trait {
        kind: "tiny-input-shortcut",
        holds: |seen| seen.input.letters() == 1,
        condition: "the words have one letter",
        advice: SHORTCUT,
    },
    Trait {
        kind: "tiny-input-shortcut",
        holds: |seen| seen.input.words.len() == 1,
        condition: "the list has one word",
        advice: SHORTCUT,
    },
    Trait {
        kind: "tiny-input-shortcut",
        holds: |seen| seen.input.words.len() <= 2,
        condition: "the list has one or two words",
        advice: SHORTCUT,
    },
    Trait {
        kind: "tiny-input-shortcut",
        holds: |seen| differences(&seen.input.begin, &seen.input.end) == 1,
        condition: "the begin and end words are one letter apart",
        advice: SHORTCUT,
    },
    Trait {
        kind: "tiny-input-shortcut",
        holds: |seen| differences(&seen.input.begin, &seen.input.end) == 2,
        condition: "the begin and end words are two letters apart",
        advice: SHORTCUT,
    },
];

/// The traits that every failure has, and that no chance would give them all.
fn shared_trait(observations: &[Observation], failing: &Observation) -> Option<Explanation> {
    const BY_CHANCE: f64 = 1e-5;
    let failures: Vec<_> = observations.iter().filter(|seen| !seen.is_right()).collect();
    let shared = TRAITS
        .iter()
        .filter(|shared| failures.iter().chain([&failing]).all(|seen| (shared.holds)(seen)));
    // Each trait must narrow down the inputs that have the ones found before it.
    let (mut found, mut suspects): (Vec<&Trait>, Vec<_>) =
        (Vec::new(), observations.iter().collect());
    loop {
        let holders = |shared: &&Trait| suspects.iter().filter(|seen| (shared.holds)(seen)).count();
        let narrowest = shared.clone().min_by_key(holders)?;
        if (holders(&narrowest) as f64 / suspects.len() as f64).powf(failures.len() as f64)
            > BY_CHANCE
        {
            break;
        }
        suspects.retain(|seen| (narrowest.holds)(seen));
        found.push(narrowest);
    }
    // Many mistakes lean toward some kind of input. Only one that fails on much of it is about it.
    if 3 * failures.len() < suspects.len() {
        return None;
    }
    let Trait { kind, advice, .. } =
        found.iter().find(|shared| shared.advice == SHORTCUT).or(found.first())?;
    let conditions: Vec<String> = found.iter().map(|shared| shared.condition.into()).collect();
    let tried = count(observations.len(), "small input");
    Some(Explanation::new(
        kind,
        format!("Of {tried} tried, you fail only where {}. {advice}", series(&conditions, "and")),
    ))
}

fn only_large(
    observations: &[Observation],
    failing: &Observation,
    caps_ladders: bool,
) -> Option<Explanation> {
    let failures = || observations.iter().filter(|seen| !seen.is_right()).chain([failing]);
    let (letters, ladder) = (
        failures().map(|seen| seen.input.letters()).min()?,
        failures().map(|seen| seen.expected).min()?,
    );
    let finding = if failures().count() == 1 && failing.input.words.len() > LARGE_LIST {
        format!(
            "You are right on {}, and the smallest failure found has {}",
            count(observations.len(), "small input"),
            count(failing.input.words.len(), "word")
        )
    } else if caps_ladders
        && ladder >= LONG_LADDER
        && observations.iter().all(|seen| seen.expected < ladder || !seen.is_right())
    {
        format!("Every failure found has a ladder of {ladder} words or more")
    } else if letters >= LONG_WORD
        && (failures().count() > REPEATS || letters > LONG_WORD + 1)
        && (failing.input.words.len() <= letters + 2)
    {
        format!("Every failure found has words of {letters} letters or more")
    } else {
        return None;
    };
    Some(Explanation::new(
        "only-large-inputs",
        format!(
            "{finding}. Usually something of fixed size is too small: a counter, an array, a cap on the search, or a packed or hashed key."
        ),
    ))
}

/// Where the words form a tree there is one ladder at most, so a longer answer counts other words.
fn counts_dead_ends(
    observations: &[Observation],
    failing: &Observation,
    rules: Rules,
) -> Option<Explanation> {
    let is_too_long =
        |seen: &Observation| seen.expected > 0 && seen.answer() > Some(seen.expected as i128);
    let is_tree = |input: &Input| {
        let search = Search::new(input, rules);
        search.steps() + 1 == search.reached()
    };
    let has_only_the_ladder = |seen: &Observation| {
        seen.expected > 0
            && Search::new(&seen.input, rules).reached() == seen.expected
            && !seen.input.lists(&seen.input.begin)
    };
    let fits =
        |seen: &Observation| seen.is_right() || (is_too_long(seen) && !has_only_the_ladder(seen));
    let on_trees = observations.iter().filter(|seen| {
        is_too_long(seen) && !seen.input.lists(&seen.input.begin) && is_tree(&seen.input)
    });
    (observations.iter().chain([failing]).all(fits) && on_trees.count() >= 3).then(|| {
        Explanation::new("level-miscounted", "Words that are off the ladder add to your count. Usually the count goes up for each word visited, or at the wrong moment, instead of once for each level.")
    })
}

fn compared(failing: &Observation, answer: i128) -> Explanation {
    let Input { begin, end, .. } = &failing.input;
    match (failing.expected, answer.cmp(&(failing.expected as i128))) {
        (0, _) if answer == 2 && differences(begin, end) > 1 && failing.input.lists(end) => {
            Explanation::new(
                "ladder-invented",
                format!(
                    "An answer of 2 means a single step, but `{begin}` and `{end}` differ in {} positions. Check your test for neighbours, and what you return when the search runs out.",
                    differences(begin, end)
                ),
            )
        }
        (0, _) => Explanation::new(
            "ladder-invented",
            format!(
                "You answer {answer}, but there is no ladder. Usual causes are a loose test for neighbours, an end word that is not checked against the list, and not returning 0 when the search runs out."
            ),
        ),
        _ if answer < 0 => Explanation::new(
            "ladder-missed",
            format!(
                "You answer {answer}, which is never right: no ladder is 0, and here there is one. Usual causes of missing it are a letter or position that is never tried, and a search that stops early."
            ),
        ),
        _ if answer == 0 => Explanation::new(
            "ladder-missed",
            "You find no ladder, but the one shown exists. Usual causes are a letter or position that is never tried, a word marked as visited too soon, and a search that stops early.",
        ),
        (_, Ordering::Less) => Explanation::new(
            "too-short",
            "Your answer is shorter than any ladder. Usual causes are counting changes instead of words, and taking words for neighbours that are not.",
        ),
        _ => Explanation::new(
            "too-long",
            "Your answer is longer than the ladder shown. Usual causes are a depth-first or best-first search that keeps the first way it finds to a word, a level that is left unfinished, and a neighbour that is missed.",
        ),
    }
}
