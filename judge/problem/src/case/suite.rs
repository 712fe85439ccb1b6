//! A set of cases from any number of files, each under a name of its own.

use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::Case;
use super::built_in::{BuiltInCases, is_copy, read_built_in};
use super::dictionary::Dictionaries;
use super::discovery::{CaseFile, Listing, is_litter, is_yaml, list, name_of, note_if_misnamed};
use super::load::{Entry, Loaded, load};
use crate::files::{FileMessage, read_text, text_from_bytes};

/// The name of the stress test, which no case may take.
pub const STRESS: &str = "stress";

#[derive(Default)]
pub struct Suite {
    pub entries: Vec<Entry>,
    pub notes: Vec<FileMessage>,
    dictionaries: Dictionaries,
    files: HashSet<PathBuf>,
    uses_of_name: HashMap<String, usize>,
}

impl Suite {
    /// The built-in cases, and the user's [own](Self::own).
    pub fn built_in_and(built_in: BuiltInCases, own: &Path) -> Self {
        let mut suite = Self::own(built_in, own);
        for (file, bytes) in built_in {
            let file = Path::new(file);
            if !is_yaml(file) || file.iter().any(is_litter) {
                continue;
            }
            let text = text_from_bytes(bytes, file);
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
        let listing = if directory.is_dir() { list(directory) } else { Listing::default() };
        for found in listing.cases {
            if !is_copy(&found, directory, built_in) {
                suite.add_file(found, false);
            }
        }
        suite.note_misnamed(&listing.others);
        suite
    }

    /// The `cases/` directory of a checkout, parsing only the files whose case names are wanted.
    pub fn of_checkout(wanted: impl Fn(&str) -> bool) -> Self {
        let root = Path::new("cases");
        let built_in = read_built_in(root);
        let mut suite = Self::default();
        let mut listing = list_or_error(root);
        for found in listing.cases.into_iter().filter(|found| wanted(&found.name)) {
            let is_built_in = is_copy(&found, root, built_in);
            suite.add_file(found, is_built_in);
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
                suite.add_file(found, false);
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

    fn add_file(&mut self, found: CaseFile, is_built_in: bool) {
        let (path, text) = match found.path {
            Ok(path) if !self.files.insert(path.clone()) => return,
            Ok(path) => (path.clone(), read_text(&path)),
            Err(error) => (error.file.clone(), Err(error)),
        };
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

fn list_or_error(root: &Path) -> Listing {
    let mut listing = list(root);
    if listing.cases.is_empty() {
        let error = FileMessage::on(root, "no cases: this directory has no `.yaml` or `.yml` file");
        listing.cases.push(CaseFile { name: name_of(root), path: Err(error) });
    }
    listing
}
