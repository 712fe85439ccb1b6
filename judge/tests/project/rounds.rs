//! Rounds, `ladder history` and its store.

use std::thread;

use serde_json::{Value, json};

use crate::support::{Folder, rust_with};

const STORE: &str = "data/history.jsonl";
const VERSION_1: &str = include_str!("../stored/history-version-1.jsonl");
const COUNTS_CHANGES: &str =
    "if true { return (Right::ladder_length(begin_word, end_word, word_list) - 1).max(0); }";

fn rounds(folder: &Folder) -> Value {
    folder.ladder("history --json").exits(0).json()["rounds"].take()
}

#[test]
fn a_round_counts_changed_sources_up_to_a_whole_accepted_run() {
    let folder = Folder::new().with("other.rs", rust_with(COUNTS_CHANGES));
    folder.ladder("judge other.rs").exits(1).never_prints("Round");
    assert_eq!(folder.names_in(""), ["other.rs"]);

    folder.ladder("new my.rs").exits(0);
    folder.write("my.rs", rust_with(COUNTS_CHANGES));
    for path in ["my.rs", "./my.rs"] {
        folder.ladder(&format!("judge {path}")).exits(1).prints("so far, attempt 1.");
    }
    folder.ladder("judge other.rs").exits(1).never_prints("Round");
    folder.write("my.rs", rust_with(""));
    folder.ladder("judge my.rs --cases examples").exits(0).prints("so far, attempt 2.");
    let output = folder.ladder("judge my.rs").exits(0);
    output.prints("2 attempts. It is your first").prints("ladder new my_one.rs --question one\n");
    folder.ladder("judge my.rs").exits(0).never_prints("Round");

    let rounds = rounds(&folder);
    let [round] = &rounds.as_array().unwrap()[..] else { panic!("{rounds}") };
    assert_eq!(
        [&round["question"], &round["attempts"], &round["accepted"], &round["mistakes"]],
        [&json!("length"), &json!(2), &json!(true), &json!(["counts-changes"])]
    );
}

#[test]
fn accepted_is_compared_with_the_best_round() {
    let folder = Folder::new().with(STORE, VERSION_1);
    folder.ladder("new my.rs").exits(0);
    folder.write("my.rs", rust_with(""));
    folder.ladder("judge my.rs").exits(0).prints("A new best: it was 6 min 50 s.");
}

#[test]
fn a_store_of_version_1_opens_whole() {
    let folder = Folder::new().with(STORE, VERSION_1);
    let first = json!({"file": "/home/learner/my.py", "question": "length", "started": 1_790_000_000,
        "seconds": 840, "attempts": 3, "accepted": true, "mistakes": ["counts-changes"]});
    assert_eq!(rounds(&folder)[0], first);
    let output = folder.ladder("history").exits(0);
    assert_eq!(output.err, "");
    insta::assert_snapshot!(output.out);
}

#[test]
fn a_damaged_line_is_reported_and_swallows_no_other() {
    let torn = format!("{VERSION_1}\0\n{{\"version\":2}}\n{}", &VERSION_1[..40]);
    let folder = Folder::new().with(STORE, format!("\u{feff}{}", torn.replace('\n', "\r\n")));
    folder.ladder("new my.py").exits(0);
    let output = folder.ladder("history --json").exits(0);
    output
        .says("history.jsonl:9: this line is damaged")
        .says(":10: this line is from a later")
        .says(":11:");
    assert_eq!(output.json()["rounds"].as_array().unwrap().len(), 4);
}

#[test]
fn writers_at_once_lose_nothing() {
    let folder = &Folder::new();
    thread::scope(|scope| {
        for number in 0..16 {
            scope.spawn(move || folder.ladder(&format!("new {number}.py")).exits(0));
        }
    });
    assert_eq!(rounds(folder).as_array().unwrap().len(), 16);
}

#[test]
fn a_store_that_cannot_be_written_changes_no_result() {
    let folder = Folder::new().with("data", "a file is in the way");
    folder.ladder("new my.rs").exits(0).says("this round is not timed");
    folder.write("my.rs", rust_with(""));
    folder.ladder("judge my.rs --cases examples").exits(0).prints("Accepted");
}

#[test]
fn hints_and_approaches_follow_the_round_in_progress() {
    let folder = Folder::new();
    folder.ladder("approaches two-way").exits(0).prints("fn ladder_length");
    folder.ladder("new my.py --question all").exits(0);
    folder.ladder("approaches two-way").exits(0).prints("def ladderLength");
    folder.ladder("hint 2").exits(0).prints("Keep every parent");
    folder.ladder("hint 2 --question length").exits(0).prints("hint 3 --question length");
}
