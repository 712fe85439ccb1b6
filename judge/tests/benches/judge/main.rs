//! What the judge costs, as ratios within one run. It drives the real programs.
//! Each ratio is printed with its goal, and a goal that is missed fails the run once it is over.
//!
//! Name sections to run only those: `cargo bench -p word-ladder-tests --bench judge -- load`.

mod aids;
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
#[path = "../../support/mod.rs"]
mod support;

use std::env;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

const SECTIONS: &[(&str, fn())] = &[
    ("practising", practising::run),
    ("first-build", first_build::run),
    ("languages", languages::run),
    ("limits", languages::limits_and_explanations),
    ("locating", locating::run),
    ("aids", aids::run),
    ("outsize", outsize::run),
    ("margins", margins::run),
    ("load", load::run),
    ("files", files::run),
    ("scoring", scoring::run),
    ("growth", growth::run),
];

static HAS_MISSED: AtomicBool = AtomicBool::new(false);

fn main() -> ExitCode {
    let chosen: Vec<String> = env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    let names: Vec<&str> = SECTIONS.iter().map(|(name, _)| *name).collect();
    for wanted in &chosen {
        assert!(names.contains(&wanted.as_str()), "`{wanted}` is none of {names:?}");
    }
    let mut missed_in = Vec::new();
    for &(name, run) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|wanted| wanted == name) {
            println!("\n# {name}\n");
            println!("\nThis section took {:.0} s.", seconds(run));
            if HAS_MISSED.swap(false, Ordering::Relaxed) {
                missed_in.push(name);
            }
        }
    }
    if missed_in.is_empty() {
        return ExitCode::SUCCESS;
    }
    println!("\nGoals were MISSED in: {}", missed_in.join(", "));
    ExitCode::FAILURE
}

/// Words for whether a goal is met. A miss also fails the run.
fn goal(description: &str, is_met: bool) -> String {
    HAS_MISSED.fetch_or(!is_met, Ordering::Relaxed);
    format!("({description}: {})", if is_met { "met" } else { "MISSED" })
}

fn at_most(most: f64, measured: f64) -> String {
    // A figure that this system cannot give misses nothing.
    if measured.is_nan() {
        return "(not measured)".into();
    }
    goal(&format!("at most {most}"), measured <= most)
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

fn shipped_solution() -> String {
    ::languages::RUST.approach("two-way").unwrap().into()
}

fn sample(path: &str) -> String {
    std::fs::read_to_string(support::in_checkout(&format!("judge/tests/solutions/{path}"))).unwrap()
}
