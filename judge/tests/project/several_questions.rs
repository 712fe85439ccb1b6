//! Files with functions for more than one question, of which some may be only helpers.

use languages::RUST;
use serde_json::{Value, json};

use crate::support::checkout::Checkout;
use crate::support::{CLASSIC, Directory};

const PARAMETERS: &str = "b: String, e: String, w: Vec<String>";
const RIGHT_LENGTH: &str = "Right::ladder_length(b, e, w)";
const RIGHT_LADDERS: &str = "Right::find_ladders(b, e, w)";

/// `Right` has the reference solutions, under names that ask no question.
fn solution(length: &str, ladders: &str) -> String {
    let references = ["substitution", "all-parents"].map(|name| RUST.approach(name).unwrap());
    let [first, second] =
        references.map(|code| code.replace("pub struct Solution;", "").replace("//!", "//"));
    let references =
        format!("mod a {{ use super::*; {first} }} mod b {{ use super::*; {second} }}");
    let rename =
        |code: &str| code.replace("ladder_length", "count").replace("find_ladders", "list");
    format!(
        "pub struct Solution; pub struct Right;
        {}
        impl Solution {{
            pub fn ladder_length({PARAMETERS}) -> i32 {{ {} }}
            pub fn find_ladders({PARAMETERS}) -> Vec<Vec<String>> {{ {} }}
        }}
        fn through({PARAMETERS}) -> i32 {{ Solution::ladder_length(b, e, w) }}",
        rename(&references).replace("impl Solution", "impl Right"),
        rename(length),
        rename(ladders)
    )
}

fn judged(source: &str, status: i32) -> Value {
    let directory = Directory::new().with("my.rs", source);
    directory.ladder("judge my.rs --cases examples --json").exits(status).json()
}

#[test]
fn each_question_must_pass() {
    let report = judged(&solution(RIGHT_LENGTH, RIGHT_LADDERS), 0);
    assert_eq!(report["question"], "length");
    assert!(report["notes"][0].as_str().unwrap().contains("passed the cases for `all`"));
    assert_eq!(judged(&solution("0", RIGHT_LADDERS), 1)["question"], "length");

    let directory = Directory::new().with("my.rs", solution(RIGHT_LENGTH, "vec![]"));
    let output = directory.ladder("judge my.rs").exits(1);
    let rerun = output.out.rsplit_once("Rerun: ladder ").unwrap().1;
    directory.ladder(rerun.trim()).exits(1).prints("- missing");
    directory.ladder("judge . --cases examples").exits(1);
    directory.ladder("judge my.rs --cases examples --question length").exits(0);
    directory.ladder("judge my.rs --cases large/chain").exits(0);
}

#[test]
fn a_helper_decides_no_verdict() {
    let call = "through(b.clone(), e.clone(), w.clone());";
    let report = judged(&solution(RIGHT_LENGTH, &format!("{call} vec![]")), 1);
    assert_eq!(report["question"], "all");
    let with_wrong_helper = solution("-7", &format!("{call} {RIGHT_LADDERS}"));
    assert_eq!(judged(&with_wrong_helper, 0)["question"], "all");

    let private = with_wrong_helper.replace("pub fn ladder_length", "fn ladder_length");
    Checkout::with_solution(&private)
        .with("cases/a.yaml", CLASSIC)
        .cargo("test")
        .exits(0)
        .prints("Accepted");
}

#[test]
fn a_round_asks_only_its_own_question_and_then_notes_the_others() {
    let directory = Directory::new();
    directory.ladder("new my.rs --question all").exits(0);
    directory.write("my.rs", solution("0", RIGHT_LADDERS));
    directory.ladder("judge").exits(0).prints("Round over");
    directory.ladder("judge").exits(1);

    directory.write("my.rs", solution(RIGHT_LENGTH, "vec![]"));
    directory.ladder("judge").exits(1);
    let round = directory.ladder("history 1 --json").exits(0).json();
    assert_eq!(round["also_accepted"], json!(["length"]));
}
