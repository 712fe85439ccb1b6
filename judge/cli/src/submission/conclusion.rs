//! What is done with a verdict before it is reported.

use std::path::{Path, PathBuf};

use harness::history::{self, Standing, Visibility, VisibleSummary};
use harness::judge::Summary;
use problem::case::Suite;
use problem::files::FileMessage;

use super::{Judged, Saved, save};

/// A verdict that is ready to report. It is worth having even if it could not be recorded or saved.
pub struct Conclusion {
    pub file: PathBuf,
    pub summary: VisibleSummary,
    /// Where the verdict leaves the file's round, if it is in one.
    pub standing: Result<Option<Standing>, FileMessage>,
    pub saved: Result<Option<Saved>, FileMessage>,
}

impl Conclusion {
    /// Records the verdict, and saves its failure if there is a directory for that.
    pub fn reach(judged: Judged, suite: &Suite, save_in: Option<&Path>) -> Self {
        let Judged { mut summary, source, others, .. } = judged;
        let record = |run: &Summary| history::record(&source, run, !run.is_of_chosen_cases);
        let recorded = others.iter().try_for_each(|other| record(other).map(drop));
        let standing = recorded.and_then(|()| record(&summary));
        summary.set_in_a_round(matches!(standing, Ok(Some(_))));
        let summary = Visibility::of(&source.path).summary(summary);
        let saved = save(&summary, suite, save_in);
        Self { file: source.path, summary, standing, saved }
    }
}
