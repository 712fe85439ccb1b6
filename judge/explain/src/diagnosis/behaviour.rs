//! The order in which accounts of a failure are tried, from the sharpest to the plainest.

use problem::Flaw;
use runner::process::{Response, RunError};
use runner::verdict::prober::{Stop, within_budget};
use runner::verdict::{FailedCall, Recurrence};

use super::catalogue::{Sharpness, Why, endings};
use super::code::Code;
use super::examiner::{Examiner, Observation, Symptom};
use super::rules::{
    FEW_WORDS, Proposer, conditions, constants, first_that_holds, ladders, limits, lists,
};
use super::{evident, models, probes};

/// How often a small failure is asked again, to see whether it depends on chance.
const REPEATS: usize = 8;

/// These need no survey, on whose long words a search that ignores the list would run away.
const BEFORE_THE_SURVEY: &[Proposer] = &[
    constants::ignores_the_list,
    ladders::broken,
    ladders::holds_other_branches,
    ladders::among_several,
];

const NAMING_THE_MISTAKE: &[Proposer] = &[lists::word_with_a_meaning, conditions::other_rules];

const NAMING_THE_INPUTS: &[Proposer] = &[
    conditions::only_where,
    conditions::begin_word,
    lists::longer_list,
    conditions::only_large_inputs,
];

const CHANGING_THE_INPUT: &[Proposer] =
    &[lists::other_words, lists::another_order, lists::another_spelling];

const CRASH: &[Proposer] = &[
    lists::word_with_a_meaning,
    conditions::only_where,
    conditions::crash_at_the_end_word,
    conditions::begin_word,
    conditions::crash_on_plain_ladders,
    conditions::only_large_inputs,
    lists::other_words,
    lists::longer_list,
    lists::another_order,
    lists::another_spelling,
];

const RUNAWAY: &[Proposer] = &[limits::endless, limits::many_paths];

/// What the solution does wrong, whatever its language.
pub fn explain(
    examiner: &mut Examiner,
    failed: &FailedCall,
    recurrence: &Recurrence,
    code: &Code,
) -> Result<Why, RunError> {
    let why = match evident::settled(failed, recurrence, code) {
        Some(why) => why,
        None => investigate(examiner, failed, *recurrence == Recurrence::Erratic)?,
    };
    Ok(match &failed.call.response {
        Response::Crash(crash) => endings::at_line(why, crash.kind, crash.line),
        _ => why,
    })
}

fn investigate(
    examiner: &mut Examiner,
    failed: &FailedCall,
    is_erratic: bool,
) -> Result<Why, RunError> {
    let failure = &Observation::new(&failed.case, failed.call.response.clone());
    examiner.remember(failure.clone());
    let established = match failure.symptom() {
        Symptom::WrongAnswer if matches!(failed.flaw(), Some(Flaw::Shape(_))) => {
            let constant = first_that_holds(&[constants::of_wrong_shape], examiner, failure)?;
            match constant {
                Some(why) => Some(why.being(Sharpness::Pattern)),
                None => first_that_holds(&[ladders::broken], examiner, failure)?,
            }
        }
        Symptom::WrongAnswer => wrong_answer(examiner, failure, is_erratic)?,
        _ if is_erratic => Some(endings::UNSTABLE),
        Symptom::Runaway => match first_that_holds(RUNAWAY, examiner, failure)? {
            None => {
                evident::flood(failed).or(first_that_holds(&[limits::size], examiner, failure)?)
            }
            Some(why) => Some(why.being(Sharpness::Pattern)),
        },
        _ => {
            // Each crash may cost a process, so fewer inputs are tried than for a wrong answer.
            examiner.ask_all(&probes::short_survey(examiner.rules))?;
            first_that_holds(CRASH, examiner, failure)?
        }
    };
    Ok(established
        .unwrap_or_else(|| evident::described(failure, examiner.question, examiner.rules)))
}

fn wrong_answer(
    examiner: &mut Examiner,
    failure: &Observation,
    is_erratic: bool,
) -> Result<Option<Why>, RunError> {
    if let Some(why) = first_that_holds(BEFORE_THE_SURVEY, examiner, failure)? {
        return Ok(Some(why));
    }
    if within_budget(survey_is_steady(examiner))? == Some(false) {
        let plain = evident::described(failure, examiner.question, examiner.rules);
        return Ok(Some(endings::with_unsteady_answers(plain)));
    }
    if let Some(why) = first_that_holds(&[constants::one_answer], examiner, failure)? {
        return Ok(Some(why.being(Sharpness::Pattern)));
    }
    if let Some(why) = within_budget(models::explain(examiner, failure))?.flatten() {
        return Ok(Some(why));
    }
    if is_erratic || within_budget(sometimes_passes(examiner, failure))? == Some(true) {
        // One passing call shows little here, unless the survey has met the mistake too.
        let is_common =
            examiner.seen().iter().any(|seen| !seen.is_right && seen.input != failure.input);
        let proposers: &[Proposer] = if is_common { &[lists::other_words] } else { &[] };
        let why = first_that_holds(proposers, examiner, failure)?;
        return Ok(Some(why.map_or(endings::UNSTABLE, endings::by_chance)));
    }
    let tiers = [
        (NAMING_THE_MISTAKE, Sharpness::Specific),
        (NAMING_THE_INPUTS, Sharpness::Pattern),
        (CHANGING_THE_INPUT, Sharpness::Vague),
    ];
    for (proposers, sharpness) in tiers {
        if let Some(why) = first_that_holds(proposers, examiner, failure)? {
            return Ok(Some(why.being(sharpness)));
        }
    }
    Ok(None)
}

/// Takes the survey. Its answers mean nothing if the solution's memory of one call spoils the next.
fn survey_is_steady(examiner: &mut Examiner) -> Result<bool, Stop> {
    let inputs = [2, 4].map(probes::bare_ladder);
    let before = [examiner.ask(&inputs[0])?.length, examiner.ask(&inputs[1])?.length];
    examiner.ask_all(&probes::survey(examiner.rules)).map_err(Stop::Error)?;
    let after = [examiner.ask_again(&inputs[0])?.length, examiner.ask_again(&inputs[1])?.length];
    Ok(before == after || before.contains(&None) || after.contains(&None))
}

fn sometimes_passes(examiner: &mut Examiner, failure: &Observation) -> Result<bool, Stop> {
    let repeats = if failure.input.words.len() <= FEW_WORDS { REPEATS } else { 0 };
    for _ in 0..repeats {
        if examiner.ask_again(&failure.input)?.is_right {
            return Ok(true);
        }
    }
    Ok(false)
}
