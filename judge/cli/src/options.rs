//! The options of `ladder judge`, whether it judges once, on every save, or many files.

use std::path::PathBuf;

use super::selection::Selection;
use super::settings::Settings;

#[derive(clap::Args)]
pub struct Options {
    /// Continue after the first failure
    #[arg(long)]
    pub all: bool,
    /// Write the failing input, shrunk, to a new case file in this directory
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Show a failing case as it was written, as well as shrunk
    #[arg(long, short)]
    pub verbose: bool,
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub settings: Settings,
}

impl Options {
    /// For another command that reports a verdict as `judge` does.
    pub fn plain(settings: Settings) -> Self {
        Self { all: false, save: None, verbose: false, selection: Selection::default(), settings }
    }
}
