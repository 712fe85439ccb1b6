//! `cargo test` and `ladder judge` give a Rust file the same verdict, which is LeetCode's.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;
use walkdir::WalkDir;

use crate::support::checkout::Checkout;
use crate::support::{CLASSIC, in_checkout, rust_with};
use crate::{quick_if, trial_for};

const VERDICTS: [(&str, &str); 6] = [
    ("accepted", "Accepted"),
    ("wrong_answer", "Wrong Answer"),
    ("time_limit", "Time Limit Exceeded"),
    ("memory_limit", "Memory Limit Exceeded"),
    ("runtime_error", "Runtime Error"),
    ("compile_error", COMPILE_ERROR),
];
const COMPILE_ERROR: &str = "Compile Error";
/// Code whose meaning depends on how it is built, and its verdict.
const PRELUDES: [(&str, &str, &str); 7] = [
    ("debug_assert", "debug_assert!(word_list.is_empty());", "Accepted"),
    ("code for debug builds", "#[cfg(debug_assertions)] if true { return -1; }", "Accepted"),
    ("code for release builds", "if !cfg!(debug_assertions) { return -1; }", "Wrong Answer"),
    ("a harmless overflow", "std::hint::black_box(begin_word.len() - 99);", "Accepted"),
    ("a lint that rustc denies", "let _: u8 = 256;", COMPILE_ERROR),
    (
        "a lint that only a later rustc denies",
        "let list = &raw const word_list; if unsafe { (*list)[0].is_empty() } { return 0; }",
        "Accepted",
    ),
    (
        "a later lint on macros",
        "macro_rules! skip { () => { drop(0); }; } match 0 { 1 => {} _ => skip!() }",
        "Accepted",
    ),
];

pub fn trials() -> Vec<Trial> {
    let trial = |name: &str, test: Box<dyn FnOnce() + Send>| {
        trial_for(Path::new("my.rs"), format!("both ways/{name}"), test)
    };
    let mut trials = Vec::new();
    for (name, prelude, verdict) in PRELUDES {
        let test = move || {
            let checkout = checkout(&rust_with(prelude)).with("cases/a.yaml", CLASSIC);
            by_ladder(&checkout, verdict);
            by_cargo(&checkout, verdict);
        };
        trials.push(quick_if(name == "debug_assert", trial(name, Box::new(test))));
    }
    let root = in_checkout("judge/tests/solutions");
    for (directory, verdict) in VERDICTS {
        // These take other forms or follow other rules, which only `ladder judge` allows.
        let walk = WalkDir::new(root.join(directory)).sort_by_file_name().into_iter();
        for entry in
            walk.filter_entry(|one| one.file_name() != "forms" && one.file_name() != "lintcode")
        {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                let source = fs::read_to_string(&path).unwrap();
                // The test of its directory has `ladder` judge it.
                let test = move || by_cargo(&checkout(&source).with_shipped_cases(), verdict);
                let name = path.strip_prefix(&root).unwrap().to_string_lossy();
                trials.push(trial(&name, Box::new(test)));
            }
        }
    }
    trials
}

fn checkout(source: &str) -> Checkout {
    let supplied = if source.contains("struct Solution") { "" } else { "pub struct Solution;\n" };
    Checkout::with_solution(&format!("{source}{supplied}"))
}

fn by_ladder(checkout: &Checkout, verdict: &str) {
    let status = i32::from(verdict != "Accepted");
    let output = checkout.directory.ladder("judge src/solution.rs").exits(status);
    assert_eq!(last_verdict(&output.out), Some(verdict), "{}", output.out);
}

fn by_cargo(checkout: &Checkout, verdict: &str) {
    let output = checkout.cargo("test --quiet").exits(if verdict == "Accepted" { 0 } else { 101 });
    if verdict == COMPILE_ERROR {
        output.says("could not compile").says("solution.rs");
    } else {
        assert_eq!(last_verdict(&output.out), Some(verdict), "{}", output.out);
    }
}

/// A report ends on the failure that decides the verdict.
fn last_verdict(report: &str) -> Option<&'static str> {
    let verdict_of = |line: &str| VERDICTS.iter().find(|(_, title)| line.starts_with(title));
    report.lines().rev().find_map(verdict_of).map(|(_, title)| *title)
}
