//! `ladder history N`, the code that is kept, and what `ladder history` suggests.

use std::fs;

use languages::RUST;
use serde_json::json;

use crate::support::{Directory, rust_with};

const STORE: &str = "data/history.jsonl";
const VERSION_1: &str = include_str!("../stored/history-version-1.jsonl");
const VERSION_3: &str = include_str!("../stored/history-version-3.jsonl");
const VERSION_4: &str = include_str!("../stored/history-version-4.jsonl");
const COUNTS_CHANGES: &str =
    "if true { return (Right::ladder_length(begin_word, end_word, word_list) - 1).max(0); }";

fn after_attempts(directory: Directory, sources: &[String]) -> Directory {
    directory.ladder("new my.rs").exits(0);
    for source in sources {
        directory.write("my.rs", source);
        directory.ladder("judge --cases examples").exits(i32::from(source.contains("if true")));
    }
    directory
}

#[test]
fn each_attempt_is_shown_with_its_verdict_and_its_changes() {
    let (wrong, right) = (rust_with(COUNTS_CHANGES), rust_with("// \u{1b}[2J"));
    let directory = after_attempts(Directory::new(), &[wrong.clone(), right, wrong]);
    let output = directory.ladder("history 1").exits(0);
    let attempts: Vec<&str> = output.out.split("\nAttempt ").skip(1).collect();
    assert!(attempts[0].contains("Wrong Answer\n  It counts changes"), "{}", output.out);
    assert!(attempts[0].contains("Most of the file was rewritten"), "{}", output.out);
    assert!(!attempts[0].contains("@@"), "{}", output.out);
    assert!(attempts[1].contains("Passed on some cases"), "{}", output.out);
    assert!(attempts[1].contains(&format!("  -        {COUNTS_CHANGES}\n")), "{}", output.out);
    assert!(attempts[1].contains("[2J") && !output.out.contains('\u{1b}'), "{}", output.out);
    // The starter, and each distinct source once.
    assert_eq!((attempts.len(), directory.names_in("data/attempts").len()), (3, 3));
    assert_eq!(
        directory.ladder("history 1 --json").exits(0).json()["attempt_list"][2]["verdict"],
        "WA"
    );
    for number in [0, 2] {
        directory.ladder(&format!("history {number}")).exits(2).says("you have 1 round");
    }
}

#[test]
fn the_last_attempt_comes_back_as_it_was_saved() {
    let saved = format!("\u{feff}{}", rust_with("// \u{1b}[1m").replace('\n', "\r\n"));
    let directory = after_attempts(Directory::new(), std::slice::from_ref(&saved));
    fs::remove_file(directory.path("my.rs")).unwrap();
    assert_eq!(directory.ladder("history 1 --source").exits(0).out, saved);

    for name in directory.names_in("data/attempts") {
        let path = directory.path(&format!("data/attempts/{name}"));
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o077, 0);
        fs::write(path, "damaged").unwrap();
    }
    directory.ladder("history 1 --source").exits(2).says("was not kept");
}

#[test]
fn code_that_cannot_be_kept_costs_no_verdict() {
    let directory = Directory::new().with("data/attempts", "a file is in the way");
    let directory = after_attempts(directory, &[rust_with(COUNTS_CHANGES)]);
    directory.ladder("history 1").exits(0).prints("Wrong Answer").prints("Its code was not kept.");
}

#[test]
fn a_round_of_an_earlier_release_says_that_its_code_was_not_kept() {
    let directory = Directory::new().with(STORE, VERSION_1);
    let output = directory.ladder("history 1").exits(0);
    output.prints("Attempt 3, after 14 min 0 s: Accepted\n  Its code was not kept.");
    assert_eq!(directory.ladder("history 1 --source").exits(2).says("was not kept").out, "");
}

#[test]
fn a_store_of_version_3_opens_whole() {
    let directory =
        Directory::new().with(STORE, VERSION_3).with("data/attempts/af63dc4c8601ec8c", "a");
    let (all, one) = (directory.ladder("history").exits(0), directory.ladder("history 1").exits(0));
    assert_eq!(all.err, "");
    insta::assert_snapshot!(all.out + &one.out.replace('\\', "/"));
    assert_eq!(directory.ladder("history 1 --source").exits(0).out, "a");
}

#[test]
fn a_store_of_version_4_opens_whole() {
    let directory = Directory::new().with(STORE, VERSION_4);
    let output = directory.ladder("history").exits(0);
    assert_eq!(output.err, "");
    insta::assert_snapshot!(output.out);
}

#[test]
fn a_follow_up_counts_once_it_is_accepted_and_the_file_is_not_replaced_for_it() {
    let directory = Directory::new();
    let also_accepted =
        || directory.ladder("history 1 --json").exits(0).json()["also_accepted"].take();
    directory.ladder("new src/solution.rs").exits(0);
    directory.write("src/solution.rs", RUST.approach("all-parents").unwrap());
    directory.ladder("judge --question all --cases examples").exits(0);
    assert_eq!(also_accepted(), json!([]));
    directory.ladder("judge --question all").exits(0);
    assert_eq!(also_accepted(), json!(["all"]));

    directory.write("src/solution.rs", rust_with(""));
    directory.ladder("judge").exits(0).prints("Round over");
    directory.ladder("history").exits(0).prints("Add `find_ladder` to").never_prints("--force");

    directory.write("src/solution.rs", RUST.approach("one-parent").unwrap());
    directory.ladder("judge").exits(0);
    assert_eq!(also_accepted(), json!(["all", "one"]));
    directory.ladder("history").exits(0).prints("Next, a mock round");
}

#[test]
fn the_next_question_is_not_one_that_the_round_has_solved() {
    for (solved, suggested) in [
        (&["one-parent"][..], "Add `find_ladders` to"),
        (&["one-parent", "all-parents"], "Start again:"),
    ] {
        let directory = Directory::new();
        directory.ladder("new src/solution.rs").exits(0);
        for approach in solved {
            directory.write("src/solution.rs", RUST.approach(approach).unwrap());
            directory.ladder("judge").exits(0);
        }
        directory.write("src/solution.rs", rust_with(""));
        directory.ladder("judge").exits(0).prints("Round over").prints(suggested);
    }
}

/// The lines of a round that is accepted, after one mistake if there is one.
fn round(question: &str, is_mock: bool, mistake: Option<&str>) -> String {
    let common = r#""version":2,"time":1,"file":"/my.py""#;
    let mistake = json!(mistake);
    format!(
        "{{{common},\"source\":\"0\",\"start\":\"{question}\",\"mock\":{is_mock}}}\n\
         {{{common},\"source\":\"1\",\"accepted\":false,\"mistake\":{mistake}}}\n\
         {{{common},\"source\":\"2\",\"accepted\":true}}\n"
    )
}

#[test]
fn the_history_ends_with_what_to_do_next() {
    let all = |is_mock| ["length", "one", "all"].map(|name| round(name, is_mock, None)).concat();
    for (store, command) in [
        (round("length", false, Some("depth-first")), "new one_2.py --question one"),
        (round("length", false, Some("depth-first")).repeat(2), "new drill.py --drill"),
        // No drill has this kind of bug.
        (round("length", false, Some("exits")).repeat(2), "new one_2.py --question one"),
        (all(false), "new mock.py --mock"),
        (all(true), "new drill.py --drill"),
    ] {
        let directory = Directory::new().with(STORE, store).with("one.py", "mine");
        let output = directory.ladder("history").exits(0);
        assert!(output.out.ends_with(&format!(": ladder {command}\n")), "{}", output.out);
    }
}

#[test]
fn the_first_hint_starts_from_the_last_rejection() {
    let directory = after_attempts(Directory::new(), &[rust_with(COUNTS_CHANGES)]);
    directory.ladder("hint").exits(0).prints("Hint 2 of 5").prints("from your last rejection");
    directory
        .ladder("hint")
        .exits(0)
        .prints("Hint 3 of 5")
        .never_prints("from your last rejection");

    directory.ladder("new my.rs --force").exits(0);
    directory.ladder("judge").exits(1);
    directory.ladder("hint").exits(0).prints("Hint 1 of 5");
}

#[test]
fn the_first_hint_teaches_only_a_technique_that_the_explanation_advised() {
    let directory = Directory::new();
    directory.ladder("new my.rs").exits(0);
    directory.write("my.rs", include_str!("../solutions/wrong_answer/first-depth-first-path.rs"));
    directory.ladder("judge").exits(1).prints("Use BFS");
    let history = directory.read(STORE);
    directory.ladder("hint").exits(0).prints("Hint 2 of 5: Which search?");

    directory.write(STORE, history.replace(r#","advice":"use-bfs""#, ""));
    directory.ladder("hint").exits(0).prints("Hint 1 of 5");
}
