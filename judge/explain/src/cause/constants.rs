//! Causes of answers that do not depend on the list, or are no answers at all.

use problem::{Answer, Flaw, Input, Question, differences};

use super::evidence::{Evidence, Failure, Found, Observation};
use super::probes::{self, bare_ladder, step};
use crate::Kind;
use crate::diagnosis::Cause;

pub fn wrong_type(evidence: &mut Evidence, Failure { seen, .. }: &Failure) -> Found {
    let (Some(Flaw::Shape(shape)), Some(answer)) = (seen.flaw(), seen.answer()) else {
        return Ok(None);
    };
    let question = evidence.question;
    let kind = if question == Question::Length { Kind::NotAnInteger } else { Kind::WrongShape };
    let wanted = question.answer_shape();

    let is_the_same = |other: &Observation| other.answer() == Some(answer);
    if matches!(answer, Answer::Other(_))
        && evidence.on_each(probes::panel(evidence.rules), is_the_same)?
        && evidence.always(is_the_same)
    {
        let text = format!("You return {shape} for every input tried, instead of {wanted}.");
        return Ok(Some(Cause::new(kind, text, "Return the answer in every branch.")));
    }
    let help = match (question, seen.case.expected > 0) {
        (Question::Length, _) if !answer.ladders().is_empty() => {
            "For a follow-up, use `ladder judge FILE --question all`, or `one`."
        }
        (Question::Length, false) => "When there is no ladder, return 0.",
        (_, false) => "When there is no ladder, return an empty list.",
        (Question::Length, true) => "Return the number of words in the ladder.",
        (Question::One, true) => "Return one flat list of the ladder's words.",
        (Question::All, true) => "Return a list of ladders, even if there is only one.",
    };
    Ok(Some(Cause::new(kind, format!("The answer must be {wanted}."), help)))
}

pub fn ignores_the_list(evidence: &mut Evidence, failure: &Failure) -> Found {
    let is_direct = |seen: &Observation| {
        seen.length == Some(differences(&seen.input().begin, &seen.input().end) as i128 + 1)
    };
    let inputs = [step("cd", "ef"), Input::of("aa", "bb", "ac dc db bb"), step("ccc", "aaa")];
    let holds = is_direct(&failure.seen)
        && evidence.on_each(inputs, is_direct)?
        && evidence.always(|seen| is_direct(seen) || !seen.input().lists(&seen.input().end));
    Ok(holds.then(|| {
        Cause::new(
            Kind::LetterDifference,
            "You answer as if every word were in the list, with one step for each differing letter.",
            "Check that each word on the ladder is in the list.",
        )
    }))
}

pub fn one_answer(evidence: &mut Evidence, Failure { seen, .. }: &Failure) -> Found {
    let Some(value) = seen.length else { return Ok(None) };
    let is_the_same = |other: &Observation| other.length == Some(value);
    let lists_end = |other: &Observation| other.input().lists(&other.input().end);
    if !evidence.on_each([bare_ladder(2), bare_ladder(5), step("cd", "ef")], is_the_same)? {
        return Ok(None);
    }
    let (kind, answer) = match (evidence.question, value) {
        (Question::Length, 0) => (Kind::AlwaysZero, "0".into()),
        (_, 0) => (Kind::AlwaysZero, "an empty list".into()),
        (Question::Length, _) => (Kind::ConstantAnswer, value.to_string()),
        _ => return Ok(None),
    };
    let inputs = if evidence.always(is_the_same) {
        "every input tried"
    } else if value != 0
        && lists_end(seen)
        && evidence.always(|other| is_the_same(other) || !lists_end(other))
    {
        "every input tried whose end word is listed"
    } else {
        return Ok(None);
    };
    let help = "Check that the search finds neighbours, and reaches its `return`.";
    Ok(Some(Cause::new(kind, format!("You return {answer} for {inputs}."), help)))
}
