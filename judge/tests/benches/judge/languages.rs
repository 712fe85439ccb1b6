//! A whole verdict in each language, and the cost of explaining a failure.

use std::fs;
use std::time::SystemTime;

use cli::{LANGUAGES, language_of};
use runner::build::Language;

use crate::support::Directory;
use crate::{at_most, goal, medians, sample};

const WRONG_SAMPLES: [&str; 5] = [
    "counts-changes.py",
    "two-way-by-word.py",
    "never-tries-z.rs",
    "rereads-queue-size.cpp",
    "removes-by-index.java",
];

pub fn run() {
    verdicts(&installed());
}

pub fn limits_and_explanations() {
    shares_of_the_limit(&installed());
    explaining();
}

pub fn installed() -> Vec<&'static Language> {
    LANGUAGES.iter().copied().filter(|one| one.is_installed()).collect()
}

/// A directory with the source, changed so that nothing cached is of use, and how to judge it there.
pub fn edited(language: &Language, source: &str) -> (Directory, String) {
    let file = format!("my.{}", language.extensions[0]);
    let comment = if language.key == "python" { "#" } else { "//" };
    let source = format!("{source}{comment} {:?}\n", SystemTime::now());
    (Directory::new().with(&file, source), format!("judge {file}"))
}

pub fn judge_edited(language: &Language, approach: &str, sanitizers: &str) {
    let (directory, arguments) = edited(language, language.approach(approach).unwrap());
    directory.ladder(&arguments).env("LADDER_SANITIZERS", sanitizers).exits(0);
}

fn verdicts(languages: &[&Language]) {
    let mut rows: Vec<(&str, &Language, &str)> =
        languages.iter().map(|&one| (one.name, one, "")).collect();
    rows.extend(
        languages
            .iter()
            .filter(|one| one.key == "cpp")
            .map(|&cpp| ("C++, no sanitizers", cpp, "off")),
    );
    let rust = rows.iter().position(|(name, ..)| *name == "Rust");
    for approach in ["substitution", "buckets", "two-way"] {
        let jobs: Vec<_> = rows
            .iter()
            .map(|&(_, language, sanitizers)| move || judge_edited(language, approach, sanitizers))
            .collect();
        // The first build of each fills the toolchain's own cache, and the median passes over it.
        let times = medians(5, &Vec::from_iter(jobs.iter().map(|job| job as &dyn Fn())));
        let rust = rust.map_or(f64::NAN, |index| times[index]);
        println!("{:28} {:>14} {:>9}", format!("After an edit: {approach}"), "verdict", "/ Rust");
        for ((name, ..), time) in rows.iter().zip(&times) {
            let ratio = time / rust;
            println!("{name:28} {time:>12.2} s {ratio:>9.2} {}", at_most(2.5, ratio));
        }
    }
}

fn shares_of_the_limit(languages: &[&Language]) {
    let names = ["substitution", "buckets", "two-way", "one-parent", "all-parents"];
    println!("\n{:20}{}", "Slowest case / limit", names.map(|name| format!("{name:>13}")).concat());
    for language in languages {
        let shares = names.map(|name| share_of_limit(language, language.approach(name).unwrap()));
        let row = shares.map(|share| format!("{share:>13.2}")).concat();
        let largest = shares.into_iter().fold(0.0, f64::max);
        println!("{:20}{row} {}", language.name, at_most(0.25, largest));
    }
    if let Some(python) = languages.iter().find(|language| language.key == "python") {
        let share = share_of_limit(python, &sample("time_limit/all-pairs.py"));
        println!("Python, comparing all pairs: {share:.1} {}", goal("at least 2", share >= 2.0));
    }
}

fn share_of_limit(language: &Language, source: &str) -> f64 {
    let file = format!("my.{}", language.extensions[0]);
    let directory = Directory::new().with(&file, source);
    let report = directory.ladder(&format!("judge {file} --time-limit 100 --json")).exits(0).json();
    report["slowest"]["seconds"].as_f64().unwrap() / language.time_limit.as_secs_f64()
}

/// The second rejection of a file compiles nothing, so it bounds the cost of explaining.
fn explaining() {
    println!("\n{:28} {:>9}", "A rejection, explained", "CPU time");
    for name in WRONG_SAMPLES {
        if language_of(name.as_ref()).unwrap().is_installed() {
            let directory = Directory::new().with(name, sample(&format!("wrong_answer/{name}")));
            let judge = || drop(directory.ladder(&format!("judge {name}")).exits(1));
            judge();
            let before = children_cpu_seconds();
            judge();
            println!("{name:28} {:>7.2} s", children_cpu_seconds() - before);
        }
    }
}

/// Of all finished descendants, on Linux.
fn children_cpu_seconds() -> f64 {
    let Ok(stat) = fs::read_to_string("/proc/self/stat") else { return f64::NAN };
    let fields = stat.rsplit_once(") ").unwrap().1.split(' ').skip(13).take(2);
    fields.map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
