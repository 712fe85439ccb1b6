//! Every file in `tests/solutions` gets the verdict that its directory states.
//!
//! A wrong answer's second line names its diagnosis, which is model-labelled,
//! and the comment `fails here` marks the line that
//! a report must name.

use std::fs;
use std::path::Path;

use cli::language_of;
use libtest_mimic::Trial;
use serde_json::Value;
use walkdir::WalkDir;

use crate::support::{Directory, in_checkout};
use crate::tracing::assert_traces_are_clean;
use crate::trial_for;

const VERDICTS: [(&str, &str); 6] = [
    ("accepted", "AC"),
    ("wrong_answer", "WA"),
    ("time_limit", "TLE"),
    ("memory_limit", "MLE"),
    ("runtime_error", "RE"),
    ("compile_error", "CE"),
];
const HANDFUL: usize = 8;
/// A sample that exceeds a limit, and words of its diagnosis. Its kind names only the limit.
const OVER_A_LIMIT: [(&str, &str); 20] = [
    ("all-pairs.py", "quadratic"),
    ("begin-gets-a-parent.java", "when the begin word is in the list"),
    ("enormous-hash-table.rs", "It runs out of memory."),
    ("enormous-matrix.py", "It runs out of memory."),
    ("enormous-table.go", "It runs out of memory."),
    ("enormous-table.js", "Line 4: this loop"),
    ("keeps-every-level.java", "can be reached but the end word cannot"),
    ("marks-when-dequeued.py", "grows with the number of paths"),
    ("never-marks-words.py", "can be reached but the end word cannot"),
    ("never-pops-the-queue.cpp", "the begin word has no neighbour"),
    ("never-pops-the-queue.go", "Line 4: this loop"),
    ("never-stops-on-empty-level.js", "the begin word has no neighbour"),
    ("never-stops-on-empty-level.rs", "the begin word has no neighbour"),
    ("parent-cycle.java", "when the begin word is in the list"),
    ("queue-of-whole-paths.cpp", "can be reached but the end word cannot"),
    ("searches-a-list.py", "quadratic"),
    ("tries-every-path.cpp", "grows with the number of paths"),
    ("two-way-carries-paths.rs", "huge number of dead ends"),
    ("walks-back-blindly.py", "huge number of dead ends"),
    ("walks-forward-blindly.cpp", "grows with the number of paths"),
];

pub fn trials() -> Vec<Trial> {
    let root = in_checkout("judge/tests/solutions");
    let mut trials = Vec::new();
    for (directory, verdict) in VERDICTS {
        let before = trials.len();
        for entry in WalkDir::new(root.join(directory)).sort_by_file_name() {
            let path = entry.unwrap().into_path();
            if language_of(&path).is_ok() {
                let name = path.strip_prefix(&root).unwrap().to_string_lossy().into_owned();
                trials.push(trial_for(&path.clone(), name, move || judge(&path, verdict)));
            }
        }
        assert!(trials.len() >= before + 4, "{directory} has too few samples");
    }
    trials
}

fn judge(path: &Path, verdict: &str) {
    let (name, source) =
        (path.file_name().unwrap().to_str().unwrap(), fs::read_to_string(path).unwrap());
    let group = path.parent().unwrap().file_name().unwrap();
    let directory = Directory::new().with(name, &source);
    let mut arguments = format!("judge {} --json", shell_words::quote(name));
    if group == "lintcode" {
        arguments += " --rules lintcode";
    } else if group == "forms" {
        // These differ in form and not in method, so a few cases do. Windows adds the rest.
        directory.write(name, format!("\u{feff}{}", source.replace('\n', "\r\n")));
        arguments += " --cases examples";
    }

    let report = directory.ladder(&arguments).exits(i32::from(verdict != "AC")).json();
    if verdict == "AC" {
        let flags = if group == "lintcode" { "--rules lintcode" } else { "" };
        assert_traces_are_clean(&directory, &shell_words::quote(name), flags);
    }
    let failure = &report["failure"];
    assert_eq!(report["verdict"], verdict, "{failure}");
    assert_eq!(directory.names_in(""), [name]);
    assert_eq!(failure.is_null(), matches!(verdict, "AC" | "CE"));
    // Only the stress test goes deep enough for one group. The fixed cases must reject all others.
    assert_eq!(failure["case"] == "stress", group == "deep", "{failure}");

    if let Some(line) =
        source.lines().position(|line| line.contains("fails here")).map(|index| index + 1)
    {
        let message = failure["error"].as_str().or(report["compile_error"].as_str()).unwrap();
        assert!(message.starts_with(&format!("{name}:{line}:")), "{message}");
        assert!(!message.to_lowercase().replace('_', "").contains("laddersolution"), "{message}");
    }
    if let Some(labels) = failure["diagnosis"]["labels"].as_array() {
        assert!(labels.len() <= 4, "{failure}");
    }
    match verdict {
        "WA" => check_lesson(&source, failure),
        "TLE" => check_limit(name, "time-limit", &failure["diagnosis"]),
        "MLE" => check_limit(name, "memory-limit", &failure["diagnosis"]),
        _ => {}
    }
}

fn check_limit(name: &str, kind: &str, diagnosis: &Value) {
    let (_, words) = OVER_A_LIMIT.iter().find(|(sample, _)| *sample == name).unwrap();
    assert_eq!(diagnosis["kind"], kind, "{diagnosis}");
    assert!(diagnosis["message"].as_str().unwrap().contains(words), "{diagnosis}");
}

fn check_lesson(source: &str, failure: &Value) {
    let stated = source.lines().nth(1).and_then(|line| line.split_once("diagnosis: ")).unwrap().1;
    assert_eq!(failure["diagnosis"]["kind"], stated, "{}", failure["diagnosis"]);
    // These mistakes may need many words, or are not shrunk.
    let is_at_a_bound = failure["case"].as_str().unwrap().starts_with("bounds-of-all/");
    if !is_at_a_bound
        && !["only-large-inputs", "keeps-state", "too-long", "ladder-missed"].contains(&stated)
    {
        assert!(
            failure["word_list"].as_array().unwrap().len() <= HANDFUL && failure["minimal"] == true,
            "{failure}"
        );
    }
}
