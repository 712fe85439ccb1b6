//! An Accepted verdict after an edit, in each language.

use std::time::SystemTime;

use cli::LANGUAGES;
use languages::RUST;
use runner::build::Language;

use crate::medians;
use crate::support::Directory;

pub fn run() {
    println!("{:12} {:>9} {:>9}", "", "Accepted", "/ Rust");
    for language in installed() {
        // The first build fills the toolchain's own cache, and the median passes over it.
        let times = medians(3, &[&|| accept(language), &|| accept(&RUST)]);
        println!("{:12} {:>7.2} s {:>9.2}", language.name, times[0], times[0] / times[1]);
    }
}

pub fn installed() -> Vec<&'static Language> {
    LANGUAGES.iter().copied().filter(|one| one.is_installed()).collect()
}

/// The source with a new comment, so that no cached build is of use.
pub fn edited(language: &Language, source: &str) -> String {
    let comment = if language.key == "python" { "#" } else { "//" };
    format!("{source}\n{comment} {:?}\n", SystemTime::now())
}

/// Runs a `ladder` command on a source that it has not seen, and checks the exit status.
pub fn run_uncached(command: &str, language: &Language, source: &str, status: i32) {
    let file = format!("my.{}", language.extensions[0]);
    let directory = Directory::new().with(&file, edited(language, source));
    directory.ladder(&format!("{command} {file}")).exits(status);
}

pub fn accept(language: &Language) {
    run_uncached("judge", language, language.approach("substitution").unwrap(), 0);
}
