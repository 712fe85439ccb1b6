//! Rules for a step that a solution invents or misses.

use super::{Evidence, FEW_WORDS, Rule};
use crate::diagnosis::catalogue::{search, steps};
use crate::diagnosis::examiner::Observation;
use crate::diagnosis::probes::{SHORT_WORD, bare_ladder, step};
use crate::problem::{Input, differences, first_difference, with_letter};

/// The steps that would lead from the words that can be reached to others, if they were allowed.
fn forbidden_steps(evidence: &Evidence) -> Vec<Input> {
    let failure = evidence.failure;
    if !failure.finds_a_ladder() || failure.is_too_long() || failure.input.words.len() > FEW_WORDS {
        return Vec::new();
    }
    let search = evidence.search();
    let (words, depths) = (&search.graph.words, search.depths());
    let mut steps = Vec::new();
    for &from in search.levels.iter().flatten() {
        for (to, depth) in depths.iter().enumerate() {
            let is_further = depth.is_none() || *depth > depths[from];
            if is_further && differences(words[from], words[to]) > 1 {
                steps.push(step(words[from], words[to]));
            }
        }
    }
    steps
}

pub fn false_step(evidence: &Evidence) -> Vec<Rule> {
    let true_step = evidence.examiner.recall(&bare_ladder(2)).filter(|seen| seen.finds_a_ladder());
    let Some(answer) = true_step.map(|seen| seen.length) else { return Vec::new() };
    let is_taken = move |seen: &Observation| seen.length == answer;
    let rule = |pair: Input| {
        let why = steps::false_step(&pair.begin, &pair.end, pair.letters() > SHORT_WORD);
        Rule::new(why)
            .contrast([pair], is_taken, [step("cfil", "orux")], move |seen| !is_taken(seen))
    };
    forbidden_steps(evidence).into_iter().map(rule).collect()
}

pub fn false_step_among_others(evidence: &Evidence) -> Vec<Rule> {
    let (search, controls) = (evidence.search(), forbidden_steps(evidence));
    if evidence.failure.expected > 0 || search.end.is_none() || controls.is_empty() {
        return Vec::new();
    }
    let reached = search.levels.iter().flatten().map(|&word| search.graph.words[word].into());
    let why = steps::false_step_among_others(&reached.collect::<Vec<_>>());
    let probe = [evidence.input().clone()];
    vec![Rule::new(why).probe(probe, Observation::finds_a_ladder, controls)]
}

/// The ladder that the solution lacks, if it is short enough to take apart.
fn missed_ladder(evidence: &Evidence) -> Vec<String> {
    let failure = evidence.failure;
    let is_missed = failure.finds_none() || failure.is_too_long() || failure.has_right_length();
    if is_missed && failure.expected <= FEW_WORDS { evidence.ladder() } else { Vec::new() }
}

pub fn missed_step(evidence: &Evidence) -> Vec<Rule> {
    let mut proposed = Vec::new();
    for pair in missed_ladder(evidence).windows(2) {
        let (from, to) = (pair[0].as_str(), pair[1].as_str());
        let at = first_difference(from, to).unwrap_or(0);
        let is_new = |letter: &u8| pair.iter().all(|word| !word.as_bytes().contains(letter));
        let new_letter = (b'm'..=b'z').find(is_new).unwrap_or(b'm');
        let other_word = with_letter(from, at, new_letter);
        let other_position = if at == 0 { from.len() - 1 } else { 0 };
        let at_another_position = with_letter(from, other_position, new_letter);
        let change_alone = [&from[at..=at], &to[at..=at]];
        let rule = |why: fn([&str; 2], [&str; 2]) -> _, taken: [&str; 2]| {
            let (missed, control) = ([step(from, to)], [step(taken[0], taken[1])]);
            let rule = Rule::new(why([from, to], taken));
            rule.contrast(missed, Observation::finds_none, control, Observation::finds_a_ladder)
        };
        // The letter is to blame only if a step to another can be taken both ways.
        let for_its_letter = rule(steps::step_missed_for_its_letter, [from, &other_word]);
        proposed.push(for_its_letter.passes_as(step(&other_word, from)));
        let mut contrast = |why, taken: [&str; 2]| proposed.push(rule(why, taken));
        contrast(steps::step_missed_one_way, [to, from]);
        if from.len() > SHORT_WORD {
            contrast(steps::step_missed_for_its_length, change_alone);
        } else {
            contrast(steps::step_missed_for_its_position, [from, &at_another_position]);
            contrast(steps::step_missed_for_its_word, change_alone);
        }
    }
    proposed
}

pub fn stops_at_a_depth(evidence: &Evidence) -> Vec<Rule> {
    let length = evidence.failure.expected;
    if !evidence.failure.finds_none() || !(3..100).contains(&length) {
        return Vec::new();
    }
    let (probes, control) = ([length, length + 1].map(bare_ladder), [bare_ladder(length - 1)]);
    let rule = Rule::new(search::stops_after(length - 1))
        .contrast(probes, Observation::finds_none, control, Observation::finds_a_ladder)
        .claiming(move |seen| seen.expected < length || !seen.finds_a_ladder());
    vec![rule]
}

/// Each step of the ladder is taken alone, and the whole is missed with no other words about.
fn missed_in_a_row(rule: Rule, evidence: &Evidence, ladder: &[String]) -> Rule {
    let steps = ladder.windows(2).map(|pair| step(&pair[0], &pair[1]));
    let whole = [evidence.ladder_alone()];
    rule.contrast(whole, Observation::finds_none, steps, Observation::finds_a_ladder)
}

pub fn missed_detour(evidence: &Evidence) -> Vec<Rule> {
    let ladder = missed_ladder(evidence);
    let remaining = |word: &str| differences(word, &evidence.input().end);
    let detour = ladder.windows(2).find(|pair| remaining(&pair[1]) >= remaining(&pair[0]));
    let Some(pair) = detour else { return Vec::new() };
    let is_straight =
        |seen: &Observation| seen.expected == differences(&seen.input.begin, &seen.input.end) + 1;
    let rule = Rule::new(search::detour_missed(&pair[0], &pair[1]))
        .claiming(move |seen| !is_straight(seen) || seen.finds_a_ladder());
    vec![missed_in_a_row(rule, evidence, &ladder)]
}

pub fn missed_steps_in_a_row(evidence: &Evidence) -> Vec<Rule> {
    match missed_ladder(evidence) {
        ladder if ladder.len() < 3 => Vec::new(),
        ladder => {
            vec![missed_in_a_row(Rule::new(search::STEPS_MISSED_IN_A_ROW), evidence, &ladder)]
        }
    }
}
