//! A set of cases from any number of files, each under a name of its own.

use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::Case;
use super::discovery::{Found, case_files, name_of};
use super::load::{Dictionaries, Loaded, load};
use crate::files::{Remark, read_text};

/// The name of the stress test, which no case may take.
pub const STRESS: &str = "stress";

/// Each file's path under `cases/`, and its text.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/built_in_cases.rs"));

pub struct Entry {
    pub name: String,
    pub case: Result<Case, Remark>,
}

#[derive(Default)]
pub struct Suite {
    pub entries: Vec<Entry>,
    pub notes: Vec<Remark>,
    dictionaries: Dictionaries,
    files: HashSet<PathBuf>,
    uses_of_name: HashMap<String, usize>,
}

impl Suite {
    /// The embedded cases, and those in the folder `own` if it exists.
    pub fn built_in_and(own: &Path) -> Self {
        let mut suite = Self::default();
        let mut copies = HashSet::default();
        if own.is_dir() {
            for found in case_files(own) {
                suite.add_file(found, |path, text| {
                    let is_copy = |(file, built_in): &&(&str, &str)| {
                        *built_in == text && own.join(file) == path
                    };
                    copies.extend(BUILT_IN.iter().find(is_copy).map(|(file, _)| *file));
                });
            }
        }
        for &(file, text) in BUILT_IN.iter().filter(|(file, _)| !copies.contains(file)) {
            let mut loaded =
                load(&name_of(Path::new(file)), Path::new(file), Ok(text), &mut suite.dictionaries);
            for case in loaded.entries.iter_mut().flat_map(|entry| &mut entry.case) {
                case.place = None;
            }
            suite.absorb(loaded);
        }
        suite
    }

    /// The cases of these files and folders. Finding none under a path is a bad entry.
    pub fn from_paths(paths: &[PathBuf]) -> Self {
        Self::from_paths_where(paths, |_| true)
    }

    /// As [`Self::from_paths`], reading only the files whose case names are wanted.
    pub fn from_paths_where(paths: &[PathBuf], wanted: impl Fn(&str) -> bool) -> Self {
        let mut suite = Self::default();
        for root in paths {
            let mut files = case_files(root);
            if files.is_empty() {
                let error =
                    Remark::on(root, "no cases: this folder holds no `.yaml` or `.yml` file");
                files.push(Found { name: name_of(root), path: Err(error) });
            }
            for found in files.into_iter().filter(|found| wanted(&found.name)) {
                suite.add_file(found, |_, _| {});
            }
        }
        suite
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.entries.iter().flat_map(|entry| &entry.case)
    }

    pub fn errors(&self) -> impl Iterator<Item = &Remark> {
        self.entries.iter().filter_map(|entry| entry.case.as_ref().err())
    }

    /// The word lists that the cases name.
    pub fn dictionaries(&self) -> Vec<PathBuf> {
        self.dictionaries.keys().map(|(path, _)| path.clone()).collect()
    }

    fn add_file(&mut self, found: Found, mut inspect: impl FnMut(&Path, &str)) {
        let loaded = match found.path {
            Ok(path) if !self.files.insert(path.clone()) => return,
            Ok(path) => {
                let text = read_text(&path).inspect(|text| inspect(&path, text));
                load(
                    &found.name,
                    &path,
                    text.as_deref().map_err(Remark::clone),
                    &mut self.dictionaries,
                )
            }
            Err(error) => {
                load(&found.name, &error.file.clone(), Err(error), &mut self.dictionaries)
            }
        };
        self.absorb(loaded);
    }

    fn absorb(&mut self, loaded: Loaded) {
        self.notes.extend(loaded.notes);
        for mut entry in loaded.entries {
            entry.name = self.claim(entry.name);
            if let Ok(case) = &mut entry.case {
                case.name.clone_from(&entry.name);
            }
            self.entries.push(entry);
        }
    }

    /// Test runners count tests of one name once, so later ones become `name~2`, `name~3`.
    fn claim(&mut self, mut name: String) -> String {
        loop {
            let reserved = usize::from(name == STRESS);
            let uses = self.uses_of_name.entry(name.clone()).or_insert(reserved);
            *uses += 1;
            if *uses == 1 {
                return name;
            }
            name = format!("{name}~{uses}");
        }
    }
}
