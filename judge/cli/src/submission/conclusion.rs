//! What is done with a verdict before any report is made of it.

use std::path::Path;

use harness::history::{self, MockRound, Standing};
use problem::case::Suite;
use problem::files::FileMessage;

use super::{Judged, Saved, save};

/// A verdict is worth having even if either of these fails.
pub struct Conclusion {
    /// Where the verdict leaves the file's round, if one is going.
    pub standing: Result<Option<Standing>, FileMessage>,
    pub saved: Result<Option<Saved>, FileMessage>,
}

impl Conclusion {
    /// Records the verdict, takes out of it what a mock round withholds, and saves its failure if
    /// there is a directory for that.
    pub fn reach(judged: &mut Judged, suite: &Suite, save_in: Option<&Path>) -> Self {
        let Judged { summary, source, .. } = judged;
        let standing = history::record(source, summary, !summary.is_of_chosen_cases);
        if !summary.failures.is_empty()
            && let Some(mock_round) = MockRound::of(&source.path)
        {
            mock_round.withhold_from_summary(summary);
        }
        Self { standing, saved: save(summary, suite, save_in) }
    }
}
