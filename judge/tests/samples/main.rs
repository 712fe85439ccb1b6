//! Tests that need something a machine may lack, such as a language, and are ignored without it.

mod approaches;
mod behaviours;
mod benching;
mod both_ways;
mod confinement;
mod cpp;
mod directories;
mod drills;
mod editors;
mod explanations;
mod go;
mod java;
mod javascript;
mod locating;
mod named_lines;
mod outside;
mod own_data;
mod patches;
mod python;
mod readme;
mod refusals;
mod rust;
mod schema;
mod scoring;
mod signatures;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod systems;
mod terminals;
mod tracing;
mod wrong_steps;

use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;

use cli::{LANGUAGES, language_of};
use libtest_mimic::{Arguments, Trial};

/// The kind of the tests that run by default, since the whole matrix takes many minutes.
/// `--include-ignored` runs all of them, as CI does.
const QUICK: &str = "quick";

fn main() -> ExitCode {
    let all_quick = |trials: Vec<Trial>| Vec::from_iter(trials.into_iter().map(quick));
    let trials = [
        approaches::trials(),
        refusals::trials(),
        cpp::trials(),
        java::trials(),
        python::trials(),
        rust::trials(),
        both_ways::trials(),
        signatures::trials(),
        patches::trials(),
        javascript::trials(),
        go::trials(),
        #[cfg(unix)]
        systems::trials(),
        explanations::trials(),
        scoring::trials(),
        all_quick(terminals::trials()),
        named_lines::trials(),
        tracing::trials(),
        locating::trials(),
        confinement::trials(),
        own_data::trials(),
        wrong_steps::trials(),
        drills::trials(),
        editors::trials(),
        all_quick(outside::trials()),
        behaviours::trials(),
        directories::trials(),
        benching::trials(),
        all_quick(readme::trials()),
        all_quick(schema::trials()),
    ];
    let trials = trials.into_iter().flatten().map(|trial| {
        let is_quick = trial.kind() == QUICK;
        trial.with_ignored_flag(!is_quick)
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn quick(trial: Trial) -> Trial {
    trial.with_kind(QUICK)
}

fn quick_if(is_quick: bool, trial: Trial) -> Trial {
    if is_quick { quick(trial) } else { trial }
}

/// A test that judges a file of this name, and so needs its language.
fn trial_for(file: &Path, name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    let language = language_of(file).unwrap();
    static INSTALLED: OnceLock<Vec<&str>> = OnceLock::new();
    let installed = INSTALLED.get_or_init(|| {
        LANGUAGES.iter().filter(|one| one.is_installed()).map(|one| one.name).collect()
    });
    let missing = (!installed.contains(&language.name))
        .then(|| format!("{} is not installed", language.name));
    support::trial_unless(missing, name, test)
}
