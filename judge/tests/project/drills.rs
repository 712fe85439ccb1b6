//! `ladder new FILE --drill`. The other languages are in `tests/samples`.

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
        directory.ladder(&format!("history {arguments}")).exits(0).never_prints("@@");
    }

    directory.write("my.rs", rust_with(""));
    let output = directory.ladder("judge").exits(0);
    output.prints("Drill over:").prints("your first unhelped drill");
    output.prints("Seed 7 put in this mistake").prints("@@ -").prints("--drill --force\n");
    directory.ladder("history").exits(0).prints("Rust drills").prints("6 min 50 s");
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
