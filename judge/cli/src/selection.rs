//! Which cases a command is to use.

use std::path::{Path, PathBuf};

use harness::judge::timing;
use problem::case::{Entry, STRESS, Suite};
use problem::files::FileMessage;
use problem::stress;
use problem::text::shown_path;

use super::settings::RARE;
use super::{Context, OWN_CASES};
use crate::report::path_as_argument;

#[derive(clap::Args, Default)]
pub struct Selection {
    /// Use only these cases: a file, a directory, or a name that a report printed
    #[arg(long, value_name = "PATH")]
    pub cases: Vec<PathBuf>,
    /// The stress test's seed [default: 127]
    #[arg(long, help_heading = RARE)]
    pub seed: Option<u64>,
}

impl Selection {
    /// Every case, or else those that `--cases` gives. A path that exists is no name.
    pub fn load(&self, context: &Context) -> Suite {
        let everything = || Suite::built_in_and(context.built_in, Path::new(OWN_CASES));
        if self.cases.is_empty() {
            return everything();
        }
        let (mut paths, mut names) = (Vec::new(), Vec::new());
        for chosen in self.cases.iter().filter(|chosen| !is_stress(chosen)) {
            if chosen.symlink_metadata().is_ok() {
                paths.push(chosen.clone());
            } else {
                names.push(chosen.as_path());
            }
        }
        let mut suite = Suite::from_paths(&paths);
        if !names.is_empty() {
            suite.entries.extend(entries_named(&names, everything()));
        }
        suite
    }

    /// `None` leaves out the stress test.
    pub fn stress_seed(&self) -> Option<u64> {
        let is_wanted = self.cases.is_empty() || self.cases.iter().any(|name| is_stress(name));
        is_wanted.then(|| self.seed.unwrap_or(stress::DEFAULT_SEED))
    }

    /// The flags that make another command choose the same, each after a space.
    pub fn flags(&self) -> String {
        let cases = self.cases.iter().map(|path| format!(" --cases {}", path_as_argument(path)));
        cases.chain(self.seed.map(|seed| format!(" --seed {seed}"))).collect()
    }
}

/// A name chooses its case, or all the cases below it. One that chooses none is a bad entry.
fn entries_named(names: &[&Path], everything: Suite) -> Vec<Entry> {
    let mut entries = everything.entries;
    for case in names.iter().filter_map(|name| timing::case_named(name.to_str()?)) {
        entries.push(Entry { name: case.name.clone(), case: Ok(case) });
    }
    entries.retain(|entry| names.iter().any(|name| Path::new(&entry.name).starts_with(name)));
    for name in names {
        if !entries.iter().any(|entry| Path::new(&entry.name).starts_with(name)) {
            let cause = "cannot read it: there is no such file, and no case has that name";
            let errors = vec![FileMessage::on(name, cause)];
            entries.push(Entry { name: shown_path(name), case: Err(errors) });
        }
    }
    entries
}

fn is_stress(chosen: &Path) -> bool {
    shown_path(chosen) == STRESS && !chosen.exists()
}
