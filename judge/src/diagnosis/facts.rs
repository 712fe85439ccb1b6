//! For a wrong answer that no model explains: the sharpest fact that further questions establish.

use super::contrasts::{
    LONG_WORDS, SHORT_WORD, every_other_length, false_link, false_step, miscounted, missed,
    rearranged,
};
use super::examiner::{Examiner, Observation};
use super::{FEW_WORDS, Finding, found, mistakes, probes};
use crate::problem::{Question, Search};
use crate::process::Explanation;
use crate::text::{count, grouped};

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
    let mut advice = "If the search is not written yet, `ladder hint` is a start. If it is, print the first word's candidates or patterns, and check each early return and the test for the end word.";
    #[rustfmt::skip]
    let tests = [
        ("cd", "cbd", "You do step from `cd` to `cbd`, so you insert a letter instead of replacing one. The part after position i starts at i + 1."),
        ("cde", "be", "You do step from `cde` to `be`, so your candidates lose a letter. Keep all that is before position i, and all from i + 1 on."),
        ("cd", "Bd", "You do step from `cd` to `Bd`, so you try capital letters. The words are in lower case."),
        ("cd", "cd", "You do answer when the two ends are equal, so start with the first step: check how candidates or patterns are built and queued, that no word is skipped as visited before its turn, and that no `return` is inside the loop."),
    ];
    for (from, to, finding) in tests {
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
    if input.begin == input.end {
        return Ok(None);
    }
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
        if let Some(explanation) = false_step(examiner, input)?.or(false_link(examiner)?) {
            return Ok(Some(explanation));
        }
    }
    if failing.expected == 0 {
        let why = "There is no ladder, and you take no two of these words for neighbours wrongly. So look at when you decide that you have arrived: a shortcut, the test for the end word or for two sides meeting, and what you return when the search runs out.";
        return found("ladder-invented", why);
    }

    // Long words are needed for a wide detour too, but that also needs many of them.
    if input.letters() > SHORT_WORD && (2..=input.letters() + 2).contains(&input.words.len()) {
        return found(
            "only-large-inputs",
            format!("No shorter words were found that fail like this. {LONG_WORDS}"),
        );
    }
    let ladder = Search::new(input, examiner.rules).ladder();
    let bare = input.with_words(ladder[1..].iter().map(|&word| word.into()).collect());
    let has_other_words = input.words.iter().any(|word| !bare.lists(word));
    if has_other_words && examiner.ask(&bare)?.has_right_length() {
        return other_words(examiner, failing);
    }
    if let Some(explanation) =
        every_other_length(examiner, failing.expected)?.or(rearranged(examiner, input)?)
    {
        return Ok(Some(explanation));
    }
    if failing.finds_none() { missed(examiner, &ladder) } else { miscounted(examiner) }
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
        let why = "You are right where only one way leads to each word, but here a longer way wins. Queue every neighbour, and take words in order of distance: look for a stack, a recursion or its memo, a heap or sort in another order, or a half-finished level.";
        found("too-long", why)
    } else if failing.finds_none() || failing.is_too_long() {
        let why = "You find this ladder when its words are alone in the list, but lose it among the others. Look for an early `break` or `return`, a level or bucket that is overwritten, or a word marked too soon, or by the wrong side of a two-way search.";
        found(if failing.finds_none() { "ladder-missed" } else { "too-long" }, why)
    } else {
        let why = "You count this ladder right when its words are alone in the list, but too short among the others. Check where a level ends, that the next level does not share storage with the one being read, and which distance you add to.";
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
