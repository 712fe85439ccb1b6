//! Tests that need something a machine may lack, such as a language, and are ignored without it.

mod approaches;
mod behaviours;
mod benching;
mod cpp;
mod explanations;
mod folders;
mod go;
mod java;
mod javascript;
mod named_lines;
mod outside;
mod python;
mod readme;
mod refusals;
mod rust;
mod schema;
mod scoring;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod systems;
mod terminals;

use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;

use libtest_mimic::{Arguments, Trial};
use word_ladder_judge::internal::Language;

/// The whole matrix takes many minutes, so only tests with one of these in their names run by
/// default. `--include-ignored` runs all of them, as CI does.
const QUICK: [&str; 7] = [
    "approach two-way",
    "an index out of range",
    "examples/",
    "explanations::all",
    "outside/",
    "schema/",
    "terminal/",
];

fn main() -> ExitCode {
    let trials = [
        approaches::trials(),
        refusals::trials(),
        cpp::trials(),
        java::trials(),
        python::trials(),
        rust::trials(),
        javascript::trials(),
        go::trials(),
        #[cfg(unix)]
        systems::trials(),
        explanations::trials(),
        scoring::trials(),
        terminals::trials(),
        named_lines::trials(),
        outside::trials(),
        behaviours::trials(),
        folders::trials(),
        benching::trials(),
        readme::trials(),
        schema::trials(),
    ];
    let trials = trials.into_iter().flatten().map(|trial| {
        let is_quick = QUICK.iter().any(|part| trial.name().contains(part));
        trial.with_ignored_flag(!is_quick)
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

/// A test that judges a file of this name, and so needs its language.
fn trial_for(file: &Path, name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    let language = Language::of(file).unwrap();
    static INSTALLED: OnceLock<Vec<&str>> = OnceLock::new();
    let installed = INSTALLED.get_or_init(|| {
        Language::ALL.iter().filter(|one| one.is_installed()).map(|one| one.name).collect()
    });
    let missing = (!installed.contains(&language.name))
        .then(|| format!("{} is not installed", language.name));
    support::trial_unless(missing, name, test)
}
