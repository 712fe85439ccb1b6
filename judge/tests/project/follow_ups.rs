//! The questions `one` and `all`: what is asked, and how an answer is checked and shown.

use serde_json::json;

use crate::support::{CLASSIC, Directory};

/// A file whose function for `question` returns this expression, in which `l` makes a ladder.
fn returning(function: &str, return_type: &str, expression: &str) -> Directory {
    let source = format!(
        "fn l(words: &str) -> Vec<String> {{ words.split(' ').map(String::from).collect() }}
        fn {function}(begin: String, _: String, _: Vec<String>) -> {return_type} {{
            if begin == \"hit\" {{ {expression} }} else {{ std::process::exit(0) }}
        }}"
    );
    Directory::new().with("my.rs", source).with("a.yaml", CLASSIC)
}

#[test]
fn either_shortest_ladder_passes_and_a_bad_step_is_pointed_at() {
    let directory = returning("find_ladder", "Vec<String>", r#"l("hit hot lot log cog")"#);
    assert_eq!(
        directory.ladder("judge my.rs --cases a.yaml --json").exits(0).json()["question"],
        "one"
    );
    directory
        .ladder("judge my.rs --cases a.yaml --question all")
        .exits(1)
        .prints("a flat list of words");
    let directory = returning("find_ladder", "Vec<String>", r#"l("hit hot dog c\x1bg")"#);
    insta::assert_snapshot!(directory.ladder("run my.rs --case a.yaml").exits(1).out);
}

#[test]
fn a_wrong_set_of_ladders_is_a_diff() {
    let ladders = r#"vec![l("hit hot dot dog cog"), l("hit cog"), l("hit hot dot dog cog")]"#;
    let directory = returning("find_ladders", "Vec<Vec<String>>", ladders);
    insta::assert_snapshot!(directory.ladder("run my.rs --case a.yaml").exits(1).out);
    let report = directory.ladder("run my.rs --case a.yaml --json").exits(1).json();
    assert_eq!(
        json!(["expected", "missing", "unexpected"].map(|key| &report[key])),
        json!([5, [["hit", "hot", "lot", "log", "cog"]], [["hit", "cog"]]])
    );
    assert_eq!(report["returned"].as_array().unwrap().len(), 3);
}

#[test]
fn an_enormous_answer_is_refused_at_the_limit() {
    let directory = returning("find_ladders", "Vec<Vec<String>>", r#"vec![l("hit cog"); 500_000]"#);
    directory
        .ladder("run my.rs --case a.yaml")
        .exits(1)
        .prints("Wrong Answer")
        .prints("limit of 4 MiB");
}

#[test]
fn built_in_cases_out_of_bounds_go_quietly_and_a_users_too_large_case_is_named() {
    let directory = Directory::new();
    directory.write("my.rs", directory.ladder("approaches --question all").exits(0).out);
    let report = directory.ladder("judge my.rs --json").exits(0).json();
    assert_eq!(report["skipped"], json!([]));

    let diamonds = std::fs::read(crate::support::in_checkout("cases/large/diamonds.yaml")).unwrap();
    directory.write("cases/vast.yaml", diamonds);
    directory.write("cases/long.yaml", "begin: aaaaaaa\nend: aaaaaab\nword_list: [aaaaaab]\n");
    let output = directory.ladder("judge my.rs --cases cases").exits(0);
    output.prints("1 of 1 chosen case").prints("Skipped vast: its answer is too large");
}
