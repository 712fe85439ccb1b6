//! Rules for answers that follow a pattern of their own: a constant, or a measure of something else.

use super::{Evidence, Rule};
use crate::diagnosis::catalogue::{Why, counts, endings};
use crate::diagnosis::examiner::Observation;
use crate::diagnosis::probes::{self, bare_ladder, step};
use crate::problem::{Answer, Flaw, Input, Question, Rules, Search, differences};

/// Wrong answers that a formula must give, so that it does not fit by luck.
const WITNESSES: usize = 8;

pub fn ignores_the_list(evidence: &Evidence) -> Vec<Rule> {
    let is_direct = |seen: &Observation| {
        seen.length == Some(differences(&seen.input.begin, &seen.input.end) as i128 + 1)
    };
    let detour = Input::of("aa", "bb", "ac dc db bb");
    let probes = [evidence.input().clone(), step("cd", "ef"), detour, step("ccc", "aaa")];
    let rule = Rule::new(counts::LETTER_DIFFERENCE)
        .probe(probes, is_direct, [])
        .claiming(move |seen| is_direct(seen) || !seen.input.lists(&seen.input.end));
    vec![rule]
}

/// For a function that returns, say, nothing at all.
pub fn constant_of_wrong_shape(evidence: &Evidence) -> Vec<Rule> {
    let (Some(Flaw::Shape(shape)), Some(answer @ Answer::Other(_))) =
        (evidence.flaw(), evidence.failure.answer().cloned())
    else {
        return Vec::new();
    };
    let is_the_same = move |seen: &Observation| seen.answer() == Some(&answer);
    let rule = Rule::new(endings::always_wrong_shape(evidence.examiner.question, &shape))
        .probe(probes::panel(evidence.examiner.rules), is_the_same.clone(), [])
        .claiming(is_the_same);
    vec![rule]
}

pub fn constant(evidence: &Evidence) -> Vec<Rule> {
    let (question, Some(value)) = (evidence.examiner.question, evidence.failure.length) else {
        return Vec::new();
    };
    let is_the_same = move |seen: &Observation| seen.length == Some(value);
    let unlike_inputs = || [bare_ladder(2), bare_ladder(5), step("cd", "ef")];
    let always = |why| Rule::new(why).probe(unlike_inputs(), is_the_same, []).claiming(is_the_same);
    if value == 0 {
        let only_steps = |why: fn(Question, &str, &str) -> Why, from, to| {
            always(why(question, from, to)).probe([step(from, to)], Observation::finds_a_ladder, [])
        };
        vec![
            only_steps(counts::inserts_a_letter, "cd", "cbd"),
            only_steps(counts::loses_a_letter, "cde", "be"),
            only_steps(counts::tries_capitals, "cd", "Bd"),
            always(counts::ONLY_EQUAL_ENDS)
                .probe([step("cd", "cd")], Observation::finds_a_ladder, [])
                .claiming(move |seen| is_the_same(seen) || seen.input.begin == seen.input.end),
            always(counts::always_nothing(question)),
        ]
    } else if question == Question::Length && evidence.input().lists(&evidence.input().end) {
        let with_end_listed = always(counts::constant_with_end_listed(value))
            .claiming(move |seen| is_the_same(seen) || !seen.input.lists(&seen.input.end));
        vec![always(counts::constant(value)), with_end_listed]
    } else if question == Question::Length {
        vec![always(counts::constant(value))]
    } else {
        Vec::new()
    }
}

/// Something else that a search may count. It is `None` for an input of which it says nothing.
type Measure = fn(&Input, Rules) -> Option<usize>;

/// What to say of a solution that returned this measure.
type Explanation = fn(usize) -> Why;

const MEASURES: [(Measure, Explanation); 5] = [
    (|input, rules| Some(Search::new(input, rules).levels.len()), counts::measures_farthest_word),
    (|input, rules| Some(Search::new(input, rules).reached()), counts::measures_reachable_words),
    (|input, rules| ladder_to_word_beside_end(input, rules, -1), counts::measures_word_before_end),
    (|input, rules| ladder_to_word_beside_end(input, rules, 1), counts::measures_word_after_end),
    (|input, rules| ladder_to(input.words.last()?, input, rules), counts::measures_last_word),
];

fn ladder_to_word_beside_end(input: &Input, rules: Rules, offset: isize) -> Option<usize> {
    let place = input.words.iter().position(|word| *word == input.end)?;
    match place.checked_add_signed(offset) {
        Some(place) => ladder_to(input.words.get(place)?, input, rules),
        // Code that numbers its words often puts the begin word before the list.
        None => Some(1),
    }
}

fn ladder_to(word: &str, input: &Input, rules: Rules) -> Option<usize> {
    // A listed begin word is often numbered twice, and then has two distances.
    (!input.lists(&input.begin)).then(|| Input { end: word.into(), ..input.clone() }.answer(rules))
}

pub fn another_measure(evidence: &Evidence) -> Vec<Rule> {
    let (failure, rules) = (evidence.failure, evidence.examiner.rules);
    if evidence.examiner.question != Question::Length {
        return Vec::new();
    }
    let has_ladder = failure.expected > 0;
    let mut proposed = Vec::new();
    for (measure, why) in MEASURES {
        let agrees = move |seen: &Observation| {
            let applies = seen.expected > 0 || (!has_ladder && seen.input.lists(&seen.input.end));
            let measured = applies.then(|| measure(&seen.input, rules))??;
            Some(seen.length == Some(measured as i128))
        };
        if agrees(failure) != Some(true) {
            continue;
        }
        if evidence.count(|seen| !seen.is_right && agrees(seen) == Some(true)) >= WITNESSES {
            let rule = Rule::new(why(evidence.count(|seen| agrees(seen) == Some(true)) - 1));
            proposed.push(rule.claiming(move |seen| agrees(seen) != Some(false)));
        }
    }
    proposed
}

/// For a ladder that is miscounted even with no other words about.
pub fn plain_ladders(evidence: &Evidence) -> Vec<Rule> {
    let failure = evidence.failure;
    if failure.expected < 2 {
        return Vec::new();
    }
    let is_miscounted = |seen: &Observation| seen.length.is_some() && !seen.has_right_length();
    let even_alone = |why| Rule::new(why).probe([evidence.ladder_alone()], is_miscounted, []);
    let ladders = |lengths: &[usize]| lengths.iter().copied().map(bare_ladder).collect::<Vec<_>>();

    let (wrong, right): (Vec<usize>, Vec<usize>) =
        (2..=8).partition(|length| length % 2 == failure.expected % 2);
    let every_other = even_alone(counts::every_other_length(&wrong, &right));
    let mut proposed = vec![every_other.probe(ladders(&wrong), is_miscounted, ladders(&right))];

    let lengths = [2, 3, 4, 5, 6];
    let answer = |input: &Input| evidence.examiner.recall(input)?.length;
    let answers: Option<Vec<i128>> = ladders(&lengths).iter().map(answer).collect();
    if let Some(answers) = answers
        && evidence.examiner.question == Question::Length
        && (failure.finds_a_ladder() || answers.iter().any(|&answer| answer > 0))
        && answers
            .iter()
            .zip(lengths)
            .any(|(&answer, length)| answer > 0 && answer != length as i128)
    {
        proposed.push(even_alone(counts::plain_ladders_miscounted(&lengths, &answers)));
    }
    proposed
}
