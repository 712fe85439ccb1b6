//! Rules for answers that do not depend on the list.

use problem::{Answer, Flaw, Input, Question, differences};

use super::{Evidence, Rule};
use crate::diagnosis::catalogue::{counts, endings};
use crate::diagnosis::examiner::Observation;
use crate::diagnosis::probes::{self, bare_ladder, step};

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
pub fn of_wrong_shape(evidence: &Evidence) -> Vec<Rule> {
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

pub fn one_answer(evidence: &Evidence) -> Vec<Rule> {
    let (question, Some(value)) = (evidence.examiner.question, evidence.failure.length) else {
        return Vec::new();
    };
    let is_the_same = move |seen: &Observation| seen.length == Some(value);
    let unlike_inputs = || [bare_ladder(2), bare_ladder(5), step("cd", "ef")];
    let always = |why| Rule::new(why).probe(unlike_inputs(), is_the_same, []).claiming(is_the_same);
    if value == 0 {
        vec![always(counts::always_nothing(question))]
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
