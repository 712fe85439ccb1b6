//! `ladder judge --save`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::case::{Case, to_yaml};
use crate::files::{FileMessage, write_numbered};
use crate::judge::{Failure, Recurrence};

/// Names the file for the mistake. A failure that is already saved there is not saved again.
pub fn save(failure: &Failure, folder: &Path) -> Result<PathBuf, FileMessage> {
    let title = failure.original.verdict().title();
    let stem = match &failure.diagnosis {
        Some(diagnosis) => diagnosis.kind.name().into(),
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
        1 => folder.join(format!("{stem}.yaml")),
        _ => folder.join(format!("{stem}-{number}.yaml")),
    };
    let mut existing = (1..).map(path_for).take_while(|path| path.is_file());
    match existing.find(|path| fs::read(path).is_ok_and(|bytes| bytes == yaml.as_bytes())) {
        Some(path) => Ok(path),
        None => write_numbered(path_for, yaml.as_bytes())
            .map_err(|error| FileMessage::cannot("save a case in", folder, &error)),
    }
}
