//! The languages that the command takes. No other crate lists them, so `cargo test` links only Rust's.

use std::path::Path;

use languages::{CPP, GO, JAVA, JAVASCRIPT, PYTHON, RUST, TYPESCRIPT};
use problem::files::FileMessage;
use problem::text::series;
use runner::build::Language;

pub static LANGUAGES: [&Language; 7] = [&RUST, &CPP, &PYTHON, &JAVA, &JAVASCRIPT, &TYPESCRIPT, &GO];

/// The language that a file's extension stands for.
pub fn language_of(path: &Path) -> Result<&'static Language, FileMessage> {
    LANGUAGES.into_iter().find(|language| language.has_file(path)).ok_or_else(|| {
        let known = series(&LANGUAGES.map(|one| format!(".{}", one.extensions[0])), "or");
        FileMessage::on(path, format!("cannot tell the language; the name must end in {known}"))
    })
}

/// The language that a value of `--language` stands for.
pub fn language_named(text: &str) -> Result<&'static Language, String> {
    let is_meant = |language: &&Language| {
        let mut names = [language.key, language.name, language.extensions[0]].into_iter();
        names.any(|name| text.eq_ignore_ascii_case(name))
    };
    LANGUAGES.into_iter().find(is_meant).ok_or_else(|| {
        let keys = LANGUAGES.map(|language| language.key.into());
        format!("the languages are {}", series(&keys, "and"))
    })
}
