//! The waits that users feel, as ratios within one run, and how time and memory grow with size.
//! It drives the real programs, and fails only if one of them gives a wrong result.
//!
//! Name sections to run only those: `cargo bench -p word-ladder-tests --bench judge -- verdicts`.

mod accuracy;
mod baselines;
mod cargo_test;
mod case_files;
mod first_build;
mod growth;
mod long_solutions;
mod rejections;
#[path = "../../support/mod.rs"]
mod support;
mod verdicts;

use std::env;
use std::time::Instant;

const SECTIONS: &[(&str, fn())] = &[
    ("first-build", first_build::run),
    ("cargo-test", cargo_test::run),
    ("verdicts", verdicts::run),
    ("rejections", rejections::run),
    ("accuracy", accuracy::run),
    ("long-solutions", long_solutions::run),
    ("case-files", case_files::run),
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
    times.into_iter().map(median).collect()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn shipped_solution() -> String {
    languages::RUST.approach("two-way").unwrap().into()
}
