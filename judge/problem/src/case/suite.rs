//! A set of cases from any number of files, each under a name of its own.

use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::Case;
use super::dictionary::Dictionaries;
use super::discovery::{CaseFile, Listing, is_litter, is_yaml, list, name_of};
use super::load::{Entry, Loaded, load};
use super::misnamed::note_if_misnamed;
use crate::files::{FileMessage, read_text, text_from_bytes};

/// The name of the stress test, which no case may take.
pub const STRESS: &str = "stress";

/// The directories of `cases/` whose files are built in. `build.rs` has the same list.
pub const BUILT_IN_DIRECTORIES: [&str; 6] =
    ["examples", "edges", "no-path", "traps", "large", BOUNDS_OF_ALL];

/// The directory that only the question `all` runs. The others have larger bounds, which `large` reaches.
pub const BOUNDS_OF_ALL: &str = "bounds-of-all";

/// Each file of those directories: its path under `cases/`, and its contents.
pub type BuiltInCases = &'static [(&'static str, &'static [u8])];

#[derive(Default)]
pub struct Suite {
    pub entries: Vec<Entry>,
    pub notes: Vec<FileMessage>,
    dictionaries: Dictionaries,
    files: HashSet<PathBuf>,
    uses_of_name: HashMap<String, usize>,
}

impl Suite {
    /// The built-in cases, and those in the directory `own` if it exists. A file there that is a copy
    /// of a built-in one stands in for it.
    pub fn built_in_and(built_in: BuiltInCases, own: &Path) -> Self {
        let mut suite = Self::default();
        let mut embedded = Vec::new();
        for &(file, bytes) in built_in {
            let file = Path::new(file);
            if is_yaml(file) && !file.iter().any(is_litter) {
                embedded.push((file, text_from_bytes(bytes, file)));
            }
        }
        let listing = if own.is_dir() { list(own) } else { Listing::default() };
        for found in listing.cases {
            suite.add_file(found, |path, text| {
                let copy = embedded.iter().position(|(file, built_in)| {
                    own.join(file) == path && built_in.as_deref().is_ok_and(|same| same == text)
                });
                if let Some(index) = copy {
                    drop(embedded.remove(index));
                }
                copy.is_some()
            });
        }
        suite.note_misnamed(&listing.others);
        for (file, text) in embedded {
            let mut loaded = load(&name_of(file), file, &text, &mut suite.dictionaries);
            for case in loaded.entries.iter_mut().flat_map(|entry| &mut entry.case) {
                case.place = None;
            }
            suite.add_loaded(loaded, true);
        }
        suite
    }

    /// The cases in this directory, if it exists, apart from any copies of the built-in ones.
    pub fn own(built_in: BuiltInCases, directory: &Path) -> Self {
        let mut suite = Self::default();
        let mut listing = if directory.is_dir() { list(directory) } else { Listing::default() };
        listing.cases.retain(|found| match &found.path {
            Ok(path) => !is_copy_of_built_in(path, directory, built_in),
            Err(_) => true,
        });
        for found in listing.cases {
            suite.add_file(found, |_, _| false);
        }
        suite
    }

    /// The `cases/` directory of a checkout, reading only the files whose case names are wanted.
    pub fn of_checkout(wanted: impl Fn(&str) -> bool) -> Self {
        let root = Path::new("cases");
        let is_built_in = |path: &Path| {
            BUILT_IN_DIRECTORIES
                .iter()
                .any(|directory| path.parent() == Some(&root.join(directory)))
        };
        let mut suite = Self::default();
        let mut listing = list_or_error(root);
        for found in listing.cases.into_iter().filter(|found| wanted(&found.name)) {
            suite.add_file(found, |path, _| is_built_in(path));
        }
        listing.others.retain(|path| wanted(&name_of(path.strip_prefix(root).unwrap_or(path))));
        suite.note_misnamed(&listing.others);
        suite
    }

    /// The cases of these files and directories. Finding none under a path is a bad entry.
    pub fn from_paths(paths: &[PathBuf]) -> Self {
        let mut suite = Self::default();
        let mut others = Vec::new();
        for listing in paths.iter().map(|root| list_or_error(root)) {
            for found in listing.cases {
                suite.add_file(found, |_, _| false);
            }
            others.extend(listing.others);
        }
        suite.note_misnamed(&others);
        suite
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.entries.iter().flat_map(|entry| &entry.case)
    }

    pub fn bad_cases(&self) -> usize {
        self.entries.iter().filter(|entry| entry.case.is_err()).count()
    }

    /// Each error once, though it may spoil several cases that share an anchor.
    pub fn errors(&self) -> impl Iterator<Item = &FileMessage> {
        let mut seen = HashSet::default();
        let errors = self.entries.iter().filter_map(|entry| entry.case.as_ref().err()).flatten();
        errors.filter(move |&error| seen.insert(error))
    }

    /// The word lists that the cases name.
    pub fn dictionaries(&self) -> Vec<PathBuf> {
        self.dictionaries.named.iter().cloned().collect()
    }

    fn note_misnamed(&mut self, others: &[PathBuf]) {
        for path in others {
            let is_used = self.files.contains(path) || self.dictionaries.named.contains(path);
            if !is_used && let Some(note) = note_if_misnamed(path) {
                self.notes.push(note);
            }
        }
    }

    /// `is_built_in` is given the file's path and text.
    fn add_file(&mut self, found: CaseFile, is_built_in: impl FnOnce(&Path, &str) -> bool) {
        let (path, text) = match found.path {
            Ok(path) if !self.files.insert(path.clone()) => return,
            Ok(path) => (path.clone(), read_text(&path)),
            Err(error) => (error.file.clone(), Err(error)),
        };
        let is_built_in = text.as_ref().is_ok_and(|text| is_built_in(&path, text));
        let loaded = load(&found.name, &path, &text, &mut self.dictionaries);
        self.add_loaded(loaded, is_built_in);
    }

    fn add_loaded(&mut self, loaded: Loaded, is_built_in: bool) {
        self.notes.extend(loaded.notes);
        for mut entry in loaded.entries {
            entry.name = self.unused_name(entry.name);
            if let Ok(case) = &mut entry.case {
                case.name.clone_from(&entry.name);
                case.is_built_in = is_built_in;
            }
            self.entries.push(entry);
        }
    }

    /// Test runners count tests of one name once, so later ones become `name~2`, `name~3`.
    fn unused_name(&mut self, mut name: String) -> String {
        loop {
            let uses_by_the_judge = if name == STRESS { 1 } else { 0 };
            let uses = self.uses_of_name.entry(name.clone()).or_insert(uses_by_the_judge);
            *uses += 1;
            if *uses == 1 {
                return name;
            }
            name = format!("{name}~{uses}");
        }
    }
}

/// Whether a file below `directory` has the path and the text of a built-in one.
fn is_copy_of_built_in(path: &Path, directory: &Path, built_in: BuiltInCases) -> bool {
    let Some((_, bytes)) = built_in.iter().find(|(file, _)| directory.join(file) == path) else {
        return false;
    };
    text_from_bytes(bytes, path).ok() == read_text(path).ok()
}

fn list_or_error(root: &Path) -> Listing {
    let mut listing = list(root);
    if listing.cases.is_empty() {
        let error =
            FileMessage::on(root, "no cases: this directory holds no `.yaml` or `.yml` file");
        listing.cases.push(CaseFile { name: name_of(root), path: Err(error) });
    }
    listing
}
