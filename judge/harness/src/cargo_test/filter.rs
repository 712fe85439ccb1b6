//! An argument that chooses tests: a part of their names, or a path under `cases/`.

use std::path::{self, Path, PathBuf};

use problem::case::{STRESS, Suite};

use super::test::Test;

const MOST_SUGGESTED: usize = 3;

#[derive(Clone)]
pub struct Filter {
    text: String,
    is_exact: bool,
    /// The file or directory that it names, starting with `cases`.
    path: Option<PathBuf>,
}

impl Filter {
    /// `directory` is the one in which the user typed it.
    pub fn new(text: &str, is_exact: bool, directory: &Path) -> Self {
        Self { text: text.into(), is_exact, path: path_under_cases(&directory.join(text)) }
    }

    /// The name of the one test that it can match.
    pub fn exact_name(&self) -> Option<&str> {
        (self.is_exact && self.path.is_none()).then_some(&self.text)
    }

    /// A hidden case also answers to its real name, so that `cargo test hit` works in a mock round.
    pub fn matches(&self, test: &Test) -> bool {
        let is_in_path = |(file, path): (&Path, &Path)| {
            file.starts_with(path) || file.with_extension("") == path
        };
        self.matches_name(test.name())
            || self.matches_name(&test.real_name)
            || test.file().zip(self.path.as_deref()).is_some_and(is_in_path)
    }

    fn matches_name(&self, name: &str) -> bool {
        if self.is_exact { name == self.text } else { name.contains(&self.text) }
    }

    pub fn note_on_no_match(&self, suite: &Suite) -> String {
        let mut names = Vec::from_iter(suite.entries.iter().map(|entry| entry.name.as_str()));
        names.push(STRESS);
        names.sort_by(|a, b| self.likeness(b).total_cmp(&self.likeness(a)));
        names.truncate(MOST_SUGGESTED);
        format!("no case matches `{}`; the closest names are {}", self.text, names.join(", "))
    }

    /// A filter is meant as a part of a name, so it is compared with each run of the name's words.
    fn likeness(&self, name: &str) -> f64 {
        let filter = self.text.to_lowercase();
        let length = filter.split(|c: char| !c.is_alphanumeric()).count();
        let words = Vec::from_iter(name.split(|c: char| !c.is_alphanumeric()));
        let runs = words.windows(length.min(words.len())).map(|run| run.join("-").to_lowercase());
        runs.map(|run| strsim::normalized_damerau_levenshtein(&filter, &run)).fold(0.0, f64::max)
    }
}

/// The path is tried as typed, since `cases/` may hold links, and then with `..` and links resolved.
fn path_under_cases(typed: &Path) -> Option<PathBuf> {
    let cases = Path::new("cases");
    let below = |resolve: fn(&Path) -> Option<PathBuf>| {
        Some(cases.join(resolve(typed)?.strip_prefix(resolve(cases)?).ok()?))
    };
    below(|path| path::absolute(path).ok()).or_else(|| below(|path| path.canonicalize().ok()))
}
