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
        ending += &format!("{} {command} --fix\n", paint(DIM, "To see the fix:"));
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
            "With that fix, no answer is wrong, but a large case takes too much time or memory."
                .into()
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
            "No change could be tried, since this file does not compile beside copies of itself."
                .into()
        }
        (None, Some(Obstacle::NoQuickFailure)) => {
            "No change was tried, since no input that is small enough for that fails.".into()
        }
        (None, Some(Obstacle::ReachesOutside(way))) => format!(
            "No change was tried, since line {} has `{}`, which is not known to be harmless. Remove \
             it, or move it to a `main` or a test.",
            way.line,
            one_line(&clipped(&way.code, 60))
        ),
    })
}
