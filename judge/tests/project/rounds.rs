//! Rounds, `ladder history` and its store.

use std::thread;

use serde_json::{Value, json};

use crate::support::{Directory, rust_with};

const STORE: &str = "data/history.jsonl";
const VERSION_1: &str = include_str!("../stored/history-version-1.jsonl");
const VERSION_2: &str = include_str!("../stored/history-version-2.jsonl");
const COUNTS_CHANGES: &str =
    "if true { return (Right::ladder_length(begin_word, end_word, word_list) - 1).max(0); }";

fn rounds(directory: &Directory) -> Value {
    directory.ladder("history --json").exits(0).json()["rounds"].take()
}

#[test]
fn a_round_counts_changed_sources_up_to_a_whole_accepted_run() {
    let directory = Directory::new().with("other.rs", rust_with(COUNTS_CHANGES));
    directory.ladder("judge other.rs").exits(1).never_prints("Round");
    assert_eq!(directory.names_in(""), ["other.rs"]);

    directory.ladder("new my.rs").exits(0);
    directory.write("my.rs", rust_with(COUNTS_CHANGES));
    for path in ["my.rs", "./my.rs"] {
        directory.ladder(&format!("judge {path}")).exits(1).prints("so far, attempt 1.");
    }
    directory.ladder("judge other.rs").exits(1).never_prints("Round");
    directory.write("my.rs", rust_with(""));
    directory.ladder("judge my.rs --cases examples").exits(0).prints("so far, attempt 2.");
    let output = directory.ladder("judge my.rs").exits(0);
    output.prints("2 attempts. Your first").prints("ladder new my_one.rs --question one\n");
    output.prints(": ladder review\n");
    directory.ladder("judge my.rs").exits(0).never_prints("Round");

    let rounds = rounds(&directory);
    let [round] = &rounds.as_array().unwrap()[..] else { panic!("{rounds}") };
    assert_eq!(
        [&round["question"], &round["attempts"], &round["accepted"], &round["mistakes"]],
        [&json!("length"), &json!(2), &json!(true), &json!(["counts-changes"])]
    );
}

#[test]
fn a_best_time_is_of_one_question_and_language_with_no_help() {
    let in_rust = VERSION_1.replace(".py", ".rs");
    let of_follow_up = in_rust.replace("length", "one");
    let helped = VERSION_2.replace(".py", ".rs");
    for (earlier, help, comparison) in [
        (in_rust.as_str(), "history", "New best time (was 6 min 50 s)."),
        (&in_rust, "hint", "No best time: you used help."),
        (&format!("{VERSION_1}{of_follow_up}{helped}"), "history", "Your first round without help"),
    ] {
        let directory = Directory::new().with(STORE, earlier);
        directory.ladder("new my.rs").exits(0);
        directory.ladder(help).exits(0);
        directory.write("my.rs", rust_with(""));
        directory.ladder("judge my.rs").exits(0).prints(comparison);
    }
}

#[test]
fn a_clock_that_is_set_back_gives_no_best() {
    // The second round is accepted after its start, but before the attempt that came first.
    for time in ["1790000001", "1790100100"] {
        let directory = Directory::new().with(STORE, VERSION_1.replace("1790100410", time));
        directory.ladder("history").exits(0).prints("unknown time").prints("  14 min 0 s    ");
        assert_eq!(rounds(&directory)[2]["timed"], false);
    }
}

#[test]
fn a_store_of_version_2_opens_whole() {
    let directory = Directory::new().with(STORE, VERSION_2);
    let debrief = json!([
        {"attempt": 1, "verdict": "Wrong Answer", "why": "You count changes, not words."},
        {"attempt": 2, "verdict": "Compile Error", "why": null},
    ]);
    assert_eq!(rounds(&directory)[0]["debrief"], debrief);
    let output = directory.ladder("history").exits(0);
    assert_eq!(output.err, "");
    insta::assert_snapshot!(output.out);
}

#[test]
fn a_store_of_version_1_opens_whole() {
    let directory = Directory::new().with(STORE, VERSION_1);
    let first = json!({"file": "/home/learner/my.py", "question": "length", "started": 1_790_000_000,
        "seconds": 840, "attempts": 3, "accepted": true, "mistakes": ["counts-changes"],
        "mock": false, "helped": false, "timed": true, "debrief": [], "drill": false, "also_accepted": [], "put_in": null});
    assert_eq!(rounds(&directory)[0], first);
    let output = directory.ladder("history").exits(0);
    assert_eq!(output.err, "");
    insta::assert_snapshot!(output.out);
}

#[test]
fn lines_are_added_in_the_current_version_after_those_of_an_earlier_one() {
    let directory = Directory::new().with(STORE, VERSION_1);
    directory.ladder("new my.py").exits(0);
    let store = directory.read(STORE);
    assert!(store.strip_prefix(VERSION_1).unwrap().starts_with(r#"{"version":4,"#), "{store}");
}

#[test]
fn a_damaged_line_is_reported_and_swallows_no_other() {
    let torn = format!("{VERSION_1}\0\n{{\"version\":5}}\n{}", &VERSION_1[..40]);
    let directory = Directory::new().with(STORE, format!("\u{feff}{}", torn.replace('\n', "\r\n")));
    directory.ladder("new my.py").exits(0);
    let output = directory.ladder("history --json").exits(0);
    output
        .says("history.jsonl:9: this line is damaged")
        .says(":10: this line is from a later")
        .says(":11:");
    assert_eq!(output.json()["rounds"].as_array().unwrap().len(), 4);
}

#[test]
fn writers_at_once_lose_nothing() {
    let directory = &Directory::new();
    thread::scope(|scope| {
        for number in 0..16 {
            scope.spawn(move || directory.ladder(&format!("new {number}.py")).exits(0));
        }
    });
    assert_eq!(rounds(directory).as_array().unwrap().len(), 16);
}

#[test]
fn a_store_that_cannot_be_written_changes_no_result() {
    let directory = Directory::new().with("data", "a file is in the way");
    directory.ladder("new my.rs").exits(0).says("this round is not timed");
    directory.write("my.rs", rust_with(""));
    directory.ladder("judge my.rs --cases examples").exits(0).prints("Passed");
}

#[test]
fn hints_and_approaches_follow_the_round_in_progress() {
    let directory = Directory::new();
    directory.ladder("approaches two-way").exits(0).prints("fn ladder_length");
    directory.ladder("new my.py --question all").exits(0);
    directory.ladder("approaches two-way").exits(0).prints("def ladderLength");
    directory.ladder("hint 2").exits(0).prints("Keep every parent");
    directory.ladder("hint 2 --question length").exits(0).prints("hint 3 --question length");
}

#[test]
#[cfg(unix)]
fn a_read_only_store_says_so() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    let directory = Directory::new();
    directory.ladder("new my.py").exits(0);
    fs::set_permissions(directory.path(STORE), Permissions::from_mode(0o444)).unwrap();
    // Root may write to any file, so it gives up that power. Another user could not read a
    // checkout in root's home.
    let hint = if fs::metadata(directory.path(STORE)).unwrap().uid() == 0 {
        let ladder = shell_words::quote(crate::support::ladder_program().to_str().unwrap());
        let without_the_power = "--inh-caps=-dac_override --bounding-set=-dac_override";
        directory.call("setpriv".as_ref(), &format!("{without_the_power} {ladder} hint"))
    } else {
        directory.ladder("hint")
    };
    hint.exits(0).prints("Hint 1").says("history.jsonl: cannot write it: permission denied");
}

#[test]
fn the_round_gives_its_file_to_commands_that_name_none() {
    let directory = Directory::new();
    for command in ["judge", "run", "run a b b", "bench"] {
        directory.ladder(command).exits(2).says("name a FILE, since no round is in progress");
    }
    directory.ladder("new src/my.rs").exits(0);
    directory.write("src/my.rs", rust_with(""));
    directory
        .ladder("run a b b")
        .exits(0)
        .prints("Right answer")
        .says("my.rs, the file of your round");
    directory.ladder("judge").exits(0).prints("Round over");
    directory.ladder("run --case edges/ties").exits(0).says("my.rs, the file of your round");

    let elsewhere = Directory::new();
    let from_elsewhere = || elsewhere.ladder("run").env("LADDER_DATA_DIR", directory.path("data"));
    directory.ladder("new a.rs").exits(0);
    directory.ladder("run").exits(1).says("using a.rs");
    from_elsewhere().exits(2).says("no round is in progress");
    directory.ladder("new b.rs").exits(0);
    directory
        .ladder("judge")
        .exits(2)
        .says("several rounds are in progress in this directory: b.rs and a.rs");
    std::fs::remove_file(directory.path("b.rs")).unwrap();
    directory.ladder("run").exits(1).says("using a.rs");
}

#[test]
fn a_hint_goes_on_from_the_last_of_the_round() {
    let directory = Directory::new();
    directory.ladder("new my.py").exits(0);
    for (arguments, heading) in [
        ("", "Hint 1 of 5"),
        ("", "Hint 2 of 5"),
        ("--question one", "Hint 1 of 3"),
        ("", "Hint 3 of 5"),
        ("5", "Hint 5 of 5"),
        ("", "Hint 5 of 5"),
    ] {
        directory.ladder(&format!("hint {arguments}")).exits(0).prints(heading);
    }
    directory.ladder("new my.py --force").exits(0);
    directory.ladder("hint").exits(0).prints("Hint 1 of 5");
}

#[test]
fn reference_solutions_stay_in_the_language_of_the_last_round() {
    let directory = Directory::new().with(STORE, VERSION_1);
    directory.ladder("approaches two-way").exits(0).prints("def ladderLength");
    directory.ladder("approaches").exits(0).prints("buckets").never_prints("pairwise");
    directory.ladder("approaches --language rust").exits(0).prints("pairwise");
    assert_eq!(directory.read(STORE), VERSION_1);

    directory.ladder("new my.rs").exits(0);
    directory.ladder("new abandoned.go").exits(0);
    directory.write("my.rs", rust_with(""));
    directory.ladder("judge my.rs").exits(0);
    directory.ladder("approaches two-way").exits(0).prints("fn ladder_length");
}
