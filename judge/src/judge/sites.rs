//! Says when the rules of the site that a file was written for would explain its failure.

use super::{FailedCall, Failure};
use crate::build::Site;
use crate::problem::{Answer, Rules};
use crate::program::Program;

pub fn mention_site_rules(failure: &mut Failure, program: &Program) {
    let FailedCall { case, call } = failure.smallest();
    let Some(answer) = call.response.answer() else { return };
    let is_right_under = |rules| {
        let length = case.input.answer(rules);
        case.question.flaw(answer, &case.input, rules, length).is_none()
    };
    let sentence = match program.site() {
        Some(Site::CodingNinjas) if case.expected == 0 && *answer == Answer::Number(-1) => {
            "Coding Ninjas, whose name your function has, wants -1 here; LeetCode wants 0."
        }
        Some(Site::InterviewBit) if is_right_under(Rules::LintCode) => {
            "InterviewBit, whose name your function has, follows LintCode's rules."
        }
        _ => return,
    };
    if let Some(diagnosis) = &mut failure.diagnosis {
        diagnosis.message = format!("{} {sentence}", diagnosis.message);
    }
}
