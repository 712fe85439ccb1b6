//! Finds the line of a mistake by trying small edits of the learner's own source.
//!
//! [`outline`] and [`variables`] read the tree. [`changes`], [`rearrangements`] and [`wrappers`] list
//! the edits, which are written once for every language. [`trials`] builds many at once and runs them,
//! and [`search`] believes one only when the edited program passes. A verdict tries only the
//! language's [`traps`]. With no mending, [`observations`] says what a run shows.

mod candidate;
mod changes;
mod observations;
mod outline;
mod rearrangements;
mod search;
#[cfg(test)]
mod tests;
mod traps;
mod trials;
mod variables;
mod wrappers;

pub use self::candidate::Shape;
pub use self::observations::Observation;
use self::search::Search;
pub use self::search::{Mending, most_edits};
pub use self::traps::Traps;
use crate::case::Case;
use crate::process::RunError;
use crate::program::Session;
use crate::verdict::FailedCall;

/// What is known of where a mistake is.
pub struct Location {
    pub mending: Option<Mending>,
    /// Looked for only if there is no mending.
    pub observation: Option<(usize, Observation)>,
    pub edits_tried: usize,
    /// False if the file does not compile as one of many copies, so that nothing could be tried.
    pub can_be_edited: bool,
}

impl Location {
    pub fn lines(&self) -> Vec<usize> {
        match (&self.mending, &self.observation) {
            (Some(mending), _) => mending.changes.iter().map(|(line, _)| *line).collect(),
            (None, observation) => observation.iter().map(|(line, _)| *line).collect(),
        }
    }
}

/// `suite` is every case that a mending must pass, with the stress test's. `failed` is the failure as
/// it was met and as it was shrunk. `progress` hears how many edits have been tried.
pub fn locate(
    judged: &Session,
    suite: Vec<Case>,
    [original, smallest]: [&FailedCall; 2],
    progress: &dyn Fn(usize),
) -> Result<Location, RunError> {
    let mut search = Search::new(judged, suite, [original, smallest], progress);
    let mending = search.run()?;
    let observation = match mending {
        Some(_) => None,
        None => observations::observe(judged, smallest, &search.probes)?,
    };
    Ok(Location {
        mending,
        observation,
        edits_tried: search.edits_tried,
        can_be_edited: search.can_be_edited,
    })
}
