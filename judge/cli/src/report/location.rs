//! What `ladder locate` found.

use explain::fixes::{Location, Obstacle};
use harness::judge::Failure;
use harness::report::{DIM, Detail, Layout, command_for, failure_with, paint};
use problem::text::{clipped, count, one_line};

/// The verdict's report, with the lines that the search has found. The fix itself is shown only if it
/// is asked for, so that a learner can take one hint at a time.
pub fn location(location: &Location, failure: &Failure, shows_fix: bool, layout: Layout) -> String {
    let mut ending = outcome(location).map_or(String::new(), |text| layout.paragraph("", &text));
    if location.fix.is_some() && !shows_fix {
        let command = command_for("locate", failure, layout);
        let cost = if failure.is_in_a_round { " (counts as help)" } else { "" };
        ending += &format!("{} {command} --fix\n", paint(DIM, format!("To see the fix{cost}:")));
    }
    let failure = Failure { explanation: Some(location.explanation.clone()), ..failure.clone() };
    failure_with(&failure, &ending, Detail::Rows(layout.height), layout)
}

/// All of it in sentences, for a script.
pub fn message(location: &Location) -> String {
    let sentences = [Some(location.explanation.message()), outcome(location)];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// What there is to say about the search, beyond the lines that it has named.
fn outcome(location: &Location) -> Option<String> {
    Some(match (&location.fix, &location.obstacle) {
        (Some(fix), _) if fix.is_too_slow => {
            "With that fix every answer is right, but a large case exceeds a limit.".into()
        }
        (Some(_), _) => return None,
        (None, None) if location.mutants_tried == 0 => return None,
        (None, None) => {
            format!(
                "None of the {} tried fixes every failure.",
                count(location.mutants_tried, "small change")
            )
        }
        (None, Some(Obstacle::CannotBeCopied)) => {
            "No fix was tried, since several copies of this file cannot be compiled together."
                .into()
        }
        (None, Some(Obstacle::ReachesOutside(way))) => format!(
            "No fix was tried, since line {} has `{}`, which could be unsafe to run. Remove it, or \
             move it to a `main` or a test.",
            way.line,
            one_line(&clipped(&way.code, 60))
        ),
    })
}
