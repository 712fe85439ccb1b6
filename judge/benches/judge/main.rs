//! What the judge costs, as ratios within one run. It drives the real programs, and asserts no time.
//!
//! Name sections to run only those: `cargo bench -p word-ladder-judge --bench judge -- load`.

mod baselines;
mod files;
mod first_build;
mod growth;
mod languages;
mod load;
mod locating;
mod margins;
mod outsize;
mod practising;
mod scoring;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::env;
use std::time::Instant;

const SECTIONS: &[(&str, fn())] = &[
    ("practising", practising::run),
    ("first-build", first_build::run),
    ("languages", languages::run),
    ("last-release", languages::against_the_release),
    ("limits", languages::limits_and_explanations),
    ("locating", locating::run),
    ("outsize", outsize::run),
    ("margins", margins::run),
    ("load", load::run),
    ("files", files::run),
    ("scoring", scoring::run),
    ("growth", growth::run),
];

fn main() {
    let chosen: Vec<String> = env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    let names: Vec<&str> = SECTIONS.iter().map(|(name, _)| *name).collect();
    for wanted in &chosen {
        assert!(names.contains(&wanted.as_str()), "`{wanted}` is none of {names:?}");
    }
    for &(name, run) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|wanted| wanted == name) {
            println!("\n# {name}\n");
            println!("\nThis section took {:.0} s.", seconds(run));
        }
    }
}

fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// Takes the jobs in turn, so that a slow spell of the machine falls on all of them.
fn medians(rounds: usize, jobs: &[&dyn Fn()]) -> Vec<f64> {
    let mut times = vec![Vec::new(); jobs.len()];
    for _ in 0..rounds {
        for (job, times) in jobs.iter().zip(&mut times) {
            times.push(seconds(job));
        }
    }
    times
        .iter_mut()
        .map(|times| *times.select_nth_unstable_by(rounds / 2, f64::total_cmp).1)
        .collect()
}

fn sample(path: &str) -> String {
    std::fs::read_to_string(support::in_checkout(&format!("judge/tests/solutions/{path}"))).unwrap()
}
