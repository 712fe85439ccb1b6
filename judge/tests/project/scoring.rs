//! `ladder check --score`, and what `ladder add` says of it.

use std::fs;

use problem::case::{Case, to_yaml};
use problem::{Rules, shapes};
use serde_json::{Value, json};

use crate::support::terminal::Terminal;
use crate::support::{CLASSIC, Directory, in_checkout};

const UNLISTED_END: &str = "{begin: ab, end: cb, word_list: [db]}";

fn score(directory: &Directory, arguments: &str) -> Value {
    directory.ladder(&format!("check --score --json {arguments}")).exits(0).json()["score"].take()
}

fn kinds(mistakes: &Value) -> Vec<&str> {
    mistakes.as_array().unwrap().iter().map(|mistake| mistake["kind"].as_str().unwrap()).collect()
}

#[test]
fn the_built_in_cases_catch_every_mistake() {
    let directories = ["examples", "edges", "no-path", "traps"].map(|name| {
        shell_words::quote(in_checkout("cases").join(name).to_str().unwrap()).into_owned()
    });
    for question in ["length", "one", "all"] {
        let score =
            score(&Directory::new(), &format!("--question {question} {}", directories.join(" ")));
        assert_eq!(score["missed"], json!([]), "{question}");
        assert!(score["caught"] == score["total"] && score["total"].as_u64() > Some(25));
    }
}

#[test]
fn a_case_is_credited_with_what_only_it_catches() {
    let directory = Directory::new().with("cases/a.yaml", CLASSIC);
    assert!(kinds(&score(&directory, "")["missed"]).contains(&"end-not-checked"));

    directory.write("cases/b.yaml", UNLISTED_END);
    let two = score(&directory, "");
    assert!(!kinds(&two["missed"]).contains(&"end-not-checked"));
    assert_eq!(kinds(&two["cases"][1]["needed_for"]), ["end-not-checked"]);
    directory.ladder("check --score").exits(0).never_prints("redundant");

    directory.write("cases/c.yaml", UNLISTED_END);
    assert_eq!(score(&directory, "")["caught"], two["caught"]);
    directory.ladder("check --score").exits(0).prints("b and c are redundant");
}

#[test]
fn the_question_chooses_the_mistakes() {
    let directory = Directory::new().with("cases/a.yaml", CLASSIC);
    let caught =
        |question| score(&directory, &format!("--question {question}"))["caught_mistakes"].take();
    assert!(kinds(&caught("length")).contains(&"counts-changes"));
    assert!(kinds(&caught("all")).contains(&"keeps-one-parent"));
    assert!(
        !kinds(&caught("one"))
            .iter()
            .any(|&kind| kind.contains("count") || kind.contains("parent"))
    );
}

#[test]
fn copies_of_built_in_files_count_only_when_a_path_names_them() {
    let file = fs::read_dir(in_checkout("cases/examples")).unwrap().next().unwrap().unwrap();
    let copy = format!("cases/examples/{}", file.file_name().to_str().unwrap());
    let directory = Directory::new().with(&copy, fs::read(file.path()).unwrap());
    directory.ladder("check --score").exits(0).prints("You have no cases of your own");
    assert_eq!(score(&directory, "")["caught"], 0);
    assert_ne!(score(&directory, "cases")["cases"], json!([]));
}

#[test]
fn bad_large_and_skipped_cases_are_named() {
    let large = to_yaml(&Case::made_up("", shapes::chain(400), Rules::LeetCode));
    let directory = Directory::new()
        .with("cases/bad.yaml", "begin: a")
        .with("cases/large.yaml", large)
        .with("cases/many.yaml", [UNLISTED_END; 50].join("\n---\n"))
        .with("cases/same.yaml", "{begin: a, end: a, word_list: [b], rules: lintcode}");
    let output = directory.ladder("check --score").exits(1);
    output
        .prints("bad.yaml:1:")
        .prints("Your 51 cases catch")
        .prints("46 other cases are redundant");
    output.prints("300 words): large.").prints("skip them too: same.");
}

#[test]
fn a_pipe_gets_every_missed_bug_and_a_terminal_gets_one_screen() {
    let directory = Directory::new().with("cases/a.yaml", UNLISTED_END);
    let output = directory.ladder("check --score").exits(0);
    output.never_prints("--json").never_prints("| more");
    let words: Vec<&str> = output.out.split_whitespace().collect();
    let missed = score(&directory, "")["missed"].take();
    assert!(missed.as_array().unwrap().len() > 24);
    for bug in missed.as_array().unwrap() {
        for field in ["mistake", "advice"] {
            assert!(words.join(" ").contains(bug[field].as_str().unwrap()), "{bug}");
        }
    }
    if Terminal::missing().is_none() {
        let shown = Terminal::start(directory.ladder("check --score")).wait_for("exit status");
        assert!(shown.contains("| more") && shown.lines().count() <= 24, "{shown}");
    }
}

#[test]
fn add_says_in_one_line_what_a_case_adds() {
    let directory = Directory::new().with("cases/a.yaml", CLASSIC);
    let added = |name: &str| {
        let output = directory.ladder(&format!("add {name}")).input(r#""ab" "cb" ["db"]"#).exits(0);
        output.out.lines().skip(2).collect::<String>()
    };
    let first = added("b");
    let caught = score(&directory, "")["caught"].take();
    assert!(first.starts_with(&format!("Your cases now catch {caught} of ")), "{first}");
    assert!(first.contains("(+1)") && first.contains("an end word that is not listed"), "{first}");
    assert!(added("c").starts_with("It catches nothing new"));
}
