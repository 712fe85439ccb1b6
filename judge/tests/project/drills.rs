//! `ladder new FILE --drill`. The drills themselves are checked in `tests/samples`.

use serde_json::Value;

use crate::support::checkout::Checkout;
use crate::support::{Directory, rust_with};

#[test]
fn the_mistake_is_withheld_until_the_drill_is_over() {
    let earlier = include_str!("../stored/history-version-1.jsonl").replace(".py", ".rs");
    let directory = Directory::new().with("data/history.jsonl", earlier);
    directory.ladder("new my.rs --drill --seed 7").exits(0).prints("Rust drill (seed 7)");
    let output = directory.ladder("judge").exits(1);
    output.prints("hidden case 1").prints("Drill:").never_prints("Why:");
    for arguments in ["", "4", "--json", "4 --json"] {
        directory
            .ladder(&format!("history {arguments}"))
            .exits(0)
            .never_prints("@@")
            .never_prints("Store it only");
    }

    directory.write("my.rs", rust_with(""));
    let output = directory.ladder("judge").exits(0);
    output.prints("Drill over:").prints("Your first drill without help");
    output.prints("The fix for seed 7").prints("@@ -").prints("--drill --force\n");
    output.prints("-                        near_lengths.insert").prints("Store it only");
    directory.ladder("history").exits(0).prints("Rust drills").prints("6 min 50 s");
}

/// Starts a drill with no toolchain in reach, and returns its seed and its kind.
fn start(directory: &Directory, file: &str, flags: &str) -> (u64, String) {
    directory.ladder(&format!("new {file} --drill --force {flags}")).env("PATH", "").exits(0);
    let history = directory.read("data/history.jsonl");
    let start: Value = serde_json::from_str(history.lines().last().unwrap()).unwrap();
    let drill = &start["drill"];
    (drill["seed"].as_u64().unwrap(), drill["kind"].as_str().unwrap().into())
}

#[test]
fn no_drill_comes_again_while_others_are_left_and_its_seed_repeats_it() {
    let (directory, elsewhere) = (Directory::new(), Directory::new());
    let mut texts = Vec::new();
    for _ in 0..12 {
        let (seed, _) = start(&directory, "my.rs", "");
        let text = directory.read("my.rs");
        assert!(!texts.contains(&text), "{text}");
        start(&elsewhere, "my.rs", &format!("--seed {seed}"));
        assert_eq!(elsewhere.read("my.rs"), text);
        texts.push(text);
    }
    assert_eq!(start(&directory, "my.rs", &format!("--seed {}", u64::MAX)).0, u64::MAX);
}

#[test]
fn the_same_kind_never_comes_twice_in_a_row() {
    let directory = Directory::new();
    let mut last_kind = String::new();
    for file in ["my.go", "my.go", "my.go", "my.js", "my.cpp"].repeat(4) {
        let (_, kind) = start(&directory, file, "--question one");
        assert_ne!(kind, last_kind);
        last_kind = kind;
    }
}

#[test]
fn a_kind_of_bug_that_the_learner_has_made_comes_first() {
    let counts_changes = include_str!("../stored/history-version-1.jsonl");
    for file in ["my.rs", "my.py"] {
        let directory = Directory::new().with("data/history.jsonl", counts_changes);
        assert_eq!(start(&directory, file, "").1, "counts-changes");
    }
}

#[test]
fn only_a_starter_or_drill_that_was_edited_gets_a_backup() {
    let directory = Directory::new();
    for flags in ["--question all", "--drill", "--drill --question one", "", "--drill"] {
        directory.ladder(&format!("new my.rs --force {flags}")).exits(0).never_prints("Kept");
    }
    assert_eq!(directory.names_in(""), ["data", "my.rs"]);

    let edited = directory.read("my.rs") + "// A note of mine.\n";
    directory.write("my.rs", &edited);
    directory.ladder("new my.rs --force --drill").exits(0).prints("Kept");
    assert_eq!(directory.read("my.rs.bak"), edited);
}

#[test]
fn a_file_that_is_there_is_kept() {
    let directory = Directory::new().with("my.rs", "mine");
    directory.ladder("new my.rs --drill").exits(2).says("already exists");
    directory.ladder("new other.rs --seed 1").exits(2).says("--drill");
    assert_eq!(directory.read("my.rs"), "mine");
}

#[test]
fn it_holds_under_cargo_test_with_no_warning() {
    let checkout = Checkout::with_solution("").with_shipped_cases();
    checkout.directory.ladder("new src/solution.rs --force --drill --seed 2").exits(0);
    let output = checkout.cargo("test").exits(101);
    output.prints("Drill:").never_prints("Why:");
    assert!(!output.err.contains("warning"), "{}", output.err);
}
