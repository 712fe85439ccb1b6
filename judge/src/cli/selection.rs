//! Which cases a command is to use.

use std::path::{Path, PathBuf};

use super::settings::RARE;
use super::{Context, OWN_CASES};
use crate::case::{Entry, STRESS, Suite};
use crate::judge::timing;
use crate::problem::stress;
use crate::report::path_as_argument;
use crate::text::shown_path;

#[derive(clap::Args, Default)]
pub struct Selection {
    /// Use only these cases: a file, a folder, or a name that a report printed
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
        let chosen = self.cases.iter().filter(|chosen| !is_stress(chosen));
        let (mut paths, names): (Vec<PathBuf>, Vec<PathBuf>) =
            chosen.cloned().partition(|path| path.symlink_metadata().is_ok());
        if names.is_empty() {
            return Suite::from_paths(&paths);
        }

        let mut named = everything();
        for case in names.iter().filter_map(|name| timing::case_named(name.to_str()?)) {
            named.entries.push(Entry { name: case.name.clone(), case: Ok(case) });
        }
        let is_named = |case: &str, name: &PathBuf| Path::new(case).starts_with(name);
        named.entries.retain(|entry| names.iter().any(|name| is_named(&entry.name, name)));
        let is_known =
            |name: &&PathBuf| named.entries.iter().any(|entry| is_named(&entry.name, name));
        paths.extend(names.iter().filter(|name| !is_known(name)).cloned());
        let mut suite = Suite::from_paths(&paths);
        for error in
            suite.entries.iter_mut().filter_map(|entry| entry.case.as_mut().err()).flatten()
        {
            if names.contains(&error.file) {
                error.message += ", and no case has that name";
            }
        }
        suite.entries.append(&mut named.entries);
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

fn is_stress(chosen: &Path) -> bool {
    shown_path(chosen) == STRESS && !chosen.exists()
}
