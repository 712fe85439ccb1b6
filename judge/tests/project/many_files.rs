//! `ladder judge` on several files or a directory.

use serde_json::Value;

use crate::support::{CLASSIC, Directory, Output, rust_with};

const COUNTS_CHANGES: &str =
    "if true { return (Right::ladder_length(begin_word, end_word, word_list) - 1).max(0); }";

fn class() -> Directory {
    Directory::new()
        .with("a.yaml", CLASSIC)
        .with("class/broken.rs", rust_with("let"))
        .with("class/empty.rs", "")
        .with("class/late/right.rs", rust_with(""))
        .with("class/wrong.rs", rust_with(COUNTS_CHANGES))
        .with("class/notes.txt", "no solution")
        .with("class/.hidden.rs", "")
        .with("class/target/generated.rs", "")
}

fn lines(output: &Output) -> Vec<Value> {
    output.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_file_gets_a_row_and_a_bad_one_hides_no_other() {
    let output = class().ladder("judge class").exits(2);
    let table = output.out.replace('\\', "/");
    let rows: Vec<String> =
        table.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).collect();
    let starts = [
        "file question verdict slowest case, or bug",
        "class/broken.rs Compile Error ",
        "class/empty.rs Not judged the file is empty",
        "class/late/right.rs length Accepted ",
        "class/wrong.rs length Wrong Answer It counts changes",
        "",
        "Of 4 files, 1 passed, 2 failed, 1 could not be judged.",
    ];
    for (row, start) in rows.iter().zip(starts) {
        assert!(row.starts_with(start), "no {start:?} in:\n{table}");
    }
    assert!(rows.len() > starts.len() && rows[3].contains("s on "), "{table}");
}

#[test]
fn json_is_a_line_for_each_file_as_it_would_be_alone() {
    let directory = class();
    let arguments =
        "class/wrong.rs gone.rs class/late/right.rs class/wrong.rs --cases a.yaml --json";
    let [wrong, gone, right] =
        &lines(&directory.ladder(&format!("judge {arguments}")).exits(2))[..]
    else {
        panic!("a file that is named twice is judged once")
    };
    let alone = directory.ladder("judge class/wrong.rs --cases a.yaml --json").exits(1).json();
    assert_eq!((&wrong["file"], &wrong["failure"]), (&"class/wrong.rs".into(), &alone["failure"]));
    assert_eq!((&gone["file"], &gone["verdict"]), (&"gone.rs".into(), &Value::Null));
    assert!(gone["error"].as_str().unwrap().contains("cannot read it"));
    assert_eq!(right["verdict"], "AC");
}

#[test]
fn the_exit_status_is_the_worst_and_no_round_is_recorded() {
    let directory = class();
    directory.ladder("new class/late/right.rs --force").exits(0);
    directory.write("class/late/right.rs", rust_with(""));
    let history = directory.read("data/history.jsonl");
    directory.ladder("judge class/late").exits(0).prints("Accepted");
    let output = directory.ladder("judge class/wrong.rs class/late --cases a.yaml").exits(1);
    output.prints("Passed").never_prints("Accepted");
    assert_eq!(directory.read("data/history.jsonl"), history);
}

#[test]
fn a_directory_with_no_solution_is_an_error() {
    let directory = class().with("nothing/notes.txt", "");
    directory.ladder("judge nothing").exits(2).says("nothing: no solutions in this directory");
    let output = directory.ladder("judge nothing class/late --cases a.yaml").exits(2);
    output.prints("no solutions in this directory").prints("1 passed");
}

#[test]
fn a_bad_case_is_reported_once_and_judges_nothing() {
    let output = class().with("cases/bad.yaml", "begin: a\n").ladder("judge class").exits(2);
    assert_eq!((output.out.as_str(), output.err.matches("nothing was judged").count()), ("", 1));
}

#[test]
fn only_one_file_can_be_watched() {
    class().ladder("judge class --watch").exits(2).says("work with only one file");
}

#[cfg(unix)]
#[test]
fn a_link_to_another_directory_is_not_followed() {
    let directory = Directory::new().with("class/own.rs", "").with("elsewhere/other.rs", "");
    std::os::unix::fs::symlink(directory.path("elsewhere"), directory.path("class/link")).unwrap();
    directory.ladder("judge class").exits(2).prints("own.rs").never_prints("other.rs");
}
