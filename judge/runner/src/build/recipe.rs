//! What it takes to build one file: which function is called, and what is added or excluded.

use std::ops::{Range, RangeInclusive};

use problem::text::{line_at, quoted};
use serde::{Deserialize, Serialize};

use super::{ErrorPlace, Function, Message, markers};
use crate::syntax::{Edit, Node, edited};

const MOST_NOTES: usize = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Recipe {
    /// With none, the file is compiled only for its errors.
    pub function: Option<Function>,
    /// The functions that would have been chosen before it, and could not be called.
    pub ruled_out: Vec<Function>,
    pub excluded: Vec<Excluded>,
    /// What LeetCode supplies, but is costly to supply unasked, as the language's compiler names it.
    pub supplied: Vec<String>,
    /// The error of the usual way of compiling, if the language's second way is taken.
    pub fallback: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Excluded {
    pub part: Scaffolding,
    /// The error by which it stood in the way.
    pub error: String,
}

/// A part of a file that belongs to its author's tests or project. It stays unless it fails.
#[derive(Clone, Serialize, Deserialize)]
pub struct Scaffolding {
    pub range: Range<usize>,
    pub lines: RangeInclusive<usize>,
    /// When its failure would show.
    pub stage: Stage,
    pub imported: Option<Imported>,
}

/// What an import in the scaffolding asks for.
#[derive(Clone, Serialize, Deserialize)]
pub struct Imported {
    /// The library, or a path in it.
    pub path: String,
    /// Whether it may bring in names that it does not spell out.
    pub is_wildcard: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Compiling,
    Loading,
}

impl Scaffolding {
    pub fn of(node: Node) -> Self {
        Self::spanning(node, node)
    }

    pub fn spanning(first: Node, last: Node) -> Self {
        Self {
            range: first.range().start..last.range().end,
            lines: first.line()..=last.last_line(),
            stage: Stage::Compiling,
            imported: None,
        }
    }

    /// An import of something that the judge may not have.
    pub fn import(self, path: &str, is_wildcard: bool) -> Self {
        Self { imported: Some(Imported { path: path.into(), is_wildcard }), ..self }
    }

    /// Where it starts.
    pub(super) fn place(&self, file: &str) -> ErrorPlace {
        let line_start = file[..self.range.start].rfind('\n').map_or(0, |at| at + 1);
        ErrorPlace::Line {
            line: *self.lines.start(),
            column: Some(file[line_start..self.range.start].chars().count() + 1),
        }
    }

    fn holds(&self, place: ErrorPlace, file: &str) -> bool {
        let ErrorPlace::Line { line, column } = place else { return false };
        let Some(column) = column else { return self.lines.contains(&line) };
        let line_start: usize = file.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let before: usize = file[line_start..].chars().take(column - 1).map(char::len_utf8).sum();
        self.range.contains(&(line_start + before))
    }
}

impl Recipe {
    /// The code that runs. What the markers leave out, or is excluded, is blank.
    pub fn judged_text(&self, whole: &str) -> String {
        let submitted = markers::submitted(whole);
        edited(&submitted, &self.blanks(&submitted))
    }

    pub(super) fn blanks(&self, file: &str) -> Vec<Edit> {
        self.excluded
            .iter()
            .map(|excluded| Edit::blank(file, excluded.part.range.clone()))
            .collect()
    }

    pub fn is_excluded(&self, part: &Scaffolding) -> bool {
        self.excluded.iter().any(|excluded| excluded.part.range == part.range)
    }

    /// Excludes the smallest piece of scaffolding around each error, and says whether there was any.
    pub(super) fn exclude_failing(
        &mut self,
        scaffolding: &[Scaffolding],
        errors: &[Message],
        stage: Stage,
        file: &str,
    ) -> bool {
        let before = self.excluded.len();
        for error in errors {
            let around =
                scaffolding.iter().filter(|one| one.stage == stage && one.holds(error.place, file));
            if let Some(part) = around.min_by_key(|part| part.range.len())
                && !self.is_excluded(part)
            {
                self.excluded.push(Excluded { part: part.clone(), error: error.text.clone() });
            }
        }
        self.excluded.len() > before
    }

    /// Says which parts were excluded, and why.
    pub(super) fn notes(&self, file: &str) -> Vec<String> {
        let mut parts: Vec<&Scaffolding> =
            self.excluded.iter().map(|excluded| &excluded.part).collect();
        parts.sort_by_key(|part| part.range.start);
        let mut notes = Vec::new();
        for part in parts.iter().take(MOST_NOTES) {
            let code = file[part.range.clone()].lines().next().unwrap_or_default();
            let fails = match part.stage {
                Stage::Compiling => "does not compile here",
                Stage::Loading => "stops the file from loading",
            };
            let line = line_at(file, part.range.start);
            notes.push(format!("line {line}, {}, {fails}, so it is excluded", quoted(code)));
        }
        if parts.len() > MOST_NOTES {
            let lines = parts[MOST_NOTES..].iter().map(|part| part.lines.start().to_string());
            notes.push(format!(
                "more code is excluded, starting on line {}",
                Vec::from_iter(lines).join(", ")
            ));
        }
        notes
    }
}
