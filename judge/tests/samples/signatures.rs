//! A signature that LeetCode would refuse is judged, with a note.

use std::path::Path;

use libtest_mimic::Trial;

use crate::support::Directory;
use crate::{quick_if, trial_for};

const RETURN_TYPE: Option<&str> = Some("LeetCode would reject the return type of");
const PARAMETERS: Option<&str> = Some("LeetCode would reject the parameters of");

/// The extension, the signature, and the start of its note.
const SIGNATURES: [(&str, &str, Option<&str>); 14] = [
    ("rs", "(b: String, mut e: String, w: std::vec::Vec<String>) -> i32", None),
    ("rs", "(b: impl AsRef<str>, e: String, w: Vec<String>) -> i32", None),
    ("rs", "(b: String, e: String, w: Vec<String>) -> usize", RETURN_TYPE),
    ("rs", "(b: &str, e: &str, w: Vec<String>) -> i32", PARAMETERS),
    ("rs", "(b: String, e: String, w: &[String]) -> i32", PARAMETERS),
    ("rs", "(&self, b: String, e: String, w: Vec<String>) -> i32", PARAMETERS),
    ("cpp", "size_t ladderLength(const string& b, string e, vector<string> w)", None),
    ("cpp", "int ladderLength(string b, string e, unordered_set<string>& w)", PARAMETERS),
    ("java", "int ladderLength(String b, String e, Collection<String> w)", None),
    ("java", "long ladderLength(String b, String e, List<String> w)", RETURN_TYPE),
    ("java", "int ladderLength(String b, String e, String w[])", PARAMETERS),
    ("java", "int ladderLength(String b, String e, ArrayList<String> w)", PARAMETERS),
    ("go", "(b, e string, w []string) int", None),
    ("go", "(b, e string, w map[string]bool) int", PARAMETERS),
];

pub fn trials() -> Vec<Trial> {
    let trial = |(extension, signature, note)| {
        let file = format!("my.{extension}");
        let name = format!("signatures/{file}/{signature}");
        let test = move || check(extension, signature, note);
        quick_if(extension == "rs", trial_for(Path::new(&file), name, test))
    };
    SIGNATURES.map(trial).into()
}

fn check(extension: &str, signature: &str, note: Option<&str>) {
    let source = match extension {
        "rs" => format!("impl Solution {{ pub fn ladder_length{signature} {{ 2 }} }}"),
        "cpp" => format!("struct Solution {{ {signature} {{ return 2; }} }};"),
        "java" => format!("class Solution {{ public {signature} {{ return 2; }} }}"),
        _ => format!("func ladderLength{signature} {{ return 2 }}"),
    };
    let directory = Directory::new().with(&format!("my.{extension}"), source);
    let output = directory.ladder(&format!("run my.{extension} a b b")).exits(0);
    match note {
        Some(note) => _ = output.says(note).says("; its signature is `"),
        None => assert!(!output.err.contains("LeetCode would"), "{}", output.err),
    }
}
