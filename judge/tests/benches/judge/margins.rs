//! How far each sample is from the limits, so that no machine's speed can change its verdict.
//!
//! A right sample should use under half of each limit, and one that is too slow or too large should
//! need over twice its limit.

use std::fs;
use std::path::{Path, PathBuf};

use cli::language_of;
use runner::build::Language;
use serde_json::Value;
use walkdir::WalkDir;

use crate::goal;
use crate::support::{Directory, in_checkout};

const MEMORY_LIMIT_MIB: u64 = 512;

pub fn run() {
    let mut near = Vec::new();
    println!("{:62} {:>6} {:>6}", "Share of the limit", "time", "memory");
    for (name, path, language) in samples("accepted") {
        let report = judge(&path, "--time-limit 100");
        assert_eq!(report["verdict"], "AC", "{name}");
        let time =
            report["slowest"]["seconds"].as_f64().unwrap() / language.time_limit.as_secs_f64();
        let bytes = report["peak_memory_bytes"].as_f64().unwrap_or(f64::NAN);
        let memory = bytes / (MEMORY_LIMIT_MIB << 20) as f64;
        println!("{name:62} {time:>6.2} {memory:>6.2}");
        if time >= 0.5 || memory >= 0.5 {
            near.push(name);
        }
    }

    println!("\n{:62} {:>13}", "With twice the limit", "verdict");
    for (directory, verdict) in [("time_limit", "TLE"), ("memory_limit", "MLE")] {
        for (name, path, language) in samples(directory) {
            let limits = match verdict {
                "TLE" => format!("--time-limit {}", 2.0 * language.time_limit.as_secs_f64()),
                _ => format!("--memory-limit {} --time-limit 100", 2 * MEMORY_LIMIT_MIB),
            };
            let report = judge(&path, &limits);
            println!("{name:62} {:>13}", report["verdict"].as_str().unwrap());
            if report["verdict"] != verdict {
                near.push(name);
            }
        }
    }
    println!("\nNear a limit: {near:?} {}", goal("none", near.is_empty()));
}

/// The directory's samples whose languages are installed.
fn samples(directory: &str) -> Vec<(String, PathBuf, &'static Language)> {
    let root = in_checkout("judge/tests/solutions");
    let mut samples = Vec::new();
    for entry in WalkDir::new(root.join(directory)).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        if let Ok(language) = language_of(&path)
            && language.is_installed()
        {
            let name = path.strip_prefix(&root).unwrap().display().to_string();
            samples.push((name, path, language));
        }
    }
    samples
}

/// On the whole suite, though the tests give some samples only a few cases.
fn judge(path: &Path, limits: &str) -> Value {
    let name = path.file_name().unwrap().to_str().unwrap();
    let rules = if path.parent().unwrap().ends_with("lintcode") { "lintcode" } else { "leetcode" };
    let directory = Directory::new().with(name, fs::read(path).unwrap());
    let arguments = format!("judge {} --json --rules {rules} {limits}", shell_words::quote(name));
    let output = directory.ladder(&arguments).command.output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}
