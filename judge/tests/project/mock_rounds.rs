//! `ladder new FILE --mock`.

use std::fs::File;

use serde_json::{Value, json};

use crate::support::checkout::Checkout;
use crate::support::{CLASSIC, Directory, Output, rust_with};

/// Its failing input needs two ways to a word, and so gets a picture.
const WRONG_WITH_A_CHOICE: &str = "if word_list.len() == 6 && end_word == \"cog\" { return 9; }";
const COUNTS_CHANGES: &str =
    "if true { return (Right::ladder_length(begin_word, end_word, word_list) - 1).max(0); }";
const CRASHES: &str = "assert!(word_list.is_empty(), \"out of luck\");";

fn in_mock_round(prelude: &str) -> Directory {
    let directory =
        Directory::new().with("a.yaml", format!("description: Catches a bug.\n{CLASSIC}"));
    directory.ladder("new my.rs --mock").exits(0).prints("This is a mock round");
    directory.with("my.rs", rust_with(prelude))
}

fn latest_round(directory: &Directory) -> Value {
    let history = directory.ladder("history --json").exits(0).json();
    history["rounds"].as_array().unwrap().last().unwrap().clone()
}

#[track_caller]
fn assert_gives_no_help(output: &Output) {
    for help in [
        "Why:",
        "shortest",
        "no ladder",
        "a.yaml:",
        "level │",
        "Catches a bug",
        ".rs:",
        "on line",
        "locate",
        "counts-changes",
    ] {
        output.never_prints(help);
    }
}

#[test]
fn a_rejection_shows_the_input_and_nothing_that_the_same_file_gets_outside_the_round() {
    for (prelude, help) in [(WRONG_WITH_A_CHOICE, "level │"), (CRASHES, "other.rs:3")] {
        let directory = in_mock_round(prelude).with("other.rs", rust_with(prelude));
        let outside = directory.ladder("judge other.rs --cases a.yaml --verbose").exits(1);
        outside.prints("Why:").prints(help).prints("Catches a bug");

        let inside = directory.ladder("judge my.rs --cases a.yaml --verbose").exits(1);
        assert_gives_no_help(inside.prints("word_list").prints("Mock round:"));
    }
}

#[test]
fn neither_the_name_of_a_case_nor_the_reason_for_its_answer_is_shown() {
    let adds_the_end = "let mut word_list = word_list; word_list.push(end_word.clone());";
    let directory = in_mock_round(adds_the_end).with("other.rs", rust_with(adds_the_end));
    directory.ladder("judge other.rs").exits(1).prints("no-path/").prints("not in the word list");
    for arguments in ["", "--all", "--all --json", "--verbose --save saved", "my.rs ./my.rs"] {
        let output = directory.ladder(&format!("judge {arguments}")).exits(1);
        output.prints("hidden case 1").never_prints("no-path").never_prints("word list");
    }
    let output = directory.ladder("judge").exits(1);
    insta::assert_snapshot!(output.out.split("Mock round:").next().unwrap());
    let rerun = output.out.rsplit_once("Rerun: ladder ").unwrap().1;
    assert_gives_no_help(&directory.ladder(rerun).exits(1));
}

#[test]
fn a_failure_that_is_too_long_to_type_is_repeated_without_its_name() {
    let directory = in_mock_round("if word_list.len() > 200 { return 1; }");
    let output = directory.ladder("judge --cases large/chain").exits(1);
    output.prints("Rerun: ladder judge my.rs --cases large/chain\n");
}

#[test]
fn a_crash_keeps_its_error_and_running_it_shows_its_line() {
    let directory = in_mock_round(CRASHES);
    let failure = directory.ladder("judge --cases a.yaml --json").exits(1).json()["failure"].take();
    assert_eq!([&failure["line"], &failure["diagnosis"]], [&Value::Null; 2]);
    assert!(!failure["error"].as_str().unwrap().contains("my.rs"), "{failure}");
    let run = directory.ladder("run a b b --json").exits(1).json();
    assert_eq!((&run["file"], &run["line"]), (&json!("my.rs"), &json!(3)));
}

#[test]
fn no_other_output_tells_the_mistake_before_the_round_is_over() {
    let directory = in_mock_round(COUNTS_CHANGES).with("b.rs", rust_with(""));
    for arguments in ["--json", "--save saved", "my.rs b.rs", "my.rs b.rs --json"] {
        let output = directory.ladder(&format!("judge {arguments} --cases a.yaml")).exits(1);
        assert_gives_no_help(output.never_prints("counts changes"));
    }
    assert_eq!(directory.names_in("saved"), ["wrong-answer.yaml"]);
    let watched = directory.ladder("judge --cases a.yaml --watch --json").start().next_json();
    assert_eq!(
        (&watched["verdict"], &watched["failure"]["diagnosis"]),
        (&json!("WA"), &json!(null))
    );
    assert_gives_no_help(&directory.ladder("bench").exits(1));
    assert_gives_no_help(&directory.ladder("history").exits(0));
    let round = latest_round(&directory);
    assert_eq!([&round["mistakes"], &round["debrief"]], [&json!([]); 2]);
    assert_eq!([&round["mock"], &round["helped"]], [true, false]);
}

#[test]
fn the_debrief_gives_each_mistake_once_with_its_why() {
    let directory = in_mock_round(COUNTS_CHANGES);
    for prelude in [COUNTS_CHANGES, "let", &format!("{COUNTS_CHANGES} // again")] {
        directory.write("my.rs", rust_with(prelude));
        directory.ladder("judge").exits(1);
    }
    directory.write("my.rs", rust_with(""));
    let output = directory.ladder("judge").exits(0);
    output.prints("Mock round over:").prints("4 attempts").prints("--question one --mock\n");
    output.prints("  Wrong Answer in attempts 1 and 3\n    input      a to b with [b]\n  Why: ");
    output.prints("| let mut length = 1;").prints("`length` becomes 2");
    output.prints("  Compile Error in attempt 2\n");
    assert_eq!(latest_round(&directory)["mistakes"], json!(["counts-changes"]));
    directory.ladder("history").exits(0).prints("so every ladder is one too short");

    directory.write("my.rs", rust_with(COUNTS_CHANGES));
    directory.ladder("judge").exits(1).prints("Why:");
}

#[test]
fn a_history_that_cannot_be_read_gives_nothing_away_and_says_so() {
    let directory = in_mock_round(COUNTS_CHANGES);
    let history = File::open(directory.path("data/history.jsonl")).unwrap();
    history.lock().unwrap();
    let output = directory.ladder("judge my.rs --cases a.yaml").exits(1);
    assert_gives_no_help(output.prints("Explanations are hidden, because your history cannot"));
}

#[test]
fn giving_up_gets_the_debrief_too() {
    let directory = in_mock_round(COUNTS_CHANGES);
    directory.ladder("judge").exits(1);
    let output = directory.ladder("new my.rs --force").exits(0);
    output
        .prints("Mock round given up:")
        .prints("Wrong Answer in attempt 1\n    input      a to b with [b]\n  Why: ");
}

#[test]
fn help_of_any_kind_still_works_and_marks_the_round() {
    for (help, shows) in [
        ("hint", "Hint 1"),
        ("approaches", "buckets"),
        ("approaches buckets", "fn ladder_length"),
        ("review", "Breadth-first"),
    ] {
        let directory = in_mock_round("");
        directory.ladder("hint 99").exits(2);
        assert_eq!(latest_round(&directory)["helped"], false);
        directory.ladder(help).exits(0).prints(shows).says("counts as helped");
        assert_eq!(latest_round(&directory)["helped"], true, "{help}");
    }
}

#[test]
fn it_holds_under_cargo_test() {
    let checkout = Checkout::with_solution("").with("cases/edges/telltale.yaml", CLASSIC);
    let write = |prelude| {
        let solution = format!("pub struct Solution;\n{}", rust_with(prelude));
        checkout.directory.write("src/solution.rs", solution);
    };
    checkout.directory.ladder("new src/solution.rs --force --mock").exits(0);
    write(COUNTS_CHANGES);
    let output = checkout.cargo("test").exits(101);
    assert_gives_no_help(output.prints("Wrong Answer").never_prints("telltale"));
    write("");
    checkout
        .cargo("test")
        .exits(0)
        .prints("Wrong Answer in attempt 1\n    input      a to b with [b]\n  Why: ");
}

#[test]
fn a_hidden_case_has_the_number_of_its_test_and_an_own_case_keeps_its_name() {
    let checkout = Checkout::with_solution("")
        .with("cases/edges/passes.yaml", "begin: a\nend: b\nword_list: [c]\n")
        .with("cases/edges/telltale.yaml", "begin: aa\nend: ab\nword_list: [ab]\n")
        .with("cases/mine.yaml", CLASSIC);
    checkout.directory.ladder("new src/solution.rs --force --mock").exits(0);
    let solution = format!("pub struct Solution;\n{}", rust_with(COUNTS_CHANGES));
    checkout.directory.write("src/solution.rs", solution);

    let output = checkout.cargo("test").exits(101);
    output.prints("test hidden/1 ... ok").prints("test hidden/2 ... FAILED");
    output.prints("Wrong Answer on hidden case 2").prints("--exact hidden/2\n");
    output.prints("test mine ").prints("Wrong Answer on mine (");
    for filter in ["--exact hidden/2", "edges/tell"] {
        let output = checkout.cargo(&format!("test -- {filter}")).exits(101);
        output.prints("0 passed; 1 failed").prints("hidden case 2").never_prints("telltale");
    }
}
