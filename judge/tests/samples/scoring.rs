//! A mistake counts as caught only when a real wrong solution of that kind fails too.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use libtest_mimic::Trial;
use problem::case::{Case, Suite, to_yaml};
use problem::{Question, Random, Rules, stress};
use serde_json::Value;

use crate::support::{Directory, in_checkout};
use crate::trial_for;

/// A sample in `wrong_answer`, and words of the known bug that it has.
const SAMPLES: &[(&str, &str)] = &[
    ("adds-end-to-the-list.py", "end word that is not listed"),
    ("alphabet-typo.py", "typo"),
    ("changes-only-five-positions.py", "words are short"),
    ("compares-letter-counts.rs", "without their positions"),
    ("counts-changes.py", "counts changes"),
    ("counts-end-twice.py", "one word too many"),
    ("discounts-listed-begin.py", "begin word is listed"),
    ("first-depth-first-path.rs", "recursive DFS"),
    ("last-depth-for-no-ladder.py", "last depth"),
    ("letter-difference.py", "in which the begin and end words differ"),
    ("letter-not-restored.py", "does not restore"),
    ("level-per-word.py", "every word that it visits"),
    ("minus-one-for-no-ladder.py", "returns -1"),
    ("never-changes-a-matching-letter.py", "never moves away"),
    ("never-changes-first-letter.cpp", "the first letter"),
    ("never-changes-last-letter.py", "changes the last letter"),
    ("never-tries-a.py", "after a"),
    ("never-tries-z.rs", "before z"),
    ("one-neighbor-a-position.py", "one letter at each position"),
    ("pattern-without-wildcard.py", "instead of using a wildcard"),
    ("pops-the-wrong-end.py", "uses a stack"),
    ("removes-new-words-from-bucket.py", "while iterating"),
    ("removes-while-iterating.py", "while iterating"),
    ("replaces-every-copy.py", "wrong occurrences"),
    ("replaces-first-copy.py", "wrong occurrences"),
    ("requires-begin.py", "needs the begin word"),
    ("rereads-queue-size.cpp", "rereads"),
    ("two-letter-steps.rs", "two letters"),
    ("two-way-by-word.py", "from both ends"),
    ("one/omits-begin-word.java", "leaves the begin or end word out"),
    ("one/parent-overwritten.py", "overwrite the first"),
    ("all/backtrack-never-unmarks.rs", "only one ladder"),
    ("all/keeps-same-level-edges.py", "equally far"),
    ("all/level-list-repeats-ladders.py", "once for each parent"),
    ("all/removes-word-on-first-visit.py", "keeps one parent"),
    ("all/stores-path-without-copy.java", "without copying"),
];
const RANDOM_CASES: usize = 150;
/// Each failure costs a process, so a sample that fails many of these is judged on no others.
const FIRST_CASES: usize = 24;

pub fn trials() -> Vec<Trial> {
    let trial = |&(sample, mistake): &(&'static str, &'static str)| {
        trial_for(Path::new(sample), format!("scoring/{sample}"), move || check(sample, mistake))
    };
    SAMPLES.iter().map(trial).collect()
}

/// More cases can only catch more. So if all the cases that the sample passes do not catch its mistake
/// together, then no set of them does.
fn check(sample: &str, mistake: &str) {
    let (question, name) = sample.split_once('/').unwrap_or(("length", sample));
    let source = in_checkout("judge/tests/solutions/wrong_answer").join(sample);
    let directory = Directory::new().with(name, fs::read(source).unwrap());
    let write = |cases: &[Case]| {
        directory.write("mine.yaml", cases.iter().map(to_yaml).collect::<Vec<_>>().join("---\n"));
    };
    let score_of = |cases: &[Case]| {
        write(cases);
        let arguments = format!("check mine.yaml --score --json --question {question}");
        directory.ladder(&arguments).exits(0).json()["score"].take()
    };
    let is_listed = |list: &Value| {
        let is_meant = |known: &Value| known["mistake"].as_str().unwrap().contains(mistake);
        list.as_array().unwrap().iter().any(is_meant)
    };
    let passed_of = |cases: &[Case]| {
        write(cases);
        let mut call = directory.ladder(&format!("judge {name} --cases mine.yaml --all --json"));
        let report: Value = serde_json::from_slice(&call.command.output().unwrap().stdout).unwrap();
        let failures = report["failures"].as_array().unwrap();
        let has_passed =
            |number| failures.iter().all(|one| one["case"] != format!("mine/{number}"));
        let passed = cases.iter().zip(1..).filter(|(_, number)| has_passed(*number));
        passed.map(|(case, _)| case.clone()).collect::<Vec<_>>()
    };

    // All the samples of a question have the same cases, and so share one score.
    static SCORES: [OnceLock<Value>; 3] = [const { OnceLock::new() }; 3];
    let question: Question = question.parse().unwrap();
    let cases = cases(question);
    let score = SCORES[question as usize].get_or_init(|| score_of(&cases));
    assert!(is_listed(&score["caught_mistakes"]));
    let mut passed = passed_of(&cases[..FIRST_CASES]);
    if passed.len() > FIRST_CASES * 3 / 4 {
        passed = passed_of(&cases);
    }
    assert!(passed.is_empty() || is_listed(&score_of(&passed)["missed"]));
}

/// Random cases, and then the small built-in ones.
fn cases(question: Question) -> Vec<Case> {
    let mut random = Random::new(0);
    let random_case = |_| Case::made_up("", stress::random_input(&mut random, 16), Rules::LeetCode);
    let mut cases: Vec<Case> = (0..RANDOM_CASES).map(random_case).collect();
    let directories = ["edges", "no-path", "traps"].map(|name| in_checkout("cases").join(name));
    cases.extend(Suite::from_paths(&directories).cases().cloned());
    cases.retain(|case| case.rules == Rules::LeetCode && question.is_within_bounds(&case.input));
    cases
}
