//! Rules for the kind of input on which a solution fails, and on no other.

use problem::{Input, Rules, differences};

use super::{Evidence, FEW_WORDS, Rule};
use crate::diagnosis::catalogue::inputs::{self, Condition};
use crate::diagnosis::catalogue::search::{self, LargeShape};
use crate::diagnosis::catalogue::{endings, steps};
use crate::diagnosis::examiner::{Observation, Symptom};
use crate::diagnosis::probes::{self, Place, SHORT_WORD, bare_ladder};

/// One failure alone meets every condition that it happens to have.
const FAILURES_NEEDED: usize = 3;

type Holds = fn(&Observation) -> bool;

fn lists_begin(seen: &Observation) -> bool {
    seen.input.lists(&seen.input.begin)
}

fn lists_end(seen: &Observation) -> bool {
    seen.input.lists(&seen.input.end)
}

fn is_isolated(word: &str, input: &Input) -> bool {
    input.words.iter().chain([&input.begin]).all(|other| differences(word, other) != 1)
}

fn ends_apart(seen: &Observation) -> usize {
    differences(&seen.input.begin, &seen.input.end)
}

/// The narrowest first.
fn conditions(rules: Rules) -> [(Condition, Holds); 13] {
    let end_unlisted = match rules {
        Rules::LeetCode => inputs::END_UNLISTED,
        Rules::LintCode => inputs::END_UNLISTED_ON_LINTCODE,
    };
    [
        (inputs::EQUAL_ENDS, |seen| ends_apart(seen) == 0),
        (end_unlisted, |seen| !lists_end(seen)),
        (inputs::BEGIN_ISOLATED, |seen| is_isolated(&seen.input.begin, &seen.input)),
        (inputs::END_ISOLATED, |seen| is_isolated(&seen.input.end, &seen.input)),
        (inputs::END_UNREACHABLE, |seen| seen.expected == 0 && lists_end(seen)),
        (inputs::NO_LADDER, |seen| seen.expected == 0),
        (inputs::BEGIN_LISTED, lists_begin),
        (inputs::BEGIN_UNLISTED, |seen| !lists_begin(seen)),
        (inputs::ONE_LETTER, |seen| seen.input.letters() == 1),
        (inputs::ONE_WORD, |seen| seen.input.words.len() == 1),
        (inputs::TWO_WORDS, |seen| seen.input.words.len() <= 2),
        (inputs::ENDS_ONE_APART, |seen| ends_apart(seen) == 1),
        (inputs::ENDS_TWO_APART, |seen| ends_apart(seen) == 2),
    ]
}

/// A condition is named if every failure meets it, and every input that meets it fails. The second
/// is asked only of inputs like the failing one, since many mistakes can show only with a ladder,
/// say, or only past a check for the end word.
pub fn only_where(evidence: &Evidence) -> Vec<Rule> {
    let (failure, fails_alike) = (evidence.failure, evidence.fails_alike());
    let group = |seen: &Observation| (seen.expected > 0, lists_begin(seen), lists_end(seen));
    let (own_group, seen) = (group(failure), evidence.examiner.seen());
    let mut proposed = Vec::new();
    for (condition, holds) in conditions(evidence.examiner.rules) {
        let is_like = move |seen: &Observation| holds(seen) && group(seen) == own_group;
        let has_a_control =
            seen.iter().any(|seen| !holds(seen) && lists_end(seen) && !fails_alike(seen));
        if holds(failure) && evidence.count(is_like) >= FAILURES_NEEDED && has_a_control {
            let why = condition.only_where(failure.symptom() != Symptom::WrongAnswer);
            proposed.push(Rule::new(why).claiming(move |seen| match fails_alike(seen) {
                true => holds(seen),
                false => !is_like(seen),
            }));
        }
    }
    proposed
}

/// For a failure that needs the begin word listed, or unlisted, among other things.
pub fn begin_word(evidence: &Evidence) -> Vec<Rule> {
    let (input, fails_alike) = (evidence.input(), evidence.fails_alike());
    if input.words.len() > FEW_WORDS {
        return Vec::new();
    }
    let is_listed = lists_begin(evidence.failure);
    let without = input.keeping(|word| *word != input.begin);
    let rule = if is_listed {
        Rule::new(inputs::RIGHT_WITHOUT_BEGIN).passes_as(without)
    } else {
        // Listing the begin word also makes the list longer, which may be all that helps.
        Rule::new(inputs::RIGHT_WITH_BEGIN)
            .passes_as(
                input.with_words([&input.words[..], std::slice::from_ref(&input.begin)].concat()),
            )
            .probe([probes::with_needless_word(input, Place::Last)], fails_alike, [])
    };
    vec![rule.claiming(move |seen| !fails_alike(seen) || lists_begin(seen) == is_listed)]
}

pub fn other_rules(evidence: &Evidence) -> Vec<Rule> {
    let rules = evidence.examiner.rules;
    let follows_them = move |seen: &Observation| {
        !seen.is_right && seen.length == Some(seen.input.answer(rules.other()) as i128)
    };
    let probes = [evidence.input().clone(), Input::of("cde", "fge", "fde cdh")];
    vec![Rule::new(inputs::other_rules(rules)).probe(probes, follows_them, [])]
}

pub fn crash_at_the_end_word(evidence: &Evidence) -> Vec<Rule> {
    let crashes = evidence.fails_alike();
    let no_ladder = Input::of("cde", "hij", "cdf cgf cge hij");
    let rule = Rule::new(endings::CRASHES_AT_THE_END_WORD)
        .probe([2, 3, 5].map(bare_ladder), crashes, [no_ladder])
        .claiming(move |seen| crashes(seen) == (seen.expected > 0));
    vec![rule]
}

pub fn crash_on_plain_ladders(evidence: &Evidence) -> Vec<Rule> {
    let crashes = evidence.fails_alike();
    let always = Rule::new(endings::ALWAYS_CRASHES).probe([2, 3, 5].map(bare_ladder), crashes, []);
    let after_one_step = Rule::new(endings::CRASHES_AFTER_ONE_STEP).contrast(
        [3, 5].map(bare_ladder),
        crashes,
        [bare_ladder(2)],
        Observation::has_answered,
    );
    vec![always, after_one_step]
}

/// For a failure that shrinking could not make small.
pub fn only_large_inputs(evidence: &Evidence) -> Vec<Rule> {
    let input = evidence.input();
    let words = input.words.len();
    if words > FEW_WORDS {
        let widest = evidence.search().levels.iter().map(Vec::len).max().unwrap_or(0);
        let shape = if evidence.failure.expected > words {
            LargeShape::Chain
        } else if 2 * widest > words {
            LargeShape::Wide(widest)
        } else {
            LargeShape::Other
        };
        let is_small = |seen: &Observation| seen.input.words.len() <= FEW_WORDS;
        let why = search::only_large_lists(evidence.count(is_small), words, shape);
        let rule = Rule::new(why).passes_as(bare_ladder(5));
        return vec![rule.claiming(move |seen| seen.is_right || !is_small(seen))];
    }
    // Long words are needed for a wide detour too, but that also needs many of them.
    if input.letters() > SHORT_WORD && words <= input.letters() + 2 {
        let rule = Rule::new(steps::only_long_words(SHORT_WORD)).passes_as(bare_ladder(5));
        return vec![rule.claiming(|seen| seen.is_right || seen.input.letters() > SHORT_WORD)];
    }
    Vec::new()
}
