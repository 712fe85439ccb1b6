//! Finds the line of a mistake by trying small edits of the learner's own source.
//!
//! [`batches`] turns the edits into copies, a few at a time. [`screening`] tries each copy on quick
//! inputs, and [`search`] believes one only when the edited program passes the whole suite. Before
//! any of that, [`lead`] says which line a run makes suspect.

mod batches;
mod lead;
mod screening;
mod search;

use problem::case::Case;
use runner::process::RunError;
use runner::program::Session;
use runner::verdict::FailedCall;

pub use self::lead::{Lead, lead};
use self::search::FixSearch;
pub use self::search::{Fix, most_edits};
use crate::mutation::screen::WayOutside;

/// What is known of where a mistake is.
pub struct Location {
    pub fix: Option<Fix>,
    pub lead: Option<Lead>,
    /// With an edit of this line, some failing inputs pass and none that was tried gets worse.
    pub partly_fixed: Option<usize>,
    pub edits_tried: usize,
    pub obstacle: Option<Obstacle>,
}

/// Why no edit was tried.
#[derive(Clone, PartialEq)]
pub enum Obstacle {
    /// The file does not compile as one of many copies.
    CannotBeCopied,
    /// Nothing could tell a fix from any harmless edit.
    NoQuickFailure,
    /// The solution does not pass the screen.
    ReachesOutside(WayOutside),
}

impl Location {
    pub fn lines(&self) -> Vec<usize> {
        if let Some(fix) = &self.fix {
            return fix.changes.iter().map(|change| change.line).collect();
        }
        let mut lines = Vec::from_iter(self.lead.iter().map(|lead| lead.line));
        lines.extend(self.partly_fixed);
        lines.dedup();
        lines
    }
}

/// `suite` is every case that a fix must pass, with the stress test's. `original` is the failure
/// as it was met, and `smallest` as it was shrunk. `progress` hears how many edits have been tried.
pub fn locate(
    judged: &Session,
    suite: Vec<Case>,
    original: &FailedCall,
    smallest: &FailedCall,
    lead: Option<Lead>,
    progress: &dyn Fn(usize),
) -> Result<Location, RunError> {
    let probes = screening::probes(&suite, original, smallest);
    let mut search = FixSearch::new(judged, suite, original, probes, progress);
    search.suspected = lead.as_ref().map(|lead| lead.line);
    let fix = search.run()?;
    let FixSearch { partly_fixed, edits_tried, obstacle, .. } = search;
    Ok(Location { fix, lead, partly_fixed, edits_tried, obstacle })
}
