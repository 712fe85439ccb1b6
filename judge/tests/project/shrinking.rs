//! Failures are shrunk, and can be saved.

use problem::{Input, Question, Rules, shapes};
use serde_json::{Value, json};

use crate::support::{Directory, rust_with};

/// Judges a solution on one large case, and gives the failure.
fn shrunk(prelude: &str, large: &Input) -> (Input, Value) {
    let case =
        format!("begin: {}\nend: {}\nword_list: {:?}\n", large.begin, large.end, large.words);
    let directory = Directory::new().with("my.rs", rust_with(prelude)).with("large.yaml", case);
    let failure =
        directory.ladder("judge my.rs --cases large.yaml --json").exits(1).json()["failure"].take();
    let text = |key: &str| failure[key].as_str().unwrap().to_owned();
    let input = Input::new(
        text("begin"),
        text("end"),
        serde_json::from_value(failure["word_list"].clone()).unwrap(),
    );
    assert!(Question::Length.is_within_bounds(&input) && input.begin != input.end, "{failure}");
    assert_eq!(failure["expected"], input.answer(Rules::LeetCode));
    (input, failure)
}

#[test]
fn a_wrong_answer_on_a_long_chain_ends_at_the_plainest_input() {
    let drops_q = "let word_list: Vec<String> = word_list.into_iter().filter(|word| !word.contains('q')).collect();";
    assert_eq!(shrunk(drops_q, &shapes::chain(1_000)).0, Input::of("a", "q", "q"));
}

#[test]
fn words_that_the_failure_needs_stay() {
    let caps_depth = "if Right::ladder_length(begin_word.clone(), end_word.clone(), word_list.clone()) > 6 { return 0; }";
    let (input, failure) = shrunk(caps_depth, &shapes::chain(300));
    assert_eq!(
        (input.words.len(), &failure["expected"], &failure["minimal"]),
        (6, &json!(7), &json!(true))
    );
    assert!(input.letters() <= 6, "{input:?}");
}

#[test]
fn a_crash_stays_the_same_crash() {
    let two_crashes =
        "assert!(word_list.len() < 5, \"many\");\nassert!(word_list.len() > 2, \"few\");";
    let (input, failure) = shrunk(two_crashes, &shapes::dense(300));
    assert_eq!(input.words.len(), 5);
    assert!(failure["error"].as_str().unwrap().contains("many"), "{failure}");
}

#[test]
fn a_failure_that_is_slow_to_come_is_given_time_to_repeat() {
    let slow_to_fail = "if word_list.contains(&end_word) {
        std::thread::sleep(std::time::Duration::from_millis(300));
        panic!();
    }";
    assert_eq!(shrunk(slow_to_fail, &shapes::chain(20)).0, Input::of("a", "b", "b"));
}

#[test]
fn state_in_the_probing_process_does_not_fake_a_result() {
    let fails_when_large_or_asked_again = "static CALLED: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);
        if CALLED.swap(true, std::sync::atomic::Ordering::Relaxed) || word_list.len() > 3 { return 99; }";
    assert_eq!(shrunk(fails_when_large_or_asked_again, &shapes::dense(50)).0.words.len(), 4);
}

#[test]
fn a_crash_that_kills_every_process_is_explained_in_a_few_starts() {
    let directory = Directory::new();
    let log = directory.path("calls");
    let aborts = format!(
        "let mut log = std::fs::File::options().create(true).append(true).open({log:?}).unwrap();
        std::io::Write::write_all(&mut log, b\".\").unwrap();
        if !word_list.is_empty() {{ std::process::abort(); }}"
    );
    directory.write("my.rs", rust_with(&aborts));
    let report = directory.ladder("judge my.rs --cases large/chain --json").exits(1).json();
    assert_eq!(report["failure"]["word_list"], json!(["a"]));
    assert!(directory.read("calls").len() <= 40, "{}", directory.read("calls").len());
}

#[test]
fn saving_writes_a_good_case_beside_other_files() {
    let directory = Directory::new()
        .with("my.rs", rust_with("if end_word == \"no\" || end_word == \"y\" { return 99; }"));
    directory.write("mine.yaml", "begin: go\nend: no\nword_list: [so, no]\n");
    let save = || {
        directory.ladder("judge my.rs --cases mine.yaml --save kept --json").exits(1).json()["saved"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let first = save();
    let saved = directory.read(&first);
    assert!(saved.contains("end: \"no\"\n"), "{saved}");
    directory.ladder("check kept").exits(0);
    directory.ladder("judge my.rs --cases kept").exits(1);
    let again = directory.ladder("judge my.rs --cases mine.yaml --save kept").exits(1);
    again.prints("not saved, since it is already the case");
    assert_eq!(directory.names_in("kept").len(), 1);

    directory.write(&first, "precious");
    assert_eq!((directory.read(&save()), directory.read(&first)), (saved, "precious".into()));
}

#[test]
fn an_input_that_is_already_a_case_is_not_saved() {
    let directory =
        Directory::new().with("my.rs", rust_with("if end_word.contains('z') { return 0; }"));
    let output = directory.ladder("judge my.rs --save cases").exits(1);
    output.prints("not saved, since it is already the case edges/one-letter-to-z.");

    directory.write("mine.yaml", "{begin: A, end: Z, word_list: [z, z]}");
    let report =
        directory.ladder("judge my.rs --cases mine.yaml --save cases --json").exits(1).json();
    assert!(report["saved"].is_null());
    assert_eq!(directory.names_in(""), ["mine.yaml", "my.rs"]);
}
