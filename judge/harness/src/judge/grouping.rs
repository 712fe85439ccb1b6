//! Groups a run's failures by bug, and explains the first of each.

use explain::Explainer;
use runner::process::RunError;
use runner::program::Session;
use runner::verdict::{FailedCall, Recurrence};

use super::failure::Failure;
use super::shrink;

/// More reports than this would push the first off the screen, and fixing one changes the rest.
const MOST_REPORTS: usize = 3;

/// Whether it goes wrong as an `earlier` failure did, which needed no other call. Asking it again
/// in a new process would then cost more than it tells.
pub fn is_familiar(failed: &FailedCall, earlier: &[Failure]) -> bool {
    let is_alike = |other: &Failure| {
        other.recurrence == Recurrence::Alone && other.original.looks_like(failed)
    };
    !failed.call.response.hit_a_limit() && earlier.iter().any(is_alike)
}

/// The failure with the start of its explanation, or else with the name of the `earlier` one that covers it.
pub fn explained(
    mut failure: Failure,
    earlier: &[Failure],
    judged: &Session,
    explainer: &mut Explainer,
) -> Result<Failure, RunError> {
    let is_alone = failure.recurrence == Recurrence::Alone;
    if is_alone {
        explainer.note_failure(&failure.original);
    }
    if let Some(alike) = earlier.iter().find(|other| other.has_same_symptom(&failure)) {
        failure.resembles =
            if alike.is_explained { Some(name_of(alike)) } else { alike.resembles.clone() };
    }
    let reported: Vec<&Failure> = earlier.iter().filter(|other| other.is_explained).collect();
    if failure.resembles.is_some() || reported.len() == MOST_REPORTS {
        return Ok(failure);
    }

    if is_alone && !failure.original.call.response.hit_a_limit() {
        failure.shrunk = shrink::shrink(judged, &failure.original)?;
    }
    failure.explanation = Some(explainer.begin(failure.smallest(), &failure.recurrence)?);
    failure.resembles = reported.into_iter().find(|other| other.is_same_bug(&failure)).map(name_of);
    failure.is_explained = failure.resembles.is_none();
    Ok(failure)
}

/// Completes the explanation of the failure at this index. If one mutant fixes both that and an earlier
/// failure, they get one report.
pub fn complete(
    failures: &mut [Failure],
    index: usize,
    explainer: &mut Explainer,
) -> Result<(), RunError> {
    let (earlier, [failure, later @ ..]) = failures.split_at_mut(index) else { return Ok(()) };
    let smallest = failure.smallest().clone();
    let Some(explanation) = failure.explanation.as_mut().filter(|_| failure.is_explained) else {
        return Ok(());
    };
    explainer.complete(explanation, &smallest)?;
    if let Some(first) =
        earlier.iter().find(|other| other.is_explained && other.is_same_bug(failure))
    {
        let own_name = Some(name_of(failure));
        for other in later.iter_mut().filter(|other| other.resembles == own_name) {
            other.resembles = Some(name_of(first));
        }
        (failure.is_explained, failure.resembles) = (false, Some(name_of(first)));
    }
    Ok(())
}

fn name_of(failure: &Failure) -> String {
    failure.original.case.name.clone()
}
