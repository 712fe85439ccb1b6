//! Tests that need something a machine may lack, such as a language, and are ignored without it.

mod behaviours;
mod benching;
mod folders;
mod outside;
mod shipped;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use word_ladder::internal::Language;

fn main() -> ExitCode {
    let trials = [
        shipped::trials(),
        outside::trials(),
        behaviours::trials(),
        folders::trials(),
        benching::trials(),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().flatten().collect()).exit_code()
}

/// A test that judges a file of this name, and so needs its language.
fn trial_for(file: &Path, name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    let language = Language::of(file).unwrap();
    support::trial_unless(
        (!language.is_installed()).then(|| format!("{} is not installed", language.name)),
        name,
        test,
    )
}
