//! The state of the files that `--watch` follows.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use problem::case::{files_under, is_yaml};

use crate::OWN_CASES;

/// A file's size and times, if it exists.
type Stamp = Option<(u64, Option<SystemTime>, Option<SystemTime>)>;

#[derive(PartialEq)]
pub struct Snapshot {
    file: PathBuf,
    /// What `--cases` gives.
    chosen: Vec<PathBuf>,
    solution: Stamp,
    cases: BTreeMap<PathBuf, Stamp>,
    /// Which files these are is known only once the cases have been read.
    dictionaries: BTreeMap<PathBuf, Stamp>,
}

impl Snapshot {
    pub fn take(
        file: &Path,
        chosen: &[PathBuf],
        dictionaries: impl IntoIterator<Item = PathBuf>,
    ) -> Self {
        let mut roots = chosen.to_vec();
        // What is no path is the name of a case, which may be in the user's directory.
        if roots.is_empty() || roots.iter().any(|root| !root.exists()) {
            roots.push(OWN_CASES.into());
        }
        let files =
            roots.iter().filter(|root| root.exists()).flat_map(|root| files_under(root, &[], true));
        let cases = files.flatten().filter(|path| is_yaml(path) || roots.contains(path));
        let stamped = |path: PathBuf| (path.clone(), stamp(&path));
        Self {
            file: file.into(),
            chosen: chosen.into(),
            solution: stamp(file),
            cases: cases.map(stamped).collect(),
            dictionaries: dictionaries.into_iter().map(stamped).collect(),
        }
    }

    pub fn retaken(&self) -> Self {
        Self::take(&self.file, &self.chosen, self.dictionaries.keys().cloned())
    }

    pub fn is_current(&self) -> bool {
        *self == self.retaken()
    }

    /// Whether a case of this snapshot is changed or gone in a later one.
    pub fn has_lost_a_case(&self, later: &Self) -> bool {
        self.cases.iter().any(|(path, stamp)| later.cases.get(path) != Some(stamp))
    }

    pub fn follow_dictionaries(&mut self, paths: Vec<PathBuf>) {
        let stamped = |path: PathBuf| {
            let known = self.dictionaries.get(&path).copied();
            (path.clone(), known.unwrap_or_else(|| stamp(&path)))
        };
        self.dictionaries = paths.into_iter().map(stamped).collect();
    }

    /// The judge's own save is no reason to judge again.
    pub fn accept_saved_case(&mut self, saved: &Path) {
        let is_saved = |path: &Path| {
            path.file_name() == saved.file_name()
                && fs::canonicalize(path).ok() == fs::canonicalize(saved).ok()
        };
        let now = self.retaken();
        self.cases.extend(now.cases.into_iter().filter(|(path, _)| is_saved(path)));
    }
}

pub fn locked(snapshot: &Mutex<Snapshot>) -> MutexGuard<'_, Snapshot> {
    snapshot.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stamp(path: &Path) -> Stamp {
    fs::metadata(path).ok().map(|file| (file.len(), file.modified().ok(), file.created().ok()))
}
