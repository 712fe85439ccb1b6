//! Keeps a failing input as a case.

use std::fs;
use std::path::{Path, PathBuf};

use harness::history::VisibleSummary;
use harness::judge::{Failure, Recurrence};
use problem::case::{Case, Suite, to_yaml};
use problem::files::{FileMessage, write_numbered};

pub enum Saved {
    In(PathBuf),
    /// Nothing was written, since a case of the run or of the directory has the input. Its name is
    /// `None` where a mock round withholds it.
    AlreadyACase(Option<String>),
}

impl Saved {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::In(file) => Some(file),
            Self::AlreadyACase(_) => None,
        }
    }
}

/// Saves the first failure, if there is one and a directory for it. `suite` is what the run was on.
pub fn save(
    summary: &VisibleSummary,
    suite: &Suite,
    directory: Option<&Path>,
) -> Result<Option<Saved>, FileMessage> {
    let (Some(failure), Some(directory)) = (summary.failures.first(), directory) else {
        return Ok(None);
    };
    // A failure that needs the calls before it is more than its input.
    if !matches!(failure.recurrence, Recurrence::After(_)) {
        let failing = &failure.smallest().case;
        let in_directory = Suite::from_paths(&[directory.into()]);
        if let Some(case) = same_in(suite, failing).or(same_in(&in_directory, failing)) {
            let name = (!failing.is_hidden).then(|| case.name.clone());
            return Ok(Some(Saved::AlreadyACase(name)));
        }
    }
    Ok(Some(Saved::In(write(failure, directory)?)))
}

/// A case that puts the same input to the solution.
fn same_in<'a>(suite: &'a Suite, failing: &Case) -> Option<&'a Case> {
    suite.cases().filter(|case| case.input.begin == failing.input.begin).find(|case| {
        let asked = case.translated(failing.question, failing.rules);
        case.serves(failing.question) && asked.is_ok_and(|asked| asked.input == failing.input)
    })
}

/// Names the file for the mistake.
fn write(failure: &Failure, directory: &Path) -> Result<PathBuf, FileMessage> {
    let title = failure.original.verdict().title();
    let stem = match &failure.explanation {
        Some(explanation) => explanation.kind.name().into(),
        None => title.to_lowercase().replace(' ', "-"),
    };
    let case = &failure.smallest().case;

    // The cases of one file run in the order written, so the calls that it needs go first.
    let mut documents = Vec::new();
    if let Recurrence::After(earlier) = &failure.recurrence {
        documents.extend(earlier.iter().map(|input| to_yaml(&case.with_input(input.clone()))));
    }
    let description = Some(format!("A solution got {title} on this ({stem})."));
    documents.push(to_yaml(&Case { description, ..case.clone() }));
    let yaml = documents.join("---\n");

    let path_for = |number| match number {
        1 => directory.join(format!("{stem}.yaml")),
        _ => directory.join(format!("{stem}-{number}.yaml")),
    };
    let mut existing = (1..).map(path_for).take_while(|path| path.is_file());
    match existing.find(|path| fs::read(path).is_ok_and(|bytes| bytes == yaml.as_bytes())) {
        Some(path) => Ok(path),
        None => write_numbered(path_for, yaml.as_bytes())
            .map_err(|error| FileMessage::cannot("save a case in", directory, &error)),
    }
}
