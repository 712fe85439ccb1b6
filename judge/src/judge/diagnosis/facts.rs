//! For a wrong answer that no model explains: the sharpest fact that further questions establish.
//!
//! Most are contrasts, between the failing input and one that differs from it in a single respect.

use super::examiner::{Examiner, Observation};
use super::neighbours::letters_never_tried;
use super::{Finding, found, mistakes, probes};
use crate::judge::prober::Stop;
use crate::problem::{
    ALPHABET, Input, Question, Rules, Search, differences, first_difference, with_letter,
};
use crate::runner::Explanation;
use crate::text::{count, grouped, series};

/// With more words than this, an input is too large to take apart word by word.
const FEW_WORDS: usize = 16;
const REPEATS: usize = 8;

/// Takes the survey. Its answers mean nothing if the solution's memory of one call spoils the next.
pub fn unsteady(examiner: &mut Examiner, failing: &Observation) -> Finding {
    let inputs = [2, 4].map(probes::bare_ladder);
    let first = [examiner.ask(&inputs[0])?, examiner.ask(&inputs[1])?];
    examiner.survey()?;
    for (input, first) in inputs.iter().zip(first) {
        if examiner.ask_again(input)?.length != first.length {
            let also = " Besides, one plain input got two different answers in one process, so reset whatever you keep between calls.";
            return Ok(
                compared(failing).map(|plain| Explanation::new(plain.kind, plain.message + also))
            );
        }
    }
    Ok(None)
}

/// For a solution that never finds a ladder. Inputs outside the rules may show what it does find.
pub fn one_answer(examiner: &mut Examiner, failing: &Observation) -> Finding {
    let mut answers =
        examiner.observations.iter().filter(|seen| seen.input.begin != seen.input.end);
    if failing.length != Some(0)
        || answers.any(|seen| seen.length.is_some_and(|length| length != 0))
    {
        return Ok(None);
    }
    let mut advice = "If the search is not written yet, `ladder hint` is a start. If it is, print the first word's candidates or patterns, and check the test that lets them in and the test for the end word.";
    for (from, to, finding) in [
        (
            "cd",
            "cbd",
            "You do step from `cd` to `cbd`, so you insert a letter instead of replacing one. The part after position i starts at i + 1.",
        ),
        (
            "cde",
            "be",
            "You do step from `cde` to `be`, so your candidates lose a letter. Keep all that is before position i, and all from i + 1 on.",
        ),
        (
            "cd",
            "Bd",
            "You do step from `cd` to `Bd`, so you try capital letters. The words are in lower case.",
        ),
        (
            "cd",
            "cd",
            "You do know the end word when you start on it, so it is the first step that fails. Check how candidates or patterns are built and looked up, and that a word is not skipped as visited before its turn.",
        ),
    ] {
        let response = examiner.prober.ask(&probes::step(from, to))?.response;
        if response
            .answer()
            .is_some_and(|answer| answer.number() > Some(0) || !answer.ladders().is_empty())
        {
            advice = finding;
            break;
        }
    }
    let nothing = if examiner.question == Question::Length { "0" } else { "an empty list" };
    found("always-zero", format!("You return {nothing} for every input tried. {advice}"))
}

pub fn explain(examiner: &mut Examiner, failing: &Observation) -> Finding {
    let input = &failing.input;
    if input.words.len() > FEW_WORDS {
        return large(examiner, failing);
    }
    for _ in 0..REPEATS {
        if examiner.ask_again(input)?.is_right {
            return Ok(by_chance(examiner, failing)?.or(Some(unstable())));
        }
    }
    if !failing.finds_none() && !failing.is_too_long() {
        if failing.length == Some(input.answer(examiner.rules.other()) as i128) {
            return Ok(Some(mistakes::other_rules(examiner.rules)));
        }
        if let Some(explanation) = false_step(examiner, input)? {
            return Ok(Some(explanation));
        }
    }
    if failing.expected == 0 {
        let why = "There is no ladder, and you take no two of these words for neighbours wrongly. So look at when you decide that you have arrived: a shortcut, the test for the end word or for two sides meeting, and what you return when the search runs out.";
        return found("ladder-invented", why);
    }

    let ladder = Search::new(input, examiner.rules).ladder();
    let bare = input.with_words(ladder[1..].iter().map(|&word| word.into()).collect());
    let has_other_words = input.words.iter().any(|word| !bare.lists(word));
    if has_other_words && examiner.ask(&bare)?.has_right_length() {
        return other_words(examiner, failing);
    }
    if let Some(explanation) = rearranged(examiner, input)? {
        return Ok(Some(explanation));
    }
    if failing.finds_none() { missed(examiner, &ladder) } else { miscounted(examiner) }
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
                    ..=5 => (
                        "wrong-neighbours",
                        "Check how you compare two words, or how you build candidates or patterns.",
                    ),
                    _ => (
                        "only-large-inputs",
                        "It takes long words, so look for a packed or hashed key, or a comparison that stops early.",
                    ),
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

/// Whether the list's order or length matters, with the same ladders in it.
fn rearranged(examiner: &mut Examiner, input: &Input) -> Finding {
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
    for (words, change, advice) in [
        (
            before,
            "a needless word is put first in the list",
            "Check whether a loop over the list skips its first word, or index 0 is taken for \"not found\".",
        ),
        (
            after,
            "a needless word is put last in the list",
            "Check whether a loop over the list stops before its last word, or takes that for the end word.",
        ),
        (
            sorted,
            "the list is sorted",
            "Look for a search that needs it sorted, a single pass over it, or pairs that are linked one way only.",
        ),
        (
            by_distance,
            "the list is in the ladder's order",
            "Look for a single pass over it, pairs that are linked one way only, or a part of it that is skipped.",
        ),
        (
            reversed,
            "the list is reversed",
            "Look for a word that is skipped or replaced, or pairs that are linked one way only.",
        ),
    ] {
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
        let other = with_letter(from, at, if "ab".contains(&to[at..=at]) { b'm' } else { b'b' });
        let mut contrast = String::new();
        for (a, b) in [(to, from), (from, &other)] {
            if a != b && contrast.is_empty() && !misses(probes::step(a, b))? {
                contrast = format!(" You do step from `{a}` to `{b}`.");
            }
        }
        let why = format!(
            "You never step from `{from}` to `{to}`, even with no other word in the list.{contrast} Check how you build or compare neighbours, and that a first step can reach the end word."
        );
        return found("step-never-taken", why);
    }
    let mut misses =
        |length| Ok::<_, Stop>(examiner.ask(&probes::bare_ladder(length))?.finds_none());
    let length = ladder.len();
    if length > 2 && misses(length)? && misses(length + 1)? && !misses(length - 1)? {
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
fn miscounted(examiner: &mut Examiner) -> Finding {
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
        return Ok(Some(mistakes::miscounted_by(answers[0] - 2)));
    } else if rises.iter().all(|&rise| rise == 0) {
        "Your count never goes up, or it is not what you return: check that each level, or each queued word, gets one more than the last."
    } else if rises.iter().all(|&rise| rise > 1) {
        "Your count goes up more than once for each step: look for a second increment, or one inside the loop over positions or letters."
    } else {
        "Each step should add one. Check where the count goes up, and if you search from both ends, that the steps of both sides are added."
    };
    let answers = series(&answers.iter().map(i128::to_string).collect::<Vec<_>>(), "and");
    let why = format!("For plain ladders of 2, 3, 4, 5 and 6 words you answer {answers}. {advice}");
    found("level-miscounted", why)
}

/// For a failure that needs words off the ladder. Where the words form a tree there is one way to
/// each, so the order of search cannot matter, and a longer answer must count other words.
fn other_words(examiner: &mut Examiner, failing: &Observation) -> Finding {
    let is_tree = |seen: &&Observation| {
        let search = Search::new(&seen.input, examiner.rules);
        seen.expected > 1
            && !seen.input.lists(&seen.input.begin)
            && search.steps() + 1 == search.reached()
    };
    let trees: Vec<_> = examiner.observations.iter().filter(is_tree).collect();
    if failing.is_too_long() && trees.iter().any(|seen| seen.is_too_long()) {
        let why = "Words that are off the ladder add to your count, even dead ends. It should go up once for each whole level, not for each word: check where it goes up, and where a level ends.";
        found("level-miscounted", why)
    } else if failing.is_too_long() && trees.iter().all(|seen| seen.has_right_length()) {
        let why = "You are right where only one way leads to each word, but here a longer way wins. Words must be reached in order of distance, and keep the first distance: a stack, a recursion, a heap in another order or a half-finished level breaks that.";
        found("too-long", why)
    } else if failing.finds_none() || failing.is_too_long() {
        let why = "You find this ladder when its words are alone in the list, but lose it among the others. So some neighbours are dropped: look for an early `break` or `return`, a level or bucket that is overwritten, or a word removed or marked too soon.";
        found(if failing.finds_none() { "ladder-missed" } else { "too-long" }, why)
    } else {
        let why = "You count this ladder right when its words are alone in the list, but too short among the others. So words of different levels are counted as one: check where a level ends, and which word's distance you add to.";
        found("too-short", why)
    }
}

/// For a solution whose answers vary, as they do when it follows a hash set's order.
pub fn by_chance(examiner: &mut Examiner, failing: &Observation) -> Finding {
    let explanation = from_survey(examiner, failing)?;
    Ok(explanation
        .map(|why| Explanation::new(why.kind, why.message + " It varies from run to run.")))
}

/// For an input that cannot be taken apart. If only words off the ladder make small inputs fail,
/// they are to blame here too.
fn from_survey(examiner: &mut Examiner, failing: &Observation) -> Finding {
    examiner.survey()?;
    let mut is_sound = examiner.observations.iter().all(|seen| seen.expected > 0 || seen.is_right);
    for length in 2..=probes::LONGEST_BARE_LADDER {
        is_sound &= examiner.ask_again(&probes::bare_ladder(length))?.is_right;
    }
    let fails_elsewhere = examiner.observations.iter().any(|seen| !seen.has_right_length());
    if !is_sound || !fails_elsewhere || failing.expected == 0 || failing.has_right_length() {
        return Ok(None);
    }
    other_words(examiner, failing)
}

pub fn unstable() -> Explanation {
    let why = "The same input sometimes passes and sometimes fails. Look for anything that depends on the order of a hash set or map, on chance, or on memory that was never set.";
    Explanation::new("unstable", why)
}

/// For a failure that shrinking could not make small.
fn large(examiner: &mut Examiner, failing: &Observation) -> Finding {
    if examiner.observations.iter().any(|seen| !seen.is_right) {
        return from_survey(examiner, failing);
    }
    let search = Search::new(&failing.input, examiner.rules);
    let (words, widest) =
        (failing.input.words.len(), search.levels.iter().map(Vec::len).max().unwrap_or(0));
    let (shape, advice) = if failing.expected > words {
        (
            ", all on the ladder".into(),
            "a cap on the depth, or a counter or an array that is too small",
        )
    } else if 2 * widest > words {
        (
            format!(", {} of them in one level", grouped(widest)),
            "a cap on the queue or the level, or an array that is too small",
        )
    } else {
        (
            String::new(),
            "a cap or a rule that prunes the search, or an array or a key that is too small",
        )
    };
    let (tried, words) = (count(examiner.observations.len(), "small input"), count(words, "word"));
    let why = format!(
        "You are right on {tried}, and the smallest failure found has {words}{shape}. Look for {advice}."
    );
    found("only-large-inputs", why)
}

/// All that can be said when no further question settles anything.
pub fn compared(failing: &Observation) -> Option<Explanation> {
    let (kind, message) = match failing.length? {
        _ if failing.has_right_length() => return None,
        _ if failing.expected == 0 => {
            ("ladder-invented", "There is no ladder here, and your answer does not say so.")
        }
        _ if failing.finds_none() => {
            ("ladder-missed", "You find no ladder, but the one shown exists.")
        }
        _ if failing.is_too_long() => ("too-long", "Your answer is longer than the ladder shown."),
        _ => ("too-short", "Your answer is shorter than any ladder."),
    };
    Some(Explanation::new(kind, message))
}
