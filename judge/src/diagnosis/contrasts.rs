//! Takes a small failing input apart, by asking others that differ from it in a single respect.

use super::examiner::{Examiner, Observation};
use super::neighbours::letters_never_tried;
use super::{Finding, found, mistakes, probes};
use crate::problem::{
    ALPHABET, Input, Question, Rules, Search, differences, first_difference, with_letter,
};
use crate::text::series;
use crate::verdict::prober::Stop;

/// Shrinking leaves longer words than this only if their length matters.
pub const SHORT_WORD: usize = 5;
pub const LONG_WORDS: &str = "It takes long words, so look for a packed or hashed key that is too small, or a loop that stops short of the last letters.";

/// Whether it answers as if every word were listed. Such a search is slow on the survey's long words,
/// so this is asked first.
pub fn ignores_the_list(examiner: &mut Examiner, failing: &Observation) -> Finding {
    let is_direct = |seen: &Observation| {
        seen.length == Some(differences(&seen.input.begin, &seen.input.end) as i128 + 1)
    };
    for (from, to) in [("cd", "ef"), ("cde", "fde"), ("ccc", "aaa")] {
        if !is_direct(failing) || !is_direct(&examiner.ask(&probes::step(from, to))?) {
            return Ok(None);
        }
    }
    let why = "You answer as if every word were in the list, with one step for each differing letter. A step must lead to a listed word, so look each candidate up: a ladder may need a detour, or not exist.";
    found("letter-difference", why)
}

/// A pair of the input's words that the solution takes for neighbours, though it refuses other pairs.
pub fn false_step(examiner: &mut Examiner, input: &Input) -> Finding {
    let one_step = examiner.ask(&probes::bare_ladder(2))?;
    if one_step.finds_none()
        || examiner.ask(&probes::step("cfil", "orux"))?.length == one_step.length
    {
        return Ok(None);
    }
    for from in input.all_words() {
        for to in input.all_words().skip(1).filter(|to| differences(from, to) > 1) {
            if examiner.ask(&probes::step(from, to))?.length == one_step.length {
                let (kind, advice) = match input.letters() {
                    ..=SHORT_WORD => {
                        ("wrong-neighbours", "Check how you compare words or build patterns.")
                    }
                    _ => ("only-large-inputs", LONG_WORDS),
                };
                let apart = differences(from, to);
                let why = format!(
                    "You take `{from}` and `{to}` for neighbours, though they differ at {apart} positions. {advice}"
                );
                return found(kind, why);
            }
        }
    }
    Ok(None)
}

/// Whether words that have nothing to do with each other are joined once both have neighbours.
pub fn false_link(examiner: &mut Examiner) -> Finding {
    let mut finds_none =
        |words| Ok::<_, Stop>(examiner.ask(&Input::of("ccc", "xxx", words))?.finds_none());
    if finds_none("ccd xxx")? && !finds_none("ccd xxw xxx")? {
        let why = "You find a ladder from `ccc` to `xxx` with [ccd, xxw, xxx], though nothing joins the two pairs. So words get each other's neighbours: look for one list or set that all the words share, or for mixed-up indexes.";
        return found("wrong-neighbours", why);
    }
    Ok(None)
}

/// Whether plain ladders of this one's parity fail, and the others pass.
pub fn every_other_length(examiner: &mut Examiner, failing_length: usize) -> Finding {
    for length in 2..=8 {
        let should_pass = length % 2 != failing_length % 2;
        if examiner.ask(&probes::bare_ladder(length))?.has_right_length() != should_pass {
            return Ok(None);
        }
    }
    let parity = ["even", "odd"][failing_length % 2];
    let why = format!(
        "You are wrong on plain ladders with an {parity} number of words, and right on the others. If you search from both ends, test for a meeting after each side moves, not after both, and check what each side adds to the count."
    );
    found("every-other-length", why)
}

/// Whether the list's order or length matters, with the same ladders in it.
pub fn rearranged(examiner: &mut Examiner, input: &Input) -> Finding {
    let longer = probes::with_needless_word(input);
    let (before, input) = (longer.words.to_vec(), &longer.with_words(longer.words[1..].to_vec()));
    let after = [&before[1..], &before[..1]].concat();
    let mut is_right = |words: &[String]| -> Result<bool, Stop> {
        Ok(examiner.ask(&input.with_words(words.to_vec()))?.has_right_length())
    };
    if is_right(&input.words)? {
        return Ok(None);
    }
    let (mut sorted, mut reversed) = (input.words.to_vec(), input.words.to_vec());
    sorted.sort();
    reversed.reverse();
    if is_right(&before)? && is_right(&after)? {
        let why = "You are right once a needless word is added to the list, so its length matters. Look for a loop that ends when no unused words are left, or for a bound taken from the list's length.";
        return found("stops-early", why);
    }
    let ladder = Search::new(input, Rules::LeetCode).ladder();
    let by_distance = ladder.into_iter().skip(1).map(String::from).collect();
    #[rustfmt::skip]
    let lists = [
        (before, "a needless word is put first in the list", "Check whether a loop over the list skips its first word, or index 0 is taken for \"not found\"."),
        (after, "a needless word is put last in the list", "Check whether a loop over the list stops before its last word, or takes that for the end word."),
        (sorted, "the list is sorted", "Look for a search that needs it sorted, a single pass over it, or pairs that are linked one way only."),
        (by_distance, "the list is in the ladder's order", "Look for a single pass over it, pairs that are linked one way only, or a part of it that is skipped."),
        (reversed, "the list is reversed", "Look for a word that is skipped or replaced, or pairs that are linked one way only."),
    ];
    for (words, change, advice) in lists {
        if words.len() >= input.words.len() && is_right(&words)? {
            let why = format!(
                "Your answer depends on the order of the list: it is right once {change}. {advice}"
            );
            return found("order-dependent", why);
        }
    }
    Ok(None)
}

/// For a ladder that is not found even with no other words about.
pub fn missed(examiner: &mut Examiner, ladder: &[&str]) -> Finding {
    for pair in ladder.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        if !examiner.ask(&probes::step(from, to))?.finds_none() {
            continue;
        }
        let (at, mut untried) = (first_difference(from, to).unwrap_or(0), Vec::new());
        let mut misses = |input| Ok::<_, Stop>(examiner.ask(&input)?.finds_none());
        for &letter in ALPHABET {
            if misses(probes::needing_letter(letter, true))? {
                untried.push(letter);
            }
        }
        // The alphabet is to blame only if steps among its other letters can be taken both ways.
        let mut is_alphabet =
            untried.contains(&to.as_bytes()[at]) && untried.len() < ALPHABET.len() - 1;
        for &letter in ALPHABET.iter().filter(|letter| !untried.contains(letter)) {
            is_alphabet &= !misses(probes::needing_letter(letter, false))?;
        }
        if is_alphabet {
            return Ok(Some(letters_never_tried(&untried)));
        }
        if from.len() > SHORT_WORD {
            return found(
                "only-large-inputs",
                format!("You never step from `{from}` to `{to}`. {LONG_WORDS}"),
            );
        }
        let other = with_letter(from, at, if "ab".contains(&to[at..=at]) { b'm' } else { b'b' });
        let mut contrast = String::new();
        for (a, b) in [(to, from), (from, &other)] {
            if a != b && contrast.is_empty() && !misses(probes::step(a, b))? {
                contrast = format!(" You do step from `{a}` to `{b}`.");
            }
        }
        let why = format!(
            "You never step from `{from}` to `{to}`, even with no other word in the list.{contrast} Check how you build or compare neighbours, what you skip or break on, and that a first step can reach the end word."
        );
        return found("step-never-taken", why);
    }
    let mut misses =
        |length| Ok::<_, Stop>(examiner.ask(&probes::bare_ladder(length))?.finds_none());
    let length = ladder.len();
    if (3..100).contains(&length) && misses(length)? && misses(length + 1)? && !misses(length - 1)?
    {
        return Ok(Some(mistakes::stops_after(length - 1)));
    }
    let remaining = |word: &str| differences(word, ladder[ladder.len() - 1]);
    if let Some(pair) = ladder.windows(2).find(|pair| remaining(pair[1]) >= remaining(pair[0])) {
        let why = format!(
            "You take each of these steps alone, but miss this ladder, whose step from `{}` to `{}` gets no closer to the end word. Allow detours: a position may change twice, and a ladder may be longer than its words.",
            pair[0], pair[1]
        );
        return found("ladder-missed", why);
    }
    let why = "You take each of these steps alone, but not one after another. Look for something that one word leaves behind for the next, or for a bound on the depth that depends on the input.";
    found("ladder-missed", why)
}

/// For a ladder that is miscounted even with no other words about.
pub fn miscounted(examiner: &mut Examiner) -> Finding {
    let mut answers = Vec::new();
    for length in 2..=6 {
        let Some(answer) = examiner.ask(&probes::bare_ladder(length))?.length else {
            return Ok(None);
        };
        answers.push(answer);
    }
    let rises: Vec<i128> = answers.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).collect();
    let advice = if examiner.question != Question::Length || answers == [2, 3, 4, 5, 6] {
        return Ok(None);
    } else if rises.iter().all(|&rise| rise == 1) {
        "Check where the count starts, what you add on returning, and which word's distance you return."
    } else if rises.iter().all(|&rise| rise == 0) {
        "Check that each level, or each queued word, gets one more than the last."
    } else if rises.iter().all(|&rise| rise > 1) {
        "Your count goes up more than once for each step: look for a second increment, or one inside the loop over positions or letters."
    } else {
        "Each step should add one. Check where the count goes up, and if you search from both ends, that the steps of both sides are added."
    };
    let answers = series(&answers.iter().map(i128::to_string).collect::<Vec<_>>(), "and");
    let why = format!("For plain ladders of 2, 3, 4, 5 and 6 words you answer {answers}. {advice}");
    found("level-miscounted", why)
}
