//! A case that is written from the advice of `--score` alone earns the point.

use problem::case::{Case, to_yaml};
use problem::{Input, Rules};
use serde_json::Value;

use crate::support::Directory;

/// Words of each piece of advice, and the cases that follow it, as `BEGIN END WORD...`.
const FOLLOWED: &[(&str, &[&str])] = &[
    ("Leave the end word out", &["cat dog cot cog"]),
    ("any case that has a ladder", &["cat cot cot"]),
    ("List an end word that cannot be reached", &["cat dog dog"]),
    ("List a neighbour of the begin word", &["cat dog cot dog"]),
    ("begin word is not listed", &["cat cot cot"]),
    ("begin word is in the list", &["cat cot cat cot"]),
    ("every direct path", &["cat dog cot dog"]),
    ("more than one step", &["cat cog cot cog"]),
    ("letter to `z`", &["cap zap zap"]),
    ("letter to `a`", &["cot cat cat"]),
    (
        "from `b` to `y`",
        &[
            "aaaaaa bcdefg baaaaa bcaaaa bcdaaa bcdeaa bcdefa bcdefg",
            "aaaaaa hijklm haaaaa hiaaaa hijaaa hijkaa hijkla hijklm",
            "aaaaaa nopqrs naaaaa noaaaa nopaaa nopqaa nopqra nopqrs",
            "aaaaaa tuvwxy taaaaa tuaaaa tuvaaa tuvwaa tuvwxa tuvwxy",
        ],
    ),
    ("differ in their first letter", &["cat bat bat"]),
    ("words differ in their last letter.", &["cat cap cap"]),
    ("sixth letter", &["planet planes planes"]),
    ("without `y` or `z`", &["cat cot cot"]),
    ("swapping two others", &["cat toc toc"]),
    ("dropping the begin word's first", &["cat ate ate"]),
    ("second of two equal letters", &["noon noun noun"]),
    ("last letter and one other", &["cat cog cog"]),
    ("already matches the end word", &["cat dot cap cop dop dot"]),
    ("first letter and one other", &["cat dot dot"]),
    ("have three letters or more", &["cat cot cot"]),
    ("never do that in the longer", &["cat dot cap cop dop dot bat bet met mit dit"]),
    ("long path first", &["cat cog bat bag bog cot cog"]),
    ("long path last", &["cat dot cot dot cap map mop dop"]),
    ("earlier in the alphabet", &["sat sod sot sod bat bad bod"]),
    (
        "Add two cases",
        &[
            "aaaa cbbb baaa bbbb baab babb abaa cbaa cbba cbbb",
            "aaa cbb baa bbb bab aba cba cbb bda bbd",
        ],
    ),
    ("Just before its middle word", &["cat cud cot cut cud"]),
    ("Just after the second", &["cat cob cot cut cob cog"]),
    ("more than one shortest ladder", &["cat dot cot dat dot"]),
    ("split at a middle word", &["lane mist line mane mine mint mise mist"]),
    ("merge before the end word", &["lane mint line mane mine mint"]),
    ("at one level are neighbours", &["aa db ba ca bb cb db"]),
    ("as far from the begin word", &["cat cog cot cog cob"]),
];

fn score_of(inputs: &[&str], question: &str) -> Value {
    let directory = Directory::new();
    for (number, input) in inputs.iter().enumerate() {
        let words: Vec<&str> = input.splitn(3, ' ').collect();
        let case = Case::made_up("", Input::of(words[0], words[1], words[2]), Rules::LeetCode);
        directory.write(&format!("cases/{number}.yaml"), to_yaml(&case));
    }
    let mut report =
        directory.ladder(&format!("check --score --json --question {question}")).exits(0).json();
    report["score"].take()
}

#[test]
fn following_each_piece_of_advice_catches_its_mistake() {
    for question in ["length", "one", "all"] {
        let every_mistake = score_of(&[], question)["missed"].take();
        assert!(every_mistake.as_array().unwrap().len() > 25);
        for missed in every_mistake.as_array().unwrap() {
            let advice = missed["advice"].as_str().unwrap();
            let followed = FOLLOWED.iter().find(|(words, _)| advice.contains(words));
            let (_, inputs) = followed.unwrap_or_else(|| panic!("no case follows: {advice}"));
            let still_missed = score_of(inputs, question)["missed"].take();
            let mut still_missed = still_missed.as_array().unwrap().iter();
            assert_eq!(still_missed.find(|one| one["mistake"] == missed["mistake"]), None);
        }
    }
}

#[test]
fn a_form_that_survives_is_named() {
    // The long path is first in one list and last in the other, but always changes the first letter.
    let inputs = ["cat cog bat bag bog cot cog", "cat cog cot cog hat hag hog"];
    let score = score_of(&inputs, "length");
    let mut depth_first = score["missed"].as_array().unwrap().clone();
    depth_first.retain(|missed| missed["kind"] == "depth-first");
    assert_eq!(depth_first.len(), 1);
    assert_eq!(depth_first[0]["mistake"], "uses a stack instead of a queue");
    let survivor = depth_first[0]["survivor"].as_str().unwrap();
    assert!(survivor.starts_with("tries each letter at each position"), "{survivor}");
}
