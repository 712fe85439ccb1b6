//! A rejection and `ladder locate`, against an Accepted verdict. None of them is cached.

use std::fs;

use cli::language_of;
use languages::RUST;
use runner::build::Language;
use walkdir::WalkDir;

use crate::support::in_checkout;
use crate::verdicts::{accept, installed, run_uncached};
use crate::{median, medians, seconds};

const UNFIXABLE: &str = "judge/tests/solutions/wrong_answer/first-depth-first-path.rs";
const SAMPLES_PER_LANGUAGE: usize = 5;

pub fn run() {
    println!(
        "{:12} {:>8} {:>9} {:>10} {:>8}",
        "Medians", "samples", "Accepted", "rejection", "locate"
    );
    for language in installed() {
        let samples = wrong_samples(language);
        let (mut accepted, mut rejected, mut located) = (Vec::new(), Vec::new(), Vec::new());
        for source in &samples {
            accepted.push(seconds(|| accept(language)));
            rejected.push(seconds(|| run_uncached("judge", language, source, 1)));
            located.push(seconds(|| run_uncached("locate", language, source, 1)));
        }
        let [accepted, rejected, located] = [accepted, rejected, located].map(median);
        println!(
            "{:12} {:>8} {accepted:>7.2} s {:>10.2} {:>8.2}",
            language.name,
            samples.len(),
            rejected / accepted,
            located / accepted
        );
    }
    let unfixable = fs::read_to_string(in_checkout(UNFIXABLE)).unwrap();
    let times = medians(3, &[&|| run_uncached("locate", &RUST, &unfixable, 1), &|| accept(&RUST)]);
    println!("`locate` in Rust, when no fix exists: {:.2}", times[0] / times[1]);
}

/// A few samples that get a wrong answer or crash, spread evenly over those of the language.
pub fn wrong_samples(language: &Language) -> Vec<String> {
    let directories = ["wrong_answer", "runtime_error"]
        .map(|name| in_checkout("judge/tests/solutions").join(name));
    let paths = directories
        .iter()
        .flat_map(|directory| WalkDir::new(directory).sort_by_file_name())
        .flatten();
    let own =
        paths.filter(|entry| language_of(entry.path()).is_ok_and(|one| one.key == language.key));
    let all: Vec<String> = own.map(|entry| fs::read_to_string(entry.path()).unwrap()).collect();
    assert!(!all.is_empty(), "there is no wrong sample in {}", language.name);
    let step = all.len().div_ceil(SAMPLES_PER_LANGUAGE);
    all.into_iter().step_by(step).collect()
}
