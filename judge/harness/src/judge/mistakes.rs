//! Groups a run's failures by mistake, and explains the first of each.

use explain::diagnosis::Diagnoser;
use runner::process::RunError;
use runner::program::Session;
use runner::verdict::{FailedCall, Recurrence};

use super::failure::Failure;
use super::shrink;

/// More reports than this would push the first off the screen, and fix one changes the rest.
const MOST_MISTAKES: usize = 3;

/// Whether it goes wrong as an `earlier` failure did, which needed no other call. Asking it again
/// in a new process would then cost more than it tells.
pub fn is_familiar(failed: &FailedCall, earlier: &[Failure]) -> bool {
    let is_alike = |other: &Failure| {
        other.recurrence == Recurrence::Alone && other.original.looks_like(failed)
    };
    !failed.call.response.hit_a_limit() && earlier.iter().any(is_alike)
}

/// The failure with its explanation, or else with the name of the `earlier` one that covers it.
pub fn explained(
    mut failure: Failure,
    earlier: &[Failure],
    judged: &Session,
    diagnoser: &mut Diagnoser,
) -> Result<Failure, RunError> {
    let is_alone = failure.recurrence == Recurrence::Alone;
    if is_alone {
        diagnoser.note_failure(&failure.original);
    }
    if let Some(alike) = earlier.iter().find(|other| other.has_same_symptom(&failure)) {
        failure.resembles =
            if alike.is_explained { Some(name_of(alike)) } else { alike.resembles.clone() };
    }
    let reported: Vec<&Failure> = earlier.iter().filter(|other| other.is_explained).collect();
    if failure.resembles.is_some() || reported.len() == MOST_MISTAKES {
        return Ok(failure);
    }

    if is_alone && !failure.original.call.response.hit_a_limit() {
        failure.shrunk = shrink::shrink(judged, &failure.original)?;
    }
    failure.diagnosis = Some(diagnoser.diagnose(failure.smallest(), &failure.recurrence)?);
    failure.resembles =
        reported.into_iter().find(|other| other.is_same_mistake(&failure)).map(name_of);
    failure.is_explained = failure.resembles.is_none();
    Ok(failure)
}

fn name_of(failure: &Failure) -> String {
    failure.original.case.name.clone()
}
