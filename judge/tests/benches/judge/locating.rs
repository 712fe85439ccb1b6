//! `ladder locate` on every wrong sample, against an Accepted verdict in the same language.

use std::fs;

use cli::language_of;
use runner::build::Language;
use walkdir::WalkDir;

use crate::languages::{edited, installed, judge_edited};
use crate::support::in_checkout;
use crate::{at_most, medians, seconds};

/// The samples are spread evenly over those of each language.
const MOST_SAMPLES: usize = 8;

pub fn run() {
    println!(
        "{:12} {:>9} {:>8} {:>7} {:>16} {:>16}",
        "", "Accepted", "samples", "mended", "median", "worst"
    );
    let mut ratios = Vec::new();
    for language in installed() {
        let accepted = medians(3, &[&|| judge_edited(language, "substitution", "")])[0];
        let samples = wrong_samples(language);
        let (mut times, mut fixed) = (Vec::new(), 0);
        for source in samples.iter().step_by(samples.len().div_ceil(MOST_SAMPLES)) {
            let (directory, judging) = edited(language, source);
            let locating = judging.replace("judge", "locate --json");
            times.push(seconds(|| {
                fixed +=
                    usize::from(directory.ladder(&locating).exits(1).json()["mended"].is_string());
            }));
        }
        ratios.extend(times.iter().map(|time| time / accepted));
        times.sort_by(f64::total_cmp);
        let [median, worst] = [times[times.len() / 2], times[times.len() - 1]]
            .map(|time| format!("{time:.1} s, {:.1} times", time / accepted));
        println!(
            "{:12} {accepted:>7.1} s {:>8} {fixed:>7} {median:>16} {worst:>16}",
            language.name,
            times.len()
        );
    }
    ratios.sort_by(f64::total_cmp);
    let (median, worst) = (ratios[ratios.len() / 2], ratios[ratios.len() - 1]);
    println!(
        "All {} samples: {median:.1} times at the median {}, and {worst:.1} at worst {}",
        ratios.len(),
        at_most(5.0, median),
        at_most(15.0, worst)
    );
}

pub fn wrong_samples(language: &Language) -> Vec<String> {
    let directories = ["wrong_answer", "runtime_error"]
        .map(|name| in_checkout("judge/tests/solutions").join(name));
    let paths = directories
        .iter()
        .flat_map(|directory| WalkDir::new(directory).sort_by_file_name())
        .flatten();
    let own =
        paths.filter(|entry| language_of(entry.path()).is_ok_and(|one| one.key == language.key));
    own.map(|entry| fs::read_to_string(entry.path()).unwrap()).collect()
}
