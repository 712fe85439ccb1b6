//! The languages, for unit tests. The crate itself knows none.

use languages::{CPP, GO, JAVA, JAVASCRIPT, PYTHON, RUST, TYPESCRIPT};
use runner::build::Language;

pub static LANGUAGES: [&Language; 7] = [&RUST, &CPP, &PYTHON, &JAVA, &JAVASCRIPT, &TYPESCRIPT, &GO];

pub fn language_named(key: &str) -> &'static Language {
    LANGUAGES.into_iter().find(|language| language.key == key).unwrap()
}
