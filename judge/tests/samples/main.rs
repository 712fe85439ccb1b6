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
mod outside;
mod python;
mod readme;
mod refusals;
mod rust;
#[path = "../support/mod.rs"]
mod support;
mod systems;
mod terminals;

use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;

use libtest_mimic::{Arguments, Trial};
use word_ladder_judge::internal::Language;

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
        systems::trials(),
        explanations::trials(),
        terminals::trials(),
        outside::trials(),
        behaviours::trials(),
        folders::trials(),
        benching::trials(),
        readme::trials(),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().flatten().collect()).exit_code()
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
