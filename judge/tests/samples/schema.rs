//! The JSON Schema agrees with the judge on what a case file is, as far as a schema can.
//!
//! The validator is Python's `jsonschema`. A Rust one would be a dev-dependency, which `cargo ladder`
//! would make every user build.

use std::process::Command;

use libtest_mimic::Trial;
use problem::case::Suite;
use serde::Deserialize;
use serde_json::Value;

use crate::support::{CLASSIC, Directory, in_checkout, shipped, trial_unless};

/// Checks the schema itself, and then prints whether each file's documents are all valid.
const VALIDATE: &str = "
import json, sys
from jsonschema import Draft7Validator
schema, files = (json.load(open(path, encoding='utf-8')) for path in sys.argv[1:])
Draft7Validator.check_schema(schema)
print(json.dumps([all(map(Draft7Validator(schema).is_valid, file)) for file in files]))
";

pub fn trials() -> Vec<Trial> {
    let tests: [(&str, fn()); 3] = [
        ("schema/every shipped case is valid", shipped_cases),
        ("schema/the other forms of a good case are valid", good_forms),
        ("schema/bad cases are invalid", bad_cases),
    ];
    let import = Command::new("python3").args(["-c", "import jsonschema"]).output();
    let is_installed = import.is_ok_and(|output| output.status.success());
    let missing = (!is_installed).then(|| "Python's jsonschema is not installed".to_owned());
    tests.map(|(name, test)| trial_unless(missing.clone(), name, test)).into()
}

/// Reads each text as an editor would, with none of the judge's own handling of words.
fn validity(texts: &[String]) -> Vec<bool> {
    let documents = |text: &String| -> Value {
        let documents = serde_yaml::Deserializer::from_str(text);
        documents.map(|document| Value::deserialize(document).unwrap()).collect()
    };
    let files: Value = texts.iter().map(documents).collect();
    let directory = Directory::new().with("files.json", files.to_string());
    let paths = [in_checkout("cases/case.schema.json"), directory.path("files.json")];
    let output = Command::new("python3").args(["-c", VALIDATE]).args(paths).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
fn assert_schema_and_judge_say(is_good: bool, texts: &[String]) {
    let validity = validity(texts);
    assert_eq!(validity.len(), texts.len());
    for (text, is_valid) in texts.iter().zip(validity) {
        let directory = Directory::new().with("a.yaml", text).with("words.txt", "hot\n");
        let judge_accepts = Suite::from_paths(&[directory.path("a.yaml")]).bad_cases() == 0;
        assert_eq!((is_valid, judge_accepts), (is_good, is_good), "{text:.500}");
    }
}

fn shipped_cases() {
    let text = |(_, bytes): &(&str, &[u8])| String::from_utf8_lossy(bytes).into_owned();
    let texts = Vec::from_iter(shipped::cases().iter().map(text));
    assert!(texts.len() > 90);
    assert_schema_and_judge_say(true, &texts);
}

fn good_forms() {
    let texts = [
        format!("---\n{CLASSIC}---\n---\nname: 2\nrules: lintcode\n{CLASSIC}"),
        "{beginWord: hit, endWord: HOT, wordList: [hot], expected: '2'}".into(),
        "{begin_word: hit, end_word: hot, word_list_file: words.txt, expected: }".into(),
        "{begin: null, end: true, word_list: [], expected_ladders: []}".into(),
        "{begin: a, end: b, word_list: [b], expected_ladders: [[a, b]]}".into(),
        "- &base {begin: a, end: b, word_list: [b, c]}\n- {<<: *base, end: c}".into(),
    ];
    assert_schema_and_judge_say(true, &texts);
}

fn bad_cases() {
    let texts = [
        CLASSIC.replace("expected", "expceted"),
        CLASSIC.replace("word_list", "wordlist"),
        CLASSIC.replace("begin: hit\n", ""),
        CLASSIC.replace("end: cog\n", ""),
        CLASSIC.replace('5', "five"),
        CLASSIC.replace('5', "-1"),
        CLASSIC.replace('5', "4.5"),
        CLASSIC.replace('5', "[hit]"),
        CLASSIC.replace("dot", "d0t"),
        CLASSIC.replace("dot", "123"),
        CLASSIC.replace("dot", "[dot]"),
        CLASSIC.replace("dot,", "dot"),
        CLASSIC.replace("hit", "''"),
        format!("{CLASSIC}rules: hackerrank"),
        format!("{CLASSIC}beginWord: hit"),
        format!("{CLASSIC}word_list_file: words.txt"),
        format!("{CLASSIC}expected_ladders: [hit, hot]"),
        format!("{CLASSIC}expected_ladders: [[]]"),
        format!("{CLASSIC}description: [a]"),
        format!("{CLASSIC}---\nbegin: a"),
        "begin: a\nend: b".into(),
        "begin: a\nend: b\nword_list:".into(),
        "begin: a\nend: b\nword_list: b, c".into(),
        "- {begin: a, end: b, word_list: [b]}\n- {begin: a}".into(),
        "some notes".into(),
        "[]".into(),
    ];
    assert_schema_and_judge_say(false, &texts);
}
