//! What differs between languages. Each is one folder, with its driver, starter and approaches.

mod cpp;
mod go;
mod java;
mod javascript;
mod native_debugger;
mod python;
pub mod rust;
mod typescript;

use std::path::Path;
use std::str::FromStr;

pub use crate::build::Language;
use crate::build::{Builder, Source};
use crate::files::{FileMessage, read_bytes, text_from_bytes};
use crate::process::Cancel;
use crate::text::series;

/// Both are far above any real solution, and keep the work on its syntax tree short.
const MOST_SOURCE_KIB: usize = 512;
const MOST_NESTING: usize = 500;

impl Language {
    pub const RUST: &'static Self = &rust::RUST;
    pub const ALL: &'static [&'static Self] = &[
        Self::RUST,
        &cpp::CPP,
        &python::PYTHON,
        &java::JAVA,
        &javascript::JAVASCRIPT,
        &typescript::TYPESCRIPT,
        &go::GO,
    ];

    pub fn of(path: &Path) -> Result<&'static Self, FileMessage> {
        let extension = path.extension().unwrap_or_default();
        let matches = |language: &&Self| {
            language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        Self::ALL.iter().copied().find(matches).ok_or_else(|| {
            let known: Vec<_> =
                Self::ALL.iter().map(|one| format!(".{}", one.extensions[0])).collect();
            let known = series(&known, "or");
            FileMessage::on(path, format!("cannot tell the language; the name must end in {known}"))
        })
    }

    pub fn is_installed(&self) -> bool {
        let builder = Builder::new(Cancel::default());
        builder.is_ok_and(|builder| self.tools.iter().all(|tool| tool.find(&builder).is_ok()))
    }
}

impl Source {
    /// The extension gives the language.
    pub fn read(path: &Path) -> Result<Self, FileMessage> {
        let saved = read_bytes(path)?;
        let text = text_from_bytes(&saved, path)?;
        let language = Language::of(path)?;
        if text.trim().is_empty() {
            return Err(FileMessage::at(
                path,
                1,
                "the file is empty; `ladder new` writes a starter",
            ));
        }
        if text.len() > MOST_SOURCE_KIB << 10 {
            let cause = format!("a solution may have at most {MOST_SOURCE_KIB} KiB of code");
            return Err(FileMessage::at(path, 1, cause));
        }
        if let Some(node) = language.parse(&text).root().first_deeper_than(MOST_NESTING) {
            let cause = format!("the code is nested more than {MOST_NESTING} levels deep");
            return Err(FileMessage::at(path, node.line(), cause));
        }
        Ok(Self { saved: saved.into(), ..Self::new(path, &text, language) })
    }
}

impl FromStr for &'static Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_meant = |language: &Self| {
            let mut names = [language.key, language.name, language.extensions[0]].into_iter();
            names.any(|name| text.eq_ignore_ascii_case(name))
        };
        Language::ALL.iter().copied().find(is_meant).ok_or_else(|| {
            let keys: Vec<_> = Language::ALL.iter().map(|language| language.key.into()).collect();
            format!("the languages are {}", series(&keys, "and"))
        })
    }
}
